"""The analyst of a game played alone: it tells what the choices cost from what luck did."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Final

from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents.decisions import Decision, Study, decision_starts, own_moves
from game.opponents.study import study
from game.rules.moves import Move
from game.text import Words, _, say
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.account import Account, Analyst, Annotation, BetterLine, Curve, KeyMoment, OutlookChart
from game.ui.screens.review.figures import percent
from sprites import theme

_FULL_EFFORT: Final = 1.0


class OnePlayerAnalyst(Analyst[Study]):
    """Each game's subclass gives the words. Unless it says otherwise, an outlook is a winning chance."""

    notable_luck = 0.1

    def __init__(self, played: Match[Any]) -> None:
        super().__init__(played, decision_starts(played.start.copy(), played.record.moves))

    def _figure(self, outlook: float) -> Words:
        return percent(outlook)

    def _scale(self, outlooks: Sequence[float]) -> tuple[float, float, Sequence[Words]]:
        """The foot and the top of a graph for these outlooks, and its three labels."""
        return 0, 1, (percent(0), percent(0.5), percent(1))

    def _totals(self, study: Study) -> tuple[Words, Words]:
        """Of the choices and of luck, where outlooks can be added up."""
        return "", ""

    def _sound_choice(self, decision: Decision) -> Caption | None:
        """For a turn that the advisor could not better."""
        return None

    def _line(self, turn: int, decision: Decision) -> Callable[[], BetterLine] | None:
        """For a slip, in a game that has flights to watch."""
        return None

    @abstractmethod
    def _worded(self, state: Any, moves: Sequence[Move]) -> Words: ...

    @abstractmethod
    def _slip_tab(self, turn: int, decision: Decision) -> tuple[str, Words, Words]:
        """Its icon, its label, and what the slip cost."""

    @abstractmethod
    def _advice(self, better: Words, reason: Words, decision: Decision) -> Caption:
        """The better moves and the reason for them, with the numbers that speak for them."""

    @abstractmethod
    def _chance(self, state: Any, moves: Sequence[Move]) -> Words:
        """What the cards and dice among these moves did."""

    @abstractmethod
    def _summary(self, study: Study, end: Any) -> Caption: ...

    def ask(self, thinker: Thinker) -> Job[Study]:
        return thinker.ask(study, self._start, self._moves, _FULL_EFFORT, self._unchosen)

    def turn_in_words(self, turn: int) -> Words:
        return self._worded(self._states[turn], own_moves(self._span(turn)))

    def account(self, study: Study) -> Account:
        decisions, luckiest = study.decisions, study.luckiest
        remarks = {turn: self._remark(turn, decision) for turn, decision in enumerate(decisions)}
        moments = [self._slip(f"point{number}", turn, decisions[turn]) for number, turn in enumerate(study.costliest)]
        if decisions and abs(decisions[luckiest].luck) >= self.notable_luck:
            moments.append(self._stroke_of_luck(luckiest, decisions[luckiest]))
        remarks[0] = remarks[len(decisions)] = Annotation(self._summary(study, self._states[-1]))
        return Account(self._chart(study), moments, remarks, [self._figure(each.best) for each in decisions])

    def _slip(self, key: str, turn: int, decision: Decision) -> KeyMoment:
        remark, line = self._remark(turn, decision), self._line(turn, decision)
        return KeyMoment(key, turn, *self._slip_tab(turn, decision), self._played(turn), remark, line=line)

    def _chart(self, study: Study) -> OutlookChart:
        outlooks = [*(decision.best for decision in study.decisions), study.final]
        chosen = [decision.chosen for decision in study.decisions]
        foot, top, labels = self._scale(outlooks + chosen)

        def heights(values: Sequence[float]) -> list[float]:
            return [min(1.0, max(0.0, (value - foot) / (top - foot))) for value in values]

        by_luck = [self._span(turn) != decision.played for turn, decision in enumerate(study.decisions)]
        curve = Curve(heights(outlooks), theme.TEXT, chosen=heights(chosen), by_luck=by_luck)
        return OutlookChart([curve], labels, study.costliest, self._totals(study), opening=self.opening)

    def _played(self, turn: int) -> Words:
        return _("Played: {moves}", moves=self.turn_in_words(turn))

    def _remark(self, turn: int, decision: Decision) -> Annotation:
        if why := self._not_judged(turn):
            return Annotation(why, decision.played)
        if not decision.own:
            return Annotation()
        if not decision.reason:
            return Annotation(self._sound_choice(decision), decision.played)
        better = _("Better: {moves}", moves=self._worded(self._states[turn], decision.better))
        return Annotation(self._advice(better, say(decision.reason.words), decision), decision.played, decision.better)

    def _stroke_of_luck(self, turn: int, decision: Decision) -> KeyMoment:
        values = {"before": self._figure(decision.chosen), "after": self._figure(decision.chosen + decision.luck)}
        good = _("Good luck: from {before} to {after}", **values)
        bad = _("Bad luck: from {before} to {after}", **values)
        caption = Caption("die", _("Chance decided this, not you"), self._chance(self._states[turn], self._span(turn)))
        remark = Annotation(caption, decision.played)
        return KeyMoment("luck", turn, "die", _("Luck"), good if decision.luck > 0 else bad, self._played(turn), remark)
