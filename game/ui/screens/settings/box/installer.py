"""One attempt to install a timer box's firmware, on a thread of its own."""

import threading
from pathlib import Path

from controllers.box.boxes import TimerBoxes
from controllers.box.flash import FlashStep, install_firmware, install_micropython
from controllers.box.prompt import interrupted
from controllers.box.trouble import FlashError
from controllers.box.uf2 import Drive

Target = str | tuple[Drive, Path]
"""A port, or a drive and the MicroPython for it."""
_ONE_AT_A_TIME = threading.Lock()
"""A try that was called off may still be waiting for its board."""


class _CalledOff(Exception):
    pass


class Installer(threading.Thread):
    def __init__(self, boxes: TimerBoxes, target: Target, copies: Path, replace: bool = False) -> None:
        super().__init__(name="installer", daemon=True)
        self._boxes, self._replace = boxes, replace
        self.target = target
        self.copies = copies
        self.progress = (FlashStep.REACHING if isinstance(target, str) else FlashStep.MICROPYTHON, 0.0)
        self.done = False
        self.error: FlashError | None = None
        self.displaced = False
        """Whether another program on the board was replaced."""
        self._called_off = False

    def call_off(self) -> None:
        self._called_off = True

    def _report(self, step: FlashStep, share: float) -> None:
        if self._called_off:
            raise _CalledOff
        self.progress = step, share

    def run(self) -> None:
        try:
            with _ONE_AT_A_TIME, self._boxes.lent():
                if not isinstance(self.target, str):
                    drive, file = self.target
                    self.target = install_micropython(file, drive, self._report)
                self.target, self.displaced = install_firmware(self.target, self.copies, self._replace, self._report)
        except FlashError as error:
            self.error = error
        except _CalledOff:
            pass
        except Exception as error:  # Otherwise the card would wait for ever for a thread that has ended.
            target = self.target
            self.error = interrupted(target if isinstance(target, str) else str(target[0].folder), error)
        self.done = True
