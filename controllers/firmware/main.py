"""The timer box's firmware. MicroPython runs this file at power-up; docs/timer-box.md says how to install it."""

import select
import sys
import time

import config
import micropython
from button import Button
from buzzer import TUNES, Buzzer
from ring import Ring
from timer import GREETING, Timer

LONGEST_LINE = 64
BYTES_PER_PASS = 128  # So that a flood cannot starve the button.


class Lines:
    """Lines from the USB serial port, without ever waiting for one."""

    def __init__(self) -> None:
        self._poll = select.poll()
        self._poll.register(sys.stdin, select.POLLIN)
        self._line = b""

    def read(self) -> list:
        lines = []
        for _ in range(BYTES_PER_PASS):
            if not self._poll.poll(0):
                break
            # As bytes: reading text fails on noise that is not UTF-8.
            byte = sys.stdin.buffer.read(1)
            if byte in (b"\n", b"\r"):  # Terminals send CR for Enter.
                if 0 < len(self._line) <= LONGEST_LINE:
                    lines.append(self._line)
                self._line = b""
            elif len(self._line) <= LONGEST_LINE:
                self._line += byte
        return lines


def serve(button: Button, buzzer: Buzzer, timer: Timer) -> None:
    lines = Lines()
    print(GREETING)
    buzzer.play(TUNES["turn"])
    then = time.ticks_ms()
    while True:
        # The tick counter wraps after 12 days. Only this line reads it; everything else counts what has elapsed.
        now = time.ticks_ms()
        elapsed_ms, then = time.ticks_diff(now, then), now
        buzzer.step(elapsed_ms)
        timer.step(elapsed_ms)
        for line in lines.read():
            timer.hear(line)
        event = button.step(elapsed_ms)
        if event:
            timer.button(event)
        time.sleep_ms(2)


def main() -> None:
    button = Button(config.BUTTON_PIN)
    buzzer = Buzzer(config.BUZZER_PIN)
    ring = Ring(config.RING_PIN, config.RING_LEDS, config.BRIGHTNESS)
    time.sleep_ms(10)  # For the pull-up to charge the button's wire.
    if button.is_closed():
        # The way to the REPL, since Ctrl-C is about to stop working.
        ring.draw(1, (0, 0, 255), dim=True)
        return
    # Otherwise a stray 0x03 in the noise would end the program.
    micropython.kbd_intr(-1)
    try:
        serve(button, buzzer, Timer(ring, buzzer))
    finally:
        micropython.kbd_intr(3)
        buzzer.play([])


if __name__ == "__main__":
    main()
