"""Where the data lives, and writes that leave either the old file or the new one, never a part."""

import contextlib
import os
import re
import secrets
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import platformdirs

T = TypeVar("T")

_PAUSES = (0.001, 0.004, 0.015, *[0.03] * 12)
_ABANDONED_AFTER_SECONDS = 3600
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_given_up: set[Path] = set()


class FileHeld(PermissionError):
    """Another program has a file open. Its folder is in order."""


def data_folder() -> Path:
    """PLUTOCRACY_HOME if it is set, or else the platform's usual place. It may not exist yet."""
    if home := os.environ.get("PLUTOCRACY_HOME"):
        with contextlib.suppress(RuntimeError):  # There may be no such home folder; then "~" is just a name.
            return Path(home).expanduser().absolute()
        return Path(home).absolute()
    return platformdirs.user_data_path("plutocracy", appauthor=False)


def kiosk_folder(home: Path) -> Path:
    """A kiosk keeps all but the settings apart, so that its visitors and its limits never touch anything else."""
    return home / "kiosk"


def board_copies(home: Path) -> Path:
    """A new place for the files that a timer box's firmware replaces."""
    return home / "board-copies" / unique_name()


def unique_name() -> str:
    """A name that shows the date and that no other running copy will choose."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def numbered_name(folder: Path) -> str:
    """A unique name that ends in the folder's next running number. That keeps its order when the clock goes back."""
    return f"{unique_name()}-n{max(map(running_number, folder.glob('*')), default=0) + 1}"


def running_number(file: Path) -> int:
    """Of a file with a `numbered_name`; 0 for any other."""
    found = re.search(r"-n([0-9]+)$", file.stem)
    return int(found[1]) if found else 0


def write_atomically(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Replace a file in one step. `durable` also waits for the disk, so that the file survives a power cut."""
    if path.is_symlink():
        path = Path(os.path.realpath(path))
    temporary = _temporary_for(path)
    try:
        handle = os.open(temporary, _NEW_FILE, 0o666)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle = os.open(temporary, _NEW_FILE, 0o666)
    try:
        try:
            while data:
                data = data[os.write(handle, data) :]
            if durable:
                os.fsync(handle)
        finally:
            os.close(handle)
        # The file system's own clock is too coarse to tell that a file has changed again.
        with contextlib.suppress(OSError):
            os.utime(temporary, ns=(time.time_ns(),) * 2)
        patiently(path, lambda: temporary.replace(path))
        _given_up.discard(path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a new name beside a file. What is written there then replaces the file in one step, and durably."""
    path = Path(os.path.realpath(path))
    temporary = _temporary_for(path)
    try:
        yield temporary
        patiently(path, lambda: temporary.replace(path))
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
    _sync_folder(path.parent)


def _temporary_for(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(8)}.tmp")


def remove_abandoned(folder: Path) -> None:
    """Delete the temporary files of copies that were killed in the middle of a write."""
    with contextlib.suppress(OSError):
        for path in folder.glob(".*.tmp"):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()


def patiently(path: Path, use_file: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or another copy holds it. Raises FileHeld in the end.

    A file that has been waited for in vain is not waited for again, or every move would stall.
    """
    pauses = iter(() if path in _given_up else _PAUSES)
    while True:
        try:
            return use_file()
        except PermissionError as error:
            if (pause := next(pauses, None)) is None:
                _given_up.add(path)
                raise FileHeld(error.errno, error.strerror) from None
            time.sleep(pause)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network file systems cannot sync one.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
