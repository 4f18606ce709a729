"""Where each ship is in the picture. By the rules it is at its destination at once; here it flies there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, dist, pi, sin, tau
from typing import Final, NamedTuple

from game.rules.board import SPOT_NAMED, Hex, route
from game.rules.core import Event
from game.rules.voyage_events import Flight, Tick
from game.ui.kit.geometry import Point, catch_up, lerp
from game.ui.voyage import chart
from game.ui.voyage.chart import HEX

_BESIDE_A_BODY: Final = 1.62 * HEX
_CIRCLING: Final = 0.85 * HEX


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
    now = 0
    trips = {}
    for event in events:
        if isinstance(event, Tick):
            now = event.time
        elif isinstance(event, Flight):
            trips[event.who] = Trip(route(SPOT_NAMED[event.origin], SPOT_NAMED[event.destination]), now, event.lands)
    return trips


@lru_cache(maxsize=8)
def _bent(cells: tuple[Hex, ...], goal: Point) -> list[Point]:
    points = chart.route(cells)
    dx, dy = goal[0] - points[-1][0], goal[1] - points[-1][1]
    bends = [(index / (len(points) - 1)) ** 2 for index in range(len(points))]
    return [chart.clear_of_sun((x + dx * bend, y + dy * bend)) for (x, y), bend in zip(points, bends, strict=True)]


def _approach(value: float, goal: float, share: float) -> float:
    """It does arrive, so that a ship at rest is the same picture in every frame."""
    return goal if abs(goal - value) < 1e-3 else value + (goal - value) * share


class Fleet:
    def __init__(self) -> None:
        self.trips: dict[int, Trip] = {}
        self.poses: dict[int, Pose] = {}
        self.courses: dict[int, list[Point]] = {}
        """What is left of each flight, from the ship on; empty once it has landed."""

    def update(self, dt: float, berths: dict[int, Berth], time: float, seconds: float) -> None:
        """`time` is the game's, between its fields too."""
        self.poses = {player: pose for player, pose in self.poses.items() if player in berths}
        self.courses = {player: self._course(player, berth, time) for player, berth in berths.items()}
        for player, berth in berths.items():
            course = self.courses[player]
            goal, heading = _under_way(course) if course else _moored(player, berth, seconds)
            pose = self.poses.setdefault(player, Pose(goal, heading))
            away = dist(pose.at, goal)
            turn = (heading - pose.heading + pi) % tau - pi
            thrust = 1.0 if away > HEX / 4 else 0.35
            pose.at = lerp(pose.at, goal, catch_up(dt, 11)) if away > 0.01 else goal
            pose.heading = _approach(heading - turn, heading, catch_up(dt, 9))
            pose.bank = _approach(pose.bank, max(-1.0, min(1.0, turn * 2)) if course else 0.0, catch_up(dt, 8))
            pose.burn = _approach(pose.burn, thrust if course else 0.0, catch_up(dt, 10))

    def _course(self, player: int, berth: Berth, time: float) -> list[Point]:
        """It bends to follow a moving goal."""
        trip = self.trips.get(player)
        if trip is None or time >= trip.lands:
            return []
        points = _bent(trip.cells, berth.centre)
        # A ship that has just left shows beside its planet, not on top of it.
        head_start = min(0.45, 0.9 / (len(points) - 1))
        share = head_start + (0.97 - head_start * 1.5) * max(0.0, time - trip.left) / (trip.lands - trip.left)
        return [chart.along(points, share), *points[int(share * (len(points) - 1)) + 1 :]]


def _under_way(course: list[Point]) -> tuple[Point, float]:
    at, ahead = course[0], course[min(2, len(course) - 1)]
    return at, atan2(ahead[1] - at[1], ahead[0] - at[0])


def _moored(player: int, berth: Berth, seconds: float) -> tuple[Point, float]:
    if berth.angle is None:
        angle = seconds * 0.9 + player * tau / 4
        return chart.polar(berth.centre, _CIRCLING, angle), angle + pi / 2
    return chart.polar(berth.centre, _BESIDE_A_BODY + sin(seconds * 1.7 + player), berth.angle), berth.angle
