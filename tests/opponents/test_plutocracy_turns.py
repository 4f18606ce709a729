"""The turns that the opponent chooses from, held to the engine."""

from random import Random

import numpy as np
import pytest

from game.match.chance import random_favors, random_setup
from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.flights import NEVER, due_in, flights, soonest
from game.opponents.plutocracy.network import Options, shipped
from game.opponents.plutocracy.pieces import UNIT
from game.rules import planner
from game.rules.board import ASTEROID, BODIES, NOWHERE
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.track import ROTATE
from tests.support.positions import turn_on


def positions(players, seed, passengers=False):
    """Every point of decision in a game of random sensible turns, also in the middle of a turn."""
    rng = Random(seed)
    extras = ([t.PASSENGERS], random_favors(rng)) if passengers else ()
    state = settle(Plutocracy.from_setup(random_setup(rng, t.CORPORATIONS[:players], *extras)))
    while not state.over:
        options = Options(state.copy(), shipped(players), wide=True)
        yield options.state, options
        sensible = np.flatnonzero(options.scores > options.scores.max() - 0.05)
        moves = options.moves(int(rng.choice(sensible)))
        for move in moves[: rng.choice((1, len(moves)))]:
            state.play(move)
            settle(state)


@pytest.mark.parametrize("players", [2, 4])
def test_the_soonest_flight_to_each_body_is_the_planners(players):
    for state, _ in positions(players, 1):
        if state.phase != t.ACTING or state.step != t.FRESH:
            continue
        for body in range(len(BODIES)):
            ways = [way.arrival - state.now for way in planner.ways_to(state, body) if not way.doomed]
            target, time = state.spot_of(body), NEVER
            if target != NOWHERE:
                time, _ = soonest(state.ships[state.turn], target, due_in(state, ROTATE))
            assert ways[:1] == ([time] if state.now + time <= state.the_end else [])


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (2, 2), (3, 3), (4, 4)])
def test_every_turn_is_legal_and_ends_where_it_says(players, seed):
    rng = Random(seed)
    for state, options in positions(players, seed, passengers=True):
        turns = np.flatnonzero(np.isfinite(options.scores)).tolist()
        for turn in rng.sample(turns, min(len(turns), 25)):
            after, (*actions, last) = state.copy(), options.moves(turn)
            for move in actions:
                after.play(move)
                settle(after)
            assert after.why_not(last) is None
            if last.verb in ("fly", "astro-jump"):
                flight, there = options.flights[turn % len(options.flights)], after.foresee(state.turn, last)
                assert there.now == state.now + flight.time
                assert flight.body in (there.here, there.could_act_on(state.turn))


@pytest.mark.parametrize("time", range(44, 60))
def test_no_flight_ends_in_the_sun(time):
    state = turn_on("jupiter", time)
    ways = [flight for flight in flights(state) if flight.body == ASTEROID]
    assert bool(ways) == any(not way.doomed for way in planner.ways_to(state, ASTEROID))
    assert not any(planner.forecast(state, flight.move).doomed for flight in ways)


def test_the_batch_agrees_with_the_whole_rows_that_training_uses():
    net = shipped(3)
    for _, options in positions(3, 5, passengers=True):
        turn = int(options.scores.argmax())
        hidden = np.maximum(np.frombuffer(options.row(turn), np.int8) / UNIT @ net.first + net.first_bias, 0)
        out = np.maximum(hidden @ net.second + net.second_bias, 0) @ net.last + net.last_bias
        expected = [*np.exp(out[:3]) / np.exp(out[:3]).sum(), *out[3:]]
        assert options.outlooks[:, turn] == pytest.approx(expected, abs=1e-3)
