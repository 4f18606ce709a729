"""What releases 1.0.0 and 1.1.0 stored is taken in once, and their files are left as they are."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.career.results import enter_missing
from game.career.store import Store
from game.cli import main
from game.match import new_games
from game.match.seats import Seat
from game.records.reader import read_record
from game.records.record import Record
from tests.support.book import all_results, finish_steps, no_room_for_the_book, scores_of
from tests.support.company import TODAY, begin, finish, moves_won_by, play, seat_of, table
from tests.support.records import written

RELEASE = Path(__file__).parents[1] / "fixtures" / "1.1.0"
OLD = ("people.json", "people.bak", "scores.json", "scores.bak")


@pytest.fixture
def data(home):
    return shutil.copytree(RELEASE / "data", home)


def read(data, name):
    return json.loads((data / name).read_bytes())


def started(home):
    store = Store(home)
    finish_steps(enter_missing(store))
    return store


def assert_as_1_1_0_had_it(data, capsys):
    assert main(["players", "--json"]) == 0
    assert capsys.readouterr().out == (RELEASE / "players.jsonl").read_text()
    assert len(all_results(started(data))) == len(read(RELEASE / "data", "scores.json")["scores"])


def under_way(data):
    tickets = read(data, "people.json")["tickets"]
    return [file for file in sorted(data.glob("saves/*.json")) if read_record(file).extra.get("ticket") in tickets]


def test_they_are_taken_in_once_and_left_as_they_are(data, capsys):
    for _start in range(2):
        assert_as_1_1_0_had_it(data, capsys)
    store = Store(data)
    play(store, seat_of(store.people.named("Ada")), Seat("easy"))
    store.remove_people([store.people.named("Zoë").id])
    store.close()
    assert all((data / name).read_bytes() == (RELEASE / "data" / name).read_bytes() for name in OLD)
    assert (Store(data).people.named("Ada").wins, Store(data).people.named("Zoë")) == (6, None)


@pytest.mark.parametrize("damage", [None, b"", b"{}", b'{"people": [{"id": 1', b"\xff\x00\xfe"])
def test_the_last_good_copy_is_used_if_the_file_is_missing_or_damaged(data, capsys, damage):
    for name in ("people.json", "scores.json"):
        (data / name).unlink() if damage is None else (data / name).write_bytes(damage)
    assert len(Store(data).take_notices()) == (0 if damage is None else 2)
    assert_as_1_1_0_had_it(data, capsys)
    assert damage is None or (data / "people.json").read_bytes() == damage


@pytest.mark.parametrize(("text", "words"), [("{", "until it is mended"), ('{"format": 2}', "newer version")])
def test_a_file_that_cannot_be_read_is_taken_in_once_it_can(data, capsys, text, words):
    for name in ("people.json", "people.bak"):
        (data / name).write_text(text)
    for _start in range(2):
        assert words in str(*Store(data).take_notices())
    shutil.copy(RELEASE / "data" / "people.json", data)
    assert_as_1_1_0_had_it(data, capsys)


def test_they_show_on_a_disk_that_has_no_room_for_the_book(data, capsys):
    with no_room_for_the_book():
        assert_as_1_1_0_had_it(data, capsys)
    assert not (data / "results.sqlite").exists()


def test_an_edited_file_is_read(home):
    person = {"ID": "a", "Name ": "Ada", "rating": "1300", "motto": "onwards"}
    written(home, json.dumps({"People": [person], "club": "Tuesday"}).encode("utf-16"), "people.json")
    assert Store(home).people.named("Ada").rating == 1300


@pytest.mark.parametrize("odd", [{"rating": 999999}, {"rating": -1e9}, {"doubt": 0}, {"doubt": 1e9}])
def test_a_rating_that_no_play_leads_to_starts_afresh_with_a_warning(home, odd):
    written(home, {"people": [{"id": "a", "name": "Ada", "rated_games": 3, **odd}]}, "people.json")
    store = Store(home)
    assert "the rating that Ada had" in str(*store.take_notices())
    play(store, seat_of(store.people.get("a")), Seat("easy"))
    ada = Store(home).people.get("a")
    assert (1100 < ada.rating < 1200, ada.rated_games, store.take_notices()) == (True, 4, [])


def test_odd_totals_stop_nothing(home):
    dailies = {"puzzle": {"days": 10**9, "last": "0001-01-01", "tried": ["soon"]}, "x": {"days": -4, "last": "never"}}
    person = {"id": "a\ud800", "name": "Ada", "dailies": dailies, "stars": {"gone": [7, -1]}, "achievements": {"?": ""}}
    score = {
        "id": "\ud800",
        "game": "plutocracy",
        "board": "",
        "won": True,
        "points": 3,
        "date": "",
        "person": "\ud800",
    }
    written(home, {"people": [person], "guest": person, "tickets": ["\ud800"], "removed": [""]}, "people.json")
    written(home, {"scores": [score, score | {"id": "b", "points": 10**30}]}, "scores.json")
    store = Store(home)
    store.people.take_over(store.people.named("Ada").id, TODAY)
    play(store, seat_of(store.people.named("Ada")), Seat("easy"))
    assert (store.people.named("Ada").wins, len(scores_of(store, "plutocracy"))) == (1, 1)
    assert ["is not a score" in str(notice) for notice in store.take_notices()] == [True]


def test_a_game_that_was_under_way_counts_once_and_one_that_was_counted_never_again(data):
    store = started(data)
    games = sum(person.games for person in store.people.everybody)
    for info in store.saves.list():
        if "ticket" in info.record.extra:
            del info.record.moves[-6:]
            info.record.extra.pop("conceded", None)
            finish(begin(store, info.record))
    counted = [result for result in all_results(store) if result.kind != "score" and not result.uncounted]
    assert {result.id for result in counted} == {*read(data, "people.json")["tickets"]}
    seats = sum(bool(seat.person) for result in counted for seat in result.seats)
    assert sum(person.games for person in store.people.everybody) == games + seats > games


def test_a_game_that_1_1_0_scored_but_was_killed_before_counting_has_one_score_and_one_count(home):
    source = Store(home.with_name("source"))
    ada = seat_of(source.people.add("Ada"))
    record = finish(begin(source, new_games.empire(Random(0), ada))).record
    record.extra["ticket"], _id = "abc123", record.extra.pop("game_id")
    written(home, {"people": [{"id": ada.person, "name": "Ada"}], "tickets": ["abc123"]}, "people.json")
    score = {"id": f"{record.game}-80-abc123", "game": record.game, "board": "", "won": True, "points": 3, "date": ""}
    written(home, {"scores": [score]}, "scores.json")
    written(home / "saves", record.document(), "game.json")
    for _start in range(2):
        store = started(home)
        store.close()
        assert (store.people.get(ada.person).games, len(all_results(store)), store.take_notices()) == (1, 1, [])


def test_an_evening_with_the_older_release_neither_damages_nor_doubles(data):
    """It finishes a game that was under way, and counts it in its own files."""
    before = started(data)
    before.close()
    file = under_way(data)[0]
    record = finish(begin(Store(data.with_name("evening")), read_record(file))).record
    file.write_text(record.to_json(), "utf-8")
    people, scores = read(data, "people.json"), read(data, "scores.json")
    people["tickets"].remove(record.extra["ticket"])
    people["people"][0]["tallies"]["plutocracy"]["games"] += 1000
    scores["scores"].append(scores["scores"][0] | {"id": f"{record.game}-99-{record.extra['ticket']}"})
    written(data, people, "people.json")
    written(data, scores, "scores.json")
    for warnings in (2, 0):
        store = started(data)
        assert ["has not been taken in" in str(notice) for notice in store.take_notices()] == [True] * warnings
        assert len(all_results(store)) == len(scores["scores"])
        named = {seat.get("person") for seat in record.extra["seats"]}
        assert {p.id: p.games for p in store.people.everybody} == {
            p.id: p.games + (p.id in named) for p in before.people.everybody
        }


@pytest.mark.parametrize("moves_there", [0, None])
def test_a_long_name_that_1_1_0_has_cut_in_one_of_our_saves_makes_no_second_person(home, moves_there):
    store = Store(home)
    match = begin(store, table(seat_of(store.people.add("Maria Fernandez Lopez")), Seat("easy"))).match
    match.record.extra["seats"][0].update(name="Maria Fernandez", person="new-there")
    match.record.moves += moves_won_by(0)[:moves_there]
    store.saves.write(match.save_id, match.record)
    finish(begin(store, match.record, match.save_id))
    assert [(person.name, person.games) for person in started(home).people.everybody] == [("Maria Fernandez Lopez", 1)]


def test_a_practice_game_that_1_1_0_made_from_one_of_ours_does_not_take_its_place(home):
    store = Store(home)
    record = begin(store, table(seat_of(store.people.add("Ada")), Seat("easy"))).match.record
    record.moves += moves_won_by(0)
    store.saves.write("practice", Record(record.game, record.setup, record.moves, record.extra | {"unscored": True}))
    store.saves.write("real", record)
    assert started(home).people.named("Ada").wins == 1


def test_somebody_who_entered_their_name_again_while_the_file_was_damaged_is_one_person_afterwards(data):
    for name in ("people.json", "people.bak"):
        (data / name).write_text("{")
    store = Store(data)
    ada = play(store, Seat(name="Ada"), Seat("easy")).seats[0].person
    store.close()
    shutil.copy(RELEASE / "data" / "people.json", data)
    store = Store(data)
    assert [(p.id, p.games) for p in store.people.everybody if p.name == "Ada"] == [(ada, 6)]
    assert store.people.named("Zoë").duels[ada].behind == 1
    assert [score.name for score in scores_of(store, "micro-space-empire") if score.person == ada] == [""] * 3
