"""Easy and Normal play weakly, but with a purpose."""

from random import Random

import pytest

from game.opponents import STYLES
from game.opponents.plutocracy import choose_within, levels
from game.rules.board import BODIES, SPOTS
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from tests.support.positions import turn_on
from tools import arena
from tools.stranding import Stranding


def stranded_in(games, level):
    """At tables of three with Passengers, one without a style."""
    tables = (
        [arena.player(level, 60, None, style) for style in ("", *Random(seed).sample(STYLES, 2))] for seed in games
    )
    return sum(arena.stranded(seats, seed, [t.PASSENGERS]) for seed, seats in zip(games, tables, strict=True))


def turns(state, level="easy"):
    return [choose_within(state, level, 1, Random(seed), STYLES[seed % len(STYLES)]) for seed in range(30)]


def destination(state, moves):
    return BODIES[SPOTS[state.after(*moves).ships[0]].body]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_at_most_one_rival_in_a_hundred_is_stranded_with_a_load(level):
    assert stranded_in(range(34), level) <= 1


def test_without_its_habits_easy_is_stranded_often(monkeypatch):
    monkeypatch.setattr(levels, "lapses", lambda options: 0)
    assert stranded_in(range(10), "easy") >= 4


@pytest.mark.parametrize(("landing", "stranded"), [(35, set()), (36, {0})])
def test_a_spell_counts_once_it_has_lasted_over_25_time_units(landing, stranded):
    stranding = Stranding()
    start = turn_on("jupiter", 10, money=2, oxygen=3)
    stranding.see(start, turns(start)[0][-1:])
    stranding.see(turn_on("mars", landing, money=2, oxygen=3), [Move("sell", number=3)])
    assert stranding.stranded == stranded


def test_a_sale_ends_a_spell():
    stranding = Stranding()
    start = turn_on("jupiter", 10, money=2, oxygen=3)
    stranding.see(start, turns(start)[0][-1:])
    stranding.see(turn_on("mars", 20, money=2, oxygen=3), [Move("sell", number=1)])
    stranding.see(turn_on("saturn", 50, money=2, oxygen=3), [])
    assert not stranding.stranded


@pytest.mark.parametrize("planet", ["jupiter", "saturn", "neptune"])
def test_a_penniless_rival_takes_its_load_to_the_buyer(planet):
    state = turn_on(planet, 55, money=0, oxygen=4)
    state.aliens[0], state.societies = True, [(), (0,), (), ()]
    assert {destination(state, moves) for moves in turns(state)} == {"mars"}


def test_a_rival_does_business_and_flies_on_to_somewhere_else():
    state = turn_on("mars", 20, money=12)
    played = turns(state)
    assert all(len(moves) > 1 for moves in played)
    destinations = {destination(state, moves) for moves in played}
    assert len(destinations) >= 3
    assert not destinations & {"mars", "earth"}


def test_a_rival_with_nothing_left_to_do_retires():
    assert {tuple(map(str, moves)) for moves in turns(turn_on("mars", 66, money=0))} == {("retire",)}
