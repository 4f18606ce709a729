"""A misspelt event or mark is found by mypy, before anybody plays."""

import pickle
import subprocess
import sys
from ctypes.util import find_library
from dataclasses import FrozenInstanceError, fields
from pathlib import Path

import pytest

from tests.support.promises import event_classes, upgrade_table

PROGRAM = """
from game.rules.events import Event
from game.rules.plutocracy import events
from game.rules.plutocracy.events import Bid
from sprites.canvas import DrawCommand
from sprites.marks import Disc

def look(event: Event) -> object:
    if isinstance(event, events.Outbid):
        return event.who
    if isinstance(event, events.Otubid):  # wrong
        return 0
    if isinstance(event, Bid):
        print(event.time)
        print(event.tmie)  # wrong
    return event.amount  # wrong

Bid(1, place=2, time=5)
Bid(1, place=2, tmie=5)  # wrong
Bid(1, place=2, time="5")  # wrong
Bid(1, place=2, time=5).time = 6  # wrong
mark: DrawCommand = Disc((0, 0), radius=3, colour=(1, 2, 3))
mark = Disc((0, 0), raduis=3, colour=(1, 2, 3))  # wrong
mark = ("disc", (0, 0), 3)  # wrong
"""


@pytest.mark.skipif(sys.platform == "win32" and not find_library("bcryptprimitives"), reason="mypy needs a newer Wine")
def test_mypy_refuses_each_misspelling_and_nothing_else():
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "--explicit-package-bases", "-c", PROGRAM]
    done = subprocess.run(command, cwd=Path(__file__).resolve().parents[1], capture_output=True, text=True)
    refused = {int(line.split(":")[1]) for line in done.stdout.splitlines() if line.startswith("<string>:")}
    wrong = {number for number, line in enumerate(PROGRAM.split("\n"), 1) if line.endswith("# wrong")}
    assert refused == wrong, done.stdout + done.stderr


def test_each_kind_of_event_has_a_class_that_survives_the_way_to_the_worker():
    events = [cls(*range(sum(field.init for field in fields(cls)))) for cls in event_classes()]
    table = upgrade_table("kind", "class", "name", "number", "amount", "other")
    assert {(event.kind, type(event).__name__) for event in events} >= {(kind, name) for kind, name, *_ in table}
    for event in events:
        copy = pickle.loads(pickle.dumps(event))
        assert (type(copy), copy, hash(copy)) == (type(event), event, hash(event))
        assert not hasattr(event, "__dict__")
        with pytest.raises(FrozenInstanceError):
            event.who = 1


@pytest.mark.parametrize("module", ["plutocracy.events", "solo_events", "empire.events"])
def test_no_two_events_of_a_game_share_a_kind(module):
    homes = {f"game.rules.{module}", *(() if module == "empire.events" else ("game.rules.voyage_events",))}
    kinds = [cls.kind for cls in event_classes() if cls.__module__ in homes]
    assert len(kinds) == len(set(kinds)) > 0
