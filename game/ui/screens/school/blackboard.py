"""Showing the coach to one learner, and the spotlight that everybody sees."""

from collections.abc import Callable, Mapping
from math import sin
from typing import Any, Final

from game.career.goals import Status
from game.ui.app.dialog import Dialog
from game.ui.board.staging import Staging
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.screens.school import cards_view
from game.ui.screens.school.coach import Coach, Notice
from game.ui.screens.school.presses import presses_for
from game.ui.toolkit.geometry import Box, Place, Point
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import Panel
from sprites import theme

_PULSE: Final = 4
_FRAME_GAP: Final = 5

Curtain = Callable[[list[Panel]], list[Panel]]
"""Fades the panels while a scene has the stage."""


class Blackboard(Component):
    """The card and the stars, in the room that the board leaves free."""

    def __init__(
        self,
        gate: Gate[Any],
        coach: Coach,
        staging: Staging,
        room: Callable[[], Place],
        curtain: Curtain = list,
        is_planning: Callable[[], bool] = lambda: False,
    ) -> None:
        self._gate = gate
        self._coach = coach
        self._maker = staging.maker
        self._room = room
        self._curtain = curtain
        self._is_planning = is_planning

    @property
    def _language(self) -> str:
        return self._coach.attempt.own_seat.language if self._gate.app.preferences.table else ""

    def ask(self, notice: Callable[[], Notice]) -> None:
        app = self._gate.app
        with speaking(self._language):
            title, words, options, _stars = notice()
            dialog = Dialog(app, title, words, options)
        dialog.accent = theme.WARNING
        dialog.facing = self._room().turns
        app.screens.open(dialog)

    def spots_of(self, star: int) -> list[Point]:
        place = cards_view.places(self._room())[0]
        return [place.to_stage(cards_view.star_spot(cards_view.star_boxes(place.inside)[star]).centre)]

    def panels(self) -> list[Panel]:
        coach, gate = self._coach, self._gate
        goals_place, card_place = cards_view.places(self._room())
        with speaking(self._language):
            goals = cards_view.Goals.of(coach.attempt.challenge, coach.progress)
            panels = [self._maker.kept("goals", goals_place, cards_view.draw_goals, goals)]
            if card := coach.card:
                page = cards_view.Page.of(
                    card, presses_for(card.how, gate.app.devices, gate.device, self._is_planning())
                )
                panels.append(
                    self._maker.kept("lesson", cards_view.fitted(card_place, page), cards_view.draw_card, page)
                )
        return self._curtain(panels)


class Spotlight(Component):
    """Frames what the card speaks of, and marks each star as it is earned."""

    def __init__(
        self,
        gate: Gate[Any],
        coach: Coach,
        staging: Staging,
        boxes: Callable[[], Mapping[str, Box]],
        spots_of: Callable[[int], list[Point]],
    ) -> None:
        self._director = gate.director
        self._coach = coach
        self._staging = staging
        self._boxes = boxes
        self._spots_of = spots_of
        self._marked = coach.progress

    def update(self) -> None:
        """Stars that come at the very end are for the last screen to tell."""
        if self._coach.attempt.verdict_after(self._director.seen).over:
            return
        shown = self._coach.progress
        for star, (before, now) in enumerate(zip(self._marked, shown, strict=True)):
            if now.status is Status.MET and before.status is not Status.MET:
                self._staging.sound("favor")
                for spot in self._spots_of(star):
                    self._staging.in_front.particles.burst(spot, theme.GOLD)
        self._marked = shown

    def panels(self) -> list[Panel]:
        card, panel = self._coach.card, self._staging.maker.live("spotlight")
        if card and not self._director.in_the_way:
            glow = theme.mix(theme.PANEL, theme.GOLD, 0.75 + 0.25 * sin(self._staging.seconds * _PULSE))
            for box in filter(None, map(self._boxes().get, card.spotlight)):
                panel.plate(box.inset(-_FRAME_GAP), None, glow, 12, 4)
        return [panel]
