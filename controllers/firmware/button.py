"""The arcade button, debounced."""

from machine import Pin

SETTLE_MS = 20
HOLD_MS = 1000


class Button:
    def __init__(self, pin: int) -> None:
        self._pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self._closed = False
        self._steady_ms = 0
        self._down = False
        self._down_ms = 0

    def is_closed(self) -> bool:
        return self._pin.value() == 0

    def step(self, elapsed_ms: int) -> str:
        """Returns PRESS as a short press ends, HOLD as a long one reaches a second, and otherwise nothing."""
        closed = self.is_closed()
        self._steady_ms = min(SETTLE_MS, self._steady_ms + elapsed_ms) if closed == self._closed else 0
        self._closed = closed
        short = self._down_ms < HOLD_MS
        if closed != self._down and self._steady_ms == SETTLE_MS:
            self._down, self._down_ms = closed, 0
            return "PRESS" if short and not closed else ""
        if self._down and closed and short:
            self._down_ms += elapsed_ms
            if self._down_ms >= HOLD_MS:
                return "HOLD"
        return ""
