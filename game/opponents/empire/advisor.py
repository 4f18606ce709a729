"""Moves at each level, and hints. A position holds no order of cards, so there is nothing hidden to look at."""

import random
from typing import Final

from game.opponents.empire.reasons import reason
from game.opponents.empire.search import appraise, choices
from game.opponents.empire.value import shipped
from game.rules.empire import Empire
from game.rules.empire.cards import ROUNDS
from game.rules.moves import Move
from game.rules.words import Problem

PAR: Final = 13.27
"""The expert's mean score, a loss counting 0, as `python -m tools.empire_par` measures it."""

_MISJUDGEMENT = {"easy": 0.8, "normal": 0.3, "hard": 0.1, "expert": 0.0}
"""The standard deviation, in points, of the error that each level adds to the value of a choice."""


def worths(state: Empire) -> list[float]:
    """The expected final score of each of the player's `choices`."""
    # Two stages reach the end of the last round, and are exact. Earlier, looking further changes very little.
    return appraise(shipped(), [state], 2 if state.round == ROUNDS else 1)[0]


def choose(state: Empire, level: str, seconds: float, rng: random.Random) -> list[Move]:
    """The moves up to the next chance move; none if it is not the player's turn.

    This takes about a millisecond, so `seconds` never binds.
    """
    error = _MISJUDGEMENT[level]
    state = state.copy()
    moves: list[Move] = []
    while state.turn >= 0:
        plans = choices(state)
        plan = plans[0]
        if len(plans) > 1:
            values = [worth + rng.gauss(0, error) for worth in worths(state)]
            plan = plans[values.index(max(values))]
        for move in plan:
            state.apply(move)
        moves += plan
    return moves


def advise(state: Empire) -> tuple[list[Move], Problem]:
    """The expert's moves and the reason for them, whose values are numbers or keys of `cards.TITLES`."""
    moves = choose(state, "expert", 1, random.Random(0))
    return moves, reason(state, moves)
