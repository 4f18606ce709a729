"""The pages of a drawer in Passengers Solo."""

from functools import partial

from game.rules.board import BODIES, WORLDS
from game.rules.solo import Solo
from game.text import Words, _, name
from game.text.solo import about_queue
from game.ui.board.solo import plates
from game.ui.board.voyage.cards import draw_tile
from game.ui.board.voyage.tags import world_word
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import Icon


def pages(state: Solo, _reader: int) -> list[DrawerPage]:
    def queue(world: int) -> DrawerEntry:
        key = BODIES[world]
        waiting = ([Icon("passenger", share=0.85), *plates.ticket_icons(card)] for card in state.waiting[world])
        draw = partial(draw_tile, "", [[world_word(key)], *waiting])
        return DrawerEntry(key, draw, lambda: (name(key), about_queue()))

    def pile(key: str, title: Words, counts: tuple[int, ...]) -> DrawerEntry:
        return DrawerEntry(key, partial(plates.draw_cards, title=title, counts=counts), plates.about_deck)

    queues = DrawerPage("planets", "passenger", _("Planets"), [*map(queue, WORLDS)])
    piles = pile("pile", _("Pile"), state.deck.pile), pile("discards", _("Discards"), state.deck.discards)
    return [queues, DrawerPage("pile", "log", _("Pile"), piles)]
