"""Finding room for each body's tag. A tag stays where it is for as long as nothing needs its place."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import dist, tau
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import SPOTS_OF
from game.ui.board.voyage import crowding
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.board.voyage.crowding import Floats, Footprint, WideView, boxes_in_boxes, boxes_in_circles, edges_of
from game.ui.toolkit import Box, Point

Orbits = tuple[int, ...]
Sizes = Mapping[int, Point]

_ANGLES: Final = np.arange(20) * tau / 20
_GAPS: Final = np.array([10, 34, 70, 115, 170, 240])
_TOWARD: Final = np.tile(np.stack([np.cos(_ANGLES), np.sin(_ANGLES)]), len(_GAPS))
_GAP: Final = np.repeat(_GAPS, len(_ANGLES))
_ANYWHERE: Final = np.array(np.meshgrid(np.linspace(0, 1, 30), np.linspace(0, 1, 16))).reshape(2, -1)
_NEAR: Final = 3 * len(_ANGLES)
_APART: Final = np.array([[-4], [-4], [4], [4]], np.float32)
_NEVER: Final = 1e4
"""The cost of each unit by which a tag covers what it must not. Each unit further from its body costs 1."""
_CELL: Final = 16
_HEX_COST: Final = 14
_NEXT_HEX_COST: Final = 30
_LANE_COST: Final = 2.5
_LANE_STEPS: Final = np.linspace(0.1, 0.9, 9)
_TIE_STEPS: Final = np.array([0.35, 0.6, 0.85], np.float32)[:, None, None]
_TIE_COST: Final = 60
_LONG_TIES: Final = 4
"""At a table ties are longer, so one that passes beneath a body is more easily taken for that body's."""
_MISTAKABLE: Final = 50
_FAR: Final = 4000
_ALL: Final = len(_GAP) + _ANYWHERE.shape[1]
_SEARCHES: Final = ((len(_GAP), 24), (len(_GAP), len(_GAP)), (_ALL, _ALL))
"""Among how many options to look, and how many of them to try."""
_PASSES: Final = 3
_TOO_FAR: Final = 100


class Traffic(NamedTuple):
    """What tags keep clear of, beside bodies and panels."""

    busy: Sequence[Footprint]
    """Ships and routes."""
    notes: Sequence[Box]
    changing: bool
    """Somebody is trying out routes. A tag that has made way waits until they are done before it comes back."""


class TagPlacement:
    def __init__(self) -> None:
        self.boxes: dict[int, Box] = {}
        self.view: WideView | None = None
        self._orbits: Orbits = ()
        self._chosen: dict[int, int] = {}
        """For each body, an index into its options."""

    def arrange(self, view: WideView, orbits: Orbits, sizes: Sizes, traffic: Traffic) -> None:
        if (self.view, self._orbits) != (view, orbits):
            self.view, self._orbits, self._chosen = view, orbits, {}
        search = _TagSearch(view, orbits, sizes, traffic, self._chosen)
        fresh = not self._chosen
        if fresh:
            # The most hemmed in choose first, and then the first may give way to the last.
            order = sorted(search.bodies, key=search.room_near)
            moving = [*order, *order[:-1]]
        else:
            astray = [body for body, index in self._chosen.items() if index >= _NEAR and not traffic.changing]
            moving = list(dict.fromkeys([*search.covering(), *astray]))
        search.settle(moving)
        for body in search.covering() if moving else ():
            search.place_first(body)
        # Medals are large, and the first to choose can leave the last a place across the map.
        for body in (search.bodies if fresh else moving) if view.table else ():
            if search.gap(body) > _TOO_FAR:
                search.place_first(body)
        self.boxes = {body: search.box(body) for body in search.bodies}


class _TagSearch:
    def __init__(self, view: WideView, orbits: Orbits, sizes: Sizes, traffic: Traffic, chosen: dict[int, int]) -> None:
        """The search changes `chosen` in place."""
        self.bodies = view.bodies(orbits)
        self._sky = view, orbits
        self._sizes = sizes
        self._options = {body: _options(view, circle, sizes[body]) for body, circle in self.bodies.items()}
        self._solid = crowding.rows_of([*self.bodies.values(), view.sun, *traffic.busy])
        self._panels = edges_of([*view.panels, *traffic.notes]) + _APART
        self._chosen = chosen

    def _edges(self, body: int) -> Floats:
        return self._options[body][:, self._chosen[body]]

    def _costs(self, body: int, count: int) -> Floats:
        return _standing_costs(*self._sky, body, self._sizes[body], count)

    def box(self, body: int) -> Box:
        left, top = self._edges(body)[:2].tolist()
        return Box(left, top, *self._sizes[body])

    def _taken(self, bodies: Iterable[int]) -> Floats:
        return np.array([self._edges(body) for body in bodies], np.float32).reshape(-1, 4).T

    def _covered(self, edges: Floats) -> Floats:
        depths: Floats = boxes_in_circles(edges, self._solid).sum(1) + boxes_in_boxes(edges, self._panels).sum(1)
        return depths

    def covering(self) -> list[int]:
        """The bodies whose tags cover something. Of two tags that touch, only the later counts."""
        taken = self._taken(self._chosen)
        depths = self._covered(taken) + np.tril(boxes_in_boxes(taken, taken + _APART), -1).sum(axis=1)
        return [body for body, depth in zip(self._chosen, depths, strict=True) if depth]

    def room_near(self, body: int) -> int:
        return int(np.count_nonzero(self._costs(body, len(_GAP))[:_NEAR] < _NEVER))

    def settle(self, moving: Sequence[int]) -> None:
        for _ in range(_PASSES):
            for body in moving:
                self.place(body)
            moving = moving and self.covering()

    def gap(self, body: int) -> float:
        x, y, radius = self.bodies[body]
        return dist((x, y), Box(x, y, 0, 0).kept_in(self.box(body))[:2]) - radius

    def _badness(self) -> tuple[int, float]:
        """How bad the placement is. One long line to a tag is worse than two short ones."""
        return len(self.covering()), sum(self.gap(body) ** 2 for body in self.bodies)

    def place_first(self, body: int) -> None:
        """Let a tag choose as if it were alone, and the others make way, if that is better on the whole."""
        before, badness = dict(self._chosen), self._badness()
        self._chosen.clear()
        self.place(body)
        self._chosen.update({other: index for other, index in before.items() if other != body})
        self.settle(self.covering())
        if self._badness() >= badness:
            self._chosen.clear()
            self._chosen.update(before)

    def place(self, body: int) -> None:
        """Choose one tag's place. It tries the likeliest first, and looks further only if none of them is free."""
        others = self._taken(other for other in self._chosen if other != body) + _APART
        for count, tries in _SEARCHES:
            costs = self._costs(body, count)
            likely = np.argsort(costs)[:tries]
            edges = self._options[body][:, likely]
            hidden = self._covered(edges) + boxes_in_boxes(edges, others).sum(axis=1)
            best = np.argmin(costs[likely] + _NEVER * hidden + _ties_beneath(self.bodies[body], edges, others))
            self._chosen[body] = int(likely[best])
            if not hidden[best]:
                return


@lru_cache(maxsize=32)
def _options(view: WideView, body: Footprint, size: Point) -> Floats:
    """The edges of every box that a tag might take, within bounds: on rings around its body, and then anywhere."""
    half, bounds = np.array(size)[:, None] / 2, edges_of([view.bounds])
    around = np.array(body[:2])[:, None] + _TOWARD * (body.radius + _GAP) + np.clip(1.5 * _TOWARD, -1, 1) * half
    anywhere = bounds[:2] + half + (bounds[2:] - bounds[:2] - 2 * half) * _ANYWHERE
    centres = np.round(np.clip(np.hstack([around, anywhere]), bounds[:2] + half + 0.5, bounds[2:] - half - 0.5))
    return np.concatenate([centres - half, centres + half]).astype(np.float32)


@lru_cache(maxsize=32)
def _standing_costs(view: WideView, orbits: Orbits, body: int, size: Point, count: int) -> Floats:
    """The costs of a tag's first so many options, wherever the ships are.

    It must not lie on a body or a panel, and should not lie far off, over likely routes, or near another body.
    """
    bodies = view.bodies(orbits)
    own = bodies.pop(body)
    edges = _options(view, own, size)[:, :count]
    circles = crowding.rows_of([own, view.sun, *bodies.values()])
    gaps = _FAR - boxes_in_circles(edges, circles + np.array([[0], [0], [_FAR]], np.float32))
    hidden = np.maximum(-gaps, 0).sum(axis=1) + boxes_in_boxes(edges, edges_of(view.panels) + _APART).sum(axis=1)
    near_others = np.maximum(_MISTAKABLE - gaps[:, 2:], 0).sum(axis=1)
    totals = _lanes(view, orbits)
    left, top, right, bottom = (edges // _CELL).astype(int)
    lanes = totals[right + 1, bottom + 1] - totals[left, bottom + 1] - totals[right + 1, top] + totals[left, top]
    crossed = edges_of([Box.around((x, y), 2 * radius, 2 * radius) for x, y, radius in circles.T[1:].tolist()])
    crossing = _ties_beneath(own, edges, crossed) * (_LONG_TIES if view.table else 1)
    costs: Floats = _NEVER * hidden + 1.2 * gaps[:, 0] + 0.8 * near_others + lanes + crossing
    return costs


def _ties_beneath(body: Footprint, edges: Floats, boxes: Floats) -> Floats:
    """For each place of a tag, the cost of its line to the body running beneath these boxes."""
    start = np.array(body[:2], np.float32)[:, None]
    x, y = (start + (np.clip(start, edges[:2], edges[2:]) - start) * _TIE_STEPS).transpose(1, 0, 2)[..., None]
    left, top, right, bottom = boxes
    costs: Floats = _TIE_COST * ((left < x) & (x < right) & (top < y) & (y < bottom)).sum(axis=(0, 2))
    return costs


@lru_cache(maxsize=2)
def _lanes(view: WideView, orbits: Orbits) -> Floats:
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
