"""No total depends on anything but the rows."""

import contextlib
import sqlite3
from datetime import date, timedelta
from random import Random

import pytest

from game.career import people as people_module
from game.career import puzzles
from game.career.catalog import CHALLENGES
from game.career.store import Store
from game.career.totals import Totals
from game.match.new_games import daily_board
from game.records.backups import backup_of
from game.records.book import entries, schema
from game.records.book import rows as r
from game.records.book.rows import Note, Participant
from game.records.person import Streak, Tally
from game.rules.catalog import GAMES
from tests.support.book import all_results, enter, give, no_room_for_the_book, scores_of, solve
from tests.support.company import TODAY


def anything_happens(store, rng):
    people, day = store.people, TODAY + timedelta(rng.randrange(-5, 5))
    people.refresh()
    ids = [person.id for person in people.everybody]
    somebody, luck = rng.choice(["", "", *ids]), rng.random()
    alone = Participant(
        person=somebody, place=rng.randrange(2), points=rng.randrange(25), helped=rng.choice(["", "", "hint"])
    )
    if luck < 0.1 or len(ids) < 3:
        people.add(f"P{rng.random()}")
    elif luck < 0.13:
        store.remove_people([rng.choice(ids)])
    elif luck < 0.4:
        seats = [
            *(Participant(person=key) for key in rng.sample(["", *ids], rng.randint(1, 3))),
            Participant(level="hard"),
        ]
        places = rng.sample([0, 0, 1, 2, 3, 4], len(seats))
        seats = [
            seat._replace(place=place, left=not seat.level and rng.random() < 0.2, feats=("plutocrat",) * (place == 1))
            for seat, place in zip(seats, places, strict=True)
        ]
        enter(store, *seats, day=str(day), conceded=rng.random() < 0.2, uncounted=rng.choice(["", "", "", r.PRACTICE]))
    elif luck < 0.6:
        board = rng.choice(["orion-100", daily_board(day)])
        kind = r.DAILY if "daily" in board else r.GAME
        enter(store, alone, kind=kind, game=rng.choice([*GAMES]), day=str(day), board=board, score=alone.points)
    elif luck < 0.7:
        stars = (0, *rng.sample((1, 2), rng.randrange(3)))
        enter(store, alone, kind=r.CHALLENGE, task=rng.choice([*CHALLENGES]), stars=stars)
    elif luck < 0.8:
        solve(store, somebody, puzzles.daily(day), day)
    elif luck < 0.83:
        people.record(lambda db: entries.note_shown(db, somebody, puzzles.daily(day).key, str(day)))
    elif luck < 0.86:
        attempt = Note(r.TRIED, somebody, str(rng.random()), "plutocracy", str(day))
        people.record(lambda db: entries.note_try(db, attempt))
    elif luck < 0.93:
        for result in all_results(store)[-2:]:
            people.sign(result.id, rng.choice(ids))
    elif luck < 0.97:
        people.take_over(rng.choice(ids), day)
    elif luck < 0.99:
        people.new_guest()
    else:
        give(store, rng.choice(ids), rating=rng.uniform(900, 1500), tallies={"plutocracy": Tally(5, 2)})


def all_totals(store):
    store.people.refresh()
    people = [store.people.get(""), *store.people.everybody]
    return people, [[*person.achievements] for person in people], [scores_of(store, game) for game in GAMES]


def from_the_rows_alone(store, folder):
    """A new book in an empty folder, which is given the rows and nothing else."""
    fresh = Store(folder)

    def fill(db):
        for table in schema.FACTS:
            for row in store.book.read(lambda old, table=table: old.execute(f"SELECT * FROM {table}").fetchall()):
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    fresh.book.write(fill)
    return Store(folder)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_the_totals_are_those_that_the_rows_alone_give(home, tmp_path, monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setattr(people_module, "_CHECKPOINT_EVERY", rng.choice((3, 100)))
    monkeypatch.setattr(people_module, "_PAGE", rng.choice((2, 2000)))
    copies = [Store(home), Store(home)]
    for _step in range(100):
        which, luck = rng.randrange(2), rng.random()
        with no_room_for_the_book() if luck < 0.15 else contextlib.nullcontext():
            anything_happens(copies[which], rng)
        if luck > 0.85:
            copies[which].close()
            copies[which] = Store(home)
    for store in (*copies, *copies):
        store.close()
    expected = all_totals(from_the_rows_alone(Store(home), tmp_path / "rows"))
    assert len(all_results(copies[0])) > 10
    for store in (*copies, Store(home)):
        assert all_totals(store) == expected
        assert not any("cannot be counted" in str(notice) for notice in store.take_notices())


@pytest.fixture
def ada(home):
    """She has won twice, and the totals have a checkpoint."""
    store = Store(home)
    ada = store.people.add("Ada").id
    for _game in range(2):
        enter(store, Participant(person=ada, place=1, points=9), Participant(level="easy", place=2))
    store.close()
    return ada


def duel(store, *people):
    enter(store, *(Participant(person=person, place=place) for place, person in enumerate(people, 1)))


def test_a_removal_that_waited_for_the_disk_keeps_the_rating_that_another_copy_played_against(home, tmp_path, ada):
    waiting, other = Store(home), Store(home)
    bo = other.people.add("Bo").id
    with no_room_for_the_book():
        waiting.remove_people([ada])
    duel(other, bo, ada)
    waiting.close()
    expected = all_totals(from_the_rows_alone(other, tmp_path / "rows"))
    assert [all_totals(waiting), all_totals(Store(home))] == [expected, expected]


def test_rows_that_waited_are_counted_again_even_if_the_last_gets_the_same_number(home, ada):
    waiting, other = Store(home), Store(home)
    with no_room_for_the_book():
        waiting.people.record(lambda db: entries.note_try(db, Note(r.TRIED, ada, "one", "plutocracy", str(TODAY))))
        enter(waiting, Participant(person=ada, place=1))
    other.people.record(lambda db: entries.note_try(db, Note(r.TRIED, ada, "one", "passengers-solo", str(TODAY))))
    revision = waiting.people.revision
    waiting.close()
    assert ([*waiting.people.get(ada).dailies], waiting.people.revision > revision) == (["passengers-solo"], True)


def test_somebody_whose_removal_was_lost_with_the_file_is_back_with_their_totals(home, ada):
    old_copy = backup_of(home / "results.sqlite").read_bytes()
    store = Store(home)
    store.remove_people([ada])
    store.close()
    backup_of(home / "results.sqlite").write_bytes(old_copy)
    (home / "results.sqlite").unlink()
    store.people.refresh()
    assert store.people.get(ada).wins == 2


def edit(home, statement):
    with contextlib.closing(sqlite3.connect(home / "results.sqlite")) as db, db:
        assert db.execute(statement).rowcount


def test_a_start_counts_nothing_that_the_checkpoint_has(home, ada, monkeypatch):
    monkeypatch.setattr(Totals, "count", None)
    store = Store(home)
    assert (store.people.get(ada).wins, store.take_notices()) == (2, [])


@pytest.mark.parametrize(
    ("statement", "wins"),
    [
        ("""UPDATE checkpoint SET totals = replace(totals, '"wins": 2', '"wins": 7')""", 2),
        ("UPDATE checkpoint SET totals = x'ff00'", 2),
        ("UPDATE seats SET place = 3 WHERE result = 1 AND seat = 0", 1),
        ("DELETE FROM results WHERE number = 1", 1),
        ("UPDATE results SET uncounted = 'practice'", 0),
    ],
)
def test_the_rows_have_the_last_word_after_an_edit(home, ada, statement, wins):
    running = Store(home)
    edit(home, statement)
    running.people.refresh()
    assert [store.people.get(ada).wins for store in (running, Store(home))] == [wins, wins]


def test_a_row_that_cannot_be_counted_is_named_and_stops_nothing_else(home, ada, monkeypatch):
    count = Totals.count
    monkeypatch.setattr(Totals, "count", lambda totals, entry: count(totals, entry) if entry.number > 1 else 1 / 0)
    edit(home, "DELETE FROM checkpoint")
    store = Store(home)
    assert (store.people.get(ada).wins, "Entry 1 " in str(*store.take_notices())) == (1, True)


def test_a_streak_does_not_depend_on_the_order_of_its_days_or_on_a_wrong_date():
    days, rng = [date(2026, 12, 1) + timedelta(n) for n in range(31)], Random(0)
    for _round in range(20):
        streak = Streak()
        for day in rng.sample([*days, days[-2], date(2099, 1, 1), date.min, date.max], 35):
            streak.finish(day)
        assert [streak.current(days[-1] + timedelta(n)) for n in (-1, 0, 1, 2)] == [31, 31, 31, 0]
        assert streak.best == 31


def test_an_old_streak_goes_on_and_survives_a_date_one_day_back(home):
    store = Store(home)
    ada = store.people.add("Ada").id
    give(store, ada, dailies={"puzzle": {"days": 31, "best": 31, "last": str(TODAY)}})
    for offset, days in ((-1, 31), (2, 1), (1, 33)):
        day = TODAY + timedelta(offset)
        solve(store, ada, puzzles.daily(day), day)
        assert store.people.get(ada).daily("puzzle").current(day) == days
