"""Finding room for each body's tag. A tag stays where it is for as long as nothing needs its place."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import tau
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import SPOTS_OF
from game.ui.kit.geometry import Box, Point
from game.ui.voyage.chart import AT_SPOT
from game.ui.voyage.crowding import Circle, Floats, View, boxes_in_boxes, boxes_in_circles, edges_of, rows_of

_ANGLES: Final = np.arange(20) * tau / 20
_GAPS: Final = np.array([10, 34, 70, 115, 170, 240, 330, 450])
_TOWARD: Final = np.tile(np.stack([np.cos(_ANGLES), np.sin(_ANGLES)]), len(_GAPS))
_GAP: Final = np.repeat(_GAPS, len(_ANGLES))
_ANYWHERE: Final = np.array(np.meshgrid(np.linspace(0, 1, 36), np.linspace(0, 1, 20))).reshape(2, -1)
_NEAR: Final = 3 * len(_ANGLES)
_APART: Final = np.array([[-4], [-4], [4], [4]])
_NEVER: Final = 1e4
"""The cost of each unit by which a tag covers what it must not. Each unit further from its body costs 1."""
_CELL: Final = 16
_HEX_COST: Final = 14
_NEXT_HEX_COST: Final = 30
_LANE_COST: Final = 2.5
_LANE_STEPS: Final = np.linspace(0.1, 0.9, 9)
_TIE_STEPS: Final = (0.35, 0.6, 0.85)
_PASSES: Final = 4


class Traffic(NamedTuple):
    """What tags keep clear of, beside bodies and panels."""

    busy: Sequence[Circle]
    """Ships and routes."""
    notes: Sequence[Box]
    changing: bool
    """Somebody is trying out routes. A tag that has made way waits until they are done before it comes back."""


class Labels:
    def __init__(self) -> None:
        self.boxes: dict[int, Box] = {}
        self._chosen: dict[int, int] = {}
        self.view: View | None = None
        self._orbits: tuple[int, ...] = ()

    def arrange(self, view: View, orbits: tuple[int, ...], sizes: Mapping[int, Point], traffic: Traffic) -> None:
        if (self.view, self._orbits) != (view, orbits):
            self.view = view
            self._orbits = orbits
            self._chosen = {}
        bodies = view.bodies(orbits)
        options = {body: _options(view, bodies[body], sizes[body]) for body in bodies}
        solid, panels = (
            rows_of([*bodies.values(), view.sun, *traffic.busy]),
            edges_of([*view.panels, *traffic.notes]) + _APART,
        )
        costs: dict[tuple[int, int], Floats] = {}

        def covered(edges: Floats) -> Floats:
            depths: Floats = boxes_in_circles(edges, solid).sum(axis=1) + boxes_in_boxes(edges, panels).sum(axis=1)
            return depths

        def others(body: int) -> Floats:
            placed = [options[other][:, index] for other, index in self._chosen.items() if other != body]
            padded: Floats = np.array(placed).reshape(-1, 4).T + _APART
            return padded

        def in_trouble(body: int) -> bool:
            if body not in self._chosen:
                return True
            edges = options[body][:, [self._chosen[body]]]
            return bool(covered(edges).any() or boxes_in_boxes(edges, others(body)).any())

        def astray(body: int) -> bool:
            return not traffic.changing and self._chosen[body] >= _NEAR

        def place(body: int) -> None:
            """Near its body if there is room, and else wherever there is."""
            for count in (len(_GAP), options[body].shape[1]):
                edges = options[body][:, :count]
                if (body, count) not in costs:
                    costs[body, count] = _NEVER * covered(edges) + _dislike(view, orbits, body, edges)
                crowd = _NEVER * boxes_in_boxes(edges, others(body)).sum(axis=1)
                ties = _ties_beneath(bodies[body], edges, others(body))
                self._chosen[body] = int(np.argmin(costs[body, count] + crowd + ties))
                if not in_trouble(body):
                    return

        fresh = not self._chosen
        for attempt in range(_PASSES):
            for body in bodies:
                # In a fresh arrangement, a second pass lets the first tags give way to the last.
                if (fresh and attempt < 2) or in_trouble(body) or (not attempt and astray(body)):
                    place(body)
            if not costs:
                break
        corners = {body: options[body][:2, self._chosen[body]] for body in bodies}
        self.boxes = {body: Box(float(x), float(y), *sizes[body]) for body, (x, y) in corners.items()}


@lru_cache(maxsize=32)
def _options(view: View, body: Circle, size: Point) -> Floats:
    """The edges of every box that a tag might take, within bounds: on rings around its body, and then anywhere."""
    half = np.array(size)[:, None] / 2
    centres = np.array(body[:2])[:, None] + _TOWARD * (body.radius + _GAP) + np.clip(1.5 * _TOWARD, -1, 1) * half
    bounds = edges_of([view.bounds])
    centres = np.hstack([centres, bounds[:2] + half + (bounds[2:] - bounds[:2] - 2 * half) * _ANYWHERE])
    centres = np.round(np.clip(centres, bounds[:2] + half, bounds[2:] - half))
    return np.concatenate([centres - half, centres + half])


def _dislike(view: View, orbits: tuple[int, ...], body: int, edges: Floats) -> Floats:
    """For lying far off, over likely routes, or so that it might be taken for another body's."""
    bodies = view.bodies(orbits)
    own = bodies.pop(body)
    far = 1000.0
    away = far - boxes_in_circles(edges, rows_of([own._replace(radius=far)]))[:, 0] - own.radius
    near_others = boxes_in_circles(edges, rows_of([each._replace(radius=each.radius + 50) for each in bodies.values()]))
    totals = _lanes(view, orbits)
    left, right = np.clip(edges[::2] // _CELL + [[0], [1]], 0, totals.shape[0] - 1).astype(int)
    top, bottom = np.clip(edges[1::2] // _CELL + [[0], [1]], 0, totals.shape[1] - 1).astype(int)
    lanes = totals[right, bottom] - totals[left, bottom] - totals[right, top] + totals[left, top]
    crossed = [(each.x, each.y) for each in (*bodies.values(), view.sun)]
    around = edges_of([Box.around(at, 70, 70) for at in crossed])
    costs: Floats = 1.2 * away + 0.8 * near_others.sum(axis=1) + lanes + _ties_beneath(own, edges, around)
    return costs


def _ties_beneath(body: Circle, edges: Floats, boxes: Floats) -> Floats:
    """For each place of a tag, how much of its line to the body would run beneath these boxes."""
    start = np.array(body[:2])[:, None]
    ends = np.clip(start, edges[:2], edges[2:])
    costs = np.zeros(edges.shape[1])
    for step in _TIE_STEPS:
        points = np.vstack([start + (ends - start) * step, np.ones(edges.shape[1])])
        costs += 60 * boxes_in_circles(boxes, points).sum(axis=0)
    return costs


@lru_cache(maxsize=2)
def _lanes(view: View, orbits: tuple[int, ...]) -> Floats:
    """How likely ships and routes are to come by, as running totals over a grid."""
    bodies = view.bodies(orbits)
    coming = [SPOTS_OF[body][(orbits[body] + 1) % len(SPOTS_OF[body])] for body in bodies]
    hexes = np.array(view.projection.points(AT_SPOT))
    ports = np.vstack([hexes[coming], [each[:2] for each in bodies.values()]])
    starts, ends = np.array(list(combinations(ports, 2))).transpose(1, 0, 2)
    lanes = (starts + (ends - starts) * _LANE_STEPS[:, None, None]).reshape(-1, 2)
    grid = np.zeros((int(view.bounds.right) // _CELL + 2, int(view.bounds.bottom) // _CELL + 2))
    for points, cost in ((hexes, _HEX_COST), (hexes[coming], _NEXT_HEX_COST), (lanes, _LANE_COST)):
        x, y = np.clip(points // _CELL + 1, 0, np.array(grid.shape) - 1).astype(int).T
        np.add.at(grid, (x, y), cost)
    totals: Floats = grid.cumsum(axis=0).cumsum(axis=1)
    return totals
