"""The map in motion: the Sun, the bodies and their labels, the ships, and the flights being planned."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import atan2, cos, sin
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS, SPOTS_OF
from game.rules.moves import Move
from game.rules.planner import Forecast, forecast
from game.rules.track import ROTATE
from game.rules.voyage import Voyage
from game.ui.i18n import _
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import Box, Place, Point, ease, lerp
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Item, Sheet, row_widths
from game.ui.names import name
from game.ui.voyage.chart import SUN_RADIUS, Chart
from game.ui.voyage.fleet import Berth, Fleet
from game.ui.voyage.labels import Room, make_room
from game.ui.voyage.looks import colour_of, livery
from sprites import draw, theme
from sprites.theme import Colour

_SIZES: Final = (1.6, 1.5, 2.0, 1.6, 1.75, 1.75, 1.25)
"""Each body's diameter in hex radii."""
_LABEL_HEIGHT: Final = 38


class Moment(NamedTuple):
    """The position as it is to be seen: `turning` runs from 0 to 1 during a rotation away from `before`."""

    state: Voyage
    time: float
    before: Voyage
    turning: float | None
    resting: bool


class Course(NamedTuple):
    """A flight to draw. One that cannot be flown has only its goal."""

    colour: Colour
    spot: int
    way: Forecast | None
    ghosts: bool = False


def course_of(state: Voyage, moves: Sequence[Move], colour: Colour) -> list[Course]:
    """The flight that ends these moves, if one does."""
    if not moves or moves[-1].verb not in ("fly", "astro-jump"):
        return []
    state = state.copy()
    for move in moves[:-1]:
        state.apply(move)
    return [Course(colour, SPOT_NAMED[moves[-1].name], forecast(state, moves[-1]))]


class System:
    def __init__(self, chart: Chart, moment: Moment, effects: Effects) -> None:
        self.chart = chart
        self.moment = moment
        self.fleet = Fleet()
        self.seconds = 0.0
        self._effects = effects
        self._room: dict[int, Room] = {}
        self._out_in_space: tuple[Box, ...] = ()
        self._berthed: dict[int, Berth] = {}
        self._labels: dict[int, Sequence[Item]] = {}
        self._sizes: tuple[Point, ...] = ()

    def body_at(self, body: int) -> Point | None:
        state, _time, before, turning, _resting = self.moment
        place = (state if turning is None else before).orbits[body]
        return None if place == NOWHERE else self.chart.on_path(body, place + ease(turning or 0))

    def ship_at(self, player: int) -> Point:
        pose = self.fleet.poses.get(player)
        return pose.at if pose else self.chart.centre

    def _berths(self) -> dict[int, Berth]:
        state = self.moment.state if self.moment.turning is None else self.moment.before
        berths = {}
        for player, spot in enumerate(state.ships):
            if spot == NOWHERE:
                continue
            body = state.body_on(spot)
            if body == NOWHERE:
                berths[player] = Berth(self.chart.spot(spot), None)
                continue
            company = [other for other, theirs in enumerate(state.ships) if theirs == spot]
            fan = (company.index(player) - (len(company) - 1) / 2) * 0.8
            berths[player] = Berth(
                self.body_at(body) or self.chart.centre, self._room[body].ships + fan if body in self._room else fan
            )
        return berths

    def _ships_out_in_space(self) -> tuple[Box, ...]:
        """Labels give way to these, once the clock has stopped and they stay where they are."""
        chart, boxes = self.chart, []
        for player, berth in self._berths().items():
            course = self.fleet.course(chart, player, berth, self.moment.time)
            if course or berth.angle is None:
                size = chart.radius * (1.7 if course else 3)
                boxes.append(Box.around(course[0] if course else berth.centre, size, size))
        return tuple(boxes)

    def update(
        self, dt: float, moment: Moment, labels: dict[int, Sequence[Item]], facing: int, keep_clear: tuple[Box, ...]
    ) -> None:
        self.moment, self._labels = moment, labels
        widths = [sum(row_widths(labels.get(body, ()), theme.SMALL)) + 14 for body in range(len(BODIES))]
        self._sizes = tuple((_LABEL_HEIGHT, w) if facing % 2 else (w, _LABEL_HEIGHT) for w in widths)
        if moment.resting:
            self._out_in_space = self._ships_out_in_space()
        self._room = make_room(self.chart, tuple(moment.state.orbits), self._sizes, keep_clear + self._out_in_space)
        self._berthed = self._berths()
        self.fleet.update(dt, self.chart, self._berthed, moment.time, self.seconds)
        for body, key in enumerate(BODIES) if moment.turning is not None else ():
            if at := self.body_at(body):
                self._effects.particles.trail(at, theme.BODIES[key])
        for player, pose in self.fleet.poses.items():
            if pose.burn > 0.6:
                tail = (pose.at[0] - 16 * cos(pose.heading), pose.at[1] - 16 * sin(pose.heading))
                self._effects.particles.trail(tail, colour_of(moment.state, player))

    def sheets(self, screen: Screen, courses: Sequence[Course], about: Callable[[int], str]) -> list[Sheet]:
        sheet = screen.live_sheet("map")
        chart, state = self.chart, self.moment.state
        sheet.mark(draw.sun, chart.centre, chart.radius * SUN_RADIUS, self.seconds)
        sheet.topic(Box.around(chart.centre, 90, 90), _about_the_sun)
        ghosts = any(course.ghosts and course.way and course.way.future.orbits != state.orbits for course in courses)
        if self.moment.turning is None and state.coming(ROTATE) and not ghosts:
            for place, corners, colour in _next_places(chart, tuple(state.orbits)):
                sheet.mark(draw.polygon, corners, colour)
                sheet.mark(draw.hexagon, place, chart.radius * 0.72, colour, 2)
        for player, berth in self._berthed.items():
            self._under_way(sheet, player, berth)
        for course in courses:
            self._course(sheet, course)
        labels = []
        for body, body_name in enumerate(BODIES):
            # The Asteroid that falls is in pieces from the start of its last rotation.
            if (at := self.body_at(body)) is None or state.orbits[body] == NOWHERE:
                continue
            if body in self._room and self._labels.get(body):
                labels.append(label := self._label(screen, body, at))
                if label.alpha > 0.5:
                    sheet.lines((at, label.place.box.centre), theme.mix(theme.SPACE, theme.BODIES[body_name], 0.8), 2)
            light = atan2(chart.centre[1] - at[1], chart.centre[0] - at[0])
            sheet.mark(draw.body, body_name, at, chart.radius * _SIZES[body], self.seconds / (14 + 3 * body), light)
            sheet.topic(Box.around(at, chart.radius * 2, chart.radius * 2), partial(_titled, body, about))
        ships = screen.live_sheet("ships")
        for course in courses:
            self._sights(ships, course)
        for player, pose in self.fleet.poses.items():
            if player == state.turn and self.moment.turning is None:
                ships.mark(
                    draw.glow, pose.at, chart.radius * 3.4, theme.mix(colour_of(state, player), theme.SPACE, 0.35)
                )
            ships.mark(
                draw.ship, livery(state, player), pose.at, chart.radius * 1.6, pose.heading, pose.bank, pose.burn
            )
        return [sheet, *labels, ships]

    def _label(self, screen: Screen, body: int, at: Point) -> Sheet:
        dx, dy = (self._effects.glide(("label", body, axis), self._room[body].label[axis]) for axis in (0, 1))
        box = Box.around((at[0] + dx, at[1] + dy), *self._sizes[body])
        upright = Place(Box(0, 0, box.w, box.h), screen.facing)
        sheet = screen.steady(f"label{body}", upright, _draw_label, body, self._labels[body])
        turning = self.moment.turning
        sheet.place = upright._replace(box=box)
        sheet.alpha = 1.0 if turning is None else max(0.0, abs(turning - 0.5) * 5 - 1.5)
        return sheet

    def _under_way(self, sheet: Sheet, player: int, berth: Berth) -> None:
        course = self.fleet.course(self.chart, player, berth, self.moment.time)
        if course:
            colour = theme.mix(theme.SPACE, colour_of(self.moment.state, player), 0.8)
            for point in course[1:-1]:
                sheet.disc(point, 2.5, colour)
            sheet.disc(berth.centre, self.chart.radius * (1.1 + 0.12 * player), colour, 1.5)

    def _course(self, sheet: Sheet, course: Course) -> None:
        chart, way = self.chart, course.way
        if way is None:
            return
        points = chart.route(way.route)
        sheet.lines(points, theme.mix(theme.SPACE, course.colour, 0.75), 3)
        drift = self.seconds * 1.2 % 1
        for a, b in pairwise(points):
            sheet.disc(lerp(a, b, drift), 4.5, course.colour)
        if not course.ghosts:
            return
        for body, place in enumerate(way.future.orbits):
            if place not in (NOWHERE, self.moment.state.orbits[body]):
                at = chart.spot(SPOTS_OF[body][place])
                sheet.icon(f"@{BODIES[body]}", at, chart.radius * 1.75, alpha=165)
                sheet.mark(draw.dashed_ring, at, chart.radius * 0.98, theme.BODIES[BODIES[body]])
        self._ride(sheet, course, way)

    def _ride(self, sheet: Sheet, course: Course, way: Forecast) -> None:
        """Where the body then carries the ship."""
        _name, body, place, _cell = SPOTS[course.spot]
        if way.body == NOWHERE and not way.doomed:
            return
        length = len(PATHS[body])
        places = length - place if way.doomed else (way.future.orbits[body] - place) % length
        colour = theme.DANGER if way.doomed else course.colour
        for dash in range(places * 7):
            ends = [self.chart.on_path(body, place + (dash + part) / 7) for part in (0.2, 0.8)]
            sheet.lines(ends, colour, 3)

    def _sights(self, sheet: Sheet, course: Course) -> None:
        """The mark on the chosen hex, and a ring where the ship will end up."""
        colour = course.colour
        reach = self.chart.radius * (1.22 + 0.05 * sin(self.seconds * 4))
        sheet.mark(draw.hexagon, self.chart.spot(course.spot), reach, colour, 3)
        if course.way and course.ghosts:
            player = course.way.future.turn
            spot = course.way.future.ships[player] if player >= 0 else NOWHERE
            if spot not in (NOWHERE, course.spot):
                sheet.disc(self.chart.spot(spot), self.chart.radius * 1.15, colour, 3)


@lru_cache(maxsize=2)
def _next_places(chart: Chart, orbits: tuple[int, ...]) -> list[tuple[Point, list[Point], Colour]]:
    """The hex that each body moves to next, with the corners of an arrowhead in it."""
    size, places = chart.radius * 0.3, []
    for body, place in enumerate(orbits):
        if place == NOWHERE or (body == ASTEROID and place + 1 == len(PATHS[body])):
            continue
        at, behind = chart.on_path(body, place + 1), chart.on_path(body, place + 0.96)
        angle = atan2(at[1] - behind[1], at[0] - behind[0])
        corners = [(at[0] + size * cos(angle + turn), at[1] + size * sin(angle + turn)) for turn in (0, 2.3, -2.3)]
        places.append((at, corners, theme.BODIES[BODIES[body]]))
    return places


def _draw_label(sheet: Sheet, body: int, items: Sequence[Item]) -> None:
    sheet.magnify = 1.0
    sheet.plate(sheet.area, theme.PANEL, theme.mix(theme.PANEL, theme.BODIES[BODIES[body]], 0.7), cut=8)
    sheet.row(items, sheet.area.inset(5, 0), align=CENTRE)


def _titled(body: int, about: Callable[[int], str]) -> tuple[str, str]:
    return name(BODIES[body]), about(body)


def _about_the_sun() -> tuple[str, str]:
    return _("The Sun"), _("No ship flies through the Sun. Routes go around it, and that counts in the flight time.")
