"""The rivals' styles show in play, and do not get in the way of winning."""

from random import Random
from statistics import fmean

import pytest

from game import opponents
from game.match.computer import Computer, turn_seed
from game.opponents.plutocracy import choose_within, styles
from game.rules.plutocracy import tables as t
from tests.opponents.test_plutocracy_endgames import ENDGAMES, NODES, expert_always_wins
from tests.support.positions import play, seat, turn_on
from tests.support.rival_games import match_of, rival_game
from tests.support.stagecraft import up_to
from tools import arena
from tools.driver import HastyThinker
from tools.style_arena import TRAITS, Player, Terms, meet


def test_each_style_does_the_most_of_its_own_thing():
    games = {style: meet(Player("normal", style), Player("normal"), Terms(20)) for style in ("", *opponents.STYLES)}
    assert tuple(TRAITS) == tuple(styles.STYLES) == opponents.STYLES
    for style, trait in TRAITS.items():
        means = {each: fmean(map(trait.of, played)) for each, played in games.items()}
        assert max(means, key=means.get) == style
        assert means[style] > 1.1 * means[""], trait.name


def test_rivals_keep_the_order_of_the_first_levels():
    for high, low in (("normal", "easy"), ("hard", "normal")):
        games = [
            game
            for seed, style in enumerate(opponents.STYLES)
            for game in meet(Player(high, style), Player(low, style), Terms(4, seed=10 * seed))
        ]
        assert sum(game.won for game in games) > 0.6 * len(games)


@pytest.mark.parametrize("endgame", ENDGAMES)
@pytest.mark.parametrize("style", opponents.STYLES)
def test_no_style_throws_away_a_proved_win(endgame, style):
    state = endgame()
    moves = choose_within(state, "expert", NODES, Random(0), style)
    assert expert_always_wins(play(state, ";".join(map(str, moves))))


@pytest.mark.parametrize("style", opponents.STYLES)
def test_every_style_plays_legally_at_every_level_with_passengers_and_the_auction(style):
    def turn(state, rng):
        return choose_within(state, opponents.LEVELS[state.turn], 3, rng, style)

    assert arena.play_out(4, turn, opponents.STYLES.index(style), (t.PASSENGERS, t.INITIAL_AUCTION)).over


def test_a_budget_in_positions_gives_the_same_answer_every_time():
    state = seat(turn_on("mars", 20, money=20), mars="G")
    assert len({tuple(choose_within(state, "expert", 30, Random(seed), "talon")) for seed in range(3)}) == 1


def test_a_seats_rival_plays_in_their_style():
    record, differences = rival_game(3), 0
    for stop in range(len(record.moves)):
        match = match_of(up_to(record, stop))
        if match.seat.rival:
            question = match.state, "normal", 1.0, turn_seed(match.seed, stop)
            move = Computer(match, HastyThinker()).next_move()
            assert move == opponents.suggest(*question, match.seat.rival)[0]
            differences += move != opponents.suggest(*question)[0]
    assert differences


def test_an_unknown_style_is_refused():
    with pytest.raises(ValueError, match="no style 'bold'"):
        opponents.suggest(turn_on("mars", 20), "easy", 1, 0, "bold")
