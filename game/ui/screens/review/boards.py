"""The games' own boards, with room for the review's graph, its remarks and its controls."""

from collections.abc import Callable
from typing import Any

from game.match.match import Match
from game.match.seats import Seat
from game.rules.empire import Empire
from game.ui.app.app import App
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.par import Par
from game.ui.board.empire.selection import Selection
from game.ui.board.voyage.board import Framing, Look, VoyageBoard
from game.ui.board.voyage.caption import draw_caption
from game.ui.board.voyage.courses import course_of
from game.ui.board.voyage.in_hand import Highlights
from game.ui.screens.review.account import Annotation, Notes
from game.ui.toolkit import Panel, Place
from sprites import theme

Strip = Callable[[Place], list[Panel]]


class VoyageReviewBoard:
    def __init__(
        self, app: App, look: Look[Any], played: Match[Any], seats: list[Seat], viewer: int, graph: Strip
    ) -> None:
        self.viewer = viewer
        """The player whom it faces."""
        framing = Framing(viewer=viewer, strip=graph, strip_height=140)
        self.board = VoyageBoard(app, look, played.state, played.history, seats, framing)
        self.cut_to = self.board.cut_to
        self._highlights = Highlights()

    @property
    def graph_place(self) -> Place:
        return self.board.layout.strip_place

    def arrange(self, remark: Annotation, notes: Notes) -> None:
        state = self.board.director.shown

        def highlights() -> Highlights:
            colour = theme.DANGER if remark.better else theme.GOOD if remark.worse else theme.MUTED
            shown = (remark.worse, theme.MUTED), (remark.played, colour), (remark.better, theme.GOOD)
            courses = [course for moves, its_colour in shown for course in course_of(state, moves, its_colour)]
            return Highlights(courses, notes=notes, caption=remark.caption)

        self._highlights = self.board.staging.maker.cached("review", (remark, notes, state), highlights)
        self.board.arrange(self._highlights)

    def panels(self, controls: Strip) -> list[Panel]:
        board, place = self.board, self.board.layout.docks[self.viewer]
        return board.panels(self._highlights) + board.behind_curtain(controls(place) if place else [])


class EmpireReviewBoard:
    viewer = 0

    def __init__(self, app: App, played: Match[Empire], seat: Seat, graph: Strip) -> None:
        self._graph = graph
        par = Par(app.thinker, played.extras)
        state, history = played.state, played.history
        self.board = EmpireBoard(app, state, history, seat, played.seed, par.same_deal, yardstick=par, reviewed=True)
        self.cut_to = self.board.scene.cut_to
        self._remark = Annotation()
        self._selection: Selection | None = None

    @property
    def graph_place(self) -> Place:
        return self.board.scene.frame.part(self.board.scene.layout.calendar)

    def arrange(self, remark: Annotation, notes: Notes) -> None:
        self._remark, better = remark, next(iter(remark.better), None)
        state = self.board.scene.state
        self._selection = Selection(better or remark.played[0], state, better) if remark.played else None
        self.board.arrange(self._selection)

    def panels(self, controls: Strip) -> list[Panel]:
        scene, maker, caption = self.board.scene, self.board.staging.maker, self._remark.caption
        panels = [*self.board.panels(self._selection), *self._graph(self.graph_place)]
        if caption:
            panels.append(maker.kept("caption", scene.frame.part(scene.layout.caption), draw_caption, caption))
        return panels + controls(scene.frame.part(scene.layout.dock))
