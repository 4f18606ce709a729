"""The review's words for Micro Space Empire, whose outlook is the expected final score."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Final

from game.opponents.decisions import Decision, Study
from game.rules.core import Event
from game.rules.empire import Empire, Phase, cards, events, forecast
from game.rules.moves import Move
from game.text import Words, _, join, name
from game.text import empire as words
from game.text.empire import decimal
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.alone import Wording
from game.ui.screens.review.figures import signed

_TELLING: Final = (events.Explored, events.Conquered, events.Repelled, events.CardDrawn, events.Held, events.Lost)


def _points(number: float) -> Words:
    """An estimate may stray below 0, and a score cannot."""
    return decimal(max(0.0, number))


def _scale(outlooks: Sequence[float]) -> tuple[float, float]:
    """Even numbers, so that the middle is whole too."""
    foot = max(0, floor(min(outlooks) / 2) * 2)
    return foot, max(foot + 4, ceil(max(outlooks) / 2) * 2)


def _turn_title(state: Empire, number: int, count: int) -> Words:
    if state.phase is Phase.ATTACK:
        return _("Round {round}, attack", round=state.round)
    return _("Round {round}, spending", round=state.round)


def _tab(state: Empire, number: int) -> tuple[str, Words]:
    return "military" if state.phase is Phase.ATTACK else "wealth", _("Round {round}", round=state.round)


def _moves(state: Empire, moves: Sequence[Move]) -> Words:
    return join(" · ", (_move(state, move) for move in [move for move in moves if move.verb != "end"] or moves))


def _move(state: Empire, move: Move) -> Words:
    match move.verb:
        case "explore":
            odds = words.percent(forecast.move_odds(state, move))
            if move.name == cards.NEAR:
                return _("Explore a near star ({odds})", odds=odds)
            return _("Explore a distant star ({odds})", odds=odds)
        case "attack":
            odds = words.percent(forecast.move_odds(state, move))
            return _("Attack {system} ({odds})", system=name(move.name), odds=odds)
        case "pass":
            return _("Keep the fleet at home")
        case "trade":
            return _("Get metal") if move.name == cards.METAL else _("Get wealth")
        case "build":
            return _("+1 strength")
        case "research":
            return name(move.name)
    return _("Buy nothing")


def _advice(better: Words, reason: Words, decision: Decision) -> Caption:
    gain = _("expect {best}, not {chosen}", best=_points(decision.best), chosen=_points(decision.chosen))
    return Caption("hint", better + " · " + gain, reason)


def _chance(state: Empire, moves: Sequence[Move]) -> Words:
    happened: list[Event] = []
    state = state.copy()
    for move in moves:
        state.apply(move, happened.append)
    lines = (words.log_line(event) for event in happened if isinstance(event, _TELLING))
    return join(" ", (line.text for line in lines if line))


def _totals(study: Study) -> tuple[Words, Words]:
    return signed(-study.cost, decimal), signed(study.luck, decimal)


def _summary(study: Study, end: Empire) -> Caption:
    choices, luck = _totals(study)
    sums = {"start": _points(study.first_outlook), "choices": choices, "luck": luck}
    if end.over:
        headline = _(
            "Expected {start}, choices {choices}, luck {luck}: final score {score}", score=end.score or 0, **sums
        )
    else:
        headline = _(
            "Expected {start}, choices {choices}, luck {luck}: now {score}", score=_points(study.final), **sums
        )
    return Caption("log", headline, _("Each choice is judged by its odds, never by the dice and cards that followed."))


def _sound_choice(decision: Decision) -> Caption:
    luck = _("Luck then moved the expected score by {change}.", change=signed(decision.luck, decimal))
    if decision.forced:
        return Caption("log", _("There was no choice here"), luck)
    return Caption("check", _("The advisor finds nothing clearly better"), luck)


WORDING: Final = Wording[Empire](
    graph_title=_("Expected score"),
    figure=_points,
    scale=_scale,
    mark=lambda points: str(round(points)),
    turn_title=_turn_title,
    tab=_tab,
    moves=_moves,
    cost=lambda decision: _("Expected score down by {number}", number=decimal(decision.cost)),
    advice=_advice,
    chance=_chance,
    notable_luck=0.5,
    summary=_summary,
    totals=_totals,
    sound_choice=_sound_choice,
)
