"""Names on the command line."""

import json

import pytest

from game.career.store import Store
from game.cli import main
from game.match.seats import Seat
from tests.support.company import play, seat_of
from tests.support.records import document, written


@pytest.fixture
def run(home, monkeypatch, capsys):
    monkeypatch.setenv("PLUTOCRACY_HOME", str(home))
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_players_prints_a_line_for_each_person_best_first(home, run):
    store = Store(home)
    store.people.add("Idle")
    play(store, *(seat_of(store.people.add(name)) for name in ("Zoë", "李")), winner=1)
    lines = [json.loads(line) for line in run("players", "--json")[1].splitlines()]
    assert [(line["name"], line["games"], line["wins"]) for line in lines] == [
        ("李", 1, 1),
        ("Zoë", 1, 0),
        ("Idle", 0, 0),
    ]
    assert lines[0]["rating"] > lines[2]["rating"] > lines[1]["rating"]
    assert run("players")[1].startswith(f"李: games 1, wins 1, rating {lines[0]['rating']}, ")


def test_without_people_it_prints_no_line_and_writes_nothing(home, run):
    assert run("players", "--json") == (0, "", "")
    assert run("players") == (0, "", "Nobody has entered a name yet.\n")
    assert not list(home.glob("*"))


def test_a_file_that_cannot_be_read_is_named(home, run):
    written(home, "{", "people.json")
    status, out, error = run("players")
    assert (status, out) == (1, "")
    assert "people.json is damaged" in error


def test_replay_prints_names_as_plain_text(tmp_path, run):
    record = document()
    seats = [Seat().to_json() for _ in record["setup"]["players"]]
    seats[0]["name"] = "Ada\x1b[2J\u202e\n"
    file, first = written(tmp_path, record | {"seats": seats}), record["setup"]["players"][0]
    assert f"  Played by Ada[2J ({first.title()})\n" in run("replay", file)[1]
    assert json.loads(run("replay", "--json", file)[1])["names"] == {first: "Ada[2J"}
    assert "names" not in json.loads(run("replay", "--json", written(tmp_path, record))[1])
