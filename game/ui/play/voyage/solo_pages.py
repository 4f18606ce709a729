"""Passengers Solo at the player's edge of a table: the pages of their drawer."""

from functools import partial

from game.rules.board import BODIES, WORLDS
from game.rules.solo import Solo
from game.text import Words, _, name
from game.text.solo import about_queue
from game.ui.board.solo import cards
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Word
from sprites import theme


def pages(state: Solo, _reader: int) -> list[DrawerPage]:
    def queue(world: int) -> DrawerEntry:
        key = BODIES[world]
        return DrawerEntry(key, partial(_draw_queue, key, state.waiting[world]), lambda: (name(key), about_queue()))

    piles = [
        DrawerEntry("pile", partial(_draw_pile, _("Pile"), state.deck.pile), cards.about_deck),
        DrawerEntry("discards", partial(_draw_pile, _("Discards"), state.deck.discards), cards.about_deck),
    ]
    return [
        DrawerPage("planets", "passenger", _("Planets"), [*map(queue, WORLDS)]),
        DrawerPage("pile", "log", _("Pile"), piles),
    ]


def _draw_queue(key: str, queue: tuple[int, ...], panel: Panel, box: Box) -> None:
    title, *rows = box.rows(4, 0)
    panel.row([Word(name(key), theme.BODIES[key])], title, align=CENTRE)
    for card, row in zip(queue, rows, strict=False):
        panel.row([Icon("passenger", share=0.85), *cards.ticket_icons(card)], row, align=CENTRE)


def _draw_pile(title: Words, counts: tuple[int, ...], panel: Panel, box: Box) -> None:
    cards.draw_cards(panel, box.inset(theme.GAP, 0), title, counts, short=False)
