"""A rating stands for a strength between the levels."""

import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game import opponents
from game.match.chance import pick
from game.opponents import LEVELS, MARKS, nearest_level, plutocracy
from game.opponents.plutocracy.levels import level_for_a_turn
from game.rules.catalog import new_game
from game.rules.core import CHANCE
from game.rules.scenarios import solo_setup
from tests.support.positions import opened
from tests.support.thinking import played_game, ticking
from tools import arena


def positions():
    return played_game(1, 2)[2][2:-1:3]


def test_the_nearest_level():
    ratings = (-5, 1162, 1163, 1487, 1488, 1850, 1851, 9000)
    assert [nearest_level(rating) for rating in ratings] == [level for level in LEVELS for _ in range(2)]


def test_the_marks_cost_no_numpy():
    code = "import sys; from game.opponents import MARKS, nearest_level; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize(("level", "rating"), [*MARKS.items(), ("easy", -300), ("expert", 3000)])
def test_a_mark_plays_as_its_level_and_so_does_a_rating_beyond_the_ends(level, rating):
    for seed, state in enumerate(positions()):
        by_rating, by_level = (
            plutocracy.choose_within(state, each, 8, Random(seed), "talon") for each in (rating, level)
        )
        assert by_rating == by_level


@pytest.mark.parametrize(
    ("rating", "shares"),
    [
        (1065, {"easy": 0.8, "normal": 0.2}),
        (1585, {"normal": 0.18, "hard": 0.82}),
        (1850, {"hard": 0.39, "expert": 0.61}),
    ],
)
def test_two_levels_share_the_turns_and_one_that_plans_gets_more(rating, shares):
    counts = Counter(level_for_a_turn(rating, Random(seed)) for seed in range(5000))
    assert {level: count / 5000 for level, count in counts.items()} == pytest.approx(shares, abs=0.03)


def test_below_expert_more_time_changes_nothing_and_no_pondering_is_used():
    state, mind, rating = positions()[1], plutocracy.Mind(), MARKS["expert"] - 1
    mind.think = None
    clocks = [ticking(), ticking()]
    answers = [
        plutocracy.choose(state, rating, seconds, Random(0), clock, "coffers", mind)
        for seconds, clock in zip((500, 50_000), clocks, strict=True)
    ]
    assert answers[0] == answers[1]
    assert 200 < clocks[0]() == clocks[1]() < 400


def test_a_rating_between_easy_and_normal_beats_the_one_and_loses_to_the_other():
    easy, normal = (arena.run(arena.Match("1160", level, styled=True), 50, 0, (), None) for level in LEVELS[:2])
    assert normal < 25 < easy


@pytest.mark.parametrize(
    ("game", "setup"), [("passengers-solo", solo_setup((0,) * 6, 120)), ("micro-space-empire", {})]
)
def test_the_solo_games_take_the_nearest_level(game, setup):
    state, drawn = new_game(game, setup), 0
    while state.turn == CHANCE:
        state.play(pick(state, 0, drawn := drawn + 1))
    for seed in range(8):
        assert opponents.suggest(state, 1100, 60, seed, "talon") == opponents.suggest(state, "easy", 60, seed)


@pytest.mark.parametrize("level", ["1400", 1400.5, None, True])
def test_only_a_whole_number_is_a_rating(level):
    with pytest.raises(ValueError, match=f"no level {level!r}"):
        opponents.suggest(opened(), level, 1, 0)


@pytest.mark.parametrize("rating", [1000, 1100, 1500, 1650, 2000, 2050])
def test_the_arenas_drawn_levels_are_worth_the_rating(rating):
    marks = [MARKS[arena.level_worth(rating, (draw + 0.5) / 1000)] for draw in range(1000)]
    assert sum(1 / (1 + 10 ** ((mark - rating) / 400)) for mark in marks) == pytest.approx(500, abs=1)


@pytest.mark.parametrize("arguments", [["--rated", "900"], ["--match", "easy", "hrad"], ["--stranded", "9000"]])
def test_the_arena_names_what_it_cannot_play(arguments, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["arena", *arguments])
    with pytest.raises(SystemExit):
        arena.main()
    assert repr(arguments[-1]) in capsys.readouterr().err
