"""The review's words for Passengers Solo, whose outlook is the winning chance."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from game.opponents.decisions import Decision, Rationale, Study, decision_starts, own_moves
from game.rules.moves import Move
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.text import Words, _, join, say
from game.text import solo as words
from game.text.empire import decimal
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.account import BetterLine, LineTurn
from game.ui.screens.review.alone import OnePlayerAnalyst
from game.ui.screens.review.figures import arrival, percent

_LEAST_COST: Final = 0.01


def _costs_chances(decision: Decision) -> bool:
    """Enough to show in whole percent, unless there is nothing else to show."""
    return decision.cost >= _LEAST_COST or (decision.cost > 0 and not decision.passengers)


class SoloAnalyst(OnePlayerAnalyst):
    def turn_title(self, turn: int) -> Words:
        count, time = len(self.starts) - 1, self._states[turn].now
        return _("Turn {number} of {count}, time {time}", number=turn + 1, count=count, time=time)

    def _worded(self, state: Solo, moves: Sequence[Move]) -> Words:
        *actions, last = moves
        if last.verb != "fly":
            return join(" · ", words.moves_in_words(moves))
        future = state.after(*actions).foresee(0, last)
        return join(" · ", [*words.moves_in_words(actions), _("Fly on to THE END") if future.over else arrival(future)])

    def _line(self, turn: int, decision: Decision) -> Callable[[], BetterLine] | None:
        return decision.reason and partial(self._played_on, self._states[turn], decision.reason)

    def _played_on(self, start: Solo, reason: Rationale) -> BetterLine:
        moves, turns = [*reason.lines[0]], []
        for (first, state), (last, _next) in pairwise(decision_starts(start, moves)):
            span = moves[first:last]
            turns.append(LineTurn(span, _("Time {time}", time=state.now), self._worded(state, own_moves(span)), True))
        return BetterLine(turns, say(reason.words), _("New cards are guessed."))

    def _slip_tab(self, turn: int, decision: Decision) -> tuple[str, Words, Words]:
        if decision.fatal_deal:
            cost = _("The last chance to make time {time} safe", time=decision.fatal_deal)
        elif _costs_chances(decision):
            cost = _("Winning chance down by {percent}", percent=percent(decision.cost))
        else:
            cost = _("Deliveries down by about {number}", number=decimal(decision.passengers))
        return "warning", _("Turn {number}", number=turn + 1), cost

    def _advice(self, better: Words, reason: Words, decision: Decision) -> Caption:
        if _costs_chances(decision):
            best, chosen = percent(decision.best), percent(decision.chosen)
            gain = _("Winning chance: {best} instead of {chosen}.", best=best, chosen=chosen)
        elif decision.fatal_deal:
            gain = _("After your turn, no route was sure to get through time {time}.", time=decision.fatal_deal)
        else:
            gain = _("Expected deliveries: {number} more.", number=decimal(decision.passengers))
        return Caption("hint", better, reason + " " + gain)

    def _chance(self, state: Solo, moves: Sequence[Move]) -> Words:
        dealt = state.after(*moves)
        if dealt.loss:
            return say(dealt.loss.words)
        at = dealt.now if dealt.over else dealt.coming(PRICES)[0] - dealt.periods[PRICES]
        return _("The cards that came at time {time} decided who waits where. Nobody could know them before.", time=at)

    def _summary(self, study: Study, end: Solo) -> Caption:
        costly = _("The tabs below lead to the turns that cost most")
        headline = costly if study.costliest else _("The advisor finds no clearly better turn")
        method = _("The chances hold if the advisor plays on. They count guessed deals, never the real ones.")
        return Caption("log", headline, say(end.loss.words) + " " + method if end.loss else method)
