"""The people who play here, in one file that running copies share."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from game.records import shapes
from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, parse_document
from game.records.names import LONGEST_NAME, as_name, finished_name, name_key
from game.records.person import GUEST, Person
from game.rules.words import N_, Problem

T = TypeVar("T")

MOST_PEOPLE: Final = 200
_MOST_TICKETS: Final = 1000
_MAX_BYTES: Final = 16 * MEGABYTE


@dataclass
class Roll:
    """What the file holds."""

    people: list[Person] = field(default_factory=list)
    """Whoever played last comes first."""
    guest: Person = field(default_factory=Person)
    tickets: list[str] = field(default_factory=list)
    """One for each game that was begun here and has not been counted yet."""
    removed: list[str] = field(default_factory=list)
    """The ids of those whose names are no longer to be shown."""
    notes: dict[str, Any] = field(default_factory=dict)

    def find(self, person_id: str) -> Person | None:
        return self.guest if person_id == GUEST else next((p for p in self.people if p.id == person_id), None)

    def named(self, name: str) -> Person | None:
        """Of several who were told apart by an earlier release, the one who is spelt most like this."""
        namesakes = (person for person in self.people if name_key(person.name) == name_key(name))
        return min(namesakes, key=lambda p: (p.name != name, p.name.casefold() != name.casefold()), default=None)

    def issue(self, ticket: str) -> None:
        self.tickets = [*self.tickets, ticket][-_MOST_TICKETS:]

    def redeem(self, ticket: str) -> bool:
        """True only once for each ticket."""
        valid = ticket in self.tickets
        self.tickets = [other for other in self.tickets if other != ticket]
        return valid

    def remove(self, person_id: str) -> None:
        self.people = [person for person in self.people if person.id != person_id]
        self.removed.append(person_id)
        for other in self.people:
            other.duels.pop(person_id, None)

    def bring_forward(self, person_id: str) -> None:
        self.people.sort(key=lambda person: person.id != person_id)


class People:
    """Each change is made to what the file holds at that moment, so that another running copy's changes stay."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "people.json"
        self._stored = Roll()
        self._waiting: list[Callable[[Roll], object]] = []
        """The changes that the disk has refused so far."""
        self.roll = Roll()
        """Only for reading."""
        self.refresh()

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting)

    @property
    def everybody(self) -> list[Person]:
        return self.roll.people

    def by_rating(self) -> list[Person]:
        """Those without a rated game come last, by their wins."""
        return sorted(self.everybody, key=lambda p: (not p.rated_games, -p.rating, -p.wins, p.name.casefold()))

    def get(self, person_id: str) -> Person:
        """The guest stands in for anybody who is not known."""
        return self.roll.find(person_id) or self.roll.guest

    def name_of(self, person_id: str, stored_name: str) -> str:
        """Today's name of whoever a save or a score names."""
        person = self.roll.find(person_id) if person_id else None
        return person.name if person else "" if person_id in self.roll.removed else stored_name

    def refresh(self) -> None:
        """Take in what other running copies have done."""
        self._catch_up(self._disk.load(self._path, _parse, _MAX_BYTES))

    def change(self, edit: Callable[[Roll], T]) -> T:
        """Make a change and save it. If the disk refuses, `edit` is called again for each later try."""
        results: list[T] = []
        self._waiting.append(lambda roll: results.append(edit(roll)))
        self.save()
        if not results:
            self._catch_up(None)
        return results[-1]

    def save(self) -> None:
        if self._disk.update(self._path, _parse, self._merge, _MAX_BYTES):
            self._stored, self._waiting = self.roll, []

    def _merge(self, stored: Roll | None) -> Document:
        self._catch_up(stored)
        return {"format": FORMAT, **shapes.to_json(self.roll)}

    def _catch_up(self, stored: Roll | None) -> None:
        """If the file is lost, what was last known of it takes its place."""
        self._stored = stored or self._stored
        self.roll = deepcopy(self._stored) if self._waiting else self._stored
        for edit in self._waiting:
            edit(self.roll)

    def why_not_name(self, name: str, person_id: str = GUEST) -> Problem | None:
        """For a newcomer, or else for this person."""
        name = finished_name(name)
        if not name:
            return Problem(N_("A name needs at least one letter."))
        if len(name) > LONGEST_NAME:
            return Problem(N_("A name can have {limit} characters at most."), limit=LONGEST_NAME)
        if (namesake := self.roll.named(name)) and namesake.id != person_id:
            return Problem(N_("Somebody here already has this name."))
        if not person_id and len(self.everybody) >= MOST_PEOPLE:
            return Problem(N_("There is room for {limit} people. Remove somebody first."), limit=MOST_PEOPLE)
        return None

    def add(self, name: str) -> Person:
        """Raises Problem. If another copy has just added the same name, that is the person."""
        if problem := self.why_not_name(name):
            raise problem
        name, new_id = finished_name(name), secrets.token_hex(4)

        def add(roll: Roll) -> Person:
            # Changes that still wait for the disk know the newcomer by this id, so then it has to stay.
            if (namesake := roll.named(name)) and len(self._waiting) == 1:
                return namesake
            roll.people.insert(0, Person(new_id, name))
            return roll.people[0]

        return self.change(add)

    def rename(self, person_id: str, name: str) -> None:
        """Raises Problem."""
        self.refresh()
        if problem := self.why_not_name(name, person_id):
            raise problem

        def rename(roll: Roll) -> None:
            if person := roll.find(person_id):
                person.name = finished_name(name)

        self.change(rename)

    def remove(self, person_id: str) -> None:
        self.change(lambda roll: roll.remove(person_id))


def _parse(data: bytes) -> Roll:
    document = parse_document(data, vars(Roll()), _MAX_BYTES)
    document.pop("format", None)
    if "people" not in document:
        raise Problem(N_("This is not a list of people."))
    roll = shapes.from_json(Roll, document)
    roll.guest.id, roll.guest.name = GUEST, ""
    ids = {GUEST}
    for number, person in enumerate(roll.people, 1):
        person.name = as_name(person.name)
        if not person.name or person.id in ids or person.doubt <= 0:
            template = N_("Person {number} needs a name, an id of their own and a doubt above 0.")
            raise Problem(template, number=number)
        ids.add(person.id)
    return roll
