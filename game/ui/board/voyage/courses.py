"""Flights that are being planned or advised, as marks on the board."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS
from game.rules.moves import FLIGHTS, Move
from game.rules.planner import Forecast, forecast
from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.chart import AT_SPOT, HEX
from game.ui.board.voyage.crowding import Footprint, WideView
from game.ui.board.voyage.ship_marks import chart_circles
from game.ui.toolkit import Point
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.lights import Beam, Halo, Pearls
from sprites.marks import Disc, Picture, Stud

_DOTS_TO_A_PLACE: Final = 12
_GOAL: Final = 42
"""The radius of the ring round a chosen socket, on the stage."""
_PIP_RING: Final = 0.58 * HEX
_GHOSTS: Final = (0.42, 0.7)
"""A ghost's size as a share of its body's: any, and the one that the ship is bound for."""


class Course(NamedTuple):
    """A flight to draw. One that cannot be flown has only its goal."""

    colour: theme.Colour
    spot: int
    way: Forecast | None
    ghosts: bool = False
    """Whether to show where the bodies will be."""
    leg: int = 0
    """Its number, if it is a leg of a sketch."""


def course_of(state: Voyage, moves: Sequence[Move], colour: theme.Colour) -> list[Course]:
    """The flight that ends these moves, if one does."""
    if not moves or moves[-1].verb not in FLIGHTS:
        return []
    state = state.copy()
    for move in moves[:-1]:
        state.apply(move)
    return [Course(colour, SPOT_NAMED[moves[-1].name], forecast(state, moves[-1]))]


def line_of(way: Forecast, grid: bool) -> list[Point]:
    """A flight's line. On the grid it goes from hex to hex, so that it can be counted."""
    return chart.route(way.route) if grid else chart.curve(chart.at_cell(way.route[0]), chart.at_cell(way.route[-1]))


def route_marks(view: WideView, course: Course, state: Voyage, grid: bool) -> Iterator[DrawCommand]:
    """The marks of a course that lie beneath the bodies."""
    if course.way is None:
        return
    points, steps, unit = line_of(course.way, grid), len(course.way.route) - 1, 1 / view.projection.scale
    if course.leg:
        yield Pearls([chart.along(points, dot / (2 * steps)) for dot in range(2 * steps)], 4 * unit, course.colour)
        return
    yield Beam(points, 7 * unit, course.colour)
    if course.ghosts:
        yield Pearls(_ride(course, course.way), 5 * unit, theme.DANGER if course.way.doomed else course.colour)
        for body, spot in _moved(state, course.way.future):
            if body != course.way.body:
                yield from ghost(view, body, spot, bound_for=False)


def goal_marks(view: WideView, course: Course, state: Voyage, grid: bool, seconds: float) -> Iterator[DrawCommand]:
    """Those that no globe may hide: a pearl for each hex flown, the chosen socket, and where the ship will end up."""
    if course.leg:
        return
    unit, way, pulse = 1 / view.projection.scale, course.way, round(0.85 + 0.15 * sin(seconds * 4), 2)
    if way:
        points, steps, drift = line_of(way, grid), len(way.route) - 1, 1 if grid else seconds * 1.2 % 1
        yield Pearls([chart.along(points, (step + drift) / steps) for step in range(steps)], 6 * unit, course.colour)
    yield Halo(AT_SPOT[course.spot], _GOAL * unit, 6 * unit, course.colour, view.lie, opacity=pulse)
    if way and course.ghosts:
        for spot in _end_of_ride(course):
            yield Halo(AT_SPOT[spot], _GOAL * unit, 5 * unit, course.colour, view.lie, dashes=12)
        for body, spot in _moved(state, way.future):
            if body == way.body:
                yield from ghost(view, body, spot, bound_for=True)


def room_taken(view: WideView, course: Course, state: Voyage, grid: bool) -> list[Footprint]:
    circles = [view.around(AT_SPOT[spot], _GOAL + 6) for spot in (course.spot, *_end_of_ride(course))]
    if course.way:
        circles += chart_circles(view, line_of(course.way, grid))
    if course.way and course.ghosts:
        circles += chart_circles(view, _ride(course, course.way))
        for body, spot in _moved(state, course.way.future):
            at, radius = _ghost_place(view, body, spot, body == course.way.body)
            circles.append(view.around(at, radius + 4))
    return circles


def _moved(state: Voyage, future: Voyage) -> list[tuple[int, int]]:
    """Each body that will be somewhere else, and its spot."""
    places = enumerate(future.orbits)
    return [(body, future.spot_of(body)) for body, place in places if place not in (NOWHERE, state.orbits[body])]


def _ghost_place(view: WideView, body: int, spot: int, bound_for: bool) -> tuple[Point, float]:
    """Its middle in the world, and its radius on the stage. It sits in its socket."""
    radius = round(view.radius(body) * _GHOSTS[bound_for])
    (x, y), (_across, up) = AT_SPOT[spot], view.in_the_world((0, 0 if view.table else 0.8 * radius))
    return (x, y - up), radius


def ghost(view: WideView, body: int, spot: int, bound_for: bool) -> tuple[DrawCommand, DrawCommand]:
    """Where a body will be. The one that the ship is `bound_for` is larger."""
    (at, radius), unit = _ghost_place(view, body, spot, bound_for), 1 / view.projection.scale
    globe = Picture(f"@{BODIES[body]}", at, 2.2 * radius * unit, alpha=200 if bound_for else 160)
    return globe, Halo(at, (radius + 2) * unit, 3 * unit, theme.BODIES[BODIES[body]], dashes=12)


def _ride(course: Course, way: Forecast) -> list[Point]:
    """Where the body then carries the ship."""
    if way.body == NOWHERE and not way.doomed:
        return []
    spot = SPOTS[course.spot]
    length = len(PATHS[spot.body])
    places = length - spot.place if way.doomed else (way.future.orbits[spot.body] - spot.place) % length
    dots = _DOTS_TO_A_PLACE // (3 if spot.body == ASTEROID else 1)
    return [chart.on_path(spot.body, spot.place + dot / dots) for dot in range(1, places * dots)]


def _end_of_ride(course: Course) -> list[int]:
    future = course.way.future if course.way and course.ghosts else None
    spot = future.ships[future.turn] if future and future.turn >= 0 else NOWHERE
    return [] if spot in (NOWHERE, course.spot) else [spot]


def leg_marks(course: Course) -> Iterator[DrawCommand]:
    """The number of a sketch's leg, which lies over the bodies and reads the same from every side."""
    if not course.leg:
        return
    x, y = AT_SPOT[course.spot]
    yield Stud((x, y), _PIP_RING, theme.PANEL, course.colour, 2.5)
    reach = 0.42 * _PIP_RING * (course.leg > 1)
    for pip in range(course.leg):
        angle = tau * pip / course.leg
        yield Disc((x + reach * sin(angle), y - reach * cos(angle)), 0.2 * _PIP_RING, course.colour)
