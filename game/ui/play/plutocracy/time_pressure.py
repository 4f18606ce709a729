"""The turn clock of Time Pressure: on the screen, and as an alarm."""

from typing import Final

from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events, travel
from game.rules.plutocracy import tables as t
from game.text import _, name
from game.text.variants import variant_text
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.liveries import colour_of
from game.ui.hud.countdown import Alarm, Dial, clock_colour, draw_clock
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.toolkit import CENTRE, Box, Panel, Place
from sprites import theme
from sprites.marks import Stud
from sprites.theme import Colour

_SMALL_DIAL: Final = 96
_WARNING_SIZE: Final = (560, 64)
_LAST_WARNING: Final = _("One more overrun and you are out!")


class TimePressure(Component):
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
        self._board.warning = self._warning_at_the_edge()
        if self._shows and match.seat:
            self._alarm.follow(match.clock, match.seat.device)

    @property
    def _last_chance(self) -> bool:
        state = self._match.state
        return self._shows and travel.overrun_removes(state, state.turn)

    def _warning_at_the_edge(self) -> Caption | None:
        if not (self._board.layout.table and self._last_chance):
            return None
        return Caption("warning", _LAST_WARNING, colour=theme.DANGER)

    def panels(self) -> list[Panel]:
        if not self._shows:
            return []
        layout, maker = self._board.layout, self._board.staging.maker
        if layout.table:
            return [] if self._app.screens.darkened else [self._rim()]
        panels = [] if self._app.screens.darkened else self._clock(layout.clock)
        if self._last_chance:
            place = Place.around(layout.map.centre, *_WARNING_SIZE, 0, layout.scale)
            panels.append(maker.kept("last", place, _draw_last_warning))
        return panels

    def above_cards(self) -> list[Panel]:
        """The clock, in a corner; at a table, at the mover's right hand."""
        if not self._shows:
            return []
        stage, layout = self._app.stage.box, self._board.layout
        size = _SMALL_DIAL
        frame = Place(stage, layout.players[self._match.state.turn].turns)
        room = frame.inside
        corner = Box(room.w - size - theme.GAP, room.h - size - 4, size, size)
        return self._clock(frame.part(corner))

    def _clock(self, place: Place) -> list[Panel]:
        dial = Dial.of(self._match.clock)
        return [self._board.staging.maker.kept("clock", place, _draw_dial, dial, self._colour), self._rim()]

    def _rim(self) -> Panel:
        panel, urgency = self._board.staging.maker.live("edge"), self._match.clock.urgency
        if urgency:
            panel.plate(panel.area, None, clock_colour(urgency, self._colour), 0, 2 * urgency)
        return panel


def _draw_dial(panel: Panel, dial: Dial, colour: Colour) -> None:
    (x, y), radius = panel.area.centre, panel.area.w / 2 - 1
    panel.add(Stud((x, y), radius, theme.PANEL, theme.BRASS, 6))
    draw_clock(panel, (x, y), radius - 7, dial, colour)
    panel.icon("time", (x, y + radius * 0.56), radius * 0.3)
    panel.topic(panel.area, lambda: (name(t.TIME_PRESSURE), variant_text(t.TIME_PRESSURE).tip))


def _draw_last_warning(panel: Panel) -> None:
    panel.plate(panel.area, theme.PANEL, theme.DANGER, thick=3)
    panel.text(_LAST_WARNING, panel.area.inset(theme.PAD, 4), 32, theme.DANGER, CENTRE)
