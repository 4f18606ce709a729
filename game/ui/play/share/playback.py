"""A highlight, played move by move on its game's own board, with a caption in the dock's place."""

from collections import deque
from dataclasses import replace
from itertools import pairwise
from typing import Any, Final

from game.match.highlight import Highlight
from game.match.match import Match
from game.match.replay import Replay
from game.match.seats import Seat
from game.rules.core import CHANCE
from game.rules.empire import Empire
from game.rules.solo import Solo
from game.ui.app.context import Context
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.plutocracy import look as plutocracy_look
from game.ui.board.solo import look as solo_look
from game.ui.board.voyage.board import Framing, VoyageBoard
from game.ui.board.voyage.in_hand import Highlights
from game.ui.play.share.words import MomentCaption, caption_of
from game.ui.toolkit import CENTRE, Panel, Viewer, frames
from game.ui.toolkit.widgets import Column, Row, Text, hug, seal
from sprites import theme
from sprites.text import DISPLAY

_OPENING: Final = 0.7
_BETWEEN_MOVES: Final = 0.45
_AFTER_A_LANDING: Final = 0.9
"""The view comes down to the port meanwhile."""
_CLOSING: Final = 1.8


def board_of(context: Context, match: Match[Any], at: Replay[Any], viewer: Viewer) -> VoyageBoard[Any] | EmpireBoard:
    """A board speaks the languages of its seats, so all of them get the viewer's."""
    seats = [_as_seen_by(seat, viewer) for seat in match.seats]
    if match.record.game == Empire.NAME:
        return EmpireBoard(context, at.state, at.history, seats[0], match.seed, daily=False)
    beside = [player for player, seat in enumerate(seats) if seat.side == viewer.side]
    framing = Framing(viewer=viewer.player if viewer.player in beside else next(iter(beside), 0))
    look: Any = solo_look.LOOK if match.record.game == Solo.NAME else plutocracy_look.LOOK
    return VoyageBoard(context, look, at.state, at.history, seats, framing)


def _as_seen_by(seat: Seat, viewer: Viewer) -> Seat:
    seen = replace(seat, language=viewer.language)
    seen.spells = seat.spells
    return seen


class HighlightPlayback:
    def __init__(self, context: Context, match: Match[Any], highlight: Highlight, viewer: Viewer) -> None:
        self._replay = Replay(match)
        self._replay.go_to(highlight.first)
        self.board = board_of(context, match, self._replay, viewer)
        self.board.staging.close_ups = False
        self._caption = caption_of(match, highlight)
        self._settings = context.preferences.settings
        later = [move for move in range(highlight.first + 1, highlight.last) if match.movers[move] != CHANCE]
        self._stops = deque(last for first, last in pairwise([highlight.first, *later, highlight.last]) if first < last)
        """Each move is shown together with the cards and dice that follow it."""
        self._rest = _OPENING if self._stops else _CLOSING
        self._ends_in_its_turn = False
        self.arrange()
        self.board.staging.glides.arrive()

    @property
    def done(self) -> bool:
        return not (self._stops or self.board.director.busy) and self._rest <= 0

    def update(self, dt: float) -> None:
        board = self.board
        if not board.director.busy:
            self._rest -= dt * self._settings.speed
            if self._rest <= 0 and self._stops:
                self._show_next_move()
        board.update(dt)
        if not (self._stops or board.director.busy):
            # Or the view would go on down to the next player's port.
            board.staging.close_ups = self._ends_in_its_turn

    def _show_next_move(self) -> None:
        beats, state = self._replay.go_to(self._stops.popleft()), self._replay.state
        self._ends_in_its_turn = not any(isinstance(beat.event, state.TURN_ENDS) for beat in beats)
        self._rest = _CLOSING if not self._stops else _BETWEEN_MOVES if self._ends_in_its_turn else _AFTER_A_LANDING
        self.board.staging.close_ups = True
        self.board.director.show(beats, state)

    def arrange(self) -> None:
        if isinstance(self.board, EmpireBoard):
            self.board.arrange(None)
        else:
            self.board.arrange(Highlights())

    def panels(self) -> list[Panel]:
        board, kept = self.board, self.board.staging.maker.kept
        if isinstance(board, EmpireBoard):
            dock = board.scene.frame.part(board.scene.layout.dock)
            panels = [*board.panels(None), kept("dock", dock, _draw_caption, self._caption)]
        else:
            dock = next(place for place in board.layout.docks if place)
            caption = board.behind_curtain([kept("dock", dock, _draw_caption, self._caption)])
            panels = [*board.panels(Highlights()), *caption]
        return [*panels, *board.staging.front_panels(board.facing)]


def _draw_caption(panel: Panel, caption: MomentCaption) -> None:
    title = Text(caption.title, theme.HEADING, theme.GOLD, face=DISPLAY, lines=1)
    words = Column(title, Text(caption.words, theme.BODY, lines=2) if caption.words else None, gap=0, align=CENTRE)
    inside = Row(seal(caption.icon, 72), words, gap=theme.PAD).padded(1.5 * theme.PAD, theme.GAP)
    hug(panel, inside.over(lambda panel, box: frames.deco(panel, box, theme.GOLD, 2)), anchor=(CENTRE, 1.0))
