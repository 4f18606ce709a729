"""The computer's moves and the coach's hints, for all three games.

Each game's opponent is imported on first use, so that loading this package costs neither numpy nor any weights.
"""

import os
import time
from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import Any, Final, NamedTuple

from game.rules.core import Game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.rules.words import N_, Problem

# This spares numpy starting threads, if it is not loaded yet. `threads.py` limits them in any case.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

LEVELS: Final = ("easy", "normal", "hard", "expert")
MARKS: Final = {"easy": 1000, "normal": 1325, "hard": 1650, "expert": 2050}
"""The levels' ratings, each within the interval that `tools/arena.py` measures. People are rated against them."""
STYLES: Final = ("coffers", "soiree", "talon", "tonnage", "bastion", "ballyhoo")
"""The rivals' ways of playing Plutocracy. The solo games have no rivals, and ignore a style."""


Advice = tuple[list[Move], Problem]


class _Opponent(NamedTuple):
    choose: Callable[..., list[Move]]
    """Takes the position, the level, the seconds and a generator. If it has rivals, also a rating and a `style`."""
    advise: Callable[[Any, float], Advice]
    has_rivals: bool = False
    ponder: Callable[[Any, float], bool] = lambda state, seconds: False


@cache
def _plutocracy() -> _Opponent:
    """One mind serves the whole process."""
    from game.opponents import plutocracy

    mind = plutocracy.Mind()
    choose, advise = partial(plutocracy.choose, mind=mind), partial(plutocracy.advise, mind=mind)
    return _Opponent(choose, advise, has_rivals=True, ponder=partial(plutocracy.ponder, mind=mind))


def _solo() -> _Opponent:
    from game.opponents import solo

    return _Opponent(solo.choose, lambda state, _seconds: solo.advise(state))


def _empire() -> _Opponent:
    from game.opponents import empire

    return _Opponent(empire.choose, lambda state, _seconds: empire.advise(state))


_OPPONENTS: Final[dict[str, Callable[[], _Opponent]]] = {
    Plutocracy.NAME: _plutocracy,
    Solo.NAME: _solo,
    Empire.NAME: _empire,
}


def nearest_level(rating: float) -> str:
    """The level whose mark is closest. Halfway between two, the weaker."""
    return min(LEVELS, key=lambda level: abs(MARKS[level] - rating))


def suggest(state: Game, level: str | int, seconds: float, seed: int, style: str = "") -> list[Move]:
    """The moves up to the end of the turn or the next chance move; none if no player is to move.

    `level` may be a rating. One beyond the marks counts as Easy or Expert, and the solo games take the nearest level.
    """
    if level not in LEVELS and type(level) is not int:
        raise ValueError(f"There is no level {level!r}.")
    if style and style not in STYLES:
        raise ValueError(f"There is no style {style!r}.")
    if state.turn < 0:
        return []
    # Loading the opponent counts as thinking time.
    deadline = time.perf_counter() + seconds
    opponent = _OPPONENTS[state.NAME]()
    left = deadline - time.perf_counter()
    if opponent.has_rivals:
        return opponent.choose(state, level, left, Random(seed), style=style)
    return opponent.choose(state, level if isinstance(level, str) else nearest_level(level), left, Random(seed))


def hint(state: Game, seconds: float) -> Advice:
    """The best moves, as far as `suggest` would go, and a one-line reason."""
    if state.turn < 0:
        return [], Problem(N_("There is nothing to decide now."))
    deadline = time.perf_counter() + seconds
    opponent = _OPPONENTS[state.NAME]()
    return opponent.advise(state, deadline - time.perf_counter())


def ponder(state: Game, seconds: float) -> bool:
    """Let Expert think ahead for its next `suggest` in this process. Returns whether more time could still be used."""
    return _OPPONENTS[state.NAME]().ponder(state, seconds)
