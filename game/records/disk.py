"""What the data folder's files share: locks, last good copies, setting damage aside, and warnings."""

import contextlib
import errno
import os
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.records.backups import Backups, backup_of
from game.records.document import MEGABYTE, Document, NewerFormat, encode_document, read_bytes
from game.records.folder import FileHeld, numbered_name, write_atomically
from game.records.lock import locked
from game.records.plain import plain, plain_problem
from game.rules.words import N_, Problem

T = TypeVar("T")

_LOCK_SECONDS = 2.0
_READ_ONLY = N_("The folder {folder} is read-only. Play goes on, but nothing is being saved.")
_WRITE_FAULTS = {
    errno.ENOSPC: N_("The disk is full. Play goes on, but nothing is being saved."),
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
}
_OTHER_WRITE_FAULT = N_("Nothing can be written to {folder} ({cause}). Play goes on, but nothing is being saved.")
_HELD = N_("Another program is holding {file}. Play goes on, and saving will be tried again.")
UNREADABLE = N_("{file} cannot be read ({cause}). It has been left as it is.")
NEWER = N_("{file} comes from a newer version of the game. It has been left as it is.")
SET_ASIDE = N_("{file} was damaged and has been set aside as {place}. {reason}")
RESTORED = N_("{file} was damaged and has been set aside as {place}. The last good copy is back. {reason}")
_STUCK = N_("{file} is damaged and cannot be set aside. It has been left as it is.")


class Disk:
    """The data folder of one running copy of the game."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.backups = Backups()
        self._notices: deque[Problem] = deque()
        """Threads add to it too."""
        self._told: set[str] = set()
        self._failing: set[Path] = set()
        self._untouchable: set[Path] = set()

    def notify(self, notice: Problem) -> None:
        """Queue a warning, unless the very same one has been given."""
        if str(notice) not in self._told:
            self._told.add(str(notice))
            self._notices.append(notice)

    def take_notices(self) -> list[Problem]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def lock(self, path: Path, seconds: float = _LOCK_SECONDS) -> contextlib.AbstractContextManager[int]:
        """Keep other running copies from changing a file. Raises OSError, and TimeoutError if one will not let go."""
        return locked(self._lock_file(path), seconds)

    def write(self, path: Path, data: bytes) -> None:
        """Replace a file now, and its last good copy soon. Raises OSError."""
        with self.backups.replacing(path):
            write_atomically(path, data)
        self.backups.keep(path, data)
        self.succeeded(path)

    def succeeded(self, path: Path) -> None:
        if path in self._failing:
            self._failing.clear()
            self._notices.append(Problem(N_("Saving works again.")))

    def failed(self, path: Path, error: OSError) -> None:
        """Warn that a write failed: once, not after every move, until writing has worked again."""
        if not self._failing:
            template = _HELD if isinstance(error, FileHeld) else _WRITE_FAULTS.get(error.errno or 0, _OTHER_WRITE_FAULT)
            names = {"folder": plain(str(self.folder)), "file": plain(path.name)}
            self._notices.append(Problem(template, cause=_cause(error), **names))
        self._failing.add(path)

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.notify(Problem(N_("{file} cannot be deleted ({cause})."), file=plain(path.name), cause=_cause(error)))
            return
        self._untouchable.discard(path)
        self.backups.keep(path, None)
        with contextlib.suppress(OSError):
            self._lock_file(path).unlink()

    def load(self, path: Path, parse: Callable[[bytes], T], limit: int = MEGABYTE) -> T | None:
        """What `parse` makes of a file or, if it raises Problem, of the last good copy. None if there is neither."""
        with contextlib.suppress(OSError, Problem):
            return parse(read_bytes(path, limit))
        with contextlib.ExitStack() as stack:
            if os.path.lexists(path):
                with contextlib.suppress(OSError):  # A read-only folder has no locks, and needs none.
                    stack.enter_context(self.lock(path))
            return self._load_or_repair(path, parse, limit)

    def update(self, path: Path, parse: Callable[[bytes], T], merge: Callable[[T | None], Document]) -> bytes | None:
        """Rewrite a file that running copies share, from what it holds at this moment. Returns what was written."""
        try:
            with self.lock(path):
                current = self._load_or_repair(path, parse, MEGABYTE)
                if path in self._untouchable:
                    return None
                data = encode_document(merge(current), MEGABYTE)
                self.write(path, data)
        except OSError as error:
            self.failed(path, error)
            return None
        return data

    def _load_or_repair(self, path: Path, parse: Callable[[bytes], T], limit: int) -> T | None:
        self._untouchable.discard(path)
        try:
            return parse(read_bytes(path, limit))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave(path, UNREADABLE, cause=_cause(error))
        except NewerFormat:
            self._leave(path, NEWER)
        except Problem as reason:
            return self._repair(path, parse, limit, plain_problem(reason))
        return None

    def _repair(self, path: Path, parse: Callable[[bytes], T], limit: int, reason: Problem) -> T | None:
        good = value = None
        with contextlib.suppress(OSError, Problem):
            data = read_bytes(backup_of(path), limit)
            value, good = parse(data), data
        try:
            place = self.place_aside(path)
            if good is None:
                path.rename(place)
            else:
                # Copied rather than moved, so that being killed here never leaves the name without a file.
                write_atomically(place, path.read_bytes(), durable=True)
                write_atomically(path, good)
        except OSError:
            self._leave(path, _STUCK)
        else:
            template = RESTORED if good else SET_ASIDE
            self.notify(Problem(template, file=plain(path.name), place=plain(str(place)), reason=reason))
        return value

    def place_aside(self, path: Path) -> Path:
        """A new name for a damaged file. Raises OSError."""
        aside = self.folder / "damaged"
        aside.mkdir(exist_ok=True)
        return aside / f"{path.stem}.{numbered_name(aside)}{path.suffix.lower()}"

    def _leave(self, path: Path, template: str, **values: object) -> None:
        self._untouchable.add(path)
        self.notify(Problem(template, file=plain(path.name), **values))

    def _lock_file(self, path: Path) -> Path:
        return self.folder.joinpath("locks", f"{path.stem}.lock")


def _cause(error: OSError) -> str:
    return plain(error.strerror or str(error))
