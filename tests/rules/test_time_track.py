"""Who or what acts next, and when the tokens act."""

import pytest

from game.rules.voyage_events import Departed, Tick, TurnBegan
from tests.support.positions import GALACTICA, IMPERIAL, events_of, opened, play, put, refusal, turn_on


def token_fields(state):
    """Retire everybody, and list the fields on which each kind of event then happens."""
    fields = {"rotate": [], "prices": [], "elect": [], "end": []}
    while not state.over:
        play(state, "retire", lambda event: fields.get(event.kind, []).append(state.now))
    return fields


@pytest.mark.parametrize(
    ("players", "prices", "elect", "end"),
    [
        (2, [20, 40, 60], [25, 50, 75], 75),
        (3, [15, 30, 45, 60, 75], [25, 50, 75], 75),
        (4, [12, 24, 36, 48, 60], [20, 40, 60], 60),
    ],
)
def test_tokens_act_up_to_and_on_the_end_even_when_all_have_retired(players, prices, elect, end):
    rotate = list(range(10, end + 1, 10))
    assert token_fields(opened(players)) == {"rotate": rotate, "prices": prices, "elect": elect, "end": [end]}


@pytest.mark.parametrize(("players", "first"), [(2, "galactica"), (3, "cosmos"), (4, "horizon")])
def test_the_last_to_place_a_ship_acts_first(players, first):
    assert opened(players).turn_name == first


def test_a_player_who_stays_behind_has_several_turns_in_a_row():
    assert play(turn_on("A0"), "fly A1; fly A2").turn == IMPERIAL


def test_the_later_disk_on_a_field_acts_first():
    state = turn_on("A0")
    put(state, GALACTICA, "mars", time=4)
    assert play(state, "fly A1").turn == IMPERIAL
    assert play(state, "fly A2").turn == GALACTICA


def test_a_player_who_lands_on_a_token_acts_before_it():
    state = play(turn_on("A0"), "fly A1 +6")
    assert (state.now, state.orbits[0]) == (10, 0)


def test_a_token_that_lands_on_a_player_acts_before_them():
    kinds = [event.kind for event in events_of(turn_on("A0"), "fly A1 +16")]
    assert kinds == ["fly", "rotate", "rotate", "turn"]


def test_a_player_may_arrive_on_the_end_for_a_last_turn_but_not_pass_it():
    state = turn_on("N0", time=70)
    assert "past THE END" in refusal(state, "fly U1 +3")
    play(state, "fly U1 +2")
    assert (state.turn, state.now) == (IMPERIAL, 75)
    assert [str(move) for move in state.legal_moves()] == ["retire"]


def test_the_clock_ticks_one_unit_at_a_time():
    events = []
    play(turn_on("A0"), "fly A1 +1", events.append)
    ticks = [Tick(field) for field in range(1, 6)]
    assert events == [Departed(IMPERIAL, "A0", "A1", lands=4, acts=5), *ticks, TurnBegan(IMPERIAL)]
