"""A passive buzzer that plays without holding up the main loop."""

from machine import PWM, Pin
from settings import BoxSettings

# Notes are (hertz, milliseconds); 0 Hz is a rest.
TUNES = {
    "turn": [(1319, 60), (1760, 90)],
    "warn": [(2093, 70), (0, 60), (2093, 70)],
    "overrun": [(440, 350), (0, 200)],
}
FANFARES = {
    "election": [(1047, 110), (1319, 110), (1568, 240)],
    "winner": [(1047, 120), (1319, 120), (1568, 120), (2093, 260), (0, 60), (1568, 120), (2093, 520)],
}
SQUARE_WAVE = 32768


class Buzzer:
    def __init__(self, pin: int, settings: BoxSettings) -> None:
        self._pwm = PWM(Pin(pin))
        self._settings = settings
        self.play([])

    def play(self, notes: list) -> None:
        """Replace whatever is playing."""
        self._notes = list(notes)
        self._next_note()

    def step(self, elapsed_ms: int) -> None:
        if self._note_ms > 0:
            self._note_ms -= elapsed_ms
            if self._note_ms <= 0:
                self._next_note()

    def _next_note(self) -> None:
        hertz, self._note_ms = self._notes.pop(0) if self._notes else (0, 0)
        if hertz:
            self._pwm.freq(hertz)
        # Narrower pulses are quieter.
        self._pwm.duty_u16(SQUARE_WAVE * self._settings.volume**3 // 1000 if hertz else 0)
