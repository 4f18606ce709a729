"""The people in the book. A name stands only here, so removing it takes it off every result."""

from collections.abc import Iterable
from sqlite3 import Connection

from game.records.book.rows import ListedName
from game.records.names import as_name, name_key

_LONGEST_IN_1_1_0 = 16


def everybody(db: Connection) -> list[ListedName]:
    """Whoever played last comes first."""
    rows = db.execute(
        "SELECT CAST(id AS TEXT), CAST(name AS TEXT), CAST(language AS TEXT) FROM people"
        " WHERE name != '' AND id != '' ORDER BY seen DESC"
    )
    return [ListedName(key or "?", as_name(name) or "?", language or "") for key, name, language in rows]


def namesake(people: Iterable[ListedName], name: str) -> ListedName | None:
    """Of several who were told apart by an earlier release, the one who is spelt most like this."""
    alike = (person for person in people if name_key(person.name) == name_key(name))
    return min(alike, key=lambda p: (p.name != name, p.name.casefold() != name.casefold()), default=None)


def whole_name(db: Connection, name: str) -> str:
    """For a seat whose person is not known here. Release 1.1.0 cuts a name short in any save that it writes."""
    whole = [person.name for person in everybody(db) if person.name[:_LONGEST_IN_1_1_0].rstrip() == name]
    return whole[0] if len(whole) == 1 else name


def is_present(db: Connection, person: str) -> bool | None:
    """False for somebody who has been removed, and None for an id that was never here."""
    row = db.execute("SELECT name != '' FROM people WHERE id = ?", (person,)).fetchone()
    return bool(row[0]) if row else None


def add(db: Connection, person: str, name: str) -> str:
    """Returns their id, which is that of a namesake if there is one."""
    if known := namesake(everybody(db), name):
        return known.id
    db.execute("INSERT OR IGNORE INTO people (id, name, seen) VALUES (?, ?, ?)", (person, name, _latest(db) + 1))
    return person


def bring_forward(db: Connection, people: list[str]) -> None:
    for person in reversed(people):
        db.execute("UPDATE people SET seen = ? WHERE id = ?", (_latest(db) + 1, person))


def _latest(db: Connection) -> float:
    return float(db.execute("SELECT coalesce(CAST(max(seen) AS REAL), 0) FROM people WHERE name != ''").fetchone()[0])


def rename(db: Connection, person: str, name: str) -> None:
    db.execute("UPDATE people SET name = ? WHERE id = ? AND name != ''", (name, person))


def set_language(db: Connection, person: str, language: str) -> None:
    db.execute("UPDATE people SET language = ? WHERE id = ? AND language != ?", (language, person, language))


def remove(db: Connection, people: Iterable[str]) -> None:
    """Their results stay, since the others' ratings follow from them."""
    db.executemany("UPDATE people SET name = '', language = '' WHERE id = ?", ((person,) for person in people))


def still_in_saves(db: Connection) -> set[str]:
    """Those who have been removed, and whose names may still stand in saves."""
    return {str(person) for (person,) in db.execute("SELECT id FROM people WHERE name = '' AND in_saves")}


def note_erased(db: Connection, people: Iterable[str]) -> None:
    db.executemany("UPDATE people SET in_saves = 0 WHERE id = ?", ((person,) for person in people))
