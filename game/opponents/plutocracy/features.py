"""What the basic network is told about a turn, seen from the mover's seat.

A turn is a bundle and a flight. Their inputs are kept apart, so that twenty bundles and fifteen flights cost
thirty-five rows and not three hundred.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.opponents.plutocracy import pieces
from game.opponents.plutocracy.bundles import Bundle
from game.opponents.plutocracy.flights import NEVER, Flight, carried, due_in, events_before, soonest
from game.opponents.plutocracy.pieces import CACHE, RICH, UNIT
from game.rules.board import BODIES, EARTH, NOWHERE, PLANETS, SPOT_NAMED, SPOTS, WORLDS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, PRICES, ROTATE
from game.rules.voyage import ROTATION_PERIOD


class Inputs(NamedTuple):
    order: tuple[int, ...]
    """The mover, then the rivals in the order in which they will act."""
    bundles: list[bytes]
    """Each begins with one block for each world."""
    block: int
    """The length of a world's block."""
    common: bytes
    flights: list[bytes]


@lru_cache(CACHE)
def _parliament(seats: tuple[int, ...], order: tuple[int, ...], elections: int) -> tuple[bytes, int, int]:
    """The inputs, the next seat's price, and what the lead would cost the mover."""
    slots = tuple([owner if owner == t.FREE else order.index(owner) for owner in seats])
    return _parliament_by_slot(slots, len(order), elections)


@lru_cache(CACHE)
def _parliament_by_slot(seats: tuple[int, ...], players: int, elections: int) -> tuple[bytes, int, int]:
    leaders = politics.leaders(seats)
    price = politics.price_of_next(seats) or RICH + 1
    inputs = [min(price, 40) / 16]
    for player in range(players):
        due, lead = pieces.councilors_due(seats, player, elections), pieces.price_of_rank(seats, player)
        inputs += [player in seats, player in leaders[:1], due / 2, min(lead, 60) / 20]
    return pieces.pack(*inputs), price, pieces.price_of_rank(seats, 0)


@cache
def _means(purse: int, price: int, lead: int) -> bytes:
    """What the mover could afford on a planet, after selling there."""
    return pieces.pack(purse >= price, 0 < lead <= purse, max(0, purse - lead) / 24 if lead else 0)


def _player(state: Plutocracy, player: int) -> tuple[bytes, bytes]:
    money, *progress = politics.society_progress(state, player)
    worth = sum([units * price for units, price in zip(state.cargo[player], state.demand[1:], strict=True)])
    # Only whether the money is enough, which keeps the cache small.
    high = money >= t.SOCIETY_NEEDS[0] and t.SOCIETY_NEEDS[0]
    societies, on_earth = pieces.societies((high, *progress), tuple(state.societies), player)
    return (
        pieces.wealth(min(money, RICH), worth)
        + societies
        + pieces.number(state.councilors[player], 4)
        + pieces.favor_in_hand(state.favors[player], state.most_cut(player), state.passengers[player] != NOWHERE)
    ), on_earth


@cache
def _visitor(bound: bool, sale: int, passenger: bool) -> bytes:
    return pieces.pack(bound, sale / 16, passenger)


@cache
def _times_from(origin: int, due: int) -> bytes:
    """The soonest time to the body on each spot; the last entry serves NOWHERE."""
    return bytes([*(soonest(origin, target, due)[0] for target in range(len(SPOTS))), NEVER])


@cache
def _within(limit: int) -> bytes:
    """A table that turns each time into whether it is within the limit."""
    return bytes(UNIT * (time <= limit) for time in range(256))


_NEARNESS: Final = pieces.pack(*((12 - min(time, 24)) / 6 for time in range(256)))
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
            pieces.one_of(body, len(BODIES))
            + pieces.one_of(origin == NOWHERE, 2)
            + pieces.when(state.now + time, left, to_election, state.elections + elections, to_rotation)
            + pieces.span(time, elections, self.prices[time])
            + onward.translate(_NEARNESS)
            + onward.translate(_within(to_election))
        )


def describe(state: Plutocracy, bundles: list[Bundle], flights: list[Flight]) -> Inputs:
    order = pieces.seat_order(state)
    mover, rivals = order[0], order[1:]
    calendar = _Calendar(state)
    bound = [NOWHERE if spot == NOWHERE else SPOTS[spot].body for spot in state.ships]
    ahead = [field - state.now for field in state.track.fields]

    common = [pieces.pack(t.PASSENGERS in state.variants, state.phase == t.STARTING, "election-fraud" in state.display)]
    for rival in rivals:
        common += [_player(state, rival)[0], calendar.visit(rival, bound[rival], max(0, ahead[rival]))]
        common.append(pieces.number(state.ends[rival] - state.track.fields[rival], 32))

    trips = []
    for move, body, time, favor in flights:
        jump = SPOT_NAMED[move.name] if favor == "astro-jump" else NOWHERE
        trip = calendar.visit(mover, body, time, jump) + pieces.number(favor is not None, 1)
        for rival in rivals:
            trip += pieces.lead_over(ahead[rival] - time, bound[rival] == body)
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


_NOTHING: Final = pieces.pack(0)
_FARES: Final = (pieces.pack(0), pieces.pack(1))


def _row(state: Plutocracy, order: tuple[int, ...], customers: list[int], visitors: list[bytes]) -> tuple[bytes, int]:
    """A bundle's inputs, and the length of a world's block in them."""
    mover, elections = order[0], state.elections
    money, cargo, demand, passenger = state.money[mover], state.cargo[mover], state.demand, state.passengers[mover]
    parts: list[bytes] = []
    for planet in PLANETS:
        parliament, price, lead = _parliament(state.parliaments[planet], order, elections)
        to_sell = cargo[t.DEMANDS[planet]]
        purse = money + to_sell * demand[planet]
        held = cargo[state.supplies[planet]]
        parts += (
            _NOTHING,
            _FARES[passenger == planet],
            visitors[planet],
            parliament,
            pieces.market(demand[planet], to_sell, state.supply[planet], held, demand[customers[planet]]),
            _means(purse if purse < RICH else RICH, price, lead),
        )
    planets = b"".join(parts)
    block = len(planets) // len(PLANETS)
    own, on_earth = _player(state, mover)
    return (on_earth + _FARES[passenger == EARTH] + visitors[EARTH]).ljust(block, b"\0") + planets + own, block
