"""Middling luck, which is all that a plan can count on."""

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t


def middling_move(state: Plutocracy) -> Move:
    """Where chance is to move: a middling roll, or the likeliest card."""
    if state.phase == t.ROLLING:
        return Move("roll", number=t.DIE // 2 + (state.rolls > 0 and state.rolls % 2 == 0))
    return max(state.odds(), key=lambda outcome: outcome[1])[0]
