"""A world's column on the narrow exchange, whose labels stand once at the left."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.seat.voyage.summary import Listing, Passenger, Quote, passenger_figure
from game.text import Words, _, name
from game.ui.app.spans import FULL, Brevity, first_to_fit
from game.ui.board.voyage.cards import (
    CUT,
    NARROWEST,
    QUIET,
    Ends,
    draw_band,
    draw_both_ends,
    first_name,
    fitting_ends,
    tight,
)
from game.ui.board.voyage.world_card import WorldCard, is_trade
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from game.ui.toolkit.geometry import bounds
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_ROWS: Final = 4
_PADDING: Final = 5
"""The least."""
_ROOMY_PADDING: Final = 14
_UNEVEN: Final = 1.12
"""So far a line may grow by itself, if not all can."""
_ROOMY: Final = 44
_WITH_ICONS: Final = 14
"""With so much less than it wants, a market still has pictures of its goods."""
_WIDTHS: Final = {"earth": (88, 124), "asteroid": (68, 118)}
"""The least, and the wanted."""
_EARTH_IN_WORDS: Final = 176
_ASTEROID_AND_ARRIVAL: Final = 150
_PAPER: Final = (208, 193, 158)
_INKS: Final = {"sell": theme.IVORY, "buy": theme.IVORY, "seat": QUIET}
_BARE: Final = Brevity(icons=False)
_BRIEF: Final = Brevity(icons=False, short=True)
_SHORT: Final = Brevity(short=True)


def widths(panel: Panel, listings: Sequence[Listing], room: float) -> list[float]:
    """Each gets the least that its words need, and what is left by how much more it could use."""
    extents = [_extent(panel, listing) for listing in listings]
    named = panel.row_width([_title(listings[-1].key)]) * NARROWEST + 2 * _PADDING + 2
    # Without this room, pictures stand for the Asteroid's name and for the Societies' terms.
    for index, in_words, need in ((-1, named, 0), (-2, _EARTH_IN_WORDS, 1)):
        low, high = extents[index]
        if sum(each[need] for each in extents) - extents[index][need] + in_words <= room:
            extents[index] = max(in_words, low), max(in_words, high)
    least, wanted = (sum(each) for each in zip(*extents, strict=True))
    share = min(1.0, max(0.0, (room - least) / (wanted - least)))
    sizes = [low + (high - low) * share for low, high in extents]
    return [size * room / sum(sizes) for size in sizes]


def _extent(panel: Panel, listing: Listing) -> tuple[float, float]:
    goods = [quote.subject[0].text for quote in listing.quotes if is_trade(quote)]
    if listing.key in _WIDTHS and listing.quotes[0].key != "queue":
        return _WIDTHS[listing.key]
    rows: list[list[Item]] = [[_title(listing.key), Word("44"), 1]]
    rows += ([Word(each, face=PLAIN), Word("4")] for each in goods)
    words = max(map(panel.row_width, rows))
    return words * NARROWEST + 2 * _PADDING + 1, words + _ROOMY


def magnify(panel: Panel, listings: Sequence[Listing], columns: Sequence[float]) -> float:
    """How far large text can enlarge the words of all the markets alike."""
    spare = (
        width / (_extent(panel, each)[1] - _ROOMY + 15) for each, width in zip(listings[:-2], columns, strict=False)
    )
    return min(panel.magnify, max(_UNEVEN, min(spare)))


def has_icons(panel: Panel, listings: Sequence[Listing], columns: Sequence[float]) -> bool:
    """All markets have them, or none."""
    wanted = (_extent(panel, listing)[1] for listing in listings[:-2])
    return all(width >= most - _WITH_ICONS for width, most in zip(columns, wanted, strict=False))


def _title(key: str) -> Word:
    return Word(name(key), theme.TEXT, DISPLAY)


def _padding(panel: Panel, listing: Listing) -> float:
    """It grows with the room that a column has to spare."""
    spare = panel.area.w - _extent(panel, listing)[0] * panel.magnify
    return min(_ROOMY_PADDING, _PADDING + max(-2.0, min(spare / 2, spare / 8)))


def _lines(area: Box) -> tuple[Box, list[Box]]:
    heading, room = area.cut_top(3)[1].cut_bottom(7)[1].cut_top(area.h / (_ROWS + 1) + 2)
    return heading, room.rows(_ROWS, 0)


def draw_legend(panel: Panel, labels: Sequence[Words], framed: bool, timed: bool) -> None:
    heading, lines = _lines(panel.area)
    if framed:
        panel.plate(panel.area.cut_top(heading.bottom)[1], theme.SPACE, None, CUT)
    if timed:
        panel.row([Icon("time", share=0.8)], heading.cut_right(6)[1], align=RIGHT)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, QUIET, PLAIN)], line.cut_right(3)[1], align=RIGHT)


def draw_column(panel: Panel, card: WorldCard, icons: bool, lit: bool) -> None:
    """Only a `lit` one shows what is of use to its reader now."""
    listing, (heading, lines), padding = card.listing, _lines(panel.area), _padding(panel, card.listing)
    _draw_ground(panel, card, heading, lines, lit)
    if listing.key == "asteroid" and card.arrival and panel.area.w < _ASTEROID_AND_ARRIVAL * panel.magnify:
        panel.row([Word(card.arrival)], lines.pop(0), align=CENTRE)
        card = card._replace(arrival="")
    room = tight(heading.inset(padding - 2, 0))
    draw_both_ends(panel, room, *fitting_ends(panel, _headings(card, icons or not card.arrival), room.w))
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        words, line = passenger_figure(passenger), line.inset(padding, 0)
        panel.row(first_to_fit(panel, (FULL.of(words), _SHORT.of(words)), line.w), line)
    for quote, line in zip(listing.quotes, lines, strict=False):
        paper = lit and is_trade(quote)
        shown = quote._replace(marked=quote.marked and lit)
        draw_band(panel, line.inset(3, 0), shown, quote.key in card.changed, _PAPER if paper else None)
        waiting = listing.waiting[len(spare) :] if lit and quote.key in ("seat", "scientists") else ()
        room = tight(line.inset(padding, 0))
        left, right = fitting_ends(panel, _with_a_passenger([*_forms(panel, quote, icons)], waiting), room.w)
        if paper:
            left, right = _on_paper(left), _on_paper(right)
        draw_both_ends(panel, room, _plain(left, None if paper else _INKS.get(quote.key)), right)
    if card.chosen or listing.alarm:
        panel.plate(panel.area.inset(1, 2), None, theme.GOLD if card.chosen else card.colour, CUT, 3)


def _draw_ground(panel: Panel, card: WorldCard, heading: Box, lines: Sequence[Box], lit: bool) -> None:
    """A heading of enamel, a slip of paper for the prices while it is lit, and a ribbon in the leader's colour."""
    box, enamel, listing = panel.area.inset(2, 3), theme.deep(card.colour), card.listing
    panel.plate(box, theme.mix(theme.SPACE, enamel, 0.14), theme.mix(theme.BRONZE, card.colour, 0.3), CUT, 0.2)
    band = box.inset(1).cut_top(heading.bottom - box.y - 1)[0]
    panel.plate(band, theme.mix(theme.SPACE, enamel, 0.8 if lit else 0.5), None, 6)
    if (trades := sum(map(is_trade, listing.quotes))) and lit:
        panel.plate(bounds(lines[:trades]).inset(3, 0), _PAPER, None, 1)
    if listing.leader:
        ribbon = theme.mix(theme.SPACE, theme.deep(theme.CORPORATIONS[listing.leader]), 0.45 if lit else 0.3)
        panel.plate(lines[trades].inset(3, 0), ribbon, None, 0)


def _plain(items: Sequence[Item], ink: theme.Colour | None) -> list[Item]:
    """Only the prices are bold."""
    return [Word(each.text, ink or each.colour, PLAIN) if isinstance(each, Word) else each for each in items]


def _on_paper(items: Sequence[Item]) -> list[Item]:
    return [each if isinstance(each, int) else each._replace(colour=theme.INK) for each in items]


def _headings(card: WorldCard, pictured: bool) -> Iterator[Ends]:
    """Ever shorter."""
    key = card.listing.key
    title: list[Item] = [_title(key)]
    globe: list[Item] = [Icon(f"@{key}", share=0.86)]
    when: list[Item] = [Word(card.arrival, theme.GOLD if card.chosen else theme.TEXT)] if card.arrival else []
    badges: list[Item] = [Icon(badge, share=0.7) for badge in card.badges]
    here: list[Item] = when if isinstance(card.arrival, str) else [Icon("fly", share=0.55)]
    yield from ((globe * pictured + title, shown + when) for shown in (badges, badges[:1], []))
    yield [Icon(f"@{key}", share=0.7)] * pictured + title, when
    yield from ((title, end) for end in (when, here))
    yield globe, when


def _forms(panel: Panel, quote: Quote, icons: bool) -> Iterator[Ends]:
    """The two ends of a line, ever shorter."""
    subject, value = quote.subject, quote.value
    if quote.key == "lead":
        yield from _leads(panel, quote)
    elif quote.key == "seat":
        yield FULL.of(value), []
    elif quote.label:
        yield from [([*map(_small, FULL.of(subject))], _SHORT.of(value))] * icons
        yield from [(_BARE.of(subject), way.of(value)) for way in (FULL, _SHORT)] * (quote.key == "queue")
        yield from ((_BARE.of(subject), _BRIEF.of(part)) for part in (value, value[:1]))
        yield from [([], _BRIEF.of(value))] * (quote.key == "queue")
    elif value:
        # A Society's icon stands for its name, and at the last the bare figures for the progress.
        icon: list[Item] = [Icon(subject[0].icon, share=0.72)]
        figures = panel.say(value[0].text).split()[0]
        yield from [([*icon, *way.of(value)], []) for way in (FULL, _SHORT)] * (
            panel.area.w >= _EARTH_IN_WORDS - 1 or "/" not in figures
        )
        joined = Icon("check", theme.GOLD, share=0.7) if value[0].tone == "gold" else Word("–", theme.MUTED)
        yield [*icon, Word(figures, theme.TONES[value[0].tone]) if "/" in figures else joined], []
    else:
        yield from ((way.of(subject), []) for way in (FULL, _BARE))
        yield [Icon(span.icon, share=0.8) for span in subject if span.icon], []


def _small(item: Item) -> Item:
    return item._replace(share=0.74) if isinstance(item, Icon) and item.name != "arrow" else item


def _leads(panel: Panel, quote: Quote) -> Iterator[Ends]:
    """The name and the emblem. A broken tie is told in words, or not at all."""
    leader, colour = quote.subject[0], theme.TONES[quote.subject[0].tone]
    emblem: list[Item] = [Icon(leader.icon, share=0.66)] * bool(leader.icon)
    tie = _BARE.of([span for span in quote.value if span.tone])
    whole = panel.say(leader.text)
    for called in (whole, first_name(whole)):
        for note in (tie or emblem, emblem, []):
            yield [Word(called, colour)], note
    yield emblem, []


def _with_a_passenger(forms: list[Ends], waiting: Sequence[Passenger]) -> list[Ends]:
    """One who has no line of their own is pictured at the free end of this one."""
    if not waiting:
        return forms
    figure, globe = Icon("passenger", alpha=170, share=0.6), Icon(f"@{waiting[0].goal}", share=0.62)
    ends: list[list[Item]] = [[figure, globe], [globe]]
    return [(left, end) for left, _right in forms for end in ends] + forms
