"""The ribbon that calls an event out over the board, and the small notes that rise from where something happened."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple

from game.text.message import Words
from game.ui.toolkit.panel import CENTRE, Item, Panel, english_row_width
from sprites import text, theme
from sprites.marks import Polygon
from sprites.text import DISPLAY, PLAIN
from sprites.theme import Colour

_WIDEST: Final = 1000
_POINT: Final = 44
"""The length of each pointed end."""
_ICON_WIDTH: Final = 84
_HEADING: Final = 62
_TITLE_SIZE: Final = 48
_NOTE_SIZE: Final = 34
_SLIM_POINT: Final = 26
_SLIM_ICON: Final = 44
_SLIM_TITLE: Final = 30
_SLIM_MARGIN: Final = 7
_MOST_LINES: Final = 4


class Banner(NamedTuple):
    title: Words
    words: Words = ""
    colour: Colour = theme.GOLD
    icon: str = ""
    low: bool = False
    """At the near edge of the board instead of the far one, to leave its subject in sight."""

    @property
    def size(self) -> tuple[float, float]:
        words = max(text.width(self.title, DISPLAY, _TITLE_SIZE), text.width(self.words, PLAIN, theme.BODY))
        width = words + 2 * (_POINT + theme.PAD) + _ICON_WIDTH * bool(self.icon)
        return round(max(480, min(_WIDEST, width))), 122 if self.words else 88


def _draw_ground(panel: Panel, colour: Colour, point: float) -> None:
    panel.magnify = 1.0
    for inset, fill in ((2, colour), (5, theme.mix(theme.PANEL, colour, 0.1))):
        panel.add(Polygon(_ribbon(panel, inset, point), fill))


def draw_banner(panel: Panel, banner: Banner) -> None:
    _draw_ground(panel, banner.colour, _POINT)
    panel.lines(_ribbon(panel, 11, _POINT), theme.mix(theme.PANEL, banner.colour, 0.45))
    room = panel.area.inset(_POINT + 6, 11)
    if banner.icon:
        spot, room = room.cut_left(_ICON_WIDTH - theme.GAP, theme.GAP)
        panel.icon(banner.icon, spot.centre, min(spot.w, spot.h - 8))
    heading, rest = room.cut_top(_HEADING if banner.words else room.h)
    panel.text(banner.title, heading, _TITLE_SIZE, banner.colour, CENTRE, DISPLAY)
    panel.text(banner.words, rest, theme.BODY, align=CENTRE)


def _slim_frame(banner: Banner) -> float:
    """The width that is not for words."""
    return 2 * (_SLIM_POINT + theme.GAP) + (_SLIM_ICON + theme.GAP) * bool(banner.icon)


def _slim_heights(banner: Banner, width: float) -> tuple[float, float]:
    """Of the title and of the words, wrapped to this width."""

    def height(words: Words, face: str, size: int) -> float:
        line = size * text.LEADING
        return ceil(line * len(text.fit(words, face, size, width, _MOST_LINES * line).lines)) if words else 0

    return height(banner.title, DISPLAY, _SLIM_TITLE), height(banner.words, PLAIN, theme.SMALL)


def slim_size(banner: Banner, widest: float) -> tuple[float, float]:
    """Of the ribbon that lies in front of one person at a table."""
    words = max(text.width(banner.title, DISPLAY, _SLIM_TITLE), text.width(banner.words, PLAIN, theme.SMALL))
    width = int(min(widest, words + theme.PAD + _slim_frame(banner)))
    return width, max(_SLIM_ICON, sum(_slim_heights(banner, width - _slim_frame(banner)))) + 2 * _SLIM_MARGIN


def draw_slim(panel: Panel, banner: Banner) -> None:
    _draw_ground(panel, banner.colour, _SLIM_POINT)
    room = panel.area.inset(_SLIM_POINT + theme.GAP, _SLIM_MARGIN)
    if banner.icon:
        spot, room = room.cut_left(_SLIM_ICON, theme.GAP)
        panel.icon(banner.icon, spot.centre, _SLIM_ICON)
    heading, rest = room.cut_top(_slim_heights(banner, room.w)[0] if banner.words else room.h)
    panel.text(banner.title, heading, _SLIM_TITLE, banner.colour, CENTRE, DISPLAY)
    panel.text(banner.words, rest, align=CENTRE)


def _ribbon(panel: Panel, inset: float, point: float) -> list[tuple[float, float]]:
    box = panel.area.inset(inset * 1.3, inset)
    point, middle = point * box.h / panel.area.h, box.centre[1]
    left, right = box.x + point, box.right - point
    upper = [(box.x, middle), (left, box.y), (right, box.y), (box.right, middle)]
    return [*upper, (right, box.bottom), (left, box.bottom), upper[0]]


def note_size(items: Sequence[Item]) -> tuple[float, float]:
    return round(english_row_width(items, _NOTE_SIZE)) + 22, 48


def draw_note(panel: Panel, items: Sequence[Item], colour: Colour) -> None:
    panel.plate(panel.area, theme.SPACE, colour, 14, 2)
    panel.row(items, panel.area.inset(8, 0), _NOTE_SIZE, CENTRE)
