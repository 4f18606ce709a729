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
from game.ui.board.voyage import world_card
from game.ui.board.voyage.cards import draw_both_ends, first_name
from game.ui.board.voyage.world_card import WorldCard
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
_WEIGHTS: Final = {"earth": 1.26, "asteroid": 0.66}
"""Of the wide cards that have no market."""
_MEMBER: Final = 21
_NARROWEST: Final = 0.86
_LEAST_COLUMN: Final = 100

Choose = Callable[[int, str], object]
"""Takes the reader and a world."""


class Reading(NamedTuple):
    """An exchange as one player sees it."""

    reader: int
    here: str
    """The world that the reader is acting on."""
    changed: frozenset[tuple[str, str]] = frozenset()
    """The world and the key of each quote that has just moved."""


class _Form(NamedTuple):
    """What all cards of an exchange have in common."""

    wide: bool
    rows: int
    icons: bool
    label_width: float = 0


def height_of(rows: int, worlds: int, width: float) -> float:
    """For so many lines beneath a world's name."""
    return world_card.height_of(rows) if width >= _WIDE * worlds else NARROW_HEIGHT + 10


def _cells(panel: Panel, listings: Sequence[Listing]) -> tuple[Box, list[Box]]:
    """The labels' column and each world's. Their widths depend on nothing that changes in a game."""
    if panel.area.w >= _WIDE * len(listings):
        legend, room, gap = Box(0, 0, 0, 0), panel.area, 6.0
        wanted = [_WEIGHTS.get(each.key, 1.0) if len(listings) == len(BODIES) else 1.0 for each in listings]
    else:
        (legend, room), gap = panel.area.cut_left(_label_width(panel, listings) + 10), 0.0
        room = room.cut_right(4)[1]
        wanted = [_narrow_width(panel, each) for each in listings]
        if sum(wanted) * NARROWED > room.w and listings[-1].key == "asteroid":
            # Its picture then stands for its name.
            wanted[-1] = _LEAST_COLUMN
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
    if listing.key == "asteroid":
        return panel.row_width([Word(name(listing.key))]) + 6
    longest = goods or [_("{has}/{need} planets", has=0, need=0)]
    widths = [panel.row_width([Word(words, face=PLAIN)]) + 8 for words in longest]
    return max(122, panel.row_width([Word(name(listing.key) + " 00")]) + 8, *widths)


def panels(
    maker: PanelMaker, place: Place, listings: Sequence[Listing], reading: Reading, ways: Destinations, choose: Choose
) -> list[Panel]:
    """One for each world, so that a press redraws only what it changes."""
    form, legend, boxes = maker.cached(("exchange", place), place, partial(_measure, maker, place, listings))
    prefix, shown = f"exchange{place.turns}", []
    if not form.wide:
        labels = tuple(quote.label for quote in listings[0].quotes)
        shown.append(maker.kept(f"labels{place.turns}", place, _draw_labels, legend, labels, form))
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


def _card(listing: Listing, reading: Reading, ways: Destinations) -> WorldCard:
    body = BODIES.index(listing.key)
    chosen = body == ways.chosen
    arrival: Words = str(ways.arrivals[body] or "–") if body in ways.arrivals else ""
    if listing.key == reading.here and not chosen:
        arrival = _("here")
    changed = frozenset(key for world, key in reading.changed if world == listing.key)
    return WorldCard(listing, arrival, ways.badges.get(body, ()), chosen, changed)


def _lines(area: Box, form: _Form) -> tuple[Box, list[Box]]:
    room = area.inset(11 if form.wide else 2, 5 if form.wide else 3)
    heading, room = room.cut_top(_HEADING if form.wide else room.h / 5 + 2)
    return heading, room.cut_bottom(2)[1].rows(form.rows, 0)


def _draw_labels(panel: Panel, legend: Box, labels: Sequence[Words], form: _Form) -> None:
    """And the ground of the whole narrow form."""
    panel.plate(panel.area, theme.PANEL, theme.mix(theme.BRONZE, theme.BRASS, 0.5), 10)
    heading, lines = _lines(legend.moved((4, 0)), form)
    panel.icon("time", heading.centre, 22, theme.MUTED)
    panel.topic(heading, lambda: (_("Arrival"), _("The figure beside a world’s name is when you would act there.")))
    for label, line in zip(labels, lines, strict=False):
        panel.row([Word(label, theme.MUTED, PLAIN)], line._replace(w=line.w - 2))


def _draw_ground(panel: Panel, card: WorldCard, form: _Form, colour: theme.Colour) -> None:
    area, lit = panel.area, card.chosen or card.listing.alarm
    if form.wide or lit:
        edge = colour if lit else theme.mix(theme.BRONZE, colour, 0.45)
        panel.plate(area, theme.PANEL, edge, 14 if form.wide else 6, 1 + card.listing.alarm)
    else:
        column = area.inset(1.5, 4)
        panel.plate(column, theme.mix(theme.PANEL, colour, 0.09), None, 0)
        panel.plate(column._replace(h=_lines(area, form)[0].h - 1), theme.mix(theme.SPACE, colour, 0.2), None, 0)
    if card.chosen and form.wide:
        frames.focus_ring(panel, area, theme.GOLD)
    elif card.chosen:
        panel.plate(area, None, theme.GOLD, 6, 2)


def _draw(panel: Panel, card: WorldCard, form: _Form, press: tuple[Choose, int] | None) -> None:
    listing = card.listing
    colour = theme.DANGER if listing.alarm else theme.MUTED if listing.gone else theme.BODIES[listing.key]
    if press:
        choose, reader = press
        act = partial(choose, reader, listing.key)
        panel.control(
            Control(f"world{reader}/{listing.key}", panel.area, act, focusable=False, cue="focus", owner=reader)
        )
    panel.topic(panel.area, lambda: (name(listing.key), listing.about))
    if form.wide:
        world_card.draw_card(panel, card, form.label_width)
        return
    _draw_ground(panel, card, form, colour)
    heading, lines = _lines(panel.area, form)
    if listing.key == "asteroid" and not form.wide and card.arrival:
        # Its column is only as wide as its name.
        panel.row([Word(card.arrival, theme.GOLD if card.chosen else theme.TEXT)], lines.pop(0), align=RIGHT)
        card = card._replace(arrival="")
    _draw_heading(panel, heading, card, form)
    if listing.key == "asteroid" and not listing.gone and form.wide:
        panel.icon("@asteroid", (lines[-1].right - 26, lines[-1].bottom - 28), 62)
    spare = lines[len(listing.quotes) :]
    for passenger, line in zip(listing.waiting, spare, strict=False):
        _draw_passenger(panel, line, passenger, form)
    shares_a_line = listing.waiting[len(spare) :]
    for quote, line in zip(listing.quotes, lines, strict=False):
        if quote.marked or quote.key in card.changed:
            accent = theme.WARNING if quote.key in card.changed else theme.GOOD
            panel.plate(line.inset(-4 if form.wide else 0, 0), theme.SPACE, accent, 6, 1)
        if quote.about:
            panel.topic(line, partial(_said, quote.about), minor=True)
        if form.wide and quote.label:
            label, line = line.cut_left(form.label_width, 4)
            panel.row([Word(quote.label, theme.MUTED, PLAIN)], label)
        if shares_a_line and quote.key in ("seat", "scientists"):
            line = _draw_in_the_corner(panel, line, shares_a_line[0], quote)
        elif quote.key == "seat":
            _draw_members(panel, line.cut_right(panel.row_width(FULL.of(quote.value)) + 2)[1], listing)
        _draw_quote(panel, line, quote, form)


def _said(about: About) -> About:
    return about


def _draw_heading(panel: Panel, box: Box, card: WorldCard, form: _Form) -> None:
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
    if panel.row_width(left + right) * _NARROWEST > box.w and not isinstance(card.arrival, str):
        right = [Icon("fly", share=0.6)]
    if key == "asteroid" and panel.row_width(left + right) * _NARROWEST > box.w:
        left = [globe]
    draw_both_ends(panel, box, left, right, size)
    if form.wide:
        panel.plate(Box(box.x, box.bottom - 2, box.w, 1), theme.mix(theme.PANEL, title.colour, 0.35), None, 0)


def _draw_quote(panel: Panel, box: Box, quote: Quote, form: _Form) -> None:
    whole, bare, brief = Brevity(form.icons), Brevity(icons=False), Brevity(icons=False, short=True)
    ways = [(whole, whole), (whole, brief), (bare, brief)]
    if not form.icons and quote.key in ("sell", "buy"):
        ways = [(bare, brief)]
    elif not quote.label and quote.value:
        # A Society's icon stands for its name.
        ways = [(whole, whole), (Brevity(form.icons, short=True), whole), (brief, brief)]
    forms = [(first.of(quote.subject), second.of(quote.value)) for first, second in ways]
    forms.append((brief.of(quote.subject), brief.of(quote.value[:1])))
    if quote.key == "lead" and (leader := quote.subject[0]).icon:
        called = Word(first_name(panel.say(leader.text)), theme.TONES[leader.tone], PLAIN)
        forms += [([called], forms[-1][1]), ([Icon(leader.icon, share=0.86)], forms[-1][1])]
    if not form.icons:
        forms = [([*map(_plain, subject)], value) for subject, value in forms]
    fitting = (each for each in forms if panel.row_width(each[0] + each[1]) * _NARROWEST <= box.w)
    subject, value = next(fitting, forms[-1])
    if subject or quote.label:
        draw_both_ends(panel, box, subject, value)
    else:
        panel.row(value, box)


def _plain(item: Item) -> Item:
    return item._replace(face=PLAIN) if isinstance(item, Word) else item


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
