"""Reading the book's results and notes. SQLite takes any value in any column, so each is cast to its kind."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from sqlite3 import Connection
from typing import Final, NamedTuple

from game.records.book import rows as r
from game.records.book.rows import Note, Participant, Result
from game.records.person import GUEST


def _texts(columns: str) -> str:
    return ", ".join(f"coalesce(CAST({column} AS TEXT), '')" for column in columns.split())


def _numbers(columns: str) -> str:
    return ", ".join(f"coalesce(CAST({column} AS INTEGER), 0)" for column in columns.split())


_RESULT: Final = (
    f"number, {_texts('id kind game date time board task stars')}, {_numbers('conceded')}, {_texts('uncounted')},"
    f" CAST(score AS INTEGER), {_texts('save checksum')}"
)
_SEAT: Final = (
    f"result, {_texts('corporation person name level rival')}, {_numbers('place points has_left')},"
    f" {_texts('helped feats')}"
)
_NOTE: Final = f"number, {_texts('kind person subject game date')}"


class Bookmark(NamedTuple):
    """How far the book has been read. It is void once anything before it has changed."""

    edition: object
    number: int = 0
    subject: str = ""
    """What stands at that number. In a book that has been restored, something else may."""


class Entry(NamedTuple):
    number: int
    result: Result | None
    """With a note, it is the result that is claimed."""
    note: Note | None = None


def _results(db: Connection, where: str, values: Sequence[object]) -> dict[int, Result]:
    seats = defaultdict(list)
    chosen = f"FROM results WHERE {where}"
    for number, *who, place, points, left, helped, feats in db.execute(
        f"SELECT {_SEAT} FROM seats WHERE result IN (SELECT number {chosen}) ORDER BY result, seat", values
    ):
        seats[number].append(Participant._make((*who, place, points, bool(left), helped, tuple(feats.split()))))
    return {
        number: Result._make((*head, _stars(stars), bool(conceded), uncounted, score, save, crc, tuple(seats[number])))
        for number, *head, stars, conceded, uncounted, score, save, crc in db.execute(
            f"SELECT {_RESULT} {chosen} ORDER BY number", values
        )
    }


def _stars(text: str) -> tuple[int, ...]:
    return tuple(int(star) for star in text.split() if star in ("0", "1", "2"))


def _notes(db: Connection, where: str, values: Sequence[object]) -> dict[int, Note]:
    rows = db.execute(f"SELECT {_NOTE} FROM notes WHERE {where} ORDER BY number", values)
    return {number: Note._make(row) for number, *row in rows}


def result(db: Connection, result_id: str) -> Result | None:
    return next(iter(_results(db, "id = ?", (result_id,)).values()), None)


def guests_results(db: Connection, since: int) -> Iterable[Result]:
    """Those after this number in which nobody with a name took part."""
    nobody_named = "NOT EXISTS (SELECT 1 FROM seats WHERE result = number AND person != '')"
    return _results(db, f"number > ? AND kind != ? AND {nobody_named}", (since, r.OLD_SCORE)).values()


def guests_notes(db: Connection, since: int) -> Iterable[Note]:
    return _notes(db, "number > ? AND person = ?", (since, GUEST)).values()


def last_number(db: Connection) -> int:
    """Seats count too, since somebody may have deleted a result and left them."""
    columns = {"results": "number", "notes": "number", "seats": "result"}
    highest = (db.execute(f"SELECT CAST(max({column}) AS INTEGER) FROM {table}") for table, column in columns.items())
    return max(row.fetchone()[0] or 0 for row in highest)


def last_note(db: Connection, kind: str) -> int:
    """Its number, or 0."""
    return db.execute("SELECT max(number) FROM notes WHERE kind = ?", (kind,)).fetchone()[0] or 0


def is_noted(db: Connection, kind: str, subject: str) -> bool:
    return db.execute("SELECT 1 FROM notes WHERE kind = ? AND subject = ?", (kind, subject)).fetchone() is not None


def notes_of(db: Connection, kind: str) -> dict[int, Note]:
    """By number."""
    return _notes(db, "kind = ?", (kind,))


def subjects(db: Connection, kind: str) -> set[str]:
    return {each.subject for each in notes_of(db, kind).values()}


def saves_entered(db: Connection, saves: Collection[str]) -> set[str]:
    """Those among these from which a result has been entered."""
    marks = ", ".join("?" * len(saves))
    return {
        save for (save,) in db.execute(f"SELECT save FROM results WHERE save != '' AND save IN ({marks})", [*saves])
    }


def bookmark(db: Connection, number: int) -> Bookmark:
    edition = str(db.execute("SELECT edition FROM book").fetchone()[0])
    there = "SELECT id FROM results WHERE number = :at UNION ALL SELECT person || subject FROM notes WHERE number = :at"
    return Bookmark(edition, number, str(db.execute(there, {"at": number}).fetchall()))


def _end_of_page(db: Connection, after: int, size: int) -> int:
    """Both tables have at most so many rows up to there."""
    later = "SELECT number FROM {} WHERE number > ? ORDER BY number LIMIT 1 OFFSET ?"
    ends = (db.execute(later.format(table), (after, size - 1)).fetchone() for table in ("results", "notes"))
    return min((end[0] for end in ends if end), default=max(after, last_number(db)))


def page(db: Connection, after: int, size: int) -> tuple[list[Entry], int]:
    """The next entries that count for any total, and the number up to which they go."""
    span, end = "number > ? AND number <= ?", _end_of_page(db, after, size)
    counted = _results(db, f"{span} AND kind != ? AND uncounted = ''", (after, end, r.OLD_SCORE))
    entries = [Entry(number, each) for number, each in counted.items()]
    for number, note in _notes(db, span, (after, end)).items():
        entries.append(Entry(number, result(db, note.subject) if note.kind == r.CLAIM else None, note))
    return sorted(entries, key=lambda entry: entry.number), end


def results_after(db: Connection, after: int, size: int) -> tuple[list[Result], int]:
    """The next results, each `with_owners`, and the number up to which they go."""
    end = _end_of_page(db, after, size)
    return [*with_owners(db, "number > ? AND number <= ?", (after, end)).values()], end


def with_owners(db: Connection, where: str, values: Sequence[object]) -> dict[int, Result]:
    """By number. Whoever has claimed a result sits in its guest's seat."""
    claims = _notes(db, f"kind = ? AND subject IN (SELECT id FROM results WHERE {where})", (r.CLAIM, *values))
    owners = {claim.subject: claim.person for claim in claims.values()}
    return {number: each.claimed_by(owners.get(each.id, GUEST)) for number, each in _results(db, where, values).items()}
