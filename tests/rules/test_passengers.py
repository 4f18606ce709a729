"""Passengers for two to four: the deal, boarding, delivering, and taking a favor."""

import pytest

from game.rules.board import BODIES, NOWHERE
from game.rules.deck import Deck
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import FIRST_GAME_FAVORS as FAVORS
from game.rules.plutocracy.setups import basic_setup
from tests.support.positions import IMPERIAL, opened, play, refusal, standing, turn_on

MARS = BODIES.index("mars")


def arriving(**position):
    """Imperial is on Mars with a passenger for Mars."""
    return turn_on("mars", favors=FAVORS, passenger="mars", **position)


def test_the_first_game():
    summary = opened(favors=FAVORS).summary()
    assert summary["favors"] == dict.fromkeys(["alchemy", "subsidy", "hyper-drive", "quantum-physics", "astro-jump"], 1)
    assert list(summary["waiting"].values()) == ["mars", "earth", "neptune", "jupiter", "saturn", "uranus"]


def test_passengers_are_drawn_from_earth_outwards_before_any_bid():
    state = Plutocracy.from_setup(basic_setup(["cosmos", "horizon"], ["passengers", "initial-auction"], FAVORS))
    assert "drawn first" in refusal(state, "bid 1 0")
    play(state, "draw earth; draw earth; draw mars; draw saturn; draw saturn; draw mars; draw neptune")
    assert "not in the pile" in refusal(state, "draw earth")
    play(state, "draw uranus; bid 1 0; bid 2 0")
    assert list(state.summary()["waiting"].values()) == ["mars", "saturn", "saturn", "mars", "neptune", "uranus"]
    assert "five planets" in refusal(state, "start earth")


def test_nobody_boards_in_their_first_turn():
    state = opened(favors=FAVORS)
    assert "first turn" in refusal(state, "board")
    assert "first turn" in refusal(play(state, "fly E0"), "board")
    assert not refusal(play(state, "retire"), "board")


def test_boarding_takes_the_one_seat_and_a_new_passenger_is_drawn():
    state = play(turn_on("earth", favors=FAVORS), "board; draw earth; draw saturn")
    assert (standing(state)["passenger"], state.summary()["waiting"]["earth"]) == ("mars", "saturn")
    assert "already a passenger" in refusal(state, "board")


def test_the_discards_come_back_when_a_draw_finds_the_pile_empty():
    state = turn_on("mars", favors=FAVORS)
    state.deck = Deck(pile=(0, 1, 0, 0, 0, 0), discards=(0, 0, 2, 0, 0, 0))
    assert [(str(move), odds) for move, odds in play(state, "board").odds()] == [("draw mars", 1)]
    assert [(str(move), odds) for move, odds in play(state, "draw mars").odds()] == [
        ("draw mars", 1),
        ("draw jupiter", 2),
    ]


@pytest.mark.parametrize(
    ("where", "move", "reason"),
    [
        ("asteroid", "board", "not on a planet or on Earth"),
        ("M1", "deliver", "bound for here"),
        ("earth", "deliver", "bound for here"),
        ("mars", "deliver lobbyism", "not on display"),
        ("mars", "return", "no favor"),
        ("mars", "board earth first", "not part of this game"),
    ],
)
def test_moves_that_are_refused(where, move, reason):
    assert reason in refusal(turn_on(where, favors=FAVORS, passenger="mars"), move)


def test_the_base_game_has_no_passengers():
    assert "without Passengers" in refusal(turn_on("mars"), "board")


def test_the_extra_actions_come_at_any_point_and_close_no_step():
    play(arriving(oxygen=1), "deliver subsidy; board; draw saturn; subsidy; sell 1; buy 1; seat")
    state = play(arriving(oxygen=1), "sell 1; buy 1; seat; deliver subsidy; board; draw saturn; subsidy")
    assert "before seats" in refusal(state, "buy 1")


def test_a_favor_brings_its_coins_and_they_count_toward_one_on_each_of_the_others():
    assert "Not enough money" in refusal(arriving(money=2), "deliver subsidy")
    state = play(arriving(money=3), "deliver subsidy")
    assert (state.money[IMPERIAL], list(state.display.values())) == (0, [2, 2, 2, 2])


def test_a_returned_favor_has_no_coins():
    assert play(arriving(), "deliver subsidy; return").display["subsidy"] == 0


def test_a_favor_is_taken_only_at_the_moment_of_delivery():
    assert "bound for here" in refusal(play(arriving(), "deliver"), "deliver subsidy")


def test_a_held_favor_must_go_before_another_is_taken():
    state = arriving(favor="subsidy")
    assert "Only one favor" in refusal(state, "deliver alchemy")
    assert standing(play(state.copy(), "deliver"))["favor"] == "subsidy"
    assert standing(play(state, "subsidy; deliver alchemy"))["favor"] == "alchemy"


def test_a_favor_used_this_turn_cannot_be_taken_again_but_a_returned_one_can():
    assert "in which it was used" in refusal(play(arriving(favor="subsidy"), "subsidy"), "deliver subsidy")
    assert not refusal(play(arriving(favor="subsidy"), "return"), "deliver subsidy")


def test_a_used_favor_can_be_taken_in_the_next_turn():
    state = turn_on("earth", favor="subsidy", passenger="mars")
    assert not refusal(play(state, "subsidy; fly M0"), "deliver subsidy")


@pytest.mark.parametrize("leaving", ["retire", "fly A5 +2"])
def test_whoever_retires_or_is_removed_gives_up_favor_and_passenger(leaving):
    state = play(turn_on("A4", time=55, favor="subsidy", passenger="mars"), leaving)
    assert (state.favors[IMPERIAL], state.passengers[IMPERIAL]) == (None, NOWHERE)
    assert (state.display["subsidy"], state.deck.discards[MARS]) == (0, 1)
