"""What would avert a loss at the next deal of Passengers Solo. Every way there is tried on copies of the position."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from game.rules.board import NOWHERE, SPOT_NAMED
from game.rules.core import CHANCE
from game.rules.deck import Deck
from game.rules.moves import Move
from game.rules.solo import CARDS, CLASSES, SEATS_PER_CLASS, Solo, is_first_class
from game.rules.track import PRICES, ROTATE
from game.rules.voyage import flights_within

Moves = tuple[Move, ...]

_DELIVER: Final = Move("deliver")
_CARDS_OF_A_WORLD: Final = 3
_MOST_SKIPPED: Final = 1
"""In one deal."""


class RescueStop(NamedTuple):
    """A turn on the way."""

    flight: Move | None
    """The one that leads here; None for the turn that is being played."""
    world: int
    """NOWHERE in empty space."""
    time: int
    delivered: int
    actions: Moves
    """Delivering and boarding."""


class Rescue(NamedTuple):
    deal: int
    """Its time."""
    chance: Fraction
    """Of getting through it by these stops. No other way has a better one."""
    stops: tuple[RescueStop, ...]
    """Empty if there is no chance, or if nothing that can be done improves it."""

    @property
    def moves(self) -> list[Move]:
        return [move for stop in self.stops for move in (stop.flight, *stop.actions) if move]


def threatened(state: Solo) -> bool:
    """Whether the next deal would find a full queue or too few cards, if nothing were done."""
    return bool(not state.over and state.coming(PRICES) and (state.full_worlds() or state.cards_short()))


def boardings(state: Solo) -> Iterator[tuple[Moves, Solo]]:
    """Each different way to board, with the position after it; an ordinary passenger fills second class first."""
    seen, ways = set(), [(Moves(), state)]
    for moves, position in ways:
        upgraded = any(move.other == CLASSES[0] and not is_first_class(CARDS.index(move.name)) for move in moves)
        if not upgraded or len(position.seats[1]) == SEATS_PER_CLASS:
            yield moves, position
        for move in position.legal_boardings():
            if (key := tuple(sorted((*moves, move)))) not in seen:
                seen.add(key)
                ways.append(((*moves, move), position.after(move)))


def rescue(state: Solo) -> Rescue | None:
    """The quickest way to make the next deal safe, or else the likeliest to get through it; None without a threat."""
    if state.turn < 0 or state.ships[0] == NOWHERE or not threatened(state):
        return None
    deal = state.coming(PRICES)[0]
    search = _Search(state)
    endings: dict[tuple[Deck, tuple[int, ...]], tuple[Solo, tuple[RescueStop, ...]]] = {}
    for position, stops in search.ways():
        if not threatened(position):
            return Rescue(deal, Fraction(1), stops)
        endings.setdefault((position.deck, tuple(position.full_worlds())), (position, stops))
    best = Rescue(deal, Fraction(0), ())
    for position, stops in endings.values():
        if (chance := deal_odds(position)) > best.chance:
            best = Rescue(deal, chance, stops if any(stop.actions for stop in stops) else ())
    return best


def deal_odds(state: Solo) -> Fraction:
    """The chance of getting through the next deal with the queues and the cards as they are.

    Under a threat it takes luck: a world is skipped when all the cards that are left are bound for it.
    """
    if not threatened(state):
        return Fraction(1)
    spare, full = sum(map(sum, state.deck)), state.full_worlds()
    if max(state.cards_short(), len(full)) > _MOST_SKIPPED or (full and spare > full[0] + _CARDS_OF_A_WORLD):
        return Fraction(0)
    known: dict[tuple[int, Deck], Fraction] = {}

    def through(position: Solo) -> Fraction:
        if position.turn != CHANCE:
            return Fraction(position.result != "lost")
        key = position.dealing, position.deck
        if key not in known:
            odds = position.odds()
            total = sum(weight * through(position.after(draw)) for draw, weight in odds)
            known[key] = total / Fraction(sum(weight for _draw, weight in odds))
        return known[key]

    away = next(move for move in state.legal_moves() if move.verb == "fly")
    # The game is made to end with this deal, so that no later one counts.
    last = state.copy()
    last.the_end = state.coming(PRICES)[0]
    return through(last.after(away._replace(number=last.the_end + 1 - state.now)))


def _situation(state: Solo) -> Hashable:
    """Of two positions that differ only in their time, the sooner can do all that the later can."""
    return state.ships[0], *state.orbits, *(tuple(sorted(row)) for row in state.seats), *state.waiting, state.deck


def _moment(state: Solo) -> Hashable:
    """All that flights depend on."""
    return state.ships[0], state.now, len(state.coming(ROTATE))


class _Search:
    def __init__(self, state: Solo) -> None:
        self._start = state
        self._flights: dict[Hashable, list[Move]] = {}
        self._missed: dict[Hashable, int] = {}

    def ways(self) -> Iterator[tuple[Solo, tuple[RescueStop, ...]]]:
        """The positions that can be reached before the deal, with the stops that lead there; the soonest first."""
        order = count()
        waiting: list[tuple[int, int, Solo, Move | None, tuple[RescueStop, ...]]] = [
            (0, next(order), self._start, None, ())
        ]
        arrived: set[Hashable] = set()
        left: set[Hashable] = set()
        while waiting:
            _time, _order, state, flight, before = heappop(waiting)
            if _situation(state) in arrived:
                continue
            # The present turn may be half played, so coming back to it can be worth while.
            if flight:
                arrived.add(_situation(state))
            for actions, acted in self._turns(state):
                if (situation := _situation(acted)) in left:
                    continue
                left.add(situation)
                stops = (*before, RescueStop(flight, state.here, state.now, acted.delivered - state.delivered, actions))
                yield acted, stops
                if self._fewest_missed(acted, frozenset(acted.full_worlds())) > _MOST_SKIPPED:
                    continue
                for onward in self._flights_from(acted):
                    there = acted.after(onward)
                    heappush(waiting, (there.now, next(order), there, onward, stops))

    def _fewest_missed(self, state: Solo, worlds: frozenset[int]) -> int:
        """How many of these worlds even the best route does not reach before the deal."""
        key = _moment(state), worlds
        if worlds and key not in self._missed:
            futures = (state.after(flight) for flight in self._flights_from(state))
            missed = (self._fewest_missed(future, worlds - {future.here}) for future in futures)
            self._missed[key] = min(missed, default=len(worlds))
        return self._missed.get(key, 0)

    @staticmethod
    def _turns(state: Solo) -> Iterator[tuple[Moves, Solo]]:
        beginnings = [(Moves(), state)]
        if not state.why_not(_DELIVER):
            # Keeping passengers on board can only help a full world to be skipped.
            beginnings = [((_DELIVER,), state.after(_DELIVER)), *beginnings[: bool(state.full_worlds())]]
        for first, position in beginnings:
            # With cards enough, a passenger is only worth a seat if that makes room in a full queue.
            useful = position.cards_short() or position.here in position.full_worlds()
            for moves, boarded in boardings(position) if useful else [(Moves(), position)]:
                yield (*first, *moves), boarded

    def _flights_from(self, state: Solo) -> list[Move]:
        """The soonest flight onto each world, before and after each rotation, that still comes before the deal.

        And the shortest into empty space, because a ship can only come back to a hex by leaving it.
        """
        key = _moment(state)
        if key not in self._flights:
            deals = state.coming(PRICES)
            soonest: dict[tuple[int, int], Move] = {}
            for _arrival, move in sorted(_arrivals(state, deals[0])):
                future = state.foresee(0, move)
                if not future.over and future.coming(PRICES) == deals:
                    rotations = 0 if future.here == NOWHERE else len(future.coming(ROTATE))
                    soonest.setdefault((future.here, rotations), move)
            self._flights[key] = list(soonest.values())
        return self._flights[key]


def _arrivals(state: Solo, latest: int) -> set[tuple[int, Move]]:
    """The flights that arrive by that time, each with its arrival: without a wait, or waiting for a rotation."""
    rotations = [field for field in state.coming(ROTATE) if field <= latest]
    found = set()
    for flight in flights_within(state.ships[0], latest - state.now, state.destinations):
        lands = state.now + state.flight_time(0, SPOT_NAMED[flight.name])
        # The stacking decides whether a disk on the token's own field comes after the rotation.
        for arrival in (lands, *(field + late for field in rotations for late in (0, 1))):
            if lands <= arrival <= latest:
                found.add((arrival, flight._replace(number=arrival - lands)))
    return found
