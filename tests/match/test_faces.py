"""Which face a seat shows, and how a portrait is stored."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.career.admission import introduce
from game.career.store import Store
from game.match.extras import Extras, warnings_for
from game.match.faces import face_of, faces
from game.match.rivals import RIVALS
from game.match.seats import Holder, Seat
from game.records.portraits import PORTRAITS
from sprites.icons import NAMES
from tests.support.company import table

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_every_seat_of_any_game_has_a_picture_of_its_own_and_every_picture_is_used():
    rng, shown = Random(1), set()
    for _ in range(500):
        choices = ["", rng.choice([*PORTRAITS])]
        seats = [
            Seat.of_rival(rival, "easy")
            if rng.random() < 0.25
            else Seat(rng.choice([None, None, "hard"]), name=rng.choice(["", "Ada"]), portrait=rng.choice(choices))
            for rival in rng.sample([*RIVALS], 4)
        ]
        assert len(set(faces(seats))) == 4
        shown.update(faces(seats))
    assert shown == {name for name in NAMES if name.startswith(("face-", "rival-"))}


def test_a_choice_comes_before_an_earlier_seats_default():
    (usual,) = faces([Seat()])
    first, second = faces([Seat(), Seat(portrait=usual.removeprefix("face-"))])
    assert second == usual != first


def test_a_seat_that_the_computer_takes_over_shows_an_automaton_and_no_other_face_changes():
    seats = [Seat(), Seat(), Seat(name="Ada")]
    before = faces(seats)
    seats[0].hand_to(Holder("normal"))
    assert faces(seats) == ["face-automaton-1", *before[1:]]
    seats[0].hand_to(Holder())
    assert faces(seats) == before


def test_who_has_not_chosen_has_the_same_face_in_a_game_as_outside(home):
    ada = Store(home).people.add("Ada")
    assert faces([Seat(), Seat(name=ada.name, person=ada.id)])[1] == face_of(ada)


def test_a_save_holds_a_portrait_only_if_there_is_one():
    assert "portrait" not in Seat().to_json()
    assert Seat.from_json(json.loads(json.dumps(Seat(portrait="cat").to_json()))).portrait == "cat"
    assert Seat.from_json({"Portrait": " CAT "}).portrait == "cat"


@pytest.mark.parametrize("value", ["dragon", "../coin", "automaton-1", 7, ["cat"], {"cat": 1}, "x" * 5000])
def test_an_unusable_portrait_gets_a_warning_and_a_default_and_costs_the_seat_nothing_else(value):
    record = table(Seat(name="Ada", seconds=45), Seat())
    record.extra["seats"][0]["portrait"] = value
    seat = Extras.from_json(record.extra).seats[0]
    assert (seat.name, seat.seconds, faces([seat])) == ("Ada", 45, faces([Seat(name="Ada")]))
    (warning,) = map(str, warnings_for(record))
    assert "portrait" in warning
    assert len(warning) < 200


@pytest.mark.parametrize("checkpoint", [False, True])
def test_the_last_choice_outlasts_a_restart_and_a_new_name(home, checkpoint):
    people = Store(home).people
    ada, bo = people.add("Ada"), people.add("Bo")
    for portrait in ("cat", "admiral"):
        people.set_portrait(ada.id, portrait)
    people.set_portrait("", "robot")
    people.rename(ada.id, "Lady Ada")
    if checkpoint:
        people.keep_checkpoint()
    again = Store(home).people
    assert [again.get(key).portrait for key in (ada.id, bo.id, "")] == ["admiral", "", ""]


@pytest.mark.parametrize("value", ["dragon", "", 7, b"\xff\x00"])
def test_an_unknown_portrait_in_the_book_is_passed_over_and_left_there(home, value):
    people = Store(home).people
    ada = people.add("Ada")
    people.set_portrait(ada.id, "cat")
    with closing(sqlite3.connect(home / "results.sqlite", isolation_level=None)) as db:
        db.execute("INSERT INTO notes VALUES (9, 'portrait', ?, ?, '', '')", (ada.id, value))
    store = Store(home)
    assert (face_of(store.people.named("Ada")), store.take_notices()) == ("face-cat", [])
    store.people.set_portrait(ada.id, "chef")
    assert store.book.read(lambda db: db.execute("SELECT count(*) FROM notes").fetchone()) == (3,)


def test_somebody_from_an_older_release_can_choose_and_their_old_saves_follow(home):
    shutil.copytree(FIXTURES / "1.1.0" / "data", home)
    people = Store(home).people
    ada = people.named("Ada")
    before = {**vars(ada), "portrait": "singer"}
    people.set_portrait(ada.id, "singer")
    people = Store(home).people
    assert vars(people.named("Ada")) == before
    saves = (json.loads(file.read_text(encoding="utf-8")) for file in (home / "saves").glob("*.json"))
    own = [seat for save in saves for seat in Extras.from_json(save).seats if seat.person == ada.id]
    introduce(own, people)
    assert {seat.portrait for seat in own} == {"singer"}
