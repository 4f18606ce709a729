"""A world's column on the narrow exchange, whose labels stand once at the left.

At a table the markets turn to ivory cards while their reader is to move or is planning, and are dark enamel otherwise.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from game.seat.voyage.summary import About, Listing, Passenger, Quote, passenger_figure
from game.text import Words, _, name
from game.ui.app.spans import FULL, Brevity, first_to_fit
from game.ui.board.voyage.cards import draw_both_ends, first_name
from game.ui.board.voyage.world_card import WorldCard
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Word
from game.ui.toolkit.widgets.cards import ink
from sprites import theme
from sprites.text import PLAIN

_ROWS: Final = 4
_NARROWEST: Final = 0.86
_GUTTER: Final = 2
"""On each side of a column."""
_PADDING: Final = 2
_WITH_ICONS: Final = 170
_SOCIETIES_IN_WORDS: Final = 140
_WIDTHS: Final = {"earth": (104, 160), "asteroid": (72, 125)}
"""The least, and the wanted."""
_PAPER: Final = (226, 213, 182)
_LIT_PAPER: Final = (255, 250, 236)
_MARKED_PAPER: Final = {theme.GOOD: (150, 218, 160), theme.WARNING: (250, 190, 104)}
_BARE: Final = Brevity(icons=False)
_BRIEF: Final = Brevity(icons=False, short=True)
_SHORT: Final = Brevity(short=True)

Ends = tuple[list[Item], list[Item]]


def widths(panel: Panel, listings: Sequence[Listing], room: float) -> list[float]:
    """Each gets the least that its words need, and what is left by how much more it could use."""
    extents = [_extent(panel, listing) for listing in listings]
    named = panel.row_width([Word(name(listings[-1].key))]) * _NARROWEST + 2 * (_GUTTER + _PADDING) + 1
    if sum(low for low, _high in extents[:-1]) + named <= room:
        # Otherwise the Asteroid's picture stands for its name.
        extents[-1] = max(named, extents[-1][0]), max(named, extents[-1][1])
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


def draw_legend(panel: Panel, legend: Box, labels: Sequence[Words], colour: theme.Colour) -> None:
    """And the ground of the whole exchange, in its reader's colour."""
    panel.plate(panel.area, theme.SPACE, theme.mix(theme.BRONZE, colour, 0.7), 10, 0.5)
    heading, lines = _lines(legend.cut_left(4)[1])
    panel.icon("time", heading.centre, 22, theme.IVORY)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, theme.IVORY, PLAIN)], line.inset(-_GUTTER, 0))


def draw_column(panel: Panel, card: WorldCard, icons: bool, lit: bool) -> None:
    listing, (heading, lines) = card.listing, _lines(panel.area)
    paper = lit and not icons and listing.quotes[0].key == "sell"
    body = heading._replace(h=lines[-1].bottom - heading.y)
    if paper:
        panel.plate(body, _LIT_PAPER if card.chosen else _PAPER, None, 5)
    else:
        panel.plate(body, theme.mix(theme.PANEL, card.colour, 0.12), None, 5)
    if listing.key == "asteroid" and card.arrival and not icons:
        panel.row([Word(card.arrival, theme.IVORY)], lines.pop(0), align=CENTRE)
        card = card._replace(arrival="")
    _draw_heading(panel, heading, card, icons)
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        words = passenger_figure(passenger)
        panel.row(first_to_fit(panel, (FULL.of(words), _SHORT.of(words)), line.w), line)
    for quote, line in zip(listing.quotes, lines, strict=False):
        _draw_band(panel, line, quote, quote.key in card.changed, paper)
        corner = listing.waiting[len(spare) :] if quote.key in ("seat", "scientists") else ()
        _draw_quote(panel, line.inset(_PADDING, 0), quote, corner, icons, paper)
    if card.chosen:
        panel.plate(panel.area.inset(0, 1), None, theme.GOLD, 7, 2)


def _draw_heading(panel: Panel, box: Box, card: WorldCard, icons: bool) -> None:
    key, on_gold = card.listing.key, theme.INK if card.chosen else None
    title, globe = Word(name(key), on_gold or card.colour), Icon(f"@{key}", share=0.74)
    when: list[Item] = [Word(card.arrival, on_gold or theme.TEXT)] if card.arrival else []
    badges: list[Item] = [Icon(badge, on_gold, share=0.7) for badge in card.badges]
    here: list[Item] = when if isinstance(card.arrival, str) else [Icon("fly", on_gold, share=0.55)]
    pictured: list[Ends] = [([globe, title], [*shown, *when]) for shown in (badges, badges[:1])]
    forms = pictured if icons or not when else []
    forms += [([title], [*[4] * bool(end), *end]) for end in (when, here)]
    forms += [([title], here), ([globe], when)]
    panel.plate(box, theme.GOLD if card.chosen else theme.mix(theme.SPACE, card.colour, 0.2), None, 5)
    room = box.inset(_PADDING, 0)
    draw_both_ends(panel, room, *_fitting(panel, forms, room.w))


def _fitting(panel: Panel, forms: Sequence[Ends], width: float) -> Ends:
    return next((each for each in forms if panel.row_width(each[0] + each[1]) * _NARROWEST <= width), forms[-1])


def _draw_band(panel: Panel, line: Box, quote: Quote, changed: bool, paper: bool) -> None:
    """Green where the reader can use it, and amber where it has just moved. A leader's is in their colour."""
    if accent := theme.WARNING if changed else theme.GOOD if quote.marked else None:
        panel.plate(line, _MARKED_PAPER[accent] if paper else theme.mix(theme.SPACE, accent, 0.2), None, 0)
        panel.plate(line._replace(w=3), ink(accent) if paper else accent, None, 0)
    if quote.key == "lead" and paper and (leader := quote.subject[0].icon):
        panel.plate(line.inset(0, 1), theme.mix(theme.SPACE, theme.CORPORATIONS[leader], 0.14), None, 0)
    if quote.about:
        panel.topic(line, partial(_said, quote.about), minor=True)


def _said(about: About) -> About:
    return about


def _forms(panel: Panel, quote: Quote, icons: bool) -> Iterator[Ends]:
    """The two ends of a line, ever shorter."""
    subject, value = quote.subject, quote.value
    if quote.label:
        yield from [(FULL.of(subject), way.of(value)) for way in (FULL, _SHORT)] * icons
        if quote.key in ("seat", "queue"):
            yield from ((_BARE.of(subject), way.of(value)) for way in (FULL, _SHORT))
        yield from ((_BARE.of(subject), _BRIEF.of(part)) for part in (value, value[:1]))
        if quote.key == "lead" and subject[0].icon:
            called: list[Item] = [Word(first_name(panel.say(subject[0].text)), theme.TONES[subject[0].tone])]
            yield called, _BRIEF.of(value)
            yield called, []
            yield [Icon(subject[0].icon, share=0.8)], []
        yield from [([], _BRIEF.of(value))] * (quote.key == "queue")
    elif value:
        # A Society's icon stands for its name, and at the last the bare figures for the progress.
        icon: list[Item] = [Icon(subject[0].icon, share=0.72)]
        yield from [(icon, way.of(value)) for way in (FULL, _SHORT)] * (panel.area.w > _SOCIETIES_IN_WORDS)
        figures = panel.say(value[0].text).split()[0]
        joined = Icon("check", theme.GOLD, share=0.7) if value[0].tone == "gold" else Word("–", theme.MUTED)
        yield icon, [Word(figures, theme.TONES[value[0].tone]) if "/" in figures else joined]
    else:
        yield from ((way.of(subject), []) for way in (FULL, _BARE))
        yield [Icon(span.icon, share=0.8) for span in subject if span.icon], []


def _draw_quote(panel: Panel, box: Box, quote: Quote, corner: Sequence[Passenger], icons: bool, paper: bool) -> None:
    """A waiting passenger who has no line of their own is pictured at the end of this one."""
    forms = [(_calm(left, quote), right) for left, right in _forms(panel, quote, icons)]
    if corner:
        figure, globe = Icon("passenger", share=0.6), Icon(f"@{corner[0].goal}", share=0.68)
        ends: list[list[Item]] = [*[_SHORT.of(passenger_figure(corner[0]))] * icons, [figure, globe], [globe]]
        forms = [([*left, *right], end) for end in ends for left, right in forms]
    left, right = _fitting(panel, forms, box.w)
    if paper and corner:
        panel.disc((box.right - 12, box.centre[1]), 12.5, theme.INK)
    if paper and not (quote.key == "lead" and quote.subject[0].icon):
        left, right = [*map(_in_ink, left)], [*map(_in_ink, right)]
    draw_both_ends(panel, box, left, right)


def _calm(subject: list[Item], quote: Quote) -> list[Item]:
    """Colour and weight are kept for headings, leaders and prices."""
    if quote.key not in ("sell", "buy"):
        return subject
    return [Word(item.text, theme.TEXT, PLAIN) if isinstance(item, Word) else item for item in subject]


def _in_ink(item: Item) -> Item:
    if isinstance(item, Word):
        return item._replace(colour=theme.mix(ink(item.colour), theme.INK, 0.4))
    return item._replace(colour=theme.INK) if isinstance(item, Icon) and not item.name.startswith("@") else item
