"""What the box shows: a host's clock, or its own when no host is talking."""

import config
from buzzer import FANFARES, TUNES, Buzzer
from ring import Ring
from settings import BoxSettings

ALONE_MS = 5000
WARN_MS = config.WARN_SECONDS * 1000
BLINK_MS = 250
CHEER_MS = {"election": 3000, "winner": 6000}
CHEER_FRAME_MS = 50
# A power bank switches off under a light load, so the ring gives it a heavy one for so long, so often.
LOAD_MS, LOAD_EVERY_MS = 1000, 10000
FORGOTTEN_MS = 20 * 60 * 1000


class Timer:
    def __init__(self, ring: Ring, buzzer: Buzzer, settings: BoxSettings) -> None:
        self._ring = ring
        self._buzzer = buzzer
        self._settings = settings
        self._host_ms = 0  # How much longer the host counts as present.
        self._on_a_computer = False
        self._load_ms = 0
        self._unused_ms = 0
        self._cheer = None
        self._cheer_ms = 0
        self.show("idle")

    @property
    def has_host(self) -> bool:
        return self._host_ms > 0

    def host_spoke(self) -> None:
        if not self._host_ms:
            self.show("idle")
        self._host_ms, self._on_a_computer = ALONE_MS, True

    def show(self, state: str, left_ms: int = 0, total_ms: int = 0, colour: tuple = config.COLOUR) -> None:
        self._state = state
        self._left_ms = left_ms
        self._total_ms = total_ms
        self._colour = colour
        self._overruns = 0
        self._lamp = None

    def lamp(self, first: int, count: int, colour: tuple) -> None:
        self._lamp = (first, count, colour)

    def cheer(self, kind: str, colour: tuple) -> None:
        self._cheer, self._cheer_ms = (colour, kind == "winner"), CHEER_MS[kind]
        self._buzzer.play(FANFARES[kind])

    def button(self, event: str) -> None:
        """While the box is on its own."""
        self._unused_ms = 0
        if event == "PRESS":
            self.show("run", self._settings.seconds * 1000, self._settings.seconds * 1000)
            self._buzzer.play(TUNES["turn"])
        elif self._state != "idle":
            self._state = "pause" if self._state == "run" else "run"

    def step(self, elapsed_ms: int) -> None:
        self._cheer_ms = max(0, self._cheer_ms - elapsed_ms)
        self._load_ms = (self._load_ms + elapsed_ms) % LOAD_EVERY_MS
        self._unused_ms = 0 if self._state == "run" else min(FORGOTTEN_MS, self._unused_ms + elapsed_ms)
        if self._host_ms:
            self._host_ms = max(0, self._host_ms - elapsed_ms)
            if self._state == "run":
                self._left_ms = max(0, self._left_ms - elapsed_ms)
            if not self._host_ms:
                self.show("idle")
        elif self._state == "run":
            self._count_alone(elapsed_ms)
        self._draw()

    def _count_alone(self, elapsed_ms: int) -> None:
        before = self._left_ms
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self._left_ms += self._total_ms
            self._overruns += 1
            # One tone and one red LED for each field that THE END moves back.
            self._buzzer.play(TUNES["overrun"] * self._overruns)
            if 2 * self._overruns >= self._settings.leds:
                # The ring can count no further, and by now the box has surely been forgotten.
                self._state = "pause"
        elif self._left_ms <= WARN_MS < before:
            self._buzzer.play(TUNES["warn"])

    def _loads_the_bank(self) -> bool:
        """A box that has been forgotten lets the bank switch off."""
        wanted = self._settings.power_bank and not self._on_a_computer and self._unused_ms < FORGOTTEN_MS
        return bool(wanted) and self._load_ms >= LOAD_EVERY_MS - LOAD_MS

    def _draw(self) -> None:
        if self._cheer_ms:
            self._ring.comets(-self._cheer_ms // CHEER_FRAME_MS, *self._cheer)
        elif self._lamp:
            self._ring.lamp(*self._lamp)
        elif self._state == "idle" or not self._total_ms:
            self._ring.draw(0, self._colour, load=self._loads_the_bank())
        else:
            dim = self._state == "pause" or (self._left_ms <= WARN_MS and self._left_ms // BLINK_MS % 2 == 1)
            self._ring.draw(self._left_ms / self._total_ms, self._colour, dim, self._overruns, self._loads_the_bank())
