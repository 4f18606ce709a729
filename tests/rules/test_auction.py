"""Initial Auction: bids, who bids next, and what the bids do."""

import pytest

from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import basic_setup
from game.rules.plutocracy.tables import CORPORATIONS
from tests.support.positions import play, refusal, retire_all


def auction(players):
    return Plutocracy.from_setup(basic_setup(CORPORATIONS[:players], ["initial-auction"]))


@pytest.mark.parametrize(("players", "highest"), [(2, 74), (3, 74), (4, 59)])
def test_a_bid_is_from_nothing_to_one_less_than_the_end(players, highest):
    state = auction(players)
    assert [move.number for move in state.legal_moves() if move.name == "1"] == list(range(highest + 1))
    assert "at least one time unit" in refusal(state, f"bid 1 {highest + 1}")


@pytest.mark.parametrize(
    ("move", "reason"),
    [("bid 1 2", "higher"), ("bid 3 0", "no such place"), ("bid 0 0", "no such place"), ("start mars", "auction")],
)
def test_moves_that_are_refused(move, reason):
    assert reason in refusal(play(auction(2), "bid 1 2"), move)


def test_the_next_bidder_is_the_next_clockwise_with_no_standing_bid():
    state = play(auction(4), "bid 1 0; bid 2 0; bid 2 1")
    assert state.turn_name == "horizon"
    assert play(state, "bid 3 0").turn_name == "galactica"


def test_only_the_final_bids_count_and_only_when_the_auction_closes():
    state = play(auction(2), "bid 1 4; bid 1 6")
    assert state.ends == [75, 75]
    assert play(state, "bid 2 1").ends == [74, 69]


def test_the_highest_bid_leaves_no_time_to_fly():
    state = play(auction(2), "bid 2 74; bid 1 0; start mars; start mars")
    assert state.turn_name == "imperial"
    assert not [move for move in state.legal_moves() if move.verb == "fly"]


def test_a_bid_counts_against_its_maker_in_a_tie():
    state = play(auction(2), "bid 1 0; bid 2 1; start mars; start mars")
    assert retire_all(state).summary()["ranking"] == ["imperial", "galactica"]
