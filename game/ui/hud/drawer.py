"""Where one person looks things up. It lies within their own station, so it is in nobody's way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from controllers.intents import Action
from game.seat.view import Tab
from game.text import Words
from game.ui.hud import dock
from game.ui.hud.dock import Owner
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import Box, Control, Panel, frames
from game.ui.toolkit.focus import SIDEWAYS, STEPS
from sprites import text, theme
from sprites.text import BOLD, PLAIN
from sprites.theme import GAP, TARGET

ROWS: Final = 4
"""How many lines a page shows at once."""
_PICTURE: Final = 372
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
        page, view = self.page, self.view
        if view.reading and view.entry < len(page.entries):
            return max(0, len(_lines_of(page.entries[view.entry], self._blank())) - ROWS)
        return max(0, len(page.entries) - ROWS) if page.in_rows else 0

    def back(self) -> None:
        self.open = self.view.reading
        self.view = DrawerView(self.view.page, self.view.entry)

    def press(self, action: Action) -> None:
        """Left and right lead along the entries, and on to the next page."""
        page, view = self.page, self.view
        count = 0 if page.in_rows else len(page.entries)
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
        steps = [Tab(page.key, page.icon, panel.say(page.label), "", (), "", "") for page in self._pages()]
        panel.plate(panel.area, theme.PANEL, None, 12)
        dock.tabs(panel, panel.area, steps, self.page.key, owner, self.turn_to, "page")

    def draw_page(self, panel: Panel, owner: Owner, view: DrawerView, _pages: object) -> None:
        """The last two are what it depends on."""
        panel.plate(panel.area, theme.PANEL, owner.colour, 16, 2)
        room, page = panel.area.inset(GAP, 6), self.page
        if page.draw:
            panel.control(_control(owner, "close", panel.area, self.close))
            page.draw(panel, room)
        elif page.in_rows:
            rows = self._scrolling(panel, room, owner, len(page.entries)).inset(GAP, 0).rows(ROWS, 0)
            for entry, row in zip(page.entries[view.scrolled :], rows, strict=False):
                entry.draw(panel, row)
        elif view.reading and view.entry < len(page.entries):
            self._draw_reading(panel, room, owner, page.entries[view.entry])
        else:
            for index, (entry, cell) in enumerate(zip(page.entries, room.columns(len(page.entries), 4), strict=True)):
                panel.control(_control(owner, f"entry/{entry.key}", cell, partial(self.read, index), entry.why_not))
                steered = index == view.entry and bool(owner.confirm_glyph)
                frames.tile(panel, cell, False, usable=not entry.why_not)
                if steered:
                    # The usual lighter ground would leave the planets' names too faint.
                    panel.plate(cell, theme.RAISED, owner.colour, thick=4)
                entry.draw(panel, cell.inset(4))

    def _draw_reading(self, panel: Panel, box: Box, owner: Owner, entry: DrawerEntry) -> None:
        back, room = box.cut_left(TARGET, GAP)
        _button(panel, _control(owner, "entry/back", back, self.back), "left")
        if entry.picture:
            picture, room = room.cut_left(_PICTURE, 2 * GAP)
            entry.picture(panel, picture)
        lines = _lines_of(entry, panel)
        rows = self._scrolling(panel, room, owner, len(lines)).rows(ROWS, 0)
        for index, (line, row) in enumerate(zip(lines[self.view.scrolled :], rows, strict=False), self.view.scrolled):
            colour, face = (theme.GOLD, BOLD) if not (index or entry.picture) else (theme.TEXT, PLAIN)
            panel.text(line, row, colour=colour, face=face)

    def _scrolling(self, panel: Panel, box: Box, owner: Owner, lines: int) -> Box:
        """Arrows, if so many lines need them. Returns the room beside them."""
        if lines <= ROWS:
            return box
        arrows, room = box.cut_right(TARGET, GAP)
        ends = self.view.scrolled == 0, self.view.scrolled >= lines - ROWS
        for icon, step, cell, end in zip(("up", "down"), (1 - ROWS, ROWS - 1), arrows.rows(2, 4), ends, strict=True):
            _button(panel, _control(owner, f"scroll/{icon}", cell, partial(self.scroll, step)), icon, usable=not end)
        return room


def _lines_of(entry: DrawerEntry, panel: Panel) -> list[Words]:
    """An open entry, as it is wrapped between the buttons and its picture."""
    title, words = entry.words()
    width = panel.area.w - 2 * TARGET - 4 * GAP - (_PICTURE + 2 * GAP) * bool(entry.picture)
    return [*[title] * (not entry.picture), *text.fit(panel.say(words), PLAIN, theme.SMALL, width, 10_000).lines]


def _control(owner: Owner, key: str, box: Box, press: Callable[[], object], why_not: Words | None = None) -> Control:
    return Control(
        f"drawer{owner.player}/{key}", box, press, None, why_not, False, "focus", owner=owner.player, plays=False
    )


def _button(panel: Panel, control: Control, icon: str, usable: bool = True) -> None:
    panel.control(control)
    frames.tile(panel, control.box, False, usable=usable)
    panel.icon(icon, control.box.centre, 30, theme.GOLD if usable else theme.LINE)
