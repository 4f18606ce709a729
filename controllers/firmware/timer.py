"""The box's behaviour: it shows a host's clock, or keeps its own when no host is talking."""

import config
from buzzer import TUNES, Buzzer
from ring import Ring

GREETING = "PLUTOCRACY-BOX 1"
ALONE_MS = 5000
TURN_MS = config.TURN_SECONDS * 1000
WARN_MS = config.WARN_SECONDS * 1000
BLINK_MS = 250


class Timer:
    def __init__(self, ring: Ring, buzzer: Buzzer) -> None:
        self._ring = ring
        self._buzzer = buzzer
        self._host_ms = 0  # How much longer the host counts as present.
        self._set("idle")

    def hear(self, line: bytes) -> None:
        """Obey a line from the host. Anything else is noise, and no sign of a host."""
        if not all(32 <= byte < 127 for byte in line):
            return
        words = line.decode().split()
        if words == ["HELLO"]:
            self._host_spoke()
            print(GREETING)
        elif len(words) == 2 and words[0] == "BEEP" and words[1] in TUNES:
            self._host_spoke()
            self._buzzer.play(TUNES[words[1]])
        elif _is_show(words):
            self._host_spoke()
            colour = tuple(int(words[4][start : start + 2], 16) for start in (0, 2, 4))
            self._set(words[1], int(words[2]), int(words[3]), colour)

    def button(self, event: str) -> None:
        if self._host_ms:
            # Only now: printing with nobody reading can stall a Pico.
            print(event)
        elif event == "PRESS":
            self._set("run", TURN_MS, TURN_MS)
            self._buzzer.play(TUNES["turn"])
        elif self._state != "idle":
            self._state = "pause" if self._state == "run" else "run"

    def step(self, elapsed_ms: int) -> None:
        if self._host_ms:
            self._host_ms = max(0, self._host_ms - elapsed_ms)
            if self._state == "run":
                self._left_ms = max(0, self._left_ms - elapsed_ms)
            if not self._host_ms:
                self._set("idle")
        elif self._state == "run":
            self._count_alone(elapsed_ms)
        self._draw()

    def _host_spoke(self) -> None:
        if not self._host_ms:
            self._set("idle")
        self._host_ms = ALONE_MS

    def _set(self, state: str, left_ms: int = 0, total_ms: int = 0, colour: tuple = config.COLOUR) -> None:
        self._state = state
        self._left_ms = left_ms
        self._total_ms = total_ms
        self._colour = colour
        self._overruns = 0

    def _count_alone(self, elapsed_ms: int) -> None:
        before = self._left_ms
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self._left_ms += TURN_MS
            self._overruns += 1
            # One tone and one red LED for each field that THE END moves back.
            self._buzzer.play(TUNES["overrun"] * self._overruns)
            if 2 * self._overruns >= config.RING_LEDS:
                # The ring can count no further, and by now the box has surely been forgotten.
                self._state = "pause"
        elif self._left_ms <= WARN_MS < before:
            self._buzzer.play(TUNES["warn"])

    def _draw(self) -> None:
        if self._state == "idle" or not self._total_ms:
            self._ring.draw(0, self._colour)
            return
        blink = self._left_ms <= WARN_MS and self._left_ms // BLINK_MS % 2 == 1
        self._ring.draw(self._left_ms / self._total_ms, self._colour, self._state == "pause" or blink, self._overruns)


def _is_show(words: list) -> bool:
    return (
        len(words) == 5
        and words[0] == "SHOW"
        and words[1] in ("run", "pause", "idle")
        and all(number.isdigit() and len(number) <= 9 for number in words[2:4])
        and len(words[4]) == 6
        and all(digit in "0123456789abcdef" for digit in words[4].lower())
    )
