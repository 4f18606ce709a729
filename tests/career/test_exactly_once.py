"""Kills at every write, full disks and two copies at once leave each result counted exactly once."""

import contextlib
import multiprocessing
import os
import shutil
import sqlite3
import threading
import time
from copy import deepcopy
from pathlib import Path

import pytest

from game.career import puzzles, results
from game.career.attempt import Attempt
from game.career.catalog import CHALLENGES
from game.career.results import enter_missing
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records import disk
from game.records.book.rows import Participant
from game.records.reader import read_record
from tests.support.book import all_results, enter, finish_steps, keep_entering, no_room_for_the_book
from tests.support.company import TODAY, begin, finish, moves_won_by, play, seat_of, table
from tests.support.puzzle_scenes import line
from tools import career_proofs

CHALLENGE = CHALLENGES["full-hold"]


def a_game(ada):
    return table(ada, Seat("easy")), moves_won_by(0), lambda person: person.wins == person.rated_games == 1


def a_daily(ada):
    record = new_games.daily_empire(TODAY, ada)
    moves = finish(begin(Store(Path(os.environ["PLUTOCRACY_HOME"] + "-trial")), deepcopy(record))).record.moves
    own = [move for move in moves if move.verb not in ("draw", "roll")]
    return record, own, lambda person: person.games == person.daily(record.game).best == 1


def a_challenge(ada):
    proof = career_proofs.load(CHALLENGE)[0].moves
    return CHALLENGE.record(ada), proof, lambda person: CHALLENGE.key in person.stars


def a_puzzle(ada):
    puzzle = puzzles.daily(TODAY)
    return puzzles.Terms(puzzle, TODAY).record(ada), line(puzzle, True), lambda person: person.puzzles == [puzzle.key]


KINDS = [a_game, a_daily, a_challenge, a_puzzle]


def opened(store, record, save_id=None):
    flow = begin(store, record, save_id)
    if flow.match.extras.challenge:
        attempt = Attempt(CHALLENGE, flow)
        attempt.on_end.append(lambda: results.enter(flow.match, store, TODAY, attempt.verdict))
    return flow


def before_the_last_move(home, kind):
    store = Store(home)
    ada = seat_of(store.people.add("Ada"))
    record, moves, has_counted = kind(ada)
    flow = opened(store, record)
    for move in moves[:-1]:
        flow.play(move)
    assert not flow.match.over
    store.flush()
    store.close_book()
    return store, flow, moves[-1], lambda later: has_counted(later.people.get(ada.person))


def started(home):
    store = Store(home)
    finish_steps(enter_missing(store))
    return store


@contextlib.contextmanager
def copies_at_every_write(home):
    """What a kill would leave: the folder as it is before and after each write, and before each SQL statement."""
    folders, seen, lock, connect = [], set(), threading.RLock(), sqlite3.connect

    def snapshot(*_statement):
        with lock, contextlib.suppress(FileNotFoundError):
            files = {file.relative_to(home): file.read_bytes() for file in home.rglob("*") if file.is_file()}
            if (state := frozenset(files.items())) not in seen:
                seen.add(state)
                folders.append(home.with_name(f"killed-{len(folders)}"))
                for name, data in files.items():
                    (folders[-1] / name).parent.mkdir(parents=True, exist_ok=True)
                    (folders[-1] / name).write_bytes(data)

    def watched(write):
        def write_and_copy(*arguments):
            with lock:
                snapshot()
                answer = write(*arguments)
                snapshot()
            return answer

        return write_and_copy

    def connect_and_watch(*arguments, **named):
        db = connect(*arguments, **named)
        # With no cache to speak of, pages reach the file in the middle of a transaction.
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(snapshot)
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", watched(os.write))
        patch.setattr(Path, "replace", watched(Path.replace))
        patch.setattr(sqlite3, "connect", connect_and_watch)
        yield folders


@pytest.mark.parametrize("kind", KINDS)
def test_a_kill_at_any_write_leaves_the_result_counted_once(home, kind):
    store, flow, last, has_counted = before_the_last_move(home, kind)
    moves = len(flow.match.record.moves)
    with copies_at_every_write(home) as folders:
        flow.play(last)
        store.close()
    outcomes = set()
    for folder in folders:
        half_written = (folder / "results.sqlite-journal").exists()
        entered = bool(all_results(Store(folder)))
        later = started(folder)
        record = read_record(later.saves.path(flow.match.save_id))
        if lost_the_move := len(record.moves) == moves:
            opened(later, record, flow.match.save_id).play(last)
        later.close()
        outcomes.add("move lost" if lost_the_move else "entered" if entered else "torn" if half_written else "saved")
        later = started(folder)
        assert (len(all_results(later)), has_counted(later), later.take_notices()) == (1, True, [])
    assert outcomes == {"move lost", "saved", "torn", "entered"}


def test_a_kill_at_any_write_of_the_first_start_takes_the_old_files_in_once(home):
    old = Path(__file__).parents[1] / "fixtures" / "1.1.0" / "data"
    home.mkdir()
    for name in ("people.json", "scores.json"):
        shutil.copy(old / name, home)
    with copies_at_every_write(home) as folders:
        Store(home).close()
    whole = Store(home)
    assert len(folders) > 4
    for folder in folders:
        store = started(folder)
        assert (store.people.everybody, all_results(store)) == (whole.people.everybody, all_results(whole))
        assert store.take_notices() == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("room_again", ["before quitting", "at the next start"])
def test_a_disk_with_room_for_the_save_alone_loses_no_count(home, kind, room_again):
    store, flow, last, has_counted = before_the_last_move(home, kind)
    with no_room_for_the_book():
        flow.play(last)
        assert has_counted(store) and store.is_held(flow.match.save_id)
        assert "disk is full" in str(*store.take_notices())
        assert has_counted(started(home)) and not has_counted(Store(home))
    if room_again == "before quitting":
        store.close()
        assert has_counted(Store(home))
    later = started(home)
    assert (len(all_results(later)), has_counted(later)) == (1, True)


def test_a_first_game_counts_even_if_the_disk_never_took_the_book_or_the_name(home):
    with no_room_for_the_book():
        store = Store(home)
        play(store, Seat(name="Ada"), Seat("easy"))
        store.close()
    assert [(person.name, person.wins, person.rated_games) for person in started(home).people.everybody] == [
        ("Ada", 1, 1)
    ]


def test_what_waited_for_the_disk_joins_what_another_copy_has_entered_meanwhile(home):
    store = Store(home)
    with no_room_for_the_book():
        play(store, seat_of(store.people.add("Ada")), Seat("easy"))
    play(Store(home), Seat(name="ADA"), Seat("easy"))
    store.close()
    for each in (store, started(home)):
        assert [(person.name, person.wins) for person in each.people.everybody] == [("ADA", 2)]


def test_a_full_disk_is_tried_once_for_each_change_however_many_wait(home, monkeypatch):
    store, tries = Store(home), []
    ada = store.people.add("Ada").id

    def full(*_arguments, **_named):
        tries.append(1)
        raise OSError(28, "full")

    monkeypatch.setattr(disk, "write_atomically", full)
    costs = []
    with no_room_for_the_book() as refusals:
        for number in range(30):
            enter(store, Participant(person=ada, place=1))
            store.saves.write(str(number), table(Seat(), Seat()))
            store.retry()
            costs.append(len(tries) + len(refusals) - sum(costs))
    assert costs[-1] == costs[1] > 0
    assert store.people.get(ada).wins == 30


def test_a_book_that_another_program_holds_loses_nothing(home, monkeypatch):
    monkeypatch.setattr("game.records.book.database._PATIENCE", 0.01)
    store, flow, last, has_counted = before_the_last_move(home, a_game)
    with contextlib.closing(sqlite3.connect(store.book.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        flow.play(last)
        assert has_counted(store) and store.take_notices()
    store.close()
    assert (has_counted(Store(home)), len(all_results(started(home)))) == (True, 1)


def test_a_game_that_another_copy_enters_first_still_counts_for_the_one_that_played_it(home):
    store, flow, last, has_counted = before_the_last_move(home, a_game)
    flow.observers.insert(0, lambda news: started(home))
    flow.play(last)
    assert (flow.match.uncounted, len(all_results(store)), has_counted(store)) == ("", 1, True)


def test_two_copies_that_enter_the_same_results_and_are_killed_lose_and_double_none(home):
    store = Store(home)
    ada = store.people.add("Ada").id
    store.close()
    context = multiprocessing.get_context("spawn")
    counts = [context.RawValue("l") for _ in range(2)]
    writers = [
        context.Process(target=keep_entering, args=(home, ada, name, count))
        for name, count in zip("ab", counts, strict=True)
    ]
    for writer in writers:
        writer.start()
    while min(count.value for count in counts) < 15 and all(writer.is_alive() for writer in writers):
        time.sleep(0.01)
    for writer in writers:
        writer.kill()
        writer.join()
    store, (a, b) = Store(home), (count.value for count in counts)
    ids = [result.id for result in all_results(store)]
    told = {f"{name}-{number}" for name, count in (("a", a), ("b", b), ("both", max(a, b))) for number in range(count)}
    assert min(a, b) >= 15 and told <= {*ids} and len(ids) <= len(told) + 4
    assert (store.people.get(ada).wins, store.take_notices()) == (len(ids), [])


def test_an_error_in_counting_stops_nothing_and_is_made_up_for_at_the_next_start(home, monkeypatch):
    _store, flow, last, has_counted = before_the_last_move(home, a_game)
    with monkeypatch.context() as patch:
        patch.setattr(results.achievements, "feats_of", lambda played: 1 / 0)
        flow.play(last)
        assert (flow.match.uncounted, "ZeroDivisionError" in str(*started(home).take_notices())) == ("fault", True)
    assert list(home.glob("logs/*")) and has_counted(started(home))
