"""The analyst of a game played alone: it tells what the choices cost from what luck did. Each game gives its words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents.decisions import Decision, Study, decision_starts, own_moves
from game.opponents.study import study
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.solo import Solo
from game.text import Words, _, say
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.account import Account, Analyst, Annotation, Curve, KeyMoment, OutlookChart
from game.ui.screens.review.authorship import not_judged
from sprites import theme

A = TypeVar("A", Solo, Empire)

_FULL_EFFORT: Final = 1.0


@dataclass(frozen=True)
class Wording(Generic[A]):
    graph_title: Words
    figure: Callable[[float], Words]
    """An outlook, as a number."""
    scale: Callable[[Sequence[float]], tuple[float, float]]
    """The foot and the top of a graph for these outlooks."""
    mark: Callable[[float], Words]
    """A label on that scale."""
    turn_title: Callable[[A, int, int], Words]
    """From the position, the turn's number and how many there are."""
    tab: Callable[[A, int], tuple[str, Words]]
    """A turn's icon and label."""
    moves: Callable[[A, Sequence[Move]], Words]
    cost: Callable[[Decision], Words]
    advice: Callable[[Words, Words, Decision], Caption]
    """The better moves and the reason for them, with the numbers that speak for them."""
    chance: Callable[[A, Sequence[Move]], Words]
    """What the cards and dice among these moves did."""
    notable_luck: float
    summary: Callable[[Study, A], Caption]
    """With the last position."""
    totals: Callable[[Study], tuple[Words, Words]] = lambda study: ("", "")
    """Of the choices and of luck, where outlooks can be added up."""
    sound_choice: Callable[[Decision], Caption | None] = lambda decision: None
    """For a turn that the advisor could not better."""


def _chart(study: Study, by_luck: Sequence[bool], wording: Wording[Any]) -> OutlookChart:
    outlooks = [*(decision.best for decision in study.decisions), study.final]
    chosen = [decision.chosen for decision in study.decisions]
    foot, top = wording.scale(outlooks + chosen)

    def heights(values: Sequence[float]) -> list[float]:
        return [min(1.0, max(0.0, (value - foot) / (top - foot))) for value in values]

    curve = Curve(heights(outlooks), theme.TEXT, chosen=heights(chosen), by_luck=by_luck)
    scale = wording.mark(foot), wording.mark((foot + top) / 2), wording.mark(top)
    return OutlookChart([curve], scale, study.costliest, wording.totals(study))


class SoloAnalyst(Analyst[Study]):
    def __init__(self, played: Match[Any], wording: Wording[Any]) -> None:
        super().__init__(played, decision_starts(played.start.copy(), played.record.moves))
        self._wording = wording
        self.graph_title = wording.graph_title

    def ask(self, thinker: Thinker) -> Job[Study]:
        return thinker.ask(study, self._start, self._moves, _FULL_EFFORT, self._unchosen)

    def turn_title(self, turn: int) -> Words:
        return self._wording.turn_title(self._states[turn], turn + 1, len(self.starts) - 1)

    def turn_in_words(self, turn: int) -> Words:
        return self._wording.moves(self._states[turn], own_moves(self._span(turn)))

    def account(self, study: Study) -> Account:
        decisions = study.decisions
        moments = [self._slip(f"point{number}", turn, decisions[turn]) for number, turn in enumerate(study.costliest)]
        luckiest = study.luckiest
        if decisions and abs(decisions[luckiest].luck) >= self._wording.notable_luck:
            moments.append(self._stroke_of_luck(luckiest, decisions[luckiest]))
        remarks = {turn: self._remark(turn, decision) for turn, decision in enumerate(decisions)}
        remarks[0] = remarks[len(decisions)] = Annotation(self._wording.summary(study, self._states[-1]))
        by_luck = [self._span(turn) != decision.played for turn, decision in enumerate(decisions)]
        figures = [self._wording.figure(each.best) for each in decisions]
        return Account(_chart(study, by_luck, self._wording), moments, remarks, figures)

    def _remark(self, turn: int, decision: Decision) -> Annotation:
        wording = self._wording
        if why := self._unchosen.get(self.starts[turn]):
            return Annotation(not_judged(why), decision.played)
        if not decision.own:
            return Annotation()
        if not decision.reason:
            return Annotation(wording.sound_choice(decision), decision.played)
        better = _("Better: {moves}", moves=wording.moves(self._states[turn], decision.better))
        caption = wording.advice(better, say(decision.reason), decision)
        return Annotation(caption, decision.played, decision.better)

    def _slip(self, key: str, turn: int, decision: Decision) -> KeyMoment:
        icon, label = self._wording.tab(self._states[turn], turn + 1)
        played = _("Played: {moves}", moves=self.turn_in_words(turn))
        return KeyMoment(key, turn, icon, label, self._wording.cost(decision), played, self._remark(turn, decision))

    def _stroke_of_luck(self, turn: int, decision: Decision) -> KeyMoment:
        wording = self._wording
        values = {"before": wording.figure(decision.chosen), "after": wording.figure(decision.chosen + decision.luck)}
        if decision.luck > 0:
            headline = _("Good luck: from {before} to {after}", **values)
        else:
            headline = _("Bad luck: from {before} to {after}", **values)
        chance = wording.chance(self._states[turn], self._span(turn))
        caption = Caption("die", _("Chance decided this, not you"), chance)
        played = _("Played: {moves}", moves=self.turn_in_words(turn))
        return KeyMoment("luck", turn, "die", _("Luck"), headline, played, Annotation(caption, decision.played))
