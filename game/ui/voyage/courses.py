"""Flights that are being planned or advised, as marks on the board."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sin
from typing import Final, NamedTuple

from game.rules.board import BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS
from game.rules.moves import Move
from game.rules.planner import Forecast, forecast
from game.rules.voyage import Voyage
from game.ui.kit.geometry import Point, lerp
from game.ui.voyage import chart
from game.ui.voyage.chart import AT_SPOT, HEX
from sprites import theme
from sprites.canvas import Mark
from sprites.marks import Arc, Dashes, Disc, Lines, Picture, circle, hexagon
from sprites.theme import Colour

DEPARTURES: Final = ("fly", "astro-jump")
_DASHES_TO_A_PLACE: Final = 7


class Course(NamedTuple):
    """A flight to draw. One that cannot be flown has only its goal."""

    colour: Colour
    spot: int
    way: Forecast | None
    ghosts: bool = False
    """Whether to show where the bodies will be."""


def course_of(state: Voyage, moves: Sequence[Move], colour: Colour) -> list[Course]:
    """The flight that ends these moves, if one does."""
    if not moves or moves[-1].verb not in DEPARTURES:
        return []
    state = state.copy()
    for move in moves[:-1]:
        state.apply(move)
    return [Course(colour, SPOT_NAMED[moves[-1].name], forecast(state, moves[-1]))]


def route_marks(course: Course, state: Voyage, seconds: float) -> Iterator[Mark]:
    """What lies beneath the bodies."""
    if course.way is None:
        return
    points = chart.route(course.way.route)
    yield Lines(points, theme.mix(theme.SPACE, course.colour, 0.75), 3)
    drift = seconds * 1.2 % 1
    yield from (Disc(lerp(start, end, drift), 4.5, course.colour) for start, end in pairwise(points))
    if course.ghosts:
        yield from _ghosts(state, course.way.future)
        yield from _ride(course, course.way)


def _ghosts(state: Voyage, future: Voyage) -> Iterator[Mark]:
    for body, key in enumerate(BODIES):
        if future.orbits[body] not in (NOWHERE, state.orbits[body]):
            yield from ghost(key, AT_SPOT[future.spot_of(body)])


def ghost(body: str, at: Point) -> tuple[Mark, Mark]:
    return Picture(f"@{body}", at, 1.75 * HEX, alpha=165), Arc(at, HEX, 2, theme.BODIES[body], 0.6, dashes=14)


def _ride(course: Course, way: Forecast) -> Iterator[Mark]:
    """Where the body then carries the ship."""
    if way.body == NOWHERE and not way.doomed:
        return
    spot = SPOTS[course.spot]
    length = len(PATHS[spot.body])
    places = length - spot.place if way.doomed else (way.future.orbits[spot.body] - spot.place) % length
    ends = (
        spot.place + (dash + end) / _DASHES_TO_A_PLACE
        for dash in range(places * _DASHES_TO_A_PLACE)
        for end in (0.2, 0.8)
    )
    yield Dashes([chart.on_path(spot.body, place) for place in ends], theme.DANGER if way.doomed else course.colour, 3)


def goal_marks(course: Course, seconds: float) -> Iterator[Mark]:
    """The mark on the chosen hex, and a ring where the ship will end up."""
    yield Lines(hexagon(AT_SPOT[course.spot], HEX * (1.22 + 0.05 * sin(seconds * 4))), course.colour, 3)
    if course.way and course.ghosts and (future := course.way.future).turn >= 0:
        spot = future.ships[future.turn]
        if spot not in (NOWHERE, course.spot):
            yield Lines(circle(AT_SPOT[spot], 1.15 * HEX), course.colour, 3)
