"""The foot of a world's card in Passengers Solo: its port, and the passengers who stand there over their goals."""

from itertools import zip_longest
from typing import Final

from game.rules.solo import LONGEST_QUEUE
from game.seat.voyage.summary import Listing, Passenger
from game.text import name
from game.ui.app.spans import FULL
from game.ui.board.voyage.cards import draw_both_ends
from game.ui.toolkit import CENTRE, Box, Panel, Word
from sprites import theme
from sprites.interior import Vignette
from sprites.marks import Veil
from sprites.pieces import FOLDER, Piece, traveller
from sprites.text import PLAIN

_LINE: Final = 30
_FIGURE: Final = 84
_DUSK: Final = 0.62


def draw_queue(panel: Panel, box: Box, listing: Listing) -> None:
    """A band over their heads says when the queue is full, or that somebody aboard is bound here."""
    goals, port = box.cut_bottom(_LINE + 2)
    panel.add(Vignette(f"ports/{listing.key}-view.jpg", port), Veil(port, _DUSK))
    [quote] = listing.quotes
    if listing.alarm or quote.marked:
        band = port.cut_top(_LINE - 2)[0]
        panel.plate(band, theme.mix(theme.SPACE, theme.DANGER if listing.alarm else theme.GOOD, 0.14), None, 0)
        draw_both_ends(panel, band.inset(8, 0), FULL.of(quote.subject) * listing.alarm, FULL.of(quote.value))
    for place, passenger in zip_longest(goals.columns(LONGEST_QUEUE, 2), listing.waiting[:LONGEST_QUEUE]):
        _draw_place(panel, place.inset(0, 1), passenger)


def _draw_place(panel: Panel, sign: Box, passenger: Passenger | None) -> None:
    if passenger is None:
        panel.plate(sign, theme.SPACE, theme.LINE, 5)
        panel.icon("passenger", sign.centre, 22, theme.LINE)
        return
    x, y = sign.centre[0], sign.y - _FIGURE / 2 + 4
    colour = theme.BODIES[passenger.goal]
    panel.plate(sign, theme.mix(theme.SPACE, colour, 0.16), theme.mix(theme.SPACE, colour, 0.6), 5)
    panel.add(Piece(f"{FOLDER}{traveller(*passenger)}-2", (x - sign.w / 8, y), _FIGURE))
    panel.icon(f"@{passenger.goal}", (x + sign.w * 0.28, sign.y - 19), 32)
    if passenger.first_class:
        panel.icon("star", (x + sign.w * 0.28, sign.y - 52), 30)
    panel.row([Word(name(passenger.goal), theme.TEXT, PLAIN)], sign.inset(-1, 0), align=CENTRE)
