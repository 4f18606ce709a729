"""A Pico in BOOTSEL mode, which is a drive, and the MicroPython files that belong on it."""

import contextlib
import os
import re
import string
import struct
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from controllers.box.deadline import in_time, let_go
from controllers.box.trouble import FlashError, Trouble

COPY_SECONDS = 180.0
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ANY_CHIP = 0xE48BFF57
"""Files for the Pico 2 begin with one block of this family."""
_LARGEST = 32 << 20
_CHUNK = 32 * _BLOCK.size


class Model(NamedTuple):
    name: str
    families: frozenset[int]
    download: str
    """MicroPython's name for the board."""

    @property
    def page(self) -> str:
        return f"https://micropython.org/download/{self.download}/"


MODELS = {
    "RPI-RP2": Model("Pico", frozenset({0xE48BFF56}), "RPI_PICO"),
    "RP2350": Model("Pico 2", frozenset({0xE48BFF59, 0xE48BFF5A}), "RPI_PICO2"),
}
"""By the name that the drive gives itself. It does not tell a W from a plain board."""


class Drive(NamedTuple):
    folder: Path
    model: Model


def _head(file: Path, size: int) -> bytes:
    def head() -> bytes:
        with file.open("rb") as stream:
            return stream.read(size)

    return in_time(head)


def _drive_error(folder: Path, error: OSError) -> FlashError:
    return FlashError(Trouble.DRIVE, drive=str(folder), cause=error.strerror or str(error))


def drive_at(folder: Path) -> Drive | None:
    """Raises FlashError if the folder does not answer."""
    try:
        found = re.search(r"Board-ID:\s*(\S+)", _head(folder / "INFO_UF2.TXT", 1024).decode("latin-1"))
    except TimeoutError as error:
        raise _drive_error(folder, error) from None
    except OSError:
        return None
    return Drive(folder, MODELS[found[1]]) if found and found[1] in MODELS else None


def mounted() -> Iterator[Path]:
    """Every folder that could be a removable drive."""
    if sys.platform == "win32":
        yield from (Path(f"{letter}:\\") for letter in string.ascii_uppercase[3:])
        return
    with contextlib.suppress(OSError):
        yield from Path("/Volumes").iterdir()
    with contextlib.suppress(OSError):
        for _device, folder, kind, *_ in map(bytes.split, Path("/proc/mounts").read_bytes().splitlines()):
            if kind in (b"vfat", b"msdos"):
                yield Path(os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), folder)))


def drives() -> list[Drive]:
    """One that does not answer is left out: it need not be a Pico."""
    found = []
    for folder in mounted():
        with contextlib.suppress(FlashError):
            found.append(drive_at(folder))
    return [drive for drive in found if drive]


def unmounted() -> str:
    """The name of a Pico's drive that Linux knows of. Without a desktop, nothing mounts it."""
    return next((name for name in MODELS if os.path.lexists(f"/dev/disk/by-label/{name}")), "")


def read(file: Path, model: Model) -> bytes:
    """Raises FlashError, unless it is all of MicroPython for this model."""

    def refusal(trouble: Trouble, **values: str) -> FlashError:
        return FlashError(trouble, None, file=file.name, model=model.name, page=model.page, **values)

    try:
        data = _head(file, _LARGEST)
    except OSError as error:
        raise refusal(Trouble.UNREADABLE, cause=error.strerror or str(error)) from None
    if data[:4] != b"UF2\n":
        raise refusal(Trouble.NOT_UF2)
    blocks = [*_BLOCK.iter_unpack(data[: len(data) - len(data) % _BLOCK.size])]
    if len(data) % _BLOCK.size or any((block[0], block[1], block[-1]) != _MAGIC for block in blocks):
        raise refusal(Trouble.INCOMPLETE)
    blocks = [block for block in blocks if block[7] != _ANY_CHIP]
    if not blocks or any(not block[2] & _HAS_FAMILY or block[7] not in model.families for block in blocks):
        raise refusal(Trouble.OTHER_BOARD)
    if len({block[5] for block in blocks}) != blocks[0][6]:
        raise refusal(Trouble.INCOMPLETE)
    program = b"".join(block[8][: block[4]] for block in blocks)
    if b"MicroPython" not in program or b"Adafruit CircuitPython" in program:
        raise refusal(Trouble.NOT_MICROPYTHON)
    if b"Raspberry Pi Pico" not in program:
        raise refusal(Trouble.OTHER_BOARD)
    return data


def write(data: bytes, drive: Drive, progress: Callable[[float], object]) -> None:
    """The Pico restarts as the last block arrives, and takes the drive with it. Raises FlashError."""
    written, until = 0, time.perf_counter() + COPY_SECONDS
    try:
        file = in_time(lambda: (drive.folder / "MICROPY.UF2").open("wb", buffering=0))
        try:
            while written < len(data):
                progress(written / len(data))
                if time.perf_counter() > until:
                    raise TimeoutError(f"not done in {COPY_SECONDS:g} s")
                written += in_time(partial(file.write, data[written : written + _CHUNK]))
                in_time(partial(os.fsync, file.fileno()))
        finally:
            let_go(file.close)
    except OSError as error:
        if written < len(data):
            raise _drive_error(drive.folder, error) from None
