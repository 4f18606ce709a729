"""When to ask "Ready?": as a saved game goes on, and as a device changes hands."""

from collections.abc import Sequence
from typing import Any

from game.match.seats import Seat
from game.seat.steps import Figure
from game.ui.play.component import Component
from game.ui.play.gate import Gate


class Ready(Component):
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        self.standing: Sequence[Figure] = ()
        """Of a game that has just been opened, until somebody has read it."""
        self._holders: list[int] = []
        """The people who have had a turn, the latest first."""

    def update(self) -> None:
        gate, turn = self._gate, self._gate.flow.state.turn
        people = [player for player, seat in enumerate(gate.flow.match.seats) if seat.human]
        if gate.context.halt or gate.director.in_the_way or turn < 0 or not people:
            return
        if gate.app.settings.ask_ready and (self.standing or self._changes_hands(turn)):
            gate.context.ask_ready(turn if turn in people else people[0], self._take_over, self.standing)
        else:
            self._take_over()

    def _changes_hands(self, mover: int) -> bool:
        """Whether somebody else was the last to play with the mover's device, whoever has moved since on another."""
        seats = self._gate.flow.match.seats
        sharing = (last for last in self._holders if last == mover or self._share(seats[last], seats[mover]))
        return next(sharing, mover) != mover

    def _share(self, last: Seat, mover: Seat) -> bool:
        app = self._gate.app
        device = mover.device or last.device or app.source
        # At a table each person has a dock of their own to point at.
        return last.accepts(device) and mover.accepts(device) and not (app.preferences.table and device.is_pointer)

    def _take_over(self) -> None:
        self.standing, turn = (), self._gate.flow.state.turn
        if self._gate.flow.person_to_move and self._holders[:1] != [turn]:
            self._holders = [turn, *(player for player in self._holders if player != turn)]
