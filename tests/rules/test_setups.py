"""The basic and the random set-up, and how chance is picked."""

from collections import Counter
from random import Random

import pytest

from game.match.chance import pick, random_favors, random_places, random_setup
from game.rules.board import PATHS, WORLDS
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import ARRANGEMENTS, rolled_setup
from game.rules.plutocracy.tables import FAVORS
from game.rules.solo import Solo
from tests.support.positions import opened

PLAYERS = ["cosmos", "imperial"]


@pytest.mark.parametrize("ships", [["N0", "S0"], ["J0", "M0", "S0"], ["M0", "S0", "U0", "N0"]])
def test_the_basic_set_up(ships):
    summary = opened(len(ships)).summary()
    assert [(player["ship"], player["money"]) for player in summary["players"].values()] == [(s, 12) for s in ships]
    assert set(summary["orbits"].values()) == {0}
    assert list(summary["markets"].values()) == [{"demand": 5, "supply": 3}] * 5


@pytest.mark.parametrize(("rolls", "prices"), [(range(1, 4), (4, 2)), (range(4, 10), (5, 3)), (range(10, 13), (6, 4))])
def test_a_roll_sets_a_planets_prices(rolls, prices):
    for roll in rolls:
        market = rolled_setup(PLAYERS, ARRANGEMENTS[0], [roll, 5, 5, 5, 5])["markets"]["mars"]
        assert (market["demand"], market["supply"]) == prices


def test_a_roll_moves_its_planet_clockwise_and_earth_stays():
    orbits = rolled_setup(PLAYERS, ARRANGEMENTS[0], [4, 5, 6, 10, 12])["orbits"]
    assert orbits == {"earth": 0, "mars": 1, "jupiter": 0, "saturn": 6, "uranus": 1, "neptune": 1}


def test_all_44_arrangements_of_supplies_are_legal_and_about_equally_likely():
    rng, seen = Random(1), Counter()
    for _ in range(4400):
        seen[Plutocracy.from_setup(random_setup(rng, PLAYERS)).supplies] += 1
    assert len(seen) == 44 and min(seen.values()) > 65 and max(seen.values()) < 135


def test_random_favors_are_any_five_of_the_eight():
    draws = [random_favors(Random(seed)) for seed in range(20)]
    assert {len(set(favors)) for favors in draws} == {5}
    assert set().union(*draws) == set(FAVORS)


def test_random_places_cover_every_path():
    draws = [random_places(Random(seed)) for seed in range(100)]
    assert [set(places) for places in zip(*draws, strict=True)] == [set(range(len(PATHS[world]))) for world in WORLDS]


def test_a_pick_depends_only_on_the_seed_and_its_number():
    def picks(seed):
        return [pick(Solo.from_setup({}), seed, drawn) for drawn in range(20)]

    assert picks(7) == picks(7) != picks(8)
    assert len(set(picks(7))) > 1


def test_picks_follow_the_odds():
    state = Solo.from_setup({})
    seen = Counter(pick(state, 1, drawn) for drawn in range(3600))
    assert all(seen[move] == pytest.approx(200 * weight, rel=0.2) for move, weight in state.odds())
