"""The overview and explanations lie over a running game. One that a waiting player opened never costs the mover."""

from typing import Any

from controllers.intents import BOX, Device, Intent
from game.ui.app.screen import Screen
from game.ui.play.component import Component
from game.ui.play.gate import Gate


class LookUps(Component):
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        self._card: Screen | None = None
        self._asker = BOX

    def open(self, card: Screen, asker: Device) -> None:
        self._card, self._asker = card, asker
        card.yields_to = self._is_the_movers
        self._gate.app.screens.open(card)

    def close(self) -> None:
        if self._card:
            self._gate.app.screens.close(self._card)

    @property
    def _opened_by_the_mover(self) -> bool:
        match = self._gate.flow.match
        return match.seat is not None and match.seat.accepts(self._asker)

    def _is_the_movers(self, intent: Intent) -> bool:
        seat = self._gate.flow.match.seat
        return intent.source.is_box or bool(seat and seat.accepts(intent.source) and not seat.accepts(self._asker))

    def update(self) -> None:
        """Somebody else's card that hides the board from the mover stops their clock. A phone has its own board."""
        card, gate = self._card, self._gate
        if card is gate.app.screens.top and card and card.shade and not self._opened_by_the_mover:
            card.pauses = (
                gate.flow.match.clock_applies and not gate.awaited.seat.phone and gate.is_moving(gate.flow.state.turn)
            )
