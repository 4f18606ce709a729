"""Flights that are being planned or advised, as marks on the board."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from typing import Final, NamedTuple

from game.rules.board import BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS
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
from sprites.marks import Arc, Dashes, Disc, Lines, Picture, circle, hexagon

_DASHES_TO_A_PLACE: Final = 7
_GOAL: Final = 1.15 * HEX
_PIP_RING: Final = 0.42 * HEX
_GHOST: Final = 0.82 * HEX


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


def route_marks(view: WideView, course: Course, state: Voyage, grid: bool, seconds: float) -> Iterator[DrawCommand]:
    """The marks of a course that lie beneath the bodies."""
    if course.way is None:
        return
    points, steps = line_of(course.way, grid), len(course.way.route) - 1
    if course.leg:
        ends = [chart.along(points, end / (3 * steps)) for end in _dash_ends(3 * steps)]
        yield Dashes(ends, course.colour, 3 / view.projection.scale)
        return
    yield Lines(points, theme.mix(theme.SPACE, course.colour, 0.75), 4 / view.projection.scale)
    drift = seconds * 1.2 % 1
    for step in range(steps):
        yield Disc(chart.along(points, (step + drift) / steps), 5.5 / view.projection.scale, course.colour)
    if course.ghosts:
        for body, spot in _moved(state, course.way.future):
            yield from ghost(BODIES[body], AT_SPOT[spot])
        yield Dashes(_ride(course, course.way), theme.DANGER if course.way.doomed else course.colour, 2)


def room_taken(view: WideView, course: Course, state: Voyage, grid: bool) -> list[Footprint]:
    scale = view.projection.scale
    circles = [view.around(AT_SPOT[spot], 1.3 * HEX * scale) for spot in (course.spot, *_end_of_ride(course))]
    if course.way:
        circles += chart_circles(view, line_of(course.way, grid))
    if course.way and course.ghosts:
        circles += chart_circles(view, _ride(course, course.way))
        circles += (view.around(AT_SPOT[spot], _GHOST * scale + 2) for _body, spot in _moved(state, course.way.future))
    return circles


def _moved(state: Voyage, future: Voyage) -> list[tuple[int, int]]:
    """Each body that will be somewhere else, and its spot."""
    places = enumerate(future.orbits)
    return [(body, future.spot_of(body)) for body, place in places if place not in (NOWHERE, state.orbits[body])]


def ghost(body: str, at: Point) -> tuple[DrawCommand, DrawCommand]:
    return Picture(f"@{body}", at, 1.35 * HEX, alpha=140), Arc(at, _GHOST, 1.5, theme.BODIES[body], 0.6, dashes=14)


def _ride(course: Course, way: Forecast) -> list[Point]:
    """Where the body then carries the ship, as the ends of dashes."""
    if way.body == NOWHERE and not way.doomed:
        return []
    spot = SPOTS[course.spot]
    length = len(PATHS[spot.body])
    places = length - spot.place if way.doomed else (way.future.orbits[spot.body] - spot.place) % length
    ends = _dash_ends(places * _DASHES_TO_A_PLACE)
    return [chart.on_path(spot.body, spot.place + end / _DASHES_TO_A_PLACE) for end in ends]


def _dash_ends(dashes: int) -> list[float]:
    return [dash + end for dash in range(dashes) for end in (0.2, 0.8)]


def _end_of_ride(course: Course) -> list[int]:
    future = course.way.future if course.way and course.ghosts else None
    spot = future.ships[future.turn] if future and future.turn >= 0 else NOWHERE
    return [] if spot in (NOWHERE, course.spot) else [spot]


def _pips(course: Course) -> Iterator[DrawCommand]:
    """A leg's number, which reads the same from every side."""
    x, y = AT_SPOT[course.spot]
    yield Disc((x, y), _PIP_RING, theme.PANEL)
    yield Disc((x, y), _PIP_RING, course.colour, 2)
    reach = 0.42 * _PIP_RING * (course.leg > 1)
    for pip in range(course.leg):
        angle = tau * pip / course.leg
        yield Disc((x + reach * sin(angle), y - reach * cos(angle)), 0.24 * _PIP_RING, course.colour)


def goal_marks(course: Course, grid: bool, seconds: float) -> Iterator[DrawCommand]:
    """The mark on the chosen hex, and a ring where the ship will end up."""
    if course.leg:
        yield from _pips(course)
        return
    at, radius = AT_SPOT[course.spot], _GOAL + 0.05 * HEX * sin(seconds * 4)
    yield Lines(hexagon(at, radius), course.colour, 2.5) if grid else Disc(at, radius, course.colour, 2)
    yield from (Lines(circle(AT_SPOT[spot], _GOAL), course.colour, 2) for spot in _end_of_ride(course))
