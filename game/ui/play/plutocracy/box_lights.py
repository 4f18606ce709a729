"""A game of Plutocracy on the timer boxes: the mover's is lit, and all celebrate an election."""

from controllers.box.protocol import ClockFace
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events
from game.ui.board.voyage.liveries import colour_of
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from sprites import theme


class BoxLights(Component):
    def __init__(self, gate: Gate[Plutocracy]) -> None:
        self._gate = gate
        self._app = gate.app
        gate.director.listeners.append(self._celebrate)

    def _celebrate(self, event: Event) -> None:
        if isinstance(event, events.ElectionBegan):
            # In nobody's colour, which would give the result away.
            self._app.boxes.cheer("election", theme.GOLD)

    def update(self) -> None:
        gate = self._gate
        self._show("run" if gate.is_moving(gate.flow.state.turn) and not gate.lacks_a_phone else "pause")

    def halted(self) -> None:
        self._show("pause")

    def _show(self, state: str) -> None:
        flow = self._gate.flow
        if not (flow.person_to_move and self._app.boxes.connected):
            self._app.boxes.darken()
            return
        clock, colour = flow.match.clock, colour_of(flow.state, flow.state.turn)
        face = (
            ClockFace(state, clock.left, clock.period, colour)
            if flow.match.clock_applies
            else ClockFace.full(colour, state)
        )
        self._app.boxes.show(face, self._gate.boxes)
