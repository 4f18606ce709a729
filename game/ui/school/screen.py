"""Playing a lesson: a challenge with a coach, in any of the three games."""

from dataclasses import replace
from functools import partial
from typing import Any, Final

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.career.school import TRADE
from game.match.flow import GameFlow
from game.rules.board import BODIES
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.ui.app import App
from game.ui.career.briefing import Briefs
from game.ui.career.screen import ChallengeScreen
from game.ui.empire.board import EmpireBoard
from game.ui.empire.turn_input import EmpireInput
from game.ui.kit.geometry import Box, Place
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.plutocracy import look, menu
from game.ui.school import panels
from game.ui.school.coach import Classroom, Coach
from game.ui.school.syllabus import SYLLABUS, hint_after
from game.ui.solo import look as solo_look
from game.ui.solo import menu as solo_menu
from game.ui.voyage.board import Framing, Look, VoyageBoard
from game.ui.voyage.inputs import VoyageInputs
from game.ui.voyage.turn_input import Menu

_SKY: Final = 14
"""Lays out the Empire's stars so that those explored first lie clear of the labels on its shorter map."""


def lesson_screen(app: App, flow: GameFlow[Any], challenge: Challenge) -> PlayScreen[Any]:
    attempt = Attempt(challenge, flow, help_is_free=True)
    attempt.on_end.append(partial(_retire_tips, app, challenge))
    flow.help_is_free = True
    flow.adviser = lambda: app.thinker.ask(
        hint_after, challenge.key, tuple(flow.match.record.moves[len(challenge.opening) :])
    )
    if challenge.game == Empire.NAME:
        return _empire_lesson(app, flow, attempt)
    if challenge.game == Plutocracy.NAME:
        return _voyage_lesson(app, flow, attempt, look.LOOK, menu.MENU)
    return _voyage_lesson(app, flow, attempt, solo_look.LOOK, solo_menu.MENU)


def _retire_tips(app: App, challenge: Challenge) -> None:
    app.preferences.change(seen_tips=sorted({*app.settings.seen_tips, *SYLLABUS[challenge.key].tips}))


def _voyage_lesson(
    app: App,
    flow: GameFlow[Any],
    attempt: Attempt,
    its_look: Look[Any],
    its_menu: Menu[Any],
) -> PlayScreen[Any]:
    """On the couch the coach has a column beside the stage. At a table it has a strip that faces the learner."""
    match, player, upright = flow.match, attempt.challenge.player, not app.preferences.table
    framing = Framing(upright=True, aside=panels.COLUMN) if upright else Framing(viewer=player, header=panels.STRIP)
    board = VoyageBoard(app, its_look, match.state, match.history, match.seats, framing)
    gate = Gate(app, flow, board.director)

    def room() -> Place:
        return Place(board.layout.aside, 0, board.layout.scale) if board.layout.aside else board.header

    classroom = Classroom(board.staging, room, partial(_boxes_of_a_voyage, board, player), board.behind_curtain)
    coach = Coach(gate, attempt, classroom)
    taught = replace(its_menu, danger=lambda state, plan: its_menu.danger(state, plan) or coach.danger(state, plan))
    if attempt.challenge is TRADE:
        # Finding the market is the learner's work.
        taught = replace(taught, favourites=lambda state, player: [])
    inputs = VoyageInputs(gate, board, taught, upright)
    coach.is_planning = lambda: inputs.turns[player].planning
    return ChallengeScreen(attempt, gate, board, inputs, [Briefs(app, attempt), coach])


def _boxes_of_a_voyage(board: VoyageBoard[Any], player: int) -> dict[str, Box]:
    layout = board.layout
    worlds = {**board.tags.shown_boxes(), **dict(enumerate(layout.worlds))}
    plates = {"own" if each == player else "rival": place.box for each, place in enumerate(layout.players)}
    bodies = {BODIES[body]: box for body, box in worlds.items()}
    return {**bodies, **plates, "track": layout.track.inset(0, 4), "extra": layout.extra}


def _empire_lesson(app: App, flow: GameFlow[Empire], attempt: Attempt) -> PlayScreen[Empire]:
    match, seat = flow.match, attempt.own_seat
    strip = panels.STRIP * (2 if app.preferences.table and seat.side % 2 else 1)
    board = EmpireBoard(app, match.state, match.history, seat, _SKY, daily=False, strip=strip)
    gate = Gate(app, flow, board.director)

    def boxes() -> dict[str, Box]:
        frame, layout = board.scene.frame, board.scene.layout
        return {part: frame.part(getattr(layout, part)).box for part in ("stores", "events", "tree")}

    coach = Coach(gate, attempt, Classroom(board.staging, lambda: board.strip, boxes))
    return ChallengeScreen(attempt, gate, board, EmpireInput(gate, board), [Briefs(app, attempt), coach])
