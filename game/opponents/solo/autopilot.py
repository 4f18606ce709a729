"""Moves at each level, and hints. A position holds no order of cards, so there is nothing hidden to look at."""

import math
import random
import time
from collections.abc import Callable
from typing import NamedTuple

from game.opponents.solo.race import Race
from game.opponents.solo.reasons import reason
from game.rules.moves import Move
from game.rules.solo import Solo
from game.rules.words import Problem


class Effort(NamedTuple):
    lookahead: int
    """In time units."""
    laps: int
    """The most that are run, time permitting."""


EFFORTS = {"easy": Effort(8, 1), "normal": Effort(20, 1), "hard": Effort(40, 3), "expert": Effort(40, 60)}


def choose(
    state: Solo, level: str, seconds: float, rng: random.Random, clock: Callable[[], float] = time.perf_counter
) -> list[Move]:
    """The start, or a whole turn up to its flight; no moves if it is not the player's turn.

    The first lap is always run, however little time there is.
    """
    if state.turn < 0:
        return []
    deadline = clock() + seconds
    effort = EFFORTS[level]
    race = Race(state, effort.lookahead, rng)
    now, longest = clock(), 0.0
    while not race.decided and race.laps < effort.laps:
        race.lap()
        before, now = now, clock()
        longest = max(longest, now - before)
        if now + 1.5 * longest > deadline:
            break
    return race.leader


def advise(state: Solo) -> tuple[list[Move], Problem]:
    """A good turn and the reason for it, whose values are numbers or names of worlds. Asking again changes nothing."""
    moves = choose(state, "hard", math.inf, random.Random(0))
    return moves, reason(state, moves)
