"""Selling, buying, their order in a turn, and the price scale."""

import pytest

from game.rules.board import BODIES, PLANETS
from tests.support.positions import IMPERIAL, cargo, market, play, refusal, turn_on

MARS = BODIES.index("mars")


@pytest.mark.parametrize(
    ("planet", "demands", "supplies"),
    [
        ("mars", "oxygen", "uranium"),
        ("jupiter", "carbon", "water"),
        ("saturn", "uranium", "oxygen"),
        ("uranus", "plants", "carbon"),
        ("neptune", "water", "plants"),
    ],
)
def test_what_each_planet_trades_in_the_basic_set_up(planet, demands, supplies):
    state = play(turn_on(planet, **{demands: 1}), "sell 1; buy 1")
    assert (cargo(state), state.money[IMPERIAL]) == ({supplies: 1}, 14)


@pytest.mark.parametrize("units", [1, 5])
def test_a_trade_moves_its_price_one_step_whatever_the_amount(units):
    assert market(play(turn_on("mars", oxygen=5), f"sell {units}; buy {units}"), "mars") == (4, 4)


@pytest.mark.parametrize(
    ("done", "move", "reason"),
    [
        ("sell 1", "sell 1", "Only one sale"),
        ("buy 1", "buy 1", "Only one purchase"),
        ("buy 1", "sell 1", "Selling comes before"),
        ("seat", "sell 1", "Selling comes before"),
        ("seat", "buy 1", "before seats"),
    ],
)
def test_a_later_step_closes_the_earlier_ones(done, move, reason):
    assert reason in refusal(play(turn_on("mars", oxygen=2), done), move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("sell 0", "at least one"), ("buy 0", "at least one"), ("sell 3", "on board"), ("buy 5", "Not enough money")],
)
def test_amounts_that_are_refused(move, reason):
    assert reason in refusal(turn_on("mars", oxygen=2), move)


@pytest.mark.parametrize("where", ["earth", "asteroid", "M1"])
@pytest.mark.parametrize("move", ["sell 1", "buy 1", "seat"])
def test_only_planets_trade_and_sell_seats(where, move):
    assert "not on a planet" in refusal(turn_on(where, oxygen=2), move)


def test_trades_keep_prices_from_one_to_seven():
    state = turn_on("mars", oxygen=1)
    state.demand[MARS], state.supply[MARS] = 1, 7
    assert market(play(state, "sell 1; buy 1"), "mars") == (1, 7)


def test_prices_moves_every_market_as_far_as_the_scale_goes():
    state = turn_on("earth", time=21)
    assert {market(state, BODIES[planet]) for planet in PLANETS} == {(6, 2)}
    state = turn_on("earth", time=61)
    assert {market(state, BODIES[planet]) for planet in PLANETS} == {(7, 1)}
