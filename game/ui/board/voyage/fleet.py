"""The ships in motion, in the world's coordinates."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import atan2, copysign, dist, pi, sin, tau
from typing import Final

from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.legs import Drive, Leg, leg_between
from game.ui.board.voyage.moorings import WAITING_SIZE, ShipAnchor, Trip, find_stops
from game.ui.toolkit import Point, catch_up, lerp
from game.ui.toolkit.timeline import Animation

_COASTING: Final = 0.6
"""The flame of a ship that is under way while the clock stands still."""
_BOBBING: Final = 1.2
_COURSE_STEPS: Final = 24


@dataclass
class ShipPose:
    at: Point
    heading: float
    size: float
    offset: Point
    """How far it is from the base of its stop."""
    bank: float = 0.0
    burn: float = 0.0


def _approach(value: float, goal: float, share: float) -> float:
    """Ease a value toward a goal, and reach it, so that a ship at rest is the same picture in every frame."""
    return goal if abs(goal - value) < 1e-3 else value + (goal - value) * share


class VoyageFleet:
    def __init__(self) -> None:
        self.trips: dict[int, Trip] = {}
        self.stops: dict[int, ShipAnchor] = {}
        """Where each ship rests, or will once the clock stops. It is replaced, never changed."""
        self.legs: dict[int, Leg] = {}
        self.poses: dict[int, ShipPose] = {}
        self.drives: dict[int, Drive] = {}
        """The drive for each ship's next leg, if it is no ordinary rocket."""
        self.aims: dict[int, float] = {}
        """The heading of each flight that is being planned. Its ship swings round to it."""

    def reset(self, trips: dict[int, Trip]) -> None:
        """Start afresh after a cut to another position. Ships in port keep their berths."""
        self.trips = trips
        self.stops = {player: stop for player, stop in self.stops.items() if stop.arrived}
        self.legs = {}

    def depart(self, player: int, trip: Trip) -> None:
        self.trips[player] = trip
        self.stops = {**self.stops, player: ShipAnchor(trip.curve[0], (0.0, 0.0), 0.0)}

    def moor(self, view: WideView, state: Voyage, time: Animation | None = None) -> None:
        """Find every ship's stop in a position. Those under way fly there in this time."""
        before, self.stops = self.stops, find_stops(view, state, self.trips, self.stops)
        self.legs = {}
        for player, stop in self.stops.items():
            start = before.get(player)
            if time and start and not start.arrived and start != stop:
                curve = self.trips[player].curve
                self.legs[player] = leg_between(view, curve, start, stop, time, self.drives.pop(player, "rocket"))
            elif not stop.arrived and (start is None or start.arrived):
                self.poses.pop(player, None)

    def update(self, dt: float, anchor: Callable[[int], Point], mover: int, seconds: float) -> None:
        """`anchor` gives the body or hex that a player's ship is on by the rules."""
        self.poses = {player: pose for player, pose in self.poses.items() if player in self.stops}
        for player, stop in self.stops.items():
            size = 1.0 if player == mover else WAITING_SIZE
            if player not in self.poses:
                self.poses[player] = ShipPose(stop.at, self._heading_at_rest(player), size, stop.offset)
            pose = self.poses[player]
            pose.size = _approach(pose.size, size, catch_up(dt, 14))
            if leg := self.legs.get(player):
                _fly(pose, leg, dt)
                pose.offset = stop.offset
                if leg.time.done:
                    del self.legs[player]
            else:
                _rest(pose, stop, anchor(player) if stop.arrived else stop.base, dt, sin(seconds * 1.7 + player))
                heading = self.aims.get(player, self._heading_at_rest(player))
                pose.heading = heading + _approach((pose.heading - heading + pi) % tau - pi, 0, catch_up(dt, 12))

    def _heading_at_rest(self, player: int) -> float:
        """In port a ship is seen from the side, with its nose toward its globe."""
        stop = self.stops[player]
        if stop.arrived:
            across, down = stop.offset
            return (pi if across > 0 else 0.0) + 0.35 * copysign(1, across * down)
        (ax, ay), (bx, by) = self._course(player, stop, 1)
        return atan2(by - ay, bx - ax)

    def courses(self) -> Mapping[int, list[Point]]:
        """What is left of each flight beyond the ship's stop."""
        return {player: self._course(player, stop) for player, stop in self.stops.items() if not stop.arrived}

    def _course(self, player: int, stop: ShipAnchor, steps: int = _COURSE_STEPS) -> list[Point]:
        """With fewer `steps`, only its beginning."""
        points = []
        for step in range(steps + 1):
            x, y = chart.along(self.trips[player].curve, stop.share + (1 - stop.share) * step / _COURSE_STEPS)
            dx, dy = lerp(stop.offset, (0, 0), step / _COURSE_STEPS)
            points.append((x + dx, y + dy))
        return points


def _fly(pose: ShipPose, leg: Leg, dt: float) -> None:
    distance = leg.flown()
    heading = leg.heading(distance)
    turn = (heading - pose.heading + pi) % tau - pi
    pose.at = leg.point(distance)
    pose.heading = heading if leg.time.done else heading - turn * (1 - catch_up(dt, 14))
    pose.bank = _approach(pose.bank, max(-1.0, min(1.0, turn * 3)), catch_up(dt, 8))
    thrust = 0.0 if leg.drive == "astro-jump" else 1.0 if leg.time.progress < 0.7 else _COASTING
    pose.burn = _approach(pose.burn, thrust, catch_up(dt, 22))


def _rest(pose: ShipPose, stop: ShipAnchor, base: Point, dt: float, swell: float) -> None:
    there = dist(pose.offset, stop.offset) <= 0.05
    pose.offset = stop.offset if there else lerp(pose.offset, stop.offset, catch_up(dt, 9))
    pose.at = base[0] + pose.offset[0], base[1] + pose.offset[1] + _BOBBING * swell
    pose.bank = _approach(pose.bank, 0.0, catch_up(dt, 8))
    pose.burn = _approach(pose.burn, 0.0 if stop.arrived else _COASTING, catch_up(dt, 10))
