"""Where each ship comes to rest in the picture: beside its body, or part of the way there, and clear of the others."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import atan2, dist, pi, tau
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import NOWHERE, SPOT_NAMED
from game.rules.core import Event
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, Tick
from game.seat.voyage.blueprint import polar
from game.ui.board.voyage import chart
from game.ui.board.voyage.arcs import clearest_arc
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.board.voyage.crowding import Footprint, WideView, boxes_in_circles, circles_in_circles, edges_of, rows_of
from game.ui.toolkit import Point
from sprites import theme

WAITING_SIZE: Final = 0.8
"""A ship's length while it is not its owner's turn, as a share of the mover's."""
_REACH: Final = 0.42
"""How far a hull reaches from its middle, in lengths."""
_BEARINGS: Final = [step * tau / 16 for step in sorted(range(-8, 8), key=abs)]
"""To the right of a body first."""
_BERTHS: Final = ((0.0, 0), (0.25, 700), (0.6, 1800))
"""For each ring of berths, how far out it lies in lengths, and its cost."""
_FIRST_SHARE: Final = 0.14
_LAST_SHARE: Final = 0.82
_NUDGES: Final = (0.0, 0.1, -0.1, 0.22, -0.22, -0.4)
_SIDESTEPS: Final = (0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6, 2.1, -2.1, 2.6, -2.6)
"""In lengths."""
_ALONG: Final = np.linspace(0.2, 0.8, 4)[:, None]
_ELBOW_ROOM: Final = np.array([[1], [1], [2.0]], np.float32)
_SLACK: Final = 5
"""Ships at rest bob a little."""
_STAYING: Final = -25.0
"""The cost of a stop that a ship has already. Each unit of overlap costs `_CROWDED`."""
_CROWDED: Final = 8.0
FINGERS_APART: Final = 1.5 * theme.TARGET
"""The least distance between ships at a table, so that no touch is within reach of two."""


class Trip(NamedTuple):
    """A flight as it is shown: to where the ship will be when its owner acts. By the rules it arrives at once."""

    goal: int
    left: int
    arrives: int
    curve: Sequence[Point]


class ShipAnchor(NamedTuple):
    base: Point
    """A globe, an empty socket, or a point of the trip's curve."""
    offset: Point
    share: float = 1.0
    """How much of the trip lies behind it."""

    @property
    def at(self) -> Point:
        return self.base[0] + self.offset[0], self.base[1] + self.offset[1]

    @property
    def arrived(self) -> bool:
        return self.share >= 1


Stops = dict[int, ShipAnchor]
Options = list[tuple[ShipAnchor, float]]
"""The stops that a ship might take, each with its cost."""


def trip_of(view: WideView, flight: Departed, left: int, latest: Voyage, shown: Voyage, stops: Stops) -> Trip:
    """`latest` is any position after the flight, up to its owner's next. Its arc avoids what is `shown`."""
    player = flight.who
    waiting = player != latest.turn and player in latest.track.order
    goal, arrives = (latest.foresee(player) if waiting else latest).ships[player], flight.acts
    if goal == NOWHERE:
        goal, arrives = SPOT_NAMED[flight.destination], flight.lands
    start = stops[player].at if player in stops else AT_SPOT[SPOT_NAMED[flight.origin]]
    end = view.place_of(goal, shown.orbits)
    return Trip(goal, left, arrives, clearest_arc(view, tuple(shown.orbits), start, end, others(stops, player)))


def others(stops: Stops, player: int) -> tuple[Point, ...]:
    return tuple(stop.at for other, stop in stops.items() if other != player)


def trips_in(view: WideView, events: Iterable[Event], latest: Voyage) -> dict[int, Trip]:
    """Each player's last flight."""
    now = 0
    flights = {}
    for event in events:
        if isinstance(event, Tick):
            now = event.time
        elif isinstance(event, Departed):
            flights[event.who] = event, now
    return {player: trip_of(view, flight, left, latest, latest, {}) for player, (flight, left) in flights.items()}


def _under_way(state: Voyage, player: int, trip: Trip) -> bool:
    """On its last field a ship may still be waiting for the rotation that brings its planet."""
    return state.now < trip.arrives or (state.now == trip.arrives and state.ships[player] != trip.goal)


def find_stops(view: WideView, state: Voyage, trips: Mapping[int, Trip], before: Stops) -> Stops:
    """Ships keep the stops that they had `before` where they can."""
    options = {}
    for player, spot in enumerate(state.ships):
        if spot != NOWHERE:
            trip, old = trips.get(player), before.get(player)
            if trip and _under_way(state, player, trip):
                options[player] = _on_the_way(view, trip, state, old)
            else:
                options[player] = _berths(view, state, spot, old)
    order = sorted(options, key=lambda player: min(cost for _stop, cost in options[player]))
    stops: Stops = {}
    # At a table the last to choose may be left without room for a finger. Then they choose first.
    for _ in order:
        stops = _choose(view, state, {player: options[player] for player in order})
        places = view.projection.points(stop.at for stop in stops.values())
        if not view.table or all(dist(*pair) >= FINGERS_APART + _SLACK - 1 for pair in combinations(places, 2)):
            break
        order = [order[-1], *order[:-1]]
    return stops


def _choose(view: WideView, state: Voyage, options: Mapping[int, Options]) -> Stops:
    """The ships choose in the order of the mapping."""
    # A ship may touch a globe sooner than a name or a flag, so those count twice.
    taken = [*view.bodies(state.orbits, rings=False).values(), view.sun, *view.fittings(state.orbits) * 2]
    taken += view.ghosts(state.orbits)
    panels = edges_of(view.panels)
    radius, stops = view.ship_length * _REACH, {}
    grips: list[Footprint] = []
    tip = view.ship_length / 2 + _SLACK - radius
    left, top, right, bottom = edges_of([view.bounds.inset(radius + tip)])
    for player, own in options.items():
        choices, costs = zip(*own, strict=True)
        circles = rows_of([Footprint(x, y, radius) for x, y in view.projection.points(stop.at for stop in choices)])
        x, y = circles[:2]
        outside = np.maximum(0, np.maximum(np.maximum(left - x, x - right), np.maximum(top - y, y - bottom)))
        hidden = outside + boxes_in_circles(panels, circles + np.array([[0], [0], [tip]], np.float32)).sum(axis=0)
        crowd = 10 * hidden + circles_in_circles(circles, rows_of(taken)).sum(axis=1)
        # Of places that are free, a ship takes the one with most room round it.
        crowd += 0.12 * circles_in_circles(circles * _ELBOW_ROOM, rows_of(taken)).sum(axis=1)
        crowd += 8 * view.off_the_plate(circles)
        crowd += 1e3 * np.sqrt(circles_in_circles(circles, rows_of(grips)).sum(axis=1))
        best = int(np.argmin(costs + _CROWDED * crowd))
        stops[player] = choices[best]
        taken += [Footprint(x[best], y[best], radius + 8)] * 3
        if view.table:
            grips.append(taken[-1]._replace(radius=FINGERS_APART + _SLACK - radius))
    return stops


def _berths(view: WideView, state: Voyage, spot: int, old: ShipAnchor | None) -> Options:
    kept = old.offset if old and old.arrived else None
    berths = _around(view, view.place_of(spot, state.orbits), state.body_on(spot))
    return [(stop, cost + _STAYING * (stop.offset == kept)) for stop, cost in berths]


@lru_cache(maxsize=16)
def _around(view: WideView, base: Point, body: int) -> Options:
    length = view.ship_length
    nearest = length * _REACH + (length * _REACH if body == NOWHERE else view.radius(body))
    berths = [(ShipAnchor(base, (0.0, 0.0)), -10.0)] if body == NOWHERE else []
    for further, cost in _BERTHS:
        reach = nearest + further * length
        for rank, bearing in enumerate(_BEARINGS):
            offset = view.in_the_world(polar((0, 0), reach, bearing))
            berths.append((ShipAnchor(base, offset), cost + rank))
    return berths


def _on_the_way(view: WideView, trip: Trip, state: Voyage, old: ShipAnchor | None) -> Options:
    """The stops along a trip. They cost more than berths, so that ships in flight give way to those in port."""
    curve, least = trip.curve, old.share if old and not old.arrived else 0.0
    kept = old.offset if old and not old.arrived else (0.0, 0.0)
    due = _FIRST_SHARE + (_LAST_SHARE - _FIRST_SHARE) * (state.now - trip.left) / max(1, trip.arrives - trip.left)
    (ax, ay), (bx, by) = view.projection.points((curve[0], curve[-1]))
    across = atan2(by - ay, bx - ax) + pi / 2
    offsets = [(step, view.in_the_world(polar((0, 0), step * view.ship_length, across))) for step in _SIDESTEPS]
    stops = []
    for nudge in _NUDGES:
        share = max(least, 0.05, min(0.9, due + nudge))
        base = chart.along(curve, share)
        for step, offset in offsets:
            stop = ShipAnchor(base, offset, share)
            stops.append(
                (stop, 200 + 150 * abs(nudge) + 90 * abs(step) + 0.5 * dist(offset, kept) + _STAYING * (stop == old))
            )
    hidden = _hidden(view, state, trip, [stop.at for stop, _cost in stops])
    return [(stop, cost + more) for (stop, cost), more in zip(stops, hidden, strict=True)]


def _hidden(view: WideView, state: Voyage, trip: Trip, places: Sequence[Point]) -> list[float]:
    """The cost of what would be lost, behind globes, of the line from each place to the trip's goal."""
    starts, end = np.array(view.projection.points(places)), np.array(view.projection.point(trip.curve[-1]))
    globes = (each for body, each in view.bodies(state.orbits, rings=False).items() if body != state.body_on(trip.goal))
    points = (starts[:, None] + (end - starts)[:, None] * _ALONG).reshape(-1, 2).T
    depths = circles_in_circles(np.vstack((points, 0 * points[0])).astype(np.float32), rows_of([*globes, view.sun]))
    short = np.maximum(0, 1.4 * view.ship_length - np.hypot(*(end - starts).T))
    costs: list[float] = (4 * depths.reshape(len(starts), -1).sum(axis=1) + 5 * short).tolist()
    return costs
