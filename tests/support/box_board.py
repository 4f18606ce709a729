"""Runs under MicroPython: stands in for the Pico's pins, then runs the shipped firmware. See box_rig.py.

Arguments: the firmware's folder, the descriptor that brings commands, the log file, 1 if the button is held at
power-up, and optionally the first value of a tick counter that wraps like the Pico's.
"""

import json
import select
import sys
import time

firmware, descriptor, log_path, held = sys.argv[1:5]
commands = open(int(descriptor), "rb")  # noqa: SIM115, PTH123 - open for as long as the board has power
log_file = open(log_path, "a")  # noqa: SIM115, PTH123
waiting = select.poll()
waiting.register(commands, select.POLLIN)

sys.path.insert(0, firmware)
import config  # noqa: E402


def log(kind, value):
    log_file.write(json.dumps([kind, value]) + "\n")
    log_file.flush()


class Ticks:
    """The Pico's 30-bit counter, which the rig can wind forward."""

    PERIOD = 1 << 30
    offset = 0
    sleep_ms = time.sleep_ms

    @staticmethod
    def ticks_ms():
        return (time.ticks_ms() + Ticks.offset) % Ticks.PERIOD

    @staticmethod
    def ticks_diff(later, earlier):
        return (later - earlier + Ticks.PERIOD // 2) % Ticks.PERIOD - Ticks.PERIOD // 2


class Contact:
    """Plays the rig's steps. Each is read at its start and after its end, so a busy machine misses none."""

    level = 0 if held == "1" else 1
    steps = []  # noqa: RUF012
    since = None

    @classmethod
    def read(cls):
        if not cls.steps and waiting.poll(0):
            line = commands.readline()
            if not line:
                sys.exit()  # The rig is gone.
            cls.steps = json.loads(line)
        if cls.steps:
            cls.level, milliseconds, wind = cls.steps[0]
            if cls.since is None:
                cls.since = time.ticks_ms()
                Ticks.offset += wind
            if time.ticks_diff(time.ticks_ms(), cls.since) >= milliseconds:
                cls.steps.pop(0)
                cls.since = None
                if not cls.steps:
                    log("done", True)
        return cls.level


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, number, mode=None, pull=None):
        self.number, self.mode, self.pull = number, mode, pull

    def value(self):
        assert (self.number, self.mode, self.pull) == (config.BUTTON_PIN, Pin.IN, Pin.PULL_UP)
        return Contact.read()


class PWM:
    def __init__(self, pin):
        assert pin.number == config.BUZZER_PIN
        self.hertz = 0

    def freq(self, hertz):
        assert hertz >= 8, "the RP2040 cannot go lower"
        self.hertz = hertz

    def duty_u16(self, duty):
        log("tone", self.hertz if duty else 0)


class NeoPixel:
    def __init__(self, pin, count):
        assert pin.number == config.RING_PIN
        self.pixels = [(0, 0, 0)] * count

    def __setitem__(self, index, colour):
        self.pixels[index] = tuple(bytes(colour))

    def write(self):
        log("ring", self.pixels)


class Hardware:
    Pin, PWM, NeoPixel = Pin, PWM, NeoPixel


sys.modules["machine"] = sys.modules["neopixel"] = Hardware
if len(sys.argv) > 5:
    Ticks.offset = int(sys.argv[5]) - time.ticks_ms()
    sys.modules["time"] = Ticks

with open(firmware + "/main.py") as source:  # noqa: PTH123
    exec(source.read(), {"__name__": "__main__"})
