"""The room that bodies and panels take in the wide view, and how deep they overlap. In the stage's coordinates."""

from collections.abc import Sequence
from math import cos
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.board import NOWHERE, SPOTS_OF
from game.ui.board.voyage.chart import AT_SPOT, HEX, SUN, SUN_RADIUS
from game.ui.toolkit import Box, Point
from sprites.projection import Projection

Floats = NDArray[np.float32]

DIAMETERS: Final = tuple(HEX * size for size in (1.6, 1.5, 2.0, 1.6, 1.75, 1.75, 1.25))
_SLANTED_BODIES: Final = 0.88
"""A slant brings neighbouring hexes closer, so the bodies on them are smaller."""
_RINGS: Final = (1.0, 1.0, 1.0, 1.85, 1.4, 1.0, 1.1)
"""How far each body reaches with its rings, in radii."""
_LONGEST_SHIP: Final = 92
_SHIP_IN_THE_WORLD: Final = 58
_SHIP_AT_A_TABLE: Final = 84


class Footprint(NamedTuple):
    x: float
    y: float
    radius: float


class WideView(NamedTuple):
    projection: Projection
    slant: float
    bounds: Box
    """Where ships and tags may be."""
    panels: tuple[Box, ...]
    table: bool = False
    """Any ship may be grabbed at any time, so each needs the size and the room for that."""

    @property
    def ship_length(self) -> float:
        if self.table:
            return _SHIP_AT_A_TABLE
        return min(_LONGEST_SHIP, _SHIP_IN_THE_WORLD * self.projection.scale)

    @property
    def sun_radius(self) -> float:
        """In the world."""
        return SUN_RADIUS * cos(self.slant)

    def diameter(self, body: int) -> float:
        """In the world."""
        return DIAMETERS[body] * (_SLANTED_BODIES if self.slant else 1)

    def around(self, point: Point, radius: float) -> Footprint:
        """Around a point of the world."""
        return Footprint(*self.projection.point(point), radius)

    def body(self, body: int, spot: int, rings: bool = True) -> Footprint:
        return self.around(AT_SPOT[spot], self.diameter(body) / 2 * self.projection.scale * _RINGS[body] ** rings)

    def bodies(self, orbits: Sequence[int], rings: bool = True) -> dict[int, Footprint]:
        places = ((body, place) for body, place in enumerate(orbits) if place != NOWHERE)
        return {body: self.body(body, SPOTS_OF[body][place], rings) for body, place in places}

    @property
    def sun(self) -> Footprint:
        return self.around(SUN, self.sun_radius * self.projection.scale * 1.15)

    def is_clear(self, box: Box) -> bool:
        return self.bounds.contains(box) and not any(map(box.meets, self.panels))

    def in_the_world(self, offset: Point) -> Point:
        """The step in the world that looks like this one on the stage."""
        scale = self.projection.scale
        return offset[0] / scale, offset[1] / scale / cos(self.slant)


class Obstacles(NamedTuple):
    boxes: Sequence[Box]
    circles: Sequence[Footprint]

    def depths(self, edges: Floats, box_weight: float = 1) -> Floats:
        """How deep each of some boxes lies in the obstacles."""
        depths: Floats = box_weight * boxes_in_boxes(edges, edges_of(self.boxes)).sum(axis=1)
        depths += boxes_in_circles(edges, rows_of(self.circles)).sum(axis=1)
        return depths


def edges_of(boxes: Sequence[Box]) -> Floats:
    """Four rows: the boxes' left, top, right and bottom edges."""
    return np.array([(x, y, x + w, y + h) for x, y, w, h in boxes], np.float32).reshape(-1, 4).T


def rows_of(circles: Sequence[Footprint]) -> Floats:
    """Three rows: the circles' x, y and radius."""
    return np.array(circles, np.float32).reshape(-1, 3).T


def boxes_in_boxes(these: Floats, those: Floats) -> Floats:
    """How deep each of these lies in each of those; 0 where they are apart. The next two functions do likewise."""
    a, b = these[:, :, None], those[:, None, :]
    depths: Floats = np.maximum(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0).min(axis=0)
    return depths


def boxes_in_circles(boxes: Floats, circles: Floats) -> Floats:
    left, top, right, bottom = boxes[:, :, None]
    x, y, radius = circles
    dx, dy = np.maximum(left - x, x - right), np.maximum(top - y, y - bottom)
    for apart in (dx, dy):
        np.maximum(apart, 0, out=apart)
        apart *= apart
    depths: Floats = np.maximum(radius - np.sqrt(dx + dy), 0)
    return depths


def circles_in_circles(these: Floats, those: Floats) -> Floats:
    dx, dy = these[:2, :, None] - those[:2, None, :]
    depths: Floats = np.maximum(these[2, :, None] + those[2] - np.sqrt(dx * dx + dy * dy), 0)
    return depths
