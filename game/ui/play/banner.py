"""The card that announces an event over the board."""

from typing import Final, NamedTuple

from game.ui.kit import widgets
from game.ui.kit.sheet import CENTRE, Sheet
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import Colour

_WIDTH: Final = 680
_ICON_WIDTH: Final = 90
_HEADING: Final = 62


class Banner(NamedTuple):
    title: str
    words: str = ""
    colour: Colour = theme.GOLD
    icon: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return _WIDTH + _ICON_WIDTH * bool(self.icon), 190 if self.words else 110


def draw_banner(sheet: Sheet, banner: Banner) -> None:
    room = widgets.card(sheet, accent=banner.colour)
    if banner.icon:
        spot, room = room.cut_left(room.h * 0.8, theme.GAP)
        sheet.icon(banner.icon, spot.centre, spot.w)
    heading, rest = room.cut_top(_HEADING)
    sheet.text(banner.title, heading, 52, banner.colour, CENTRE, DISPLAY)
    sheet.text(banner.words, rest, theme.BODY, align=CENTRE)
