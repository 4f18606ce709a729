"""A Pico without hardware: MicroPython's unix port on a pseudo-terminal, with a folder for its flash memory.

with BoxRig(tmp_path) as rig:
    boxes = TimerBoxes([rig.port])
    ...
    rig.press()
"""

import contextlib
import json
import os
import select
import shutil
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from tests.support.waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
FIRMWARE = ROOT / "controllers" / "firmware"
FIRST_FIRMWARE = ROOT / "tests" / "fixtures" / "1.0.0" / "firmware"
BOARD = Path(__file__).with_name("box_board.py")

DOWN, UP = 0, 1
SETTLED = 40
CLOSING = [(DOWN, 0)] * 4
"""The firmware looks so often before it believes in a press, however busy the machine."""
HOW_TO_GET_IT = (
    "MicroPython's unix port is missing. Get it with "
    "`micromamba create -p .venv/micropython -c conda-forge micropython`, or name it in MICROPYTHON."
)


def find_micropython():
    places = (os.environ.get("MICROPYTHON"), "micropython", str(ROOT / ".venv/micropython/bin/micropython"))
    for place in filter(None, places):
        if found := shutil.which(place):
            return found
    if os.environ.get("CI"):
        pytest.fail(HOW_TO_GET_IT)
    pytest.skip(HOW_TO_GET_IT)


def _terminal():
    import tty  # Not on Windows, where this module must still import.

    ours, theirs = os.openpty()
    tty.setraw(theirs)
    os.set_blocking(ours, False)
    return ours, theirs


class BoxRig:
    """Plugged in from the start. Each use of the button returns when the firmware has seen all of it.

    As on a Pico, main.py runs at power-up and after a soft reset, the prompt follows it, and Ctrl-C interrupts it
    unless it has turned that off. The pins are stand-ins. With `first_tick` the tick counter is one too: it starts
    there, wraps like the Pico's, and `wind` moves it on.

    A soft reset ends timers, returns to the top folder and runs boot.py. At the raw prompt it stays there, without
    main.py. With `platform` the board goes by another name than "rp2".
    """

    def __init__(self, folder, first_tick=None, firmware=FIRMWARE, platform="rp2"):
        self._platform = platform
        self._micropython = find_micropython()
        self._first_tick = first_tick
        self.flash = Path(folder) / "flash"
        self.flash.mkdir(parents=True)
        for file in firmware.glob("*.py") if firmware else ():
            shutil.copy(file, self.flash)
        self._link = Path(folder) / "timer-box"
        self._log = Path(folder) / "timer-box.log"
        self.port = str(self._link)
        """Stays the same across `unplug` and `replug`."""
        self._thread = None
        self.replug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def replug(self, button="open", slow_start=False):
        """The button is "open", "held" for a moment, or "stuck". With `slow_start`, Ctrl-C comes during the imports."""
        self.unplug()
        self._log.write_text("")
        # Both far ends stay open here, or ours would read errors whenever nobody has them.
        self._host, self._board, self._commands = _terminal(), _terminal(), os.pipe()
        self._powered, self._raw = True, False
        self.fault = None
        """A "silent" board sends nothing, a "deaf" one does not read, and a "babbling" one sends noise instead."""
        self.raw_resets = 0
        self._boot(button, slow_start)
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()
        wait_until(lambda: self._logged("ring") or not self.running or not (self.flash / "ring.py").exists())
        self._link.symlink_to(os.ttyname(self._host[1]))

    def unplug(self):
        if self._thread:
            self._link.unlink(missing_ok=True)
            self._powered = False
            self._thread.join()
            self._thread = None
            self._process.kill()
            self._process.wait()
            for descriptor in (*self._host, *self._board, *self._commands):
                os.close(descriptor)

    def _boot(self, button="open", slow_start=False):
        with self._log.open("a") as log:
            log.write('["running", true]\n["ctrl-c", false]\n')
        options = json.dumps(
            [self._commands[0], str(self._log), button, slow_start, self._first_tick, self._platform, self._raw]
        )
        self._process = subprocess.Popen(
            [self._micropython, "-i", BOARD, options],
            cwd=self.flash,
            stdin=self._board[1],
            stdout=self._board[1],
            stderr=self._board[1],
            pass_fds=[self._commands[0]],
        )

    def _relay(self):
        host, board = self._host[0], self._board[0]
        while self._powered:
            if self._process.poll() is not None:  # A soft reset.
                self._soft_reset()
            ready = select.select([board] if self.fault == "deaf" else [host, board], [], [], 0.02)[0]
            with contextlib.suppress(BlockingIOError):
                said = os.read(board, 4096) if board in ready else b""
                os.write(host, {"silent": b"", "babbling": b"noise\r\n" * 9}.get(self.fault, said))
            with contextlib.suppress(BlockingIOError):
                if host in ready:
                    self._to_board(os.read(host, 1024))

    def _soft_reset(self):
        with contextlib.suppress(BlockingIOError):
            os.write(self._host[0], b"MPY: soft reboot\r\n")
        self._boot()
        if self._raw:
            self.raw_resets += 1
            os.write(self._board[0], b"\x01")

    def _to_board(self, data):
        if b"\x01" in data or b"\x02" in data:
            self._raw = data.rfind(b"\x01") > data.rfind(b"\x02")
        if b"\x03" in data and self._logged("ctrl-c")[-1]:
            self._process.send_signal(signal.SIGINT)
            data = data.replace(b"\x03", b"")
        while data and self._powered:
            if select.select([], [self._board[0]], [], 0.02)[1]:
                data = data[os.write(self._board[0], data) :]

    @property
    def running(self):
        """main.py, and not the prompt."""
        return self._thread is not None and self._logged("running")[-1]

    def files(self):
        return {
            file.relative_to(self.flash).as_posix(): file.read_bytes()
            for file in self.flash.rglob("*")
            if file.is_file()
        }

    def press(self):
        self._play([*CLOSING, (DOWN, SETTLED), (UP, SETTLED), (UP, 0)])

    def bounce(self):
        """One press of a worn switch, which chatters as it closes and as it opens."""
        chatter = [(DOWN, 0), (UP, 0)] * 4
        self._play([*chatter, *CLOSING, (DOWN, SETTLED), *chatter, (UP, SETTLED), (UP, 0)])

    def glitch(self):
        """A spike on the wire, which is no press."""
        self._play([(DOWN, 0), (UP, SETTLED)])

    def hold(self):
        self._play([*CLOSING, (DOWN, SETTLED), (DOWN, 1050), (UP, SETTLED)])

    def wind(self, seconds, level=UP):
        assert self._first_tick is not None, "only a rig made with first_tick can be wound"
        self._play([(level, 0)] * 3, wind=round(seconds * 1000))

    def pictures(self):
        """Each LED's colour, whenever the ring was written."""
        return [[tuple(colour) for colour in ring] for ring in self._logged("ring")]

    def ring(self):
        return [tuple(colour) for colour in self._logged("ring", 1)[-1]]

    def lit(self):
        return sum(any(colour) for colour in self.ring())

    def tones(self):
        """The pitch of every note since power-up, which begins with the `turn` tune."""
        return [hertz for hertz, duty in self._logged("tone") if duty]

    def duties(self):
        return [duty for _hertz, duty in self._logged("tone") if duty]

    def silent(self):
        return not self._logged("tone")[-1][1]

    def _play(self, steps, wind=0):
        done = len(self._logged("done"))
        script = [(level, milliseconds, 0 if index else wind) for index, (level, milliseconds) in enumerate(steps)]
        os.write(self._commands[1], json.dumps(script).encode() + b"\n")
        wait_until(lambda: len(self._logged("done")) > done or not self.running)
        assert self.running, "the firmware stopped"

    def _logged(self, kind, latest=0):
        lines = [line for line in self._log.read_text().split("\n")[:-1] if line.startswith(f'["{kind}"')]
        return [json.loads(line)[1] for line in lines[-latest:]]
