"""Passengers Solo on the stage: each world's queue on its tag, and the cabin and the pile in two corners."""

from collections.abc import Sequence
from typing import Final

from game.rules.board import BODIES, WORLDS
from game.rules.deck import Deck
from game.rules.solo import CLASSES, SEATS_PER_CLASS, Solo, bound_for, cards_short, is_first_class
from game.text import _, ngettext
from game.text.solo import shortfall
from game.ui.board.solo.cards import Cabin, about_deck, about_seats
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import Tag, TagGroup, world_word
from game.ui.toolkit import RIGHT, Icon, Item, Panel, Word, frames
from sprites import theme
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 134
_PILE_SHARE: Final = 0.42
_STAR: Final = Icon("star", theme.GOLD, share=0.9)


def _passenger(card: int) -> list[Item]:
    icon = _STAR if is_first_class(card) else Icon("passenger", share=0.9)
    return [icon, world_word(BODIES[bound_for(card)])._replace(face=PLAIN)]


def _waiting(card: int) -> list[TagGroup]:
    return [TagGroup(_passenger(card)), *[TagGroup([Word(_("1st"), theme.GOLD)], theme.GOLD)] * is_first_class(card)]


def tag(scene: Scene[Solo], body: int) -> Tag:
    """Beside the ledger it only says how long the queue is, with a star for each first-class passenger in it."""
    state = scene.state
    queue = state.waiting[body] if body in WORLDS else ()
    full = body in state.full_worlds()
    heading: list[Item] = [world_word(BODIES[body]), *[Icon("warning", theme.DANGER)] * full]
    if not scene.layout.staged:
        length: list[Item] = [Icon("passenger"), Word(str(len(queue)))] if queue else []
        stars: list[Item] = [_STAR for card in queue if is_first_class(card)]
        return Tag([[TagGroup(heading + length), *[TagGroup(stars, theme.GOLD)] * bool(stars)]], full)
    warning = [TagGroup([Word(_("Full"))], theme.DANGER)] * full
    return Tag([[TagGroup(heading), *warning], *map(_waiting, queue)], full)


def draw_cabin(panel: Panel, cabin: Cabin) -> None:
    colour = theme.CORPORATIONS["horizon"]
    frames.deco(panel, panel.area, colour, 3)
    heading, room = panel.area.inset(14, 6).cut_top(46)
    delivered: list[Item] = [Word(_("Delivered: {count}", count=cabin.delivered), theme.GOLD)]
    score, title = heading.cut_right(panel.row_width(delivered) + 1)
    panel.row([Word(_("Your ship"), colour, DISPLAY)], title, 32)
    panel.row(delivered, score, align=RIGHT)
    for key, seated, row in zip(CLASSES, cabin.seats, room.rows(len(CLASSES), 0), strict=True):
        panel.row(_class_row(key == "first", seated), row)
    panel.topic(panel.area, about_seats)


def _class_row(first: bool, seated: Sequence[int]) -> list[Item]:
    items: list[Item] = [
        Icon("seat", None if first else theme.MUTED, share=0.85),
        Word("1." if first else "2.", theme.MUTED),
    ]
    for card in seated:
        items += [4, *_passenger(card)]
    if free := SEATS_PER_CLASS - len(seated):
        items += [8, Word(ngettext("{count} seat free", "{count} seats free", free), theme.MUTED, PLAIN)]
    return items


def draw_pile(panel: Panel, deck: Deck, cabin: Cabin) -> None:
    short = cabin.short_of_cards
    frames.deco(panel, panel.area, theme.DANGER if cabin.threatened else theme.OLD_GOLD, 1 + cabin.threatened)
    heading, *rows = panel.area.inset(14, 8).rows(3, 0)
    if cabin.next_deal is None:
        words = Word(_("No more passengers come."), theme.GOOD, PLAIN)
    else:
        words = Word(
            _("New passengers at {time}", time=cabin.next_deal), theme.DANGER if cabin.threatened else theme.GOLD
        )
    panel.row([Icon("warning", theme.DANGER) if cabin.threatened else Icon("passenger"), words], heading)
    if short:
        panel.row([Word(shortfall(cards_short(deck)), theme.DANGER, PLAIN)], rows[1])
        pile, discards = rows[0].cut_left(rows[0].w * _PILE_SHARE, theme.PAD)
        rows = [pile, discards]
    for title, counts, row in zip((_("Pile"), _("Discards")), (deck.pile, deck.discards), rows, strict=True):
        panel.row([Word(title, theme.MUTED, PLAIN)], row)
        panel.row([Word(str(sum(counts)), theme.DANGER if short else theme.TEXT)], row, align=RIGHT)
    panel.topic(panel.area, about_deck)
