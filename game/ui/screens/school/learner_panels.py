"""Showing the coach to one learner, in the room that the board leaves free."""

from collections.abc import Callable
from typing import Any

from game.ui.board.staging import Staging
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.screens.school.card_view import LessonGoals, coach_panels
from game.ui.screens.school.coach import LessonCoach
from game.ui.screens.school.input_hints import button_hints
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.panel import Panel


class LearnerPanels(Component):
    def __init__(
        self,
        gate: Gate[Any],
        coach: LessonCoach,
        staging: Staging,
        room: Callable[[], Place],
        curtain: Callable[[list[Panel]], list[Panel]] = list,
    ) -> None:
        """`curtain` fades the panels while a scene has the stage."""
        self._gate = gate
        self._coach = coach
        self._staging = staging
        self._room = room
        self._curtain = curtain

    def panels(self) -> list[Panel]:
        gate, card, challenge = self._gate, self._coach.card, self._coach.attempt.challenge
        planning = gate.seats[challenge.player].mode == "planner"
        hints = button_hints(card.hint, gate.app.devices, gate.device, planning) if card else ()
        maker, goals = self._staging.maker_for(challenge.player), LessonGoals(challenge, self._coach.progress)
        return self._curtain(coach_panels(maker, self._room(), goals, card, hints))
