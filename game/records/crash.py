"""The log of an unexpected error: all that is needed to reproduce it."""

import contextlib
import platform
import tempfile
import traceback
from pathlib import Path

from game import __version__
from game.records.folder import numbered_name, write_atomically
from game.records.record import Record
from game.rules.words import N_

LIBRARIES = ("pygame-ce", "numpy", "pymunk", "pyserial")
UNEXPECTED = N_("The game has met an error that it did not expect.")
THE_LOG = N_("The log for a bug report is {file}")
NO_LOG = N_("No log could be written.")


class Logged(Exception):
    """Ends the program after an error whose log has been written. Its text is for the player, and says where."""


def write_crash_log(folder: Path, error: BaseException, record: Record | None, elsewhere: bool = True) -> Path | None:
    """Write the log in the data folder or, failing that, `elsewhere` in the temporary one. None if neither takes it."""
    sections = [
        f"Plutocracy {__version__}, Python {platform.python_version()}, {platform.platform()}",
        ", ".join(f"{name} {_version(name)}" for name in LIBRARIES),
        "".join(traceback.format_exception(error)),
        _describe(record),
    ]
    data = "\n\n".join(sections).encode("utf-8", "backslashreplace")
    with contextlib.suppress(OSError):
        return _write(folder / "logs", data)
    with contextlib.suppress(OSError):
        return _write(Path(tempfile.gettempdir()), data) if elsewhere else None
    return None


def _write(folder: Path, data: bytes) -> Path:
    path = folder / f"plutocracy-crash-{numbered_name(folder)}.log"
    write_atomically(path, data, durable=True)
    return path


def _version(library: str) -> str:
    from importlib import metadata  # It is slow to load, and every start would wait for it.

    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "missing"


def _describe(record: Record | None) -> str:
    if record is None:
        return "No game was in progress.\n"
    try:
        return f"Record:\n{record.to_json()}"
    except (TypeError, ValueError, KeyError):  # A record that cannot be written may be the very error.
        return f"Record, which is not valid JSON:\n{record!r}\n"
