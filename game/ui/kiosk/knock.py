"""The gesture that asks for the operator's keypad: five quick taps on one spot, or a sequence of directions."""

from collections import deque
from math import dist
from typing import Final

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.ui.toolkit import Point

TAPS: Final = 5
SEQUENCE: Final = (Action.UP, Action.DOWN) * 2 + (Action.LEFT, Action.RIGHT) * 2
_TAP_SECONDS: Final = 3
_SEQUENCE_SECONDS: Final = 6
_SAME_SPOT: Final = 150


class OperatorGesture:
    def __init__(self) -> None:
        self._taps: deque[tuple[float, Point]] = deque(maxlen=TAPS)
        self._presses: deque[tuple[float, Action]] = deque(maxlen=len(SEQUENCE))

    def forget(self) -> None:
        self._taps.clear()
        self._presses.clear()

    def completed_by(self, intent: Intent, now: float) -> bool:
        if intent.action in NOT_YET_A_PRESS or intent.repeat:
            return False
        if spot := intent.position:
            self._taps.append((now, spot))
            alike = [then for then, at in self._taps if now - then <= _TAP_SECONDS and dist(at, spot) <= _SAME_SPOT]
            return len(alike) == TAPS
        self._presses.append((now, intent.action))
        return tuple(action for then, action in self._presses if now - then <= _SEQUENCE_SECONDS) == SEQUENCE
