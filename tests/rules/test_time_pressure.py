"""Time Pressure: overruns and a player's own THE END."""

import pytest

from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import basic_setup
from game.rules.track import THE_END
from tests.support.positions import GALACTICA, IMPERIAL, play, refusal, standing, turn_on

PRESSURE = ["time-pressure"]


def test_an_overrun_moves_only_the_players_own_end_and_the_turn_goes_on():
    state = play(turn_on("mars", variants=PRESSURE, oxygen=1), "timeout; timeout; sell 1")
    assert (state.ends, state.track.fields[THE_END], state.turn) == ([73, 75], 75, IMPERIAL)


def test_an_overrun_can_put_a_flight_out_of_reach():
    state = turn_on("A0", time=71, variants=PRESSURE)
    assert not refusal(state, "fly A1")
    assert "past THE END" in refusal(play(state, "timeout"), "fly A1")


@pytest.mark.parametrize(("time", "status"), [(73, "active"), (74, "removed"), (75, "removed")])
def test_an_end_that_reaches_or_passes_the_disk_removes_the_player(time, status):
    state = play(turn_on("N0", time=70, variants=PRESSURE), f"fly U1 +{time - 73}; timeout")
    assert standing(state)["status"] == status
    assert state.turn == (IMPERIAL if status == "active" else GALACTICA)


def test_a_game_that_removes_everyone_ends_with_an_empty_ranking():
    state = play(turn_on("A0", time=74, variants=PRESSURE), "timeout; timeout")
    assert state.summary()["ranking"] == []


def test_there_is_no_overrun_without_the_variant():
    assert "without Time Pressure" in refusal(turn_on("mars"), "timeout")


def test_the_clock_does_not_run_during_bids_or_the_choice_of_planets_and_the_variants_add_up():
    state = Plutocracy.from_setup(basic_setup(["imperial", "galactica"], [*PRESSURE, "initial-auction"]))
    assert "auction" in refusal(state, "timeout")
    assert "placed" in refusal(play(state, "bid 1 0; bid 2 5"), "timeout")
    assert play(state, "start mars; start mars; timeout").ends == [75, 69]


def test_the_clock_does_not_run_during_chance():
    state = turn_on("mars", variants=PRESSURE, favor="speculation", oxygen=1)
    assert "rolled" in refusal(play(state.copy(), "speculation 1"), "timeout")
    assert "drawn" in refusal(play(state, "board"), "timeout")
