"""The overview and explanations lie over a running game. One that a waiting player opened never costs the mover."""

from typing import Any

from controllers.intents import BOX, Action, Device, Intent
from game.ui.kit.screen import Screen
from game.ui.play.gate import Gate
from game.ui.play.parts import Part


class LookUps(Part):
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        self._card: Screen | None = None
        self._asker = BOX
        self._place: int | None = None

    def open(self, card: Screen, asker: Device, place: int | None) -> None:
        """`place` is the player on whose dock it was asked for. It tells people apart where the device cannot."""
        self._card, self._asker, self._place = card, asker, place
        card.yields_to = self._is_the_movers
        self._gate.app.screens.open(card)

    @property
    def _opened_by_the_mover(self) -> bool:
        match = self._gate.flow.match
        if self._place is not None:
            return bool(self._place == match.state.turn)
        return match.seat is not None and match.seat.accepts(self._asker)

    def _is_the_movers(self, intent: Intent) -> bool:
        seat = self._gate.flow.match.seat
        if intent.source == BOX:
            return True
        if self._card is None or seat is None or not seat.accepts(intent.source):
            return False
        if not seat.accepts(self._asker):
            return True
        # Both use this device, so only a press on the mover's own dock is known to be theirs.
        at = intent.position
        if intent.action is not Action.PRESS or at is None or self._card.pauses or self._card.covers(at):
            return False
        beneath = self._gate.app.screens.beneath(self._card).compose()
        mover = self._gate.flow.state.turn
        return any(
            control.owner == mover and sheet.on_stage(control.box).holds(at)
            for sheet in beneath
            for control in sheet.controls
        )

    def update(self) -> None:
        """Somebody else's card that hides the board from the mover stops their clock, as a pause would."""
        card, gate = self._card, self._gate
        if card is gate.app.screens.top and card and card.shade and not self._opened_by_the_mover:
            card.pauses = gate.flow.match.clock_applies and gate.is_moving(gate.flow.state.turn)
