"""What the network is told about a turn, seen from the mover's seat.

A turn is a bundle and a flight. Their inputs are kept apart, so that twenty bundles and fifteen flights cost
thirty-five rows and not three hundred. A row is joined from cached pieces, one signed byte to an input.
"""

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.opponents.plutocracy.bundles import Bundle
from game.opponents.plutocracy.flights import NEVER, Flight, carried, due_in, events_before, soonest
from game.rules.board import BODIES, EARTH, NOWHERE, PLANETS, SPOT_NAMED, SPOTS, WORLDS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, PRICES, ROTATE
from game.rules.voyage import ROTATION_PERIOD

UNIT: Final = 16
"""The byte that stands for an input of 1."""

_CACHE: Final = 1 << 16
_RICH: Final = 90
"""More money than this buys nothing more in one place."""
_FAR: Final = 30


class Inputs(NamedTuple):
    order: tuple[int, ...]
    """The mover, then the rivals in the order in which they will act."""
    bundles: list[bytes]
    """Each begins with one block for each world."""
    block: int
    """The length of a world's block."""
    common: bytes
    flights: list[bytes]


def _pack(*inputs: float) -> bytes:
    return array("b", [max(-127, min(127, round(value * UNIT))) for value in inputs]).tobytes()


def _steps(value: int, thresholds: Iterable[int]) -> list[bool]:
    return [value >= threshold for threshold in thresholds]


@cache
def _one_of(index: int, count: int) -> bytes:
    return _pack(*(index == other for other in range(count)))


@cache
def _number(value: int, unit: int) -> bytes:
    return _pack(value / unit)


def _price_of_lead(seats: tuple[int, ...], player: int) -> int:
    price = 0
    while politics.leaders(seats)[:1] != (player,):
        if t.FREE not in seats:
            return _RICH + 1
        seat = seats.index(t.FREE)
        price += t.SEAT_PRICES[seat]
        seats = (*seats[:seat], player, *seats[seat + 1 :])
    return price


@lru_cache(_CACHE)
def _parliament(seats: tuple[int, ...], order: tuple[int, ...], elections: int) -> tuple[bytes, int, int]:
    """The inputs, the next seat's price, and what the lead would cost the mover."""
    slots = tuple([owner if owner == t.FREE else order.index(owner) for owner in seats])
    return _parliament_by_slot(slots, len(order), elections)


@lru_cache(_CACHE)
def _parliament_by_slot(seats: tuple[int, ...], players: int, elections: int) -> tuple[bytes, int, int]:
    leaders = politics.leaders(seats)
    price = t.SEAT_PRICES[seats.index(t.FREE)] if t.FREE in seats else _RICH + 1
    inputs = [min(price, 40) / 16]
    for player in range(players):
        rank = leaders.index(player) if player in leaders else players
        due = sum(awards[rank] for awards in t.ELECTION_AWARDS[elections:] if rank < len(awards))
        inputs += [player in seats, rank == 0, due / 2, min(_price_of_lead(seats, player), 60) / 20]
    return _pack(*inputs), price, _price_of_lead(seats, 0)


@cache
def _market(demand: int, to_sell: int, supply: int, held: int, resale: int) -> bytes:
    profit = max(0, resale - supply) * (t.HOLD - held)
    return _pack(
        (demand - 4) / 2, (supply - 3) / 2, to_sell > 0, to_sell * demand / 16, held > 0, held / 4, profit / 12
    )


@cache
def _means(purse: int, price: int, lead: int) -> bytes:
    """What the mover could afford on a planet, after selling there."""
    return _pack(purse >= price, 0 < lead <= purse, max(0, purse - lead) / 24 if lead else 0)


@cache
def _wealth(money: int, worth: int) -> bytes:
    return _pack(money / 16, worth / 16, *_steps(money, (3, 6, 9, 13, 18, 25)), *_steps(money + worth, (13, 25, 40)))


@lru_cache(_CACHE)
def _societies(progress: tuple[int, ...], members: tuple[tuple[int, ...], ...], player: int) -> tuple[bytes, bytes]:
    """A player's way into the Societies, and what a visit to Earth would bring now."""
    awards = [0 if player in joined else politics.award_after(len(joined)) for joined in members]
    short = [need - have for need, have in zip(t.SOCIETY_NEEDS, progress, strict=True)]
    ready = [award * (lack <= 0) / 3 for award, lack in zip(awards, short, strict=True)]
    near = [awards[society] * (short[society] <= lack) / 3 for society, lack in ((2, 1), (2, 2), (3, 1))]
    return _pack(*(award / 3 for award in awards), *ready, *near), _pack(sum(ready))


@cache
def _favor(favor: str | None, cut: int, aboard: bool) -> bytes:
    return _pack(*(favor == other for other in t.FAVORS), cut / 6, aboard)


def _player(state: Plutocracy, player: int) -> tuple[bytes, bytes]:
    money, *progress = politics.society_progress(state, player)
    worth = sum([units * price for units, price in zip(state.cargo[player], state.demand[1:], strict=True)])
    # Only whether the money is enough, which keeps the cache small.
    high = money >= t.SOCIETY_NEEDS[0] and t.SOCIETY_NEEDS[0]
    societies, on_earth = _societies((high, *progress), tuple(state.societies), player)
    return (
        _wealth(min(money, _RICH), worth)
        + societies
        + _number(state.councilors[player], 4)
        + _favor(state.favors[player], state.most_cut(player), state.passengers[player] != NOWHERE)
    ), on_earth


@cache
def _visitor(bound: bool, sale: int, passenger: bool) -> bytes:
    return _pack(bound, sale / 16, passenger)


@cache
def _when(field: int, left: int, to_election: int, elections: int, to_rotation: int) -> bytes:
    return _pack(
        *_steps(field, range(5, 75, 6)),
        left / 32,
        *_steps(left, (1, 5, 8, 11, 15, 20)),
        to_election / 12,
        *_steps(to_election, (1, 6, 12)),
        *_steps(elections, (1, 2)),
        to_rotation / 8,
    )


@cache
def _span(time: int, elections: int, prices: int) -> bytes:
    return _pack(min(time, _FAR) / 8, elections, prices)


@cache
def _lead_over(fields: int, same_body: bool) -> bytes:
    first = fields >= 0
    return _pack(max(-15, min(15, fields)) / 8, first, same_body and first, same_body and not first)


@cache
def _times_from(origin: int, due: int) -> bytes:
    """The soonest time to the body on each spot; the last entry serves NOWHERE."""
    return bytes([*(soonest(origin, target, due)[0] for target in range(len(SPOTS))), NEVER])


@cache
def _within(limit: int) -> bytes:
    """A table that turns each time into whether it is within the limit."""
    return bytes(UNIT * (time <= limit) for time in range(256))


_NEARNESS: Final = _pack(*((12 - min(time, 24)) / 6 for time in range(256)))
_NO_TIMES: Final = bytes([NEVER] * (len(BODIES) + 1))


class _Calendar:
    """The inputs for being on a spot at a time."""

    def __init__(self, state: Plutocracy) -> None:
        self.state = state
        self.dues = [due_in(state, token) for token in (ROTATE, ELECT, PRICES)]
        self.rotations, self.elections, self.prices = (
            events_before(due, state.periods[token])
            for due, token in zip(self.dues, (ROTATE, ELECT, PRICES), strict=True)
        )
        self.spots = {0: [state.spot_of(body) for body in range(len(BODIES))]}
        self.customers = [NOWHERE, *(t.DEMANDS.index(state.supplies[planet]) for planet in PLANETS), NOWHERE]

    def visit(self, player: int, body: int, time: int, spot: int = NOWHERE) -> bytes:
        """On a body; or else on an empty spot; or else off the map."""
        state = self.state
        rotations, elections = self.rotations[time], self.elections[time]
        spots = self.spots.get(rotations)
        if spots is None:
            spots = self.spots[rotations] = [
                now if now == NOWHERE else carried(now, rotations) for now in self.spots[0]
            ]
        to_rotation = self.dues[0] + ROTATION_PERIOD * rotations - time
        left = state.ends[player] - state.now - time
        to_election = min(left, self.dues[1] + state.periods[ELECT] * elections - time)
        origin = spot if body == NOWHERE else spots[body]
        if origin == NOWHERE:
            onward = _NO_TIMES
        else:
            times, customer = _times_from(origin, to_rotation), self.customers[body]
            onward = bytes([*map(times.__getitem__, spots), NEVER if customer == NOWHERE else times[spots[customer]]])
        return (
            _one_of(body, len(BODIES))
            + _one_of(origin == NOWHERE, 2)
            + _when(state.now + time, left, to_election, state.elections + elections, to_rotation)
            + _span(time, elections, self.prices[time])
            + onward.translate(_NEARNESS)
            + onward.translate(_within(to_election))
        )


def _seat_order(state: Plutocracy) -> tuple[int, ...]:
    acting = [piece for piece in state.track.order if piece < ROTATE]
    return tuple(dict.fromkeys((state.mover, *acting, *range(len(state.players)))))


def describe(state: Plutocracy, bundles: list[Bundle], flights: list[Flight]) -> Inputs:
    order = _seat_order(state)
    mover, rivals = order[0], order[1:]
    calendar = _Calendar(state)
    bound = [NOWHERE if spot == NOWHERE else SPOTS[spot].body for spot in state.ships]
    ahead = [field - state.now for field in state.track.fields]

    common = [_pack(t.PASSENGERS in state.variants, state.phase == t.STARTING, "election-fraud" in state.display)]
    for rival in rivals:
        common += [_player(state, rival)[0], calendar.visit(rival, bound[rival], max(0, ahead[rival]))]
        common.append(_number(state.ends[rival] - state.track.fields[rival], 32))

    trips = []
    for move, body, time, favor in flights:
        jump = SPOT_NAMED[move.name] if favor == "astro-jump" else NOWHERE
        trip = calendar.visit(mover, body, time, jump) + _number(favor is not None, 1)
        for rival in rivals:
            trip += _lead_over(ahead[rival] - time, bound[rival] == body)
        trips.append(trip)

    visitors = [
        b"".join(
            [
                _visitor(
                    bound[rival] == world,
                    state.cargo[rival][t.DEMANDS[world]] * state.demand[world],
                    state.passengers[rival] == world,
                )
                for rival in rivals
            ]
        )
        for world in WORLDS
    ]
    rows = [_row(after, order, calendar.customers, visitors) for _, after in bundles]
    return Inputs(order, [row for row, _ in rows], rows[0][1], b"".join(common), trips)


_NOTHING: Final = _pack(0)
_FARES: Final = (_pack(0), _pack(1))


def _row(state: Plutocracy, order: tuple[int, ...], customers: list[int], visitors: list[bytes]) -> tuple[bytes, int]:
    """A bundle's inputs, and the length of a world's block in them."""
    mover, elections = order[0], state.elections
    money, cargo, demand, passenger = state.money[mover], state.cargo[mover], state.demand, state.passengers[mover]
    pieces: list[bytes] = []
    for planet in PLANETS:
        parliament, price, lead = _parliament(state.parliaments[planet], order, elections)
        to_sell = cargo[t.DEMANDS[planet]]
        purse = money + to_sell * demand[planet]
        held = cargo[state.supplies[planet]]
        pieces += (
            _NOTHING,
            _FARES[passenger == planet],
            visitors[planet],
            parliament,
            _market(demand[planet], to_sell, state.supply[planet], held, demand[customers[planet]]),
            _means(purse if purse < _RICH else _RICH, price, lead),
        )
    planets = b"".join(pieces)
    block = len(planets) // len(PLANETS)
    own, on_earth = _player(state, mover)
    return (on_earth + _FARES[passenger == EARTH] + visitors[EARTH]).ljust(block, b"\0") + planets + own, block
