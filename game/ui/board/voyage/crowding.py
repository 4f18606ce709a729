"""The room that bodies and panels take in the wide view, and how deep they overlap. In the stage's coordinates."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sqrt
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.board import SPOTS, SPOTS_OF, WORLDS
from game.seat.voyage.blueprint import COUCH, STRETCH, TABLE, Build
from game.ui.board.voyage import stands
from game.ui.board.voyage.chart import WORLD
from game.ui.board.voyage.stands import Stands
from game.ui.toolkit import Box, Point
from sprites.projection import Projection

Floats = NDArray[np.float32]

_RINGS: Final = (1.0, 1.0, 1.0, 1.85, 1.4, 1.0, 1.1)
"""How far each body reaches with its rings, in radii."""
_FULL_SIZE: Final = (0.82, 1.08)
"""Between these scales of the plate, the pieces on it keep their usual size."""
_LARGEST: Final = 1.3
_SHIP: Final = 106
_SHIP_AT_A_TABLE: Final = 104


class Footprint(NamedTuple):
    x: float
    y: float
    radius: float


@lru_cache(maxsize=4)
def _piece_scale(across: float, slant: float) -> float:
    scale, (low, high) = across * sqrt(cos(slant)), _FULL_SIZE
    return round(min(scale / low, max(1.0, scale / high), _LARGEST), 2)


class WideView(NamedTuple):
    projection: Projection
    slant: float
    bounds: Box
    """Where ships may be."""
    panels: tuple[Box, ...]
    table: bool = False
    """Any ship may be grabbed at any time, so each needs the room for that."""

    @property
    def build(self) -> Build:
        return TABLE if self.table else COUCH

    @property
    def squash(self) -> float:
        """The height of a ring that lies on the plate, as a share of its width."""
        return cos(self.slant) / STRETCH

    @property
    def lie(self) -> float:
        """The same for a ring round a socket. At a table the sockets are round, though the plate is not."""
        return 1.0 if self.table else self.squash * 1.15

    @property
    def piece_scale(self) -> float:
        """Globes and ships shrink and grow less than the plate does."""
        return _piece_scale(self.projection.scale, self.slant)

    @property
    def ship_length(self) -> float:
        return _SHIP_AT_A_TABLE if self.table else _SHIP * self.piece_scale

    @property
    def sun_radius(self) -> float:
        """In the world."""
        return self.diameter(stands.THE_SUN) / 2

    def diameter(self, body: int) -> float:
        """In the world."""
        return stands.DIAMETERS[self.table][body] * self.piece_scale / self.projection.scale

    @property
    def _stands(self) -> Stands:
        return Stands(self.projection, self.piece_scale, self.table)

    def globes(self, orbits: Sequence[int]) -> dict[int, Point]:
        """The points of the world at which the middles of the bodies and of the Sun are seen."""
        return stands.globes(self._stands, tuple(orbits))

    def place_of(self, spot: int, orbits: Sequence[int]) -> Point:
        """In the world: the body that is on a spot, or else a free place by its socket."""
        body, place = SPOTS[spot].body, SPOTS[spot].place
        return self.globes(orbits)[body] if orbits[body] == place else stands.vacancy(self._stands, tuple(orbits), spot)

    def headroom(self, point: Point) -> float:
        """On the stage, from a point of the world to the dial or the Sun above it."""
        (left, top), (sun_x, sun_y, radius) = self.projection.point(point), self.sun
        if abs(left - sun_x) < radius and 0 < top - sun_y < 3 * radius:
            return top - sun_y - radius
        x, y = 2 * point[0] / WORLD.w, 2 * point[1] / WORLD.h
        return (y + sqrt(max(0.0, 1 - x * x))) * WORLD.h * cos(self.slant) / 2 * self.projection.scale

    def off_the_plate(self, circles: Floats) -> Floats:
        """About how far each of some circles reaches onto the dial."""
        (x, y), (right, bottom) = self.projection.points((WORLD.centre, (WORLD.right, WORLD.bottom)))
        across, down = (np.maximum(1, reach - circles[2]) for reach in (right - x, bottom - y))
        dx, dy = circles[0] - x, circles[1] - y
        beyond: Floats = np.hypot(dx, dy) * (1 - 1 / np.maximum(1, np.hypot(dx / across, dy / down)))
        return beyond

    def around(self, point: Point, radius: float) -> Footprint:
        """Around a point of the world."""
        return Footprint(*self.projection.point(point), radius)

    def radius(self, body: int) -> float:
        return stands.DIAMETERS[self.table][body] * self.piece_scale / 2

    def bodies(self, orbits: Sequence[int], rings: bool = True) -> dict[int, Footprint]:
        globes = ((body, at) for body, at in self.globes(orbits).items() if body != stands.THE_SUN)
        return {body: self.around(at, self.radius(body) * _RINGS[body] ** rings) for body, at in globes}

    def fittings(self, orbits: Sequence[int]) -> list[Footprint]:
        """The room for each body's badges, and on the couch for its flag and name."""
        circles: list[Footprint] = []
        for body, (x, y, radius) in self.bodies(orbits, rings=False).items():
            circles += (Footprint(x + side * 0.7 * radius, y - 0.75 * radius, 16) for side in (-1, 1))
            if not self.table:
                # Beneath the dial a flag stands on the globe's shoulder.
                up = max(0.4 * radius, min(radius + 24, self.headroom(self.globes(orbits)[body]) - 22))
                aside = 40 if up > radius + 10 else radius + 20
                circles += (Footprint(x + side * aside, y - up, 20) for side in (-1, 1)[up > radius + 10 :])
                circles += (Footprint(x + side * 34, y + radius + 8, 20) for side in (-1, 0, 1))
        return circles

    def ghosts(self, orbits: Sequence[int]) -> list[Footprint]:
        """The room for each world's ghost at its next socket, where flights often end."""
        spots = (SPOTS_OF[world][(orbits[world] + 1) % len(SPOTS_OF[world])] for world in WORLDS)
        return [
            self.around(self.place_of(spot, orbits), stands.GHOST * self.radius(SPOTS[spot].body)) for spot in spots
        ]

    @property
    def sun(self) -> Footprint:
        return self.around(self.globes(())[stands.THE_SUN], self.radius(stands.THE_SUN) * 1.15)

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
