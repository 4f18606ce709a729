"""The last good copy of each file, forced onto the disk by a thread so that no frame waits for it."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.records.folder import write_atomically

_MOST_HELD = 16


def backup_of(path: Path) -> Path:
    return path.with_suffix(".bak" if path.suffix == ".json" else f"{path.suffix}.bak")


class Backups:
    """Python lets an executor finish its work before exiting, even if nobody flushes it."""

    def __init__(self) -> None:
        self._waiting: dict[Path, bytes | None] = {}
        self._replaced: list[int] = []
        self._writing = threading.Lock()
        self._executor = ThreadPoolExecutor(1, "backups")

    @contextlib.contextmanager
    def replacing(self, path: Path) -> Iterator[None]:
        """Hold a file open while it is replaced, and leave closing it to the thread.

        Whoever lets go of the old file last waits while the disk frees its blocks, which can take milliseconds.
        Windows cannot replace an open file.
        """
        handle = None
        if sys.platform != "win32" and len(self._replaced) < _MOST_HELD:
            with contextlib.suppress(OSError):
                handle = os.open(path, os.O_RDONLY)
        try:
            yield
        finally:
            if handle is not None:
                self._replaced.append(handle)

    def keep(self, path: Path, data: bytes | None) -> None:
        """Make `data` the file's last good copy, or with None remove the copy. Only the latest request counts."""
        self._waiting[path] = data
        try:
            self._executor.submit(self.flush)
        except RuntimeError:  # Python is exiting, and takes no more work for threads.
            self.flush()

    def flush(self) -> None:
        with self._writing:
            while self._waiting or self._replaced:
                # The earlier copy stays if this fails. If the disk is bad, the next write of the file reports it.
                with contextlib.suppress(OSError):
                    if self._waiting:
                        _back_up(*self._waiting.popitem())
                with contextlib.suppress(OSError):
                    if self._replaced:
                        os.close(self._replaced.pop())


def _back_up(path: Path, data: bytes | None) -> None:
    if data is None:
        backup_of(path).unlink()
    else:
        write_atomically(backup_of(path), data, durable=True)
