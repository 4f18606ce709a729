"""Putting things straight into the book of results, and reading it whole."""

import contextlib
import json
import sqlite3
from dataclasses import asdict
from itertools import count

import pytest

from game.career import puzzles
from game.career.store import Store
from game.match.new_games import daily_board
from game.records.book import entries, log, schema, scores
from game.records.book import rows as r
from game.records.book.legacy import OpeningBalance
from game.records.book.rows import Participant, Result

_IDS = count()


def add_score(store, result_id, game, board, won, points, day="2026-12-20", person="", helped=False, name=""):
    seat = Participant(person=person, name=name, place=int(won), points=points, helped="hint" * helped)
    result = Result(result_id, r.OLD_SCORE, game, day, board=board, score=points, seats=(seat,))
    store.people.record(lambda db: entries.enter(db, result))


def enter(store, *seats, kind=r.GAME, game="plutocracy", day="2026-12-25", **facts):
    result = Result(facts.pop("id", f"test-{next(_IDS)}"), kind, game, day, seats=seats, **facts)
    return store.people.record(lambda db: entries.enter(db, result))


def solve(store, person_id, puzzle, day):
    board = daily_board(day) if puzzle is puzzles.daily(day) else ""
    enter(store, Participant(person=person_id, place=1), kind=r.PUZZLE, day=str(day), task=puzzle.key, board=board)


def give(store, person_id, **totals):
    """As an opening balance."""
    row = person_id, json.dumps(asdict(OpeningBalance(**totals)))
    store.people.record(lambda db: db.execute("INSERT OR REPLACE INTO openings VALUES (?, ?)", row))


def scores_of(store, game, board=None):
    return store.book.read(lambda db: scores.table(db, game, board, rows=-1)).top


def all_results(store):
    return store.book.read(lambda db: log.results_after(db, 0, 10**6))[0]


@contextlib.contextmanager
def no_room_for_the_book():
    """Saves are still written. Yields a list with an item for each refusal."""
    refusals, connect = [], sqlite3.connect

    def refuse():
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        refusals.append(error)
        raise error

    class Full(sqlite3.Connection):
        def execute(self, statement, *values):
            return (
                refuse()
                if statement.startswith(("UPDATE book", "INSERT INTO checkpoint"))
                else super().execute(statement, *values)
            )

    def connect_to_a_full_disk(path, *more, **named):
        return connect(path, *more, **named, factory=sqlite3.Connection if path == ":memory:" else Full)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_a_full_disk)
        patch.setattr(schema, "copying", lambda db, path: refuse())
        yield refusals


def finish_steps(steps):
    for _step in steps:
        pass


def keep_entering(home, person_id, name, count):
    """For another process. `count` is of the rounds that have reached the disk."""
    store = Store(home)
    for number in range(10**6):
        for whose in (name, "both"):
            enter(store, Participant(person=person_id, place=1), id=f"{whose}-{number}")
        count.value = count.value if store.book.unsaved else number + 1
