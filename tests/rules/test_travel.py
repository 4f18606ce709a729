"""Flying, being carried along, the Asteroid's fall, and leaving the game."""

import pytest

from game.rules.board import BODIES, NOWHERE
from tests.support.positions import COSMOS, GALACTICA, IMPERIAL, play, put, refusal, retire_all, seat, standing, turn_on


@pytest.mark.parametrize(
    ("move", "reason"),
    [("fly M0", "already there"), ("fly M3", "no such hex"), ("fly sun", "no such hex"), ("fly M1 -1", "Hyper Drive")],
)
def test_flights_that_are_refused(move, reason):
    assert reason in refusal(turn_on("mars"), move)


def test_ships_may_share_a_hex():
    state = play(turn_on("J1"), "fly S0")
    assert state.ships[IMPERIAL] == state.ships[GALACTICA]


@pytest.mark.parametrize(
    ("destination", "ends_on", "body"), [("N0", "N2", "neptune"), ("N1", "N2", "neptune"), ("N3", "N3", None)]
)
def test_a_body_carries_a_ship_whose_disk_is_still_ahead_and_an_empty_hex_does_not(destination, ends_on, body):
    state = turn_on("U2")
    flight = play(state.copy(), f"fly {destination}").now
    play(state, f"fly {destination} +{21 - flight}")
    assert (state.spot_name(IMPERIAL), state.here) == (ends_on, BODIES.index(body) if body else NOWHERE)


def test_the_sixth_rotation_removes_whoever_is_on_the_asteroid():
    state = play(turn_on("A4", time=55), "fly A5 +2")
    assert standing(state) == {"status": "removed"}
    assert retire_all(state).summary()["ranking"] == ["galactica"]


def test_a_player_on_top_of_the_sixth_rotation_may_still_leave():
    state = play(turn_on("A4", time=55), "fly A5 +1; rescue; fly E0")
    assert standing(state)["status"] == "active"


def test_the_fallen_asteroids_hexes_stay_destinations():
    state = play(turn_on("A4", time=61), "fly A5 +6")
    assert (state.spot_name(IMPERIAL), state.summary()["orbits"]["asteroid"]) == ("A5", None)
    assert "not on the Asteroid" in refusal(state, "rescue")


def test_retiring_takes_the_ship_off_the_asteroid():
    assert standing(retire_all(turn_on("asteroid", time=55)))["status"] == "retired"


def test_a_removed_players_seats_are_the_cheapest_on_offer_again():
    state = seat(turn_on("A4", time=55), mars="IGI")
    put(state, GALACTICA, "mars", time=61)
    play(state, "fly A5 +2; seat; seat")
    assert state.money[GALACTICA] == 12 - 3 - 6


def test_a_removed_players_place_in_a_society_stays_spent():
    state = turn_on("A4", time=55, players=3)
    state.societies[0] = (IMPERIAL,)
    state.money = [25, 25, 25]
    put(state, GALACTICA, "earth", time=61)
    put(state, COSMOS, "earth", time=62)
    play(state, "fly A5 +2; join high; retire")
    assert state.councilors[GALACTICA] == 2
    assert "Only two" in refusal(state, "join high")
