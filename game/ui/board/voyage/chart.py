"""Where hexes, orbits and routes lie in the world. The Sun is at the origin."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import atan2, cos, hypot, sin, tau
from typing import Final

from game.rules.board import ASTEROID, EARTH, PATHS, SPOTS, Hex, centre
from game.ui.toolkit import Box, Point, lerp

HEX: Final = 24.0
"""A hex's radius."""
SUN: Final = (0.0, 0.0)
SUN_RADIUS: Final = 1.85 * HEX
WORLD: Final = Box.around(SUN, 38.6 * HEX, 26.6 * HEX)
_STRETCH: Final = 1.45
"""Stretched this much from top to bottom, the planets' hexes lie close to circles, and Mars clears Jupiter."""
CLOSE_UP_FINENESS: Final = 3
_ARC_STEPS: Final = 24
_BOW: Final = 0.09
_FAR_OUT: Final = 7 * HEX
_CLEAR_OF_SUN: Final = 2.7 * HEX
"""No hex lies closer than this."""
_CURVE_STEPS: Final = (48, 66, 80, 84, 90, 99, 66)


def at_cell(cell: Hex) -> Point:
    x, y = centre(cell)
    return x * HEX, y * HEX


AT_SPOT: Final = tuple(at_cell(spot.hex) for spot in SPOTS)


@cache
def _polar(body: int) -> tuple[float, list[float], list[float]]:
    stretch = 1.0 if body == EARTH else _STRETCH
    points = [(x, y * stretch) for x, y in map(at_cell, PATHS[body])]
    return stretch, [atan2(y, x) for x, y in points], [hypot(x, y) for x, y in points]


@lru_cache(maxsize=256)
def on_path(body: int, place: float, evened: bool = False) -> Point:
    """A point of a body's path, between whole places too. One place past the Asteroid's last is the Sun.

    Evened, the curve gives up the very middle of each hex for a line without bulges.
    """
    index, share = int(place), place % 1
    if body == ASTEROID:
        stops = [*map(at_cell, PATHS[body]), SUN, SUN]
        return lerp(stops[index], stops[index + 1], share)
    stretch, angles, radii = _polar(body)
    if evened and len(radii) > 5:
        radii = [(radii[at - 1] + 2 * radius + radii[(at + 1) % len(radii)]) / 4 for at, radius in enumerate(radii)]
    # A Catmull-Rom spline through the four nearest radii.
    a, b, c, d = (radii[(index + step) % len(radii)] for step in (-1, 0, 1, 2))
    radius = b + share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a))) / 2
    start, end = angles[index % len(angles)], angles[(index + 1) % len(angles)]
    angle = start + (end - start) % tau * share
    return radius * cos(angle), radius * sin(angle) / stretch


@cache
def orbit(body: int, fineness: int = 1) -> tuple[Point, ...]:
    steps = _CURVE_STEPS[body] * fineness
    return tuple(on_path(body, len(PATHS[body]) * step / steps, evened=True) for step in range(steps + 1))


@lru_cache(maxsize=256)
def route(cells: tuple[Hex, ...]) -> list[Point]:
    """A point for each hex, with the zigzag smoothed out."""
    points = list(map(at_cell, cells))
    for _ in range(2):
        middles = [lerp(b, lerp(a, c, 0.5), 0.5) for a, b, c in zip(points, points[1:], points[2:], strict=False)]
        points = [points[0], *middles, points[-1]]
    return points


@lru_cache(maxsize=256)
def curve(start: Point, end: Point) -> list[Point]:
    """One gentle arc. It bows away from the Sun where it comes near, as far as it must, and toward it elsewhere."""
    (ax, ay), (bx, by) = start, end
    length = hypot(bx - ax, by - ay)
    x, y = lerp(start, end, 0.5)
    outward = atan2(by - ay, bx - ax) + tau / 4
    if x * cos(outward) + y * sin(outward) < 0:
        outward += tau / 2
    bow = length * _BOW * (-1 if x * cos(outward) + y * sin(outward) > _FAR_OUT else 1)
    while True:
        control = polar((x, y), 2 * bow, outward)
        shares = (step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        points = [lerp(lerp(start, control, share), lerp(control, end, share), share) for share in shares]
        if min(hypot(*point) for point in points) >= _CLEAR_OF_SUN:
            return points
        bow += HEX / 3


def along(points: Sequence[Point], share: float) -> Point:
    distance = share * (len(points) - 1)
    index = min(len(points) - 2, int(distance))
    return lerp(points[index], points[index + 1], distance - index)


def polar(origin: Point, radius: float, angle: float) -> Point:
    return origin[0] + radius * cos(angle), origin[1] + radius * sin(angle)
