"""Where everything lies on the career's map: the school in a ring round Earth, then an orbit for each planet."""

from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin, sqrt, tau
from typing import Final, NamedTuple

from game.career.catalog import CHAPTERS
from game.ui.toolkit import Box, Point

NODE: Final = 72
_RING: Final = 0.148
"""The school's radius, as a share of the map's width."""
_RING_HEIGHT: Final = 1.32
_MARGIN: Final = 54
_FIRST_ORBIT: Final = 0.455
_BEHIND_THE_EDGE: Final = 0.45
"""Where the orbits' centre lies, as a share of the width."""
_CORNER: Final = 16
"""What a label leaves free for the frame's ornament."""
_LABEL: Final = 76
_PLANET_ROOM: Final = 58
_OVERSHOOT: Final = 14
"""An orbit runs on beneath the frame."""
_CURVE_STEPS: Final = 12


class ChapterPlace(NamedTuple):
    world: Point
    label: Box
    orbit: tuple[Point, ...]


class CareerChart(NamedTuple):
    chapters: tuple[ChapterPlace, ...]
    nodes: dict[str, Point]
    legs: dict[str, tuple[Point, ...]]
    """The way to each challenge from the one before it."""


@lru_cache(maxsize=2)
def lay_out(area: Box) -> CareerChart:
    school, *planets = CHAPTERS
    laid = [_ring(area, len(school.challenges))]
    laid += [_orbit(area, index, len(planets), len(chapter.challenges)) for index, chapter in enumerate(planets)]
    keys = (challenge.key for chapter in CHAPTERS for challenge in chapter.challenges)
    nodes = dict(zip(keys, (at for _place, points in laid for at in points), strict=True))
    # The route passes through every world but Earth.
    route = [at for place, points in laid for at in (place.world, *points)][1:]
    curve = _curve(route)
    stops = [route.index(at) * _CURVE_STEPS for at in nodes.values()]
    legs = {key: curve[start : end + 1] for key, (start, end) in zip(nodes, pairwise([0, *stops]), strict=True)}
    return CareerChart(tuple(place for place, _points in laid), nodes, legs)


def _ring(area: Box, count: int) -> tuple[ChapterPlace, list[Point]]:
    """Clockwise, so that the last lesson is at the top, on the way to Mars."""
    across = area.w * _RING
    centre = area.x + _MARGIN + across, area.centre[1]

    def on_ring(share: float) -> Point:
        angle = -pi / 2 + tau * share
        return centre[0] + across * cos(angle), centre[1] + across * _RING_HEIGHT * sin(angle)

    label = Box.around((centre[0], centre[1] + across * _RING_HEIGHT + NODE + _LABEL / 2), 1.7 * across, _LABEL)
    return ChapterPlace(centre, label, ()), [on_ring((step + 1) / count) for step in range(count)]


def _orbit(area: Box, index: int, orbits: int, count: int) -> tuple[ChapterPlace, list[Point]]:
    """The route runs down one orbit and up the next, and each begins at its planet."""
    first = area.x + area.w * _FIRST_ORBIT
    apart = (area.right - _MARGIN - _CORNER - first) / (orbits - 1)
    hub = area.x - area.w * _BEHIND_THE_EDGE
    radius = first + index * apart - hub
    down = -1 if index % 2 else 1

    def on_orbit(below: float) -> Point:
        return hub + sqrt(radius**2 - below**2), area.centre[1] + down * below

    reach = area.h / 2 - _LABEL - _PLANET_ROOM
    step = 2 * reach / (count + 1)
    world = on_orbit(-reach)
    width = min(2 * apart - 16, 2 * (area.right - _CORNER - world[0]))
    label = Box.around((world[0], world[1] - down * (_PLANET_ROOM + _LABEL / 2)), width, _LABEL)
    line = tuple(on_orbit((area.h / 2 + _OVERSHOOT) * (share / 24 - 1)) for share in range(49))
    return ChapterPlace(world, label.kept_in(area), line), [on_orbit(step * (n + 1.1) - reach) for n in range(count)]


def _curve(points: list[Point]) -> tuple[Point, ...]:
    """A Catmull-Rom spline through the points."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for index in range(len(points) - 1):
        for step in range(_CURVE_STEPS):
            xs, ys = zip(*padded[index : index + 4], strict=True)
            curve.append((_blend(xs, step / _CURVE_STEPS), _blend(ys, step / _CURVE_STEPS)))
    return (*curve, points[-1])


def _blend(values: tuple[float, ...], t: float) -> float:
    a, b, c, d = values
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
