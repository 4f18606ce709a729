import random
import statistics

import numpy as np
import pytest

from game.opponents.empire import PAR, advise, choose
from game.opponents.empire.search import appraise, outcomes
from game.opponents.empire.value import describe, forward, shipped
from game.rules.core import CHANCE
from game.rules.empire import Empire, Phase
from game.rules.empire.cards import TITLES
from game.rules.moves import Move
from tools import empire_par, empire_train


def position(**fields):
    state = Empire()
    for name, value in fields.items():
        setattr(state, name, value)
    state.unexplored = tuple(name for name in state.unexplored if name not in state.held + state.unaligned)
    return state


def wanderings(games):
    """Positions from random play, which the advisor would never reach by itself."""
    for seed in range(games):
        rng, state = random.Random(seed), Empire()
        while not state.over:
            yield state.copy()
            state.play(rng.choice(state.legal_moves()))
        yield state


def mean_score(level, games):
    return statistics.mean(empire_par.play(level, seed).score or 0 for seed in range(games))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_moves_are_legal_and_run_up_to_the_next_chance_move(level):
    for state in wanderings(2):
        before = state.summary()
        moves = choose(state, level, 1, random.Random(0))
        assert state.summary() == before
        assert bool(moves) == (state.turn == 0)
        for move in moves:
            assert state.turn == 0
            state.play(move)
        assert state.turn == CHANCE or state.over


def test_the_expert_plays_near_par_and_easy_well_below():
    expert = mean_score("expert", 200)
    assert expert == pytest.approx(PAR, abs=0.9)
    assert mean_score("easy", 100) < expert - 2


def test_a_hint_has_a_reason_whose_values_a_screen_can_translate():
    for state in wanderings(4):
        _, reason = advise(state)
        assert str(reason).endswith(".")
        assert all(isinstance(value, int) or value in TITLES for value in reason.values.values())


def test_the_last_wealth_goes_into_a_point():
    state = position(round=13, phase=Phase.BUILD, held=("procyon",), metal=3, wealth=1)
    state.technologies = frozenset({"interspecies-commerce"})
    moves, reason = advise(state)
    assert [str(move) for move in moves] == ["trade wealth", "research robot-workers", "end"]
    assert reason.values == {"technology": "robot-workers"}


def test_diplomacy_goes_to_the_richest_prize():
    state = position(round=13, diplomacy_round=13, held=("procyon",), unaligned=("tau-ceti", "galaxys-edge"))
    assert advise(state)[0][0] == Move("attack", "galaxys-edge")


def test_a_lone_home_world_in_year_two_attacks_the_likeliest_system():
    moves, reason = advise(position(round=8, military=2, unaligned=("cygnus", "epsilon-eridani", "tau-ceti")))
    assert moves[0] in (Move("attack", "tau-ceti"), Move("attack", "cygnus"))
    assert reason.values["percent"] == {"tau-ceti": 83, "cygnus": 67}[moves[0].name]


def test_the_search_is_exact_at_the_end_of_the_game():
    state = position(round=13, phase=Phase.EVENT, turn=CHANCE, held=("sirius",), deck=("strike", "large-revolt"))
    assert appraise(shipped(), [state]) == [[pytest.approx(1 - 1 / 2 * 4 / 6)]]


def test_the_outcomes_of_chance_add_up_to_one():
    for state in wanderings(5):
        assert sum(chance for chance, _ in outcomes(state)) == pytest.approx(1)


def test_training_follows_the_slope_of_the_error():
    network = empire_train.new_network(np.random.default_rng(0))
    rows = describe(list(wanderings(1)))
    targets = np.zeros(len(rows), np.float32)

    def error(step):
        moved = [array + step * slope for array, slope in zip(network, slopes, strict=True)]
        return np.mean(forward(moved, rows)[0] ** 2) / 2

    slopes = empire_train.gradients(network, rows, targets)
    assert (error(1e-3) - error(-1e-3)) / 2e-3 == pytest.approx(sum((slope**2).sum() for slope in slopes), rel=0.02)


def test_training_is_reproducible():
    assert all(map(np.array_equal, empire_train.train(5, seed=3), empire_train.train(5, seed=3)))
