"""Each of the eight favors."""

import pytest

from game.rules.moves import Move
from tests.support.positions import GALACTICA, IMPERIAL, cargo, market, play, put, refusal, seat, standing, turn_on

USES = {
    "subsidy": "subsidy",
    "election-fraud": "election-fraud",
    "lobbyism": "lobbyism",
    "alchemy": "alchemy oxygen,oxygen,oxygen water,water,water",
    "speculation": "speculation 1",
    "astro-jump": "astro-jump A3",
    "quantum-physics": "quantum-physics",
    "hyper-drive": "fly J0 -1",
}


def hyper_drive(where, die, time=0):
    state = turn_on(where, time, favor="hyper-drive", oxygen=3)
    state.die = die
    return state


@pytest.mark.parametrize("favor", USES)
def test_a_favor_must_be_held_and_goes_back_on_display_when_used(favor):
    where = "M1" if favor == "quantum-physics" else "mars"
    assert refusal(turn_on(where, favors=[favor], oxygen=3), USES[favor])
    state = hyper_drive(where, 1) if favor == "hyper-drive" else turn_on(where, favor=favor, oxygen=3)
    play(state, USES[favor])
    assert (state.favors[IMPERIAL], state.display[favor]) == (None, 0)


def test_subsidy_brings_eight():
    assert play(turn_on("M1", favor="subsidy"), "subsidy").money[IMPERIAL] == 20


def test_election_fraud_brings_a_councilor():
    assert play(turn_on("M1", favor="election-fraud"), "election-fraud").councilors == [1, 0]


def test_lobbyism_takes_the_cheapest_free_seat_for_nothing_and_closes_no_step():
    state = play(seat(turn_on("mars", favor="lobbyism", money=3), mars="G-G"), "lobbyism; buy 1")
    assert state.summary()["parliaments"]["mars"][:4] == ["galactica", "imperial", "galactica", None]


def test_lobbyism_needs_a_parliament_with_a_free_seat():
    assert "not on a planet" in refusal(turn_on("earth", favor="lobbyism"), "lobbyism")
    assert "full" in refusal(seat(turn_on("mars", favor="lobbyism"), mars="G" * 8), "lobbyism")


def test_alchemy_may_take_back_some_of_what_it_gives():
    state = play(turn_on("M1", favor="alchemy", oxygen=5), "alchemy oxygen,oxygen,oxygen oxygen,oxygen,water")
    assert cargo(state) == {"oxygen": 4, "water": 1}


@pytest.mark.parametrize(
    ("exchange", "reason"),
    [
        ("oxygen,oxygen,water oxygen,oxygen,water", "must change"),
        ("oxygen,oxygen,oxygen plants,plants,plants", "on board"),
        ("oxygen,oxygen,water water,water,water", "only five"),
        ("oxygen,oxygen plants,plants", "three units"),
        ("oxygen,oxygen,water gold,gold,gold", "three units"),
    ],
)
def test_alchemy_is_refused(exchange, reason):
    assert reason in refusal(turn_on("M1", favor="alchemy", oxygen=2, water=4), f"alchemy {exchange}")


def test_speculation_pays_a_roll_for_each_unit_and_leaves_the_price():
    state = play(turn_on("mars", favor="speculation", money=0, oxygen=3), "speculation 2; roll 12")
    assert "twelve sides" in refusal(state, "roll 13")
    play(state, "roll 1")
    assert (state.money[IMPERIAL], cargo(state), market(state, "mars")) == (13, {"oxygen": 1}, (5, 3))
    assert "Only one sale" in refusal(state, "sell 1")
    assert not refusal(state, "buy 1")


@pytest.mark.parametrize(("done", "reason"), [("sell 1", "Only one sale"), ("buy 1", "comes before")])
def test_speculation_is_the_turns_one_sale(done, reason):
    assert reason in refusal(play(turn_on("mars", favor="speculation", oxygen=3), done), "speculation 1")


def test_hyper_drive_is_rolled_for_when_taken_and_cuts_at_most_that():
    state = play(turn_on("earth", favors=["hyper-drive"], passenger="earth"), "deliver hyper-drive; roll 5")
    assert "at most" in refusal(state, "fly E1 -6")
    assert play(state, "fly E1 -5").now == 3


def test_hyper_drive_cuts_at_most_the_whole_flight():
    state = hyper_drive("E0", die=12)
    assert "at most" in refusal(state, "fly E1 -9")
    assert play(state, "fly E1 -8").now == 0


def test_a_flight_without_a_cut_keeps_hyper_drive():
    assert standing(play(hyper_drive("E0", die=3), "fly E1"))["favor"] == "hyper-drive"


def test_hyper_drive_brings_hexes_within_reach_before_the_end():
    state = hyper_drive("E0", die=4, time=70)
    assert Move.parse("fly E1 -3") in state.legal_moves()
    assert "past THE END" in refusal(state, "fly E1 -2")


@pytest.mark.parametrize(
    ("where", "works"), [("N1", True), ("N10", True), ("E1", True), ("N0", False), ("N2", False), ("A1", False)]
)
def test_quantum_physics_works_one_position_before_or_after_a_world(where, works):
    assert (not refusal(turn_on(where, favor="quantum-physics"), "quantum-physics")) == works


def test_quantum_physics_lasts_the_turn_and_the_flight_starts_from_the_real_hex():
    state = turn_on("N1", favor="quantum-physics", passenger="neptune", water=1)
    play(state, "quantum-physics; sell 1; buy 1; seat; deliver; board; draw mars; fly U2")
    assert state.now == 3
    assert "not on a planet" in refusal(state, "seat")


def test_quantum_physics_opens_the_societies():
    assert play(turn_on("E1", favor="quantum-physics", money=25), "quantum-physics; join high").councilors == [3, 0]


def test_astro_jump_takes_no_time_and_puts_the_disk_on_top():
    state = turn_on("mars", time=3, favor="astro-jump")
    put(state, GALACTICA, "saturn", time=3)
    put(state, IMPERIAL, "mars", time=3)
    play(state, "seat; astro-jump A0; rescue")
    assert (state.turn, state.now, state.stack[0], state.aliens[IMPERIAL]) == (IMPERIAL, 3, IMPERIAL, True)


@pytest.mark.parametrize(("spot", "reason"), [("A2", "already there"), ("M0", "only to the"), ("A6", "no such hex")])
def test_astro_jump_goes_only_to_another_hex_of_the_asteroid(spot, reason):
    assert reason in refusal(turn_on("A2", favor="astro-jump"), f"astro-jump {spot}")
