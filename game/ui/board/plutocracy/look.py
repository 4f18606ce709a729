"""What Plutocracy adds to a voyage's board: its listings, its auction and its standing."""

from typing import Final

from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.seat.plutocracy.facts import own_ends
from game.seat.plutocracy.listings import listings
from game.seat.plutocracy.standings import summarise
from game.text import plutocracy as words
from game.ui.board.plutocracy import auction, ledger, scenes
from game.ui.board.voyage.board import Look
from game.ui.board.voyage.layouts import PanelSizes


def _sizes(state: Plutocracy) -> PanelSizes:
    passengers = t.PASSENGERS in state.variants
    return PanelSizes(len(BODIES), display=passengers)


LOOK: Final = Look[Plutocracy](
    sizes=_sizes,
    listings=listings,
    summarise=summarise,
    stage=scenes.stage_event,
    quick=scenes.QUICK,
    openers=scenes.OPENERS,
    log_line=words.log_line,
    standing=ledger.standing_table,
    own_ends=own_ends,
    in_prelude=lambda state: state.phase == t.BIDDING,
    prelude=auction.panels,
)
