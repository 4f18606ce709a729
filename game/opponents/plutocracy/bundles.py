"""The sensible things to do in a turn before flying, each played through on a copy."""

from collections.abc import Iterator
from typing import Final

from game.opponents.plutocracy.deals import MERCHANTS, deals, may_yet_join
from game.opponents.plutocracy.middling import middling_move
from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, passengers
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import BOARD, DELIVER, JOINS, RESCUE, RETURN, SPECULATIONS

Bundle = tuple[tuple[Move, ...], Plutocracy]
"""Some actions and the position after them."""

_LOBBYISM: Final = Move("lobbyism")
_NEVER_WORTH_KEEPING: Final = ("subsidy", "election-fraud")


def settle(state: Plutocracy) -> Plutocracy:
    """Play on through chance with middling luck."""
    while state.turn == CHANCE:
        state.apply(middling_move(state))
    return state


def until_chance(state: Plutocracy, moves: list[Move]) -> list[Move]:
    """The part of a plan that can be played before a card is drawn or a die rolled."""
    state = state.copy()
    for count, move in enumerate(moves, 1):
        state.apply(move)
        if state.turn == CHANCE:
            return moves[:count]
    return moves


def _then(bundle: Bundle, *moves: Move) -> Bundle:
    state = bundle[1].copy()
    for move in moves:
        state.apply(move)
    return bundle[0] + moves, settle(state) if state.turn == CHANCE else state


def _if_legal(bundle: Bundle, move: Move) -> Bundle:
    return bundle if bundle[1].why_not(move) else _then(bundle, move)


def bundles(state: Plutocracy, wide: bool = False) -> list[Bundle]:
    """From any point of a turn. `wide` adds the amounts that are seldom best."""
    start: Bundle = ((), state)
    if state.phase != t.ACTING:
        return [start]
    if t.PASSENGERS not in state.variants:
        return _business(start, wide)
    found = [done for opening in _openings(start) for done in _business(opening, wide)]
    if state.favors[state.mover] == "lobbyism" or state.passengers[state.mover] == state.here:
        # Last, so that the seat which comes free is the dearest.
        found += [_then(bundle, _LOBBYISM) for bundle in found if not bundle[1].why_not(_LOBBYISM)]
    # A passenger costs nothing to carry.
    return [_boarded(bundle) for bundle in found]


def _boarded(bundle: Bundle) -> Bundle:
    """The card that replaces the passenger is left undrawn: nothing else in the turn depends on it."""
    if passengers.why_not_board(bundle[1], BOARD):
        return bundle
    state = bundle[1].copy()
    state.apply(BOARD)
    return (*bundle[0], BOARD), state


def _openings(bundle: Bundle) -> Iterator[Bundle]:
    """Use a favor, deliver, take a favor and use that."""
    for used in _favor_uses(_if_legal(bundle, Move("quantum-physics"))):
        state = used[1]
        if state.why_not(DELIVER):
            yield used
            continue
        takings = []
        free = used
        if state.favors[state.mover]:
            lobbied = _if_legal(used, _LOBBYISM)
            free = _then(used, RETURN) if lobbied is used else lobbied
        for favor in state.display:
            if not free[1].why_not(move := Move("deliver", favor)):
                takings += _favor_uses(_then(free, move))
        yield from takings
        if free is not used or not takings:
            yield _then(used, DELIVER)


def _favor_uses(bundle: Bundle) -> list[Bundle]:
    state = bundle[1]
    favor = state.favors[state.mover]
    if favor in _NEVER_WORTH_KEEPING:
        return [_then(bundle, Move(favor))]
    if favor == "alchemy":
        return [bundle, *(_then(bundle, move) for move in _alchemies(state))]
    if favor == "speculation" and state.here in PLANETS:
        units = state.cargo[state.mover][t.DEMANDS[state.here]]
        if units and not state.why_not(SPECULATIONS[units - 1]):
            return [bundle, _then(bundle, SPECULATIONS[units - 1])]
    return [bundle]


def _alchemies(state: Plutocracy) -> list[Move]:
    """Turn goods into what sells here, or on Earth into the variety that the Merchants ask for."""
    cargo = state.cargo[state.mover]
    fullest = sorted(range(len(cargo)), key=lambda resource: -cargo[resource])
    if state.here in PLANETS and state.step == t.FRESH:
        wanted = t.DEMANDS[state.here]
        room = min(t.ALCHEMY_UNITS, t.HOLD - cargo[wanted])
        spare = [resource for resource in fullest if resource != wanted for _ in range(cargo[resource])][:room]
        given = spare + [wanted] * (t.ALCHEMY_UNITS - len(spare))
        taken = [wanted] * t.ALCHEMY_UNITS
    elif state.here == EARTH and may_yet_join(state, MERCHANTS) and state.why_not(JOINS[MERCHANTS]):
        given = [resource for resource in fullest for _ in range(cargo[resource])][: t.ALCHEMY_UNITS]
        taken = fullest[-t.ALCHEMY_UNITS :]
    else:
        return []
    give, take = (",".join(sorted(t.RESOURCES[resource] for resource in units)) for units in (given, taken))
    move = Move("alchemy", give, other=take)
    return [] if state.why_not(move) else [move]


def _business(bundle: Bundle, wide: bool) -> list[Bundle]:
    here = bundle[1].here
    if here == EARTH:
        for move in JOINS:
            bundle = _if_legal(bundle, move)
        return [bundle]
    if here == ASTEROID:
        return [_if_legal(bundle, RESCUE)]
    if here == NOWHERE:
        return [bundle]
    return [_then(bundle, *deal.moves, *seating.moves) for deal in deals(bundle[1], wide) for seating in deal.seatings]
