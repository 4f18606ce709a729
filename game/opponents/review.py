"""After a game of Plutocracy: how the chances went, the turns that cost most, and the best ones."""

import time
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from game.opponents.plutocracy.coach import Coach, Comparison, MissedWin
from game.opponents.plutocracy.readings import opening_length, read_game
from game.opponents.plutocracy.readings import turn_starts as turn_starts
from game.opponents.plutocracy.search import Clock
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy

TURNING_POINTS: Final = 3
BEST_TURNS: Final = 2
_SHARES: Final = (0.7, 0.85)
"""Of the time: up to the end of reading the game, and up to the end of the second look at the slips."""
_POSITIONS_FOR_MISSED_WINS: Final = 6000


class Lesson(NamedTuple):
    """All that the coach finds. A turn is known by the number of moves before it."""

    chances: list[tuple[int, tuple[float, ...]]]
    """At the start of each turn and at the end: the moves played so far, and each player's winning chance."""
    slips: list[Comparison]
    """In game order. Fewer than three only if fewer turns could have been bettered."""
    feats: list[Comparison]
    luck: dict[int, float]
    missed_wins: list[MissedWin]


def lesson(
    start: Plutocracy,
    moves: list[Move],
    seconds: float,
    levels: Sequence[str | None] = (),
    clock: Clock = time.perf_counter,
    unchosen: Collection[int] = (),
) -> Lesson:
    """Study a game, finished or not, in about `seconds`. The search for missed wins comes on top of that.

    `levels` has each computer's, and None for a person. If there are people, the slips are theirs.
    `unchosen` has the indexes of the moves that were made for a player. Their turns are neither blamed nor praised.
    """
    began = clock()
    readings = read_game(start, moves, began + seconds * _SHARES[0], clock, opening_length(unchosen))
    coach = Coach(readings, moves, levels or [None] * len(start.players), unchosen)
    slips = coach.slips(TURNING_POINTS, began + seconds * _SHARES[1], clock)
    feats = coach.feats(BEST_TURNS, began + seconds, clock, but=[slip.turn_start for slip in slips])
    return Lesson(coach.chances(), slips, feats, coach.luck(), coach.missed_wins(_POSITIONS_FOR_MISSED_WINS))
