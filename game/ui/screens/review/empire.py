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
from game.ui.screens.review.alone import OnePlayerAnalyst
from game.ui.screens.review.figures import signed

_TELLING: Final = (events.Explored, events.Conquered, events.Repelled, events.CardDrawn, events.Held, events.Lost)
_PLAIN_MOVES: Final = {"pass": _("Keep the fleet at home"), "build": _("+1 strength")}


class EmpireAnalyst(OnePlayerAnalyst):
    graph_title = _("Expected score")
    notable_luck = 0.5

    def turn_title(self, turn: int) -> Words:
        state = self._states[turn]
        if state.phase is Phase.ATTACK:
            return _("Round {round}, attack", round=state.round)
        return _("Round {round}, spending", round=state.round)

    def _figure(self, outlook: float) -> Words:
        """An estimate may stray below 0, and a score cannot."""
        return decimal(max(0.0, outlook))

    def _scale(self, outlooks: Sequence[float]) -> tuple[float, float, Sequence[Words]]:
        """Even numbers, so that the middle is whole too."""
        foot = max(0, floor(min(outlooks) / 2) * 2)
        top = max(foot + 4, ceil(max(outlooks) / 2) * 2)
        return foot, top, (str(foot), str((foot + top) // 2), str(top))

    def _totals(self, study: Study) -> tuple[Words, Words]:
        return signed(-study.cost, decimal), signed(study.luck, decimal)

    def _sound_choice(self, decision: Decision) -> Caption:
        luck = _("Luck then moved the expected score by {change}.", change=signed(decision.luck, decimal))
        if decision.forced:
            return Caption("log", _("There was no choice here"), luck)
        return Caption("check", _("The advisor finds nothing clearly better"), luck)

    def _worded(self, state: Empire, moves: Sequence[Move]) -> Words:
        return join(" · ", (_move(state, move) for move in [move for move in moves if move.verb != "end"] or moves))

    def _slip_tab(self, turn: int, decision: Decision) -> tuple[str, Words, Words]:
        state, cost = self._states[turn], _("Expected score down by {number}", number=decimal(decision.cost))
        return "military" if state.phase is Phase.ATTACK else "wealth", _("Round {round}", round=state.round), cost

    def _advice(self, better: Words, reason: Words, decision: Decision) -> Caption:
        gain = _("expect {best}, not {chosen}", best=self._figure(decision.best), chosen=self._figure(decision.chosen))
        return Caption("hint", better + " · " + gain, reason)

    def _chance(self, state: Empire, moves: Sequence[Move]) -> Words:
        happened: list[Event] = []
        state = state.copy()
        for move in moves:
            state.apply(move, happened.append)
        lines = (words.log_line(event) for event in happened if isinstance(event, _TELLING))
        return join(" ", (line.text for line in lines if line))

    def _summary(self, study: Study, end: Empire) -> Caption:
        (choices, luck), score = self._totals(study), (end.score or 0) if end.over else self._figure(study.final)
        sums = {"start": self._figure(study.first_outlook), "choices": choices, "luck": luck, "score": score}
        final = _("Expected {start}, choices {choices}, luck {luck}: final score {score}", **sums)
        so_far = _("Expected {start}, choices {choices}, luck {luck}: now {score}", **sums)
        method = _("Each choice is judged by its odds, never by the dice and cards that followed.")
        return Caption("log", final if end.over else so_far, method)


def _move(state: Empire, move: Move) -> Words:
    if move.verb in ("explore", "attack"):
        odds = words.percent(forecast.move_odds(state, move))
        if move.verb == "attack":
            return _("Attack {system} ({odds})", system=name(move.name), odds=odds)
        if move.name == cards.NEAR:
            return _("Explore a near star ({odds})", odds=odds)
        return _("Explore a distant star ({odds})", odds=odds)
    if move.verb == "trade":
        return _("Get metal") if move.name == cards.METAL else _("Get wealth")
    return name(move.name) if move.verb == "research" else _PLAIN_MOVES.get(move.verb, _("Buy nothing"))
