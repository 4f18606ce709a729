"""A press does only what its owner meant. Those that were meant for something else are held back here."""

from collections.abc import Callable, Hashable
from math import dist, inf
from typing import Final, NamedTuple

from controllers.intents import NOT_YET_A_PRESS, Action, Device, Intent

HURRY: Final = "hurry"
"""What a press means while nobody can act."""
FRESH_SECONDS: Final = 0.25
"""Nobody can have read a button that is newer than this."""
REST_SECONDS: Final = 0.7

_CONFIRMING: Final = frozenset({Action.CONFIRM, Action.RELEASE, Action.BOX_PRESS})
_SAME_PLACE: Final = 200


class _Hurrying(NamedTuple):
    last: float
    position: tuple[float, float] | None


class PressGuard:
    """Two rules: a button that has just changed takes no press, and hurrying stays hurrying until the hand rests."""

    def __init__(self) -> None:
        self._meaning: Hashable = None
        self._changed = -inf
        self._waited = -inf
        self._hurrying: dict[Device, _Hurrying] = {}
        self.bystanders: Callable[[Intent], bool] = lambda intent: False
        """At a table, whether a press is a waiting player's own affair, which no change for the mover concerns."""

    def follow(self, meaning: Hashable, now: float, cause: Intent | None = None) -> None:
        """Note what confirming would do now. Whoever steers to something else knows that it has changed."""
        if self._meaning == HURRY:
            self._waited = now
        if meaning != self._meaning and (cause is None or cause.action in _CONFIRMING):
            self._changed = now
        self._meaning = meaning

    def sift(self, intent: Intent, now: float) -> Intent | None:
        """The intent, if it is meant. A pointer that is held back comes up as cancelled."""
        if intent.action not in _CONFIRMING:
            if intent.action not in NOT_YET_A_PRESS:
                self._hurrying.pop(intent.source, None)
            return intent
        if self.bystanders(intent):
            return intent
        fresh = self.is_fresh(now)
        hurrying = self._meaning == HURRY or (fresh and self._waited >= self._changed) or self._goes_on(intent, now)
        if hurrying:
            self._hurrying[intent.source] = _Hurrying(now, intent.position)
        if self._meaning == HURRY or not (fresh or hurrying):
            return intent
        return intent._replace(action=Action.CANCEL) if intent.action is Action.RELEASE else None

    def is_fresh(self, now: float) -> bool:
        """Whether what a press would do has only just changed."""
        return now - self._changed < FRESH_SECONDS

    def _goes_on(self, intent: Intent, now: float) -> bool:
        """All fingers on a table are one device, so a tap somewhere else is somebody else's."""
        before = self._hurrying.get(intent.source)
        if before is None or now - before.last >= REST_SECONDS:
            return False
        return not (before.position and intent.position) or dist(before.position, intent.position) < _SAME_PLACE

    def rest(self) -> None:
        """Forget all presses, as if every hand had paused."""
        self._changed = -inf
        self._hurrying.clear()
