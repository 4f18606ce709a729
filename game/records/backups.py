"""The last good copy of each file, forced onto the disk by a thread so that no frame waits for it."""

import contextlib
import threading
from pathlib import Path

from game.records.folder import write_atomically


def backup_of(path: Path) -> Path:
    return path.with_suffix(".bak")


class Backups:
    """The thread runs only while there is work, and is no daemon, so Python lets it finish before exiting."""

    def __init__(self) -> None:
        self._waiting: dict[Path, bytes | None] = {}
        self._working = False
        self._changed = threading.Condition()

    def keep(self, path: Path, data: bytes | None) -> None:
        """Make `data` the file's last good copy, or with None remove the copy. Only the latest request counts."""
        with self._changed:
            self._waiting[path] = data
            if self._working:
                return
            self._working = True
        try:
            threading.Thread(target=self._work, name="backups", daemon=False).start()
        except RuntimeError:  # No thread can be started while Python is exiting.
            self._work()

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._working)

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._working = False
                    self._changed.notify_all()
                    return
                path, data = self._waiting.popitem()
            # The file itself was written, and the earlier copy stays. If the disk is bad, the next write reports it.
            with contextlib.suppress(OSError):
                if data is None:
                    backup_of(path).unlink()
                else:
                    write_atomically(backup_of(path), data, durable=True)
