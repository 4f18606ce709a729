"""The alien and the four Societies."""

import pytest

from tests.support.positions import COSMOS, GALACTICA, IMPERIAL, play, put, refusal, seat, turn_on


def test_the_high_society_asks_for_25_and_takes_none_of_it():
    assert "25" in refusal(turn_on("earth", money=24), "join high")
    assert play(turn_on("earth", money=25), "join high").money[IMPERIAL] == 25


def test_the_scientists_ask_for_an_alien():
    assert "alien" in refusal(turn_on("earth"), "join scientists")
    assert play(turn_on("asteroid"), "rescue; fly E0; join scientists").councilors[IMPERIAL] == 3


def test_a_player_saves_only_one_alien():
    assert "One alien" in refusal(play(turn_on("asteroid"), "rescue"), "rescue")


def test_the_influencers_ask_for_four_different_parliaments():
    state = seat(turn_on("earth"), mars="II", jupiter="I", saturn="I", uranus="G")
    assert "four parliaments" in refusal(state, "join influencers")
    assert not refusal(seat(state, uranus="GI"), "join influencers")


def test_the_merchants_ask_for_three_different_resources():
    assert "three different" in refusal(turn_on("earth", oxygen=5, water=5), "join merchants")
    assert not refusal(turn_on("earth", oxygen=1, water=1, plants=1), "join merchants")


def test_the_first_gains_three_the_second_two_and_nobody_joins_twice_or_third():
    state = turn_on("earth", players=3)
    state.money = [25, 25, 25]
    put(state, GALACTICA, "earth", time=1)
    put(state, COSMOS, "earth", time=2)
    assert "Already" in refusal(play(state, "join high"), "join high")
    assert "Only two" in refusal(play(state, "retire; join high; retire"), "join high")
    assert state.councilors == [3, 2, 0]


@pytest.mark.parametrize(
    ("where", "move", "reason"),
    [("mars", "join high", "not on Earth"), ("E1", "join high", "not on Earth"), ("earth", "join chess", "no such")],
)
def test_joining_is_refused(where, move, reason):
    assert reason in refusal(turn_on(where, money=25), move)
