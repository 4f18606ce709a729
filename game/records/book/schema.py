"""The book's tables, and how a file is opened, checked and copied."""

import contextlib
import secrets
import sqlite3
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from game.records.book.log import last_number
from game.records.folder import replacing

FORMAT: Final = 1
FACTS: Final = ("people", "openings", "results", "seats", "notes")
"""The tables from which no row is ever taken."""
FAULTS: Final = (sqlite3.Error, UnicodeDecodeError, OverflowError)
"""What a bad file raises: SQLite's message may quote the damage, and a damaged number may have no next one."""
_HIGHEST_NUMBER: Final = 10**14
"""Well below what the tables take."""
_PAGES_TO_A_STEP: Final = 256

_TABLES: Final = """
CREATE TABLE book (
    origin TEXT NOT NULL,               -- begins the id of each game that is begun here
    revision INTEGER NOT NULL,          -- rises with every change that the game makes
    edition INTEGER NOT NULL            -- changes whenever the past does, so that all is counted again
);
CREATE TABLE people (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,                 -- empty once they are removed
    language TEXT NOT NULL DEFAULT '',
    seen INTEGER NOT NULL,              -- highest for whoever played last
    in_saves INTEGER NOT NULL DEFAULT 1 -- 0 once a removed name is gone from the saves too
);
CREATE INDEX present ON people (seen) WHERE name != '';
CREATE INDEX to_erase ON people (id) WHERE name = '' AND in_saves;
CREATE TABLE openings (                 -- totals from release 1.1.0, as JSON
    person TEXT PRIMARY KEY NOT NULL,
    balance TEXT NOT NULL
);
CREATE TABLE imports (                  -- the older releases' files that have been dealt with
    file TEXT PRIMARY KEY NOT NULL,
    size INTEGER                        -- NULL if there was none
);
CREATE TABLE results (
    -- Results and notes are numbered together, in the order of entry.
    number INTEGER PRIMARY KEY CHECK (number BETWEEN 1 AND 1e15),
    id TEXT UNIQUE NOT NULL,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    date TEXT NOT NULL,
    time TEXT NOT NULL,
    board TEXT NOT NULL,
    task TEXT NOT NULL,
    stars TEXT NOT NULL,
    conceded INTEGER NOT NULL,
    uncounted TEXT NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER,
    save TEXT NOT NULL,
    checksum TEXT NOT NULL
);
CREATE INDEX best_of_game ON results (game, won DESC, score DESC) WHERE score IS NOT NULL;
CREATE INDEX best_of_board ON results (game, board, won DESC, score DESC) WHERE score IS NOT NULL;
CREATE INDEX by_save ON results (save) WHERE save != '';
CREATE TABLE seats (
    result INTEGER NOT NULL CHECK (result BETWEEN 1 AND 1e15),
    seat INTEGER NOT NULL,
    corporation TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    level TEXT NOT NULL,
    rival TEXT NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    helped TEXT NOT NULL,
    feats TEXT NOT NULL,
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
CREATE TABLE notes (
    number INTEGER PRIMARY KEY CHECK (number BETWEEN 1 AND 1e15),
    kind TEXT NOT NULL,
    person TEXT NOT NULL,
    subject TEXT NOT NULL,
    game TEXT NOT NULL,
    date TEXT NOT NULL
);
CREATE INDEX by_subject ON notes (kind, subject);
CREATE INDEX by_person ON notes (kind, person, date);
CREATE TABLE checkpoint (               -- only saves counting from the first row at each start
    totals TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
"""
_INTO_THE_PAST: Final = {
    "openings": "1",
    "results": "NEW.number < max((SELECT max(number) FROM results), coalesce((SELECT max(number) FROM notes), 0))",
    "notes": "NEW.number < max((SELECT max(number) FROM notes), coalesce((SELECT max(number) FROM results), 0))",
    "seats": "EXISTS (SELECT 1 FROM results WHERE number = NEW.result)",
}
"""When a new row changes what has been counted already. A result's seats are written before it."""
_TRIGGERS: Final = "".join(
    f"CREATE TRIGGER {change.lower()}_{table} AFTER {change} ON {table} WHEN {when}"
    " BEGIN UPDATE book SET edition = random(); END;"
    for table, past in _INTO_THE_PAST.items()
    for change, when in (("INSERT", past), ("UPDATE", "1"), ("DELETE", "1"))
)


class NewerBook(sqlite3.DatabaseError):
    """Written by a later release. It is not damaged, so it must be left as it is."""


def connect(path: Path | str = ":memory:", timeout: float = 0.0) -> Connection:
    db = sqlite3.connect(path, timeout, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def blank() -> Connection:
    """A new book, in memory."""
    db = connect()
    db.executescript(f"{_TABLES}{_TRIGGERS} PRAGMA user_version = {FORMAT};")
    db.execute("INSERT INTO book VALUES (?, 0, ?)", (secrets.token_hex(4), secrets.randbits(63)))
    return db


@contextlib.contextmanager
def opened(path: Path, timeout: float) -> Iterator[Connection]:
    """For one piece of work: a file that is not kept open can be replaced, also by another copy and on Windows."""
    # SQLite would create a missing file. Nothing else may open it: closing that would drop this process's locks on it.
    path.stat()
    with contextlib.closing(connect(path, timeout)) as db:
        if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise NewerBook
        if db.execute("SELECT count(*) FROM book").fetchone() != (1,):
            raise sqlite3.DatabaseError("the table book needs one row")
        db.execute("PRAGMA secure_delete = ON")
        yield db


def begin_edition(path: Path) -> None:
    with opened(path, 0) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("UPDATE book SET edition = random()")


def is_refusal(error: Exception) -> bool:
    """Whether it speaks of the disk or of another program, and so says nothing against the file."""
    primary = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    of_the_file = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
    return isinstance(error, OSError | NewerBook) or primary not in (*of_the_file, sqlite3.SQLITE_TOOBIG)


def is_sound(path: Path, timeout: float) -> bool:
    """It reads every page. Raises a refusal."""
    try:
        with opened(path, timeout) as db:
            whole = _definitions(db) >= _expected() and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            return whole and last_number(db) < _HIGHEST_NUMBER
    except FAULTS as error:
        if is_refusal(error):
            raise
        return False


def _definitions(db: Connection) -> set[tuple[str]]:
    return set(db.execute("SELECT sql FROM sqlite_master"))


@cache
def _expected() -> set[tuple[str]]:
    with contextlib.closing(blank()) as db:
        return _definitions(db)


def copy(db: Connection, target: Connection) -> None:
    """In steps, between which others can write. Raises an error, rather than wait for ever for one who does."""

    def give_up_if_busy(status: int, _left: int, _total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise TimeoutError("another program is holding it")

    db.backup(target, pages=_PAGES_TO_A_STEP, progress=give_up_if_busy)


@contextlib.contextmanager
def copying(db: Connection, path: Path) -> Iterator[Path]:
    """Yields a whole copy under a temporary name, which then takes the file's place in one step."""
    with replacing(path) as temporary:
        with contextlib.closing(connect(temporary)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            copy(db, target)
        yield temporary
