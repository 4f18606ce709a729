"""On a pad that lacks some buttons, holding Back makes the directions and Confirm stand in for them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from controllers.intents import Action, Device, Intent

PARTNERS: Final = {
    Action.LESS: Action.LEFT,
    Action.MORE: Action.RIGHT,
    Action.OTHER: Action.CONFIRM,
    Action.EXPLAIN: Action.UP,
    Action.OVERVIEW: Action.DOWN,
}
"""What is pressed while Back is held. Pause is Back held alone."""
HOLD_SECONDS: Final = 1.0


@dataclass
class _HeldBack:
    control: str
    since: float
    lacking: Collection[Action]
    spent: bool = False
    """It has been part of a chord, or held for long, so letting go is no Back."""


class Chords:
    """Back acts when it is let go, since only then is it known to be meant alone. Complete pads never come here."""

    def __init__(self) -> None:
        self._held: dict[Device, _HeldBack] = {}

    def hold(self, source: Device, control: str, lacking: Collection[Action], now: float) -> None:
        self._held[source] = _HeldBack(control, now, lacking)

    def press(self, source: Device, action: Action) -> list[Action]:
        """What a press means. If it makes no chord, the thumb has only rolled off Back, which then comes first."""
        held = self._held.get(source)
        if held is None:
            return [action]
        spent, held.spent = held.spent, True
        chord = [meant for meant in held.lacking if PARTNERS.get(meant) is action]
        return chord or ([action] if spent else [Action.BACK, action])

    def release(self, source: Device, control: str) -> bool:
        """Returns whether that was a tap of Back."""
        held = self._held.get(source)
        return held is not None and held.control == control and not self._held.pop(source).spent

    def forget(self, source: Device) -> None:
        self._held.pop(source, None)

    def update(self, now: float) -> list[Intent]:
        intents = []
        for source, held in self._held.items():
            if not held.spent and now - held.since >= HOLD_SECONDS:
                held.spent = True
                intents += [Intent(Action.PAUSE, source)] * (Action.PAUSE in held.lacking)
        return intents
