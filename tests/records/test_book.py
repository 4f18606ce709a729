"""The book's file: its backup, damage, newer formats, and whatever its rows may hold."""

import contextlib
import shutil
import sqlite3
from random import Random

import pytest

from game.career.results import enter_missing
from game.career.store import Store
from game.cli import main
from game.match.seats import Seat
from game.records.book import schema
from game.records.book.rows import Participant
from game.ui.screens.empire_menu.screen import EmpireMenu
from game.ui.screens.hall.screen import HallOfFame
from tests.support.book import add_score, all_results, enter, finish_steps, give, scores_of
from tests.support.company import TODAY, begin, finish, play, seat_of, table
from tests.support.menu_scenes import opened
from tools.driver import Driver

EMPIRE = "micro-space-empire"
FORMAT_BYTE = 63
"""Damage there cannot be told from a later release."""


@pytest.fixture
def book(home):
    """Ada has won three games."""
    store = Store(home)
    ada = store.people.add("Ada").id
    give(store, ada, rating=1200.0)
    for _game in range(2):
        enter(store, Participant(person=ada, place=1), Participant(level="easy", place=2))
    enter(store, Participant(place=1), game=EMPIRE, score=5)
    store.people.take_over(ada, TODAY)
    store.close()
    return store.book.path


def backup(book):
    return book.with_name("results.sqlite.bak")


def wins(store):
    return [person.wins for person in store.people.everybody]


def sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(script)


DAMAGE = {
    "empty": lambda book: book.write_bytes(b""),
    "text": lambda book: book.write_text("not a database " * 99),
    "cut short": lambda book: book.write_bytes(book.read_bytes()[:20000]),
    "zeros": lambda book: book.write_bytes(book.read_bytes()[:8192].ljust(book.stat().st_size, b"\0")),
    "another program's": lambda book: (book.unlink(), sql(book, "CREATE TABLE recipes (name)")),
    "a table is gone": lambda book: sql(book, "DROP TABLE seats"),
    "no origin": lambda book: sql(book, "DELETE FROM book"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("while_running", [False, True])
def test_a_damaged_book_is_set_aside_and_restored_with_a_warning(home, book, damage, while_running):
    running = Store(home)
    damage(book)
    found = book.read_bytes()
    store = running if while_running else Store(home)
    store.people.add("Bo")
    store.close()
    assert (wins(store), wins(Store(home))) == ([0, 3], [0, 3])
    assert "The last good copy is back" in str(*store.take_notices())
    [aside] = home.glob("damaged/*")
    assert aside.read_bytes() == found or b"Bo" in aside.read_bytes()


def test_a_missing_book_comes_back(home, book):
    book.unlink()
    store = Store(home)
    assert (wins(store), "was missing" in str(*store.take_notices())) == ([3], True)


def test_what_the_backup_lacks_is_entered_again_from_the_saves(home, book):
    earlier, store = backup(book).read_bytes(), Store(home)
    play(store, seat_of(store.people.add("Bo")), seat_of(store.people.named("Ada")))
    store.close()
    backup(book).write_bytes(earlier)
    book.write_text("oops")
    restored = Store(home)
    finish_steps(enter_missing(restored))
    after, before = (
        [(p.id, p.name, p.rating, p.tallies) for p in each.people.by_rating()] for each in (restored, store)
    )
    assert after == before


def test_if_the_backup_is_lost_too_the_saves_still_count(home):
    store = Store(home)
    ada = seat_of(store.people.add("Ada"))
    play(store, ada, Seat("easy"))
    under_way = begin(store, table(ada, Seat("easy"))).match
    store.close()
    for file in (store.book.path, backup(store.book.path)):
        file.write_text("oops")
    store = Store(home)
    finish_steps(enter_missing(store))
    finish(begin(store, under_way.record, under_way.save_id))
    assert [(person.name, person.games) for person in Store(home).people.everybody] == [("Ada", 2)]


@pytest.mark.parametrize("emptier", ["rows deleted", "an older copy", "another book"])
def test_the_backup_is_never_overwritten_by_something_emptier(home, book, tmp_path, emptier):
    older, store = book.read_bytes(), Store(home)
    add_score(store, "precious", EMPIRE, "", True, 30)
    store.close()
    fuller = backup(book).read_bytes()
    if emptier == "rows deleted":
        sql(book, "DELETE FROM results WHERE id = 'precious'")
    elif emptier == "an older copy":
        book.write_bytes(older)
    else:
        other = Store(tmp_path / "other")
        other.people.add("Zed")
        shutil.copy(other.book.path, book)
    store = Store(home)
    for number in range(3):
        add_score(store, f"new{number}", EMPIRE, "", True, 1)
    store.close()
    assert [file.read_bytes() for file in home.glob("results-*.bak")] == [fuller]
    assert "holds something that the file does not" in str(*store.take_notices())


def test_a_damaged_backup_is_not_restored_and_nothing_is_thrown_away(home, book):
    book.write_text("one")
    backup(book).write_text("two")
    store = Store(home)
    store.people.add("Bo")
    store.close()
    assert wins(Store(home)) == [0]
    assert [file.read_text() for file in (*home.glob("damaged/*"), *home.glob("results-*.bak"))] == ["one", "two"]


def test_damage_that_no_query_meets_is_found_when_the_backup_is_made_and_does_not_reach_it(home, book):
    with contextlib.closing(sqlite3.connect(book)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'by_save'")
    data = bytearray(book.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = bytes(4096)
    book.write_bytes(data)
    store = Store(home)
    store.people.add("Bo")
    store.close()
    assert schema.is_sound(backup(book), 0) and schema.is_sound(book, 0)
    assert wins(Store(home)) == [0, 3]


def test_a_book_from_a_later_release_is_never_written_to(home, book):
    for file in (book, backup(book)):
        sql(file, "PRAGMA user_version = 2")
    before = book.read_bytes(), backup(book).read_bytes()
    store = Store(home, kiosk=False)
    play(store, seat_of(store.people.add("Bo")), Seat("easy"))
    store.close()
    assert (wins(store), "newer version" in str(*store.take_notices())) == ([1], True)
    assert (book.read_bytes(), backup(book).read_bytes()) == before


@pytest.mark.parametrize("seed", range(30))
def test_no_flipped_bytes_stop_a_start(home, book, seed, capsys):
    rng, data = Random(seed), bytearray(book.read_bytes())
    used = [index for index, byte in enumerate(data) if byte and index != FORMAT_BYTE]
    for index in rng.sample(used, rng.choice((1, 5, 40))):
        data[index] = rng.randrange(256)
    book.write_bytes(data)
    store = Store(home)
    enter(store, Participant(person=store.people.add("Bo").id, place=1), id="new", game=EMPIRE, score=1)
    store.close()
    assert store.people.named("Bo").wins == 1 and scores_of(store, EMPIRE)
    assert (main(["players"]), main(["results", "--csv"]), "Bo: games 1" in capsys.readouterr().out) == (0, 0, True)


@pytest.mark.parametrize(
    "value", ["'x'", "x'ff00'", "-9e999", "9223372036854775807", "-1", "1e15", "''", "char(27, 10) || '{0}'"]
)
def test_no_stored_value_stops_the_game(home, book, tmp_path, value, capsys):
    with contextlib.closing(sqlite3.connect(book)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = [(name, row[1]) for name in tables for row in db.execute(f"PRAGMA table_info({name})")]
    whole = book.read_bytes()
    with Driver(home) as driver:
        store = driver.app.store
        for name, column in columns:
            store.close_book()
            for file in (book, backup(book)):
                file.write_bytes(whole)
            with contextlib.suppress(sqlite3.Error):
                sql(book, f"UPDATE OR IGNORE {name} SET {column} = {value}")
            new = Store(home)
            bo = new.people.add("Bo").id
            enter(new, Participant(person=bo, place=1), Participant(person=new.people.everybody[-1].id, place=2))
            new.close()
            assert new.people.get(bo).wins == 1, (name, column)
            assert (main(["players"]), main(["results"])) == (0, 0) and all_results(new)
            assert "\x1b" not in capsys.readouterr().out
            for screen in (HallOfFame, EmpireMenu):
                opened(driver, screen).panels()
                driver.app.screens.home()
