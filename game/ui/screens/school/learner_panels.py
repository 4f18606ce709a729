"""Showing the coach to one learner, in the room that the board leaves free."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.board.staging import Staging
from game.ui.play.component import Component
from game.ui.screens.school.card_view import LessonGoals, coach_panels
from game.ui.screens.school.coach import LessonCoach
from game.ui.screens.school.input_hints import button_hints
from game.ui.toolkit import Panel, Place


@dataclass
class LearnerPanels(Component):
    coach: LessonCoach
    staging: Staging
    room: Callable[[], Place]
    curtain: Callable[[list[Panel]], list[Panel]] = list
    """Fades the panels while a scene has the stage."""

    def panels(self) -> list[Panel]:
        gate, card, challenge = self.coach.gate, self.coach.card, self.coach.attempt.challenge
        planning = gate.seats[challenge.player].mode == "planner"
        hints = button_hints(card.hint, gate.app.devices, gate.device, planning) if card else ()
        maker, goals = self.staging.maker_for(challenge.player), LessonGoals(challenge, self.coach.progress)
        return self.curtain(coach_panels(maker, self.room(), goals, card, hints))
