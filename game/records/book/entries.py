"""Writing results and notes into the book. Each function is part of one transaction, and may be run twice."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import Final

from game.records.book import log, roster
from game.records.book import rows as r
from game.records.book.rows import Note, Participant, Result
from game.records.person import GUEST

SOLUTION_DAYS: Final = 30
"""For so long after its solution was shown, a puzzle does not count."""
_STARS: Final = Result._fields.index("stars")


def enter(db: Connection, result: Result) -> Result:
    """Returns what the book has under its id: the result as it was entered, now or earlier."""
    earlier = log.result(db, result.id)
    if earlier and earlier.kind != r.OLD_SCORE:
        return earlier
    if earlier:  # Release 1.1.0 was stopped between this game's score and the rest of its count.
        db.execute("DELETE FROM seats WHERE result = (SELECT number FROM results WHERE id = ?)", (result.id,))
        db.execute("DELETE FROM results WHERE id = ?", (result.id,))
    result = result._replace(seats=tuple(_as_known(db, seat, not result.uncounted) for seat in result.seats))
    uncounted = result.uncounted or _why_not_counted(db, result)
    result = result._replace(uncounted=uncounted, score=None if uncounted else result.score)
    if result.season and not uncounted:  # A new book has yet to learn of the seasons that its saves name.
        note_once(db, Note(r.SEASON, subject=result.season, date=result.date))
    append(db, [result])
    return result


def _as_known(db: Connection, seat: Participant, counts: bool) -> Participant:
    """Whoever has been removed is a guest. Whoever the book has lost, or never managed to store, is added."""
    present = roster.is_present(db, seat.person) if seat.person else None
    if present is not None:
        return seat._replace(person=seat.person if present else GUEST, name="")
    if seat.person and seat.name and counts:
        return seat._replace(person=roster.add(db, seat.person, roster.whole_name(db, seat.name)), name="")
    return seat._replace(person=GUEST)


def _why_not_counted(db: Connection, result: Result) -> str:
    person = next((seat.person for seat in result.seats if seat.is_person), GUEST)
    if result.kind == r.DAILY and not note_try(db, _try_at(result, person)):
        return r.LATER_TRY
    if result.kind == r.PUZZLE and has_seen_solution(db, person, result.task, result.date):
        return r.SOLUTION_SEEN
    return ""


def append(db: Connection, results: Collection[Result]) -> None:
    numbered = list(enumerate(results, log.last_number(db) + 1))
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (number, index, *seat[:-1], " ".join(seat.feats))
            for number, result in numbered
            for index, seat in enumerate(result.seats)
        ),
    )
    db.executemany(
        "INSERT INTO results (number, id, kind, game, date, time, board, task, stars, conceded, uncounted, score,"
        " save, checksum, won) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (number, *result[:_STARS], " ".join(map(str, result.stars)), *result[_STARS + 1 : -1], _won(result))
            for number, result in numbered
        ),
    )


def _won(result: Result) -> bool:
    return any(seat.won and seat.is_person for seat in result.seats)


def note(db: Connection, what: Note) -> None:
    db.execute("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)", (log.last_number(db) + 1, *what))


def note_once(db: Connection, what: Note) -> None:
    if not log.is_noted(db, what.kind, what.subject):
        note(db, what)


def _since(db: Connection, person: str) -> int:
    """A kiosk's guest has nothing to do with what was noted before their visit."""
    return 0 if person else log.last_note(db, r.NEW_GUEST)


def _try_at(daily: Result, person: str) -> Note:
    return Note(r.TRIED, person, daily.id, daily.game, daily.board.removeprefix(r.DAILY_BOARD))


def note_try(db: Connection, attempt: Note) -> bool:
    """Returns whether it is the person's first at that daily challenge. Only that one is noted."""
    return any(log.is_noted(db, kind, attempt.subject) for kind in (r.TRIED, r.UNDER_WAY)) or _note_first(db, attempt)


def _note_first(db: Connection, attempt: Note) -> bool:
    first = db.execute(
        "SELECT subject FROM notes WHERE kind = ? AND person = ? AND date = ? AND game = ? AND number > ?",
        (r.TRIED, attempt.person, attempt.date, attempt.game, _since(db, attempt.person)),
    ).fetchone()
    if first is None:
        note(db, attempt)
    return first in (None, (attempt.subject,))


def has_seen_solution(db: Connection, person: str, puzzle: str, day: str) -> bool:
    found = db.execute(
        "SELECT 1 FROM notes INDEXED BY by_subject WHERE kind = ? AND subject = ? AND person = ? AND number > ?"
        " AND julianday(?) - julianday(date) < ?",
        (r.SHOWN, puzzle, person, _since(db, person), day, SOLUTION_DAYS),
    )
    return found.fetchone() is not None


def note_shown(db: Connection, person: str, puzzle: str, day: str) -> None:
    same = "SELECT 1 FROM notes WHERE kind = ? AND person = ? AND date = ? AND subject = ? AND number > ?"
    if not db.execute(same, (r.SHOWN, person, day, puzzle, _since(db, person))).fetchone():
        note(db, Note(r.SHOWN, person, puzzle, date=day))


def _guest_since(db: Connection) -> int:
    return max(log.last_note(db, r.NEW_GUEST), log.last_note(db, r.TAKEOVER))


def claimable(db: Connection, result_id: str) -> Result | None:
    """The result, if it is one of the present guest's, and nobody has signed it."""
    recent = db.execute("SELECT 1 FROM results WHERE id = ? AND number > ?", (result_id, _guest_since(db))).fetchone()
    result = log.result(db, result_id) if recent else None
    return result if result and _is_open_to_claims(db, result) else None


def _is_open_to_claims(db: Connection, result: Result) -> bool:
    counted = not result.uncounted and result.kind != r.OLD_SCORE
    return counted and result.lone_guest is not None and not log.is_noted(db, r.CLAIM, result.id)


def sign(db: Connection, result_id: str, person: str) -> bool:
    """Make one of the guest's results a person's. Returns False if it cannot be."""
    result = claimable(db, result_id) if roster.is_present(db, person) else None
    return result is not None and _claim(db, result, person)


def _claim(db: Connection, result: Result, person: str) -> bool:
    """Nobody gets a second try at a daily challenge, or a puzzle that they were shown, by playing it as a guest."""
    if result.kind == r.DAILY and not _note_first(db, _try_at(result, person)):
        return False
    if result.kind == r.PUZZLE and has_seen_solution(db, person, result.task, result.date):
        return False
    note(db, Note(r.CLAIM, person, result.id))
    return True


def new_guest(db: Connection, word: str) -> None:
    note_once(db, Note(r.NEW_GUEST, subject=word))


def take_over(db: Connection, takeover: Note) -> None:
    """Give a person all that the guest has played alone, and the tries and the solutions that the guest has had."""
    person, since = takeover.person, _guest_since(db)
    if log.is_noted(db, r.TAKEOVER, takeover.subject) or not roster.is_present(db, person):
        return
    for result in log.guests_results(db, since):
        if _is_open_to_claims(db, result):
            _claim(db, result, person)
    for earlier in log.guests_notes(db, since):
        if earlier.kind == r.TRIED and not log.is_noted(db, r.CLAIM, earlier.subject):
            _note_first(db, earlier._replace(person=person))
        elif earlier.kind == r.SHOWN:
            note_shown(db, person, earlier.subject, earlier.date)
    note(db, takeover)
