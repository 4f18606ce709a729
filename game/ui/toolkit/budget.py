"""A move changes most panels at once. A budget spreads that work over a few frames, so that motion stays even."""

import time
from collections.abc import Callable, Hashable
from math import inf
from typing import Final

_QUICKEST: Final = 0.0013
"""What it usually takes to describe a frame is taken to be at least this."""
_DESCRIBING: Final = 1.4
_PAINTING: Final = 2.3
"""The deadlines, as multiples of that. So a slow machine does not put everything off."""
_ADAPTING: Final = 1 / 16
MOST_FRAMES_LATE: Final = 6


class FrameBudget:
    """Says whether a frame has time for something that could also stay as it is for now."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._began = 0.0
        self._deadline = inf
        self._usual = _QUICKEST
        self._waited: dict[Hashable, int] = {}
        self.put_off: dict[Hashable, int] = {}
        """What this frame has refused, and how many frames in a row have done so."""
        self.frame = 0
        self._insisted = "", -1

    def insist_on(self, name: str) -> None:
        """The next frame puts nothing off that has this in its key."""
        self._insisted = name, self.frame + 1

    def begin(self, spent: float, limited: bool) -> None:
        """A frame is about to be described, and has `spent` so many seconds on input and on passing time."""
        self.frame += 1
        self._waited, self.put_off = self.put_off, {}
        self._began = self._clock() - spent
        self._deadline = self._began + _DESCRIBING * self._usual if limited else inf

    def described(self) -> None:
        """The frame is about to be painted."""
        if self._deadline < inf:
            taken = min(self._clock() - self._began, 2 * self._usual)
            self._usual = max(_QUICKEST, self._usual + (taken - self._usual) * _ADAPTING)
            self._deadline = self._began + _PAINTING * self._usual

    def allows(self, key: Hashable, most_frames_late: int = MOST_FRAMES_LATE) -> bool:
        waited = self._waited.get(key, 0)
        name, frame = self._insisted
        if waited >= most_frames_late or self._clock() < self._deadline or (frame == self.frame and name in str(key)):
            return True
        self.put_off[key] = waited + 1
        return False
