"""Taking in, once, what releases 1.0.0 and 1.1.0 kept in people.json and scores.json. The files are only read."""

import contextlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Final, TypeVar, get_type_hints

from game.records import shapes
from game.records.backups import backup_of
from game.records.book import entries, log, roster
from game.records.book import rows as r
from game.records.book.rows import Note, Participant, Result
from game.records.disk import NEWER, UNREADABLE, Disk
from game.records.document import MEGABYTE, NewerFormat, parse_document, read_bytes, tidy
from game.records.names import as_name
from game.records.person import FIRST_DOUBT, FIRST_RATING, GUEST, Duel, Tally
from game.records.plain import excerpt, plain, plain_problem
from game.records.spelling import as_number, as_switch, spelt
from game.rules.words import N_, Problem

T = TypeVar("T")

PEOPLE: Final = "people.json"
SCORES: Final = "scores.json"
RATINGS: Final = (-2000.0, 5000.0)
DOUBTS: Final = (1.0, 1000.0)
"""No play leads beyond these."""
_MAX_BYTES: Final = 64 * MEGABYTE
_FROM_BACKUP: Final = N_("{file} is damaged, so its last good copy was taken in instead. {reason}")
_DAMAGED: Final = N_("{file} is damaged, and cannot be taken in until it is mended. {reason}")
_CHANGED: Final = N_("{file} belongs to an older version of the game. What is new in it has not been taken in.")
_IMPOSSIBLE: Final = N_("No play leads to the rating that {name} had, so it starts afresh.")


@dataclass
class OldStreak:
    days: int = 0
    best: int = 0
    last: str = ""
    tried: list[str] = field(default_factory=list)


@dataclass
class OpeningBalance:
    """A person's totals as release 1.1.0 kept them."""

    id: str = GUEST
    name: str = ""
    language: str = ""
    rating: float = FIRST_RATING
    doubt: float = FIRST_DOUBT
    rated_games: int = 0
    tallies: dict[str, Tally] = field(default_factory=dict)
    duels: dict[str, Duel] = field(default_factory=dict)
    dailies: dict[str, OldStreak] = field(default_factory=dict)
    scenarios: list[str] = field(default_factory=list)
    stars: dict[str, list[int]] = field(default_factory=dict)
    puzzles: list[str] = field(default_factory=list)
    achievements: dict[str, str] = field(default_factory=dict)

    @property
    def is_possible(self) -> bool:
        return RATINGS[0] <= self.rating <= RATINGS[1] and DOUBTS[0] <= self.doubt <= DOUBTS[1]


@dataclass
class _OldPeople:
    people: list[OpeningBalance] = field(default_factory=list)
    guest: OpeningBalance = field(default_factory=OpeningBalance)
    tickets: list[str] = field(default_factory=list)
    """The ids of the games that were under way."""
    removed: list[str] = field(default_factory=list)


@dataclass
class _OldScore:
    id: str
    game: str
    board: str
    won: bool
    points: int
    date: str
    name: str = ""
    person: str = ""
    helped: bool = False


_KINDS: Final = get_type_hints(_OldScore)


def openings(db: Connection) -> list[tuple[str, str]]:
    """Each person's id, and their balance for `read_opening`."""
    return db.execute("SELECT CAST(person AS TEXT), CAST(balance AS TEXT) FROM openings ORDER BY person").fetchall()


def read_opening(balance: str) -> OpeningBalance:
    """Raises Problem."""
    opening = shapes.from_json(OpeningBalance, parse_document(balance.encode(), (), _MAX_BYTES))
    if not opening.is_possible:
        opening.rating, opening.doubt = FIRST_RATING, FIRST_DOUBT
    return opening


def is_there(folder: Path) -> bool:
    return any(_size(folder / name) is not None or _size(backup_of(folder / name)) for name in (PEOPLE, SCORES))


def _size(path: Path) -> int | None:
    with contextlib.suppress(OSError):
        return path.stat().st_size
    return None


def _dealt_with(db: Connection) -> dict[str, int | None]:
    return dict(db.execute("SELECT file, size FROM imports"))


def needs_a_look(db: Connection, folder: Path) -> bool:
    return _dealt_with(db) != {name: _size(folder / name) for name in (PEOPLE, SCORES)}


def take_in(db: Connection, disk: Disk) -> None:
    """A file that cannot be read is tried again at each start. Any other has had its one turn."""
    known = _dealt_with(db)
    for name, take in ((PEOPLE, _take_people), (SCORES, _take_scores)):
        path = disk.folder / name
        size = _size(path)
        if name in known and size not in (known[name], None):
            disk.notify(Problem(_CHANGED, file=name))
        try:
            if name not in known:
                take(db, disk, path)
        except Problem as problem:
            disk.notify(problem)
        else:
            db.execute("INSERT OR REPLACE INTO imports VALUES (?, ?)", (name, size))


def _load(disk: Disk, path: Path, parse: Callable[[bytes], T]) -> T | None:
    """From the file, or else from its last good copy. None if there is neither. Raises Problem."""
    reason = None
    try:
        return parse(read_bytes(path, _MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        if _size(backup_of(path)) is None:
            return None
    except OSError as error:
        raise Problem(UNREADABLE, file=path.name, cause=plain(error.strerror or str(error))) from None
    except NewerFormat:
        raise Problem(NEWER, file=path.name) from None
    except Problem as problem:
        reason = plain_problem(problem)
    try:
        found = parse(read_bytes(backup_of(path), _MAX_BYTES))
    except (OSError, Problem) as error:
        if reason:
            raise Problem(_DAMAGED, file=path.name, reason=reason) from None
        cause = plain_problem(error) if isinstance(error, Problem) else excerpt(error.strerror)
        raise Problem(_DAMAGED, file=backup_of(path).name, reason=cause) from None
    if reason:
        disk.notify(Problem(_FROM_BACKUP, file=path.name, reason=reason))
    return found


def _parse_people(data: bytes) -> _OldPeople:
    document = parse_document(data, vars(_OldPeople()), _MAX_BYTES)
    if "people" not in document:
        raise Problem(N_("This is not a list of people."))
    old = shapes.from_json(_OldPeople, document)
    old.guest.id, old.guest.name = GUEST, ""
    ids = {GUEST}
    for number, person in enumerate(old.people, 1):
        person.id, person.name = plain(person.id), as_name(person.name)
        if not person.name or person.id in ids:
            raise Problem(N_("Person {number} needs a name and an id of their own."), number=number)
        ids.add(person.id)
    return old


def _meet_those_here(db: Connection, old: _OldPeople) -> None:
    """While the file could not be read, its people may have entered their names again. They keep their new ids."""
    here, new_ids = roster.everybody(db), {}
    for person in old.people:
        if namesake := roster.namesake(here, person.name):
            here.remove(namesake)
            new_ids[person.id] = namesake.id
            db.execute("UPDATE seats SET person = ? WHERE person = ?", (namesake.id, person.id))
    for person in old.people:
        person.id = new_ids.get(person.id, person.id)
        person.duels = {new_ids.get(key, key): duel for key, duel in person.duels.items()}


def _take_people(db: Connection, disk: Disk, path: Path) -> None:
    if (old := _load(disk, path, _parse_people)) is None:
        return
    _meet_those_here(db, old)
    add = "INSERT OR IGNORE INTO people (id, name, language, seen, in_saves) VALUES (?, ?, ?, ?, ?)"
    db.executemany(add, ((p.id, p.name, plain(p.language), -rank, 1) for rank, p in enumerate(old.people)))
    db.executemany(add, ((plain(person), "", "", 0, 1) for person in old.removed if plain(person)))
    db.execute("UPDATE seats SET name = '' WHERE name != '' AND person IN (SELECT id FROM people)")
    for person in (*old.people, old.guest):
        if not person.is_possible:
            disk.notify(Problem(_IMPOSSIBLE, name=person.name))
        balance = {key: value for key, value in shapes.to_json(person).items() if key not in ("id", "name", "language")}
        db.execute("INSERT OR IGNORE INTO openings VALUES (?, ?)", (person.id, json.dumps(balance)))
        for game, streak in person.dailies.items():
            for day in streak.tried:
                entries.note(db, Note(r.TRIED, person.id, "", plain(game), plain(day)))
    for ticket in old.tickets:
        entries.note(db, Note(r.UNDER_WAY, subject=plain(tidy(ticket))))


def _parse_scores(data: bytes) -> list[_OldScore | None]:
    listed = parse_document(data, ["scores"], _MAX_BYTES).get("scores")
    scores = [*map(_score, listed if isinstance(listed, list) else [None])]
    if scores and not any(scores):
        raise Problem(N_("This is not a list of scores."))
    return scores


def _score(entry: Any) -> _OldScore | None:
    given: dict[str, Any] = {"name": "", "person": "", "helped": False}
    given |= entry if isinstance(entry, dict) and entry.keys() <= _KINDS.keys() else spelt(entry, _KINDS)
    given |= {key: as_switch(as_number(given.get(key))) for key in ("points", "won", "helped")}
    usable = all(type(given.get(key)) is kind for key, kind in _KINDS.items())
    score = _OldScore(**{key: given[key] for key in _KINDS}) if usable else None
    return score if score and abs(score.points) <= shapes.LARGEST else None


def _take_scores(db: Connection, disk: Disk, path: Path) -> None:
    scores = _load(disk, path, _parse_scores) or []
    if None in scores:
        template = N_("Entry {number} in {file} is not a score. It has been left as it is.")
        disk.notify(Problem(template, number=scores.index(None) + 1, file=path.name))
    entered = {result_id for (result_id,) in db.execute("SELECT id FROM results")}
    results = {result.id: result for result in _as_results(db, [*filter(None, scores)]) if result.id not in entered}
    entries.append(db, results.values())


def _as_results(db: Connection, scores: list[_OldScore]) -> Iterator[Result]:
    under_way = log.subjects(db, r.UNDER_WAY)
    known = {
        person for person in {plain(score.person) for score in scores} if roster.is_present(db, person) is not None
    }
    for score in scores:
        person, ticket = plain(score.person), score.id.rpartition("-")[2]
        name = "" if person in known else as_name(score.name)
        seat = Participant("", person, name, place=int(score.won), points=score.points)
        seats = (seat._replace(helped="helped") if score.helped else seat,)
        # Under its game's id, the score makes way for the whole result when that is entered.
        result_id, game = ticket if ticket in under_way else plain(score.id), plain(tidy(score.game))
        board, day = plain(tidy(score.board)), plain(score.date)
        yield Result(result_id, r.OLD_SCORE, game, day, board=board, score=score.points, seats=seats)
