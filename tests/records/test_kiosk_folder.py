"""A kiosk's limits, and its operator's code."""

from random import Random

import pytest

from game.career import housekeeping
from game.career.store import Store
from game.cli import main
from game.match import new_games
from game.match.seats import Seat
from game.records import operator_code
from game.records.operator_code import OperatorCode
from game.records.person import Tally
from tests.support.book import add_score, all_results, give, no_room_for_the_book
from tests.support.company import play, seat_of
from tests.support.records import written

GAME = "micro-space-empire"
OLD_SCORE = {"id": "a", "game": GAME, "board": "", "won": True, "points": 17, "date": "2026-12-25"}


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(operator_code, "_ROUNDS", 10)


@pytest.fixture
def store(home):
    return Store(home, kiosk=True)


def test_only_a_kiosk_is_pruned(home):
    with pytest.raises(ValueError, match="only a kiosk"):
        housekeeping.tidy(Store(home))


def test_the_oldest_saves_go_with_all_that_belongs_to_them(store, monkeypatch):
    monkeypatch.setattr(housekeeping, "SAVES", 2)
    for save_id in "abcd":
        store.saves.write(save_id, new_games.empire(Random(), Seat()))
    store.flush()
    store.saves.path("d").unlink()
    for folder in ("logs", "damaged"):
        (store.folder / folder).mkdir()
        for number in range(25):
            (store.folder / folder / str(number)).touch()
    housekeeping.tidy(store)
    assert {file.name for file in store.folder.rglob("?.*")} == {
        f"{i}.{e}" for i in "bc" for e in ("json", "bak", "lock")
    }
    assert [len([*(store.folder / folder).iterdir()]) for folder in ("logs", "damaged")] == [20, 20]


def test_what_is_promised_to_be_left_as_it_is_is_not_pruned(store, home, monkeypatch):
    monkeypatch.setattr(housekeeping, "SAVES", 0)
    store.saves.write("ours", new_games.empire(Random(), Seat()))
    newer = written(store.saves.folder, {"format": 2}, "newer.json")
    odd = written(store.folder, {"scores": [{"id": 1}, OLD_SCORE]}, "scores.json")
    before = odd.read_bytes()
    housekeeping.tidy(Store(home, kiosk=True))
    assert ([*store.saves.folder.glob("*.json")], odd.read_bytes()) == ([newer], before)


def test_no_result_is_pruned_nor_a_save_whose_result_still_waits_for_the_disk(store, monkeypatch):
    monkeypatch.setattr(housekeeping, "SAVES", 0)
    play(store, Seat(), Seat())
    with no_room_for_the_book():
        waiting = play(store, Seat(), Seat()).save_id
        housekeeping.tidy(store)
        assert store.saves.ids() == [waiting]
    for _time in range(2):
        housekeeping.tidy(store)
    assert (store.saves.ids(), len(all_results(store))) == ([], 2)


def test_the_longest_unseen_of_the_least_accomplished_are_retired(store, monkeypatch):
    monkeypatch.setattr(housekeeping, "PEOPLE", 15)
    monkeypatch.setattr(housekeeping, "RECENT_PEOPLE", 7)
    people = [store.people.add(f"P{number}") for number in reversed(range(20))][::-1]
    give(store, people[19].id, tallies={GAME: Tally(games=1)})
    add_score(store, "best", GAME, "", True, 30, person=people[18].id)
    store.saves.write("a", new_games.empire(Random(), seat_of(people[17])))
    housekeeping.tidy(store)
    assert [person.name for person in store.people.everybody] == [f"P{n}" for n in (*range(13), 18, 19)]
    assert "P17" not in store.saves.path("a").read_text()


def test_the_command_leaves_a_newer_releases_code_as_it_is(store, capsys):
    file = written(store.folder, {"format": 2, "hash": "x"}, "operator.json")
    before = file.read_bytes()
    assert main(["kiosk-code", "271828"]) == 1
    assert (file.read_bytes(), "newer version" in capsys.readouterr().err) == (before, True)


def test_waits_double_up_to_five_minutes_and_outlast_a_restart(home):
    code, now, waits = OperatorCode(home), 0, []
    code.set("271828")
    for _ in range(9):
        assert not code.accepts("000000", now)
        waits.append(code.wait(now))
        now += waits[-1]
    assert waits == [0, 0, 30, 60, 120, 240, 300, 300, 300]
    restarted = OperatorCode(home)
    assert [restarted.accepts("271828", now) for now in (299, 300, 300)] == [False, True, True]


@pytest.mark.parametrize("text", ["", "{}", '{"hash": 5}', '{"hash": "é\\ud800", "salt": "\\ud800", "wrong": -4}'])
def test_a_damaged_code_lets_nobody_in(tmp_path, text):
    (tmp_path / "operator.json").write_text(text, "utf-8")
    assert not any(OperatorCode(tmp_path).accepts(code, 0) for code in ("", "000000"))


def test_the_command_sets_a_code_that_a_running_kiosk_takes_and_no_file_holds(store, capsys):
    running = OperatorCode(store.folder)
    assert main(["kiosk-code", "271828182845"]) == 0
    assert "271828182845" not in (store.folder / "operator.json").read_text() + capsys.readouterr().out
    assert [running.accepts(code, 0) for code in ("271828182845", "1", "2", "3")] == [True, False, False, False]
    assert main(["kiosk-code"]) == 0
    assert running.accepts("".join(filter(str.isdigit, capsys.readouterr().out)), 0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *((f"--kiosk --idle-seconds {bad}", "seconds from 1 to 86400") for bad in ("0", "-5", "2.5", "soon", "86401")),
        ("clock --idle-seconds 60", "only has a meaning with --kiosk"),
        ("kiosk-code 1234", "6 to 12 digits"),
        ("kiosk-code secret", "6 to 12 digits"),
    ],
)
def test_a_bad_value_gets_one_clear_line(capsys, arguments, words):
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_players_lists_the_visitors_only_if_asked(store, capsys):
    store.people.add("Ada")
    for arguments, listed in (("players", False), ("players --kiosk", True), ("--kiosk players", True)):
        main(arguments.split())
        assert ("Ada" in capsys.readouterr().out) == listed
