"""The ribbon that calls an event out over the board, and the small notes that rise from where something happened."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ui.kit.sheet import CENTRE, Item, Sheet, row_width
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


class Banner(NamedTuple):
    title: str
    words: str = ""
    colour: Colour = theme.GOLD
    icon: str = ""
    low: bool = False
    """At the near edge of the board instead of the far one, to leave its subject in sight."""

    @property
    def size(self) -> tuple[float, float]:
        words = max(text.width(self.title, DISPLAY, _TITLE_SIZE), text.width(self.words, PLAIN, theme.BODY))
        width = words + 2 * (_POINT + theme.PAD) + _ICON_WIDTH * bool(self.icon)
        return round(max(480, min(_WIDEST, width))), 122 if self.words else 88


def draw_banner(sheet: Sheet, banner: Banner) -> None:
    sheet.magnify = 1.0
    for inset, colour in ((2, banner.colour), (5, theme.mix(theme.PANEL, banner.colour, 0.1))):
        sheet.add(Polygon(_ribbon(sheet, inset), colour))
    sheet.lines(_ribbon(sheet, 11), theme.mix(theme.PANEL, banner.colour, 0.45))
    room = sheet.area.inset(_POINT + 6, 11)
    if banner.icon:
        spot, room = room.cut_left(_ICON_WIDTH - theme.GAP, theme.GAP)
        sheet.icon(banner.icon, spot.centre, min(spot.w, spot.h - 8))
    heading, rest = room.cut_top(_HEADING if banner.words else room.h)
    sheet.text(banner.title, heading, _TITLE_SIZE, banner.colour, CENTRE, DISPLAY)
    sheet.text(banner.words, rest, theme.BODY, align=CENTRE)


def _ribbon(sheet: Sheet, inset: float) -> list[tuple[float, float]]:
    box = sheet.area.inset(inset * 1.3, inset)
    point, middle = _POINT * box.h / sheet.area.h, box.centre[1]
    left, right = box.x + point, box.right - point
    upper = [(box.x, middle), (left, box.y), (right, box.y), (box.right, middle)]
    return [*upper, (right, box.bottom), (left, box.bottom), upper[0]]


def note_size(items: Sequence[Item]) -> tuple[float, float]:
    return round(row_width(items, _NOTE_SIZE)) + 22, 48


def draw_note(sheet: Sheet, items: Sequence[Item], colour: Colour) -> None:
    sheet.plate(sheet.area, theme.SPACE, colour, 14, 2)
    sheet.row(items, sheet.area.inset(8, 0), _NOTE_SIZE, CENTRE)
