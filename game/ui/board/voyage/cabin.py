"""A liner's cabin on its plate: each class with its seats, and the passengers who have taken them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

from game.rules.solo import SEATS_PER_CLASS
from game.seat.steps import Figure
from game.seat.view import Span
from game.text import Words, _
from game.ui.toolkit import CENTRE, Box, Panel, Word, frames
from sprites import theme
from sprites.pieces import FOLDER, Piece, traveller
from sprites.text import BOLD, PLAIN

HEIGHT: Final = 330
_LINE: Final = 32


def draw_cabin(panel: Panel, box: Box, classes: Sequence[Figure]) -> None:
    """Each class is its name, and then its passengers."""
    for (label, *spans), deck in zip(classes, box.rows(len(classes), 4), strict=True):
        heading, seats = deck.cut_top(_LINE)
        panel.row([Word(label.text, theme.GOLD, PLAIN)], heading)
        for seat, passenger in zip_longest(seats.columns(SEATS_PER_CLASS), (span for span in spans if span.icon)):
            _draw_seat(panel, seat, passenger)


def _draw_seat(panel: Panel, box: Box, passenger: Span[Words] | None) -> None:
    if passenger is None:
        frames.well(panel, box)
        words, chair = box.inset(6).cut_bottom(_LINE)
        panel.icon("seat", chair.centre, 56, theme.LINE)
        panel.row([Word(_("Empty"), theme.MUTED, PLAIN)], words, align=CENTRE)
        return
    colour, first = theme.BODIES[passenger.tone], passenger.icon == "star"
    frames.well(panel, box, theme.mix(theme.SPACE, colour, 0.12), theme.mix(theme.SPACE, colour, 0.7))
    words, room = box.inset(6).cut_bottom(_LINE)
    figure, globe = room.inset(room.w / 8, 0).columns(2, 0)
    panel.add(Piece(f"{FOLDER}{traveller(passenger.tone, first)}-2", figure.centre, figure.h))
    panel.icon(f"@{passenger.tone}", globe.centre, 54)
    if first:
        panel.icon("star", (box.x + 22, box.y + 22), 26)
    panel.row([Word(passenger.text, theme.TEXT, BOLD)], words, align=CENTRE)
