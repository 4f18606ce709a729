"""What the search makes of each point of a game at which a player had a choice, or chance had."""

from collections.abc import Collection, Sequence
from itertools import count, pairwise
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
_CARE_FOR_AN_OPENING: Final = 0.1
"""The time for a turn that nobody chose, as a share of that for any other."""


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
    return [(made, state) for made, state, begins in _points(start, moves) if begins]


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


def opening_length(unchosen: Collection[int]) -> int:
    """How many moves came before the first that anybody chose."""
    return next(index for index in count() if index not in unchosen)


def read_game(start: Plutocracy, moves: list[Move], deadline: float, clock: Clock, opening: int = 0) -> list[Reading]:
    """The time is shared among the points. Those within the first `opening` moves get little of it."""
    points, readings, mind = _points(start, moves), [], Mind()
    cares = [_CARE_FOR_AN_OPENING if made < opening else 1.0 for made, _state, _begins in points]
    for done, (made, state, begins) in enumerate(points):
        now = clock()
        share = (deadline - now) * cares[done] / max(cares[done], sum(cares[done:-1]))
        readings.append(Reading(made, state, begins, opinion_of(state, now + share, clock, mind)))
    return readings


def margins(value: Value) -> list[float]:
    """Each player's final Councilors, above the table's mean."""
    return [(worth - chance) / COUNCILOR_WORTH for worth, chance in zip(value, chances(value), strict=False)]


def with_value(situation: Situation, value: Value) -> Situation:
    return situation._replace(chance=np.array(chances(value)), margin=np.array(margins(value)))


def situations(readings: Sequence[Reading], levels: Sequence[str | None], opening: int = 0) -> list[Situation]:
    """At each reading, with nothing in it that is known only later. The first `opening` moves are nobody's slips."""
    players = range(len(levels))
    slips, turns, found = np.zeros(len(levels)), np.zeros(len(levels)), []
    kinds = np.array([KINDS.index(level) for level in levels])
    for reading, following in pairwise([*readings, readings[-1]]):
        state, value = reading.state, reading.opinion.value
        left = [(state.ends[p] - state.track.fields[p] + 1) / state.the_end * state.takes_turns(p) for p in players]
        found.append(with_value(Situation(slips, slips, np.array(left), slips.copy(), turns.copy(), kinds), value))
        if state.turn >= 0 and state.phase == t.ACTING and reading.moves_before >= opening:
            slip = margins(value)[state.turn] - margins(following.opinion.value)[state.turn]
            slips[state.turn] += min(max(0.0, slip), _WORST_SLIP)
            turns[state.turn] += reading.begins_a_turn
    return found
