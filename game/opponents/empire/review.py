"""After a game: each decision against the advisor's, by the expected final score. It sees only what the player saw."""

from itertools import pairwise
from typing import Final

from game.opponents.decisions import Decision, Study, costliest, decision_starts, own_moves
from game.opponents.empire.advisor import worths
from game.opponents.empire.reasons import reason
from game.opponents.empire.search import choices
from game.rules.empire import Empire
from game.rules.moves import Move

_WORTH_A_WORD: Final = 0.15
"""In points. A smaller cost is still counted, but no better move is named for it."""


def study(start: Empire, moves: list[Move]) -> Study:
    """Of a finished game. The first outlook, less all costs and with all luck, is the final score."""
    starts = decision_starts(start, moves)
    judged = [_judge(state, own_moves(moves[first:last])) for (first, state), (last, _next) in pairwise(starts)]
    final = float(starts[-1][1].score or 0)
    outlooks = [*(decision.best for decision in judged[1:]), final]
    decisions = [each._replace(luck=after - each.chosen) for each, after in zip(judged, outlooks, strict=True)]
    return Study(decisions, final, costliest(decisions))


def _judge(state: Empire, played: list[Move]) -> Decision:
    plans, values = choices(state), worths(state)
    best = max(values)
    chosen = values[[set(plan) for plan in plans].index(set(played))]
    if best - chosen < _WORTH_A_WORD:
        return Decision(played, [], None, best, chosen)
    better = list(plans[values.index(best)])
    return Decision(played, better, reason(state, better), best, chosen)
