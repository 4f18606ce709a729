"""The levels, the ratings between them, and hints. A position holds no order of cards, so nothing is hidden."""

import time
from itertools import count, pairwise
from random import Random
from typing import Final

import numpy as np

from game.opponents import LEVELS, MARKS
from game.opponents.plutocracy.auction import best_bid, lowest_bids
from game.opponents.plutocracy.bundles import until_chance
from game.opponents.plutocracy.expert import network as expert
from game.opponents.plutocracy.expert.mind import Mind
from game.opponents.plutocracy.habits import lapses
from game.opponents.plutocracy.network import Options, shipped
from game.opponents.plutocracy.reasons import reason
from game.opponents.plutocracy.search import Clock, Taste, search
from game.opponents.plutocracy.styles import STYLES, likings
from game.opponents.plutocracy.turns import COUNCILOR_UNIT, Floats
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE
from game.rules.words import Problem

_MISJUDGEMENT: Final = {"easy": 1.75, "normal": 0.7}
"""The standard deviation, in Councilors, of the error with which a level judges a flight."""
_SHARE_FOR_ACTIONS: Final = 0.15
_LAPSE: Final = 100
"""In Councilors: no error outweighs a habit."""
_HARD_NODES: Final = 5
_RATED_EXPERT_NODES: Final = 300
"""For Expert's turns at a lower rating. It opens about as many in the arena, where its mark was measured."""
_FOR_BROKEN_PLANS: Final = {"normal": 0.0, "hard": 0.15, "expert": 0.45}
"""A level that plans ahead loses by sharing its turns with a weaker one, so it gets more than its share of them."""
_FLAIR: Final = {"easy": 1.7, "normal": 1.1, "hard": 1.5, "expert": 1.1}
"""How far each level indulges a style."""
_STYLED_MISJUDGEMENT: Final = {"easy": 1.7, "normal": 0.54}
_STYLED_HARD_NODES: Final = 8
"""A style costs strength. These give it back, so that a level stays about as strong whoever plays it."""
_THINKING: Final = 0.95
"""The rest of the time is for the last node and for freeing the tree."""


def _at_a_glance(state: Plutocracy) -> tuple[Options, Floats]:
    """The turns and their worth in Councilors, without looking ahead, waiting or minding the tie-break."""
    options = Options(state, shipped(len(state.players)), waits=False).without_idle_purchases()
    councilors = COUNCILOR_UNIT * options.outlooks[len(state.players)].reshape(options.scores.shape)
    return options, np.where(np.isfinite(options.scores), councilors, -np.inf)


def _by_eye(state: Plutocracy, error: float, rng: Random, taste: Taste | None) -> list[Move]:
    """The actions still suit the flight, and the flight has a point."""
    options, councilors = _at_a_glance(state)
    if taste:
        councilors += taste(options)
    slips = np.add.outer(
        [rng.gauss(0, error * _SHARE_FOR_ACTIONS) for _ in options.bundles],
        [rng.gauss(0, error) for _ in options.flights],
    )
    return options.moves(int((councilors + slips - _LAPSE * lapses(options)).argmax()))


def obvious_turn(state: Plutocracy) -> list[Move]:
    """What looks best at a glance. It retires only if it has nowhere to go."""
    options, councilors = _at_a_glance(state)
    retiring = np.array([flight.move == RETIRE for flight in options.flights])
    return options.moves(int((councilors - _LAPSE * retiring).argmax()))


def level_for_a_turn(rating: int, rng: Random) -> str:
    """One of the two levels round a rating, the nearer more often. Their errors add up, so the strength is between."""
    for low, high in pairwise(LEVELS):
        if rating <= MARKS[low]:
            return low
        if rating < MARKS[high]:
            share = (rating - MARKS[low]) / (MARKS[high] - MARKS[low])
            share += _FOR_BROKEN_PLANS[high] * share * (1 - share)
            return high if rng.random() < share else low
    return LEVELS[-1]


def _taste(style: str, level: str) -> Taste | None:
    if not style:
        return None
    if style not in STYLES:
        raise ValueError(f"There is no style {style!r}.")
    return lambda options: _FLAIR[level] * likings(STYLES[style], options)


def _plan(
    state: Plutocracy,
    level: str | int,
    seconds: float,
    rng: Random,
    clock: Clock,
    style: str = "",
    mind: Mind | None = None,
) -> list[Move]:
    held_back = isinstance(level, int) and level < MARKS["expert"]
    if isinstance(level, int):
        level = level_for_a_turn(level, rng)
    taste = _taste(style, level)
    deadline = clock() + seconds * _THINKING
    if state.phase == t.BIDDING:
        return [lowest_bids(state)[0] if level == "easy" else best_bid(state, deadline, clock)[0]]
    if level in _MISJUDGEMENT:
        return _by_eye(state, (_STYLED_MISJUDGEMENT if taste else _MISJUDGEMENT)[level], rng, taste)
    if level == "hard":
        return search(state, deadline, clock, _STYLED_HARD_NODES if taste else _HARD_NODES, taste=taste).best_moves()
    if held_back:
        # Without the mind, whose tree may hold what a full Expert at the table has thought.
        network = expert.shipped(len(state.players))
        return search(state, deadline, clock, _RATED_EXPERT_NODES, network, taste).best_moves()
    return (mind or Mind()).think(state, deadline, clock, taste).best_moves()


def choose(
    state: Plutocracy,
    level: str | int,
    seconds: float,
    rng: Random,
    clock: Clock = time.perf_counter,
    style: str = "",
    mind: Mind | None = None,
) -> list[Move]:
    """The moves of the player to move, up to the end of the turn or the next chance move.

    `level` may be a rating. With a `mind`, Expert goes on from what it thought before.
    """
    return until_chance(state, _plan(state, level, seconds, rng, clock, style, mind))


def choose_within(state: Plutocracy, level: str | int, positions: int, rng: Random, style: str = "") -> list[Move]:
    """Like `choose`, but it looks at no more than so many positions, so that the clock has no say in the answer."""
    ticks = count()
    return choose(state, level, positions / _THINKING, rng, lambda: next(ticks), style)


def advise(
    state: Plutocracy, seconds: float, clock: Clock = time.perf_counter, mind: Mind | None = None
) -> tuple[list[Move], Problem]:
    plan = _plan(state, "expert", seconds, Random(0), clock, mind=mind)
    return until_chance(state, plan), reason(state, plan)


def ponder(state: Plutocracy, seconds: float, mind: Mind, clock: Clock = time.perf_counter) -> bool:
    """Think in somebody else's turn. Returns whether more time could still be used."""
    if state.turn < 0 or state.phase == t.BIDDING:
        return False
    deadline = clock() + seconds
    mind.think(state, deadline, clock)
    return clock() >= deadline
