"""What lies in the folder of saves, found out in small steps and without opening the files."""

import contextlib
import json
import os
from collections.abc import Generator
from pathlib import Path
from typing import Final

from game.records.folder import write_atomically

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""
_FILES_TO_A_STEP: Final = 200
_SUFFIX: Final = ".json"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = folder / "finished.index"

    def path(self, save_id: str) -> Path:
        """An id keeps its suffix if that is in capitals."""
        odd = save_id.lower().endswith(_SUFFIX) and not save_id.endswith(_SUFFIX)
        return self.folder / (save_id if odd else save_id + _SUFFIX)

    def stamp(self, save_id: str) -> Stamp | None:
        try:
            status = self.path(save_id).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def stamps(self) -> Generator[None, None, dict[str, Stamp]]:
        stamps = {}
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for count, entry in enumerate(entries, 1):
                # Names with a leading dot are the system's, such as the "._" files of macOS.
                if entry.name.lower().endswith(_SUFFIX) and not entry.name.startswith("."):
                    with contextlib.suppress(OSError):
                        status = entry.stat()
                        stamps[entry.name.removesuffix(_SUFFIX)] = status.st_mtime_ns, status.st_size
                if count % _FILES_TO_A_STEP == 0:
                    yield
        return stamps

    def finished(self) -> dict[str, object]:
        """The stamps, as lists, that finished games had when they were last replayed."""
        try:
            index = json.loads(self._index.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return index if isinstance(index, dict) else {}

    def note_finished(self, stamps: dict[str, Stamp]) -> None:
        with contextlib.suppress(OSError):  # The index only saves time.
            write_atomically(self._index, json.dumps(stamps).encode("ascii"))
