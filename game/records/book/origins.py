"""Which games were begun here. The id of each starts with the book's origin."""

import contextlib
import re
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from game.records.book import entries, log
from game.records.book import rows as r
from game.records.book.rows import Note
from game.records.disk import Disk
from game.records.document import read_bytes
from game.records.plain import plain
from game.records.reader import MAX_BYTES
from game.records.saves import Saves

NO_BOOK: Final = "here"
"""The origin of a game that was begun while the disk refused the book. Any book takes it for its own."""
ELSEWHERE: Final = "elsewhere"
_ID: Final = re.compile(rb'"(?:game_id|ticket)": ?"([^"]*)"')


def origin(db: Connection) -> str:
    return str(db.execute("SELECT origin FROM book").fetchone()[0])


def origin_of(game_id: str) -> str:
    """A ticket of release 1.1.0 is its own."""
    return game_id.partition("-")[0]


def own(db: Connection) -> set[str]:
    return {origin(db), NO_BOOK, *log.subjects(db, r.UNDER_WAY), *log.subjects(db, r.FORMER_ORIGIN)}


def ids_in(save: Path) -> list[str]:
    """Without the cost of replaying it."""
    with contextlib.suppress(OSError):
        return [plain(found.decode(errors="replace")) for found in _ID.findall(read_bytes(save, MAX_BYTES))]
    return []


def inherit(db: Connection, disk: Disk) -> None:
    """For a new book. If one has been lost with its backup, the games that were played under it still count."""
    saves = Saves(disk)
    former = {origin_of(each) for save_id in saves.played() for each in ids_in(saves.path(save_id)) if "-" in each}
    for each in sorted(former - {NO_BOOK, ELSEWHERE}):
        entries.note(db, Note(r.FORMER_ORIGIN, subject=each))
