"""`plutocracy box flash`: install or update a timer box's firmware."""

import sys
from collections.abc import Sequence
from pathlib import Path

from controllers.box import uf2
from controllers.box.flash import FlashStep, boards, install_firmware, install_micropython
from controllers.box.trouble import FlashError, Trouble
from game.records.folder import board_copies, data_folder
from game.records.plain import plain
from game.rules.words import Problem
from game.text import box as words

_WITH_A_SHARE = (FlashStep.MICROPYTHON, FlashStep.WRITING, FlashStep.CHECKING)


class _StepPrinter:
    """A line for each step. In a terminal it counts up."""

    def __init__(self) -> None:
        self._step: FlashStep | None = None

    def __call__(self, step: FlashStep, share: float) -> None:
        if step is not self._step:
            print(words.STEPS[step], flush=True)
        self._step = step
        if step in _WITH_A_SHARE and sys.stdout and sys.stdout.isatty():
            print(f"{share:4.0%}", end="\r", flush=True)


def flash(ports: Sequence[str], micropython: Path | None, folder: Path | None, replace: bool) -> int:
    if len(ports) > 1:
        raise Problem("Name one port: boxes are flashed one at a time.")
    report, copies = _StepPrinter(), board_copies(data_folder())
    try:
        port = _ready_board(ports[0] if ports else None, micropython, folder, report)
        try:
            port, foreign = install_firmware(port, copies, replace, report)
        except FlashError as error:
            if error.trouble is not Trouble.OTHER_PROGRAM:
                raise
            _ask(error)
            port, foreign = install_firmware(port, copies, True, report)
    except FlashError as error:
        raise words.explain(error) from None
    if foreign:
        print(plain(str(Problem(words.COPIED, folder=str(copies)))))
    print(plain(str(Problem(words.INSTALLED, port=port))))
    return 0


def _ready_board(port: str | None, micropython: Path | None, folder: Path | None, report: _StepPrinter) -> str:
    """The port of a board that has MicroPython. A drive comes first, unless only a port is named."""
    drives = [] if port and not (micropython or folder) else _drives(folder)
    if len(drives) > 1:
        raise Problem("Several Picos are in BOOTSEL mode. Name one with --drive: {all}", all=_listed(drives))
    if drives and micropython:
        return install_micropython(micropython, drives[0], report, port)
    if drives:
        raise Problem("{why} Then run: plutocracy box flash FILE.uf2", why=words.needs_micropython(drives[0]))
    if not (port and not micropython) and (label := uf2.unmounted()):
        raise Problem("The Pico's drive {label} is not mounted. Open it in a file manager, and try again.", label=label)
    if micropython:
        raise Problem("No Pico is in BOOTSEL mode. Hold its BOOTSEL button while you plug it in, and try again.")
    found = [port] if port else boards()
    if len(found) > 1:
        raise Problem("Several Picos are plugged in. Name one with --timer-box: {all}", all=", ".join(found))
    if not found:
        raise Problem(words.NO_BOARD)
    return found[0]


def _drives(folder: Path | None) -> list[uf2.Drive]:
    if folder is None:
        return uf2.drives()
    if drive := uf2.drive_at(folder):
        return [drive]
    raise Problem("{folder} is not a Pico's drive, which has a file INFO_UF2.TXT that names it.", folder=str(folder))


def _listed(drives: list[uf2.Drive]) -> str:
    return ", ".join(str(drive.folder) for drive in drives)


def _ask(error: FlashError) -> None:
    print(plain(f"{words.explain(error)} {words.WILL_COPY}"))
    try:
        answer = input("Replace it? [y/N] ")
    except (EOFError, OSError, RuntimeError, UnicodeError):
        answer = ""
        print()
    if answer.strip().lower() not in ("y", "yes"):
        raise Problem("Nothing has been changed. To replace it without being asked, add --replace.")
