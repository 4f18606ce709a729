"""What Plutocracy adds to a voyage's board: its listings, its auction and its standing."""

from typing import Final

from game.rules.board import BODIES
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening
from game.rules.plutocracy import tables as t
from game.seat.plutocracy.listings import listings
from game.seat.plutocracy.standings import summarise
from game.text import plutocracy as words
from game.ui.board.plutocracy import auction, ledger, scenes
from game.ui.board.voyage.board import Look
from game.ui.board.voyage.layouts import PanelSizes


def _sizes(state: Plutocracy) -> PanelSizes:
    passengers = t.PASSENGERS in state.variants
    return PanelSizes(len(BODIES), display=passengers)


def _own_ends(state: Plutocracy, in_hand: Move | None) -> list[tuple[int, int]]:
    """Each player's own THE END, if it is early. During the auction, as the bids would leave it."""
    ends = dict(enumerate(state.ends))
    if state.phase == t.BIDDING:
        ends.update({who: opening.end_after_bid(state, time) for who, time in filter(None, state.bids)})
    if in_hand and in_hand.verb == "bid":
        ends[state.turn] = opening.end_after_bid(state, in_hand.number)
    return [(who, end) for who, end in ends.items() if end < state.the_end and state.status[who] != t.REMOVED]


LOOK: Final = Look[Plutocracy](
    sizes=_sizes,
    listings=listings,
    summarise=summarise,
    stage=scenes.stage_event,
    quick=scenes.QUICK,
    openers=scenes.OPENERS,
    log_line=words.log_line,
    standing=ledger.standing_table,
    own_ends=_own_ends,
    in_prelude=lambda state: state.phase == t.BIDDING,
    prelude=auction.panels,
)
