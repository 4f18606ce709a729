"""The exchange: every world in one row, in words. It never moves, and destinations are chosen on it.

In its wide form each world is a card with its own labels. In the narrow form the labels stand once, at the left.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.seat.voyage.destinations import Destinations
from game.seat.voyage.summary import About, Listing, Passenger, Quote, passenger_figure
from game.text import Words, _, name
from game.ui.app.spans import FULL, NARROWED, WORDS_FIRST, Brevity, first_to_fit
from game.ui.board.voyage.cards import draw_both_ends
from game.ui.toolkit import CENTRE, RIGHT, Box, Control, Icon, Item, Panel, Place, Word, frames
from game.ui.toolkit.maker import PanelMaker
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD, DISPLAY, PLAIN

NARROW_HEIGHT: Final = 146
_ROW: Final = 28
_HEADING: Final = 40
_WIDE: Final = 250
"""The least width for each world in the wide form."""
_WEIGHTS: Final = {"earth": 1.3, "asteroid": 0.68}
"""Of the wide cards that have no market."""
_MEMBER: Final = 21

Choose = Callable[[int, str], object]
"""Takes the reader and a world."""


class Reading(NamedTuple):
    """An exchange as one player sees it."""

    reader: int
    here: str
    """The world that the reader is acting on."""
    changed: frozenset[tuple[str, str]] = frozenset()
    """The world and the key of each quote that has just moved."""


class _Card(NamedTuple):
    listing: Listing
    arrival: Words
    badges: tuple[str, ...]
    chosen: bool
    changed: frozenset[str]


class _Form(NamedTuple):
    """What all cards of an exchange have in common."""

    wide: bool
    rows: int
    icons: bool
    label_width: float = 0


def height_of(rows: int, worlds: int, width: float) -> float:
    """For so many lines beneath a world's name."""
    return _HEADING + rows * _ROW + 12 if width >= _WIDE * worlds else NARROW_HEIGHT + 10


def _cells(panel: Panel, listings: Sequence[Listing]) -> tuple[Box, list[Box]]:
    """The labels' column and each world's. Their widths depend on nothing that changes in a game."""
    if panel.area.w >= _WIDE * len(listings):
        legend, room, gap = Box(0, 0, 0, 0), panel.area, 6.0
        wanted = [_WEIGHTS.get(each.key, 1.0) if len(listings) == len(BODIES) else 1.0 for each in listings]
    else:
        (legend, room), gap = panel.area.cut_left(_label_width(panel, listings) + 10), 2.0
        wanted = [_narrow_width(panel, each) for each in listings]
    share = (room.w - gap * (len(listings) - 1)) / sum(wanted)
    boxes = []
    for width in wanted:
        box, room = room.cut_left(width * share, gap)
        boxes.append(box)
    return legend, boxes


def _label_width(panel: Panel, listings: Sequence[Listing]) -> float:
    return max(panel.row_width([Word(quote.label, face=PLAIN)]) for quote in listings[0].quotes) * NARROWED


def _narrow_width(panel: Panel, listing: Listing) -> float:
    goods = [quote.subject[0].text + " 0" for quote in listing.quotes if quote.key in ("sell", "buy")]
    least = 150 if len(listing.quotes) > 2 and not goods else 100 if listing.key == "asteroid" else 126
    return max(least, *(panel.row_width([Word(words)]) + 8 for words in (name(listing.key) + " 00", *goods)))


def panels(
    maker: PanelMaker, place: Place, listings: Sequence[Listing], reading: Reading, ways: Destinations, choose: Choose
) -> list[Panel]:
    """One for each world, so that a press redraws only what it changes."""
    form, legend, boxes = maker.cached(("exchange", place), place, partial(_measure, maker, place, listings))
    prefix, shown = f"exchange{place.turns}", []
    if not form.wide:
        labels = tuple(quote.label for quote in listings[0].quotes)
        shown.append(maker.kept(f"{prefix}/labels", place.part(legend), _draw_labels, labels, form.rows))
    for listing, box in zip(listings, boxes, strict=True):
        press = (choose, reading.reader) if ways.open and not listing.gone else None
        shown.append(
            maker.kept(f"{prefix}/{listing.key}", place.part(box), _draw, _card(listing, reading, ways), form, press)
        )
    return shown


def _measure(maker: PanelMaker, place: Place, listings: Sequence[Listing]) -> tuple[_Form, Box, list[Box]]:
    panel = maker.panel("measure", place)
    legend, boxes = _cells(panel, listings)
    wide = panel.area.w >= _WIDE * len(listings)
    rows = int((panel.area.h - _HEADING - 12) / _ROW + 0.1) if wide else 4
    return _Form(wide, rows, wide or boxes[0].w > 185, _label_width(panel, listings)), legend, boxes


def _card(listing: Listing, reading: Reading, ways: Destinations) -> _Card:
    body = BODIES.index(listing.key)
    chosen = body == ways.chosen
    arrival: Words = str(ways.arrivals[body] or "–") if body in ways.arrivals else ""
    if listing.key == reading.here and not chosen:
        arrival = _("here")
    changed = frozenset(key for world, key in reading.changed if world == listing.key)
    return _Card(listing, arrival, ways.badges.get(body, ()), chosen, changed)


def _lines(panel: Panel, form: _Form) -> tuple[Box, list[Box]]:
    room = panel.area.inset(11 if form.wide else 5, 5 if form.wide else 3)
    heading, room = room.cut_top(_HEADING if form.wide else room.h / 5 + 2)
    return heading, room.cut_bottom(2)[1].rows(form.rows, 0)


def _draw_labels(panel: Panel, labels: Sequence[Words], rows: int) -> None:
    panel.plate(panel.area, theme.PANEL, theme.mix(theme.PANEL, theme.OLD_GOLD, 0.6))
    heading, lines = _lines(panel, _Form(False, rows, False))
    panel.icon("time", heading.centre, 24, theme.MUTED)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, theme.MUTED, PLAIN)], line.inset(-1, 0))


def _draw(panel: Panel, card: _Card, form: _Form, press: tuple[Choose, int] | None) -> None:
    listing = card.listing
    colour = theme.DANGER if listing.alarm else theme.MUTED if listing.gone else theme.BODIES[listing.key]
    lit, cut = card.chosen or listing.alarm, 14 if form.wide else 8
    panel.plate(
        panel.area, theme.PANEL, colour if lit else theme.mix(theme.BRONZE, colour, 0.45), cut, 1 + listing.alarm
    )
    if card.chosen:
        frames.focus_ring(panel, panel.area, theme.GOLD)
    if press:
        choose, reader = press
        act = partial(choose, reader, listing.key)
        panel.control(
            Control(f"step{reader}/{listing.key}", panel.area, act, focusable=False, cue="focus", owner=reader)
        )
    heading, lines = _lines(panel, form)
    panel.topic(panel.area, lambda: (name(listing.key), listing.about))
    _draw_heading(panel, heading, card, form)
    if listing.key == "asteroid" and not listing.gone and form.wide:
        panel.icon("@asteroid", (lines[-1].right - 26, lines[-1].bottom - 28), 62)
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        _draw_passenger(panel, line, passenger, form)
    shares_a_line = listing.waiting[len(spare) :]
    for index, (quote, line) in enumerate(zip(listing.quotes, lines, strict=False)):
        if quote.marked or quote.key in card.changed:
            accent = theme.WARNING if quote.key in card.changed else theme.GOOD
            panel.plate(line.inset(-4 if form.wide else -2, 0), theme.SPACE, accent, 6, 2)
        if quote.about:
            panel.topic(line, partial(_said, quote.about), minor=True)
        if form.wide and quote.label:
            label, line = line.cut_left(form.label_width, 4)
            panel.row([Word(quote.label, theme.MUTED, PLAIN)], label)
        if shares_a_line and index == form.rows - 1:
            line = _draw_in_the_corner(panel, line, shares_a_line[0], quote)
        elif quote.key == "seat":
            _draw_members(panel, line.cut_right(panel.row_width(FULL.of(quote.value)) + 2)[1], listing)
        _draw_quote(panel, line, quote, form)


def _said(about: About) -> About:
    return about


def _draw_heading(panel: Panel, box: Box, card: _Card, form: _Form) -> None:
    key, size = card.listing.key, 30 if form.wide else theme.SMALL
    title = Word(name(key), theme.MUTED if card.listing.gone else theme.BODIES[key], DISPLAY if form.wide else BOLD)
    globe = Icon(f"@{key}", share=1.1 if form.wide else 0.9, alpha=90 if card.listing.gone else 255)
    when: list[Item] = [Word(card.arrival, theme.GOLD if card.chosen else theme.TEXT)] if card.arrival else []
    clock: list[Item] = [Icon("time", share=0.7)] * (form.wide and isinstance(card.arrival, str) and bool(when))
    badges: list[Item] = [Icon(badge, share=0.7) for badge in card.badges]
    forms: list[tuple[list[Item], list[Item]]] = [
        ([globe, title], [*badges, *clock, *when]),
        ([globe, title], [*badges[:1], *when]),
        ([globe, title], when),
        ([title], when),
    ][0 if form.icons else -1 :]
    left, right = next((each for each in forms if panel.row_width(each[0] + each[1], size) <= box.w), forms[-1])
    if panel.row_width(left + right) * NARROWED > box.w and not isinstance(card.arrival, str):
        right = [Icon("fly", share=0.6)]
    draw_both_ends(panel, box, left, right, size)
    if form.wide:
        panel.plate(Box(box.x, box.bottom - 2, box.w, 1), theme.mix(theme.PANEL, title.colour, 0.35), None, 0)


def _draw_quote(panel: Panel, box: Box, quote: Quote, form: _Form) -> None:
    whole, bare, brief = Brevity(form.icons), Brevity(icons=False), Brevity(icons=False, short=True)
    ways = (whole, whole), (whole, brief), (bare, brief)
    if not quote.label and quote.value:
        # A Society's icon stands for its name.
        ways = (whole, whole), (Brevity(form.icons, short=True), whole), (brief, brief)
    forms = [(first.of(quote.subject), second.of(quote.value)) for first, second in ways]
    forms.append((brief.of(quote.subject), brief.of(quote.value[:1])))
    fitting = (each for each in forms if panel.row_width(each[0] + each[1]) * NARROWED <= box.w)
    subject, value = next(fitting, forms[-1])
    if subject or quote.label:
        draw_both_ends(panel, box, subject, value)
    else:
        panel.row(value, box)


def _draw_members(panel: Panel, box: Box, listing: Listing) -> None:
    """From the cheapest seat to the dearest. In a narrow card there is no room for them."""
    members = [member for member in listing.members if member]
    pitch = min(_MEMBER + 1, (box.w - _MEMBER - 4) / max(1, len(members) - 1))
    for index, member in enumerate(members if pitch > _MEMBER / 3 else ()):
        at = box.x + _MEMBER / 2 + 3 + pitch * index, box.centre[1]
        panel.add(Stud(at, _MEMBER / 2 + 1, theme.CORPORATIONS[member], theme.BRONZE, 1))
        panel.icon(member, at, _MEMBER * 0.72, theme.SPACE)


def _draw_passenger(panel: Panel, box: Box, passenger: Passenger, form: _Form) -> None:
    whose = Word(_("First class") if passenger.first_class else _("Passenger"), theme.MUTED, PLAIN)
    words = passenger_figure(passenger)
    icon, *goal = FULL.of(words)
    forms = *[[icon, whose, *goal]] * form.wide, [icon, *goal], Brevity(short=True).of(words)
    panel.row(first_to_fit(panel, forms, box.w), box)


def _draw_in_the_corner(panel: Panel, line: Box, passenger: Passenger, quote: Quote) -> Box:
    """A passenger at the end of a quote's line. Returns the rest of the line."""
    needed = panel.row_width(WORDS_FIRST[-1].of(quote.subject, quote.value)) * NARROWED
    named = Brevity(short=True).of(passenger_figure(passenger))
    pictured: list[Item] = [Icon("passenger", share=0.62), Icon(f"@{passenger.goal}", share=0.72)]
    items = first_to_fit(panel, (named, pictured, pictured[1:]), line.w - needed)
    corner, rest = line.cut_right(min(panel.row_width(items), line.w - needed))
    panel.row(items, corner, align=RIGHT if items is named else CENTRE)
    return rest
