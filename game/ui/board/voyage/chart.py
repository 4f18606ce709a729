"""Where hexes, orbits and routes lie in the world. The Sun is at the origin."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import atan2, cos, hypot, sin, tau
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.rules.board import ASTEROID, SPOTS, SPOTS_OF, Hex
from game.seat.voyage.blueprint import FIELD, RAILS, SOCKETS, STRETCH, Build, polar, printed
from game.ui.toolkit import Box, Point, lerp

HEX: Final = 24.0
"""A hex's radius."""
SUN: Final = (0.0, 0.0)
WORLD: Final = Box.around(SUN, 2 * FIELD * HEX, 2 * FIELD * HEX / STRETCH)
"""The plate inside the dial."""
_ARC_STEPS: Final = 24
_ORBIT_STEPS: Final = 120
_BOW: Final = 0.09
_MOST_BOWS: Final = 24
_FAR_OUT: Final = 7 * HEX
_CLEAR_OF_SUN: Final = 2.7 * HEX
"""No hex lies closer than this."""
_BENDING_REACH: Final = 4.0


def on_plate(point: Point) -> Point:
    """A point of the blueprint's round plate, in the world."""
    return point[0] * HEX, point[1] * HEX / STRETCH


def in_picture(build: Build, point: Point) -> Point:
    """The point of the world that is seen at a point of a machine's picture."""
    return on_plate((point[0], point[1] / build.squash))


AT_SPOT: Final = tuple(map(on_plate, SOCKETS))
_PRINTED: Final = np.array([printed(spot.hex) for spot in SPOTS])


def _nearness(points: NDArray[np.float64]) -> NDArray[np.float64]:
    nearness: NDArray[np.float64] = np.exp(-np.linalg.norm(points[:, None] - _PRINTED, axis=2) / _BENDING_REACH)
    return nearness


@cache
def _pulls() -> NDArray[np.float64]:
    return np.linalg.solve(_nearness(_PRINTED), np.array(SOCKETS) - _PRINTED).astype(np.float64)


def bent(points: Sequence[Point]) -> list[Point]:
    """Points of the printed board in the world, which bends it a little so that every spot lies on its rail."""
    flat = np.array(points)
    return [on_plate(point) for point in (flat + _nearness(flat) @ _pulls()).tolist()]


@cache
def at_cell(cell: Hex) -> Point:
    return bent([printed(cell)])[0]


def bearing(body: int, place: float) -> float:
    """A world's angle round the Sun, between whole places too."""
    spots = SPOTS_OF[body]
    start, end = (atan2(*SOCKETS[spots[(int(place) + step) % len(spots)]][::-1]) for step in (0, 1))
    return start + (end - start) % tau * (place % 1)


def on_rail(body: int, angle: float) -> Point:
    return on_plate(polar(SUN, RAILS[body], angle))


@lru_cache(maxsize=256)
def on_path(body: int, place: float) -> Point:
    """A point of a body's path, between whole places too. One place past the Asteroid's last is the Sun."""
    if body != ASTEROID:
        return on_rail(body, bearing(body, place))
    stops = [*(AT_SPOT[spot] for spot in SPOTS_OF[body]), SUN, SUN]
    return lerp(stops[int(place)], stops[int(place) + 1], place % 1)


@cache
def orbit(world: int) -> tuple[Point, ...]:
    return tuple(on_rail(world, step * tau / _ORBIT_STEPS) for step in range(_ORBIT_STEPS + 1))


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
    # A flight may end at a globe that is seen before the Sun or behind it.
    clearance = _CLEAR_OF_SUN if min(hypot(*start), hypot(*end)) > _CLEAR_OF_SUN else 0.0
    for _ in range(_MOST_BOWS):
        control = polar((x, y), 2 * bow, outward)
        shares = (step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        points = [lerp(lerp(start, control, share), lerp(control, end, share), share) for share in shares]
        if min(hypot(*point) for point in points) >= clearance:
            break
        bow += HEX / 3
    return points


def along(points: Sequence[Point], share: float) -> Point:
    distance = share * (len(points) - 1)
    index = min(len(points) - 2, int(distance))
    return lerp(points[index], points[index + 1], distance - index)
