"""After a game: each decision against the advisor's, by the expected final score. It sees only what the player saw."""

from collections.abc import Collection
from typing import Final

from game.opponents.decisions import Decision, Study, costliest, judge_all
from game.opponents.empire.advisor import worths
from game.opponents.empire.contrast import contrast
from game.opponents.empire.search import choices
from game.rules.empire import Empire
from game.rules.moves import Move

_WORTH_A_WORD: Final = 0.15
"""In points. A smaller cost is still counted, but no better move is named for it."""


def study(start: Empire, moves: list[Move], unchosen: Collection[int] = ()) -> Study:
    """The first outlook, less all costs and with all luck, is the final score."""
    decisions, final = judge_all(start, moves, unchosen, _judge, _outlook)
    return Study(decisions, final, costliest(decisions))


def _outlook(state: Empire) -> float:
    return float(state.score or 0) if state.over else max(worths(state))


def _judge(state: Empire, played: list[Move]) -> Decision:
    plans, values = choices(state), worths(state)
    best = max(values)
    chosen = values[[set(plan) for plan in plans].index(set(played))]
    if best - chosen < _WORTH_A_WORD:
        return Decision(played, [], None, best, chosen, forced=len(plans) == 1)
    better = list(plans[values.index(best)])
    return Decision(played, better, contrast(state, better, played), best, chosen)
