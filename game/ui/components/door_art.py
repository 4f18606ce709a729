"""The menus' moving pictures: the lobby's orrery, and a liner that is being boarded, which fills `WORLD`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import atan2, cos, pi, sin, tau
from typing import Final

from game.rules.board import BODIES, WORLDS
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.toolkit import Box, Point, lerp
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Lines, Picture
from sprites.space import Body, Ship, Sun

WORLD: Final = Box.around((0, 0), 500, 330)
_TABLE_ORBITS: Final = ((104, 42), (156, 36), (226, 76), (306, 58), (388, 52), (470, 52))
"""For each world, its orbit's radius and its own size."""
_TABLE_SLANT: Final = 0.62


def _on_orbit(centre: Point, radius: float, angle: float, slant: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle) * slant


@lru_cache(maxsize=2 * len(WORLDS))
def _orbit(centre: Point, radius: float, slant: float) -> list[Point]:
    return [_on_orbit(centre, radius, step * tau / 96, slant) for step in range(97)]


def _circling(livery: str, centre: Point, radius: float, angle: float, length: float, slant: float) -> Ship:
    heading = atan2(cos(angle) * slant, -sin(angle))
    return Ship(livery, _on_orbit(centre, radius, angle, slant), length, heading, burn=1.0)


def _solar_system(
    sun: Sun, orbits: Sequence[tuple[int, int]], slant: float, seconds: float, ships: Iterable[Ship]
) -> Iterator[DrawCommand]:
    """The orbits, and then the bodies and ships from the back to the front."""
    things: list[Sun | Body | Ship] = [sun, *ships]
    for world, (radius, size) in enumerate(orbits):
        yield Lines(_orbit(sun.at, radius, slant), theme.mix(theme.SPACE, theme.BODIES[BODIES[world]], 0.5))
        angle = 0.7 + world * 2.4 + seconds * 0.5 / (1 + world * 0.8)
        things.append(Body(BODIES[world], _on_orbit(sun.at, radius, angle, slant), size, seconds / 12, angle + pi))
    yield from sorted(things, key=lambda thing: thing.at[1])


def orrery(centre: Point, seconds: float, corporations: Sequence[str]) -> Iterator[DrawCommand]:
    """For the middle of the lobby's table, with a ship for each corporation that has been taken."""
    angles = {key: index * pi / 2 + seconds * 0.22 for index, key in enumerate(CORPORATIONS)}
    ships = (_circling(key, centre, 266, angles[key], 66, _TABLE_SLANT) for key in corporations)
    return _solar_system(Sun(centre, 40, seconds), _TABLE_ORBITS, _TABLE_SLANT, 0.6 * seconds, ships)


def solo(seconds: float, turns: int) -> Iterator[DrawCommand]:
    """A liner over Saturn, and a queue on its way aboard."""
    yield Body("neptune", (196, -108), 50, seconds / 15)
    yield Body("earth", (-196, -112), 38, seconds / 15)
    yield Body("saturn", (-112, 52), 124, seconds / 20)
    ship = 118, -12 + 5 * sin(seconds * 1.5)
    start, door = (-104, -8), (ship[0] - 30, ship[1] - 18)
    yield Lines((start, door), theme.OLD_GOLD, 12)
    yield Lines((start, door), theme.GOLD, 4)
    for place in range(4):
        share = (seconds * 0.12 + place / 4) % 1
        x, y = lerp(start, door, share)
        size = round(12 * min(1.0, 0.3 + share * 7, 0.3 + (1 - share) * 7)) * 4
        step = abs(sin(seconds * 6 + place * 2)) * 5
        yield Picture("first-class" if place == 1 else "passenger", (x, y - size / 2 - 2 - step), size, turns=turns)
    yield Ship("horizon", ship, 150, -0.12)
