"""What keeps a kiosk's folder small. No other folder is ever pruned, and no result is."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from game.career.store import Store
from game.records.folder import remove_abandoned, running_number
from game.records.person import Person
from game.rules.catalog import GAMES

SAVES: Final = 100
PEOPLE: Final = 150
RECENT_PEOPLE: Final = 75
"""So many of those who played last are never retired."""
FILES_ASIDE: Final = 20
"""In logs/, and as many in damaged/."""
_HONOURED: Final = 10
LOCKS: Final = ("results", "results.sqlite", "played", "clock")


def tidy(store: Store) -> None:
    if not store.kiosk:
        raise ValueError("only a kiosk's folder is pruned")
    for save_id in store.saves.ids()[SAVES:]:
        if not store.is_held(save_id) and store.saves.may_be_pruned(save_id):
            store.saves.delete(save_id)
    _retire_people(store)
    store.retry()
    _sweep(store)
    trim_logs(store)


def trim_logs(store: Store) -> None:
    for name in ("logs", "damaged"):
        with contextlib.suppress(OSError):
            files = sorted((store.folder / name).iterdir(), key=lambda file: (running_number(file), file.name))
            _delete(file for file in files[:-FILES_ASIDE] if file.suffix != ".sqlite")


def _retire_people(store: Store) -> None:
    people = store.people
    people.refresh()
    if len(people.everybody) <= PEOPLE:
        return
    best = {score.person for game in GAMES for score in store.scores(game).top[:_HONOURED]}
    best.update(person.id for person in people.by_rating()[:_HONOURED] if person.rated_games)

    def merit(person: Person) -> tuple[bool, int]:
        return person.id in best, person.games + person.star_count + len(person.achievements)

    # Of equals, whoever has been away longest goes first.
    candidates = people.everybody[RECENT_PEOPLE:][::-1]
    candidates.sort(key=merit)
    store.remove_people([person.id for person in candidates[: len(people.everybody) - PEOPLE]])
    for _step in store.erase_names():
        pass


def _sweep(store: Store) -> None:
    """What a save leaves behind if it is set aside as damaged, or if the power fails while it is deleted."""
    saves, wanted = store.saves.folder, {*store.saves.ids(), *LOCKS}
    with contextlib.suppress(OSError):
        _delete(file for file in (*saves.glob("*.bak"), *store.folder.glob("locks/*.lock")) if file.stem not in wanted)
    for folder in (store.folder, saves):
        remove_abandoned(folder)


def _delete(files: Iterable[Path]) -> None:
    for file in files:
        with contextlib.suppress(OSError):
            file.unlink()
