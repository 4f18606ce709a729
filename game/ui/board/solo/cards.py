"""The queues, the ship's seats and the pile."""

from typing import Final, NamedTuple

from game.rules.board import BODIES, WORLDS
from game.rules.deck import Deck
from game.rules.rescue import threatened
from game.rules.solo import CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.text import Words, _, name
from game.text.solo import about_queue
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_NARROWEST: Final = 0.88
"""A ticket that would have to narrow its words further has only the picture."""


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


def _ticket(panel: Panel, box: Box, card: int | None, edge: theme.Colour | None = None) -> None:
    """A passenger as the world that they are bound for, with a star in first class."""
    if card is None:
        panel.plate(box, theme.SPACE, edge, cut=8)
        return
    key = BODIES[bound_for(card)]
    panel.plate(
        box,
        theme.mix(theme.PANEL, theme.BODIES[key], 0.14),
        theme.GOLD if is_first_class(card) else theme.LINE,
        cut=8,
        thick=2,
    )
    if box.h >= 68:
        words, upper = box.inset(4, 3).cut_bottom(28)
        panel.row(ticket_icons(card), upper, int(min(44, upper.h - 6)), CENTRE)
        panel.text(name(key), words, align=CENTRE)
    else:
        named: list[Item] = [*ticket_icons(card), Word(name(key), face=PLAIN)]
        room = box.inset(4, 0)
        panel.row(named if panel.row_width(named) * _NARROWEST < room.w else ticket_icons(card), room, align=CENTRE)


def draw_queue(panel: Panel, key: str, queue: tuple[int, ...], full: bool, lit: bool) -> None:
    colour = theme.DANGER if full else theme.BODIES[key]
    panel.plate(
        panel.area,
        theme.mix(theme.PANEL, colour, 0.1 * (lit or full)),
        colour if lit or full else theme.LINE,
        thick=1 + lit + full,
    )
    heading, room = panel.area.inset(10, 7).cut_top(50, 2)
    warning, title = heading.cut_right(150)
    panel.row([Icon(f"@{key}"), 2, Word(name(key), theme.BODIES[key], DISPLAY)], title, 32)
    if full:
        panel.row([Icon("warning", theme.DANGER), Word(_("Full"), theme.DANGER)], warning, align=RIGHT)
    for place, cell in enumerate(room.columns(LONGEST_QUEUE, 4)):
        _ticket(panel, cell, queue[place] if place < len(queue) else None)
    panel.topic(panel.area, lambda: (name(key), about_queue()))


def about_seats() -> tuple[Words, Words]:
    return _("Your ship"), _(
        "Two first-class and two second-class seats. Anybody may sit in first class, but nobody changes seats."
    )


def _progress(cabin: Cabin) -> list[Item]:
    items: list[Item] = [Icon("check", theme.GOOD), Word(str(cabin.delivered)), 16]
    if cabin.next_deal is not None:
        items += [
            Icon("passenger"),
            Icon("time"),
            Word(str(cabin.next_deal), theme.DANGER if cabin.threatened else theme.TEXT),
        ]
    return items


def draw_ship(panel: Panel, cabin: Cabin) -> None:
    panel.plate(panel.area, edge=theme.CORPORATIONS["horizon"], thick=2)
    heading, room = panel.area.inset(12, 8).cut_top(46)
    panel.text(_("Your ship"), heading, 32, theme.CORPORATIONS["horizon"], face=DISPLAY)
    footer, room = room.cut_bottom(42)
    panel.row([Icon("check", theme.GOOD), Word(_("Delivered: {count}", count=cabin.delivered), face=PLAIN)], footer)
    for key, seated, part in zip(CLASSES, cabin.seats, room.rows(2, 2), strict=True):
        label, row = part.cut_top(36)
        panel.row([*[Icon("first-class")] * (key == "first"), Word(name(key), theme.MUTED, PLAIN)], label)
        for place, cell in enumerate(row.columns(SEATS_PER_CLASS)):
            _ticket(panel, cell, seated[place] if place < len(seated) else None, theme.LINE)
            if place >= len(seated):
                panel.icon("seat", cell.centre, 36, theme.LINE)
    panel.topic(panel.area, about_seats)


def draw_ship_strip(panel: Panel, cabin: Cabin) -> None:
    panel.plate(panel.area, edge=theme.CORPORATIONS["horizon"])
    footer, room = panel.area.inset(8, 4).cut_right(220)
    panel.row(_progress(cabin), footer, align=RIGHT)
    cells = iter(room.columns(4, 4))
    for key, seated in zip(CLASSES, cabin.seats, strict=True):
        for place in range(SEATS_PER_CLASS):
            _ticket(panel, cell := next(cells), seated[place] if place < len(seated) else None, theme.LINE)
            if place >= len(seated):
                panel.icon("first-class" if key == "first" else "seat", cell.centre, 28, theme.LINE)
    panel.topic(panel.area, about_seats)


def draw_deck(panel: Panel, deck: Deck, short: bool) -> None:
    """Each world's passengers in the pile and among the discards, with a star for the first-class one."""
    panel.plate(panel.area, edge=theme.DANGER if short else theme.LINE, thick=1 + short)
    parts = ((_("Pile"), deck.pile), (_("Discards"), deck.discards))
    for (title, counts), box in zip(parts, panel.area.inset(12, 6).rows(2, 2), strict=True):
        draw_cards(panel, box, title, counts, short)
    panel.topic(panel.area, about_deck)


def draw_cards(panel: Panel, box: Box, title: Words, counts: tuple[int, ...], short: bool) -> None:
    heading, room = box.cut_top(34)
    total, words = heading.cut_right(44)
    panel.text(title, words, colour=theme.GOLD)
    panel.text(str(sum(counts)), total, colour=theme.DANGER if short else theme.TEXT, align=RIGHT)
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
