"""After a game of Plutocracy: how the chances went, the turns that cost most, and the best ones."""

import time
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from game.opponents.plutocracy.coach import Coach, Comparison, MissedWin
from game.opponents.plutocracy.readings import read_game
from game.opponents.plutocracy.readings import turn_starts as turn_starts
from game.opponents.plutocracy.search import Clock
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.words import Problem

TURNING_POINTS: Final = 3
BEST_TURNS: Final = 2
_SHARES: Final = (0.7, 0.85)
"""Of the time: up to the end of reading the game, and up to the end of the second look at the slips."""
_POSITIONS_FOR_MISSED_WINS: Final = 6000


class TurningPoint(NamedTuple):
    index: int  # type: ignore[assignment]
    """How many moves had been played before this turn."""
    player: int
    played: list[Move]
    better: list[Move]
    """As far as the first chance move after it parts from what was played."""
    swing: float
    """The winning chance that the player gave away, from 0 to 1. What cards and dice did is no part of it."""
    reason: Problem


class Review(NamedTuple):
    chances: list[tuple[int, tuple[float, ...]]]
    """At the start of each turn and at the end: the moves played so far, and each player's winning chance."""
    turning_points: list[TurningPoint]
    """In game order. Fewer than three only if fewer turns could have been bettered."""


class Lesson(NamedTuple):
    """All that the coach finds. A turn is known by the number of moves before it."""

    chances: list[tuple[int, tuple[float, ...]]]
    slips: list[Comparison]
    feats: list[Comparison]
    luck: dict[int, float]
    missed_wins: list[MissedWin]


def review(
    start: Plutocracy,
    moves: list[Move],
    seconds: float,
    clock: Clock = time.perf_counter,
    levels: Sequence[str | None] = (),
    unchosen: Collection[int] = (),
) -> Review:
    """Study a game, finished or not, in about `seconds`.

    `levels` has each computer's, and None for a person. If there are people, the turning points are theirs.
    `unchosen` has the indexes of the moves that were made for a player. Their turns are neither blamed nor praised.
    """
    began = clock()
    readings = read_game(start, moves, began + seconds * _SHARES[0], clock)
    coach = Coach(readings, moves, levels or [None] * len(start.players), unchosen)
    points = [
        TurningPoint(slip.turn_start, slip.player, slip.played, slip.other, slip.swing, slip.claim.words)
        for slip in coach.slips(TURNING_POINTS, began + seconds * _SHARES[1], clock)
    ]
    return Review(coach.chances(), points)


def lesson(
    start: Plutocracy,
    moves: list[Move],
    seconds: float,
    levels: Sequence[str | None] = (),
    clock: Clock = time.perf_counter,
    unchosen: Collection[int] = (),
) -> Lesson:
    """Like `review`, with more. The search for missed wins comes on top of `seconds`."""
    began = clock()
    readings = read_game(start, moves, began + seconds * _SHARES[0], clock)
    coach = Coach(readings, moves, levels or [None] * len(start.players), unchosen)
    slips = coach.slips(TURNING_POINTS, began + seconds * _SHARES[1], clock)
    feats = coach.feats(BEST_TURNS, began + seconds, clock, but=[slip.turn_start for slip in slips])
    return Lesson(coach.chances(), slips, feats, coach.luck(), coach.missed_wins(_POSITIONS_FOR_MISSED_WINS))
