"""Framing what the coach's card speaks of, and marking each star as it is earned."""

from collections.abc import Callable, Mapping
from math import sin
from typing import Any

from game.ui.board.view import BoardView
from game.ui.play.challenge.goal_strip import cheer_new_stars
from game.ui.play.component import Component
from game.ui.screens.school.coach import LessonCoach
from game.ui.toolkit import Box, Panel
from sprites import theme

Boxes = Callable[[], Mapping[str, Box]]


class Spotlight(Component):
    def __init__(self, coach: LessonCoach, board: BoardView[Any, Any], boxes: Boxes, display: Component) -> None:
        """`boxes` says where the things lie that a card can name, and `display` is what shows the stars."""
        self._coach, self._boxes, self._display = coach, boxes, display
        self._director, self._staging = board.director, board.staging
        self._marked = coach.goals.progress

    def update(self) -> None:
        """Stars that come at the very end are for the last screen to tell."""
        if not self._coach.attempt.verdict_after(self._director.seen).over:
            before, self._marked = self._marked, self._coach.goals.progress
            cheer_new_stars(self._staging, self._display, before, self._marked)

    def panels(self) -> list[Panel]:
        card, panel = self._coach.card, self._staging.maker.live("spotlight")
        if card and not self._director.in_the_way:
            glow = theme.mix(theme.PANEL, theme.GOLD, 0.75 + 0.25 * sin(4 * self._staging.seconds))
            for box in filter(None, map(self._boxes().get, card.spotlight)):
                panel.plate(box.inset(-5), None, glow, 12, 4)
        return [panel]
