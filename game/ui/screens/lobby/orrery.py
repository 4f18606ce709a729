"""The Solar System from above, in the middle of a table at which people are sitting down."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, cos, pi, sin, tau
from typing import Final

from game.rules.board import BODIES, WORLDS
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.toolkit import Point
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Lines
from sprites.space import Body, Ship, Sun

_LANES: Final = (104, 156, 226, 306, 388, 470)
_SIZES: Final = (42, 36, 76, 58, 52, 52)
_FLATTENED: Final = 0.62
"""The orbits take the table's shape."""
_SHIP: Final = 66


def _on_orbit(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle) * _FLATTENED


@lru_cache(maxsize=len(_LANES))
def _orbit(centre: Point, radius: float) -> list[Point]:
    return [_on_orbit(centre, radius, step * tau / 96) for step in range(97)]


def orrery(centre: Point, seconds: float, corporations: Sequence[str]) -> Iterator[DrawCommand]:
    """With a ship for each corporation that has been taken."""
    for world in WORLDS:
        yield Lines(_orbit(centre, _LANES[world]), theme.mix(theme.SPACE, theme.BODIES[BODIES[world]], 0.45))
    yield Sun(centre, 40, seconds)
    for world in WORLDS:
        angle = 0.7 + world * 2.4 + seconds * 0.3 / (1 + world * 0.8)
        yield Body(BODIES[world], _on_orbit(centre, _LANES[world], angle), _SIZES[world], seconds / 14, angle + pi)
    for key in corporations:
        angle = CORPORATIONS.index(key) * tau / len(CORPORATIONS) + seconds * 0.22
        heading = atan2(cos(angle) * _FLATTENED, -sin(angle))
        yield Ship(key, _on_orbit(centre, (_LANES[2] + _LANES[3]) / 2, angle), _SHIP, heading, burn=1.0)
