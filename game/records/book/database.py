"""Reading and writing the book, whatever the disk does. A bad disk or file raises nothing: it becomes a notice."""

import contextlib
import errno
import sqlite3
from collections import deque
from collections.abc import Callable
from sqlite3 import Connection
from typing import Final, TypeVar

from game.records.book import legacy, origins, schema
from game.records.book.backup import Backup
from game.records.disk import NEWER, RESTORED, SET_ASIDE, UNREADABLE, Disk
from game.records.folder import FileHeld
from game.records.plain import excerpt, plain
from game.rules.words import N_, Problem

T = TypeVar("T")

FILE: Final = "results.sqlite"
_PATIENCE: Final = 2.0
_FAULTS: Final = (OSError, *schema.FAULTS)
_MISSING: Final = N_("{file} was missing. The last good copy is back.")
_CAUSE: Final = N_("SQLite says: {cause}.")
_ERRORS: Final = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
}


class Book:
    """Each piece of work is a function of a connection, and runs as one transaction.

    While there is no file, or it refuses, a copy in memory stands in, and changes wait to be made again on the disk.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.path = disk.folder / FILE
        self._backup = Backup(disk, self.path)
        self._memory: Connection | None = None
        self.switches = 0
        """How often reading has gone from the file to a stand-in, or back. The two may tell different pasts."""
        self._waiting: deque[Callable[[Connection], object]] = deque()
        self._only_in_the_file: list[tuple[int, Callable[[Connection], object]]] = []
        """The changes that the backup may lack, each with `Backup.asked` after it. A restored book gets them again."""
        self.is_new = False
        """What is in memory has never been on the disk."""
        self._patience = _PATIENCE
        """Whoever has been waited for in vain is not waited for again, or every screen would stall."""
        if self.read(lambda db: legacy.needs_a_look(db, disk.folder)) and not self.is_new:
            self.write(lambda db: legacy.take_in(db, disk))
        if self.is_new and legacy.is_there(disk.folder):
            self.write(lambda db: None)
        elif self._is_stored and not self._backup.is_current():
            self._backup.renew()

    @property
    def _is_stored(self) -> bool:
        """Whether what is read comes from the file."""
        return self._memory is None

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting)

    def notify(self, notice: Problem) -> None:
        self._disk.notify(notice)

    def read(self, query: Callable[[Connection], T]) -> T:
        if self._memory is None:
            try:
                return self._on_file(query, "BEGIN")
            except _FAULTS as error:
                self._cannot_read(error)
        return _transact(self._stand_in(), query, "BEGIN")

    def write(self, change: Callable[[Connection], T]) -> T:
        """If the disk refuses, `change` is called again for each later try."""

        def revise(db: Connection) -> T:
            before = db.total_changes
            answer = change(db)
            if db.total_changes > before:
                db.execute("UPDATE book SET revision = revision + 1")
            return answer

        self.retry()
        if self._memory is None:
            with contextlib.suppress(*_FAULTS):
                return self._commit(revise)
        answer = _transact(self._stand_in(), revise, "BEGIN")
        self._waiting.append(revise)
        if self.is_new and len(self._waiting) == 1:
            self.retry()
        return answer

    def jot(self, change: Callable[[Connection], object]) -> None:
        """Write something that only saves time, and may as well be lost."""
        with contextlib.suppress(*_FAULTS):
            if self._is_stored:
                self._on_file(change, "BEGIN IMMEDIATE")

    def retry(self) -> None:
        """Go back to the file, if it takes what is waiting. A refusal costs one try, however much that is."""
        if self._memory is None:
            return
        with contextlib.suppress(*_FAULTS):
            no_file = not self.path.exists() and (self.is_new or not self._backup.path.exists())
            if no_file and not (self._waiting and self._create(self._memory)):
                return
            while self._waiting:
                self._commit(self._waiting[0])
                self._waiting.popleft()
            self._on_file(lambda db: None, "BEGIN")
            self._memory.close()
            self._memory, self.is_new = None, False
            self.switches += 1

    def flush(self) -> None:
        """Try again, with all patience, and wait for the backup."""
        self._patience = _PATIENCE
        self.retry()
        self._backup.flush()
        if self._backup.met_damage:
            self.read(lambda db: None)
            self._backup.flush()

    def _create(self, memory: Connection) -> bool:
        """Another copy may have been quicker. Then the changes go on waiting, for its book."""
        try:
            with self._disk.lock(self.path):
                if not self.path.exists():
                    self._put_in_place(memory)
                    self._waiting.clear()
        except _FAULTS as error:
            self._disk.failed(self.path, _as_os_error(error))
            return False
        self._written()
        return True

    def _put_in_place(self, db: Connection) -> None:
        with schema.copying(db, self.path) as fresh:
            schema.begin_edition(fresh)  # What a running copy has counted came from another file.
            # A journal that was left behind belongs to the lost file, and would be rolled back into this one.
            self.path.with_name(f"{FILE}-journal").unlink(missing_ok=True)

    def _commit(self, change: Callable[[Connection], T]) -> T:
        changes = 0

        def counting(db: Connection) -> T:
            nonlocal changes
            answer = change(db)
            changes = db.total_changes
            return answer

        try:
            answer = self._on_file(counting, "BEGIN IMMEDIATE")
        except _FAULTS as error:
            if not isinstance(error, schema.NewerBook | FileNotFoundError):
                self._disk.failed(self.path, _as_os_error(error))
            raise
        if changes:
            self._written()
            self._only_in_the_file = [*self._not_backed_up(), (self._backup.asked, change)]
        return answer

    def _not_backed_up(self) -> list[tuple[int, Callable[[Connection], object]]]:
        return [(asked, change) for asked, change in self._only_in_the_file if asked > self._backup.made]

    def _written(self) -> None:
        self._disk.succeeded(self.path)
        self._backup.renew()

    def _on_file(self, work: Callable[[Connection], T], begin: str) -> T:
        try:
            if self._backup.met_damage:
                self._backup.met_damage = False
                raise sqlite3.DatabaseError("database disk image is malformed")
            return self._once(work, begin)
        except FileNotFoundError:
            if not self._restore():
                raise
        except schema.FAULTS as error:
            if schema.is_refusal(error):
                raise
            self._repair(error)
        return self._once(work, begin)

    def _once(self, work: Callable[[Connection], T], begin: str) -> T:
        patience, self._patience = self._patience, 0.0
        with schema.opened(self.path, patience) as db:
            answer = _transact(db, work, begin)
        self._patience = _PATIENCE
        return answer

    def _repair(self, error: Exception) -> None:
        self._patience = _PATIENCE
        self._backup.flush()  # Windows cannot move a file that the thread has open.
        with self._disk.lock(self.path):
            if schema.is_sound(self.path, _PATIENCE):  # Another copy has seen to it.
                return
            place = self._disk.place_aside(self.path)
            self.path.rename(place)
        names = {"file": FILE, "place": plain(str(place)), "reason": Problem(_CAUSE, cause=excerpt(error))}
        restored = False
        try:
            restored = self._restore(quietly=True)
        finally:
            self.notify(Problem(RESTORED if restored else SET_ASIDE, **names))

    def _restore(self, quietly: bool = False) -> bool:
        """Put the last good copy in the place of a missing file. Returns whether there is a file now."""
        self._patience = _PATIENCE
        if not self._backup.path.exists():
            return False
        with self._disk.lock(self.path):
            if not self.path.exists() and schema.is_sound(self._backup.path, _PATIENCE):
                with schema.opened(self._backup.path, _PATIENCE) as db:
                    self._put_in_place(db)
                if not quietly:
                    self.notify(Problem(_MISSING, file=FILE))
        if self.path.exists() and (lost := self._not_backed_up()):
            self._once(lambda db: [change(db) for _asked, change in lost], "BEGIN IMMEDIATE")
            self._backup.renew()
        return self.path.exists()

    def _cannot_read(self, error: Exception) -> None:
        if isinstance(error, schema.NewerBook):
            self.notify(Problem(NEWER, file=FILE))
        elif not isinstance(error, FileNotFoundError | NotADirectoryError):
            self.notify(Problem(UNREADABLE, file=FILE, cause=excerpt(getattr(error, "strerror", None) or error)))

    def _stand_in(self) -> Connection:
        """A copy of the file, or else of its backup, or else a new book."""
        if self._memory:
            return self._memory
        self.switches += 1
        for source in (self.path, self._backup.path):
            with contextlib.suppress(*_FAULTS):
                if schema.is_sound(source, 0):
                    memory = schema.connect()
                    with schema.opened(source, 0) as db:
                        schema.copy(db, memory)
                    self._memory = memory
                    return memory
        self._memory, self.is_new = schema.blank(), True
        _transact(self._memory, lambda db: legacy.take_in(db, self._disk), "BEGIN")
        _transact(self._memory, lambda db: origins.inherit(db, self._disk), "BEGIN")
        return self._memory


def _transact(db: Connection, work: Callable[[Connection], T], begin: str) -> T:
    db.execute(begin)
    with db:
        return work(db)


def _as_os_error(error: Exception) -> OSError:
    primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if primary == sqlite3.SQLITE_BUSY:
        return FileHeld(errno.EBUSY, str(error))
    return error if isinstance(error, OSError) else OSError(_ERRORS.get(primary, errno.EIO), str(error))
