"""Ships that stand at one star, fly to another and fire on it. Their places follow from the time alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import atan2, cos, pi, sin, tau
from typing import Final

from game.rules.empire.cards import HOME
from game.ui.toolkit import Point, ease, lerp
from game.ui.toolkit.timeline import Animation, Timeline
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.ship_light import ShipShadow, Wake
from sprites.ships import flickering
from sprites.space import Glow, Ship

Places = Mapping[str, Point]

_REACH: Final = 88
_ABREAST: Final = 0.68
"""In radians, from one ship to the next."""
_SHIP_LENGTH: Final = 50
_LAG: Final = 0.06
"""Seconds between one ship's departure and the next's."""
_STRAGGLING: Final = 5 * _LAG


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

    def _share(self, ship: int, ahead: float = 0.0) -> float:
        """How much of the flight a ship has made."""
        if not self.flight or self.flight.done:
            return 1.0
        return ease((self.flight.age + ahead - ship * _LAG) / (self.flight.seconds - _STRAGGLING))

    def _bearing(self, ship: int, seconds: float) -> float:
        """The ships stand abreast in an arc above their star, clear of its label, and sway together."""
        return -pi / 2 + (ship - (self.ships - 1) / 2) * _ABREAST + 0.07 * sin(seconds * 0.8)

    def place(self, places: Places, ship: int, seconds: float, ahead: float = 0.0) -> Point:
        """Where a ship is, or will be so many seconds ahead."""
        share, bearing = self._share(ship, ahead), self._bearing(ship, seconds + ahead)
        x, y = lerp(places[self.origin], places[self.goal], share) if share < 1 else places[self.goal]
        # The arc closes up into a formation on the way.
        reach = _REACH * (1 - 2.4 * share * (1 - share))
        return x + cos(bearing) * reach, y + sin(bearing) * reach

    def _heading(self, places: Places, ship: int, seconds: float) -> float:
        """At rest a ship patrols its own Home World in line, and faces any other star."""
        share = self._share(ship)
        guarding = self.livery != "raider" and (self.origin if share < 0.5 else self.goal) == HOME
        resting = self._bearing(ship, seconds) + (pi / 2 if guarding else pi)
        if share == 1:
            return resting
        (ax, ay), (bx, by) = places[self.origin], places[self.goal]
        turn = (atan2(by - ay, bx - ax) - resting + pi) % tau - pi
        return resting + turn * ease(6 * min(share, 1 - share))

    def marks(self, places: Places, seconds: float) -> Iterator[DrawCommand]:
        hulls = []
        for ship in range(self.ships):
            at, heading = self.place(places, ship, seconds), self._heading(places, ship, seconds)
            burn = flickering(1, seconds + ship) if self.under_way else 0.0
            hulls.append(Ship(self.livery, at, _SHIP_LENGTH, heading, burn=burn))
        yield from map(ShipShadow, hulls)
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
