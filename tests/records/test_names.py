"""Which names are one person's, and which show nothing."""

import shutil
import sys
import unicodedata
from pathlib import Path
from random import Random

import pytest
import regex

from game.career.store import Store
from game.records.names import as_name, finished_name, name_key
from game.rules.words import Problem

INVISIBLE = regex.findall(r"\p{Default_Ignorable_Code_Point}", "".join(map(chr, range(sys.maxunicode + 1))))


def test_nothing_invisible_is_a_name_or_makes_another_one():
    assert {"\ufe0f", "\u034f", "\u200d", "\u3164", "\u17b4", "\U000e0100"} <= {*INVISIBLE}
    assert {finished_name(sign * 2) for sign in INVISIBLE} == {""}
    assert {finished_name(f"{sign}Ada{sign}") for sign in INVISIBLE} == {"Ada"}


@pytest.mark.parametrize("name", ["\ufe0f", "\u034f", "\u0301", " \u200c\u0301 ", "\u2800"])
def test_a_blank_name_is_refused(home, name):
    with pytest.raises(Problem, match="at least one letter"):
        Store(home).people.add(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "Ada\ufe0f"),
        ("Ada", "A\u034fda"),
        ("Ada", "Ａｄａ"),
        ("Işıl", "IŞIL"),
        ("İpek", "ipek"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Μάιος", "ΜΑΪΟΣ"),
        ("Strauß", "STRAUẞ"),
        ("O’Brien", "o'brien"),
        ("Jo‐Ann", "Jo-Ann"),
        ("علی\u200cرضا", "علیرضا"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_these_are_one_person(home, first, second):
    people = Store(home).people
    person = people.add(first)
    with pytest.raises(Problem, match="already has"):
        people.add(second)
    assert (people.named(second), person.name) == (person, first)


@pytest.mark.parametrize(("first", "second"), [("Zoe", "Zoë"), ("Işıl", "Isil"), ("Андрей", "Андреи"), ("राम", "रमा")])
def test_these_are_two(first, second):
    assert name_key(first) != name_key(second)


def test_people_who_exist_already_stay_apart_and_can_keep_their_names(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "1.1.0" / "data", home)
    alike = ["Ada", "Ada\ufe0f", "Işıl", "IŞIL", "Νίκος", "ΝΙΚΟΣ", "\u034f"]
    people = Store(home).people
    ids = [people.named(name).id for name in alike]
    people.rename(ids[3], "IŞIL")
    people.add("Bo")
    people = Store(home).people
    assert [people.get(each).name for each in ids] == alike
    with pytest.raises(Problem, match="already has"):
        people.rename(ids[1], "Ada")


def test_a_finished_name_is_final_and_comes_back_from_a_file_as_it_is():
    rng, signs = Random(0), "aİıςΐ \u0301\u0307\u200c\u200d\ufe0f\u034f\u202e\nعرශ\u0dcaക\u0d4d❤葛\U000e0100\u3164"
    for _ in range(3000):
        name = finished_name("".join(rng.choices(signs, k=rng.randrange(9))))
        assert finished_name(name) == as_name(name) == unicodedata.normalize("NFC", name) == name
        assert bool(name_key(name)) == bool(name)
