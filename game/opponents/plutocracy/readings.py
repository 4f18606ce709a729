"""What the search makes of each point of a game at which a player had a choice, or chance had."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np

from game.opponents.plutocracy.auction import best_bid
from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.calibration import KINDS, Situation
from game.opponents.plutocracy.expert.mind import Mind
from game.opponents.plutocracy.expert.network import shipped
from game.opponents.plutocracy.search import MOST_NODES, Clock, Gamble, Node, Value, chances
from game.opponents.plutocracy.turns import COUNCILOR_WORTH
from game.rules.core import CHANCE
from game.rules.moves import TURN_ENDERS, Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

_WORST_SLIP: Final = 6.0


class Opinion(NamedTuple):
    value: Value
    line: list[list[Move]]
    """The best turn, and as many of those after it as the search has seen."""
    runner_up: tuple[list[Move], Value] | None = None
    """The best turn that ends with another flight."""


class Reading(NamedTuple):
    moves_before: int
    state: Plutocracy
    begins_a_turn: bool
    opinion: Opinion


def turn_starts(start: Plutocracy, moves: list[Move]) -> list[tuple[int, Plutocracy]]:
    """The position before each turn, bid and choice of planet, and the last one."""
    return [(count, state) for count, state, begins in _points(start, moves) if begins]


def _points(start: Plutocracy, moves: list[Move]) -> list[tuple[int, Plutocracy, bool]]:
    """Those, and within a turn the positions before and after its cards and dice."""
    state, points, fresh, last_turn = start.copy(), [], True, CHANCE
    for index, move in enumerate(moves):
        if fresh and state.turn >= 0:
            points.append((index, state.copy(), True))
            fresh = False
        elif not fresh and (state.turn == CHANCE) != (last_turn == CHANCE):
            points.append((index, state.copy(), False))
        player, last_turn = state.mover, state.turn
        state.play(move)
        fresh = fresh or move.verb in TURN_ENDERS or state.status[player] == t.REMOVED
    return [*points, (len(moves), state, True)]


def opinion_of(state: Plutocracy, deadline: float, clock: Clock, mind: Mind | None = None) -> Opinion:
    """Before dice, it is what they bring on average. Before a card, what the likeliest brings."""
    if state.phase == t.ROLLING:
        gamble = Gamble(state, shipped(len(state.players)))
        while not gamble.exact and gamble.visits < MOST_NODES and clock() < deadline:
            gamble.grow()
        return Opinion(gamble.value, [])
    state = settle(state.copy())
    if state.over:
        return Opinion(Node(state).value, [])
    if state.phase == t.BIDDING:
        bid, value = best_bid(state, deadline, clock)
        return Opinion(value, [[bid]])
    root = (mind or Mind()).think(state, deadline, clock)
    best = root.best_moves()
    others = [child for child in root.children if root.options.moves(child.turn)[-1].name != best[-1].name]
    second = max(others, key=root.assured, default=None)
    return Opinion(root.value, _main_line(root), (root.options.moves(second.turn), second.value) if second else None)


def _main_line(node: Node) -> list[list[Move]]:
    turn = node.best_turn()
    child = next((child for child in node.children if child.turn == turn), None)
    return [node.options.moves(turn), *(_main_line(child) if isinstance(child, Node) and child.children else [])]


def read_game(start: Plutocracy, moves: list[Move], deadline: float, clock: Clock) -> list[Reading]:
    """The time is shared among the points."""
    points, readings, mind = _points(start, moves), [], Mind()
    for done, (count, state, begins) in enumerate(points):
        now = clock()
        share = (deadline - now) / max(1, len(points) - 1 - done)
        readings.append(Reading(count, state, begins, opinion_of(state, now + share, clock, mind)))
    return readings


def margins(value: Value) -> list[float]:
    """Each player's final Councilors, above the table's mean."""
    return [(worth - chance) / COUNCILOR_WORTH for worth, chance in zip(value, chances(value), strict=False)]


def with_value(situation: Situation, value: Value) -> Situation:
    return situation._replace(chance=np.array(chances(value)), margin=np.array(margins(value)))


def situations(readings: Sequence[Reading], levels: Sequence[str | None]) -> list[Situation]:
    """At each reading, with nothing in it that is known only later."""
    players = range(len(levels))
    slips, turns, found = np.zeros(len(levels)), np.zeros(len(levels)), []
    kinds = np.array([KINDS.index(level) for level in levels])
    for reading, following in pairwise([*readings, readings[-1]]):
        state, value = reading.state, reading.opinion.value
        left = [(state.ends[p] - state.track.fields[p] + 1) / state.the_end * state.takes_turns(p) for p in players]
        found.append(with_value(Situation(slips, slips, np.array(left), slips.copy(), turns.copy(), kinds), value))
        if state.turn >= 0 and state.phase == t.ACTING:
            slip = margins(value)[state.turn] - margins(following.opinion.value)[state.turn]
            slips[state.turn] += min(max(0.0, slip), _WORST_SLIP)
            turns[state.turn] += reading.begins_a_turn
    return found
