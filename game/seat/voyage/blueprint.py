"""The orrery's measurements, shared by the game, the phones' map and the tool that renders it.

Lengths are in hex radii, on a round plate with the Sun at the origin and y toward the viewer.
"""

from math import atan2, cos, sin
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, SPOTS, Hex, centre

Point = tuple[float, float]

STRETCH: Final = 1.45
"""Stretched this much from top to bottom, the printed board's paths lie close to circles."""
RAILS: Final = (5.6, 8.0, 10.5, 13.1, 15.7, 18.2)
"""The radius of each world's orbit."""
_ASTEROID_STOPS: Final = (19.6, 17.0, 14.35, 11.65, 6.6, 3.5)
"""How far each is from the Sun. They lie between the rails."""
FIELD: Final = 20.4
"""The radius of the plate inside the dial."""
DIAL: Final = 1.4
BEZEL: Final = 0.36
"""The widths of the time track, and of the brass ring round it."""
RIM_HEIGHT: Final = 0.34
WHEEL_FRAMES: Final = 8


class Build(NamedTuple):
    """One of the machines: the couch's is seen at a slant, the table's is oval, and the phones' is round."""

    name: str
    depth: float
    """The plate's depth as a share of its width."""
    slant: float
    widening: float
    """How much wider the rim is at the front and back than at the sides, which keeps its numerals legible."""
    frame: Point
    """The width and height that its picture shows, round the Sun."""
    wheel: float
    """The radius of the wheel beneath the Sun."""

    @property
    def squash(self) -> float:
        """The plate's height in the picture, as a share of its width."""
        return self.depth * cos(self.slant)

    @property
    def wheel_frame(self) -> Point:
        """The width and height that a picture of its wheel shows."""
        return 2 * self.wheel, 2 * self.wheel * cos(self.slant) + 0.4

    def on_rim(self, beyond: float, angle: float) -> Point:
        """A point of the model, so far outside the plate's edge."""
        return (FIELD + beyond) * cos(angle), (FIELD * self.depth + beyond * self.widening) * sin(angle)

    def seen(self, point: Point, height: float = 0.0) -> Point:
        """Where a point of the model is in the picture, from its middle."""
        return point[0], point[1] * cos(self.slant) - height * sin(self.slant)


COUCH: Final = Build("couch", 1.0, 1.12, 1.85, (45.6, 24.4), 3.5)
TABLE: Final = Build("table", 0.5, 0.0, 0.9, (45.6, 24.8), 2.3)
ROUND: Final = Build("round", 1.0, 0.0, 1.0, (45.6, 45.6), 2.3)


def polar(origin: Point, radius: float, angle: float) -> Point:
    return origin[0] + radius * cos(angle), origin[1] + radius * sin(angle)


def printed(cell: Hex) -> Point:
    """Where the printed board has a hex."""
    x, y = centre(cell)
    return x, y * STRETCH


def _socket(body: int, place: int, cell: Hex) -> Point:
    x, y = printed(cell)
    radius, angle = _ASTEROID_STOPS[place] if body == ASTEROID else RAILS[body], atan2(y, x)
    return radius * cos(angle), radius * sin(angle)


SOCKETS: Final = tuple(_socket(spot.body, spot.place, spot.hex) for spot in SPOTS)
"""Each spot, moved toward or from the Sun until it lies on its rail."""
