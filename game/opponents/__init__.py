"""The computer's moves and the coach's hints, for all three games.

Each game's opponent is imported on first use, so that loading this package costs neither numpy nor any weights.
"""

import os
import time
from random import Random
from typing import Final

from game.rules.core import Game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.rules.words import N_, Problem

# The matrices are small, so more threads would only take the core that draws the frames. numpy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

LEVELS: Final = ("easy", "normal", "hard", "expert")


def suggest(state: Game, level: str, seconds: float, seed: int) -> list[Move]:
    """The moves up to the end of the turn or the next chance move; none if no player is to move."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}.")
    if state.turn < 0:
        return []
    deadline, rng = time.perf_counter() + seconds, Random(seed)
    if isinstance(state, Plutocracy):
        from game.opponents import plutocracy

        return plutocracy.choose(state, level, deadline - time.perf_counter(), rng)
    if isinstance(state, Solo):
        from game.opponents import solo

        return solo.choose(state, level, deadline - time.perf_counter(), rng)
    assert isinstance(state, Empire)
    from game.opponents import empire

    return empire.choose(state, level, seconds, rng)


def hint(state: Game, seconds: float) -> tuple[list[Move], Problem]:
    """The best moves, as far as `suggest` would go, and a one-line reason."""
    if state.turn < 0:
        return [], Problem(N_("There is nothing to decide now."))
    deadline = time.perf_counter() + seconds
    if isinstance(state, Plutocracy):
        from game.opponents import plutocracy

        return plutocracy.advise(state, deadline - time.perf_counter())
    if isinstance(state, Solo):
        from game.opponents import solo

        return solo.advise(state)
    assert isinstance(state, Empire)
    from game.opponents import empire

    return empire.advise(state)
