"""What Passengers Solo adds to a voyage's board."""

from collections.abc import Sequence
from typing import Final

from game.rules import solo_events as events
from game.rules.board import BODIES, WORLDS
from game.rules.rescue import threatened
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.seat.solo.listings import listings, summarise
from game.text import _
from game.text.solo import about_deck, log_line
from game.ui.board.solo import scenes
from game.ui.board.voyage.board import Look
from game.ui.board.voyage.layouts import PanelSizes
from game.ui.toolkit import CENTRE, Icon, Item, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget
from sprites import theme

SIZES: Final = PanelSizes(len(WORLDS), display=True, cabin=True)
_SOON: Final = 10


def _tension(state: Solo) -> float:
    deals = state.coming(PRICES)
    return 0.8 if threatened(state) and deals[0] - state.now <= _SOON else 0.0


def cards_left(counts: Sequence[int]) -> list[Item]:
    """Each world's passengers in a pile, with a star for the first-class one."""
    items: list[Item] = []
    for world in WORLDS:
        ordinary, first = counts[2 * world : 2 * world + 2]
        held = ordinary + first
        globe = Icon(f"@{BODIES[world]}", alpha=255 if held else 80)
        items += [globe, Word(str(held), theme.TEXT if held else theme.MUTED), *[Icon("first-class")] * first, 10]
    return items


def _deck(state: Solo, magnify: float) -> Widget:
    piles = (_("Pile"), state.deck.pile), (_("Discards"), state.deck.discards)
    rows = (
        Row(
            Text(title, colour=theme.GOLD).sized(180 * magnify), Spans(cards_left(counts), theme.BODY, CENTRE).growing()
        )
        for title, counts in piles
    )
    return Column(*rows).padded(0, theme.GAP).explained(about_deck)


LOOK: Final = Look[Solo](
    sizes=lambda state: SIZES,
    listings=listings,
    summarise=summarise,
    stage=scenes.stage_event,
    quick=(events.SoloBoarded, events.SoloDelivered),
    openers=(),
    log_line=log_line,
    standing=_deck,
    tension=_tension,
)
