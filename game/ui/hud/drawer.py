"""Where one person looks things up. It lies within their own desk, so it is in nobody's way."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from controllers.intents import Action
from game.seat.view import Tab
from game.text import Words
from game.ui.hud import dock
from game.ui.hud.dock import Owner
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import CENTRE, Box, Control, Panel, frames
from game.ui.toolkit.focus import SIDEWAYS, STEPS
from sprites import text, theme
from sprites.text import BOLD, PLAIN
from sprites.theme import GAP, TARGET

_LINE: Final = 31
_ICON: Final = 68
_MARGIN: Final = GAP, 3
_UPWARDS: Final = {Action.UP: -1, Action.DOWN: 1}


class DrawerView(NamedTuple):
    page: str = ""
    entry: int = 0
    reading: bool = False
    """The entry is open."""
    scrolled: int = 0
    """In lines."""


class Drawer:
    def __init__(
        self, pages: Callable[[], Sequence[DrawerPage]], refuse: Callable[[Words], object], blank: Callable[[], Panel]
    ) -> None:
        """`blank` makes an empty panel where the page lies."""
        self._blank = blank
        self.open = False
        self.view = DrawerView()
        self._pages = pages
        self._refuse = refuse

    @property
    def page(self) -> DrawerPage:
        pages = self._pages()
        return next((page for page in pages if page.key == self.view.page), pages[0])

    def turn_to(self, key: str) -> None:
        self.open = True
        self.view = DrawerView(key)

    def close(self) -> None:
        self.open = False

    def read(self, index: int) -> None:
        entry = self.page.entries[index]
        if entry.why_not:
            self._refuse(entry.why_not)
        elif entry.act:
            self.close()
            entry.act()
        else:
            self.view = DrawerView(self.page.key, index, reading=True)

    def scroll(self, lines: int) -> None:
        self.view = self.view._replace(scrolled=max(0, min(self._most_scrolled(), self.view.scrolled + lines)))

    def _most_scrolled(self) -> int:
        page, view, blank = self.page, self.view, self._blank()
        reading = view.reading and view.entry < len(page.entries)
        return max(0, len(_lines_of(page.entries[view.entry], blank) if reading else page.rows) - _rows_on(blank))

    def back(self) -> None:
        self.open = self.view.reading
        self.view = DrawerView(self.view.page, self.view.entry)

    def press(self, action: Action) -> None:
        """Left and right lead along the entries, and on to the next page."""
        page, view = self.page, self.view
        count = len(page.entries)
        step = SIDEWAYS.get(action, 0)
        if action is Action.BACK or (action is Action.CONFIRM and (view.reading or not count)):
            self.back()
        elif action is Action.CONFIRM:
            self.read(min(view.entry, count - 1))
        elif action in _UPWARDS:
            self.scroll(_UPWARDS[action])
        elif step and 0 <= view.entry + step < count:
            still_reading = view.reading and not page.entries[view.entry + step].act
            self.view = DrawerView(page.key, view.entry + step, still_reading)
        elif step or action in STEPS:
            pages = self._pages()
            self.turn_to(pages[(pages.index(page) + (step or STEPS[action])) % len(pages)].key)

    def draw_tabs(self, panel: Panel, owner: Owner, _view: DrawerView, _pages: object) -> None:
        """A short row has only the first pages, which lead to the others."""
        pages = self._pages()[: int(panel.area.w / TARGET)]
        steps = [Tab(page.key, page.icon, panel.say(page.label), "", (), "", "") for page in pages]
        panel.plate(panel.area, theme.PANEL, None, 12)
        dock.tabs(panel, panel.area, steps, self.page.key, owner, self.turn_to, "page")

    def draw_page(self, panel: Panel, owner: Owner, view: DrawerView, _pages: object) -> None:
        """The last two are what it depends on."""
        room, page = panel.area.inset(*_MARGIN), self.page
        if page.draw:
            panel.control(_control(owner, "close", panel.area, self.close))
            page.draw(panel)
            return
        panel.plate(panel.area, theme.PANEL, owner.colour, 12)
        if page.rows:
            for draw, row in zip(
                page.rows[view.scrolled :], self._scrolling(panel, room, owner, len(page.rows)), strict=False
            ):
                draw(panel, row.inset(GAP / 2, 0))
        elif view.reading and view.entry < len(page.entries):
            self._draw_reading(panel, room, owner, page.entries[view.entry])
        else:
            for index, (entry, cell) in enumerate(zip(page.entries, _grid(panel, room, page.entries), strict=False)):
                panel.control(_control(owner, f"entry/{entry.key}", cell, partial(self.read, index), entry.why_not))
                steered = index == view.entry and bool(owner.confirm_glyph)
                frames.tile(panel, cell.inset(1, 2), steered, owner.colour, usable=not entry.why_not)
                _draw_entry(panel, cell.inset(5, 3), entry)

    def _draw_reading(self, panel: Panel, box: Box, owner: Owner, entry: DrawerEntry) -> None:
        back, room = box.cut_left(TARGET, GAP)
        _button(panel, _control(owner, "entry/back", back, self.back), "left")
        lines = _lines_of(entry, panel)
        rows = self._scrolling(panel, room, owner, len(lines))
        for index, (line, row) in enumerate(zip(lines[self.view.scrolled :], rows, strict=False), self.view.scrolled):
            colour, face = (theme.TEXT, PLAIN) if index else (theme.GOLD, BOLD)
            panel.text(line, row, colour=colour, face=face)

    def _scrolling(self, panel: Panel, box: Box, owner: Owner, lines: int) -> list[Box]:
        """Arrows, if so many lines need them. Returns the rows beside them."""
        rows = _rows_on(panel)
        if lines > rows:
            arrows, box = box.cut_right(TARGET, GAP)
            ends = self.view.scrolled == 0, self.view.scrolled >= lines - rows
            for icon, way, cell, end in zip(("up", "down"), (-1, 1), arrows.rows(2, 0), ends, strict=True):
                press = partial(self.scroll, way * (rows - 1))
                _button(panel, _control(owner, f"scroll/{icon}", cell, press), icon, usable=not end)
        return box.inset(0, 2).rows(rows, 0)


def _rows_on(page: Panel) -> int:
    return int(page.area.inset(*_MARGIN).h / (_LINE * page.magnify))


def _lines_of(entry: DrawerEntry, panel: Panel) -> list[Words]:
    """An open entry, as it is wrapped between the buttons."""
    title, words = entry.words()
    width = panel.area.w - 2 * TARGET - 4 * GAP
    return [title, *text.fit(panel.say(words), PLAIN, panel.size_of(theme.SMALL), width, 10_000).lines]


def _grid(panel: Panel, room: Box, entries: Sequence[DrawerEntry]) -> list[Box]:
    """One row, or two if that would break a word."""
    words = (word for entry in entries for word in panel.say(entry.title).split())
    rows = 1 + (max(text.width(word, BOLD, theme.SMALL) for word in words) * 0.88 + 10 > room.w / len(entries))
    return [cell for row in room.rows(rows, 0) for cell in row.columns(ceil(len(entries) / rows), 0)]


def _draw_entry(panel: Panel, box: Box, entry: DrawerEntry) -> None:
    needed = len(text.fit(panel.say(entry.title), BOLD, theme.SMALL, box.w, box.h).lines)
    lines = entry.lines[: int(box.h / (_LINE - 3)) - needed]
    spare = box.h - needed * theme.SMALL * text.LEADING
    if entry.icon:
        picture, box = box.cut_top(min(spare, box.h * 0.6))
        panel.icon(entry.icon, picture.centre, min(_ICON, picture.h - 2))
    beneath, title = box.cut_bottom(min(1.6 * _LINE * len(lines), spare))
    panel.text(entry.title, title, colour=theme.MUTED if entry.why_not else theme.GOLD, align=CENTRE, face=BOLD)
    for items, row in zip(lines, beneath.rows(len(lines), 0), strict=True):
        panel.row(items, row, align=CENTRE)


def _control(owner: Owner, key: str, box: Box, press: Callable[[], object], why_not: Words | None = None) -> Control:
    return Control(
        f"drawer{owner.player}/{key}", box, press, None, why_not, False, "focus", owner=owner.player, plays=False
    )


def _button(panel: Panel, control: Control, icon: str, usable: bool = True) -> None:
    panel.control(control)
    frames.tile(panel, control.box.inset(0, 2), False, usable=usable)
    panel.icon(icon, control.box.centre, 30, theme.GOLD if usable else theme.LINE)
