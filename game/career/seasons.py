"""Named seasons. Each is two notes in the book, and the games between them that were played for it."""

from datetime import date
from math import inf
from sqlite3 import Connection
from typing import Final, NamedTuple

from game.career.people import People, why_no_name
from game.records.book import entries, log
from game.records.book import rows as r
from game.records.book.database import Book
from game.records.book.rows import Note, Result
from game.records.names import finished_name, name_key
from game.rules.words import N_, Problem

LONGEST_SEASON_NAME: Final = 30


class Season(NamedTuple):
    name: str
    begun: str
    ended: str
    """The day on which its champion was crowned, or empty."""
    span: tuple[int, float]
    """The numbers of its notes."""


def _all(db: Connection) -> list[Season]:
    ends = {note.subject: (number, note.date) for number, note in log.notes_of(db, r.SEASON_ENDED).items()}
    seasons = []
    for first, note in reversed(log.notes_of(db, r.SEASON).items()):
        last, ended = ends.get(note.subject, (inf, ""))
        seasons.append(Season(note.subject, note.date, ended, (first, last)))
    return sorted(seasons, key=lambda season: bool(season.ended))


class Seasons:
    def __init__(self, book: Book, people: People) -> None:
        self._book = book
        self._people = people
        self._read: tuple[int, list[Season]] = (-1, [])

    def all(self) -> list[Season]:
        """Those that are running come first, and the newest first."""
        if self._read[0] != self._people.revision:
            self._read = self._people.revision, self._book.read(_all)
        return self._read[1]

    def named(self, name: str) -> Season | None:
        return next((season for season in self.all() if name_key(season.name) == name_key(name)), None)

    def running_as(self, name: str) -> str:
        """The name as the book spells it, if such a season is running."""
        season = self.named(name) if name else None
        return season.name if season and not season.ended else ""

    def begin(self, name: str, today: date) -> str:
        """Returns its finished name. Raises Problem."""
        name = finished_name(name)
        self._people.refresh()
        if problem := why_no_name(name):
            raise problem
        if self.named(name):
            raise Problem(N_("There has been a season of this name already."))
        self._note(r.SEASON, name, today)
        return name

    def end(self, season: Season, today: date) -> None:
        self._note(r.SEASON_ENDED, season.name, today)

    def _note(self, kind: str, name: str, today: date) -> None:
        self._people.record(lambda db: entries.note_once(db, Note(kind, subject=name, date=today.isoformat())))

    def games(self, season: Season) -> list[Result]:
        """Those that count for it, the oldest first."""
        where, values = (
            "number > ? AND number < ? AND board = ? AND uncounted = ''",
            (*season.span, r.SEASON_BOARD + season.name),
        )
        return [*self._book.read(lambda db: log.with_owners(db, where, values)).values()]
