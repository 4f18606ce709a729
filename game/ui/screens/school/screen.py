"""Playing a lesson: a challenge with a coach, in any of the three games."""

from typing import Any, Final

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.match.company import make_room
from game.match.flow import GameFlow
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.seat.plutocracy import menu
from game.seat.solo import menu as solo_menu
from game.ui.app.app import App
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.plutocracy import look
from game.ui.board.solo import look as solo_look
from game.ui.board.view import BoardView
from game.ui.board.voyage.board import Framing, Look, VoyageBoard
from game.ui.play.challenge.briefing import BriefingOpener
from game.ui.play.challenge.onward import in_company
from game.ui.play.challenge.screen import ChallengeScreen
from game.ui.play.component import Component, PlayInputs
from game.ui.play.empire.inputs import EmpireInput
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.school import card_view
from game.ui.screens.school.card_view import CoachRoom
from game.ui.screens.school.coach import LessonCoach
from game.ui.screens.school.helm import HelmRotation
from game.ui.screens.school.panels import GroupPanels, LearnerPanels
from game.ui.screens.school.spotlight import Boxes, Spotlight, VoyageTargets
from game.ui.screens.school.syllabus import SYLLABUS
from game.ui.toolkit import Box, Place

_SKY: Final = 1
"""Lays out the Empire's stars so that those explored first lie clear of the labels on its shorter map."""


def lesson_screen(app: App, flow: GameFlow[Any], challenge: Challenge) -> PlayScreen[Any]:
    attempt = Attempt(challenge, flow)
    tips = SYLLABUS[challenge.key].tips
    attempt.on_end.append(lambda: app.preferences.change(seen_tips=sorted({*app.settings.seen_tips, *tips})))
    if company := flow.match.extras.company:
        make_room([attempt.own_seat, *company], [seat for seat in flow.match.seats if seat is not attempt.own_seat])
    return _empire_lesson(app, flow, attempt) if challenge.game == Empire.NAME else _voyage_lesson(app, flow, attempt)


class _Relaunch(Component):
    """The coach's room depends on the layout and the size of text, so a change of either opens the lesson anew."""

    def __init__(self, app: App, attempt: Attempt) -> None:
        self._app, self._match = app, attempt.match
        self._made_for = app.preferences.table, app.magnify

    def update(self) -> None:
        if self._made_for != (self._app.preferences.table, self._app.magnify):
            self._app.launch(self._match.record, self._match.save_id)

    def halted(self) -> None:
        if not self._app.screens.top.overlay:
            self.update()


def _assemble(
    coach: LessonCoach, board: BoardView[Any, Any], inputs: PlayInputs[Any], display: Component, boxes: Boxes
) -> PlayScreen[Any]:
    app, attempt = coach.gate.app, coach.attempt
    helm = [HelmRotation(coach.gate, attempt)] if in_company(app, attempt) else []
    parts = [_Relaunch(app, attempt), BriefingOpener(app, attempt), *helm, coach, display]
    parts.append(Spotlight(coach, board, boxes, display))
    return ChallengeScreen(attempt, coach.gate, board, inputs, parts, coach.debrief)


def _framing(app: App, attempt: Attempt) -> Framing:
    """The coach has a column beside the stage, a strip across from the learner, or the places of a group."""
    if not app.preferences.table:
        return Framing(upright=True, aside=card_view.COLUMN)
    if in_company(app, attempt):
        return Framing(viewer=attempt.challenge.player, onlookers=attempt.match.extras.company)
    return Framing(viewer=attempt.challenge.player, header=card_view.strip_depth(app.magnify))


def _voyage_lesson(app: App, flow: GameFlow[Any], attempt: Attempt) -> PlayScreen[Any]:
    match, solo = flow.match, attempt.challenge.game != Plutocracy.NAME
    its_look: Look[Any] = solo_look.LOOK if solo else look.LOOK
    board = VoyageBoard(app, its_look, match.state, match.history, match.seats, _framing(app, attempt))
    coach = LessonCoach(Gate(app, flow, board.director), attempt)
    inputs = VoyageInputs(coach.gate, board, coach.taught(solo_menu.MENU if solo else menu.MENU))

    def room() -> CoachRoom:
        layout = board.layout
        return (
            CoachRoom(Place(layout.aside, 0, layout.scale), layout.notice_place)
            if layout.aside
            else CoachRoom(board.header)
        )

    alone = LearnerPanels(coach, board.staging, room, board.behind_curtain)
    display = GroupPanels(coach, board, inputs) if in_company(app, attempt) else alone
    return _assemble(coach, board, inputs, display, VoyageTargets(board, attempt.challenge.player))


def _empire_lesson(app: App, flow: GameFlow[Empire], attempt: Attempt) -> PlayScreen[Empire]:
    """Its board turns to whoever has the helm. Turned to a short side, it has no room to spare for large text."""
    match, sideways = flow.match, any(seat.side % 2 for seat in flow.match.seats_and_company)
    strip = card_view.strip_depth(1 if sideways and app.preferences.table else app.magnify)
    board = EmpireBoard(app, match.state, match.history, attempt.own_seat, _SKY, daily=False, strip=strip)
    coach = LessonCoach(Gate(app, flow, board.director), attempt)

    def boxes(part: str) -> list[Box]:
        return [board.scene.frame.part(getattr(board.scene.layout, part)).box]

    display = LearnerPanels(coach, board.staging, lambda: CoachRoom(board.strip))
    return _assemble(coach, board, EmpireInput(coach.gate, board), display, boxes)
