"""A held direction or amount repeats, faster and faster. A held Back goes on erasing."""

from dataclasses import dataclass

from controllers.intents import DIRECTIONS, Action, Device, Intent

REPEATING = {**{action: action for action in (*DIRECTIONS, Action.LESS, Action.MORE)}, Action.BACK: Action.ERASE}
FIRST_DELAY = 0.4
SLOWEST = 0.15
FASTEST = 0.045
SPEED_UP = 0.88


@dataclass
class _HeldAction:
    control: int | str
    action: Action
    due: float
    gap: float = SLOWEST


class Repeater:
    """Repeats what each device pressed last, as a keyboard does."""

    def __init__(self) -> None:
        self._held: dict[Device, _HeldAction] = {}

    def press(self, source: Device, control: int | str, action: Action, now: float) -> None:
        # Any other press ends the repeat, so that a held direction does not run on into the next screen.
        self.stop(source)
        if action in REPEATING:
            self._held[source] = _HeldAction(control, REPEATING[action], now + FIRST_DELAY)

    def release(self, source: Device, control: int | str) -> None:
        if source in self._held and self._held[source].control == control:
            self.stop(source)

    def stop(self, source: Device) -> None:
        self._held.pop(source, None)

    def update(self, now: float) -> list[Intent]:
        intents = []
        for source, held in self._held.items():
            if now >= held.due:
                intents.append(Intent(held.action, source, repeat=True))
                # Counted from now, so that a slow frame is not followed by a burst.
                held.due = now + held.gap
                held.gap = max(FASTEST, held.gap * SPEED_UP)
        return intents
