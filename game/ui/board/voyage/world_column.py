"""A world's column on the narrow exchange, whose labels stand once at the left. Colour is kept for globes and names."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from game.seat.voyage.summary import About, Listing, Passenger, Quote, passenger_figure
from game.text import Words, _, name
from game.ui.app.spans import FULL, Brevity, first_to_fit
from game.ui.board.voyage.cards import QUIET, draw_both_ends, first_name, in_ivory
from game.ui.board.voyage.world_card import WorldCard
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import PLAIN

_ROWS: Final = 4
_NARROWEST: Final = 0.86
_GUTTER: Final = 2
"""On each side of a column."""
_PADDING: Final = 2
_WITH_ICONS: Final = 170
_WIDTHS: Final = {"earth": (104, 160), "asteroid": (72, 125)}
"""The least, and the wanted."""
_EARTH_IN_WORDS: Final = 128
_BARE: Final = Brevity(icons=False)
_BRIEF: Final = Brevity(icons=False, short=True)
_SHORT: Final = Brevity(short=True)

Ends = tuple[list[Item], list[Item]]


def widths(panel: Panel, listings: Sequence[Listing], room: float) -> list[float]:
    """Each gets the least that its words need, and what is left by how much more it could use."""
    extents = [_extent(panel, listing) for listing in listings]
    named = panel.row_width([Word(name(listings[-1].key))]) * _NARROWEST + 2 * (_GUTTER + _PADDING) + 1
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
    rows: list[list[Item]] = [[Word(name(listing.key)), Word("44"), 1]]
    rows += ([Word(each, face=PLAIN), Word("4")] for each in goods)
    words = max(map(panel.row_width, rows))
    return words * _NARROWEST + 2 * (_GUTTER + _PADDING), words + 30


def has_icons(columns: Sequence[float]) -> bool:
    return min(columns[:-2]) > _WITH_ICONS


def _lines(area: Box) -> tuple[Box, list[Box]]:
    room = area.inset(_GUTTER, 4)
    heading, room = room.cut_top(room.h / (_ROWS + 1) + 1)
    return heading, room.rows(_ROWS, 0)


def draw_legend(panel: Panel, legend: Box, labels: Sequence[Words], grounded: bool) -> None:
    """Unless it is `grounded` already, also the ground of the whole exchange."""
    if not grounded:
        panel.plate(panel.area, theme.PANEL, theme.BRONZE, 10)
    heading, lines = _lines(legend.cut_left(4)[1])
    panel.icon("time", heading.centre, 22, theme.MUTED)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, theme.MUTED, PLAIN)], line.inset(-_GUTTER, 0))


def draw_column(panel: Panel, card: WorldCard, icons: bool, lit: bool) -> None:
    listing, (heading, lines) = card.listing, _lines(panel.area)
    panel.plate(heading._replace(h=lines[-1].bottom - heading.y), theme.mix(theme.SPACE, card.colour, 0.06), None, 6)
    panel.plate(heading.inset(4, 0).cut_bottom(2)[0], theme.mix(theme.SPACE, card.colour, 0.7), None, 0)
    panel.plate(Box(0, heading.y + 2, 2, lines[-1].bottom - heading.y - 4), theme.BRONZE, None, 0)
    if listing.key == "asteroid" and card.arrival and not icons:
        panel.row([Word(card.arrival)], lines.pop(0), align=CENTRE)
        card = card._replace(arrival="")
    _draw_heading(panel, heading, card, icons, lit)
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        words = passenger_figure(passenger)
        panel.row(in_ivory(first_to_fit(panel, (FULL.of(words), _SHORT.of(words)), line.w), lit), line)
    for quote, line in zip(listing.quotes, lines, strict=False):
        _draw_band(panel, line, quote, quote.key in card.changed)
        corner = listing.waiting[len(spare) :] if quote.key in ("seat", "scientists") else ()
        room = line.inset(_PADDING + 3 * icons, 0)
        left, right = _fitting(panel, _with_a_passenger(list(_forms(panel, quote, icons)), corner, icons), room.w)
        if quote.key in ("sell", "buy", "lead"):
            left = [item._replace(face=PLAIN) if isinstance(item, Word) else item for item in left]
        draw_both_ends(
            panel, room, in_ivory(left, lit), right if quote.key in ("sell", "buy") else in_ivory(right, lit)
        )
    if card.chosen:
        panel.plate(panel.area.inset(0, 1), None, theme.GOLD, 7, 2)


def _draw_heading(panel: Panel, box: Box, card: WorldCard, icons: bool, lit: bool) -> None:
    key, on_gold = card.listing.key, theme.INK if card.chosen else None
    title = Word(name(key), on_gold or (card.colour if lit or card.listing.alarm else QUIET))
    globe = Icon(f"@{key}", share=0.74)
    when: list[Item] = [Word(card.arrival, on_gold or theme.TEXT)] if card.arrival else []
    badges: list[Item] = [Icon(badge, on_gold, share=0.7) for badge in card.badges]
    here: list[Item] = when if isinstance(card.arrival, str) else [Icon("fly", on_gold, share=0.55)]
    pictured: list[Ends] = [([globe, title], [*shown, *when]) for shown in (badges, badges[:1])]
    forms = pictured if icons or not when else []
    forms += [([title], [*[4] * bool(end), *end]) for end in (when, here)]
    forms += [([title], here), ([globe], when)]
    if card.chosen:
        panel.plate(box, theme.GOLD, None, 5)
    room = box.inset(_PADDING, 0)
    draw_both_ends(panel, room, *_fitting(panel, forms, room.w))


def _fitting(panel: Panel, forms: Sequence[Ends], width: float) -> Ends:
    return next((each for each in forms if panel.row_width(each[0] + each[1]) * _NARROWEST <= width), forms[-1])


def _draw_band(panel: Panel, line: Box, quote: Quote, changed: bool) -> None:
    """Green where the reader can use it, and amber where it has just moved."""
    if accent := theme.WARNING if changed else theme.GOOD if quote.marked else None:
        panel.plate(line, theme.mix(theme.SPACE, accent, 0.15), None, 0)
        panel.plate(line._replace(w=2), accent, None, 0)
    if quote.about:
        panel.topic(line, partial(_said, quote.about), minor=True)


def _said(about: About) -> About:
    return about


def _forms(panel: Panel, quote: Quote, icons: bool) -> Iterator[Ends]:
    """The two ends of a line, ever shorter."""
    subject, value = quote.subject, quote.value
    if quote.label:
        yield from [(FULL.of(subject), way.of(value)) for way in (FULL, _SHORT)[: 1 + (quote.key != "lead")]] * icons
        if quote.key in ("seat", "queue"):
            yield from ((_BARE.of(subject), way.of(value)) for way in (FULL, _SHORT))
        if quote.key != "lead":
            yield from ((_BARE.of(subject), _BRIEF.of(part)) for part in (value, value[:1]))
        else:
            # A tie is told in words, or not at all.
            yield from [(_BARE.of(subject), FULL.of(value))] * any(span.short for span in value)
            yield _BARE.of(subject), []
        if quote.key == "lead" and subject[0].icon:
            called: list[Item] = [Word(first_name(panel.say(subject[0].text)), theme.TONES[subject[0].tone])]
            yield called, []
            yield [Icon(subject[0].icon, share=0.8)], []
        yield from [([], _BRIEF.of(value))] * (quote.key == "queue")
    elif value:
        # A Society's icon stands for its name, and at the last the bare figures for the progress.
        icon: list[Item] = [Icon(subject[0].icon, share=0.72)]
        figures = panel.say(value[0].text).split()[0]
        yield from [(icon, way.of(value)) for way in (FULL, _SHORT)] * (icons or "/" not in figures)
        yield from [(_SHORT.of(value), [])] * (panel.area.w >= _EARTH_IN_WORDS - 1 and "/" in figures)
        joined = Icon("check", theme.GOLD, share=0.7) if value[0].tone == "gold" else Word("–", theme.MUTED)
        yield icon, [Word(figures, theme.TONES[value[0].tone]) if "/" in figures else joined]
    else:
        yield from ((way.of(subject), []) for way in (FULL, _BARE))
        yield [Icon(span.icon, share=0.8) for span in subject if span.icon], []


def _with_a_passenger(forms: list[Ends], waiting: Sequence[Passenger], icons: bool) -> list[Ends]:
    """One who has no line of their own is pictured at the end of this one."""
    if not waiting:
        return forms
    figure, globe = Icon("passenger", share=0.6), Icon(f"@{waiting[0].goal}", share=0.68)
    ends: list[list[Item]] = [*[_SHORT.of(passenger_figure(waiting[0]))] * icons, [figure, globe], [globe]]
    return [([*left, *right], end) for left, right in forms for end in ends]
