"""The book's last good copy. A thread makes it, and it never gives way to a damaged or an emptier one."""

import contextlib
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final

from game.records.backups import backup_of
from game.records.book import schema
from game.records.disk import Disk
from game.records.folder import unique_name
from game.records.plain import plain
from game.rules.words import N_, Problem

_PATIENCE: Final = 10.0
_KEPT: Final = N_("The backup of {file} holds something that the file does not. It has been kept as {place}.")


class _Damaged(Exception):
    pass


class Backup:
    """Python lets an executor finish its work before exiting, even if nobody waits for it."""

    def __init__(self, disk: Disk, book: Path) -> None:
        self._disk = disk
        self._book = book
        self.path = backup_of(book)
        self.met_damage = False
        """In the book, while copying it."""
        self.asked = 0
        """How often it has been asked for."""
        self.made = 0
        """How often it had been asked for when the present copy was begun."""
        self._tried = 0
        self._working = threading.Lock()
        self._executor = ThreadPoolExecutor(1, "book")

    def renew(self) -> None:
        self.asked += 1
        try:
            self._executor.submit(self.flush)
        except RuntimeError:  # Python is exiting, and takes no more work for threads.
            self.flush()

    def is_current(self) -> bool:
        with contextlib.suppress(OSError, *schema.FAULTS):
            return _revision(self.path) == _revision(self._book)
        return False

    def flush(self) -> None:
        with self._working:
            if self._tried == self.asked:
                return
            self._tried = self.asked
            try:
                self._replace()
                self.made = self._tried
            except (OSError, _Damaged, *schema.FAULTS) as error:
                # The earlier copy stays. If the disk is bad, the next write of the book reports it.
                self.met_damage |= not schema.is_refusal(error)

    def _replace(self) -> None:
        with (
            self._disk.lock(self.path, _PATIENCE),
            schema.opened(self._book, _PATIENCE) as db,
            schema.copying(db, self.path) as fresh,
        ):
            if not schema.is_sound(fresh, _PATIENCE):
                raise _Damaged
            if self.path.exists() and not _holds_all_of(fresh, self.path):
                place = self.path.rename(self.path.with_stem(f"{self._book.stem}-{unique_name()}"))
                self._disk.notify(Problem(_KEPT, file=self._book.name, place=plain(str(place))))


def _revision(path: Path) -> object:
    with schema.opened(path, 0) as db:
        return db.execute("SELECT origin, revision FROM book").fetchone()


def _holds_all_of(fresh: Path, old: Path) -> bool:
    """An old copy that cannot be read may hold anything."""
    lacking = [f"(SELECT count(*) FROM old.{table}) > (SELECT count(*) FROM main.{table})" for table in schema.FACTS]
    lacking += [
        f"EXISTS (SELECT 1 FROM old.{table} WHERE id NOT IN (SELECT id FROM main.{table}))"
        for table in ("people", "results")
    ]
    with contextlib.suppress(sqlite3.Error, UnicodeError), schema.opened(fresh, _PATIENCE) as db:
        db.execute("ATTACH CAST(? AS TEXT) AS old", (bytes(old),))
        return not db.execute(f"SELECT {' OR '.join(lacking)}").fetchone()[0]
    return False
