"""Installing MicroPython and the firmware. Every step has a time limit, can be interrupted, and can be begun again."""

import hashlib
import time
from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from importlib.resources import files
from pathlib import Path
from typing import Any

from controllers.box import prompt, protocol, uf2
from controllers.box.deadline import in_time
from controllers.box.ports import list_ports
from controllers.box.status import BoxState, BoxStatus
from controllers.box.trouble import FlashError, Trouble

HOLD_SECONDS = 60.0
REACH_SECONDS = 5.0
RESTART_SECONDS = 30.0
"""Enough for ModemManager to let go of a new port, and for a hand to let go of the button."""
_PAUSE_SECONDS = 0.2
MAIN, CONFIG = "main.py", "config.py"
_OURS = {MAIN: b'"""The timer box\'s firmware.', CONFIG: b'"""Everything that depends on how the box is built.'}
"""How these files begin, in every release."""


class FlashStep(StrEnum):
    MICROPYTHON = auto()
    RESTARTING = auto()
    REACHING = auto()
    HOLD_THE_BUTTON = auto()
    WRITING = auto()
    CHECKING = auto()
    STARTING = auto()


Report = Callable[[FlashStep, float], object]
"""Is given the share of the step that is done, or of the time that it may take. It may raise, to stop."""


def firmware() -> dict[str, bytes]:
    """main.py comes last."""
    found = {file.name: file.read_bytes() for file in (files("controllers") / "firmware").iterdir() if file.is_file()}
    return {name: found[name] for name in sorted(found, key=lambda name: (name == MAIN, name)) if name.endswith(".py")}


def boards() -> list[str]:
    try:
        return [port.device for port in in_time(list_ports) if port.known_board]
    except TimeoutError:
        return []


def _waiting(step: FlashStep, seconds: float, report: Report) -> Iterator[None]:
    began = time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        report(step, spent / seconds)
        yield
        time.sleep(_PAUSE_SECONDS)


def install_micropython(file: Path, drive: uf2.Drive, report: Report, port: str | None = None) -> str:
    """Returns the port on which the board has come back: the one named, or a new one. Raises FlashError."""
    data, others = uf2.read(file, drive.model), boards()
    uf2.write(data, drive, lambda share: report(FlashStep.MICROPYTHON, share))
    heard: list[str] | BoxStatus = []
    for _ in _waiting(FlashStep.RESTARTING, RESTART_SECONDS, report):
        for name in [port] if port else [name for name in boards() if name not in others]:
            if not isinstance(heard := prompt.hail(name, b"", bool), BoxStatus):
                return name
    if isinstance(heard, BoxStatus) and heard.state is not BoxState.NOT_FOUND:
        raise prompt.port_error(heard)
    raise FlashError(Trouble.NO_RESTART)


def install_firmware(port: str, copies: Path, replace: bool, report: Report) -> tuple[str, bool]:
    """Returns the box's port, and whether another program had to give way, which takes `replace`.

    Every file that is replaced by a different one is first copied into `copies`. Raises FlashError.
    """
    board = _reach(port, report)
    port = board.device_name
    with prompt.using(board):
        wanted, listed = firmware(), {entry.name for entry in board.fs_listdir()}
        there = {name: _read(board, name, report) for name in wanted if name in listed}
        foreign = bool(there.get(MAIN, b"").strip()) and not _is_ours(MAIN, there)
        if foreign and not replace:
            raise FlashError(Trouble.OTHER_PROGRAM, port=port)
        if _is_ours(CONFIG, there):
            del wanted[CONFIG]  # It may name other pins.
        _keep({name: there[name] for name, data in wanted.items() if there.get(name, data) != data}, copies)
        _write(board, wanted, report)
    _await_start(port, report)
    return port, foreign


def _is_ours(name: str, there: dict[str, bytes]) -> bool:
    return _OURS[name] in there.get(name, b"")


def _reach(port: str, report: Report) -> Any:
    others = [name for name in boards() if name != port]
    for _ in _waiting(FlashStep.REACHING, REACH_SECONDS, report):
        heard = prompt.hail(port, protocol.HELLO + protocol.UPDATE, protocol.version_in)
        if isinstance(heard, BoxStatus):
            raise prompt.port_error(heard)
        if board := prompt.enter(port):
            return board
        if any(map(protocol.version_in, heard)):
            break
    else:
        raise FlashError(Trouble.NO_PROMPT, port=port)
    # It is a box that can be stopped only at power-up, and it may come back under another name.
    for _ in _waiting(FlashStep.HOLD_THE_BUTTON, HOLD_SECONDS, report):
        for name in dict.fromkeys([port, *(name for name in boards() if name not in others)]):
            if not isinstance(prompt.hail(name, protocol.HELLO, bool), BoxStatus) and (board := prompt.enter(name)):
                return board
    raise FlashError(Trouble.NOT_HELD)


def _is_on(board: Any, name: str, data: bytes) -> bool:
    return bool(board.fs_hashfile(name, "sha256") == hashlib.sha256(data).digest())


def _read(board: Any, name: str, report: Report) -> bytes:
    """It is checked, because it may become the only copy."""
    data = bytes(board.fs_readfile(name, progress_callback=lambda *_: report(FlashStep.REACHING, 1.0)))
    if not _is_on(board, name, data):
        raise FlashError(Trouble.GARBLED, port=board.device_name)
    return data


def _keep(doomed: dict[str, bytes], copies: Path) -> None:
    try:
        for name, data in doomed.items():
            copies.mkdir(parents=True, exist_ok=True)
            (copies / name).write_bytes(data)
    except OSError as error:
        raise FlashError(Trouble.NO_COPY, folder=str(copies), cause=error.strerror or str(error)) from None


def _write(board: Any, wanted: dict[str, bytes], report: Report) -> None:
    """Under other names at first, so that what is on the board works until all of the new is there and sound."""
    total, done = sum(map(len, wanted.values())), 0
    for name, data in wanted.items():

        def progress(written: int, _size: int, before: int = done) -> None:
            report(FlashStep.WRITING, (before + written) / total)

        board.fs_writefile(f"{name}.new", data, progress_callback=progress)
        done += len(data)
    for number, (name, data) in enumerate(wanted.items()):
        report(FlashStep.CHECKING, number / len(wanted))
        if not _is_on(board, f"{name}.new", data):
            raise FlashError(Trouble.MISWRITTEN, file=name)
    board.exec(f"import os\nfor name in {[*wanted]!r}:\n os.rename(name + '.new', name)")


def _await_start(port: str, report: Report) -> None:
    """A button that is still held sends the new firmware back to the prompt, so it may need another start."""
    cause = ""
    for tries, _ in enumerate(_waiting(FlashStep.STARTING, RESTART_SECONDS, report)):
        heard = prompt.hail(port, prompt.RESTART * (tries % 2) + protocol.ABOUT, protocol.about_in)
        for line in () if isinstance(heard, BoxStatus) else heard:
            if protocol.about_in(line):
                return
            cause = line if "Error" in line and "ABOUT" not in line else cause
    raise FlashError(Trouble.NO_START, cause=cause or "–")
