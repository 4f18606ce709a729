"""Where hexes, orbits and routes lie on the stage."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import atan2, cos, dist, hypot, sin, tau
from typing import Final

from game.rules.board import ASTEROID, EARTH, PATHS, SPOTS, Hex, centre
from game.ui.kit.geometry import Box, Point, lerp

WIDTH: Final = 38.6
HEIGHT: Final = 26.6
"""The map's extent in hex radii."""
SUN_RADIUS: Final = 1.85
_STRETCH: Final = 1.45
"""Stretched this much from top to bottom, the planets' hexes lie close to circles, and Mars clears Jupiter."""
_CURVE_STEPS: Final = 132


@cache
def _polar(body: int) -> tuple[float, list[float], list[float]]:
    stretch = 1.0 if body == EARTH else _STRETCH
    points = [(x, y * stretch) for x, y in map(centre, PATHS[body])]
    return stretch, [atan2(y, x) for x, y in points], [hypot(x, y) for x, y in points]


@lru_cache(maxsize=256)
def _on_path(body: int, place: float, evened: bool = False) -> Point:
    """Evened, the curve gives up the very middle of each hex for a line without bulges."""
    index, share = int(place), place % 1
    if body == ASTEROID:
        stops = [*map(centre, PATHS[body]), (0.0, 0.0), (0.0, 0.0)]
        return lerp(stops[index], stops[index + 1], share)
    stretch, angles, radii = _polar(body)
    if evened and len(radii) > 5:
        radii = [(radii[at - 1] + 2 * radius + radii[(at + 1) % len(radii)]) / 4 for at, radius in enumerate(radii)]
    a, b, c, d = (radii[(index + step) % len(radii)] for step in (-1, 0, 1, 2))
    radius = b + share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a))) / 2
    start, end = angles[index % len(angles)], angles[(index + 1) % len(angles)]
    angle = start + (end - start) % tau * share
    return radius * cos(angle), radius * sin(angle) / stretch


@cache
def _smooth(cells: tuple[Hex, ...]) -> list[Point]:
    points = list(map(centre, cells))
    for _ in range(2):
        middles = [lerp(b, lerp(a, c, 0.5), 0.5) for a, b, c in zip(points, points[1:], points[2:], strict=False)]
        points = [points[0], *middles, points[-1]]
    return points


@dataclass(frozen=True)
class Chart:
    box: Box

    @cached_property
    def centre(self) -> Point:
        return self.box.centre

    @cached_property
    def radius(self) -> float:
        """Of one hex."""
        return min(self.box.w / WIDTH, self.box.h / HEIGHT)

    def _placed(self, point: Point) -> Point:
        (x, y), radius = self.centre, self.radius
        return x + point[0] * radius, y + point[1] * radius

    def cell(self, cell: Hex) -> Point:
        return self._placed(centre(cell))

    @cached_property
    def _spots(self) -> list[Point]:
        return [self.cell(spot.hex) for spot in SPOTS]

    def spot(self, index: int) -> Point:
        return self._spots[index]

    def on_path(self, body: int, place: float) -> Point:
        """Between whole places too. One past the Asteroid's last is the Sun."""
        return self._placed(_on_path(body, place))

    def orbit(self, body: int) -> list[Point]:
        places = (len(PATHS[body]) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
        return [self._placed(_on_path(body, place, evened=True)) for place in places]

    def route(self, cells: tuple[Hex, ...]) -> list[Point]:
        """A point for each hex, with the zigzag smoothed out."""
        return list(map(self._placed, _smooth(cells)))

    def hexagon(self, at: Point, share: float = 1.0) -> list[Point]:
        reach = self.radius * share
        return [(at[0] + reach * cos(corner * tau / 6), at[1] + reach * sin(corner * tau / 6)) for corner in range(7)]

    def clear_of_sun(self, point: Point) -> Point:
        away, least = dist(point, self.centre), self.radius * (SUN_RADIUS + 0.6)
        return lerp(self.centre, point, least / away) if 0 < away < least else point


def along(points: list[Point], share: float) -> Point:
    stretches = list(pairwise(points))
    index = min(len(stretches) - 1, int(share * len(stretches)))
    return lerp(*stretches[index], share * len(stretches) - index)
