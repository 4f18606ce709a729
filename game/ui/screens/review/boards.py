"""The games' own boards, with room for the review's graph, its remarks and its controls."""

from collections.abc import Callable
from typing import Any, Final

from game.match.match import Match
from game.match.seats import Seat
from game.rules.empire import Empire
from game.text import _
from game.ui.app.app import App
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.par import Par
from game.ui.board.empire.selection import Selection
from game.ui.board.voyage.board import Framing, Look, VoyageBoard
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.courses import course_of
from game.ui.board.voyage.in_hand import Highlights
from game.ui.screens.review.account import Annotation, Notes
from game.ui.toolkit import CENTRE, Panel, Place
from game.ui.toolkit.widgets import Column, Row, Text, fill, hug, picture
from sprites import theme
from sprites.text import BOLD

Strip = Callable[[Place], list[Panel]]

_ROOM_FOR_A_REMARK: Final = 220
_INVITATION: Final = Caption("hint", "", _("Choose a marked turn to see what else could have been played."))


def _draw_remark(panel: Panel, caption: Caption, fills: bool) -> None:
    """It `fills` a wide place. In a narrow one it is only as high as its words, which need the icon's room."""
    headline = Text(caption.headline, theme.BODY, caption.colour, face=BOLD, lines=2 if fills else 4)
    words = Text(caption.words, theme.SMALL, theme.TEXT if caption.headline else theme.MUTED)
    content = Row(picture(caption.icon * fills, 40), Column(headline, words, gap=0, align=CENTRE).growing(), gap=12)
    card = content.padded(theme.PAD, 4 if fills else theme.GAP).over(lambda panel, box: panel.plate(box))
    if fills:
        if card.height(panel, panel.area.w).least > panel.area.h:
            # Large text gives way to the whole of a long reason.
            panel.place = Place(panel.place.box, panel.place.turns)
        fill(panel, card)
    else:
        hug(panel, card, panel.area.w, (CENTRE, 0))


class VoyageReviewBoard:
    def __init__(
        self, app: App, look: Look[Any], played: Match[Any], seats: list[Seat], viewer: int, graph: Strip
    ) -> None:
        self.viewer = viewer
        """The player whom it faces."""
        framing = Framing(viewer=viewer, strip=self._strip, strip_height=140)
        self._graph = graph
        self._caption: Caption | None = None
        self.board = VoyageBoard(app, look, played.state, played.history, seats, framing)
        self.cut_to = self.board.cut_to
        self._highlights = Highlights()

    @property
    def graph_place(self) -> Place:
        return self._places()[0]

    def _places(self) -> tuple[Place, Place | None]:
        """Of the graph, and on the couch of a remark: beneath the plates if there is room, or else beside the graph."""
        layout = self.board.layout
        strip, notice = layout.strip_place, layout.notice_place
        if layout.table:
            return strip, None
        if notice.inside.h > _ROOM_FOR_A_REMARK:
            return strip, notice
        graph, remark = map(strip.part, strip.inside.columns(2))
        return graph, remark

    def _strip(self, strip: Place) -> list[Panel]:
        graph, remark = self._places()
        beside_the_graph = graph != strip
        if remark is None or not (self._caption or beside_the_graph):
            return self._graph(graph)
        caption = self._caption or _INVITATION
        return [
            *self._graph(graph),
            self.board.staging.maker.kept("caption", remark, _draw_remark, caption, beside_the_graph),
        ]

    def arrange(self, remark: Annotation, notes: Notes) -> None:
        state, on_the_map = self.board.director.shown, self.board.layout.table
        self._caption = remark.caption

        def highlights() -> Highlights:
            colour = theme.DANGER if remark.better else theme.GOOD if remark.worse else theme.MUTED
            shown = (remark.worse, theme.MUTED), (remark.played, colour), (remark.better, theme.GOOD)
            courses = [course for moves, its_colour in shown for course in course_of(state, moves, its_colour)]
            return Highlights(courses, notes=notes, caption=remark.caption if on_the_map else None)

        self._highlights = self.board.staging.maker.cached("review", (remark, notes, state, on_the_map), highlights)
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
            panels.append(maker.kept("caption", scene.frame.part(scene.layout.caption), _draw_remark, caption, True))
        return panels + controls(scene.frame.part(scene.layout.dock))
