"""Flights that are being planned or advised, as marks on the board."""

from collections.abc import Iterator, Sequence
from math import copysign, cos, dist, sin, tau
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS
from game.rules.moves import FLIGHTS, Move
from game.rules.planner import Forecast, forecast
from game.rules.voyage import Voyage
from game.ui.board.voyage import chart
from game.ui.board.voyage.arcs import clearest_arc
from game.ui.board.voyage.chart import AT_SPOT, HEX
from game.ui.board.voyage.crowding import Footprint, WideView, rows_of
from game.ui.board.voyage.ship_marks import chart_circles
from game.ui.toolkit import Point, lerp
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
_GHOSTS: Final = (0.42, 0.85)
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


def _goal(view: WideView, course: Course, state: Voyage) -> tuple[Point, float]:
    """Where a course ends in the world, and the radius on the stage of the globe or ghost that is there."""
    body = state.body_on(course.spot)
    if body != NOWHERE:
        return view.place_of(course.spot, state.orbits), view.radius(body)
    if course.way and course.ghosts and (course.way.body, course.spot) in _moved(state, course.way.future):
        return AT_SPOT[course.spot], _ghost_radius(view, state, course.spot, bound_for=True)
    return AT_SPOT[course.spot], 0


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
    if course.way is None:
        return
    unit, dots = 1 / view.projection.scale, 2 * (len(course.way.route) - 1)
    if course.leg:
        points = line_of(view, course, state, grid)
        yield Pearls([chart.along(points, dot / dots) for dot in range(dots)], 4 * unit, course.colour)
    elif course.ghosts:
        yield Pearls(_ride(course, course.way), 3.5 * unit, theme.DANGER if course.way.doomed else course.colour)
        for body, spot in _moved(state, course.way.future):
            if spot != course.spot:
                yield from ghost(view, state, spot, bound_for=body == course.way.body)


def target_marks(view: WideView, course: Course, state: Voyage) -> Iterator[DrawCommand]:
    """Those that no globe may hide: the ring round its goal, and where the ship will end up."""
    if course.leg:
        return
    unit, way, (at, radius) = 1 / view.projection.scale, course.way, _goal(view, course, state)
    if way and course.ghosts:
        for body, spot in _moved(state, way.future):
            if spot == course.spot:
                yield from ghost(view, state, spot, bound_for=body == way.body)
        for spot in _end_of_ride(course):
            yield Halo(AT_SPOT[spot], (_GOAL + 8) * unit, 3 * unit, course.colour, dashes=16)
    yield Halo(at, (radius + 7 if radius else _GOAL) * unit, 5 * unit, course.colour, 1 if radius else view.lie)


def flight_marks(view: WideView, course: Course, state: Voyage, grid: bool, ships: ShipPlaces) -> Iterator[DrawCommand]:
    """The ribbon, which lies over all pieces. On the grid it has a pearl for each hex."""
    if course.leg:
        return
    unit, way, (at, radius) = 1 / view.projection.scale, course.way, _goal(view, course, state)
    points = view.projection.points(line_of(view, course, state, grid, ships))
    if points and not grid:
        points = _short_of(points, (radius or 10) + 12)
        points = _short_of(points[::-1], 0.42 * view.ship_length)[::-1] if ships.own else points
    if points:
        yield Ribbon([*map(view.projection.source_of, points)], _RIBBON * unit, course.colour)
    if way and grid:
        yield Pearls(chart.route(way.route)[1:-1], 8 * unit, course.colour)
    if way and course.ghosts and state.body_on(course.spot) == NOWHERE:
        # An empty socket has no name, so it shows the time of arrival, as the rim does.
        # It lies on the side that the flight does not come from.
        start = line_of(view, course, state, grid, ships)[-3:][0]
        beside = at[0] + copysign((radius or _GOAL - 12) + 30, at[0] - start[0]) * unit, at[1]
        yield Fitting(fittings.cartouche, beside, 36 * unit, (way.arrival, theme.deep(course.colour), course.colour))


def _short_of(points: list[Point], distance: float) -> list[Point]:
    """A line that stops so far from its end, if it is long enough for that."""
    outside = [index for index, point in enumerate(points) if dist(point, points[-1]) > distance]
    if not outside:
        return points
    last, beyond = points[outside[-1] : outside[-1] + 2]
    far, near = dist(last, points[-1]), dist(beyond, points[-1])
    return [*points[: outside[-1] + 1], lerp(last, beyond, (far - distance) / (far - near))]


def room_taken(view: WideView, course: Course, state: Voyage, grid: bool, ships: ShipPlaces) -> list[Footprint]:
    circles = [view.around(AT_SPOT[spot], _GOAL + 12) for spot in (course.spot, *_end_of_ride(course))]
    circles += chart_circles(view, line_of(view, course, state, grid, ships))
    if course.way and course.ghosts:
        circles += chart_circles(view, _ride(course, course.way))
        for body, spot in _moved(state, course.way.future):
            circles.append(view.around(AT_SPOT[spot], _ghost_radius(view, state, spot, body == course.way.body) + 4))
    return circles


def _moved(state: Voyage, future: Voyage) -> list[tuple[int, int]]:
    """Each body that will be somewhere else, and its spot."""
    places = enumerate(future.orbits)
    return [(body, future.spot_of(body)) for body, place in places if place not in (NOWHERE, state.orbits[body])]


def _ghost_radius(view: WideView, state: Voyage, spot: int, bound_for: bool) -> float:
    """On the stage. A large ghost that would reach the dial is small, and one that would meet a globe is left out."""
    globes = [*view.bodies(state.orbits, rings=False).values(), view.sun]
    for share in _GHOSTS[bound_for::-1]:
        room = view.around(AT_SPOT[spot], round(view.radius(SPOTS[spot].body) * share))
        free = all(dist(room[:2], globe[:2]) > room.radius + globe.radius - 6 for globe in globes)
        if free and (share == _GHOSTS[0] or not view.off_the_plate(rows_of([room]))[0]):
            return room.radius
    return 0


def ghost(view: WideView, state: Voyage, spot: int, bound_for: bool) -> Iterator[DrawCommand]:
    """Where a body will be. The one that the ship is `bound_for` is larger and clearer. Without room it is a ring."""
    body, at, unit = SPOTS[spot].body, AT_SPOT[spot], 1 / view.projection.scale
    radius, colour = _ghost_radius(view, state, spot, bound_for), theme.BODIES[BODIES[body]]
    if radius:
        share, opacity = radius / view.radius(body), 0.7 if bound_for else 0.5
        yield fittings.ghost(BODIES[body], at, view.diameter(body), share, opacity)
    if not (radius and bound_for):
        yield Halo(at, (radius or 19) * unit, 2 * unit, colour, 1 if radius else view.lie, opacity=0.7)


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
