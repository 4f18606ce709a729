"""The card that announces an event over the board."""

from dataclasses import dataclass
from typing import Final

from game.ui.kit import widgets
from game.ui.kit.geometry import Box, Place, Point, ease
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import Colour

FADE: Final = 0.16


@dataclass
class Banner:
    title: str
    words: str
    colour: Colour
    icon: str
    left: float
    age: float

    def run(self, seconds: float) -> bool:
        """Returns whether it is still up."""
        self.left -= seconds
        self.age += seconds
        return self.left > 0

    def sheet(self, screen: Screen, centre: Point) -> Sheet:
        size = (680 + 90 * bool(self.icon), 190 if self.words else 110)
        place = Place(Box.around(centre, *(size[::-1] if screen.facing % 2 else size)), screen.facing)
        sheet = screen.sheet("banner", place)
        sheet.alpha = ease(min(self.age + FADE / 4, self.left) / FADE)
        room = widgets.card(sheet, accent=self.colour)
        if self.icon:
            spot, room = room.cut_left(room.h * 0.8, theme.GAP)
            sheet.icon(self.icon, spot.centre, spot.w)
        heading, rest = room.cut_top(62)
        sheet.text(self.title, heading, 52, self.colour, CENTRE, DISPLAY)
        sheet.text(self.words, rest, theme.BODY, align=CENTRE)
        return sheet
