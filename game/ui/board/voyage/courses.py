"""Flights that are being planned or advised, as marks on the board."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS
from game.rules.moves import FLIGHTS, Move
from game.rules.planner import Forecast, forecast
from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.arcs import clearest_arc, short_of
from game.ui.board.voyage.chart import AT_SPOT, HEX
from game.ui.board.voyage.crowding import Footprint, WideView
from game.ui.board.voyage.ship_marks import chart_circles
from game.ui.board.voyage.stands import GHOST
from game.ui.toolkit import Point
from sprites import fittings, theme
from sprites.canvas import DrawCommand
from sprites.fittings import Fitting
from sprites.lights import Halo, Pearls, Ribbon
from sprites.marks import Disc, Stud

_DOTS_TO_A_PLACE: Final = 12
_SPOT_AT: Final = {spot.hex: index for index, spot in enumerate(SPOTS)}
_RIBBON: Final = 11
_GOAL: Final = 34
"""The radius of the ring round a chosen socket, on the stage."""
_PIP_RING: Final = 0.58 * HEX
_GHOSTLY: Final = 0.72


class Course(NamedTuple):
    """A flight to draw. One that cannot be flown has only its goal."""

    colour: theme.Colour
    spot: int
    way: Forecast | None
    ghosts: bool = False
    """Whether to show where the bodies will be."""
    leg: int = 0
    """Its number, if it is a leg of a sketch."""


class ShipPlaces(NamedTuple):
    """In the world: the ship that would fly a course, if it is moored at its start, and the others."""

    own: Point | None = None
    others: tuple[Point, ...] = ()


_NO_SHIPS: Final = ShipPlaces()


def course_of(state: Voyage, moves: Sequence[Move], colour: theme.Colour) -> list[Course]:
    """The flight that ends these moves, if one does."""
    if not moves or moves[-1].verb not in FLIGHTS:
        return []
    state = state.copy()
    for move in moves[:-1]:
        state.apply(move)
    return [Course(colour, SPOT_NAMED[moves[-1].name], forecast(state, moves[-1]))]


def _goal(view: WideView, course: Course, state: Voyage, grid: bool) -> tuple[Point, float]:
    """Where a course ends in the world, and the radius on the stage of the globe or ghost that is there."""
    body = SPOTS[course.spot].body
    if state.body_on(course.spot) != NOWHERE:
        return view.place_of(course.spot, state.orbits), view.radius(body)
    if grid:
        return AT_SPOT[course.spot], 0
    met = course.way and course.ghosts and course.way.body == body
    return view.place_of(course.spot, state.orbits), GHOST * view.radius(body) * bool(met)


def line_of(view: WideView, course: Course, state: Voyage, grid: bool, ships: ShipPlaces = _NO_SHIPS) -> list[Point]:
    """From the ship, if that is at its start. On the grid it goes from hex to hex, so that it can be counted."""
    route = course.way.route if course.way else ()
    if grid or not route:
        return chart.route(route) if route else []
    start = ships.own or view.place_of(_SPOT_AT[route[0]], state.orbits)
    end = view.place_of(course.spot, state.orbits)
    return chart.curve(start, end) if course.leg else clearest_arc(view, tuple(state.orbits), start, end, ships.others)


def route_marks(view: WideView, course: Course, state: Voyage, grid: bool) -> Iterator[DrawCommand]:
    """The marks of a course that lie beneath the bodies."""
    if course.way and course.leg:
        points, dots = line_of(view, course, state, grid), 2 * (len(course.way.route) - 1)
        yield Pearls([chart.along(points, dot / dots) for dot in range(dots)], 4 / view.projection.scale, course.colour)
    elif course.way and course.ghosts:
        colour = theme.DANGER if course.way.doomed else course.colour
        yield Pearls(_ride(course, course.way), 3.5 / view.projection.scale, colour)


def target_marks(view: WideView, course: Course, state: Voyage, grid: bool) -> Iterator[DrawCommand]:
    """The ring round its goal, and a ghost where its body will be. Where that is not yet, it shows when."""
    if course.leg:
        return
    unit, way, (at, radius) = 1 / view.projection.scale, course.way, _goal(view, course, state, grid)
    if way and radius and state.body_on(course.spot) == NOWHERE:
        yield ghost(view, way.body, at)
        yield Fitting(fittings.cartouche, at, 36 * unit, (way.arrival, theme.deep(course.colour), course.colour))
    for spot in _end_of_ride(course):
        end = view.place_of(spot, state.orbits)
        yield ghost(view, SPOTS[spot].body, end)
        yield Halo(end, (GHOST * view.radius(SPOTS[spot].body) + 6) * unit, 3 * unit, course.colour, dashes=16)
    yield Halo(at, (radius + 7 if radius else _GOAL) * unit, 5 * unit, course.colour, 1 if radius else view.lie)


def ghost(view: WideView, body: int, at: Point) -> Fitting:
    return fittings.ghost(BODIES[body], at, view.diameter(body), GHOST, _GHOSTLY)


def flight_marks(view: WideView, course: Course, state: Voyage, grid: bool, ships: ShipPlaces) -> Iterator[DrawCommand]:
    """On the stage: the ribbon, which lies over all pieces. On the grid it has a pearl for each hex."""
    if course.leg or course.way is None:
        return
    points = view.projection.points(line_of(view, course, state, grid, ships))
    if not grid:
        points = short_of(points, (_goal(view, course, state, grid)[1] or 10) + 12)
        points = short_of(points[::-1], 0.42 * view.ship_length)[::-1] if ships.own else points
    yield Ribbon(tuple(points), _RIBBON, course.colour)
    if grid:
        yield Pearls(view.projection.points(chart.route(course.way.route)[1:-1]), 8, course.colour)


def room_taken(view: WideView, course: Course, state: Voyage, grid: bool, ships: ShipPlaces) -> list[Footprint]:
    at, radius = _goal(view, course, state, grid)
    circles = [
        view.around(at, max(_GOAL, radius) + 12),
        *chart_circles(view, line_of(view, course, state, grid, ships)),
    ]
    for spot in _end_of_ride(course):
        circles.append(view.around(view.place_of(spot, state.orbits), view.radius(SPOTS[spot].body)))
    if course.way and course.ghosts:
        circles += chart_circles(view, _ride(course, course.way))
    return circles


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
