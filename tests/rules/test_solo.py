"""Passengers Solo: seats, deals, losing and winning."""

import pytest

from game.rules.core import CHANCE
from game.rules.scenarios import LENGTHS, SCENARIOS, solo_setup
from game.rules.solo import Solo
from tests.support.positions import events_of, play, refusal, solo_turn

DEAL = "draw mars; draw earth; draw saturn; draw jupiter; draw neptune; draw uranus"
FULL = "saturn saturn saturn*"


def dealing(**position):
    """The deal on field 20 has just begun."""
    return play(solo_turn("E0", time=19, **position), "fly E1")


def test_the_deck_has_two_ordinary_passengers_and_one_in_first_class_for_each_world():
    odds = {move.name: weight for move, weight in Solo.from_setup({}).odds()}
    assert len(odds) == 12 and all(weight == (1 if "*" in name else 2) for name, weight in odds.items())


def test_the_first_deal_goes_from_earth_outwards_and_comes_before_the_start():
    state = Solo.from_setup({})
    assert "drawn first" in refusal(state, "start earth")
    play(state, f"draw earth*; {DEAL}")
    waiting = [queue for (queue,) in state.summary()["waiting"].values()]
    assert waiting == ["mars", "earth", "saturn", "jupiter", "neptune", "uranus"]
    assert "placed" in refusal(state, "start asteroid")
    assert play(state, "start earth").summary()["ship"] == "E0"


def test_the_ten_scenarios_set_the_worlds_from_earth_outwards():
    orbits = {name: Solo.from_setup(solo_setup(places)).summary()["orbits"] for name, places in SCENARIOS.items()}
    assert len(orbits) == 10 and list(orbits)[8] == "takeover"
    assert orbits["takeover"] == {"earth": 1, "mars": 2, "jupiter": 4, "saturn": 6, "uranus": 0, "neptune": 10}


def test_first_class_needs_a_first_class_seat_and_others_take_any():
    state = solo_turn(earth="mars* mars saturn")
    assert "needs a first-class seat" in refusal(state, "board mars* second")
    play(state, "board mars first; board mars* first")
    assert "No seat is free" in refusal(state, "board saturn first")
    assert play(state, "board saturn second").summary()["seats"] == {"first": ["mars", "mars*"], "second": ["saturn"]}


def test_delivering_hands_over_everybody_for_that_world():
    state = play(solo_turn(first="earth* mars", second="earth earth", pile=""), "deliver")
    assert (state.summary()["seats"], state.delivered) == ({"first": ["mars"], "second": []}, 3)
    assert sum(state.deck.discards) == 3


def test_delivering_comes_before_boarding():
    state = solo_turn(first="earth", earth="mars")
    assert not refusal(play(state.copy(), "deliver"), "board mars first")
    assert "before boarding" in refusal(play(state, "board mars first"), "deliver")


@pytest.mark.parametrize(
    ("where", "move", "reason"),
    [
        ("earth", "fly A0", "no such hex"),
        ("earth", "fly E1 -1", "Hyper Drive"),
        ("earth", "retire", "not part of this game"),
        ("earth", "deliver", "bound for here"),
        ("earth", "board saturn first", "not waiting here"),
        ("E1", "board mars first", "not on a planet"),
    ],
)
def test_moves_that_are_refused(where, move, reason):
    assert reason in refusal(solo_turn(where, earth="mars"), move)


def test_a_fourth_passenger_loses_the_game_when_the_deal_gets_there():
    state = dealing(mars=FULL)
    assert state.turn == CHANCE
    assert play(state, "draw jupiter").result == "lost"


def test_running_out_of_cards_loses_the_game():
    state = play(dealing(pile="mars", discards="earth"), "draw mars")
    assert not state.over
    assert play(state, "draw earth").result == "lost"


def test_a_world_is_skipped_even_when_full_if_every_card_left_is_its_own():
    state = solo_turn("E0", time=19, earth=FULL, pile="earth", discards="earth*")
    assert [event.world for event in events_of(state, "fly E1") if event.kind == "skip"] == ["earth"]
    assert play(state, "draw earth").summary()["waiting"]["mars"] == ["earth"]


def test_a_world_is_not_skipped_while_the_discards_hold_another_card():
    state = play(dealing(pile="earth", discards="mars"), "draw earth; draw mars")
    assert state.summary()["waiting"]["earth"] == ["mars"]


@pytest.mark.parametrize("length", LENGTHS)
def test_surviving_the_last_deal_wins_and_any_flight_may_pass_the_end(length):
    state = play(solo_turn("E0", time=length - 1, length=length), "fly N5")
    assert state.result is None
    assert play(state, DEAL).result == "won"


def test_the_last_deal_can_still_lose():
    assert play(solo_turn("E0", time=119, earth=FULL), "fly E1").result == "lost"


def test_a_wait_goes_at_most_one_field_past_the_end():
    state = solo_turn("E0", time=110)
    assert not refusal(state, "fly E1 +3")
    assert "change nothing" in refusal(state, "fly E1 +4")


def test_the_stacking_rule_orders_rotation_deal_and_player():
    assert [event.kind for event in events_of(solo_turn("E0"), "fly E1 +12")] == ["fly", "rotate", "rotate", "turn"]
    assert [event.kind for event in events_of(solo_turn("E0", time=19), "fly E1")] == ["fly", "rotate", "deal"]
