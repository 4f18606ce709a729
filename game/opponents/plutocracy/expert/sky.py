"""What it is worth to be on a body at a time: the flights onward, and those after them, up to THE END.

All of this follows from the set-up alone, so it is worked out once in a game, and a search only looks it up.
"""

from array import array
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from game.opponents.plutocracy import pieces
from game.opponents.plutocracy.flights import NEVER, carried, events_before, soonest
from game.opponents.plutocracy.pieces import UNIT
from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS, SPOTS_OF
from game.rules.plutocracy import tables as t
from game.rules.voyage import ROTATION_PERIOD

_PATIENCE: Final = 0.97
"""What is left of a stop's promise for each time unit until it."""
_PROMISE: Final = (0.3, 0.4, 0.4, 0.4, 0.4, 0.4, 0.1)
"""Of a stop on each body."""
_PROMISE_OF_A_SALE: Final = 1.0
"""Of a stop on the planet that demands what the last one supplies."""


class Onward(NamedTuple):
    """The ways on from one place and time. The lists run over the bodies that could come next."""

    times: list[int]
    then: "list[Onward]"
    promises: list[float]
    """Of the best route that begins so."""
    promise: float
    stops: int
    """The most that fit into the time that is left."""
    nearest: int
    to_customer: int


class Moment(NamedTuple):
    """When a player acts. The times are counted from then."""

    field: int
    left: int
    elections: int
    to_election: int
    to_rotation: int
    to_prices: int


class Visit(NamedTuple):
    """The inputs for being somewhere at a moment."""

    whole: bytes
    planets: list[bytes]
    all_planets: bytes


_DEAD_END: Final = Onward([NEVER] * len(BODIES), [], [0.0] * len(BODIES), 0.0, 0, NEVER, NEVER)
_DEAD_END.then.extend([_DEAD_END] * len(BODIES))


def _near(time: int, usual: int = 10) -> int:
    return 3 * (usual - time if time < 2 * usual else -usual)


def _way(onward: Onward, body: int, moment: Moment) -> list[int]:
    """The inputs for flying on to a body, already in bytes' units."""
    time, then = onward.times[body], onward.then[body]
    stops = then.stops + 1 if time <= moment.left else 0
    return [
        _near(time),
        UNIT * (time <= moment.to_election),
        UNIT * (time + then.nearest <= moment.to_election),
        UNIT // 2 * min(stops, 4),
        UNIT // 2 * max(stops - onward.stops, -4),
        round(2 * UNIT * max(onward.promises[body] - onward.promise, -1.5)),
        _near(time + then.to_customer, 20) // 2,
        _near(time + then.times[EARTH], 20) // 2,
        UNIT * (time + then.times[EARTH] <= moment.left),
    ]


class Sky:
    """The bodies' spots between two rotations, and which planet buys what each supplies."""

    def __init__(self, spots: tuple[int, ...], supplies: tuple[int, ...]) -> None:
        self.spots, self.supplies = spots, supplies
        self.customers = [NOWHERE, *(t.DEMANDS.index(supplies[planet]) for planet in PLANETS), NOWHERE]
        self._onward: dict[tuple[int, int, int, int], Onward] = {}
        self._visits: dict[tuple[int, int, Moment], Visit] = {}

    @cached_property
    def _next(self) -> "Sky":
        return _sky(tuple([spot if spot == NOWHERE else carried(spot, 1) for spot in self.spots]), self.supplies)

    def after(self, rotations: int) -> "Sky":
        return self._next.after(rotations - 1) if rotations else self

    def onward(self, body: int, origin: int, to_rotation: int, left: int) -> Onward:
        key = (body, origin, to_rotation, left)
        if key not in self._onward:
            self._onward[key] = self._look_ahead(*key)
        return self._onward[key]

    def _look_ahead(self, body: int, origin: int, to_rotation: int, left: int) -> Onward:
        rotations, customer = events_before(to_rotation, ROTATION_PERIOD), self.customers[body]
        times, then, promises, stops = _DEAD_END.times[:], _DEAD_END.then[:], _DEAD_END.promises[:], 0
        for target, spot in enumerate(self.spots):
            time = NEVER if spot == NOWHERE else soonest(origin, spot, to_rotation)[0]
            if time <= left:
                sky, due = self.after(rotations[time]), to_rotation + ROTATION_PERIOD * rotations[time] - time
                times[target] = time
                then[target] = there = sky.onward(target, sky.spots[target], due, left - time)
                promise = _PROMISE_OF_A_SALE if target == customer else _PROMISE[target]
                promises[target] = _PATIENCE**time * (promise + there.promise)
                stops = max(stops, there.stops + 1)
        to_customer = NEVER if customer == NOWHERE else times[customer]
        return Onward(times, then, promises, max(promises), stops, min(times), to_customer)

    def visit(self, body: int, spot: int, moment: Moment) -> Visit:
        """On a body; or else on an empty spot; or else off the map."""
        key = (body, spot, moment)
        if (visit := self._visits.get(key)) is None:
            visit = self._visits[key] = self._describe(body, spot if body == NOWHERE else self.spots[body], moment)
        return visit

    def _describe(self, body: int, origin: int, moment: Moment) -> Visit:
        onward = _DEAD_END if origin == NOWHERE else self.onward(body, origin, moment.to_rotation, moment.left)
        planets = [
            array(
                "b",
                [
                    UNIT * (planet == body),
                    _near(0 if planet == body else onward.times[planet]),
                    UNIT * (planet == self.customers[body]),
                    *_way(onward, planet, moment),
                ],
            ).tobytes()
            for planet in PLANETS
        ]
        whole = [
            UNIT * (origin == NOWHERE),
            2 * min(moment.to_prices, 20),
            round(UNIT / 2 * min(onward.promise, 12)),
            round(UNIT * min(onward.promise - 3 * (1 - _PATIENCE**moment.left), 6)),
            min(5 * onward.stops - moment.left, 100),
            UNIT // 2 * min(onward.stops, 5),
            _near(onward.nearest),
            _near(onward.to_customer),
            *_way(onward, EARTH, moment),
            *_way(onward, ASTEROID, moment),
        ]
        when = pieces.when(moment.field, moment.left, moment.to_election, moment.elections, moment.to_rotation)
        return Visit(pieces.one_of(body, len(BODIES)) + when + array("b", whole).tobytes(), planets, b"".join(planets))


_sky: Final = lru_cache(32)(Sky)


@lru_cache(16)
def sky_of(orbits: tuple[int, ...], supplies: tuple[int, ...]) -> Sky:
    spots = tuple(place if place == NOWHERE else SPOTS_OF[body][place] for body, place in enumerate(orbits))
    return _sky(spots, supplies)


class VisitCalendar:
    """The visits that can be made from one field of the track. All positions of a search on that field share it."""

    def __init__(self, sky: Sky, now: int, elections: int, dues: tuple[int, ...], periods: tuple[int, ...]) -> None:
        """`dues` and `periods` are those of the rotation, the election and the prices."""
        self.sky, self._now, self._elections = sky, now, elections
        self._tokens = [(due, period, events_before(due, period)) for due, period in zip(dues, periods, strict=True)]
        self._trips: dict[tuple[int, int, int, int], Visit] = {}

    def trip(self, body: int, time: int, end: int, spot: int = NOWHERE) -> Visit:
        """A visit in so much time from now, by a player with that THE END."""
        key = (body, time, end, spot)
        if (trip := self._trips.get(key)) is None:
            rotations, elections, prices = [counts[time] for _, _, counts in self._tokens]
            to_rotation, to_election, to_prices = [
                due + period * counts[time] - time for due, period, counts in self._tokens
            ]
            left = end - self._now - time
            moment = Moment(
                self._now + time, left, self._elections + elections, min(left, to_election), to_rotation, to_prices
            )
            whole, planets, all_planets = self.sky.after(rotations).visit(body, spot, moment)
            trip = self._trips[key] = Visit(whole + pieces.span(time, elections, prices), planets, all_planets)
        return trip


calendar_of: Final = lru_cache(128)(VisitCalendar)
