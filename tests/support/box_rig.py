"""A timer box without hardware: the shipped firmware under MicroPython's unix port, on a pseudo-terminal.

with BoxRig(tmp_path) as rig:
    box = TimerBox(rig.port)
    ...
    rig.press()
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
FIRMWARE = ROOT / "controllers" / "firmware"
BOARD = Path(__file__).with_name("box_board.py")

DOWN, UP = 0, 1
SETTLED = 40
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


class BoxRig:
    """Plugged in from the start. Each use of the button returns when the firmware has seen all of it.

    Only the pins are stand-ins, unless `first_tick` is given. Then the tick counter is one too: it starts there,
    wraps like the Pico's, and `wind` moves it on.
    """

    def __init__(self, folder, first_tick=None):
        self._micropython = find_micropython()
        self._first_tick = first_tick
        self._link = Path(folder) / "timer-box"
        self._log = Path(folder) / "timer-box.log"
        self.port = str(self._link)
        """Stays the same across `unplug` and `replug`."""
        self._process = None
        self.replug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def replug(self, button_held=False):
        import tty  # Not on Windows, where this module must still import.

        self.unplug()
        self._log.write_text("")
        # The host's end stays open here, or the firmware would read errors whenever no host has the port.
        board_end, self._host_end = os.openpty()
        tty.setraw(self._host_end)
        device = os.ttyname(self._host_end)
        commands, self._commands = os.pipe()
        arguments = [BOARD, FIRMWARE, commands, self._log, int(button_held), self._first_tick]
        self._process = subprocess.Popen(
            [self._micropython, *(str(argument) for argument in arguments if argument is not None)],
            stdin=board_end,
            stdout=board_end,
            pass_fds=[commands],
        )
        os.close(board_end)
        os.close(commands)
        wait_until(lambda: self._logged("ring") or not self.running)
        assert self._logged("ring"), "the firmware did not start"
        self._link.symlink_to(device)

    def unplug(self):
        if self._process:
            self._link.unlink(missing_ok=True)
            self._process.kill()
            self._process.wait()
            self._process = None
            os.close(self._host_end)
            os.close(self._commands)

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    def press(self):
        self._play([(DOWN, SETTLED), (UP, SETTLED)])

    def bounce(self):
        """One press of a worn switch, which chatters as it closes and as it opens."""
        chatter = [(DOWN, 0), (UP, 0)] * 4
        self._play([*chatter, (DOWN, SETTLED), *chatter, (UP, SETTLED)])

    def glitch(self):
        """A spike on the wire, which is no press."""
        self._play([(DOWN, 0), (UP, SETTLED)])

    def hold(self):
        self._play([(DOWN, SETTLED), (DOWN, 1050), (UP, SETTLED)])

    def wind(self, seconds):
        assert self._first_tick is not None, "only a rig made with first_tick can be wound"
        self._play([(UP, 0), (UP, 0), (UP, 0)], wind=round(seconds * 1000))

    def ring(self):
        """Each LED's colour now."""
        return [tuple(colour) for colour in self._logged("ring")[-1]]

    def lit(self):
        return sum(any(colour) for colour in self.ring())

    def tones(self):
        """The pitch of every note since power-up, which begins with the `turn` tune."""
        return [hertz for hertz in self._logged("tone") if hertz]

    def silent(self):
        return self._logged("tone")[-1] == 0

    def _play(self, steps, wind=0):
        done = len(self._logged("done"))
        script = [(level, milliseconds, 0 if index else wind) for index, (level, milliseconds) in enumerate(steps)]
        os.write(self._commands, json.dumps(script).encode() + b"\n")
        wait_until(lambda: len(self._logged("done")) > done or not self.running)
        assert self.running, "the firmware stopped"

    def _logged(self, kind):
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [json.loads(line)[1] for line in whole_lines if line.startswith(f'["{kind}"')]
