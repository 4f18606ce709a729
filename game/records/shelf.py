"""What lies in the folder of saves, found out in small steps and without opening the files."""

import contextlib
import os
from collections.abc import Iterator
from heapq import heappop, heappush
from pathlib import Path
from typing import Final

from game.records.folder import write_atomically

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""
_FILES_TO_A_STEP: Final = 200
_BYTES_TO_A_STEP: Final = 1 << 18
_SUFFIX: Final = ".json"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, save_id: str) -> Path:
        return self.folder / _file_name(save_id)

    def stamp(self, save_id: str) -> Stamp | None:
        try:
            status = os.stat(f"{self.folder}/{_file_name(save_id)}")  # noqa: PTH116 (a Path would take three times as long)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def ids(self) -> Iterator[str]:
        """In no order."""
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                # Names with a leading dot are the system's, such as the "._" files of macOS.
                if entry.name.lower().endswith(_SUFFIX) and not entry.name.startswith("."):
                    yield entry.name.removesuffix(_SUFFIX)

    def latest_changed(self) -> Iterator[str | None]:
        """By the files' dates, with None between short steps."""
        heap: list[tuple[int, str]] = []
        for count, save_id in enumerate(self.ids(), 1):
            if stamp := self.stamp(save_id):
                heappush(heap, (-stamp[0], save_id))
            if count % _FILES_TO_A_STEP == 0:
                yield None
        while heap:
            yield heappop(heap)[1]


class FinishedList:
    """Which saves were finished when they were last replayed, a line for each. It only saves time."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "finished.list"
        self._known: set[bytes] = set()
        self._met: list[bytes] = []
        self._new: list[bytes] = []

    def read(self) -> Iterator[None]:
        with contextlib.suppress(OSError), self._path.open("rb") as file:
            while lines := file.readlines(_BYTES_TO_A_STEP):
                self._known.update(lines)
                yield

    def has(self, save_id: str, stamp: Stamp) -> bool:
        return _line(save_id, stamp) in self._known

    def note(self, save_id: str, stamp: Stamp) -> None:
        self._met.append(line := _line(save_id, stamp))
        self._new += [line] * (line not in self._known)

    def write(self, all_were_met: bool) -> None:
        """New lines are added. Once most are of saves that are gone, it is written afresh."""
        with contextlib.suppress(OSError):
            if all_were_met and len(self._known) > 2 * len(self._met):
                write_atomically(self._path, b"".join(self._met))
            elif self._new:
                with self._path.open("ab") as file:
                    file.writelines(self._new)


def _file_name(save_id: str) -> str:
    """An id keeps its suffix if that is in capitals."""
    odd = save_id.lower().endswith(_SUFFIX) and not save_id.endswith(_SUFFIX)
    return save_id if odd else save_id + _SUFFIX


def _line(save_id: str, stamp: Stamp) -> bytes:
    return f"{save_id!a} {stamp[0]} {stamp[1]}\n".encode()
