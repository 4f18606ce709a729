"""Showing the coach to a group at a table: at each onlooker's station, and in the pilot's drawer."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from game.match.seats import Seat
from game.text.message import _
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.caption import Caption, caption_place
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.components.challenge_cards import judged_star, tally
from game.ui.hud.pages import DrawerPage
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.school import cards_view
from game.ui.screens.school.cards import Card
from game.ui.screens.school.coach import Coach
from game.ui.screens.school.helm import called
from game.ui.screens.school.presses import presses_for
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Panel, english_row_width
from sprites import text, theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

_CARD: Final = "lesson"
_TITLE: Final = 38
_STAR: Final = 40
_ROW_STAR: Final = 30
_CLEAR_OF_THE_SHIP: Final = 24
_LIMIT: Final = 220
_WIDEST_NAME: Final = 0.3
"""Of an onlooker's strip."""


@dataclass(frozen=True)
class CardPage:
    page: cards_view.Page
    dismissed_by_a_press: bool = False

    def __call__(self, panel: Panel, box: Box) -> None:
        heading, words = box.inset(GAP, 0).cut_top(_TITLE)
        if self.dismissed_by_a_press:
            button, heading = heading.cut_right(text.width(_("Got it"), BOLD, theme.SMALL) + 2 * PAD, GAP)
            panel.plate(button.inset(0, 1), theme.GOLD, None)
            panel.text(_("Got it"), button, colour=theme.SPACE, align=CENTRE, face=BOLD)
        panel.text(self.page.title, heading, theme.BODY + 2, self.page.accent, face=DISPLAY)
        panel.text(self.page.words, words, theme.BODY)


@dataclass(frozen=True)
class GoalsPage:
    goals: cards_view.Goals

    def __call__(self, panel: Panel, box: Box) -> None:
        limit, room = box.inset(GAP, 0).cut_right(_LIMIT, PAD)
        panel.text(f"{self.goals.lesson}\n{self.goals.limit}", limit, colour=theme.MUTED, align=RIGHT)
        for (words, progress), row in zip(self.goals.stars, room.rows(len(self.goals.stars), 0), strict=True):
            spot, rest = row.cut_left(_ROW_STAR, GAP)
            judged_star(panel, spot.centre, _ROW_STAR, progress.status)
            figures, rest = rest.cut_right(english_row_width(tally(progress)), GAP)
            panel.row(tally(progress), figures, align=RIGHT)
            panel.text(words, rest)


class Circle(Component):
    def __init__(self, gate: Gate[Any], coach: Coach, board: VoyageBoard[Any], inputs: VoyageInputs[Any]) -> None:
        self._gate = gate
        self._coach = coach
        self._board = board
        self._inputs = inputs
        self._edge = inputs.edge_of(coach.attempt.challenge.player)
        self._reading_goals: set[tuple[int, int]] = set()
        """The sides and halves of those who have turned from the card to the stars."""
        self._told: set[object] = set()
        self._edge.first_pages = self._pages

    @property
    def _pilot(self) -> Seat:
        return self._coach.attempt.own_seat

    def _goals(self) -> cards_view.Goals:
        return cards_view.Goals.of(self._coach.attempt.challenge, self._coach.progress)

    def _pages(self) -> list[DrawerPage]:
        goals, card = DrawerPage("stars", "star", _("Stars"), draw=GoalsPage(self._goals())), self._coach.card
        if card is None:
            return [goals]
        return [
            DrawerPage(_CARD, "hint", _("Lesson"), draw=CardPage(cards_view.Page.of(card), dismissed_by_a_press=True)),
            goals,
        ]

    def update(self) -> None:
        """A card is opened for the pilot the first time that it comes, and a warning every time."""
        card, gate, turn = self._coach.card, self._gate, self._edge.turn
        self._board.warning = None
        if card is None or not turn.moving or not self._board.layout.table:
            return
        news = self._coach.lookout.made if card.warning else card.title
        if news not in self._told and gate.acting and not turn.planning:
            self._told.add(news)
            self._edge.drawer.turn_to(_CARD)
        with speaking(self._pilot.language):
            self._board.warning = self._ribbon(card)

    def _ribbon(self, card: Card) -> Caption | None:
        """Once the card is put away it shrinks to the task, and leaves if even that would hide the ship."""
        board, gate, page = self._board, self._gate, cards_view.Page.of(card)
        if self._edge.drawer.open:
            presses = presses_for(card.how, gate.app.devices, gate.device, self._edge.turn.planning, by_dragging=True)
            return Caption("hint", page.task, " ".join(each.label for each in presses if not each.glyphs), page.accent)
        ribbon, player = Caption("hint", page.task, colour=page.accent), self._edge.player
        if player not in board.system.fleet.poses:
            return ribbon
        facts = ribbon, board.traffic.busy, board.staging.edges[player].lane
        place = board.staging.maker.cached("ribbon", facts, partial(caption_place, board.scene, *facts, ()))
        return None if place.box.inset(-_CLEAR_OF_THE_SHIP).holds(board.scene.ship_on_stage(player)) else ribbon

    def spots_of(self, star: int) -> list[Point]:
        places = filter(None, (station.tools for _number, _seat, station in self._inputs.onlookers))
        return [place.to_stage(place.inside.columns(3, 0)[star].centre) for place in places]

    def _turn_page(self, seat: Seat) -> None:
        self._reading_goals ^= {(seat.side, seat.half)}

    def panels(self) -> list[Panel]:
        panels = []
        for number, seat, station in self._inputs.onlookers:
            with speaking(seat.language):
                panels += self._station(number, seat, station)
        return self._board.behind_curtain(panels)

    def _station(self, number: int, seat: Seat, station: SeatArea) -> list[Panel]:
        assert station.dock and station.tools
        maker, card, goals = self._board.staging.maker, self._coach.card, self._goals()
        page = cards_view.Page.of(card) if card else None
        on_goals = (seat.side, seat.half) in self._reading_goals
        content = CardPage(page) if page and not on_goals else GoalsPage(goals)
        handle = maker.live(f"onlooker{number}")
        for key, place in (("card", station.dock), ("task", station.facts), ("stars", station.tools)):
            handle.control(Control(f"look{number}/{key}", place.box, partial(self._turn_page, seat), focusable=False))
        task = page.task if page else ""
        return [
            maker.kept(f"lesson{number}", station.dock, _draw_page, content),
            maker.kept(f"task{number}", station.facts, _draw_task, called(self._pilot), task),
            maker.kept(f"stars{number}", station.tools, _draw_stars, goals, on_goals),
            handle,
        ]


def _draw_page(panel: Panel, content: CardPage | GoalsPage) -> None:
    panel.magnify = 1.0
    panel.plate(
        panel.area, theme.PANEL, content.page.accent if isinstance(content, CardPage) else theme.OLD_GOLD, 16, 2
    )
    content(panel, panel.area.inset(GAP, 6))


def _draw_task(panel: Panel, pilot: str, task: str) -> None:
    panel.magnify = 1.0
    panel.plate(panel.area)
    room = panel.area.inset(GAP + 4, 1)
    spot, room = room.cut_left(_ROW_STAR, GAP)
    panel.icon("fly", spot.centre, _ROW_STAR)
    who, words = room.cut_left(min(text.width(pilot, BOLD, theme.SMALL) + 1, room.w * _WIDEST_NAME), PAD)
    panel.text(pilot, who, face=BOLD)
    panel.text(task, words, colour=theme.GOLD)


def _draw_stars(panel: Panel, goals: cards_view.Goals, chosen: bool) -> None:
    frames.tile(panel, panel.area, chosen)
    for (_words, progress), cell in zip(goals.stars, panel.area.columns(len(goals.stars), 0), strict=True):
        judged_star(panel, cell.centre, _STAR, progress.status)
