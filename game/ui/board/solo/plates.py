"""The queues, the cabin and the pile of Passengers Solo: on the stage, in the ledger and at a table."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from game.rules.board import BODIES, WORLDS
from game.rules.deck import Deck
from game.rules.rescue import threatened
from game.rules.solo import CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, cards_short, is_first_class
from game.rules.track import PRICES
from game.text import Words, _, name, ngettext
from game.text.solo import about_queue, shortfall
from game.ui.board.voyage.cards import Items, draw_both_ends, draw_world
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import Tag, TagGroup, world_word
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word, frames
from sprites import theme
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 134
_STAR: Final = Icon("star", theme.GOLD, share=0.9)


class Cabin(NamedTuple):
    seats: tuple[tuple[int, ...], ...]
    delivered: int
    next_deal: int | None
    threatened: bool
    """The next deal would lose the game."""
    short_of_cards: bool

    @classmethod
    def of(cls, state: Solo) -> "Cabin":
        next_deal, at_risk = None if state.over else next(iter(state.coming(PRICES)), None), threatened(state)
        return cls(tuple(state.seats), state.delivered, next_deal, at_risk, at_risk and bool(state.cards_short()))


def ticket_icons(card: int) -> list[Item]:
    return [Icon(f"@{BODIES[bound_for(card)]}"), *[Icon("first-class")] * is_first_class(card)]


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
    delivered = [Word(_("Delivered: {count}", count=cabin.delivered), theme.GOLD)]
    score, title = heading.cut_right(panel.row_width(delivered) + 1)
    panel.row([Word(_("Your ship"), colour, DISPLAY)], title, 32)
    panel.row(delivered, score, align=RIGHT)
    for key, seated, row in zip(CLASSES, cabin.seats, room.rows(len(CLASSES), 0), strict=True):
        panel.row(_class_row(key == "first", seated), row)
    panel.topic(panel.area, _about_seats)


def _class_row(first: bool, seated: Sequence[int]) -> list[Item]:
    seat = Icon("seat", None if first else theme.MUTED, share=0.85)
    items: list[Item] = [seat, Word("1." if first else "2.", theme.MUTED)]
    for card in seated:
        items += [4, *_passenger(card)]
    if free := SEATS_PER_CLASS - len(seated):
        items += [8, Word(ngettext("{count} seat free", "{count} seats free", free), theme.MUTED, PLAIN)]
    return items


def draw_pile(panel: Panel, deck: Deck, cabin: Cabin) -> None:
    short = cabin.short_of_cards
    frames.deco(panel, panel.area, theme.DANGER if cabin.threatened else theme.OLD_GOLD, 1 + cabin.threatened)
    heading, *rows = panel.area.inset(14, 8).rows(3, 0)
    words = Word(_("New passengers at {time}", time=cabin.next_deal), theme.DANGER if cabin.threatened else theme.GOLD)
    if cabin.next_deal is None:
        words = Word(_("No more passengers come."), theme.GOOD, PLAIN)
    panel.row([Icon("warning", theme.DANGER) if cabin.threatened else Icon("passenger"), words], heading)
    if short:
        panel.row([Word(shortfall(cards_short(deck)), theme.DANGER, PLAIN)], rows[1])
        rows = [*rows[0].cut_left(rows[0].w * 0.42, theme.PAD)]
    for title, counts, row in zip((_("Pile"), _("Discards")), (deck.pile, deck.discards), rows, strict=True):
        draw_both_ends(panel, row, [Word(title, theme.MUTED, PLAIN)], [_total(counts, short)])
    panel.topic(panel.area, about_deck)


def _total(counts: Sequence[int], short: bool) -> Word:
    return Word(str(sum(counts)), theme.DANGER if short else theme.TEXT)


def draw_deck(panel: Panel, deck: Deck, short: bool) -> None:
    """Each world's passengers in the pile and among the discards, with a star for the first-class one."""
    panel.plate(panel.area, edge=theme.DANGER if short else theme.LINE, thick=1 + short)
    parts = ((_("Pile"), deck.pile), (_("Discards"), deck.discards))
    for (title, counts), box in zip(parts, panel.area.inset(4, 6).rows(2, 2), strict=True):
        draw_cards(panel, box, title, counts, short)
    panel.topic(panel.area, about_deck)


def draw_cards(panel: Panel, box: Box, title: Words, counts: tuple[int, ...], short: bool = False) -> None:
    heading, room = box.inset(theme.GAP, 0).cut_top(34)
    draw_both_ends(panel, heading, [Word(title, theme.GOLD, PLAIN)], [_total(counts, short)])
    cells = [cell for row in room.rows(2, 0) for cell in row.columns(3, 0)]
    for world, cell in zip(WORLDS, cells, strict=True):
        ordinary, first = counts[2 * world : 2 * world + 2]
        held = ordinary + first
        icon = Icon(f"@{BODIES[world]}", alpha=255 if held else 80)
        panel.row([icon, Word(str(held), theme.TEXT if held else theme.MUTED), *[Icon("first-class")] * first], cell)


def about_deck() -> tuple[Words, Words]:
    return _("Pile and discards"), _(
        "The passengers who can still be dealt; a star means that the first-class one is among them. Delivered "
        "passengers come back when the pile is empty. If a deal finds no card at all, the game is lost."
    )


def _draw_tickets(panel: Panel, box: Box, cards: Sequence[int], places: int, vacant: Items = ()) -> None:
    """Each passenger as the world that they are bound for."""
    for card, cell in zip_longest(cards, box.columns(places, 4)):
        panel.plate(cell, theme.SPACE, theme.GOLD if card is not None and is_first_class(card) else theme.LINE, 8)
        if card is None:
            panel.row(vacant, cell, align=CENTRE)
        else:
            picture, words = cell.inset(4, 1).rows(2, 0)
            panel.row(ticket_icons(card), picture, align=CENTRE)
            panel.text(name(BODIES[bound_for(card)]), words, align=CENTRE)


def draw_queue(panel: Panel, key: str, queue: Sequence[int], full: bool, lit: bool) -> None:
    warning: Items = [Icon("warning", theme.DANGER), Word(_("Full"), theme.DANGER)] if full else []
    _draw_tickets(panel, draw_world(panel, panel.area, key, warning, lit, full), queue, LONGEST_QUEUE)
    panel.topic(panel.area, lambda: (name(key), about_queue()))


def draw_strip(panel: Panel, cabin: Cabin) -> None:
    panel.plate(panel.area, edge=theme.CORPORATIONS["horizon"])
    progress: list[Item] = [Icon("check", theme.GOOD), Word(str(cabin.delivered)), 16]
    if cabin.next_deal is not None:
        due = Word(str(cabin.next_deal), theme.DANGER if cabin.threatened else theme.TEXT)
        progress += [Icon("passenger"), Icon("time"), due]
    end, room = panel.area.inset(8, 4).cut_right(220)
    panel.row(progress, end, align=RIGHT)
    for icon, seated, half in zip(("first-class", "seat"), cabin.seats, room.columns(2, 4), strict=True):
        _draw_tickets(panel, half, seated, SEATS_PER_CLASS, [Icon(icon, theme.LINE)])
    panel.topic(panel.area, _about_seats)


def _about_seats() -> tuple[Words, Words]:
    return _("Your ship"), _(
        "Two first-class and two second-class seats. Anybody may sit in first class, but nobody changes seats."
    )
