"""Where each ship is in the picture. By the rules it is at its destination at once; here it flies there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, cos, dist, pi, sin, tau
from typing import NamedTuple

from game.rules.board import SPOT_NAMED, Hex, route
from game.rules.core import Event
from game.ui.kit.geometry import Point, catch_up, lerp
from game.ui.voyage.chart import Chart, along


class Trip(NamedTuple):
    cells: tuple[Hex, ...]
    left: int
    lands: int


class Berth(NamedTuple):
    """Where a ship belongs by the rules."""

    centre: Point
    angle: float | None
    """Its place beside a body, or None on an empty hex."""


@dataclass
class Pose:
    at: Point
    heading: float = -pi / 2
    bank: float = 0.0
    burn: float = 0.0


def trips_in(events: Iterable[Event]) -> dict[int, Trip]:
    """Each player's latest flight."""
    now, latest = 0, {}
    for event in events:
        if event.kind == "tick":
            now = event.number
        elif event.kind == "fly":
            latest[event.who] = (event, now)
    return {
        who: Trip(route(SPOT_NAMED[event.other], SPOT_NAMED[event.name]), left, event.amount)
        for who, (event, left) in latest.items()
    }


@lru_cache(maxsize=8)
def _bent(chart: Chart, cells: tuple[Hex, ...], goal: Point) -> list[Point]:
    points = chart.route(cells)
    dx, dy = goal[0] - points[-1][0], goal[1] - points[-1][1]
    bends = [(index / (len(points) - 1)) ** 2 for index in range(len(points))]
    return [chart.clear_of_sun((x + dx * bend, y + dy * bend)) for (x, y), bend in zip(points, bends, strict=True)]


class Fleet:
    def __init__(self) -> None:
        self.trips: dict[int, Trip] = {}
        self.poses: dict[int, Pose] = {}

    def course(self, chart: Chart, player: int, berth: Berth, time: float) -> list[Point]:
        """What is left of a flight, from the ship on; empty once it has landed. It bends to follow a moving goal."""
        trip = self.trips.get(player)
        if trip is None or time >= trip.lands:
            return []
        points = _bent(chart, trip.cells, berth.centre)
        # A ship that has just left shows beside its planet, not on top of it.
        head_start = min(0.45, 0.9 / (len(points) - 1))
        share = head_start + (0.97 - head_start * 1.5) * max(0.0, time - trip.left) / (trip.lands - trip.left)
        return [along(points, share), *points[int(share * (len(points) - 1)) + 1 :]]

    def update(self, dt: float, chart: Chart, berths: dict[int, Berth], time: float, seconds: float) -> None:
        self.poses = {player: pose for player, pose in self.poses.items() if player in berths}
        for player, berth in berths.items():
            course = self.course(chart, player, berth, time)
            if course:
                goal, ahead = course[0], course[min(2, len(course) - 1)]
                heading = atan2(ahead[1] - goal[1], ahead[0] - goal[0])
            else:
                angle = seconds * 0.9 + player * tau / 4 if berth.angle is None else berth.angle
                reach = chart.radius * (0.85 if berth.angle is None else 1.62 + 0.04 * sin(seconds * 1.7 + player))
                goal = (berth.centre[0] + reach * cos(angle), berth.centre[1] + reach * sin(angle))
                heading = angle + pi / 2 if berth.angle is None else angle
            pose = self.poses.setdefault(player, Pose(goal, heading))
            moving = dist(pose.at, goal) > chart.radius * 0.25
            turn = (heading - pose.heading + pi) % tau - pi
            pose.at = lerp(pose.at, goal, catch_up(dt, 11))
            pose.heading += turn * catch_up(dt, 9)
            pose.bank += (max(-1.0, min(1.0, turn * 2)) * bool(course) - pose.bank) * catch_up(dt, 8)
            pose.burn += ((1.0 if moving and course else 0.35 if course else 0.0) - pose.burn) * catch_up(dt, 10)
