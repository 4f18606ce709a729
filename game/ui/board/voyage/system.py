"""The Solar System in motion, in the world's coordinates: the Sun, the bodies and the ships."""

from collections.abc import Callable
from math import atan2
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, NOWHERE
from game.rules.core import CHANCE
from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.fleet import VoyageFleet
from game.ui.board.voyage.liveries import colour_of
from game.ui.toolkit import Point, ease
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.particles import Particles
from sprites.space import Body, Sun

THE_SUN: Final = len(BODIES)
_SPIN_IN_A_RUSH: Final = 8 / 60


def asteroid_falls(before: Voyage, after: Voyage) -> bool:
    return before.orbits[ASTEROID] != NOWHERE == after.orbits[ASTEROID]


class ShownPosition(NamedTuple):
    """The position as it is to be seen."""

    state: Voyage
    before: Voyage
    turning: float | None = None
    """From 0 to 1 during a rotation away from `before`."""

    @property
    def settled(self) -> Voyage:
        """The position that the bodies start from."""
        return self.state if self.turning is None else self.before


class SolarSystem:
    def __init__(self, moment: ShownPosition, view: WideView) -> None:
        self.moment = moment
        self.view = view
        self.fleet = VoyageFleet()
        self.mover = moment.state.turn
        """The player on turn, also while a card is drawn or a die is thrown."""

    def body_at(self, body: int) -> Point:
        """A body that is gone is at the Sun."""
        place = self.moment.settled.orbits[body]
        return chart.SUN if place == NOWHERE else chart.on_path(body, place + ease(self.moment.turning or 0))

    def ship_at(self, player: int) -> Point:
        pose = self.fleet.poses.get(player)
        return pose.at if pose else chart.SUN

    @property
    def bodies(self) -> list[int]:
        """The bodies to be drawn. The Asteroid that falls is in pieces from the start of its last rotation."""
        return [body for body, place in enumerate(self.moment.state.orbits) if place != NOWHERE]

    def update(self, dt: float, moment: ShownPosition, seconds: float) -> None:
        self.moment = moment
        if moment.state.turn != CHANCE:
            self.mover = moment.state.turn
        self.fleet.update(dt, self._anchor, self.mover, seconds)

    def _anchor(self, player: int) -> Point:
        state = self.moment.settled
        spot = state.ships[player]
        body = state.body_on(spot)
        return chart.SUN if spot == NOWHERE else chart.AT_SPOT[spot] if body == NOWHERE else self.body_at(body)

    def leave_trails(self, particles: Particles) -> None:
        for body in self.bodies if self.moment.turning is not None else ():
            particles.trail(self.body_at(body), theme.BODIES[BODIES[body]])
        length = self.view.ship_length / self.view.projection.scale
        for player, pose in self.fleet.poses.items():
            if pose.burn > 0.6:
                tail = chart.polar(pose.at, -0.5 * length * pose.size, pose.heading)
                particles.trail(tail, colour_of(self.moment.state, player))

    def body_marks(self, seconds: float, rushing: bool, opacity: Callable[[int], float]) -> list[DrawCommand]:
        """The nearer bodies come last. Under a `rushing` camera they take turns at spinning, which nobody can see."""

        def age(body: int) -> float:
            return seconds - (seconds + body / 60) % _SPIN_IN_A_RUSH if rushing else seconds

        marks: list[Sun | Body] = [Sun(chart.SUN, self.view.sun_radius, age(THE_SUN), opacity(THE_SUN))]
        for body in self.bodies:
            x, y = at = self.body_at(body)
            spin = age(body) / (14 + 3 * body)
            marks.append(Body(BODIES[body], at, self.view.diameter(body), spin, atan2(-y, -x), opacity(body)))
        return [mark for mark in sorted(marks, key=lambda mark: mark.at[1]) if mark.opacity > 0]
