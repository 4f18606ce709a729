"""Runs under MicroPython: stands in for the Pico's pins, then runs its boot.py and main.py. See box_rig.py."""

import _thread
import json
import os
import select
import sys
import time

BUTTON_PIN, BUZZER_PIN, RING_PIN = 15, 16, 28

descriptor, log_path, button, slow_start, first_tick, platform, raw = json.loads(sys.argv[1])
commands = open(descriptor, "rb")  # noqa: SIM115, PTH123 - open for as long as the board has power
log_file = open(log_path, "a")  # noqa: SIM115, PTH123
waiting = select.poll()
waiting.register(commands, select.POLLIN)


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

    level = 0 if button == "stuck" else 1
    steps = [(0, 100, 0), (1, 0, 0)] if button == "held" else []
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
        assert (self.number, self.mode, self.pull) == (BUTTON_PIN, Pin.IN, Pin.PULL_UP)
        return Contact.read()


class PWM:
    def __init__(self, pin):
        assert pin.number == BUZZER_PIN
        self.hertz = 0

    def freq(self, hertz):
        assert hertz >= 8, "the RP2040 cannot go lower"
        self.hertz = hertz

    def duty_u16(self, duty):
        log("tone", [self.hertz, duty])


class NeoPixel:
    def __init__(self, pin, count):
        assert pin.number == RING_PIN
        self.pixels = [(0, 0, 0)] * count

    def __setitem__(self, index, colour):
        self.pixels[index] = tuple(bytes(colour))

    def write(self):
        log("ring", self.pixels)


class Interrupts:
    """The rig turns 0x03 into an interrupt only while this is on."""

    on = False

    @staticmethod
    def kbd_intr(character):
        Interrupts.on = character == 3
        log("ctrl-c", Interrupts.on)


class Timer:
    """Goes on at the prompt, until the next reset."""

    def __init__(self, period, callback):
        _thread.start_new_thread(self._tick, (period, callback))

    def _tick(self, period, callback):
        while True:
            time.sleep_ms(period)
            callback(self)


class Hardware:
    Pin, PWM, NeoPixel, Timer = Pin, PWM, NeoPixel, Timer


class System:
    def __getattr__(self, name):
        return platform if name == "platform" else getattr(sys, name)


def import_slowly(name, *arguments):
    """As if Ctrl-C came whenever one of the firmware's files is being compiled."""
    if Interrupts.on and name + ".py" in os.listdir():  # noqa: PTH208
        raise KeyboardInterrupt
    return import_at_once(name, *arguments)


if slow_start:
    import builtins

    import_at_once, builtins.__import__ = builtins.__import__, import_slowly
sys.path[:] = [""]
sys.modules["machine"] = sys.modules["neopixel"] = Hardware
sys.modules["micropython"] = Interrupts
sys.modules["sys"] = System()
if first_tick is not None:
    Ticks.offset = first_tick - time.ticks_ms()
    sys.modules["time"] = Ticks

try:
    Interrupts.kbd_intr(3)
    for script in ("boot.py",) if raw else ("boot.py", "main.py"):
        if script in os.listdir():  # noqa: PTH208
            with open(script) as source:  # noqa: PTH123
                exec(source.read(), {"__name__": "__main__"})
except (Exception, KeyboardInterrupt) as error:
    sys.print_exception(error)
Interrupts.kbd_intr(-1)
log("running", False)
