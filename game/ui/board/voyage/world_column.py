"""A world's little card on the narrow exchange, whose labels stand once at the left. Only its figures are bright."""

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
    draw_ground,
    first_name,
    fitting_ends,
    in_ivory,
    tight,
    tint_of,
)
from game.ui.board.voyage.world_card import WorldCard
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_ROWS: Final = 4
_GUTTER: Final = 2
"""On each side of a card."""
_PADDING: Final = 3
_UNEVEN: Final = 1.12
"""So far a line may grow by itself, if not all can."""
_ROOMY: Final = 30
_WITH_ICONS: Final = 170
_WIDTHS: Final = {"earth": (90, 160), "asteroid": (68, 125)}
"""The least, and the wanted."""
_EARTH_IN_WORDS: Final = 128
_BARE: Final = Brevity(icons=False)
_BRIEF: Final = Brevity(icons=False, short=True)
_SHORT: Final = Brevity(short=True)


def widths(panel: Panel, listings: Sequence[Listing], room: float) -> list[float]:
    """Each gets the least that its words need, and what is left by how much more it could use."""
    extents = [_extent(panel, listing) for listing in listings]
    named = panel.row_width([_title(listings[-1].key)]) * NARROWEST + 2 * (_GUTTER + _PADDING) + 2
    # Without this room, pictures stand for the Societies' terms and for the Asteroid's name.
    for index, in_words in ((-2, _EARTH_IN_WORDS), (-1, named)):
        low, high = extents[index]
        if sum(each for each, _high in extents) - low + in_words <= room:
            extents[index] = max(in_words, low), max(in_words, high)
    least, wanted = (sum(each) for each in zip(*extents, strict=True))
    share = min(1.0, max(0.0, (room - least) / (wanted - least)))
    sizes = [low + (high - low) * share for low, high in extents]
    return [size * room / sum(sizes) for size in sizes]


def _extent(panel: Panel, listing: Listing) -> tuple[float, float]:
    goods = [quote.subject[0].text for quote in listing.quotes if quote.key in ("sell", "buy")]
    if listing.key in _WIDTHS and listing.quotes[0].key != "queue":
        return _WIDTHS[listing.key]
    rows: list[list[Item]] = [[_title(listing.key), Word("44"), 1]]
    rows += ([Word(each, face=PLAIN), Word("4")] for each in goods)
    words = max(map(panel.row_width, rows))
    return words * NARROWEST + 2 * (_GUTTER + _PADDING) + 1, words + _ROOMY


def magnify(panel: Panel, listings: Sequence[Listing], columns: Sequence[float]) -> float:
    """How far large text can enlarge the words of all the markets alike."""
    spare = (
        width / (_extent(panel, each)[1] - _ROOMY / 2) for each, width in zip(listings[:-2], columns, strict=False)
    )
    return min(panel.magnify, max(_UNEVEN, min(spare)))


def has_icons(columns: Sequence[float]) -> bool:
    return min(columns[:-2]) > _WITH_ICONS


def _title(key: str, colour: theme.Colour = theme.TEXT) -> Word:
    return Word(name(key), colour, DISPLAY)


def _padding(panel: Panel, listing: Listing) -> float:
    """It grows with the room that a card has to spare."""
    least = _extent(panel, listing)[0] if listing.goods else _EARTH_IN_WORDS
    return _PADDING + max(0.0, min(5.0, (panel.area.w - least) / 4))


def _lines(area: Box) -> tuple[Box, list[Box]]:
    heading, room = area.cut_top(area.h / (_ROWS + 1) + 2, 1)
    return heading, room.cut_bottom(3)[1].rows(_ROWS, 0)


def draw_legend(panel: Panel, labels: Sequence[Words]) -> None:
    heading, lines = _lines(panel.area)
    panel.plate(panel.area.cut_top(heading.h)[1], theme.SPACE, None, CUT)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, QUIET, PLAIN)], line.cut_right(1)[1], align=RIGHT)


def draw_column(panel: Panel, card: WorldCard, icons: bool, lit: bool) -> None:
    listing, area = card.listing, panel.area.inset(_GUTTER, 0)
    (heading, lines), padding = _lines(area), _padding(panel, listing)
    tint = tint_of(card.colour, 0.7 if lit or listing.alarm else 0.2)
    draw_ground(panel, area, lit, theme.GOLD if card.chosen else tint, heading)
    if listing.key == "asteroid" and card.arrival and not icons:
        panel.row([Word(card.arrival)], lines.pop(0), align=CENTRE)
        card = card._replace(arrival="")
    room = tight(heading.inset(padding, 0))
    draw_both_ends(panel, room, *fitting_ends(panel, _headings(card), room.w))
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        words, line = passenger_figure(passenger), line.inset(_PADDING, 0)
        panel.row(in_ivory(first_to_fit(panel, (FULL.of(words), _SHORT.of(words)), line.w), lit), line)
    for quote, line in zip(listing.quotes, lines, strict=False):
        draw_band(panel, line, quote._replace(marked=quote.marked and lit), quote.key in card.changed)
        waiting = listing.waiting[len(spare) :] if quote.key in ("seat", "scientists") else ()
        room = tight(line.inset(padding, 0))
        left, right = fitting_ends(panel, _with_a_passenger(quote, [*_forms(panel, quote, icons)], waiting), room.w)
        draw_both_ends(
            panel, room, _quiet(left, lit), _quiet(right, lit) if quote.key == "seat" else in_ivory(right, lit)
        )
    if card.chosen:
        panel.plate(area, None, theme.GOLD, CUT, 2)


def _quiet(items: Sequence[Item], lit: bool) -> list[Item]:
    """Plain words. A leader's name and a warning keep some of their colour."""

    def plain(word: Word) -> Word:
        ink = theme.MUTED if lit else QUIET
        return Word(
            word.text, ink if word.colour == theme.MUTED else theme.mix(word.colour, ink, 0.5 - 0.4 * lit), PLAIN
        )

    return [plain(item) if isinstance(item, Word) else item for item in in_ivory(items, lit=False)]


def _headings(card: WorldCard) -> Iterator[Ends]:
    """Ever shorter."""
    key, on_gold = card.listing.key, theme.INK if card.chosen else None
    title: list[Item] = [_title(key, on_gold or card.colour)]
    globe: list[Item] = [Icon(f"@{key}", share=0.74)]
    when: list[Item] = [Word(card.arrival, on_gold or theme.TEXT)] if card.arrival else []
    badges: list[Item] = [Icon(badge, on_gold, share=0.7) for badge in card.badges]
    here: list[Item] = when if isinstance(card.arrival, str) else [Icon("fly", on_gold, share=0.55)]
    yield from ((globe + title, shown + when) for shown in (badges, badges[:1], []))
    yield from ((title, end) for end in (when, here))
    yield globe, when


def _forms(panel: Panel, quote: Quote, icons: bool) -> Iterator[Ends]:
    """The two ends of a line, ever shorter."""
    subject, value = quote.subject, quote.value
    if quote.key == "lead":
        yield from _leads(panel, quote, icons)
    elif quote.label:
        yield from [(FULL.of(subject), way.of(value)) for way in (FULL, _SHORT)] * icons
        yield from [(_BARE.of(subject), way.of(value)) for way in (FULL, _SHORT)] * (quote.key == "queue")
        yield from ((_BARE.of(subject), _BRIEF.of(part)) for part in (value, value[:1]))
        yield from [([], _BRIEF.of(value))] * (quote.key == "queue")
    elif value:
        # A Society's icon stands for its name, and at the last the bare figures for the progress.
        icon: list[Item] = [Icon(subject[0].icon, share=0.72)]
        figures = panel.say(value[0].text).split()[0]
        yield from [([*icon, *way.of(value)], []) for way in (FULL, _SHORT)] * (icons or "/" not in figures)
        yield from [(_SHORT.of(value), [])] * (panel.area.w >= _EARTH_IN_WORDS - 1 and "/" in figures)
        joined = Icon("check", theme.GOLD, share=0.7) if value[0].tone == "gold" else Word("–", theme.MUTED)
        yield [*icon, Word(figures, theme.TONES[value[0].tone]) if "/" in figures else joined], []
    else:
        yield from ((way.of(subject), []) for way in (FULL, _BARE))
        yield [Icon(span.icon, share=0.8) for span in subject if span.icon], []


def _leads(panel: Panel, quote: Quote, icons: bool) -> Iterator[Ends]:
    """A tie is told in words, or not at all."""
    leader, tie = quote.subject[0], [Word(span.text, QUIET, PLAIN) for span in quote.value if span.short]
    for way in (FULL, _BARE)[not icons :]:
        yield from (([*way.of(quote.subject), *note], []) for note in (tie, []))
    if leader.icon:
        yield [Word(first_name(panel.say(leader.text)), theme.TONES[leader.tone])], []
        yield [Icon(leader.icon, share=0.8)], []


def _with_a_passenger(quote: Quote, forms: list[Ends], waiting: Sequence[Passenger]) -> list[Ends]:
    """One who has no line of their own is pictured at the free end of this one."""
    if not waiting:
        return forms
    figure, globe = Icon("passenger", alpha=170, share=0.6), Icon(f"@{waiting[0].goal}", share=0.62)
    ends: list[list[Item]] = [[figure, globe], [globe]]
    return [(end, right) if quote.label else (left, end) for left, right in forms for end in ends]
