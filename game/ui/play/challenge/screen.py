"""Playing a challenge."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.career import results
from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.match.flow import GameFlow
from game.match.match import G
from game.rules.plutocracy import Plutocracy
from game.ui.app.app import App
from game.ui.board.plutocracy.look import LOOK
from game.ui.board.view import BoardView
from game.ui.board.voyage.board import Framing, VoyageBoard
from game.ui.play.challenge import goal_strip
from game.ui.play.challenge.briefing import BriefingOpener
from game.ui.play.challenge.ending import ChallengeSummary, Debrief
from game.ui.play.component import Component, PlayInputs
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.gate import Gate
from game.ui.play.plutocracy.screen import plutocracy_parts
from game.ui.play.screen import PlayScreen
from game.ui.play.voyage.inputs import VoyageInputs

H = TypeVar("H")


class ChallengeScreen(PlayScreen[G]):
    """A game of any kind that ends with its challenge, on the stars."""

    def __init__(
        self,
        attempt: Attempt,
        gate: Gate[G],
        board: BoardView[G, H],
        inputs: PlayInputs[H],
        parts: Sequence[Component],
        debrief: Callable[[], Debrief] = Debrief,
    ) -> None:
        app = gate.app
        before = {key: list(stars) for key, stars in app.store.people.get(attempt.own_seat.person).stars.items()}
        attempt.on_end.append(lambda: results.enter(attempt.match, app.store, app.today(), attempt.verdict))

        def ending() -> EndingScreen[Any]:
            return EndingScreen(ChallengeSummary(app, attempt, before, debrief()))

        super().__init__(gate, board, inputs, ending, parts)
        self.attempt = attempt
        if attempt.verdict.over:
            attempt.stop()

    def update(self, dt: float) -> None:
        director = self.board.director
        # What follows the challenge's last event is no part of it.
        if director.busy and not self.flow.state.over and self.attempt.verdict_after(director.seen[:-1]).over:
            director.skip()
        super().update(dt)


def challenge_screen(app: App, flow: GameFlow[Plutocracy], challenge: Challenge) -> PlayScreen[Plutocracy]:
    match, attempt = flow.match, Attempt(challenge, flow)
    framing = Framing(viewer=challenge.player, header=goal_strip.HEIGHT)
    board = VoyageBoard(app, LOOK, match.state, match.history, match.seats, framing)
    gate = Gate(app, flow, board.director)
    parts = [BriefingOpener(app, attempt), goal_strip.GoalStrip(attempt, board), *plutocracy_parts(gate, board)]
    return ChallengeScreen(attempt, gate, board, VoyageInputs(gate, board), parts)
