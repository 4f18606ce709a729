"""Framing what the coach's card speaks of, and marking each star as it is earned."""

from collections.abc import Callable, Mapping
from math import sin
from typing import Any, Final

from game.career.challenge import STARS
from game.career.goals import Status
from game.ui.board.view import BoardView
from game.ui.play.component import Component
from game.ui.screens.school.coach import LessonCoach
from game.ui.toolkit import Box, Panel
from sprites import theme
from sprites.marks import Picture

_PULSE: Final = 4
_FRAME_GAP: Final = 5

Boxes = Callable[[], Mapping[str, Box]]


class Spotlight(Component):
    def __init__(self, coach: LessonCoach, board: BoardView[Any, Any], boxes: Boxes, display: Component) -> None:
        """`boxes` says where the things lie that a card can name, and `display` is what shows the stars."""
        self._coach = coach
        self._director = board.director
        self._staging = board.staging
        self._boxes = boxes
        self._display = display
        self._marked = coach.progress

    def update(self) -> None:
        """Stars that come at the very end are for the last screen to tell."""
        if self._coach.attempt.verdict_after(self._director.seen).over:
            return
        shown = self._coach.progress
        for star, (before, now) in enumerate(zip(self._marked, shown, strict=True)):
            if now.status is Status.MET and before.status is not Status.MET:
                self._celebrate(star)
        self._marked = shown

    def _celebrate(self, star: int) -> None:
        self._staging.sound("favor")
        for panel in self._display.panels():
            stars = [mark.at for mark in panel.marks if isinstance(mark, Picture) and mark.name == "star"]
            if len(stars) == STARS:
                self._staging.in_front.particles.burst(panel.place.to_stage(stars[star]), theme.GOLD)

    def panels(self) -> list[Panel]:
        card, panel = self._coach.card, self._staging.maker.live("spotlight")
        if card and not self._director.in_the_way:
            glow = theme.mix(theme.PANEL, theme.GOLD, 0.75 + 0.25 * sin(self._staging.seconds * _PULSE))
            for box in filter(None, map(self._boxes().get, card.spotlight)):
                panel.plate(box.inset(-_FRAME_GAP), None, glow, 12, 4)
        return [panel]
