"""The Solar System in motion, in the world's coordinates: the Sun, the bodies and the ships."""

from collections.abc import Iterator, Mapping
from math import atan2
from typing import Final, NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.voyage import Voyage
from game.ui.kit.geometry import Box, Point, ease
from game.ui.voyage import chart
from game.ui.voyage.chart import AT_SPOT, HEX
from game.ui.voyage.fleet import Berth, Fleet
from game.ui.voyage.liveries import colour_of, livery
from sprites import theme
from sprites.canvas import Mark
from sprites.marks import Disc
from sprites.particles import Particles
from sprites.space import Body, Glow, Ship, Sun

DIAMETERS: Final = tuple(HEX * size for size in (1.6, 1.5, 2.0, 1.6, 1.75, 1.75, 1.25))
SHIP_LENGTH: Final = 1.6 * HEX
_FAN: Final = 0.8
"""The angle between two ships at one body."""
_SPIN_IN_A_RUSH: Final = 8 / 60


class Moment(NamedTuple):
    """The position as it is to be seen."""

    state: Voyage
    time: float
    before: Voyage
    turning: float | None = None
    """From 0 to 1 during a rotation away from `before`."""

    @property
    def settled(self) -> Voyage:
        """The position that the bodies start from."""
        return self.state if self.turning is None else self.before


class SolarSystem:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.fleet = Fleet()
        self._berths: dict[int, Berth] = {}

    def body_at(self, body: int) -> Point:
        """The Sun, for a body that is gone."""
        place = self.moment.settled.orbits[body]
        return chart.SUN if place == NOWHERE else chart.on_path(body, place + ease(self.moment.turning or 0))

    def ship_at(self, player: int) -> Point:
        pose = self.fleet.poses.get(player)
        return pose.at if pose else chart.SUN

    @property
    def bodies(self) -> list[int]:
        """Those to be seen. The Asteroid that falls is in pieces from the start of its last rotation."""
        return [body for body, place in enumerate(self.moment.state.orbits) if place != NOWHERE]

    def update(self, dt: float, moment: Moment, moorings: Mapping[int, float], seconds: float) -> None:
        """`moorings` has the direction in which ships park at each body."""
        self.moment = moment
        state = moment.settled
        self._berths = {}
        for player, spot in enumerate(state.ships):
            if (body := state.body_on(spot)) != NOWHERE:
                company = [other for other, theirs in enumerate(state.ships) if theirs == spot]
                fan = (company.index(player) - (len(company) - 1) / 2) * _FAN
                self._berths[player] = Berth(self.body_at(body), moorings.get(body, 0.0) + fan)
            elif spot != NOWHERE:
                self._berths[player] = Berth(AT_SPOT[spot], None)
        self.fleet.update(dt, self._berths, moment.time, seconds)

    def leave_trails(self, particles: Particles) -> None:
        for body in self.bodies if self.moment.turning is not None else ():
            particles.trail(self.body_at(body), theme.BODIES[BODIES[body]])
        for player, pose in self.fleet.poses.items():
            if pose.burn > 0.6:
                tail = chart.polar(pose.at, -0.4 * SHIP_LENGTH, pose.heading)
                particles.trail(tail, colour_of(self.moment.state, player))

    def ships_out_in_space(self) -> tuple[Box, ...]:
        boxes = []
        for player, berth in self._berths.items():
            if course := self.fleet.courses[player]:
                boxes.append(Box.around(course[0], 1.7 * HEX, 1.7 * HEX))
            elif berth.angle is None:
                boxes.append(Box.around(berth.centre, 3 * HEX, 3 * HEX))
        return tuple(boxes)

    def trip_marks(self) -> Iterator[Mark]:
        """What is left of each ship's way, and a ring at its goal."""
        for player, course in self.fleet.courses.items():
            if course:
                colour = theme.mix(theme.SPACE, colour_of(self.moment.state, player), 0.8)
                yield from (Disc(point, 2.5, colour) for point in course[1:-1])
                yield Disc(self._berths[player].centre, HEX * (1.1 + 0.12 * player), colour, 1.5)

    def body_marks(self, seconds: float, rushing: bool) -> list[Mark]:
        """The nearer ones last. Under a `rushing` camera they take turns at spinning, which nobody can see."""

        def age(body: int) -> float:
            return seconds - (seconds + body / 60) % _SPIN_IN_A_RUSH if rushing else seconds

        marks: list[Sun | Body] = [Sun(chart.SUN, chart.SUN_RADIUS, age(len(BODIES)))]
        for body in self.bodies:
            x, y = at = self.body_at(body)
            marks.append(Body(BODIES[body], at, DIAMETERS[body], age(body) / (14 + 3 * body), atan2(-y, -x)))
        return [marks[0], *sorted(marks[1:], key=lambda mark: mark.at[1])]

    def ship_marks(self) -> Iterator[Mark]:
        state = self.moment.state
        for player, pose in self.fleet.poses.items():
            if player == state.turn and self.moment.turning is None:
                yield Glow(pose.at, 3.4 * HEX, theme.mix(colour_of(state, player), theme.SPACE, 0.35))
            yield Ship(livery(state, player), pose.at, SHIP_LENGTH, pose.heading, pose.bank, pose.burn)
