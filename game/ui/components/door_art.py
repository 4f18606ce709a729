"""The menus' moving pictures: the lobby's orrery, and a liner that is being boarded, which fills `WORLD`."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin
from typing import Final

from game.rules.board import BODIES
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.toolkit import Box, Point, lerp
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Lines, Picture
from sprites.space import Body, Ship, Sun

WORLD: Final = Box.around((0, 0), 500, 330)
_ORBITS: Final = ((104, 60), (156, 52), (245, 108), (330, 82), (400, 74), (475, 74))
"""For each world, its orbit's radius and its own size. They are round, as the floor's inlay is."""


def _on_orbit(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


def orrery(centre: Point, seconds: float, corporations: Sequence[str]) -> Iterator[DrawCommand]:
    """For the middle of the lobby's table, with a ship for each corporation that has been taken."""
    yield Sun(centre, 52, seconds)
    for world, (radius, size) in enumerate(_ORBITS):
        angle = 0.7 + world * 2.4 + seconds * 0.3 / (1 + world * 0.8)
        yield Body(BODIES[world], _on_orbit(centre, radius, angle), size, seconds / 20, angle + pi)
    for key in corporations:
        angle = CORPORATIONS.index(key) * pi / 2 + seconds * 0.22
        yield Ship(key, _on_orbit(centre, 200, angle), 92, angle + pi / 2, burn=1.0)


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
