"""Seats, the three elections and the final ranking."""

import pytest

from tests.support.positions import (
    GALACTICA,
    IMPERIAL,
    events_of,
    opened,
    play,
    put,
    refusal,
    retire_all,
    seat,
    turn_on,
)


def test_seats_go_from_the_cheapest_until_the_parliament_is_full():
    state = turn_on("mars", money=200)
    assert [event.price for event in events_of(state, ";".join(["seat"] * 8))] == [3, 4, 6, 9, 13, 18, 24, 31]
    assert "full" in refusal(state, "seat")


def test_a_seat_must_be_paid_for():
    assert "Not enough money" in refusal(turn_on("mars", money=2), "seat")


@pytest.mark.parametrize(
    ("seats", "councilors"), [("", [0, 0, 0]), ("IIG", [1, 0, 0]), ("IG", [0, 1, 0]), ("GIIGC", [0, 1, 0])]
)
def test_most_members_win_and_the_dearer_seat_breaks_a_tie(seats, councilors):
    assert play(seat(turn_on("A0", time=24, players=3), mars=seats), "fly A1").councilors == councilors


def test_a_tie_goes_to_the_dearer_seat_not_to_the_latest_buyer():
    state = seat(turn_on("mars", time=24), mars="-G")
    assert play(state, "seat; fly A1").councilors == [0, 1]


@pytest.mark.parametrize(("seats", "councilors"), [("I", [2, 0, 0]), ("IIGC", [2, 0, 1]), ("IGC", [0, 1, 2])])
def test_the_third_election_pays_two_and_one(seats, councilors):
    assert retire_all(seat(turn_on("earth", time=51, players=3), mars=seats)).councilors == councilors


def test_a_retired_player_keeps_seats_and_counts_in_all_three_elections():
    assert retire_all(play(turn_on("mars"), "seat")).councilors == [1 + 1 + 2, 0]


def test_a_seat_bought_on_the_elections_own_field_counts():
    assert play(turn_on("N1", time=22), "fly U2; seat; fly N1").councilors == [1, 0]
    assert play(turn_on("N1", time=22), "fly U2 +1; seat; fly N1").councilors == [0, 0]


def test_the_higher_disk_breaks_the_last_tie_whoever_retires_first():
    assert retire_all(opened(3)).summary()["ranking"] == ["cosmos", "galactica", "imperial"]
    state = opened()
    put(state, GALACTICA, "A0")
    put(state, IMPERIAL, "A0")
    assert retire_all(play(state, "fly A1; fly A1")).summary()["ranking"] == ["imperial", "galactica"]
