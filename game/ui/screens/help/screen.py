"""The rules reference: chapters of short entries, broken into pages to suit the language and the size of text."""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import Final, NamedTuple

from controllers.intents import DIRECTIONS, MOUSE, Action
from game.text import Words, _, device_name
from game.text.menus import ACTION_NAMES
from game.text.rules_reference import ACTION_HELP, CHAPTERS, MOUSE_HELP, TOUCH_HELP, HelpEntry
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.key_cap import KeyCap
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Column, Drawing, Row, Stepper, Text, Widget, card, cards, heading, rule, seal, tabs
from sprites import theme
from sprites.text import BOLD
from sprites.theme import GAP, PAD

_CHAPTERS: Final = tuple(CHAPTERS.values())
_HEIGHT: Final = 1000
_WIDEST_GAP: Final = 56


class HelpPage(NamedTuple):
    first: int
    """The number of its first entry in the chapter."""
    heading: Words
    rows: Sequence[Widget]


class Help(Screen):
    overlay = True
    card_width = 1040

    def __init__(self, app: App, game: str = "") -> None:
        super().__init__(app)
        self.chapter = [*CHAPTERS].index(game) if game else 0
        self.entry: float = 0
        """The page with this entry is open, wherever the pages break."""
        self.focus = "page"

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.UP, _("Move")), Prompt(Action.LESS, _("Turn the page")), Prompt(Action.BACK, _("Back"))]

    def content(self, viewer: Viewer) -> Widget:
        strip = tabs([chapter.tab for chapter in _CHAPTERS], self.chapter, self._open)
        return card("", strip, Drawing(self._draw_page).growing(), finish=cards.PROSPECTUS).sized(height=_HEIGHT)

    def _open(self, chapter: int, entry: float = 0) -> None:
        self.chapter, self.entry = chapter % len(_CHAPTERS), entry

    def _draw_page(self, panel: Panel, box: Box) -> None:
        """Only the open chapter is measured. Its last page leads on to the next chapter."""
        frame = Column(heading(_CHAPTERS[self.chapter].tab), rule(), Drawing(height=theme.TARGET + 2 * PAD))
        room = box.cut_top(frame.height(panel, box.w).wanted)[1]
        pages = [*self._pages(panel, room)]
        index = sum(page.first <= self.entry for page in pages) - 1
        page = pages[index]

        def turn(step: int) -> None:
            if 0 <= index + step < len(pages):
                self.entry = pages[index + step].first
            else:
                self._open(self.chapter + step, 0 if step > 0 else inf)

        spare = room.h - Column(*page.rows, gap=0).height(panel, room.w).wanted
        rows = Column(*page.rows, gap=min(_WIDEST_GAP, spare / len(page.rows))).padded(0, GAP / 2)
        pager = Stepper("page", "", _("Page {page} of {pages}", page=index + 1, pages=len(pages)), turn)
        Column(
            heading(page.heading),
            rule(cards.ink(theme.GOLD), theme.IVORY),
            rows.growing(),
            Row(pager.sized(480), align=CENTRE),
        ).draw(panel, box)

    def _pages(self, panel: Panel, room: Box) -> Iterator[HelpPage]:
        first = 0
        for section in _CHAPTERS[self.chapter].sections:
            for rows in _broken([*map(_entry, section.entries)] or self._controls(), panel, room):
                yield HelpPage(first, section.heading, rows)
                first += len(rows)

    def _controls(self) -> list[Widget]:
        """The rows that explain the device that was used last."""
        source = self.app.source
        if source.is_pointer:
            return [*map(_entry, MOUSE_HELP if source == MOUSE else TOUCH_HELP)]
        rows: list[Widget] = [Text(device_name(source), colour=theme.MUTED, align=CENTRE)]
        for action, meaning in ACTION_HELP.items():
            steers = action in DIRECTIONS
            cap = KeyCap("dpad" if steers else self.app.devices.glyph(source, action) or "–")
            title = Text(_("Move") if steers else ACTION_NAMES[action], colour=theme.GOLD, face=BOLD)
            rows.append(Row(cap.sized(180), title.sized(220), Text(meaning).growing()))
        return rows


def _entry(entry: HelpEntry) -> Widget:
    words = Column(Text(entry.title, 32, theme.GOLD, face=BOLD), Text(entry.text), gap=2)
    return Row(Column(seal(entry.icon, 84)), words.growing(), gap=PAD)


def _broken(rows: Sequence[Widget], panel: Panel, room: Box) -> list[Sequence[Widget]]:
    """The fewest pages that hold a section. They are filled evenly, so that no row is left alone on the last."""
    for count in range(1, len(rows) + 1):
        each = ceil(len(rows) / count)
        pages = [rows[at : at + each] for at in range(0, len(rows), each)]
        if all(Column(*page).height(panel, room.w).wanted <= room.h for page in pages):
            break
    return pages
