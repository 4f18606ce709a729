"""The totals as they stood at a bookmark, so that a start need not count every result again.

It is never believed if it has been changed, if the rows before it have, or if the way of counting has.
"""

import json
import zlib
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any

from game.career.achievements import ACHIEVEMENTS
from game.career.totals import METHOD, Totals
from game.opponents import MARKS
from game.records.book import log
from game.records.book.log import Bookmark
from game.records.person import Days, Duel, Person, Streak, Tally


def write(db: Connection, bookmark: Bookmark, people: Iterable[Person]) -> None:
    text = json.dumps([bookmark, [{**vars(person), "name": "", "language": ""} for person in people]], default=vars)
    db.execute("DELETE FROM checkpoint")
    db.execute("INSERT INTO checkpoint VALUES (?, ?)", (text, _checksum(text)))


def read(db: Connection) -> tuple[Bookmark, Totals] | None:
    for text, checksum in db.execute("SELECT CAST(totals AS TEXT), checksum FROM checkpoint LIMIT 1").fetchall():
        if checksum == _checksum(str(text)):
            (edition, number, subject), people = json.loads(text)
            if (bookmark := Bookmark(edition, number, subject)) == log.bookmark(db, number):
                return bookmark, Totals({data["id"]: _person(data) for data in people})
    return None


def _checksum(text: str) -> int:
    return zlib.crc32(f"{METHOD} {MARKS} {[*ACHIEVEMENTS]} {text}".encode())


def _person(data: dict[str, Any]) -> Person:
    data["tallies"] = {game: Tally(**tally) for game, tally in data["tallies"].items()}
    data["duels"] = {key: Duel(**duel) for key, duel in data["duels"].items()}
    data["dailies"] = {
        game: Streak(Days(**streak["finished"]), Days(**streak["tried"]), streak["best"])
        for game, streak in data["dailies"].items()
    }
    return Person(**data)
