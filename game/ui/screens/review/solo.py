"""The review's words for Passengers Solo, whose outlook is the winning chance."""

from collections.abc import Sequence
from typing import Final

from game.opponents.decisions import Decision, Study
from game.rules.moves import Move
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.text import Words, _, join, say
from game.text import solo as words
from game.text.empire import decimal
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.alone import Wording
from game.ui.screens.review.figures import arrival, percent


def _moves(state: Solo, moves: Sequence[Move]) -> Words:
    *actions, last = moves
    if last.verb != "fly":
        return join(" · ", words.moves_in_words(moves))
    future = state.after(*actions).foresee(0, last)
    flight = _("Fly on to THE END") if future.over else arrival(future)
    return join(" · ", [*words.moves_in_words(actions), flight])


def _cost(decision: Decision) -> Words:
    if decision.fatal_deal:
        return _("The last chance to make time {time} safe", time=decision.fatal_deal)
    if decision.cost:
        return _("Winning chance down by {percent}", percent=percent(decision.cost))
    return _("Deliveries down by about {number}", number=decimal(decision.passengers))


def _gain(decision: Decision) -> Words:
    if decision.cost:
        best, chosen = percent(decision.best), percent(decision.chosen)
        return _("Winning chance: {best} instead of {chosen}.", best=best, chosen=chosen)
    if decision.fatal_deal:
        return _("After your turn, no route was sure to get through time {time}.", time=decision.fatal_deal)
    return _("Expected deliveries: {number} more.", number=decimal(decision.passengers))


def _chance(state: Solo, moves: Sequence[Move]) -> Words:
    dealt = state.after(*moves)
    if dealt.loss:
        return say(dealt.loss.words)
    time = dealt.now if dealt.over else dealt.coming(PRICES)[0] - dealt.periods[PRICES]
    return _("The cards that came at time {time} decided who waits where. Nobody could know them before.", time=time)


def _summary(study: Study, end: Solo) -> Caption:
    if not study.costliest:
        headline = _("The advisor finds no clearly better turn")
    else:
        headline = _("The tabs below lead to the turns that cost most")
    method = _("Each turn is judged over guessed deals, never by the cards that really came.")
    return Caption("log", headline, say(end.loss.words) + " " + method if end.loss else method)


WORDING: Final = Wording[Solo](
    graph_title=_("Winning chances"),
    figure=percent,
    scale=lambda outlooks: (0, 1),
    mark=percent,
    turn_title=lambda state, number, count: _(
        "Turn {number} of {count}, time {time}", number=number, count=count, time=state.now
    ),
    tab=lambda state, number: ("warning", _("Turn {number}", number=number)),
    moves=_moves,
    cost=_cost,
    advice=lambda better, reason, decision: Caption("hint", better, reason + " " + _gain(decision)),
    chance=_chance,
    notable_luck=0.15,
    summary=_summary,
)
