"""The games' own boards, with room for the review's graph, its remarks and its dock."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Generic, Protocol

from game.match.match import Match
from game.rules.core import Event
from game.rules.empire import Empire
from game.ui.app.app import App
from game.ui.app.context import Context
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.par import Par
from game.ui.board.empire.selection import Selection
from game.ui.board.view import BoardView
from game.ui.board.voyage.board import Framing, Highlights, Look, V, VoyageBoard
from game.ui.board.voyage.caption import draw_caption
from game.ui.board.voyage.courses import course_of
from game.ui.screens.review.account import Remark
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.panel import Item, Panel
from sprites import theme

Strip = Callable[[Place], list[Panel]]
Notes = Mapping[int, Sequence[Item]]

_GRAPH_HEIGHT: Final = 140


class ReviewBoard(Protocol):
    viewer: int
    """The player whom it faces."""

    @property
    def board(self) -> BoardView[Any, Any]: ...

    @property
    def graph_place(self) -> Place: ...

    @property
    def in_a_show(self) -> bool:
        """A scene has the whole stage."""

    @property
    def has_prompts(self) -> bool: ...

    def cut_to(self, state: Any, history: Sequence[Event]) -> None: ...

    def panels(self, remark: Remark, notes: Notes, dock: Strip) -> list[Panel]: ...


class VoyageReviewBoard(Generic[V]):
    def __init__(self, context: Context, look: Look[V], played: Match[V], facing: int, graph: Strip) -> None:
        sides = [seat.side for seat in played.seats]
        self.viewer = sides.index(facing) if facing in sides else 0
        framing = Framing(viewer=self.viewer, strip=graph, strip_height=_GRAPH_HEIGHT)
        self.board = VoyageBoard(context, look, played.state, played.history, played.seats, framing)
        self.cut_to = self.board.cut_to

    @property
    def graph_place(self) -> Place:
        return self.board.layout.strip_place(self.board.facing)

    @property
    def in_a_show(self) -> bool:
        return self.board.in_a_show

    @property
    def has_prompts(self) -> bool:
        return not self.board.layout.table

    def panels(self, remark: Remark, notes: Notes, dock: Strip) -> list[Panel]:
        board = self.board
        state = board.director.shown

        def highlights() -> Highlights:
            colour = theme.DANGER if remark.better else theme.GOOD if remark.worse else theme.MUTED
            shown = (remark.worse, theme.MUTED), (remark.played, colour), (remark.better, theme.GOOD)
            courses = [course for moves, its_colour in shown for course in course_of(state, moves, its_colour)]
            return Highlights(courses, notes=notes, caption=remark.caption)

        panels = board.panels(board.staging.maker.cached("review", (remark, notes, state), highlights))
        place = board.layout.docks[self.viewer]
        return panels + board.behind_curtain(dock(place) if place else [])


class EmpireReviewBoard:
    viewer = 0
    in_a_show = False
    has_prompts = True

    def __init__(self, app: App, played: Match[Empire], graph: Strip) -> None:
        self._graph = graph
        yardstick = Par(app.thinker, played.extras)
        state, seat, daily = played.state, played.seats[0], yardstick.same_deal
        self.board = EmpireBoard(
            app, state, played.history, seat, played.seed, daily, yardstick=yardstick, reviewed=True
        )
        self.cut_to = self.board.scene.cut_to

    @property
    def graph_place(self) -> Place:
        return self.board.scene.frame.part(self.board.scene.layout.calendar)

    def panels(self, remark: Remark, notes: Notes, dock: Strip) -> list[Panel]:
        scene, maker = self.board.scene, self.board.staging.maker
        selection = None
        if remark.played:
            selection = Selection((remark.better or remark.played)[0], scene.state, next(iter(remark.better), None))
        panels = [*self.board.panels(selection), *self._graph(self.graph_place)]
        if remark.caption:
            panels.append(maker.kept("caption", scene.frame.part(scene.layout.caption), draw_caption, remark.caption))
        return panels + dock(scene.frame.part(scene.layout.dock))
