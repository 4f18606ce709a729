"""What Expert's network is told about a turn, seen from the mover's seat.

The inputs come in five parts, so that each is worked out only as often as it varies: see `ExpertInputs`. A game of
three is told as one of four with an empty seat.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.opponents.plutocracy import pieces
from game.opponents.plutocracy.deals import Deal, Seats
from game.opponents.plutocracy.expert.sky import Visit, VisitCalendar, calendar_of, sky_of
from game.opponents.plutocracy.flights import Flight, due_in
from game.opponents.plutocracy.pieces import CACHE, RICH, pack
from game.rules.board import EARTH, NOWHERE, PLANETS, SPOT_NAMED, SPOTS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, PRICES, ROTATE

Business = tuple[Plutocracy, list[Deal]]
"""A position, and deals to be made in it."""

_ENOUGH: Final = t.SOCIETY_NEEDS[0]


class ExpertInputs(NamedTuple):
    planets: bytes
    """For each bundle and planet: its market and parliament afterwards, and what each player could do there."""
    ways: bytes
    """For each flight and planet: how it lies from the destination."""
    holdings: bytes
    """For each bundle: what the mover has afterwards."""
    trips: bytes
    """For each flight: where and when it ends."""
    common: bytes
    """The rivals and the variants."""


class _Parliament(NamedTuple):
    inputs: bytes
    price: int
    leads: tuple[int, ...]
    """What the lead would cost each player."""
    dues: tuple[int, ...]


def seats_at_table(players: int) -> int:
    return 2 if players == 2 else 4


@lru_cache(CACHE)
def _parliament(seats: Seats, order: tuple[int, ...], elections: int) -> _Parliament:
    slots = tuple([owner if owner == t.FREE else order.index(owner) for owner in seats])
    return _parliament_by_slot(slots, seats_at_table(len(order)), elections)


@lru_cache(CACHE)
def _parliament_by_slot(seats: Seats, players: int, elections: int) -> _Parliament:
    price, leaders = politics.price_of_next(seats) or RICH + 1, politics.leaders(seats)
    leads = tuple(pieces.price_of_rank(seats, player) for player in range(players))
    dues = tuple(pieces.councilors_due(seats, player, elections) for player in range(players))
    inputs = [min(price, 40) / 16]
    for player in range(players):
        second = min(pieces.price_of_rank(seats, player, 2), 40)
        inputs += [player in seats, player in leaders[:1], dues[player] / 2, min(leads[player], 60) / 20, second / 16]
    return _Parliament(pack(*inputs), price, leads, dues)


@cache
def _means(purse: int, price: int, lead: int) -> bytes:
    """What a player could afford on a planet, after selling there."""
    short = min(max(0, lead - purse), 24)
    return pack(purse >= price, 0 < lead <= purse, min(max(0, purse - lead), 48) / 24 if lead else 0, short / 12)


@cache
def _errand(sale: int, passenger: bool) -> bytes:
    return pack(sale / 16, passenger)


@cache
def _identity(planet: int, passenger: bool) -> bytes:
    return pieces.one_of(planet - 1, len(PLANETS)) + pack(passenger)


@lru_cache(CACHE)
def _standing(leads: tuple[int, ...]) -> bytes:
    """From the mover's lead over each rival, if no more seats were taken."""
    rivals = [lead / 4 for lead in leads] + [0.0] * (len(leads) == 2)
    return pack(*rivals, *pieces.steps(min(leads), range(-3, 4)))


@cache
def _race(fields: int, same_body: bool, time_in_hand: int) -> bytes:
    return pieces.lead_over(fields, same_body) + pack(time_in_hand > 0, time_in_hand >= 0)


@cache
def _variants(starting: bool, display: frozenset[str], passengers: bool, three: bool) -> bytes:
    return pack(starting, passengers, three, *(favor in display for favor in t.FAVORS))


def _person(state: Plutocracy, player: int) -> bytes:
    passenger = state.passengers[player]
    return (
        pieces.number(state.councilors[player], 8)
        + pieces.favor_in_hand(state.favors[player], state.most_cut(player), passenger != NOWHERE)
        + pieces.number(passenger == EARTH, 1)
    )


@lru_cache(CACHE)
def _prospects(rich: bool, alien: bool, parliaments: int, kinds: int, members: tuple[Seats, ...], player: int) -> bytes:
    societies, on_earth = pieces.societies((rich * _ENOUGH, alien, parliaments, kinds), members, player)
    return societies + on_earth + pack(parliaments / 3, kinds / 2)


def _calendar(state: Plutocracy) -> VisitCalendar:
    dues = (due_in(state, ROTATE), due_in(state, ELECT), due_in(state, PRICES))
    periods = (state.periods[ROTATE], state.periods[ELECT], state.periods[PRICES])
    return calendar_of(sky_of(tuple(state.orbits), state.supplies), state.now, state.elections, dues, periods)


class _Rivals:
    """The inputs that tell of the other players."""

    def __init__(self, state: Plutocracy, order: tuple[int, ...], calendar: VisitCalendar) -> None:
        self.state, self.players = state, order[1:]
        self.bodies, self.ahead, self.left = [], [], []
        self.visits: list[Visit] = []
        for rival in self.players:
            spot, field = state.ships[rival], state.track.fields[rival]
            self.bodies.append(NOWHERE if spot == NOWHERE else SPOTS[spot].body)
            self.ahead.append(field - state.now)
            self.left.append(state.ends[rival] - field)
            self.visits.append(calendar.trip(self.bodies[-1], max(0, field - state.now), state.ends[rival]))

    def _joined(self, parts: list[bytes]) -> bytes:
        return b"".join(parts) + bytes(len(parts[0])) if len(parts) == 2 else b"".join(parts)

    def whole(self) -> bytes:
        state, parts = self.state, []
        for rival, visit, left in zip(self.players, self.visits, self.left, strict=True):
            money, alien, parliaments, kinds = politics.society_progress(state, rival)
            worth = sum(map(int.__mul__, state.cargo[rival], state.demand[1:]))
            parts.append(
                pieces.wealth(min(money, RICH), worth)
                + _prospects(money >= _ENOUGH, alien, parliaments, kinds, tuple(state.societies), rival)
                + _person(state, rival)
                + visit.whole
                + pieces.number(left, 32)
            )
        return self._joined(parts)

    def on(self, planet: int, demand: int, parliament: _Parliament) -> bytes:
        state, parts = self.state, []
        for slot, rival in enumerate(self.players):
            sale = state.cargo[rival][t.DEMANDS[planet]] * demand
            parts.append(
                _errand(sale, state.passengers[rival] == planet)
                + _means(state.money[rival] + sale, parliament.price, parliament.leads[slot + 1])
                + self.visits[slot].planets[planet - 1]
            )
        return self._joined(parts)

    def races(self, body: int, time: int, left: int) -> bytes:
        return self._joined(
            [
                _race(ahead - time, bound == body, (left > theirs) - (left < theirs))
                for bound, ahead, theirs in zip(self.bodies, self.ahead, self.left, strict=False)
            ]
        )


class _Ledger:
    """The inputs for the deals in one position. What a deal leaves as it is, is worked out once."""

    def __init__(self, state: Plutocracy, order: tuple[int, ...], rivals: _Rivals, customers: list[int]) -> None:
        self.state, self.order, self.rivals, self.customers = state, order, rivals, customers
        self.here = state.here if state.here in PLANETS else PLANETS[0]
        self.person = _person(state, order[0])
        self.parliaments = [_parliament(state.parliaments[planet], order, state.elections) for planet in PLANETS]
        self.politics = [
            self._politics(planet, state.demand[planet], self.parliaments[planet - 1]) if planet != self.here else b""
            for planet in PLANETS
        ]
        others = [parliament.dues for planet, parliament in enumerate(self.parliaments, 1) if planet != self.here]
        self.points = [
            state.councilors[player] + due
            for player, due in zip(order, map(sum, zip(*others, strict=True)), strict=False)
        ]
        self.present = sum([order[0] in seats for seats in state.parliaments]) - (
            order[0] in state.parliaments[self.here]
        )
        self._seated: dict[tuple[Seats, int], tuple[_Parliament, bytes, bytes, int]] = {}

    def _politics(self, planet: int, demand: int, parliament: _Parliament) -> bytes:
        identity = _identity(planet, self.state.passengers[self.order[0]] == planet)
        return identity + parliament.inputs + self.rivals.on(planet, demand, parliament)

    def _with_seats(self, seats: Seats, demand: int) -> tuple[_Parliament, bytes, bytes, int]:
        """The parliament here, the inputs for it and for the mover, and in how many parliaments the mover is."""
        parliament = _parliament(seats, self.order, self.state.elections)
        own, *others = map(int.__add__, self.points, parliament.dues)
        person = self.person + _standing(tuple([own - other for other in others]))
        found = (
            parliament,
            self._politics(self.here, demand, parliament),
            person,
            self.present + (self.order[0] in seats),
        )
        self._seated[seats, demand] = found
        return found

    def enter(self, deal: Deal, planets: list[bytes], holdings: list[bytes]) -> None:
        """Add the inputs for each bundle of a deal."""
        state, here, mover, cargo = self.state, self.here, self.order[0], deal.cargo
        demand, supply, members = state.demand[:], state.supply[:], tuple(state.societies)
        demand[here], supply[here] = deal.demand, deal.supply
        row, sales = [], []
        for planet in PLANETS:
            to_sell, held = cargo[t.DEMANDS[planet]], cargo[state.supplies[planet]]
            market = pieces.market(demand[planet], to_sell, supply[planet], held, demand[self.customers[planet]])
            row += [self.politics[planet - 1], market, b""]
            sales.append(to_sell * demand[planet])
        worth, kinds, parliaments = sum(sales), len(cargo) - cargo.count(0), self.parliaments
        for _, cost, seats in deal.seatings:
            money = deal.money - cost
            seated = self._seated.get((seats, deal.demand)) or self._with_seats(seats, deal.demand)
            parliaments[here - 1], row[3 * here - 3], person, present = seated
            row[2::3] = [
                _means(money + sale, price, leads[0])
                for sale, (_, price, leads, _) in zip(sales, parliaments, strict=False)
            ]
            planets += row
            holdings += (
                pieces.wealth(money if money < RICH else RICH, worth),
                _prospects(money >= _ENOUGH, state.aliens[mover], present, kinds, members, mover),
                person,
            )


def describe(
    state: Plutocracy, order: tuple[int, ...], business: list[Business], flights: list[Flight]
) -> ExpertInputs:
    calendar = _calendar(state)
    rivals = _Rivals(state, order, calendar)
    planets: list[bytes] = []
    holdings: list[bytes] = []
    for position, deals in business:
        ledger = _Ledger(position, order, rivals, calendar.sky.customers)
        for deal in deals:
            ledger.enter(deal, planets, holdings)

    ways, trips, end = [], [], state.ends[state.mover]
    for move, body, time, favor in flights:
        whole, _, all_planets = calendar.trip(
            body, time, end, SPOT_NAMED[move.name] if favor == "astro-jump" else NOWHERE
        )
        ways.append(all_planets)
        trips += [whole, pieces.number(favor is not None, 1), rivals.races(body, time, end - state.now - time)]

    variants = _variants(
        state.phase == t.STARTING, frozenset(state.display), t.PASSENGERS in state.variants, len(order) == 3
    )
    return ExpertInputs(
        b"".join(planets), b"".join(ways), b"".join(holdings), b"".join(trips), variants + rivals.whole()
    )
