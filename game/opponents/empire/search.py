"""Expectimax over the engine's own moves, with all the leaves of a search valued in one batch.

A round has two stages: from its start to `end`, and from there through the event to the next round.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.opponents.empire.value import Network, estimate
from game.rules.core import CHANCE
from game.rules.empire import Empire, Phase
from game.rules.empire.cards import DIE
from game.rules.empire.forecast import after
from game.rules.empire.legality import ROLLS
from game.rules.moves import Move

Plan = tuple[Move, ...]
Lottery = list[tuple[float, list[Empire]]]
"""What chance can do: each outcome's probability, and the states among which the player then picks."""

_plans: dict[object, list[Plan]] = {}


def outcomes(state: Empire, chance: float = 1.0) -> list[tuple[float, Empire]]:
    """Where chance can take the state before the player's next choice."""
    if state.turn != CHANCE:
        return [(chance, state)]
    if state.phase is Phase.ATTACK_ROLL:
        needed = state.roll_to_conquer(state.target)
    elif state.phase is Phase.DEFENCE_ROLL:
        needed = state.roll_to_lose(state.event, state.target)
    else:
        draws = state.legal_moves()
        return [outcome for draw in draws for outcome in outcomes(after(state, draw), chance / len(draws))]
    # All rolls on one side of the threshold end alike, so the lowest and the highest stand for them.
    low = len(DIE[: max(0, needed - 1)]) / len(DIE)
    sides = ((low, ROLLS[0]), (1 - low, ROLLS[-1]))
    return [(chance * share, after(state, roll)) for share, roll in sides if share]


def _all_plans(state: Empire) -> Iterator[Plan]:
    # `end` is listed last; starting with it makes the thriftier plan win a tie.
    for move in reversed(state.legal_moves()):
        if move.verb == "end":
            yield (move,)
        else:
            yield from ((move, *rest) for rest in _all_plans(after(state, move)))


def spending_plans(state: Empire) -> list[Plan]:
    """Each different way to trade, build, research and end the round."""
    key = (state.metal, state.wealth, state.military, state.technologies, state.traded, state.built, state.researched)
    if key not in _plans:
        _plans[key] = list({frozenset(plan): plan for plan in _all_plans(state)}.values())
    return _plans[key]


def choices(state: Empire) -> list[Plan]:
    """What the player can do now, each up to the next chance move or collection."""
    return spending_plans(state) if state.phase is Phase.BUILD else [(move,) for move in state.legal_moves()]


def _lottery(state: Empire) -> Lottery:
    return [
        (chance, [end.after(*plan) for plan in spending_plans(end)] if end.phase is Phase.BUILD else [end])
        for chance, end in outcomes(state)
    ]


def _options(state: Empire) -> list[Lottery]:
    """The ways to the end of the stage: one for each choice, or just one if the choice is not the player's."""
    if state.phase is Phase.ATTACK:
        return [_lottery(after(state, move)) for move in state.legal_moves()]
    if state.phase is Phase.BUILD:
        return [[(1.0, [state.after(*plan)])] for plan in spending_plans(state)]
    return [_lottery(state)]


def appraise(network: Network, states: Sequence[Empire], stages: int = 1) -> list[list[float]]:
    """For each state, the expected final score of each of its `choices`, looking this many stages ahead."""
    trees = [_options(state) for state in states]
    leaves = [leaf for tree in trees for lottery in tree for _, picks in lottery for leaf in picks]
    values = iter(estimate(network, leaves) if stages == 1 else map(max, appraise(network, leaves, stages - 1)))
    return [
        [sum(chance * max(islice(values, len(picks))) for chance, picks in lottery) for lottery in tree]
        for tree in trees
    ]
