"""People and their names."""

import json

import pytest

from game.career.store import Store
from game.match.extras import warnings_for
from game.match.seats import Seat
from game.records.names import LONGEST_NAME, as_name, shortened
from game.rules.words import Problem
from tests.support.book import all_results, finish_steps
from tests.support.company import begin, play, seat_of, table


def names(store):
    return sorted(person.name for person in store.people.everybody)


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龍", "Александра", "فاطمة", "علی\u200cرضا", "प्रियदर्शिनी", "{0} %s", "<b>"]
)
def test_a_name_in_any_script_comes_back_after_a_restart(home, name):
    Store(home).people.add(name)
    assert names(Store(home)) == [name]


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("\x1b[31mAda\x07", "[31mAda"),
        ("A\u202eda\u200d", "Ada"),
        ("  Ada \n\t King ", "Ada King"),
        ("\ud800\x00\u3164", ""),
        ("x" * 10**6, "x" * LONGEST_NAME),
        ("x" * 99 + " 7", "x" * 99),
        (7, ""),
    ],
    ids=range(7),
)
def test_whatever_a_file_holds_becomes_plain_text(given, name):
    assert as_name(given) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "at least one"), ("\u200b", "at least one"), ("x" * 101, "100 characters"), (" ZOE\u0308", "already")],
)
def test_a_bad_name_is_refused_with_its_cause(home, name, cause):
    people = Store(home).people
    people.add("Zoë")
    other = people.add("Bo")
    for attempt in (lambda: people.add(name), lambda: people.rename(other.id, name)):
        with pytest.raises(Problem, match=cause):
            attempt()
    assert names(Store(home)) == ["Bo", "Zoë"]


def test_long_names_in_a_record_stay_whole_and_apart_and_are_shortened_apart(home):
    both = ["Maria Fernandez Lopez", "Maria Fernandez Ruiz"]
    match = play(Store(home), *(Seat(name=name) for name in both))
    assert {person.name: person.wins for person in Store(home).people.everybody} == {both[0]: 1, both[1]: 0}
    assert [seat["name"] for seat in match.record.extra["seats"]] == both
    assert [seat.short_name for seat in match.seats] == ["Maria F. Lopez", "Maria F. Ruiz"]


@pytest.mark.parametrize("name", ["W" * 100, "a " + "b" * 40, "e\u0301" * 40, "प्रि" * 20, "Ada King"])
def test_a_shortened_name_keeps_both_ends_and_splits_no_letter(name):
    short = shortened(name)
    start, _dots, end = short.partition("…")
    assert len(short) <= 16 * 4 and name.startswith(start) and name.endswith(end)
    assert not end.startswith(("\u0301", "\u094d", "\u093f"))


def test_a_name_beyond_the_limit_is_never_cut_without_a_word():
    for length, warned in ((100, 0), (101, 1)):
        record = table(Seat(name="x" * length), Seat())
        assert ["100 characters" in str(warning) for warning in warnings_for(record)] == [True] * warned


def test_a_201st_person_in_a_record_is_added_like_any_other(home):
    home.mkdir()
    (home / "people.json").write_text(json.dumps({"people": [{"id": f"{n}", "name": f"P{n}"} for n in range(200)]}))
    play(Store(home), Seat(name="Ada"), Seat("easy"))
    people = Store(home).people
    assert (len(people.everybody), people.named("Ada").wins) == (201, 1)


def test_saves_follow_a_change_of_name_and_a_removal(home):
    store = Store(home)
    people, ada = store.people, store.people.add("Ada").id
    people.rename(ada, "Countess")
    assert people.name_of(ada, "Ada") == "Countess"
    store.remove_people([ada])
    people.add("Ada")
    assert Store(home).people.name_of(ada, "Ada") == ""
    assert people.name_of("from-elsewhere", "Bo") == people.name_of("", "Bo") == "Bo"


def test_a_removed_name_is_in_no_file_afterwards_and_nobody_elses_totals_change(home):
    store = Store(home)
    rude, bo = (seat_of(store.people.add(name)) for name in ("Rudolphus", "Bo"))
    finished = store.saves.path(play(store, rude, bo).save_id)
    begin(store, table(bo, rude))
    store.settings.lobby = {"seats": {"imperial": rude.to_json()}}
    store.save_settings()
    before = vars(store.people.get(bo.person)).copy(), store.saves.ids(), finished.stat().st_mtime_ns
    store.close()
    store.remove_people([rude.person])
    store.close()
    store = Store(home)  # As if it had been killed before it got to the saves.
    finish_steps(store.erase_names())
    store.close()
    assert [file for file in home.rglob("*") if file.is_file() and b"Rudolphus" in file.read_bytes()] == []
    store.book.jot(lambda db: db.execute("DELETE FROM checkpoint"))
    assert (vars(Store(home).people.get(bo.person)), store.saves.ids(), finished.stat().st_mtime_ns) == before
    assert len(all_results(store)) == 1


def test_two_copies_agree_on_a_name_that_both_enter(home):
    one, two = Store(home), Store(home)
    ada = one.people.add("Ada")
    assert two.people.add("ada").id == ada.id
    two.people.add("Bo")
    assert names(Store(home)) == ["Ada", "Bo"]
