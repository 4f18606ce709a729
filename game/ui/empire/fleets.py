"""Ships that circle one star, fly to another and fire on it. Their places follow from the time alone."""

from dataclasses import dataclass
from math import atan2, cos, sin, tau
from typing import Final

from game.ui.kit.geometry import Place, Point, ease, lerp
from game.ui.kit.sheet import Sheet
from sprites import draw, theme
from sprites.theme import Colour

_ORBIT: Final = (94, 72)
_LAG: Final = 0.06
"""Seconds between one ship's departure and the next's."""


@dataclass
class Fleet:
    look: str
    colour: Colour
    origin: str
    goal: str
    """Both are keys of the places that a caller passes in, so that a flight outlives a change of layout."""
    left: float = -60.0
    seconds: float = 1.0

    def send(self, goal: str, now: float, seconds: float) -> None:
        if goal != self.goal:
            self.origin, self.goal, self.left, self.seconds = self.goal, goal, now, seconds

    def under_way(self, now: float) -> bool:
        return now < self.left + self.seconds + 2 * _LAG

    def place(self, places: dict[str, Point], ship: int, ships: int, now: float, still: bool) -> Point:
        share = 1.0 if still else ease((now - self.left - ship * _LAG) / self.seconds)
        x, y = lerp(places[self.origin], places[self.goal], share)
        angle = (-1.0 if still else now * 0.7) - ship * tau / max(5, ships)
        # The circle closes up into a formation on the way.
        spread = 1 - 2.4 * share * (1 - share)
        return x + cos(angle) * _ORBIT[0] * spread, y + sin(angle) * _ORBIT[1] * spread

    def draw(self, sheet: Sheet, frame: Place, places: dict[str, Point], ships: int, now: float, still: bool) -> None:
        flying = self.under_way(now) and not still
        for ship in range(ships):
            at = frame.to_stage(self.place(places, ship, ships, now, still))
            if still:
                heading = (frame.turns - 1) * tau / 4
            else:
                ahead = frame.to_stage(self.place(places, ship, ships, now + 0.03, still))
                heading = atan2(ahead[1] - at[1], ahead[0] - at[0])
            sheet.mark(draw.ship, self.look, at, 46, heading, 0.0 if flying else 0.4, 1.0 if flying else 0.3)

    def fire(self, sheet: Sheet, frame: Place, places: dict[str, Point], ships: int, now: float) -> None:
        """Bolts to the star and back. They travel, and so nothing flashes."""
        star = frame.to_stage(places[self.goal])
        for ship in range(ships):
            at = frame.to_stage(self.place(places, ship, ships, now, False))
            for start, end, colour, lag in ((at, star, self.colour, 0.0), (star, at, theme.WARNING, 0.5)):
                share = (now * 2.6 + ship * 0.37 + lag) % 1 * 0.75
                bolt = (lerp(start, end, share), lerp(start, end, share + 0.25))
                sheet.mark(draw.glow, bolt[1], 30, colour)
                sheet.lines(bolt, theme.mix(colour, theme.TEXT, 0.5), 3)
