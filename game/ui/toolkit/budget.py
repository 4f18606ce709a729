"""A move changes most panels at once. A budget spreads that work over a few frames, so that motion stays even."""

import time
from collections.abc import Callable, Hashable
from math import inf
from typing import Final

_LEAST: Final = 0.003
_TIMES_THE_USUAL: Final = 2.2
"""A slow machine gets a larger budget, or it would put everything off."""
_ADAPTING: Final = 1 / 16
MOST_FRAMES_LATE: Final = 6


class FrameBudget:
    """Says whether a frame has time for something that could also stay as it is for now."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began = 0.0
        self._deadline = inf
        self._usual = _LEAST / _TIMES_THE_USUAL
        self._waited: dict[Hashable, int] = {}
        self.put_off: dict[Hashable, int] = {}
        """What this frame has refused, and how many frames in a row have done so."""
        self.frame = 0

    def begin(self, spent: float, limited: bool) -> None:
        """A frame is about to be described, and has `spent` so many seconds on input and on passing time."""
        self.frame += 1
        self._waited, self.put_off = self.put_off, {}
        self._began = self._clock() - spent
        self._deadline = self._began + max(_LEAST, _TIMES_THE_USUAL * self._usual) if limited else inf

    def described(self) -> None:
        """Learn how long it usually takes to get this far."""
        if self._deadline < inf:
            self._usual += (min(self._clock() - self._began, 2 * self._usual) - self._usual) * _ADAPTING

    def allows(self, key: Hashable) -> bool:
        waited = self._waited.get(key, 0)
        if waited >= MOST_FRAMES_LATE or self._clock() < self._deadline:
            return True
        self.put_off[key] = waited + 1
        return False
