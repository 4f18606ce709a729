"""Bidding in the Initial Auction."""

from typing import Final

from game.opponents.plutocracy.network import Options, shipped
from game.opponents.plutocracy.search import Clock, Node, Value
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening
from game.rules.plutocracy import tables as t

_CAUTION: Final = 0.02
"""The winning chance that a bid must gain for each time unit, so that misjudgements start no bidding war."""


def lowest_bids(state: Plutocracy) -> list[Move]:
    """The least that takes each place, cheapest first. A free place is always among them."""
    ranges = [opening.bid_range(state, place) for place in range(len(state.bids))]
    bids = [Move("bid", str(place), allowed.start) for place, allowed in enumerate(ranges, 1) if allowed]
    return sorted(bids, key=lambda bid: bid.number)


def _value_after(state: Plutocracy, bid: Move) -> Value:
    """If the others take the free places and everyone starts where it looks best."""
    state = state.after(bid)
    while state.phase == t.BIDDING:
        state.apply(lowest_bids(state)[0])
    while state.phase == t.STARTING:
        options = Options(state, shipped(len(state.players)))
        state = options.after(int(options.scores.argmax()))
    return Node(state).value


def best_bid(state: Plutocracy, deadline: float, clock: Clock) -> tuple[Move, Value]:
    judged = []
    for bid in lowest_bids(state):
        judged.append((bid, _value_after(state, bid)))
        if clock() >= deadline:
            break
    return max(judged, key=lambda pair: pair[1][state.turn] - _CAUTION * pair[0].number)
