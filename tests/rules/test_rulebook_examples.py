"""The worked examples of the base rulebook, in its order. Where one player acts alone, Imperial plays the part."""

from game.rules.board import ASTEROID, BODIES, EARTH, SPOT_NAMED
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import basic_setup
from game.rules.track import PRICES, ROTATE
from tests.support.positions import (
    COSMOS,
    GALACTICA,
    HORIZON,
    IMPERIAL,
    cargo,
    events_of,
    market,
    play,
    put,
    refusal,
    retire_all,
    seat,
    standing,
    turn_on,
)

MARS, JUPITER, URANUS = map(BODIES.index, ("mars", "jupiter", "uranus"))


def test_prices_act_first_then_the_upper_of_two_disks():
    state = turn_on("mars", time=11, players=4)
    put(state, COSMOS, "uranus", time=13)
    put(state, HORIZON, "neptune", time=13)
    assert state.track.order[1:4] == [PRICES, HORIZON, COSMOS]
    assert [event.kind for event in events_of(state, "fly N0")] == ["fly", "prices", "turn"]
    assert state.turn == HORIZON
    assert play(state, "retire").turn == COSMOS


def test_two_water_sell_for_ten_on_neptune():
    state = play(turn_on("neptune", money=0, water=2), "sell 2")
    assert (state.money[IMPERIAL], cargo(state), market(state, "neptune")) == (10, {}, (4, 3))


def test_two_plants_fill_a_hold_that_has_three():
    state = turn_on("neptune", plants=3)
    assert "only five" in refusal(state, "buy 3")
    play(state, "buy 2")
    assert (state.money[IMPERIAL], cargo(state), market(state, "neptune")) == (6, {"plants": 5}, (5, 4))


def test_the_second_and_third_seat_cost_ten():
    state = play(seat(turn_on("neptune", money=10), neptune="G"), "seat; seat")
    assert state.money[IMPERIAL] == 0
    assert state.summary()["parliaments"]["neptune"][:4] == ["galactica", "imperial", "imperial", None]


def test_an_alien_is_saved_off_the_asteroid():
    assert standing(play(turn_on("asteroid"), "rescue"))["alien"]


def test_two_societies_bring_five_councilors_when_the_third_is_full():
    state = turn_on("earth", players=4, money=25, oxygen=1, carbon=1, water=1)
    state.aliens[IMPERIAL] = True
    state.societies = [(COSMOS, HORIZON), (), (), (COSMOS,)]
    assert "Only two" in refusal(state, "join high")
    play(state, "join scientists; join merchants")
    assert state.councilors[IMPERIAL] == 5
    assert state.aliens[IMPERIAL] and cargo(state) == {"carbon": 1, "oxygen": 1, "water": 1}


def test_one_hex_and_a_wait_of_three_meet_uranus_after_six():
    state = turn_on("N0", time=5)
    assert state.flight_time(IMPERIAL, SPOT_NAMED["U1"]) == 3
    assert play(state.copy(), "fly U1").here != URANUS
    play(state, "fly U1 +3")
    assert (state.now, state.here) == (11, URANUS)


def test_rotate_carries_ships_and_lands_on_top_of_a_disk():
    state = turn_on("J2", time=19, players=4)
    put(state, GALACTICA, "earth", time=21)
    put(state, COSMOS, "asteroid", time=22)
    put(state, HORIZON, "U2", time=23)
    play(state, f"fly J3 +{11 - state.flight_time(IMPERIAL, SPOT_NAMED['J3'])}")
    assert [state.spot_name(player) for player in (GALACTICA, COSMOS, HORIZON)] == ["E0", "A2", "U2"]
    assert [state.body_on(spot) for spot in state.ships[1:]] == [EARTH, ASTEROID, URANUS]
    assert state.track.fields[ROTATE] == state.track.fields[IMPERIAL] == 30
    play(state, "retire; retire; retire")
    assert (state.turn, state.now, state.here) == (IMPERIAL, 30, JUPITER)


def test_the_first_election_gives_one_councilor_for_each_parliament():
    state = turn_on("mars", time=19, players=4)
    seat(state, mars="HHI", jupiter="IC", saturn="GIG", uranus="G", neptune="HCCHC")
    assert play(state, "fly N0").councilors == [0, 2, 2, 1]


def test_prices_raise_the_demand_on_mars_and_leave_a_supply_of_one():
    state = turn_on("mars", time=19)
    state.supply[MARS] = 1
    assert market(play(state, "fly M2"), "mars") == (6, 1)


def test_the_end_ranks_by_councilors_then_by_less_time():
    state = turn_on("mars", time=50, players=4)
    for player, time in ((COSMOS, 55), (GALACTICA, 58), (HORIZON, 59)):
        put(state, player, "earth", time)
    state.councilors = [9, 11, 11, 14]
    assert retire_all(state).summary()["ranking"] == ["horizon", "cosmos", "galactica", "imperial"]


def test_a_time_pressure_tie_goes_to_the_greater_distance_then_to_less_time():
    state = turn_on("mars", time=69, players=3, variants=["time-pressure"])
    put(state, GALACTICA, "earth", time=70)
    put(state, COSMOS, "earth", time=71)
    play(state, "timeout; " * 4 + "retire; " + "timeout; " * 2 + "retire; timeout; retire")
    assert state.ends == [71, 73, 74]
    assert state.summary()["ranking"] == ["galactica", "cosmos", "imperial"]


def test_the_auction():
    state = Plutocracy.from_setup(basic_setup(["horizon", "galactica", "cosmos", "imperial"], ["initial-auction"]))
    for bidder, bid in [
        ("horizon", "bid 4 1"),
        ("galactica", "bid 1 1"),
        ("cosmos", "bid 4 3"),
        ("imperial", "bid 2 0"),
        ("horizon", "bid 2 1"),
        ("imperial", "bid 3 0"),
    ]:
        assert state.turn_name == bidder
        play(state, bid)
    ends = dict(zip(state.players, state.ends, strict=True))
    assert ends == {"horizon": 59, "galactica": 59, "cosmos": 57, "imperial": 60}
    for chooser in ("galactica", "horizon", "imperial", "cosmos"):
        assert state.turn_name == chooser
        play(state, "start mars")
    assert state.turn_name == "cosmos"
