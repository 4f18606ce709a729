"""When frames are due, and what the time between them is used for: art first, then sleep, while other threads run.

A graphics card's presenting waits for the display. Left to itself it would spend all spare time there, with no art made
and no press of the timer box acted on. So a drawn frame is held back until just before the display wants it.
"""

import time
from collections.abc import Callable
from typing import Final

from sprites.asset_queue import ASSET_QUEUE

_SMOOTH_RATE: Final = 58
"""While art is waiting, a faster display gets only every second or third frame, but never fewer than this."""
_HANDING_OVER: Final = 0.001
"""What a card needs of a frame's time."""
_OVERSLEEPING: Final = 0.001
_LONGEST_ART_STEP: Final = 0.003
_ART_STARVES: Final = 0.1
"""On a machine whose frames leave no time over, the art still gets a step this often."""


Sleep = Callable[[float], object]
"""For so many seconds, or less."""


class Pacer:
    def __init__(self) -> None:
        self._began = self._worked = time.perf_counter()
        """When this frame's time began, and when art was last worked on."""

    def begin_frame(self) -> None:
        """Now: the display has just taken a frame, or the wait for the next has been cut short."""
        self._began = time.perf_counter()

    def wait_for_blank(self, refresh_rate: float, sleep: Sleep) -> float:
        """Wait until a drawn frame has to be presented. Returns how late the art has made it."""
        blank = self._began + _period(refresh_rate)
        late = self._make_art(blank - _HANDING_OVER)
        while (spare := blank - _HANDING_OVER - _OVERSLEEPING - time.perf_counter()) > 0:
            sleep(spare)
        return late

    def wait_for_frame(self, rate: float, sleep: Sleep) -> float:
        """Wait until the next frame is due by the clock, or `sleep` ends early. Returns how late that is."""
        # A late frame is not made up for.
        due = max(time.perf_counter(), self._began + _period(rate))
        late = self._make_art(due)
        sleep(max(0.0, due - time.perf_counter()))
        self._began = min(due, time.perf_counter())
        return late

    def _make_art(self, due: float) -> float:
        began = time.perf_counter()
        if began < due - _LONGEST_ART_STEP or began > self._worked + _ART_STARVES:
            self._worked = began
            ASSET_QUEUE.work(until=due - _LONGEST_ART_STEP)
        return max(0.0, time.perf_counter() - max(began, due))


def _period(rate: float) -> float:
    return (max(1, rate // _SMOOTH_RATE) if ASSET_QUEUE.busy else 1) / rate
