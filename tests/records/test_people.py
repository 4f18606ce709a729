"""Names, and the file of people under damage, bad disks and a second copy."""

import errno
import json
import multiprocessing
import time
from datetime import date, timedelta

import pytest

from game.records import disk
from game.records.names import LONGEST_NAME, as_name
from game.records.people import MOST_PEOPLE
from game.records.person import Person, Streak
from game.records.store import Store
from game.rules.words import Problem
from tests.support.records import written
from tests.support.wins import keep_winning, win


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
        ("123456789012345 7", "123456789012345"),
        (7, ""),
    ],
    ids=range(7),
)
def test_whatever_a_file_holds_becomes_plain_text(given, name):
    assert as_name(given) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "at least one"), ("\u200b", "at least one"), ("x" * 17, "16 characters"), (" ZOE\u0308", "already")],
)
def test_a_bad_name_is_refused_with_its_cause(home, name, cause):
    people = Store(home).people
    people.add("Zoë")
    other = people.add("Bo")
    for attempt in (lambda: people.add(name), lambda: people.rename(other.id, name)):
        with pytest.raises(Problem, match=cause):
            attempt()
    assert names(Store(home)) == ["Bo", "Zoë"]


def test_a_full_house_takes_nobody_new_but_still_renames(home):
    people = Store(home).people
    people.change(lambda roll: roll.people.extend(Person(str(n), f"P{n}") for n in range(MOST_PEOPLE)))
    with pytest.raises(Problem, match="Remove somebody"):
        people.add("Ada")
    people.rename("0", "p0")
    assert people.get("0").name == "p0"


def test_old_saves_and_scores_follow_a_change_of_name_and_a_removal(home):
    people = Store(home).people
    ada = people.add("Ada").id
    people.rename(ada, "Countess")
    assert people.name_of(ada, "Ada") == "Countess"
    people.remove(ada)
    people.add("Ada")
    assert Store(home).people.name_of(ada, "Ada") == ""
    assert people.name_of("from-elsewhere", "Bo") == people.name_of("", "Bo") == "Bo"


def test_two_copies_keep_each_others_changes(home):
    one, two = Store(home), Store(home)
    ada = one.people.add("Ada")
    assert two.people.add("ada").id == ada.id
    two.people.add("Bo")
    for store in (one, two, one):
        store.people.change(win(ada.id))
    assert names(Store(home)) == ["Ada", "Bo"]
    assert Store(home).people.get(ada.id).wins == 3


def test_two_copies_that_are_killed_while_they_write_lose_no_finished_change(home):
    ada = Store(home).people.add("Ada").id
    context = multiprocessing.get_context("spawn")
    counts = [context.RawValue("l") for _ in range(2)]
    writers = [context.Process(target=keep_winning, args=(home, ada, count)) for count in counts]
    for writer in writers:
        writer.start()
    while min(count.value for count in counts) < 5 and all(writer.is_alive() for writer in writers):
        time.sleep(0.01)
    for writer in writers:
        writer.kill()
        writer.join()
    store, told = Store(home), sum(count.value for count in counts)
    assert 10 <= told <= store.people.get(ada).wins <= told + 2
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:60], "cut short"),
        (lambda text: "", "empty"),
        (lambda text: "{}", "not a list of people"),
        (lambda text: text.replace('"wins": 1', '"wins": "many"'), '"wins" cannot be "many"'),
        (lambda text: text.replace('"wins": 1', '"wins": 1e300'), '"wins" cannot be'),
        (lambda text: text.replace('"Ada"', '" "'), "needs a name"),
        (lambda text: text.replace('"doubt": 170.0', '"doubt": 0'), "doubt above 0"),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_comes_back(home, damage, cause):
    store = Store(home)
    store.people.change(win(store.people.add("Ada").id))
    store.close()
    damaged = damage((home / "people.json").read_text())
    (home / "people.json").write_text(damaged)
    store = Store(home)
    assert [person.wins for person in store.people.everybody] == [1]
    assert [cause in str(notice) for notice in store.take_notices()] == [True]
    assert [file.read_text() for file in (home / "damaged").iterdir()] == [damaged]


def test_an_edited_file_is_read_and_its_notes_are_kept(home):
    person = {"ID": "a", "Name ": "Ada", "rating": "1300", "motto": "onwards"}
    written(home, json.dumps({"People": [person], "club": "Tuesday"}).encode("utf-16"), "people.json")
    store = Store(home)
    store.people.add("Bo")
    stored = json.loads((home / "people.json").read_text())
    assert (stored["club"], stored["people"][1]["motto"], stored["people"][1]["rating"]) == ("Tuesday", "onwards", 1300)


def test_a_file_from_a_later_release_is_never_written_to(home):
    file = written(home, {"format": 2, "people": []}, "people.json")
    store = Store(home)
    store.people.add("Ada")
    store.close()
    assert names(store) == ["Ada"]
    assert json.loads(file.read_text()) == {"format": 2, "people": []}


def test_what_a_full_disk_refused_is_written_later_and_only_once(home, monkeypatch):
    def full(*_arguments, **_named):
        raise OSError(errno.ENOSPC, "full")

    store = Store(home)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_atomically", full)
        ada = store.people.add("Ada").id
        store.people.change(win(ada))
        store.flush()
        assert store.people.get(ada).wins == 1
        assert "disk is full" in str(store.take_notices()[0])
    Store(home).people.add("Bo")
    store.close()
    assert (names(Store(home)), Store(home).people.get(ada).wins) == (["Ada", "Bo"], 1)


def test_a_streak_lasts_until_a_whole_day_is_missed():
    streak, days = Streak(), [date(2026, 12, 30) + timedelta(n) for n in range(6)]
    for day in days[:3]:
        streak.finish(day, day)
    streak.finish(days[0], days[2])
    assert [streak.current(day) for day in days[2:5]] == [3, 3, 0]
    streak.finish(days[5], days[5])
    assert (streak.days, streak.best) == (1, 3)


def test_a_date_that_was_wrong_once_does_not_block_later_streaks():
    streak, day = Streak(), date(2026, 12, 25)
    streak.finish(date(2099, 1, 1), date(2099, 1, 1))
    streak.finish(day, day)
    assert streak.current(day) == 1
