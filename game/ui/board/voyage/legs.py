"""The stretch that a ship flies while the clock runs: one smooth line, which may end in orbit round a body."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, dist, hypot, pi, tau
from typing import Final, Literal, NamedTuple

from game.seat.voyage.blueprint import polar
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.moorings import ShipAnchor
from game.ui.toolkit import Point, ease, lerp
from game.ui.toolkit.timeline import Animation

Drive = Literal["rocket", "hyper-drive", "astro-jump"]

_STEPS: Final = 24
_LEAST_SWEEP: Final = 1.0
"""A landing goes at least this far round the body, in radians."""
_ARC_STEP: Final = 0.2
_ROUNDINGS: Final = 8


class Leg(NamedTuple):
    points: Sequence[Point]
    distances: Sequence[float]
    """From the start to each point, as they look on the stage."""
    time: Animation
    drive: Drive

    def flown(self, ago: float = 0.0) -> float:
        """The distance covered by so many seconds ago."""
        share = min(1.0, max(0.0, (self.time.age - ago) / self.time.seconds))
        if self.drive == "astro-jump":
            share = float(share > 0.5)
        elif self.drive == "hyper-drive":
            share = 0.04 * ease(share / 0.4) + 0.84 * ease((share - 0.35) / 0.25) + 0.12 * ease((share - 0.5) / 0.5)
        else:
            # It gathers way quickly and loses it slowly.
            share = share * share * (6 - 8 * share + 3 * share * share) * 0.5 + ease(share) * 0.5
        return share * self.distances[-1]

    def _index(self, distance: float) -> int:
        return min(len(self.points) - 1, max(1, bisect_right(self.distances, distance)))

    def point(self, distance: float) -> Point:
        index = self._index(distance)
        before, after = self.distances[index - 1 : index + 1]
        return lerp(self.points[index - 1], self.points[index], (distance - before) / max(1e-6, after - before))

    def heading(self, distance: float) -> float:
        index = self._index(distance)
        (ax, ay), (bx, by) = self.points[index - 1 : index + 1]
        return atan2(by - ay, bx - ax)


def leg_between(
    view: WideView, curve: Sequence[Point], start: ShipAnchor, end: ShipAnchor, time: Animation, drive: Drive
) -> Leg:
    orbit = _orbit(view, start.at, end) if end.arrived and any(end.offset) else [end.at]
    goal = chart.along(curve, end.share)
    last_offset = orbit[0][0] - goal[0], orbit[0][1] - goal[1]
    points = []
    for step in range(_STEPS):
        share = step / _STEPS
        x, y = chart.along(curve, start.share + (end.share - start.share) * share)
        dx, dy = lerp(start.offset, last_offset, ease(share))
        points.append((x + dx, y + dy))
    points = _rounded(points + orbit)
    steps = (dist(*pair) for pair in pairwise(view.projection.points(points)))
    return Leg(points, [0.0, *accumulate(steps)], time, drive)


def _rounded(points: list[Point]) -> list[Point]:
    """Without the corner at which the way meets the orbit."""
    for _ in range(_ROUNDINGS):
        inner = (lerp(at, lerp(a, b, 0.5), 0.5) for a, at, b in zip(points, points[1:], points[2:], strict=False))
        points = [points[0], *inner, points[-1]]
    return points


def _orbit(view: WideView, start: Point, berth: ShipAnchor) -> list[Point]:
    """The ship passes the body on one side, and goes round it to the berth."""
    (ax, ay), (cx, cy), (x, y) = view.projection.points((start, berth.base, berth.at))
    approach, bearing, radius = atan2(cy - ay, cx - ax), atan2(y - cy, x - cx), hypot(x - cx, y - cy)

    def sweep(spin: int) -> float:
        return ((bearing - approach) * spin + pi / 2 - _LEAST_SWEEP) % tau + _LEAST_SWEEP

    spin = min((1, -1), key=sweep)
    steps = round(sweep(spin) / _ARC_STEP)
    angles = (bearing - spin * sweep(spin) * (1 - step / steps) for step in range(steps + 1))
    return [view.projection.source_of(polar((cx, cy), radius, angle)) for angle in angles]
