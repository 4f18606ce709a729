"""Expert's own network, what it keeps from one turn to the next, and how it looks at dice."""

import numpy as np
import pytest

from game.opponents import plutocracy
from game.opponents.plutocracy import network as basic
from game.opponents.plutocracy.bundles import bundles
from game.opponents.plutocracy.deals import deals
from game.opponents.plutocracy.expert import network as expert
from game.opponents.plutocracy.expert.features import describe
from game.opponents.plutocracy.puzzles import after
from game.opponents.plutocracy.search import Gamble, Node, search
from game.rules.board import PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from tests.support.positions import contents, opened, play, random_positions, turn_on
from tests.support.thinking import played_game, ticking
from tools import arena

GAMES = [(1, 2, ()), (4, 3, ()), (5, 4, ()), (6, 2, t.VARIANTS)]


def decisions(seed, players, variants):
    return [state for state in played_game(seed, players, variants)[2][:-1] if state.phase != t.BIDDING]


@pytest.mark.parametrize("game", GAMES[:3])
def test_a_deal_leaves_what_the_engine_leaves_and_is_described_alike(game):
    for state in (state for state in decisions(*game) if state.here in PLANETS):
        options = expert.ExpertOptions(state, expert.shipped(game[1]), wide=True)
        for deal in deals(state, wide=True):
            for seating in deal.seatings:
                done = play(state.copy(), ";".join(map(str, moves))) if (moves := deal.moves + seating.moves) else state
                assert (deal.money - seating.cost, deal.cargo) == (done.money[state.turn], done.cargo[state.turn])
                assert (deal.demand, deal.supply) == (done.demand[state.here], done.supply[state.here])
                assert seating.seats == done.parliaments[state.here]
        played = [expert.as_it_stands(done) for _, done in bundles(state, wide=True)]
        assert describe(state, options.order, played, options.flights) == options.inputs


@pytest.mark.parametrize("game", GAMES)
def test_both_networks_choose_among_the_same_turns(game):
    for state in decisions(*game):
        one, other = (kind.shipped(game[1]).judge(state, True) for kind in (basic, expert))
        assert (one.bundles, one.flights) == (other.bundles, other.flights)
        assert (np.isfinite(one.scores) == np.isfinite(other.scores)).all()
        assert other.outlooks[: game[1]].sum(axis=0) == pytest.approx(1, abs=1e-4)


def test_a_key_tells_positions_apart_exactly_as_their_contents_do():
    seen = {}
    for state, _move in random_positions("passengers", 3):
        assert seen.setdefault(state.key(), contents(state)) == contents(state)
        assert state.copy().key() == state.key()
    assert len(seen) > 100


def test_a_foreseen_position_is_not_thought_through_again():
    mind, state = plutocracy.Mind(), opened()
    first = mind.think(state, 200, ticking())
    child = max(first.children, key=lambda child: child.visits)
    following, known = child.options.state, child.visits
    assert mind.think(following, 10, ticking()).visits == known + 10
    assert plutocracy.Mind().think(following, 10, ticking()).visits == 11


def test_thinking_in_a_persons_turn_is_kept_for_the_answer():
    mind, state = plutocracy.Mind(), opened()
    assert all(plutocracy.ponder(state, 60, mind, ticking()) for _ in range(3))
    reply = after(state, mind.think(state, 0, ticking()).best_moves())
    assert mind.think(reply, 0, ticking()).visits > 20


def test_pondering_stops_once_there_is_nothing_more_to_find():
    assert not plutocracy.ponder(turn_on("earth", 74), 1000, plutocracy.Mind(), ticking())


def test_dice_are_followed_through_bad_middling_and_good_luck():
    state = turn_on("mars", 30, money=0, favor="speculation", oxygen=4)
    root = Node(state, expert.shipped(2))
    gamble = root.open(
        next(turn for turn in root.untried if root.options.moves(turn)[0] == Move("speculation", number=4))
    )
    assert isinstance(gamble, Gamble)
    assert [child.options.state.money[0] for child in gamble.children] == [18, 26, 34]
    assert gamble.value[0] == pytest.approx(np.mean([child.value[0] for child in gamble.children]))
    assert not any(root.options.moves(turn)[0].verb == "speculation" for turn in root.untried)


def test_with_as_many_positions_it_beats_the_basic_network():
    def wins(seed, seat):
        def turn(state, _rng):
            return search(
                state.copy(), 1, lambda: 0, 3, (expert if state.turn == seat else basic).shipped(2)
            ).best_moves()

        return politics.ranking(arena.play_out(2, turn, seed))[0] == seat

    assert sum(wins(seed, seat) for seed in range(20) for seat in (0, 1)) > 20
