"""The pages of a drawer in Passengers Solo."""

from functools import partial

from game.rules.solo import Solo
from game.text import Words, _
from game.text.solo import about_deck
from game.ui.board.solo.look import cards_left
from game.ui.board.voyage.cards import draw_tile
from game.ui.hud.pages import DrawerEntry, DrawerPage


def pages(state: Solo, _reader: int) -> list[DrawerPage]:
    def pile(key: str, title: Words, counts: tuple[int, ...]) -> DrawerEntry:
        return DrawerEntry(key, partial(draw_tile, title, [cards_left(counts)]), about_deck)

    piles = pile("pile", _("Pile"), state.deck.pile), pile("discards", _("Discards"), state.deck.discards)
    return [DrawerPage("pile", "log", _("Pile"), piles)]
