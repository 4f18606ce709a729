"""A kiosk's limits, and its operator's code."""

from random import Random

import pytest

from game.cli import main
from game.match import new_games
from game.match.seats import Seat
from game.records import housekeeping, operator_code
from game.records.operator_code import OperatorCode
from game.records.person import Person, Tally
from game.records.scores import Score
from game.records.store import Store

GAME = "micro-space-empire"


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


def test_each_table_keeps_its_best_and_old_days_only_what_is_best_of_all(store, home):
    for points in range(100, 130):
        store.scores.add(Score(f"s{points}", GAME, "", True, points, "2026-01-01"))
    for day in range(1, 10):
        store.scores.add(Score(f"d{day}", GAME, f"daily-2026-01-0{day}", True, 999 if day == 1 else 1, "2026-01-01"))
    housekeeping.tidy(store)
    store.scores.add(Score("new", GAME, "", True, 5, "2026-01-01"))
    wanted = {"new", "d1", *(f"d{day}" for day in range(3, 10)), *(f"s{points}" for points in range(110, 130))}
    for scores in (store.scores, Store(home, kiosk=True).scores):
        assert {score.id for score in scores.of(GAME)} == wanted


def test_the_longest_unseen_of_the_least_accomplished_are_retired(store):
    people = [Person(f"id{number:03}", f"P{number}") for number in range(200)]
    people[199].tallies[GAME] = Tally(games=1)
    store.people.change(lambda roll: roll.people.extend(people))
    store.scores.add(Score("best", GAME, "", True, 30, "2026-01-01", "P198", "id198"))
    housekeeping.tidy(store)
    assert [person.name for person in store.people.everybody] == [f"P{n}" for n in (*range(148), 198, 199)]
    assert store.people.roll.removed == []


def test_a_removed_name_stays_hidden_as_long_as_anything_holds_it(store):
    scorer, saver, neither = (store.people.add(name) for name in ("Rude", "Ruder", "Rudest"))
    store.scores.add(Score("s", GAME, "", True, 30, "2026-01-01", scorer.name, scorer.id))
    store.saves.write("a", new_games.empire(Random(), Seat(name=saver.name, person=saver.id)))
    for person in (scorer, saver, neither):
        store.people.remove(person.id)
    housekeeping.tidy(store)
    assert store.people.roll.removed == [scorer.id, saver.id]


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
