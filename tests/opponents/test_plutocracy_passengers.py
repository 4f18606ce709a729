"""Passengers are carried, and each favor is used where it helps."""

import pytest

from game.rules import planner
from game.rules.board import ASTEROID, BODIES, EARTH
from game.rules.moves import Move
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from tests.support.positions import GALACTICA, IMPERIAL, play, put, seat, turn_on
from tests.support.thinking import turn
from tools import arena


def behind_by(councilors, state):
    """Galactica can do nothing more, and Imperial would win a tie."""
    put(state, GALACTICA, "earth")
    state.money[GALACTICA] = 0
    state.councilors[:] = [10, 10 + councilors]
    return state


def finish(state):
    """Expert plays on to the end, with low rolls. Returns Imperial's moves, which must have won."""
    moves = []
    while not state.over:
        step = turn(state, nodes=400) if state.turn >= 0 else [str(state.legal_moves()[min(3, len(state.odds()) - 1)])]
        moves += step * (state.turn == IMPERIAL)
        play(state, ";".join(step))
    assert politics.ranking(state)[0] == IMPERIAL
    return moves


def test_boarding_stops_at_the_draw():
    assert turn(turn_on("mars", 10, favors=["subsidy"]))[-1] == "board"


def test_passengers_are_delivered_in_whole_games():
    games = [arena.play(["hard", "hard"], seed, 60, [t.PASSENGERS]) for seed in range(4)]
    # Taking a favor puts a coin on each of the others, which begin with one.
    assert all(max(game.display.values()) > 1 for game in games)


@pytest.mark.parametrize("level", ["easy", "expert"])
@pytest.mark.parametrize("favor", ["subsidy", "election-fraud"])
def test_a_plain_gain_is_taken_at_once(favor, level):
    assert turn(turn_on("mars", 10, favor=favor), level)[0] == favor


def test_the_favor_that_wins_is_chosen_on_delivery():
    state = behind_by(1, turn_on("earth", 74, favors=["election-fraud"], passenger="earth"))
    assert finish(state)[:2] == ["deliver election-fraud", "election-fraud"]


def test_lobbyism_comes_after_the_seat_that_can_be_paid_for():
    state = behind_by(1, seat(turn_on("mars", 74, favor="lobbyism", money=6), mars="GG"))
    assert finish(state)[:2] == ["seat", "lobbyism"]


def test_alchemy_makes_the_variety_for_the_merchants():
    state = behind_by(3, turn_on("earth", 74, favor="alchemy", water=3))
    moves = finish(state)
    assert moves[0].startswith("alchemy water,water,water")
    assert moves[1] == "join merchants"


def test_alchemy_makes_what_sells_here():
    state = behind_by(2, turn_on("mars", 74, favor="alchemy", money=0, water=3))
    moves = finish(state)
    assert moves[0] == "alchemy water,water,water oxygen,oxygen,oxygen"
    assert "seat" in moves


def test_speculation_beats_a_ruined_price():
    state = behind_by(-1, seat(turn_on("mars", 74, favor="speculation", money=0, oxygen=5), mars="GGG"))
    state.demand[BODIES.index("mars")] = 1
    assert finish(state)[0] == "speculation 5"


def test_speculation_is_not_risked_when_the_price_is_enough():
    state = behind_by(1, seat(turn_on("mars", 74, favor="speculation", money=10, oxygen=1), mars="GG"))
    assert finish(state)[0] == "sell 1"


def test_hyper_drive_reaches_earth_in_time():
    state = behind_by(3, turn_on("neptune", 72, favor="hyper-drive", money=25))
    state.die = 12
    seat(state, **dict.fromkeys(BODIES[1:ASTEROID], "GGGGGGGI")).councilors[GALACTICA] -= 5
    moves = finish(state)
    assert any(move.startswith("fly E") and Move.parse(move).number < 0 for move in moves)


def test_quantum_physics_acts_on_the_world_beside():
    state = turn_on("earth", 74, favor="quantum-physics", money=25)
    put(state, IMPERIAL, f"E{1 - state.orbits[EARTH]}")
    state.run_clock(None)
    assert finish(behind_by(3, state))[:2] == ["quantum-physics", "join high"]


def test_astro_jump_fetches_the_alien_that_no_flight_could():
    state = behind_by(3, turn_on("neptune", 58, favor="astro-jump", money=0))
    assert all(way.move.verb != "fly" or way.doomed for way in planner.ways_to(state, ASTEROID))
    moves = finish(state)
    assert "astro-jump A5" in moves
    assert "join scientists" in moves
