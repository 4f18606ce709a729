"""The coach: a card that follows the position, says why a move has cost a star, and offers a way out of a dead end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, NamedTuple

from game.career.attempt import Attempt
from game.career.goals import Progress, Status
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage import Voyage
from game.rules.words import N_, Problem
from game.seat.voyage.foresight import Danger
from game.seat.voyage.plan import FlightPlan
from game.text.message import Words, _
from game.text.names import say
from game.ui.app.dialog import Option
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.screens.school import market
from game.ui.screens.school.cards import Card, How, Moment
from game.ui.screens.school.lookout import Assessment, Lookout
from game.ui.screens.school.prospects import verdict_after
from game.ui.screens.school.start import carry_on
from game.ui.screens.school.syllabus import SYLLABUS

_OPENINGS: Final = ("bid", "start")


class Notice(NamedTuple):
    """Something that stops the game until it is answered, in one reader's language."""

    title: Words
    words: Words
    options: Sequence[Option]
    stars: Sequence[tuple[Words, Status]] = ()


def _title(assessment: Assessment) -> str:
    return N_("A star slips away") if assessment.prospects.stars else N_("This try cannot be won")


class Coach(Component):
    def __init__(self, gate: Gate[Any], attempt: Attempt) -> None:
        self._app = gate.app
        self._gate = gate
        self.attempt = attempt
        self._lesson = SYLLABUS[attempt.challenge.key]
        self.lookout = Lookout(attempt, gate.app.thinker)
        self.ask: Callable[[Callable[[], Notice]], object] = lambda notice: None
        """Puts a notice before the learners. It is worded anew for each reader."""
        self.card: Card | None = None
        self._card_is_for: object = None
        self._out_of_reach: frozenset[int] = frozenset()
        self._answered: Assessment | None = None
        self._follow()

    def update(self) -> None:
        self.lookout.update()
        self._follow()
        assessment = self.lookout.current
        if assessment and assessment is not self._answered and self._has_a_choice and self._gate.acting:
            self._answered = assessment
            self._answer(assessment)

    @property
    def _has_a_choice(self) -> bool:
        attempt, gate = self.attempt, self._gate
        return gate.is_moving(attempt.challenge.player) and not gate.flow.forced_move and not attempt.match.over

    def _follow(self) -> None:
        """The card stays as it is until the picture has caught up with the rules."""
        attempt, state, assessment = self.attempt, self._gate.flow.state, self.lookout.current
        position = self.lookout.made, assessment is None
        if position == self._card_is_for or attempt.match.over:
            return
        if self._has_a_choice:
            self._card_is_for = position
            self.card = self._lesson.card(Moment(attempt.challenge, attempt.judge.run, state))
            if assessment:
                self._out_of_reach = frozenset(range(len(attempt.challenge.stars))) - assessment.prospects.stars
                self.card = self._with_bad_news(self.card, assessment)
        elif isinstance(state, Plutocracy) and state.phase == t.ACTING and self._rival_is_thinking:
            self._card_is_for = position
            self.card = market.rivals_turn(state, attempt.challenge.player)

    @property
    def _rival_is_thinking(self) -> bool:
        return self._gate.flow.state.turn != self.attempt.challenge.player and not self._gate.director.busy

    def _reason(self, assessment: Assessment) -> Problem:
        if assessment.slip is None:
            return Problem(N_("The goal is out of reach in the time that is left."))
        reason, star, most = self._lesson.explain(assessment.slip), min(assessment.lost), assessment.prospects.most
        need = self.attempt.verdict.progress[star].need
        if need is None or not most or most[star] >= need:
            return reason
        return Problem(
            N_("{reason} At best you now reach {most} of {need}."), reason=reason, most=most[star], need=need
        )

    def _with_bad_news(self, card: Card, assessment: Assessment) -> Card:
        if assessment.prospects.stars and not assessment.slip:
            return card
        card = card._replace(title=_title(assessment), words=self._reason(assessment), warning=True)
        if self._way_back(assessment):
            return card._replace(task=Problem(N_("Undo it, or play on.")), spotlight=(), how=How.UNDO)
        if not assessment.prospects.stars:
            return card._replace(task=Problem(N_("Pause, and choose Restart.")), spotlight=(), how=How.NOTHING)
        return card

    def _way_back(self, assessment: Assessment) -> Option | None:
        gate, slip = self._gate, assessment.slip
        if slip and slip.move.verb == "fly" and not gate.flow.why_no_take_back():
            return Option("undo", _("Take back the last flight"), gate.take_back, "undo")
        return Option("undo", _("Undo"), gate.undo, "undo") if slip and gate.flow.match.can_undo else None

    def _answer(self, assessment: Assessment) -> None:
        """Only a dead end, or an opening that cannot be undone, is worth stopping the game for."""
        slip, earned = assessment.slip, set(self.attempt.verdict.stars)
        exhausted = assessment.prospects.stars <= earned
        if exhausted and earned and not slip:
            self.attempt.stop()
        elif (exhausted and assessment.is_news) or (slip and slip.move.verb in _OPENINGS):
            self.ask(partial(self._offer, assessment, passed=exhausted and bool(earned)))
        elif slip:
            self._app.audio.play("give-back")

    def _offer(self, assessment: Assessment, passed: bool) -> Notice:
        again = Option("again", _("Try again"), self._try_again, "rotate")
        onwards = Option("on", _("Play on"), icon="play")
        if passed:
            onwards = Option("finish", _("End the lesson"), self.attempt.stop, "check")
        options = [*filter(None, [self._way_back(assessment)]), again, onwards]
        return Notice(_(_title(assessment)), say(self._reason(assessment)), options)

    def _try_again(self) -> None:
        self.attempt.stop()
        carry_on(self._app, self.attempt, self.attempt.challenge)

    def danger(self, state: Voyage, plan: FlightPlan) -> Danger | None:
        """A flight that would end the lesson with fewer stars than are in reach."""
        attempt, latest = self.attempt, self.lookout.latest
        if latest is None or state.turn != attempt.challenge.player or state.why_not(plan.move):
            return None
        verdict = verdict_after(attempt.judge, state, plan.move)
        if verdict.over and len(verdict.stars) < len(latest.prospects.stars):
            words = _("The lesson would end here. Stars: {count} of 3.", count=len(verdict.stars))
            return Danger(_("End the lesson?"), words)
        return None

    @property
    def progress(self) -> tuple[Progress, ...]:
        """As far as the picture has got, with the stars that are out of reach as failed."""
        shown = self.attempt.verdict_after(self._gate.director.seen).progress
        return tuple(
            each._replace(status=Status.FAILED) if each.status is Status.OPEN and star in self._out_of_reach else each
            for star, each in enumerate(shown)
        )
