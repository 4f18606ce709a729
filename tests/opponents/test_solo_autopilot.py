import itertools
import json
import math
import random
from pathlib import Path

import numpy as np
import pytest

from game.opponents.solo import advise, cabin, choose
from game.opponents.solo.beam import _board
from game.opponents.solo.race import Race, guess_deals
from game.opponents.solo.timetable import deals_done, rotations_done, stop_at, timetable_of
from game.rules.board import BODIES, NOWHERE, WORLDS
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.planner import ways_to
from game.rules.rescue import boardings
from game.rules.scenarios import LENGTHS, SCENARIOS, solo_setup
from game.rules.solo import CARDS, Solo, bound_for
from tools import solo_rates


def wanderings(games):
    """Positions from erratic play, with stops in empty space, waits and half-played turns, at every length."""
    for seed in range(games):
        rng = random.Random(seed)
        state = Solo.from_setup(solo_setup(rng.choice(list(SCENARIOS.values())), LENGTHS[seed % 3]))
        while not state.over:
            if state.turn != CHANCE:
                yield state.copy()
            if state.turn == CHANCE or rng.random() < 0.25:
                move = rng.choice(state.legal_moves())
                waiting = move._replace(number=rng.randrange(12))
                state.play(waiting if move.verb == "fly" and not state.why_not(waiting) else move)
            else:
                state.play(choose(state, "easy", 1, rng)[0])


@pytest.fixture(scope="module")
def positions():
    return list(wanderings(6))


def won_game():
    record = json.loads((Path(__file__).parents[1] / "fixtures" / "solo-won.json").read_text(encoding="utf-8"))
    state = Solo.from_setup(record["setup"])
    for text in record["moves"]:
        yield state.copy()
        state.play(Move.parse(text))
    yield state


def test_the_recorded_game_is_won():
    assert list(won_game())[-1].result == "won"


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_turn_is_legal_ends_with_its_flight_and_leaves_the_state_alone(level, positions):
    for position in positions[::9]:
        before = position.summary()
        moves = choose(position, level, 0.02, random.Random(0))
        assert position.summary() == before
        state = position.copy()
        for move in moves:
            state.play(move)
        assert [move.verb in ("fly", "start") for move in moves] == [False] * (len(moves) - 1) + [True]


def test_there_are_no_moves_for_chance_or_after_the_end():
    first, *_, last = won_game()
    assert advise(first)[0] == advise(last)[0] == []


def test_hard_wins_most_games():
    results = [solo_rates.play(scenario, "hard", seed=0)[0].result for scenario in list(SCENARIOS)[::3]]
    assert results.count("won") >= 3


@pytest.mark.parametrize("length", LENGTHS)
def test_the_timetable_agrees_with_the_engine(length):
    rng = random.Random(length)
    for places in SCENARIOS.values():
        state = Solo.from_setup(solo_setup(places, length))
        while state.turn == CHANCE:
            state.play(rng.choice(state.legal_moves()))
        state.play(rng.choice(state.legal_moves()))
        table = timetable_of(state)
        while not state.over:
            assert timetable_of(state) is table
            flights = table.flights(state)
            onward = table.onward[stop_at(state.now, rotations_done(state), state.here)]
            assert [stop for _, stop in flights] == [stop for stop in onward if stop >= 0]
            for move, stop in flights:
                assert state.why_not(move) is None
                future = state.foresee(0, move)
                assert future.over == (table.time[stop] > length)
                if not future.over:
                    assert stop == stop_at(future.now, rotations_done(future), future.here)
                    assert table.deals[stop] == deals_done(future)
            state = state.foresee(0, rng.choice(flights)[0])


def test_the_timetable_is_as_quick_as_the_planner(positions):
    for state in (state for state in positions[::7] if state.here != NOWHERE):
        soonest = timetable_of(state).soonest[stop_at(state.now, rotations_done(state), state.here)]
        for world in WORLDS:
            if ways := ways_to(state, world):
                assert soonest[world] == ways[0].arrival


def test_the_tables_deliver_and_board_as_the_engine_does(positions):
    for state in (state.copy() for state in positions if state.here != NOWHERE and not state.boarded):
        here, seats = state.here, cabin.seats_number(state.seats)
        if state.arrivals(here):
            state.play(Move("deliver"))
        assert cabin.DELIVERED[seats, here] == cabin.seats_number(state.seats)
        unboarded = Race(state, 10, random.Random(0)).routes.take(np.array([0]))
        routes = _board(unboarded, np.array([here]))
        assert set(zip(routes.seats, routes.queues[:, here], strict=True)) == {
            (cabin.seats_number(end.seats), cabin.queue_number(end.waiting[here])) for _, end in boardings(state)
        }


def test_guesses_vary_and_never_deal_a_world_its_own_passenger(positions):
    rng = random.Random(0)
    assert guess_deals(positions[0], rng) != guess_deals(positions[0], rng)
    for state in positions:
        for deal in guess_deals(state, rng)[deals_done(state) + 1 :]:
            assert all(bound_for(card) != world for world, card in enumerate(deal))


def test_thinking_stops_before_the_deadline(positions):
    def last_reading(seconds):
        ticks = itertools.count()
        choose(positions[1], "expert", seconds, random.Random(0), clock=lambda: next(ticks))
        return next(ticks) - 1

    assert last_reading(4) <= 4 < last_reading(math.inf)


def test_a_hint_makes_for_the_full_queue_and_says_so():
    state = next(state for state in won_game() if state.turn == 0 and state.now >= 101)
    target = min((w for w in WORLDS if w != state.here), key=lambda world: ways_to(state, world)[0].arrival)
    state.seats, state.waiting = [(), ()], [()] * len(WORLDS)
    state.deck = state.deck.of((2, 1) * len(WORLDS))
    state.waiting[target] = (CARDS.index(BODIES[state.here]),) * 2 + (CARDS.index(BODIES[state.here] + "*"),)
    _, reason = advise(state)
    assert reason.values == {"world": BODIES[target]}
    assert "full" in str(reason)


def test_a_hint_is_repeatable_and_a_screen_can_translate_its_values():
    turns = [state for state in won_game() if state.turn == 0]
    assert advise(turns[3])[0] == advise(turns[3])[0]
    for state in (*turns[::5], turns[-1]):
        _, reason = advise(state)
        assert str(reason).endswith(".")
        assert all(isinstance(value, int) or value in BODIES for value in reason.values.values())


def test_tied_scenarios_share_a_rank():
    assert solo_rates.ranks([5, 0, 5, 9]) == [2.5, 1, 2.5, 4]
