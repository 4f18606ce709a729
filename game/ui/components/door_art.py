"""The moving picture on each game's door. Each lies in a world of its own, 500 by 330, around the origin."""

from collections.abc import Iterator
from functools import cache
from math import atan2, cos, pi, sin, tau
from typing import Final

from game.rules.board import BODIES, WORLDS
from game.ui.toolkit import Box, Point, lerp
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Dashes, Lines, Picture, Tiles, hexagon
from sprites.space import Body, Glow, Ship, Star, Sun

WORLD: Final = Box.around((0, 0), 500, 330)
_SLANT: Final = 0.56
_LANES: Final = (76, 106, 138, 170, 198, 224)
_PLANET_SIZES: Final = (34, 30, 58, 44, 40, 40)
_BORDER: Final = theme.CORPORATIONS["horizon"]


def _round(centre: Point, radius: float, angle: float, slant: float = _SLANT) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle) * slant


@cache
def _ring(radius: float) -> list[Point]:
    return [_round((0, 0), radius, step * tau / 64) for step in range(65)]


def _circling(livery: str, centre: Point, radius: float, angle: float, length: float) -> Ship:
    return Ship(livery, _round(centre, radius, angle), length, atan2(cos(angle) * _SLANT, -sin(angle)), burn=1.0)


def plutocracy(seconds: float, turns: int) -> Iterator[DrawCommand]:
    """The Solar System, with the four corporations in its lanes."""
    things: list[Sun | Body | Ship] = [Sun((0, 0), 38, seconds)]
    for world in WORLDS:
        radius, key = _LANES[world], BODIES[world]
        yield Lines(_ring(radius), theme.mix(theme.SPACE, theme.BODIES[key], 0.55))
        angle = 0.7 + world * 2.4 + seconds * 0.5 / (1 + world * 0.8)
        things.append(Body(key, _round((0, 0), radius, angle), _PLANET_SIZES[world], seconds / 12, angle + pi))
    for index, corporation in enumerate(theme.CORPORATIONS):
        things.append(_circling(corporation, (0, 0), _LANES[index + 1] + 14, index * pi / 2 + 2 + seconds * 0.3, 54))
    yield from sorted(things, key=lambda thing: thing.at[1])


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


@cache
def _territory() -> list[Point]:
    cells = ((36 * (q + r / 2) - 50, 31 * r + 10) for q in range(-7, 8) for r in range(-4, 5))
    return [(x, y) for x, y in cells if ((x + 50) / 170) ** 2 + ((y - 10) / 128) ** 2 < 1]


def empire(seconds: float, turns: int) -> Iterator[DrawCommand]:
    """The Home World within its borders, and raiders at the frontier."""
    home, outpost = (-50, 10), (172, -82)
    cell = tuple((y, x) for x, y in hexagon((0, 0), 19))
    yield Tiles(cell, _territory(), _BORDER, opacity=0.16)
    for at, colour in ((outpost, (255, 150, 110)), ((-186, -92), (190, 220, 255)), ((150, 104), (255, 232, 160))):
        yield Dashes([lerp(home, at, step / 15) for step in range(4, 14)], theme.OLD_GOLD, 2)
        yield Star(at, 120, colour)
    yield Glow(home, 210, theme.mix(_BORDER, theme.SPACE, 0.4))
    fleet = [_circling("galactica", home, 108, seconds * 0.6 + ship * tau / 3, 54) for ship in range(3)]
    things: list[Body | Ship] = [Body("earth", home, 104, seconds / 30), *fleet]
    yield from sorted(things, key=lambda thing: thing.at[1])
    yield from (_circling("raider", outpost, 52, seconds * 0.9 + ship * pi, 44) for ship in range(2))
