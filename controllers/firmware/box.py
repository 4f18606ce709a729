"""The parts of the box, and the loop that runs them."""

import time

import config
from button import Button
from buzzer import TUNES, Buzzer
from ring import BLUE, Ring
from settings import BoxSettings
from timer import Timer
from wire import Wire

GREETING = "PLUTOCRACY-BOX 1"
FIRMWARE = 2
LET_GO_MS = 5000


class TimerBox:
    def __init__(self) -> None:
        self.settings = BoxSettings()
        self.button = Button(config.BUTTON_PIN)
        self.buzzer = Buzzer(config.BUZZER_PIN, self.settings)
        self.ring = Ring(config.RING_PIN, self.settings)
        self.timer = Timer(self.ring, self.buzzer, self.settings)

    def is_held_back(self) -> bool:
        """The button is held at power-up, and let go. One that stays closed is wired wrongly, as the host is told."""
        time.sleep_ms(10)  # For the pull-up to charge the button's wire.
        if not self.button.is_closed():
            return False
        self.ring.draw(1, BLUE, dim=True)
        began = time.ticks_ms()
        while self.button.is_closed():
            if time.ticks_diff(time.ticks_ms(), began) > LET_GO_MS:
                return False
            time.sleep_ms(10)
        return True

    def serve(self) -> None:
        """Until the host wants to update the firmware."""
        wire = Wire()
        print(GREETING)
        self.buzzer.play(TUNES["turn"])
        then = time.ticks_ms()
        while True:
            # The tick counter wraps after 12 days, so everything else counts what has elapsed.
            now = time.ticks_ms()
            elapsed_ms, then = time.ticks_diff(now, then), now
            self.buzzer.step(elapsed_ms)
            self.timer.step(elapsed_ms)
            for verb, values in wire.orders():
                if verb == "UPDATE":
                    return
                self.timer.host_spoke()
                self._obey(verb, values)
            event = self.button.step(elapsed_ms)
            if event and self.timer.has_host:
                # Only now: printing with nobody reading can stall a Pico.
                print(event)
            elif event:
                self.timer.button(event)
            time.sleep_ms(2)

    def _obey(self, verb: str, values: tuple) -> None:
        if verb == "HELLO":
            print(GREETING)
        elif verb == "BEEP":
            self.buzzer.play(TUNES[values[0]])
        elif verb == "SHOW":
            self.timer.show(*values)
        elif verb == "LAMP":
            self.timer.lamp(*values)
        elif verb == "CHEER":
            self.timer.cheer(*values)
        else:
            if verb == "SET":
                self.settings.change(values)
            print("IS", FIRMWARE, self.settings, "closed" if self.button.is_closed() else "open")


def run() -> None:
    """When this returns, the ring is blue and MicroPython's prompt is there."""
    box = TimerBox()
    try:
        if not box.is_held_back():
            box.serve()
        box.ring.draw(1, BLUE, dim=True)
    finally:
        box.buzzer.play([])
