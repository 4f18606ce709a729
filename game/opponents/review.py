"""After a game of Plutocracy: how the chances went, and the turns that cost most."""

import time
from itertools import pairwise
from typing import Final, NamedTuple

from game.opponents.plutocracy.auction import best_bid
from game.opponents.plutocracy.bundles import settle, until_chance
from game.opponents.plutocracy.reasons import reason
from game.opponents.plutocracy.search import Clock, Node, Value, chances, search
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.words import Problem

TURNING_POINTS: Final = 3
_TURN_ENDERS: Final = frozenset({"bid", "start", "fly", "astro-jump", "retire"})


class TurningPoint(NamedTuple):
    index: int  # type: ignore[assignment]
    """How many moves had been played before this turn."""
    player: int
    played: list[Move]
    better: list[Move]
    """As far as the first chance move."""
    swing: float
    """The winning chance that the player gave away, from 0 to 1."""
    reason: Problem


class Review(NamedTuple):
    chances: list[tuple[int, tuple[float, ...]]]
    """At the start of each turn and at the end: the moves played so far, and each player's winning chance."""
    turning_points: list[TurningPoint]
    """In game order. Fewer than three only if fewer turns could have been bettered."""


def turn_starts(start: Plutocracy, moves: list[Move]) -> list[tuple[int, Plutocracy]]:
    """The position before each turn, bid and choice of planet, and the last one."""
    state, starts, fresh = start.copy(), [], True
    for index, move in enumerate(moves):
        if fresh and state.turn >= 0:
            starts.append((index, state.copy()))
            fresh = False
        player = state.mover
        state.play(move)
        fresh = fresh or move.verb in _TURN_ENDERS or state.status[player] == t.REMOVED
    return [*starts, (len(moves), state)]


def _study(state: Plutocracy, deadline: float, clock: Clock) -> tuple[list[Move], Value]:
    """The best turn and what the position is worth."""
    state = settle(state.copy())
    if state.over:
        return [], Node(state).value
    if state.phase == t.BIDDING:
        bid, value = best_bid(state, deadline, clock)
        return [bid], value
    root = search(state, deadline, clock)
    return root.best_moves(), root.value


def review(start: Plutocracy, moves: list[Move], seconds: float, clock: Clock = time.perf_counter) -> Review:
    """Study a game, finished or not, in about `seconds`."""
    end = clock() + seconds
    starts = turn_starts(start, moves)
    studies = []
    for done, (_, state) in enumerate(starts):
        now = clock()
        studies.append(_study(state, now + (end - now) / max(1, len(starts) - 1 - done), clock))

    slips = []
    for turn, ((index, state), (following, _)) in enumerate(pairwise(starts)):
        (best, before), (_, after) = studies[turn], studies[turn + 1]
        played, better, player = moves[index:following], until_chance(state, best), state.turn
        chosen = [move for move in played if move.verb != "timeout"]
        loss = before[player] - after[player]
        if loss > 0 and chosen[: len(better)] != better:
            swing = max(0.0, chances(before)[player] - chances(after)[player])
            slips.append((loss, TurningPoint(index, player, played, better, swing, reason(state, best))))
    worst = sorted(slips, key=lambda slip: -slip[0])[:TURNING_POINTS]
    return Review(
        [(index, chances(value)) for (index, _), (_, value) in zip(starts, studies, strict=True)],
        sorted((point for _, point in worst), key=lambda point: point.index),
    )
