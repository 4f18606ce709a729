"""The coach: a card that follows the position, says why a move has cost a star, and offers a way out of a dead end."""

from collections.abc import Callable, Mapping
from math import sin
from typing import Any, Final, NamedTuple

from game.career.attempt import Attempt
from game.career.goals import Progress, Status
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage import Voyage
from game.rules.words import N_, Problem
from game.ui.i18n import _
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import Sheet
from game.ui.names import say
from game.ui.play.gate import Gate
from game.ui.play.parts import Part
from game.ui.play.staging import Staging
from game.ui.school import market, panels
from game.ui.school.cards import Card, How, Moment
from game.ui.school.lookout import Assessment, Lookout
from game.ui.school.presses import presses_for
from game.ui.school.prospects import verdict_after
from game.ui.school.syllabus import SYLLABUS
from game.ui.voyage.plan import Plan
from game.ui.voyage.turn_input import Danger
from sprites import theme

_OPENINGS: Final = ("bid", "start")
_PULSE: Final = 4
_FRAME_GAP: Final = 5


class Classroom(NamedTuple):
    """What the coach needs of a board."""

    staging: Staging
    room: Callable[[], Place]
    boxes: Callable[[], Mapping[str, Box]]
    """What a spotlight can fall on, on the stage."""
    curtain: Callable[[list[Sheet]], list[Sheet]] = lambda sheets: sheets
    """Fades the panels while a scene has the stage."""


def _title(assessment: Assessment) -> str:
    return N_("A star slips away") if assessment.prospects.stars else N_("This try cannot be won")


class Coach(Part):
    def __init__(self, gate: Gate[Any], attempt: Attempt, classroom: Classroom) -> None:
        self._app = gate.app
        self._gate = gate
        self._attempt = attempt
        self._classroom = classroom
        self._lesson = SYLLABUS[attempt.challenge.key]
        self.lookout = Lookout(attempt, gate.app.thinker)
        self.is_planning: Callable[[], bool] = lambda: False
        self.card: Card | None = None
        self._card_is_for: object = None
        self._out_of_reach: frozenset[int] = frozenset()
        self._answered: Assessment | None = None
        self._marked = self._progress()
        self._follow()

    def update(self) -> None:
        self.lookout.update()
        self._follow()
        self._mark_new_stars()
        assessment = self.lookout.current
        if assessment and assessment is not self._answered and self._has_a_choice and self._gate.acting:
            self._answered = assessment
            self._answer(assessment)

    @property
    def _has_a_choice(self) -> bool:
        attempt, gate = self._attempt, self._gate
        return gate.is_moving(attempt.challenge.player) and not gate.flow.forced_move and not attempt.match.over

    def _follow(self) -> None:
        """The card stays as it is until the picture has caught up with the rules."""
        attempt, state, assessment = self._attempt, self._gate.flow.state, self.lookout.current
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
        return self._gate.flow.state.turn != self._attempt.challenge.player and not self._gate.director.busy

    def _reason(self, assessment: Assessment) -> Problem:
        if assessment.slip is None:
            return Problem(N_("The goal is out of reach in the time that is left."))
        reason, star, most = self._lesson.explain(assessment.slip), min(assessment.lost), assessment.prospects.most
        need = self._attempt.verdict.progress[star].need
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
        slip, earned = assessment.slip, set(self._attempt.verdict.stars)
        exhausted = assessment.prospects.stars <= earned
        if exhausted and earned and not slip:
            self._attempt.stop()
        elif (exhausted and assessment.is_news) or (slip and slip.move.verb in _OPENINGS):
            self._app.screens.open(self._offer(assessment, passed=exhausted and bool(earned)))
        elif slip:
            self._classroom.staging.sound("give-back")

    def _offer(self, assessment: Assessment, passed: bool) -> Dialog:
        again = Option("again", _("Try again"), self._try_again, "rotate")
        onwards = Option("on", _("Play on"), icon="play")
        if passed:
            onwards = Option("finish", _("End the lesson"), self._attempt.stop, "check")
        options = [*filter(None, [self._way_back(assessment)]), again, onwards]
        dialog = Dialog(self._app, _(_title(assessment)), say(self._reason(assessment)), options)
        dialog.accent = theme.WARNING
        dialog.facing = self._classroom.room().turns
        return dialog

    def _try_again(self) -> None:
        self._attempt.stop()
        self._app.launch(self._attempt.again())

    def danger(self, state: Voyage, plan: Plan) -> Danger | None:
        """A flight that would end the lesson with fewer stars than are in reach."""
        attempt, latest = self._attempt, self.lookout.latest
        if latest is None or state.turn != attempt.challenge.player or state.why_not(plan.move):
            return None
        verdict = verdict_after(attempt.judge, state, plan.move)
        if verdict.over and len(verdict.stars) < len(latest.prospects.stars):
            words = _("The lesson would end here. Stars: {count} of 3.", count=len(verdict.stars))
            return Danger(_("End the lesson?"), words)
        return None

    def _progress(self) -> tuple[Progress, ...]:
        shown = self._attempt.verdict_after(self._gate.director.seen).progress
        return tuple(
            each._replace(status=Status.FAILED) if each.status is Status.OPEN and star in self._out_of_reach else each
            for star, each in enumerate(shown)
        )

    def _mark_new_stars(self) -> None:
        """Those that come at the very end are for the last screen to tell."""
        if self._attempt.verdict_after(self._gate.director.seen).over:
            return
        shown, staging = self._progress(), self._classroom.staging
        place = panels.places(self._classroom.room())[0]
        for before, now, box in zip(self._marked, shown, panels.star_boxes(place.inside), strict=True):
            if now.status is Status.MET and before.status is not Status.MET:
                staging.sound("favor")
                staging.in_front.particles.burst(place.to_stage(panels.star_spot(box).centre), theme.GOLD)
        self._marked = shown

    def sheets(self) -> list[Sheet]:
        classroom, challenge, card = self._classroom, self._attempt.challenge, self.card
        maker = classroom.staging.maker
        goals_place, card_place = panels.places(classroom.room())
        goals = panels.Goals.of(challenge, self._progress())
        sheets = [maker.panel("goals", goals_place, panels.draw_goals, goals)]
        if card:
            presses = presses_for(card.how, self._app.devices, self._gate.device, self.is_planning())
            page = panels.Page(_(card.title), say(card.words), say(card.task), presses, card.warning)
            sheets += [
                maker.panel("lesson", panels.fitted(card_place, page), panels.draw_card, page),
                self._spotlight(card),
            ]
        return classroom.curtain(sheets)

    def _spotlight(self, card: Card) -> Sheet:
        staging, boxes = self._classroom.staging, self._classroom.boxes()
        sheet = staging.maker.live("spotlight")
        if not self._gate.director.in_the_way:
            glow = theme.mix(theme.PANEL, theme.GOLD, 0.75 + 0.25 * sin(staging.seconds * _PULSE))
            for box in filter(None, map(boxes.get, card.spotlight)):
                sheet.plate(box.inset(-_FRAME_GAP), None, glow, 12, 4)
        return sheet
