"""Plutocracy's variants. `VARIANTS` is the one list of them, and of the moves that each adds."""

from typing import Final

from game.rules.moves import Move
from game.rules.plutocracy import favors, opening, passengers, travel
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.plutocracy.rule import Rule, Variant
from game.rules.words import N_

_BOARD, _DELIVER, _RETURN = Move("board"), Move("deliver"), Move("return")
_SPECULATIONS: Final = tuple(Move("speculation", number=units) for units in range(1, t.HOLD + 1))
_PASSENGER_RULES: Final = {
    "draw": Rule(t.DRAWING, passengers.why_not_draw, passengers.draw),
    "roll": Rule(t.ROLLING, favors.why_not_roll, favors.roll),
    "board": Rule(t.ACTING, passengers.why_not_board, passengers.board),
    "deliver": Rule(t.ACTING, passengers.why_not_deliver, passengers.deliver),
    "return": Rule(t.ACTING, passengers.why_not_return, passengers.return_favor),
    "subsidy": Rule(t.ACTING, favors.why_not_held, favors.subsidy),
    "election-fraud": Rule(t.ACTING, favors.why_not_held, favors.election_fraud),
    "lobbyism": Rule(t.ACTING, favors.why_not_lobbyism, favors.lobbyism),
    "quantum-physics": Rule(t.ACTING, favors.why_not_quantum_physics, favors.quantum_physics),
    "alchemy": Rule(t.ACTING, favors.why_not_alchemy, favors.alchemy),
    "speculation": Rule(t.ACTING, favors.why_not_speculation, favors.speculation),
    "astro-jump": Rule(t.ACTING, travel.why_not_jump, travel.jump),
}


def _passenger_actions(s: Position) -> list[Move]:
    moves = [_BOARD, _RETURN]
    if not passengers.why_not_deliver(s, _DELIVER):
        moves += [_DELIVER, *(Move("deliver", favor) for favor in s.display)]
    match s.favors[s.mover]:
        case "alchemy":
            moves += favors.alchemies(s)
        case "speculation":
            moves += _SPECULATIONS
        case "astro-jump":
            moves += travel.JUMPS
        case str(favor) if favor in _PASSENGER_RULES:
            moves.append(Move(favor))
    return moves


VARIANTS: Final = {
    t.TIME_PRESSURE: Variant(
        {"timeout": Rule(t.ACTING, travel.why_not_timeout, travel.timeout)},
        refusal=travel.NO_TIME_PRESSURE,
    ),
    t.INITIAL_AUCTION: Variant({"bid": Rule(t.BIDDING, opening.why_not_bid, opening.bid)}),
    t.PASSENGERS: Variant(_PASSENGER_RULES, _passenger_actions, N_("This game is played without Passengers.")),
}
"""By their names in a set-up, in the order in which they are offered."""


def adds_actions(s: Position) -> bool:
    """Whether a turn of this game can hold more than the base game's actions."""
    return any(VARIANTS[name].actions for name in s.variants)
