"""`plutocracy results`."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from game.career.store import Store
from game.cli import main
from game.match.seats import Seat
from game.records.book.rows import Participant
from tests.support.book import enter, no_room_for_the_book
from tests.support.company import play, seat_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(["results", *arguments]), *capsys.readouterr())


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_it_says_who_won_tonight(home, run):
    store = Store(home)
    match = play(store, seat_of(store.people.add("Zoë")), Seat.of_rival("talon", "easy"))
    first, second = match.state.councilors
    facts = json.loads(run("--json")[1])
    assert (facts["game"], facts["date"], facts["winner"], facts["counts"]) == ("plutocracy", "2026-12-25", "Zoë", True)
    assert [(each["name"], each["place"], each["points"], each["computer"]) for each in facts["players"]] == [
        ("Zoë", 1, first, None),
        ("Odile Talon", 2, second, "easy"),
    ]
    assert run()[1] == f"2026-12-25 {facts['time']} plutocracy: Zoë won; Zoë {first}, Odile Talon {second} (easy)\n"
    [row] = rows(run("--csv")[1])
    assert [row[key] for key in ("date", "game", "winner", "points_2", "player_3")] == [
        "2026-12-25",
        "plutocracy",
        "Zoë",
        str(second),
        "",
    ]


@pytest.mark.parametrize(("release", "folder"), [("1.0.0", ""), ("1.1.0", ""), ("1.1.0", "kiosk")])
def test_old_scores_are_listed_in_their_order(home, run, release, folder):
    shutil.copytree(FIXTURES / release / "data", home)
    scores, flags = json.loads((home / folder / "scores.json").read_text())["scores"], ["--kiosk"] * bool(folder)
    lines = [json.loads(line) for line in run("--json", *flags)[1].splitlines()]
    assert [(line["game"], line["date"], line["players"][0]["points"]) for line in lines] == [
        (score["game"], score["date"], score["points"]) for score in scores
    ]
    assert len(rows(run("--csv", *flags)[1])) == len(run(*flags)[1].splitlines()) == len(scores)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+A1", "-2", "@SUM(A1)", "007", "1e5", "TRUE", "May 5", "＝A1", "'x")
        ),
        *((name, name) for name in ("Ada", 'O"Brien, Jr; =1', "李", "Maya", "Player 2")),
    ],
)
def test_names_stay_text_in_a_spreadsheet(home, run, name, cell):
    store = Store(home)
    enter(store, Participant(person=store.people.add(name).id, place=1))
    [row] = rows(run("--csv")[1])
    assert (row["winner"], row["player_1"], json.loads(run("--json")[1])["winner"]) == (cell, cell, name)


def test_a_result_that_the_disk_refused_is_there_without_the_game_being_started(home, run):
    with no_room_for_the_book():
        play(Store(home), Seat(name="Ada"), Seat("easy"))
    assert json.loads(run("--json")[1])["winner"] == "Ada"


def test_without_results_it_prints_no_line_and_writes_nothing(home, run):
    assert (run("--json"), run()) == ((0, "", ""), (0, "", "No game has been finished yet.\n"))
    assert (rows(run("--csv")[1]), run("--json", "--csv")[0], list(home.glob("*"))) == ([], 2, [])


def test_a_quick_game_of_a_season_with_a_head_start_says_so(home, run):
    seats = Participant(name="Kim", place=1, points=9, helped="head-start"), Participant(name="Ada", place=2, points=7)
    enter(Store(home), *seats, task="quick", board="season-=Spring")
    assert run()[1].endswith("plutocracy quick, season =Spring: Kim won; Kim 9 (head start), Ada 7\n")
    facts, [row] = json.loads(run("--json")[1]), rows(run("--csv")[1])
    assert (facts["quick"], facts["season"], facts["players"][0]["head_start"]) == (True, "=Spring", True)
    assert [row[key] for key in ("quick", "season", "head_start_1", "head_start_2")] == ["1", "'=Spring", "1", "0"]
