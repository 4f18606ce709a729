"""What keeps a kiosk's folder from growing for ever. No other folder is ever pruned."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from game.records.folder import remove_abandoned, running_number
from game.records.people import Roll
from game.records.person import Person
from game.records.scores import DAILY, Score, Scores
from game.records.store import Store
from game.rules.catalog import GAMES

SAVES: Final = 100
PEOPLE: Final = 150
RECENT_PEOPLE: Final = 75
"""So many of those who played last are never retired."""
SCORES_TO_A_TABLE: Final = 20
DAILY_TABLES: Final = 7
FILES_ASIDE: Final = 20
"""In logs/, and as many in damaged/."""
_HONOURED: Final = 10


def tidy(store: Store) -> None:
    if not store.kiosk:
        raise ValueError("only a kiosk's folder is pruned")
    for save_id in store.saves.ids()[SAVES:]:
        store.saves.delete(save_id)
    scores = [score for game in GAMES for score in _worth_keeping(store.scores, game)]
    store.scores.keep_only({score.id for score in scores})
    _retire_people(store, scores)
    store.flush()
    _sweep(store)
    trim_logs(store)


def trim_logs(store: Store) -> None:
    for name in ("logs", "damaged"):
        with contextlib.suppress(OSError):
            files = sorted((store.folder / name).iterdir(), key=lambda file: (running_number(file), file.name))
            _delete(files[:-FILES_ASIDE])


def _worth_keeping(scores: Scores, game: str) -> list[Score]:
    boards = scores.boards(game)
    bygone = [board for board in boards if board.startswith(DAILY)][DAILY_TABLES:]
    kept = (board for board in (None, *boards) if board not in bygone)
    return [score for board in kept for score in scores.of(game, board)[:SCORES_TO_A_TABLE]]


def _retire_people(store: Store, scores: list[Score]) -> None:
    people = store.people
    people.refresh()
    best = {score.person for game in GAMES for score in store.scores.of(game)[:_HONOURED]}
    best.update(person.id for person in people.by_rating()[:_HONOURED] if person.rated_games)

    def merit(person: Person) -> tuple[bool, int]:
        return person.id in best, person.games + person.star_count + len(person.achievements)

    # Of equals, whoever has been away longest goes first.
    candidates = people.everybody[RECENT_PEOPLE:][::-1]
    candidates.sort(key=merit)
    retired = [person.id for person in candidates[: max(0, len(people.everybody) - PEOPLE)]]
    # An id has to be remembered only as long as a score or a save would bring back the name.
    removed = {*people.roll.removed, *retired}
    forgotten = removed - {score.person for score in scores}
    forgotten -= store.saves.mentioned(forgotten)

    def retire(roll: Roll) -> None:
        for person_id in retired:
            roll.remove(person_id)
        roll.removed = [person_id for person_id in roll.removed if person_id not in forgotten]

    if retired or forgotten:
        people.change(retire)


def _sweep(store: Store) -> None:
    """What a save leaves behind if it is set aside as damaged, or if the power fails while it is deleted."""
    saves, wanted = store.saves.folder, {*store.saves.ids(), "scores", "people", "played", "clock"}
    with contextlib.suppress(OSError):
        _delete(file for file in (*saves.glob("*.bak"), *store.folder.glob("locks/*.lock")) if file.stem not in wanted)
    for folder in (store.folder, saves):
        remove_abandoned(folder)


def _delete(files: Iterable[Path]) -> None:
    for file in files:
        with contextlib.suppress(OSError):
            file.unlink()
