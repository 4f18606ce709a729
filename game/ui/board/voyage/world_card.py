"""A world's card on the wide exchange: its name, its market, and its parliament or queue."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.seat.voyage.summary import Listing, Passenger, Quote, passenger_figure
from game.text import Words, name
from game.ui.app.spans import FULL, Brevity, first_to_fit
from game.ui.board.voyage.cards import draw_band, draw_both_ends, first_name
from game.ui.board.voyage.queue_card import draw_queue
from game.ui.toolkit import RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.marks import Stud
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 186
_HEADING: Final = 43
_TRADE: Final = 33
_RIM: Final = 3
_MARGIN: Final = 13
_PRICE: Final = 32
_LINES: Final = 4
_MEMBER: Final = 24
_BETWEEN: Final = 8
"""The least room between a subject and its value."""
_NARROWED: Final = 0.92
_LABEL: Final = (150, 160, 188)
_SHORT: Final = Brevity(short=True)


class WorldCard(NamedTuple):
    listing: Listing
    arrival: Words
    badges: tuple[str, ...]
    chosen: bool
    changed: frozenset[str]
    """The keys of the quotes that have just moved."""

    @property
    def colour(self) -> theme.Colour:
        listing = self.listing
        return theme.DANGER if listing.alarm else theme.MUTED if listing.gone else theme.BODIES[listing.key]


def draw_card(panel: Panel, card: WorldCard, label_width: float) -> None:
    listing, area, lit = card.listing, panel.area, card.chosen or card.listing.alarm
    ground = theme.mix(theme.PANEL, theme.deep(card.colour), 0.3 if lit else 0.05)
    panel.plate(area, ground, card.colour if lit else theme.BRONZE, 14)
    heading, room = area.inset(_RIM).cut_top(_HEADING, 3)
    panel.plate(heading, theme.mix(theme.PANEL, theme.deep(card.colour), 0.62 if lit else 0.42), None, 11)
    if listing.quotes[0].key == "queue":
        draw_queue(panel, room.inset(2, 0).cut_bottom(2)[1], listing)
    else:
        _draw_quotes(panel, room, card, label_width, ground)
    waiting = () if any(quote.key in ("queue", "seat") for quote in listing.quotes) else listing.waiting
    _draw_heading(panel, heading.inset(_MARGIN - _RIM, 0), card, waiting)
    if card.chosen:
        panel.plate(area, None, theme.GOLD, 14, 4)


def _draw_quotes(panel: Panel, room: Box, card: WorldCard, label_width: float, ground: theme.Colour) -> None:
    listing, area = card.listing, panel.area
    room, trades = room.inset(_MARGIN - _RIM, 0).cut_bottom(5)[1], sum(map(is_trade, listing.quotes))
    rest = room.cut_top(trades * _TRADE, 4 * bool(trades))[1]
    lines = [*room.stack(trades, _TRADE, 0), *rest.rows(_LINES - trades, 0)]
    if trades:
        panel.plate(area.inset(_RIM).cut_bottom(rest.h + 7)[0], theme.mix(theme.SPACE, ground, 0.2), None, 11)
    for quote, line in zip(listing.quotes, lines, strict=False):
        draw_band(panel, line.inset(_RIM - _MARGIN, 0), quote, quote.key in card.changed)
        if quote.label:
            label, line = line.cut_left(label_width, 4)
            panel.row([Word(quote.label, theme.GOOD if quote.marked else _LABEL, PLAIN)], label)
        _draw_quote(panel, line, quote, listing)
    if listing.key == "asteroid" and not listing.gone:
        panel.icon("@asteroid", (room.right - 26, room.bottom - 30), 54)


def is_trade(quote: Quote) -> bool:
    return quote.key in ("sell", "buy")


def _quiet(items: Sequence[Item], colour: theme.Colour = theme.IVORY) -> list[Item]:
    """Only the icons keep their colours."""
    return [Word(item.text, colour, PLAIN) if isinstance(item, Word) else item for item in items]


def _draw_heading(panel: Panel, box: Box, card: WorldCard, waiting: Sequence[Passenger]) -> None:
    """Earth's passenger has no room elsewhere."""
    key, ink = card.listing.key, theme.mix(card.colour, theme.TEXT, 0.75)
    title: list[Item] = [*[Icon(f"@{key}", share=1.2)] * (key != "asteroid"), Word(name(key), ink, DISPLAY)]
    when: list[Item] = [Word(card.arrival)] if card.arrival else []
    clock: list[Item] = [Icon("time", share=0.7)] * (isinstance(card.arrival, str) and bool(when))
    badges: list[Item] = [Icon(badge, share=0.7) for badge in card.badges]
    for passenger in waiting:
        items = _quiet(_SHORT.of(passenger_figure(passenger)))
        panel.row(items, box.cut_left(panel.row_width(title, 30) + 4)[1])
        title = [*title, round(panel.row_width(items)) + 4]
    forms = [*badges, *clock, *when], [*badges[:1], *clock, *when], [*clock, *when], when
    draw_both_ends(
        panel, box, title, first_to_fit(panel, forms, (box.w - panel.row_width(title, 30) - 8) * 0.9, 30), 30
    )


def _draw_quote(panel: Panel, box: Box, quote: Quote, listing: Listing) -> None:
    subject, value = FULL.of(quote.subject), FULL.of(quote.value)
    if is_trade(quote):
        roomy = (panel.row_width(subject[1:]) + panel.row_width(value, _PRICE)) * _NARROWED <= box.w
        size = _PRICE if roomy else theme.SMALL
        price, box = box.cut_right(panel.row_width(value, size) * _NARROWED)
        panel.row(value, price, size, RIGHT)
        panel.row(_quiet(first_to_fit(panel, (subject, subject[1:]), box.w), theme.TEXT), box)
    elif quote.key == "lead":
        _draw_parliament(panel, box, quote, listing.members)
    elif quote.key == "seat":
        draw_both_ends(panel, box, _quiet(value), _SHORT.of(*map(passenger_figure, listing.waiting)))
    else:
        # A Society's icon may stand for its name.
        short = _SHORT.of(quote.subject)
        forms = (subject, value), (short, value), (short, _SHORT.of(quote.value))
        fitting = (each for each in forms if panel.row_width([*each[0], _BETWEEN, *each[1]]) * _NARROWED <= box.w)
        draw_both_ends(panel, box, *next(fitting, forms[-1]))


def _draw_parliament(panel: Panel, box: Box, quote: Quote, seats: Sequence[str | None]) -> None:
    """The leader, and each Member from the cheapest seat on. They give way to the words for a broken tie."""
    members, whole = [member for member in seats if member], panel.say(quote.subject[0].text)
    tie = [Word(span.text, _LABEL, PLAIN) for span in quote.value if span.tone]
    called = whole, first_name(whole)
    names: list[list[Item]] = [[Word(each, theme.TONES[quote.subject[0].tone], PLAIN), *tie] for each in called]
    least = min(_MEMBER * (0.4 + 0.62 * len(members)) + 4, box.w * 0.6)
    if tie and panel.row_width(names[-1]) > box.w - least:
        members, least = [], 0
    leader = first_to_fit(panel, names, box.w - least) if any(seats) else [Word(whole, _LABEL, PLAIN)]
    words, box = box.cut_left(max(panel.row_width(leader) * 0.88, min(panel.row_width(leader), box.w - least)))
    panel.row(leader, words)
    pitch = min(_MEMBER + 1, (box.w - _MEMBER) / max(1, len(members) - 1))
    for index, member in enumerate(members):
        at = box.right - _MEMBER / 2 - pitch * (len(members) - 1 - index), box.centre[1]
        panel.add(Stud(at, _MEMBER / 2, theme.CORPORATIONS[member], theme.BRONZE, 1))
        panel.icon(member, at, _MEMBER * 0.66, theme.SPACE)
