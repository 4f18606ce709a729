"""A set-up that no game can start from names its fault."""

import pytest

from game.rules.catalog import new_game
from game.rules.plutocracy.setups import FIRST_GAME_FAVORS, basic_setup
from game.rules.words import BadSetup


def changed(path, value):
    setup = basic_setup(["imperial", "galactica"], ["passengers"], FIRST_GAME_FAVORS)
    *outer, key = path.split(".")
    table = setup
    for name in outer:
        table = table[name]
    table[key] = value
    return setup


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("players", ["imperial"], "“players” must name two, three or four"),
        ("players", ["imperial", "imperial"], "“players” must be a list, without repeats"),
        ("players", ["imperial", "acme"], "out of: imperial, galactica, cosmos, horizon"),
        ("variants", ["turbo"], "“variants” must be a list"),
        ("orbits.pluto", 0, "“orbits” must be one of: earth"),
        ("orbits.asteroid", 1, "“orbits” must be one of: earth"),
        ("orbits.mars", 3, "“orbits.mars” must be a whole number from 0 to 2"),
        ("markets.saturn", None, "“markets.saturn” must be present"),
        ("markets.mars.demand", 8, "“markets.mars.demand” must be a whole number from 1 to 7"),
        ("markets.mars.supply", 0, "“markets.mars.supply” must be a whole number from 1 to 7"),
        ("markets.mars.supplies", "gold", "“markets.mars.supplies” must be one of: oxygen"),
        ("markets.mars.supplies", "oxygen", "“markets.mars” supplies what that planet demands"),
        ("markets.mars.supplies", "water", "supply the same resource"),
        ("favors", ["subsidy"], "“favors” must name five"),
    ],
)
def test_a_bad_value_is_named(path, value, message):
    with pytest.raises(BadSetup, match=message):
        new_game("plutocracy", changed(path, value))


@pytest.mark.parametrize(
    "path", ["players", "variants", "orbits", "orbits.mars", "markets", "markets.mars.demand", "favors"]
)
def test_a_value_of_the_wrong_kind_is_named(path):
    for value in (None, True, 1.5, "text", [[]], [{}], {"odd": []}):
        with pytest.raises(BadSetup, match=path):
            new_game("plutocracy", changed(path, value))


@pytest.mark.parametrize(
    ("game", "setup", "message"),
    [
        ("chess", {}, "“game” must be one of: plutocracy, passengers-solo, micro-space-empire"),
        ("micro-space-empire", [], "“setup” must be present"),
        ("passengers-solo", {"length": 110}, "“length” must be one of: 100, 120, 140"),
        ("passengers-solo", {"orbits": {"earth": 2}}, "“orbits.earth” must be a whole number from 0 to 1"),
    ],
)
def test_the_other_games_name_their_faults(game, setup, message):
    with pytest.raises(BadSetup, match=message):
        new_game(game, setup)


def test_variants_and_orbits_may_be_absent_and_unknown_keys_are_ignored():
    full = basic_setup(["imperial", "galactica"])
    bare = {"players": full["players"], "markets": full["markets"], "note": "a fine evening"}
    assert new_game("plutocracy", bare).summary() == new_game("plutocracy", full).summary()
