"""The arc that a flight takes across the plate. The planner shows it, and the ship then flies it."""

from functools import lru_cache
from math import dist
from typing import Final

import numpy as np

from game.ui.board.voyage.crowding import WideView, circles_in_circles, rows_of
from game.ui.toolkit import Point, lerp

_BOWS: Final = (30, -30, 62, -62, 94, -94, 126, -126, 160, -160)
"""How far it may bow on the stage, the best first. Upward is positive."""
_BOW_COST: Final = 26
_LEAST_SEEN: Final = 190
"""A shorter one would hardly show between the ship and a globe."""
_POINTS: Final = 29


@lru_cache(maxsize=16)
def clearest_arc(
    view: WideView, orbits: tuple[int, ...], start: Point, end: Point, ships: tuple[Point, ...]
) -> list[Point]:
    """In the world. Of some bows to either side, the one that crosses least and is long enough to be seen."""
    first, last = np.array(view.projection.points((start, end)))
    aside = (last - first)[::-1] * (1, -1) / max(1.0, dist(first, last))
    aside *= -1 if aside[1] > 0 else 1
    shares = np.linspace(0, 1, _POINTS)[:, None]
    arcs = first + (last - first) * shares + np.array(_BOWS)[:, None, None] * (aside * 4 * shares * (1 - shares))
    globes = [*view.bodies(orbits, rings=False).values(), view.sun, view.sun]
    globes += (view.around(ship, 0.35 * view.ship_length) for ship in ships)
    others = rows_of([each for each in (*globes, *view.fittings(orbits)) if dist(each[:2], last.tolist()) > 1])
    points = np.vstack((arcs.reshape(-1, 2).T, np.full(len(arcs) * _POINTS, 8))).astype(np.float32)
    crossed = circles_in_circles(points, others).sum(axis=1) + 20 * view.off_the_plate(points)
    costs = crossed.reshape(len(arcs), -1).sum(axis=1) + _BOW_COST * np.arange(len(arcs))
    costs += 4 * np.maximum(0, _LEAST_SEEN - np.linalg.norm(np.diff(arcs, axis=1), axis=2).sum(axis=1))
    return [view.projection.source_of(point) for point in arcs[int(costs.argmin())].tolist()]


def short_of(points: list[Point], distance: float) -> list[Point]:
    """A line that stops so far from its end, if it is long enough for that."""
    outside = [index for index, point in enumerate(points) if dist(point, points[-1]) > distance]
    if not outside:
        return points
    last, beyond = points[outside[-1] : outside[-1] + 2]
    far, near = dist(last, points[-1]), dist(beyond, points[-1])
    return [*points[: outside[-1] + 1], lerp(last, beyond, (far - distance) / (far - near))]
