"""The turn clock of Time Pressure: on the screen, on the timer box, and as an alarm."""

from typing import Final

from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events, travel
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import CENTRE, Sheet
from game.ui.names import name
from game.ui.play.countdown import Alarm, Dial, clock_colour, draw_clock
from game.ui.play.gate import Gate
from game.ui.play.parts import Part
from game.ui.plutocracy.about import TIPS
from game.ui.voyage.board import VoyageBoard
from game.ui.voyage.liveries import colour_of
from sprites import theme
from sprites.theme import Colour

_SMALL_DIAL: Final = 96
_WARNING_SIZE: Final = (560, 64)


class TimePressure(Part):
    def __init__(self, gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy]) -> None:
        self._app = gate.app
        self._gate = gate
        self._match = gate.flow.match
        self._board = board
        self._alarm = Alarm(gate.app)
        board.director.listeners.append(self._sound_overrun)

    def _sound_overrun(self, event: Event) -> None:
        if isinstance(event, events.Overrun):
            self._alarm.overrun(self._match.seats[event.who].device)

    @property
    def _colour(self) -> Colour:
        return colour_of(self._match.state, max(0, self._match.state.turn))

    @property
    def _shows(self) -> bool:
        return self._match.clock_applies and self._gate.is_moving(self._match.state.turn)

    def update(self) -> None:
        match = self._match
        face = "idle"
        if match.clock_applies:
            face = "run" if self._shows else "pause"
        self._app.box.show(face, match.clock.left, match.clock.period, self._colour)
        if face == "run" and match.seat:
            self._alarm.follow(match.clock, match.seat.device)

    def sheets(self) -> list[Sheet]:
        if not self._shows:
            return []
        board, state = self._board, self._match.state
        sheets = [] if self._app.screens.darkened else self._clock(board.layout.clock.box)
        if travel.overrun_removes(state, state.turn):
            place = Place.around(board.layout.map.centre, *_WARNING_SIZE, board.facing, board.layout.scale)
            sheets.append(board.staging.maker.panel("last", place, _draw_last_warning))
        return sheets

    def above_cards(self) -> list[Sheet]:
        """In a corner that the ledger leaves free."""
        stage, layout = self._app.stage.box, self._board.layout
        size = _SMALL_DIAL if layout.staged else layout.clock.box.w
        corner = Box(stage.w - size - theme.GAP, stage.h - size - 4 if layout.staged else theme.PAD, size, size)
        return self._clock(corner) if self._shows else []

    def _clock(self, box: Box) -> list[Sheet]:
        maker, dial = self._board.staging.maker, Dial.of(self._match.clock)
        edge = maker.live("edge")
        if dial.urgency:
            edge.plate(edge.area, None, clock_colour(dial.urgency, self._colour), 0, 2 * dial.urgency)
        return [maker.panel("clock", Place(box, self._board.facing), _draw_dial, dial, self._colour), edge]


def _draw_dial(sheet: Sheet, dial: Dial, colour: Colour) -> None:
    draw_clock(sheet, sheet.area.centre, sheet.area.w / 2 - 2, dial, colour)
    sheet.topic(sheet.area, lambda: (name(t.TIME_PRESSURE), _(TIPS[t.TIME_PRESSURE])))


def _draw_last_warning(sheet: Sheet) -> None:
    sheet.plate(sheet.area, theme.PANEL, theme.DANGER, thick=3)
    sheet.text(_("One more overrun and you are out!"), sheet.area.inset(theme.PAD, 4), 32, theme.DANGER, CENTRE)
