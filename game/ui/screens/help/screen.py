"""The rules reference: chapters of short entries, broken into pages to suit the language and the size of text."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from controllers.intents import DIRECTIONS, MOUSE, Action
from game.text.message import _
from game.text.names import device_name, name
from game.text.rules_reference import ACTION_HELP, CHAPTERS, MOUSE_HELP, TOUCH_HELP, Entry
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.screens.settings.controls import ACTION_NAMES
from game.ui.toolkit import frames, legacy_widgets, prompts
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import pager, tabs
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import text, theme

_SIZE: Final = (1040, 1000)
_BODY: Final = (960, 704)
"""The room for a page's entries."""
_ICON_COLUMN: Final = 84
_TITLE_HEIGHT: Final = 42
_SPACING: Final = 14


class Page(NamedTuple):
    chapter: int
    heading: str
    entries: Sequence[Entry]
    """Empty on the page of controls, which depends on the device in hand."""


def _height(entry: Entry, size: int) -> float:
    lines = text.fit(_(entry.text), text.PLAIN, size, _BODY[0] - _ICON_COLUMN, _BODY[1]).lines
    return _TITLE_HEIGHT + len(lines) * size * text.LEADING + _SPACING


def measure_entries(magnify: float) -> Iterator[float]:
    """Opening the reference has to break all its text into lines. The result is kept."""
    sections = (section for chapter in CHAPTERS.values() for section in chapter.sections)
    return (_height(entry, round(theme.BODY * magnify)) for section in sections for entry in section.entries)


class Help(Screen):
    overlay = True

    def __init__(self, app: App, game_name: str) -> None:
        super().__init__(app)
        self._size = round(theme.BODY * app.preferences.magnify)
        self.pages = [
            Page(index, section.heading, entries)
            for index, chapter in enumerate(CHAPTERS.values())
            for section in chapter.sections
            for entries in self._broken(section.entries)
        ]
        self.page = 0
        self.show_chapter(list(CHAPTERS).index(game_name))
        self.focus = "page"

    def _broken(self, entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
        """As few pages as will hold the entries, filled evenly, so that none is left alone on the last."""
        heights = [_height(entry, self._size) for entry in entries]
        for count in range(1, len(entries) + 2):
            cuts = [slice(-(-len(entries) * n // count), -(-len(entries) * (n + 1) // count)) for n in range(count)]
            if all(sum(heights[cut]) <= _BODY[1] for cut in cuts):
                break
        return (entries[cut] for cut in cuts)

    def show_chapter(self, chapter: int) -> None:
        self.page = next(index for index, page in enumerate(self.pages) if page.chapter == chapter)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.UP, _("Move")), Prompt(Action.LESS, _("Turn the page")), Prompt(Action.BACK, _("Back"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        page = self.pages[self.page]
        panel = self.middle(*_SIZE)
        strip, rest = legacy_widgets.card(panel).cut_top(theme.TARGET, theme.GAP)
        tabs(panel, strip, [_(chapter.tab) for chapter in CHAPTERS.values()], page.chapter, self.show_chapter)
        heading, rest = rest.cut_top(68)
        panel.text(_(page.heading), heading, 46, theme.GOLD, CENTRE, text.DISPLAY)
        line, rest = rest.cut_top(12, theme.PAD)
        frames.rule(panel, line)
        foot, rest = rest.cut_bottom(theme.TARGET)
        body = Box(rest.centre[0] - _BODY[0] / 2, rest.y, *_BODY)
        if page.entries:
            self._entries(panel, body, page.entries)
        elif self.app.source.is_pointer:
            self._entries(panel, body, MOUSE_HELP if self.app.source == MOUSE else TOUCH_HELP)
        else:
            self._buttons(panel, body)
        pager(panel, Box.around(foot.centre, 480, foot.h), self.page, len(self.pages), self._turn)
        return [panel]

    def _entries(self, panel: Panel, body: Box, entries: Sequence[Entry]) -> None:
        heights = [_height(entry, self._size) for entry in entries]
        air = min(44.0, (body.h - sum(heights)) / len(entries))
        for entry, height in zip(entries, heights, strict=True):
            box, body = body.cut_top(height, air)
            spot, words = box.cut_left(_ICON_COLUMN)
            panel.icon(entry.icon, (spot.x + 32, spot.y + 40), 64)
            title, words = words.cut_top(_TITLE_HEIGHT)
            panel.text(_(entry.title) or name(entry.icon), title, 32, theme.GOLD, face=text.BOLD)
            panel.text(_(entry.text), words, theme.BODY, top=True)

    def _buttons(self, panel: Panel, body: Box) -> None:
        source = self.app.source
        device, body = body.cut_top(44)
        panel.text(device_name(source), device, theme.BODY, theme.MUTED, CENTRE)
        for (action, meaning), row in zip(ACTION_HELP.items(), body.rows(len(ACTION_HELP), 0), strict=True):
            steers = action in DIRECTIONS
            glyph = self.app.devices.glyph(source, action) or "–"
            spot, words = row.cut_left(160, theme.PAD)
            prompts.cap(panel, "dpad" if steers else glyph, spot.centre)
            title, words = words.cut_left(210, theme.GAP)
            panel.text(_("Move") if steers else _(ACTION_NAMES[action]), title, theme.BODY, theme.GOLD, face=text.BOLD)
            panel.text(_(meaning), words, theme.BODY)
