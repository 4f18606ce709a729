"""The coach: a card that follows the position, says why a move has cost a star, and offers a way out of a dead end."""

from dataclasses import replace
from math import inf
from typing import Any, Final

from game.career.attempt import Attempt
from game.career.goals import Status
from game.career.school import TRADE
from game.match.flow import Hinted, News
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage import Voyage
from game.seat.voyage.controller import Menu
from game.seat.voyage.foresight import Danger
from game.seat.voyage.plan import FlightPlan
from game.text import Words, _
from game.ui.app.dialog import Dialog, Option
from game.ui.play.challenge.ending import Debrief
from game.ui.play.challenge.onward import carry_on
from game.ui.play.component import Component
from game.ui.play.ending.audience import viewers_of
from game.ui.play.gate import Gate
from game.ui.screens.school import market
from game.ui.screens.school.card_view import LessonGoals
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition
from game.ui.screens.school.search import verdict_after
from game.ui.screens.school.syllabus import SYLLABUS, hint_after
from game.ui.screens.school.tracker import Assessment, StarTracker
from sprites import theme

_OPENINGS: Final = ("bid", "start")


def _title(assessment: Assessment) -> Words:
    return _("A star slips away") if assessment.reach.stars else _("This try cannot be won")


class LessonCoach(Component):
    def __init__(self, gate: Gate[Any], attempt: Attempt) -> None:
        self._app, self.gate, self.attempt = gate.app, gate, attempt
        self._lesson = SYLLABUS[attempt.challenge.key]
        self.tracker = StarTracker(attempt, gate.app.thinker)
        self.card: CoachCard | None = None
        self._card_is_for: object = None
        self._out_of_reach: frozenset[int] = frozenset()
        self._answered: Assessment | None = None
        self._unaided = not self.tracker.made
        """No hint has been given and no star let slip. Of a try that was saved and opened again, that is not known."""
        gate.flow.observers.append(self._observe)
        gate.flow.help_is_free = True
        gate.flow.adviser = lambda: gate.app.thinker.ask(hint_after, attempt.challenge.key, self.tracker.made)
        self._follow()

    def _observe(self, news: News[Any]) -> None:
        if isinstance(news, Hinted):
            self._unaided = False

    def debrief(self) -> Debrief:
        run, sum_up = self.attempt.judge.run, self._lesson.debrief
        return Debrief(sum_up(LessonPosition(self.attempt.challenge, run, run.state)) if sum_up else "", self._unaided)

    def update(self) -> None:
        self.tracker.update()
        self._follow()
        assessment = self.tracker.current
        if assessment and assessment is not self._answered and self._has_a_choice and self.gate.acting:
            self._answered = assessment
            self._answer(assessment)

    @property
    def _has_a_choice(self) -> bool:
        attempt, gate = self.attempt, self.gate
        return gate.is_moving(attempt.challenge.player) and not gate.flow.forced_move and not attempt.match.over

    def _follow(self) -> None:
        """The card stays as it is until the picture has caught up with the rules."""
        attempt, state, assessment = self.attempt, self.gate.flow.state, self.tracker.current
        progress = self.tracker.made, assessment is None
        if progress == self._card_is_for or attempt.match.over:
            return
        rivals_turn = state.turn != attempt.challenge.player and not self.gate.director.busy
        if self._has_a_choice:
            self._card_is_for = progress
            self.card = self._lesson.card(LessonPosition(attempt.challenge, attempt.judge.run, state))
            if assessment:
                self._out_of_reach = frozenset(range(len(attempt.challenge.stars))) - assessment.reach.stars
                self.card = self._with_bad_news(self.card, assessment)
        elif isinstance(state, Plutocracy) and state.phase == t.ACTING and rivals_turn:
            self._card_is_for = progress
            self.card = market.rivals_turn(state, attempt.challenge.player)

    def _reason(self, assessment: Assessment) -> Words:
        if assessment.mistake is None:
            return _("The goal is out of reach in the time that is left.")
        reason, star, most = self._lesson.explain(assessment.mistake), min(assessment.lost), assessment.reach.most
        need = self.attempt.verdict.progress[star].need
        if need is None or not most or most[star] >= need:
            return reason
        return _("{reason} At best you now reach {most} of {need}.", reason=reason, most=most[star], need=need)

    def _with_bad_news(self, card: CoachCard, assessment: Assessment) -> CoachCard:
        if assessment.reach.stars and not assessment.mistake:
            return card
        card = card._replace(title=_title(assessment), words=self._reason(assessment), warning=True)
        if self._way_back(assessment):
            return card._replace(task=_("Undo it, or play on."), spotlight=(), hint=InputHint.UNDO)
        if not assessment.reach.stars:
            return card._replace(task=_("Pause, and choose Restart."), spotlight=(), hint=InputHint.NOTHING)
        return card

    def _way_back(self, assessment: Assessment) -> Option | None:
        gate, mistake = self.gate, assessment.mistake
        if mistake and mistake.move.verb == "fly" and not gate.flow.why_no_take_back():
            return Option("undo", _("Take back the last flight"), gate.take_back, "undo")
        return Option("undo", _("Undo"), gate.undo, "undo") if mistake and gate.flow.match.can_undo else None

    def _answer(self, assessment: Assessment) -> None:
        """Only a dead end, or an opening that cannot be undone, is worth stopping the game for."""
        mistake, earned = assessment.mistake, set(self.attempt.verdict.stars)
        exhausted = assessment.reach.stars <= earned
        self._unaided &= not mistake
        plays_out = self._lesson.debrief is not None
        if exhausted and earned and not mistake:
            self.attempt.stop()
        elif (exhausted and assessment.is_news) or (mistake and mistake.move.verb in _OPENINGS and not plays_out):
            self._offer_ways_out(assessment, passed=exhausted and bool(earned))
        elif mistake:
            self._app.audio.play("give-back")

    def _offer_ways_out(self, assessment: Assessment, passed: bool) -> None:
        again = Option("again", _("Try again"), self._try_again, "rotate")
        onwards = Option("on", _("Play on"), icon="play")
        if passed:
            onwards = Option("finish", _("End the lesson"), self.attempt.stop, "check")
        options = [*filter(None, [self._way_back(assessment)]), again, onwards]
        viewers = viewers_of(self._app, self.attempt.match)
        dialog = Dialog(self._app, _title(assessment), self._reason(assessment), options, viewers)
        dialog.accent = theme.WARNING
        # A notice that the helm has passed would lie across the dialog.
        self._app.toasts.update(inf)
        self._app.screens.open(dialog)

    def _try_again(self) -> None:
        self.attempt.stop()
        carry_on(self._app, self.attempt, self.attempt.challenge)

    def taught(self, menu: Menu[Any]) -> Menu[Any]:
        """A game's menu without its forecasts and its sketch. In the first lesson the learner finds the market."""
        if self.attempt.challenge is TRADE:
            menu = replace(menu, favourites=lambda state, player: [])
        return replace(menu, danger=lambda *flight: menu.danger(*flight) or self._danger(*flight), foresight=None)

    def _danger(self, state: Voyage, plan: FlightPlan) -> Danger | None:
        """A flight that would end the lesson with fewer stars than are in reach."""
        attempt, latest = self.attempt, self.tracker.latest
        if latest is None or state.turn != attempt.challenge.player or state.why_not(plan.move):
            return None
        verdict = verdict_after(attempt.judge, state, plan.move)
        if verdict.over and len(verdict.stars) < len(latest.reach.stars):
            words = _("The lesson would end here. Stars: {count} of 3.", count=len(verdict.stars))
            return Danger(_("End the lesson?"), words)
        return None

    @property
    def goals(self) -> LessonGoals:
        """As far as the picture has got, with the stars that are out of reach as failed."""
        shown = [*self.attempt.verdict_after(self.gate.director.seen).progress]
        for star in self._out_of_reach:
            if shown[star].status is Status.OPEN:
                shown[star] = shown[star]._replace(status=Status.FAILED)
        return LessonGoals(self.attempt.challenge, tuple(shown))
