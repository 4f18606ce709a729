"""Showing the coach to one learner, or to a group at a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from game.match.seats import SeatSpot
from game.text import _, join
from game.ui.board.staging import Staging
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.components.challenge_cards import judged_star
from game.ui.hud.pages import DrawerPage
from game.ui.play.component import Component
from game.ui.play.voyage.edge_tools import cells
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.school.card_view import CoachRoom, LessonGoals, TablePage, accent_of, coach_panels
from game.ui.screens.school.cards import CoachCard
from game.ui.screens.school.coach import LessonCoach
from game.ui.screens.school.helm import called
from game.ui.screens.school.input_hints import button_hints
from game.ui.toolkit import Control, Panel, frames

_CARD: Final = "lesson"
_CLEAR_OF_THE_SHIP: Final = 24


@dataclass
class LearnerPanels(Component):
    """In the room that the board leaves free."""

    coach: LessonCoach
    staging: Staging
    room: Callable[[], CoachRoom]
    curtain: Callable[[list[Panel]], list[Panel]] = list
    """Fades the panels while a scene has the stage."""

    def panels(self) -> list[Panel]:
        gate, card, player = self.coach.gate, self.coach.card, self.coach.attempt.challenge.player
        planning = gate.seats[player].mode == "planner"
        hints = button_hints(card.hint, gate.app.devices, gate.device, planning) if card else ()
        return self.curtain(coach_panels(self.staging.maker_for(player), self.room(), self.coach.goals, card, hints))


class GroupPanels(Component):
    """In the pilot's drawer, and at each onlooker's place."""

    def __init__(self, coach: LessonCoach, board: VoyageBoard[Any], inputs: VoyageInputs[Any]) -> None:
        self._gate, self._coach, self._board, self._inputs = coach.gate, coach, board, inputs
        self._edge = inputs.edge_of(coach.attempt.challenge.player)
        self._edge.first_pages = self._pages
        self._reading_goals: set[SeatSpot] = set()
        """The onlookers who have turned from the card to the stars."""
        self._helm_passes: int | None = None
        self._shown: set[object] = set()
        """The cards that have been opened since the helm last passed."""
        self._was_moving = False

    def _pages(self) -> list[DrawerPage]:
        goals, card = self._coach.goals, self._coach.card
        lesson = DrawerPage(_CARD, "hint", _("Lesson"), draw=TablePage(goals, card, _("Got it")))
        return [*([lesson] if card else []), DrawerPage("stars", "star", _("Stars"), draw=TablePage(goals))]

    def update(self) -> None:
        card, moving = self._coach.card, self._edge.turn.moving and self._board.layout.table
        # The drawer closes itself as a turn begins, so the card waits for the frame after that.
        if card and moving and self._was_moving and self._gate.acting:
            self._open_if_new(card)
        self._was_moving = moving
        self._board.warning = self._task_caption(card) if card and moving else None

    def _open_if_new(self, card: CoachCard) -> None:
        """A pilot gets the card with the helm, then each other card once, and every warning."""
        passes, turn = self._coach.attempt.match.extras.helm_passes, self._edge.turn
        if passes != self._helm_passes:
            self._helm_passes, self._shown = passes, set()
        news = self._coach.tracker.made if card.warning else card.title
        if news not in self._shown and not (self._shown and (turn.planning or turn.question)):
            self._shown.add(news)
            self._edge.drawer.turn_to(_CARD)

    def _task_caption(self, card: CoachCard) -> Caption | None:
        """Once the card is put away it shrinks to the task, and leaves if even that would hide the ship."""
        board, gate, player = self._board, self._gate, self._edge.player
        caption = Caption("hint", card.task, colour=accent_of(card))
        if self._edge.drawer.open:
            hints = button_hints(card.hint, gate.app.devices, gate.device, self._edge.turn.planning)
            return caption._replace(words=join(" ", (hint.label for hint in hints if not hint.glyphs)))
        if player not in board.system.fleet.poses:
            return caption
        covered = board.caption_panel(caption).place.box.inset(-_CLEAR_OF_THE_SHIP)
        return None if covered.holds(board.scene.ship_on_stage(player)) else caption

    def panels(self) -> list[Panel]:
        places = (self._onlooker(number, area) for number, _seat, area in self._inputs.onlookers)
        return self._board.behind_curtain(panel for panels in places for panel in panels)

    def _onlooker(self, number: int, area: SeatArea) -> list[Panel]:
        """A tap anywhere on their place turns between the card and the stars."""
        assert area.desk
        maker, card, goals = self._board.staging.maker_for(number), self._coach.card, self._coach.goals
        spot, handle, desk = maker.viewer.spot, maker.live(f"onlooker{number}"), area.desk
        for key, place in (("card", desk.whole), ("stars", desk.tools)):
            handle.control(Control(f"look{number}/{key}", place.box, partial(self._turn_page, spot), focusable=False))
        on_goals, pilot = spot in self._reading_goals, called(self._coach.attempt.own_seat)
        page = TablePage(goals, None if on_goals else card, pilot=pilot)
        return [
            maker.kept(f"lesson{number}", desk.whole, page),
            maker.kept(f"stars{number}", desk.tools, _draw_stars, goals, on_goals),
            handle,
        ]

    def _turn_page(self, spot: SeatSpot) -> None:
        self._reading_goals ^= {spot}


def _draw_stars(panel: Panel, goals: LessonGoals, chosen: bool) -> None:
    """Each in the place of a tool."""
    frames.tile(panel, panel.area, chosen)
    for progress, cell in zip(goals.progress, cells(panel.area), strict=True):
        judged_star(panel, cell.centre, 40, progress.status)
