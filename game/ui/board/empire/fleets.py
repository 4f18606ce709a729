"""Ships that circle one star, fly to another and fire on it. Their places follow from the time alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import atan2, cos, sin, tau
from typing import Final

from game.ui.toolkit import Point, ease, lerp
from game.ui.toolkit.timeline import Animation, Timeline
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.ship_light import ShipShadow, Wake
from sprites.ships import flickering
from sprites.space import Glow, Ship

Places = Mapping[str, Point]

_ORBIT: Final = (94, 80)
_SHIP_LENGTH: Final = 66
_LAG: Final = 0.06
"""Seconds between one ship's departure and the next's."""
_STRAGGLING: Final = 5 * _LAG
_MOMENT: Final = 0.03


@dataclass
class Fleet:
    livery: str
    colour: theme.Colour
    goal: str
    """A key of the places that a caller passes in, so that a flight outlives a change of layout."""
    ships: int = 1
    origin: str = ""
    flight: Animation | None = None

    def send(self, goal: str, timeline: Timeline, seconds: float) -> None:
        if goal != self.goal:
            self.origin = self.goal
            self.goal = goal
            self.flight = timeline.animate(seconds + _STRAGGLING) if seconds else None

    @property
    def under_way(self) -> bool:
        return self.flight is not None and not self.flight.done

    def place(self, places: Places, ship: int, seconds: float, ahead: float = 0.0) -> Point:
        """Where a ship is, or will be so many seconds ahead."""
        x, y = places[self.goal]
        spread = 1.0
        if self.flight and not self.flight.done:
            share = ease((self.flight.age + ahead - ship * _LAG) / (self.flight.seconds - _STRAGGLING))
            x, y = lerp(places[self.origin], (x, y), share)
            # The circle closes up into a formation on the way.
            spread -= 2.4 * share * (1 - share)
        angle = (seconds + ahead) * 0.7 - 1 - ship * tau / max(5, self.ships)
        return x + cos(angle) * _ORBIT[0] * spread, y + sin(angle) * _ORBIT[1] * spread

    def marks(self, places: Places, seconds: float) -> Iterator[DrawCommand]:
        bank, burn = (0.0, 1.0) if self.under_way else (0.6, 0.3)
        hulls = []
        for ship in range(self.ships):
            at, ahead = self.place(places, ship, seconds), self.place(places, ship, seconds, _MOMENT)
            heading = atan2(ahead[1] - at[1], ahead[0] - at[0])
            flame = flickering(burn, seconds + ship) if self.under_way else burn
            hulls.append(Ship(self.livery, at, _SHIP_LENGTH, heading, bank, flame))
        yield from (ShipShadow(hull._replace(burn=0)) for hull in hulls)
        yield from hulls

    def bolts(self, places: Places, seconds: float) -> Iterator[DrawCommand]:
        """To the star and back. They travel, and so nothing flashes."""
        star = places[self.goal]
        for ship in range(self.ships):
            at = self.place(places, ship, seconds)
            for start, end, colour, lag in ((at, star, self.colour, 0.0), (star, at, theme.WARNING, 0.5)):
                share = (seconds * 2.6 + ship * 0.37 + lag) % 1 * 0.75
                tail, head = lerp(start, end, share), lerp(start, end, share + 0.25)
                yield Glow(head, 30, colour)
                yield Wake((tail, head), colour, 9)
