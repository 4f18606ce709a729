"""The people who play here, each with their totals as the book has them now."""

import secrets
from collections.abc import Callable, Collection
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Final, NamedTuple, TypeVar

from game.career import checkpoint
from game.career.totals import Totals
from game.records.book import entries, legacy, log, roster
from game.records.book.database import Book
from game.records.book.log import Bookmark, Entry
from game.records.book.rows import PORTRAIT, TAKEOVER, ListedName, Note
from game.records.names import LONGEST_NAME, finished_name
from game.records.person import GUEST, Person
from game.records.plain import excerpt, plain
from game.rules.words import N_, Problem

T = TypeVar("T")

_PAGE: Final = 2000
_CHECKPOINT_EVERY: Final = 100
"""So many entries are the most that a start counts after a kill."""
_UNCOUNTABLE: Final = N_("Entry {number} in the book of results cannot be counted, and is left out ({cause}).")


class _Page(NamedTuple):
    entries: list[Entry]
    bookmark: Bookmark
    everybody: list[ListedName] | None
    """Only with the last page."""


def why_no_name(name: str) -> Problem | None:
    """For a finished name, whoever else may have it."""
    if not name:
        return Problem(N_("A name needs at least one letter."))
    if len(name) > LONGEST_NAME:
        return Problem(N_("A name can have {limit} characters at most."), limit=LONGEST_NAME)
    return None


class People:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._totals = Totals()
        self._bookmark: Bookmark | None = None
        self._switches = book.switches
        """As of when counting began."""
        self._unkept = 0
        """How many entries have been counted since the checkpoint."""
        self._listings: list[ListedName] = []
        self._present: dict[str, Person] = {}
        self._removed: dict[str, bool] = {}
        self.everybody: list[Person] = []
        """Whoever played last comes first."""
        self.revision = 0
        """It rises whenever a name, a total or a score table may have changed."""
        self.refresh()

    def get(self, person_id: str) -> Person:
        """The guest stands in for anybody who is not known."""
        return self._present.get(person_id) or self._totals.of(GUEST)

    def named(self, name: str) -> Person | None:
        return self._present[found.id] if (found := roster.namesake(self._listings, name)) else None

    def by_rating(self) -> list[Person]:
        """Those without a rated game come last, by their wins."""
        return sorted(self.everybody, key=lambda p: (not p.rated_games, -p.rating, -p.wins, p.name.casefold()))

    def name_of(self, person_id: str, stored_name: str) -> str:
        """Today's name of whoever a save or a score names."""
        if person_id in self._present:
            return self._present[person_id].name
        if person_id and stored_name and person_id not in self._removed:
            self._removed[person_id] = self._book.read(lambda db: roster.is_present(db, plain(person_id))) is False
        return "" if self._removed.get(person_id) else stored_name

    def refresh(self) -> None:
        """Count what is new in the book, whichever running copy has entered it."""
        self._book.retry()
        before = self._bookmark, self._switches, self._listings
        page = None
        while page is None or page.everybody is None:
            page = self._book.read(self._next_page)
            if page is None:
                self._start_counting()
                self._switches = self._book.switches
            else:
                self._count(page)
        self._introduce(page.everybody)
        self.revision += before != (self._bookmark, self._switches, self._listings)
        if self._unkept >= _CHECKPOINT_EVERY:
            self.keep_checkpoint()

    def _next_page(self, db: Connection) -> _Page | None:
        """None if what has been counted so far no longer holds."""
        if self._bookmark is None or self._switches != self._book.switches:
            return None
        if log.bookmark(db, self._bookmark.number) != self._bookmark:
            return None
        new, end = log.page(db, self._bookmark.number, _PAGE)
        return _Page(new, log.bookmark(db, end), roster.everybody(db) if end >= log.last_number(db) else None)

    def _start_counting(self) -> None:
        if kept := self._book.read(checkpoint.read):
            self._bookmark, self._totals = kept
            self._unkept = 0
            return
        self._bookmark, openings = self._book.read(lambda db: (log.bookmark(db, 0), legacy.openings(db)))
        self._totals, self._unkept = Totals(), len(openings)
        for person, balance in openings:
            try:
                self._totals.open_with(person, legacy.read_opening(balance))
            except Exception as error:
                self._book.notify(Problem(_UNCOUNTABLE, number=0, cause=excerpt(error)))

    def _count(self, page: _Page) -> None:
        for entry in page.entries:
            try:
                self._totals.count(entry)
            except Exception as error:  # Or one row would stop every start.
                self._book.notify(Problem(_UNCOUNTABLE, number=entry.number, cause=excerpt(repr(error))))
        self._unkept += page.bookmark.number - (self._bookmark.number if self._bookmark else 0)
        self._bookmark = page.bookmark

    def _introduce(self, listings: list[ListedName]) -> None:
        """Nothing more is ever entered for somebody who has been removed, so their totals can go."""
        self._present = {listing.id: self._totals.of(listing.id) for listing in listings}
        for listing in listings:
            self._present[listing.id].name, self._present[listing.id].language = listing.name, listing.language
        self._totals.keep_only(self._present)
        self._listings, self.everybody = listings, [*self._present.values()]
        self._removed.clear()

    def keep_checkpoint(self) -> None:
        if self._unkept and (bookmark := self._bookmark):
            self._book.jot(lambda db: checkpoint.write(db, bookmark, self._totals.people.values()))
            self._unkept = 0

    def record(self, change: Callable[[Connection], T]) -> T:
        """Write to the book, and count what follows."""
        answer = self._book.write(change)
        self.refresh()
        return answer

    def why_not_name(self, name: str, person_id: str = GUEST) -> Problem | None:
        """For a newcomer, or else for this person."""
        name = finished_name(name)
        if problem := why_no_name(name):
            return problem
        if (namesake := self.named(name)) and namesake.id != person_id:
            return Problem(N_("Somebody here already has this name."))
        return None

    def add(self, name: str) -> Person:
        """Raises Problem. If another copy has just added the same name, that is the person."""
        if problem := self.why_not_name(name):
            raise problem
        new_id = secrets.token_hex(8)
        return self.get(self.record(lambda db: roster.add(db, new_id, finished_name(name))))

    def find_or_add(self, name: str) -> Person:
        """Raises Problem."""
        return self.named(name) or self.add(name)

    def rename(self, person_id: str, name: str) -> None:
        """Raises Problem."""
        self.refresh()
        if problem := self.why_not_name(name, person_id):
            raise problem
        self.record(lambda db: roster.rename(db, person_id, finished_name(name)))

    def set_language(self, person_id: str, language: str) -> None:
        if person_id in self._present:
            self.record(lambda db: roster.set_language(db, person_id, language))

    def set_portrait(self, person_id: str, portrait: str) -> None:
        if person_id in self._present and self.get(person_id).portrait != portrait:
            self.record(lambda db: entries.note(db, Note(PORTRAIT, person_id, portrait)))

    def bring_forward(self, people: Collection[str]) -> None:
        known = [person for person in dict.fromkeys(people) if person in self._present]
        if known != [person.id for person in self.everybody[: len(known)]]:
            self.record(lambda db: roster.bring_forward(db, known))

    @property
    def guest_has_results(self) -> bool:
        guest = self.get(GUEST)
        return bool(guest.games > 0 or guest.stars or guest.puzzles)

    def take_over(self, person_id: str, today: date) -> list[str]:
        """Make the guest's results a person's. Returns the achievements that come with them."""
        note = Note(TAKEOVER, person_id, secrets.token_hex(8), date=today.isoformat())
        return self._earning(person_id, lambda db: entries.take_over(db, note))[1]

    def sign(self, result_id: str, person_id: str) -> tuple[bool, list[str]]:
        """Make one of the guest's results a person's. Returns whether it could be, and the achievements."""
        return self._earning(person_id, lambda db: entries.sign(db, result_id, person_id))

    def _earning(self, person_id: str, change: Callable[[Connection], T]) -> tuple[T, list[str]]:
        self.refresh()
        had = {*self.get(person_id).achievements}
        answer = self.record(change)
        return answer, [key for key in self.get(person_id).achievements if key not in had]

    def new_guest(self) -> None:
        """From now on the guest is somebody else, who has played nothing."""
        if self.get(GUEST) != Person():
            self.record(partial(entries.new_guest, word=secrets.token_hex(8)))
