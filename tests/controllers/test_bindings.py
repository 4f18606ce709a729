import json
import random

import pytest

from controllers.bindings import BINDABLE, ESSENTIAL, PAD_BUTTONS, Bindings, action_of, rebind
from controllers.intents import Action

JUNK = [None, True, -1, 0, 2**70, 0.0, float("nan"), "", "south", "button", [], {}, [[]], [{}], [None], {"up": 1}]


def changed():
    bindings = Bindings(dead_zone=0.3, rumble=False, pad_family="nintendo")
    rebind(bindings.keys, Action.CONFIRM, ord("x"))
    rebind(bindings.buttons, Action.MORE, "right-trigger")
    bindings.sticks["0123"] = {action: [f"button {number}"] for number, action in enumerate(ESSENTIAL)}
    return bindings


def test_bindings_survive_json():
    assert Bindings.from_json(json.loads(json.dumps(changed().to_json()))) == changed() != Bindings()


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_junk_gives_the_defaults(junk):
    assert Bindings.from_json(junk) == Bindings()
    assert Bindings.from_json(dict.fromkeys(Bindings().to_json(), junk)) == Bindings()


@pytest.mark.parametrize("junk", [*JUNK, [ord("q")]], ids=repr)
def test_a_damaged_table_is_dropped_and_the_other_settings_stay(junk):
    data = changed().to_json()
    data["keys"]["confirm"] = data["sticks"]["0123"]["up"] = junk
    expected = changed()
    expected.keys, expected.sticks = Bindings().keys, {}
    assert Bindings.from_json(data) == expected


def test_no_remapping_leaves_an_action_unbound_or_a_control_doubled():
    chance = random.Random(4)
    bindings = Bindings()
    for table, controls in ((bindings.keys, range(8, 123)), (bindings.buttons, PAD_BUTTONS)):
        for _ in range(500):
            action, control = chance.choice(BINDABLE), chance.choice(controls)
            rebind(table, action, control)
            assert table[action][0] == control
            assert all(action_of(table, bound) is each for each in BINDABLE for bound in table[each])
            assert all(table[each] for each in BINDABLE)
    assert Bindings.from_json(bindings.to_json()) == bindings


def test_a_skipped_action_takes_only_a_free_control():
    table = changed().sticks["0123"]
    rebind(table, Action.PAUSE, "button 4")
    assert table == changed().sticks["0123"]
    rebind(table, Action.PAUSE, "button 9")
    assert table[Action.PAUSE] == ["button 9"]
