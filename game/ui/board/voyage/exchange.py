"""The exchange: every world in one row, in words. It never moves, and destinations are chosen on it.

In its wide form each world is a card with its own labels. In the narrow form the labels stand once, at the left.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.board import BODIES
from game.seat.voyage.destinations import Destinations
from game.seat.voyage.summary import Listing
from game.text import Words, _, name
from game.ui.app.spans import NARROWED
from game.ui.board.voyage import world_card, world_column
from game.ui.board.voyage.world_card import WorldCard
from game.ui.toolkit import Box, Control, Panel, Place, Word
from game.ui.toolkit.maker import PanelMaker
from sprites.text import PLAIN

_NARROW_HEIGHT: Final = 156
_WIDE: Final = 250
"""The least width for each world in the wide form."""
_WEIGHTS: Final = {"earth": 1.26, "asteroid": 0.66}
"""Of the wide cards that have no market."""

Choose = Callable[[int, str], object]
"""Takes the reader and a world."""


class ExchangeView(NamedTuple):
    """An exchange as one player sees it."""

    reader: int
    here: str
    """The world that the reader is acting on."""
    changed: frozenset[tuple[str, str]] = frozenset()
    """The world and the key of each quote that has just moved."""
    lit: bool = True
    """At a table, only while the reader is to move or is planning."""
    framed: bool = True
    """At a table it lies on a console instead."""


class _Form(NamedTuple):
    """What all cards of an exchange have in common."""

    wide: bool
    icons: bool
    label_width: float
    magnify: float
    lit: bool = False
    framed: bool = True


def _is_wide(worlds: int, width: float) -> bool:
    return width >= _WIDE * worlds


def height_of(worlds: int, width: float) -> float:
    return world_card.HEIGHT if _is_wide(worlds, width) else _NARROW_HEIGHT


def _cells(panel: Panel, listings: Sequence[Listing], framed: bool) -> tuple[Box, list[Box]]:
    """The labels' column and each world's. Their widths depend on nothing that changes in a game."""
    if framed and _is_wide(len(listings), panel.area.w):
        legend, room, gap = Box(0, 0, 0, 0), panel.area, 6.0
        wanted = [_WEIGHTS.get(each.key, 1.0) if len(listings) == len(BODIES) else 1.0 for each in listings]
    else:
        (legend, room), gap = panel.area.cut_left(_label_width(panel, listings) + (4 if framed else 9)), 0.0
        wanted = world_column.widths(panel, listings, room.w)
    share = (room.w - gap * (len(listings) - 1)) / sum(wanted)
    boxes = []
    for width in wanted:
        box, room = room.cut_left(width * share, gap)
        boxes.append(box)
    return legend, boxes


def _label_width(panel: Panel, listings: Sequence[Listing]) -> float:
    return max(panel.row_width([Word(quote.label, face=PLAIN)]) for quote in listings[0].quotes) * NARROWED


def panels(
    maker: PanelMaker,
    place: Place,
    listings: Sequence[Listing],
    reading: ExchangeView,
    ways: Destinations,
    choose: Choose,
) -> list[Panel]:
    """One for each world, so that a press redraws only what it changes."""
    form, legend, boxes = maker.cached(
        ("exchange", place), reading.framed, partial(_measure, maker, place, listings, reading.framed)
    )
    form = form._replace(lit=reading.lit)
    prefix, shown = f"exchange{place.turns}", []
    if not form.wide:
        labels = tuple(quote.label for quote in listings[0].quotes)
        facts = labels, form.framed, bool(ways.arrivals)
        shown.append(maker.kept(f"labels{place.turns}", place.part(legend), world_column.draw_legend, *facts))
    for listing, box in zip(listings, boxes, strict=True):
        press = (choose, reading.reader) if ways.open and not listing.gone else None
        shown.append(
            maker.kept(f"{prefix}/{listing.key}", place.part(box), _draw, _card(listing, reading, ways), form, press)
        )
    return shown


def _measure(
    maker: PanelMaker, place: Place, listings: Sequence[Listing], framed: bool
) -> tuple[_Form, Box, list[Box]]:
    panel = maker.panel("measure", place)
    legend, boxes = _cells(panel, listings, framed)
    widths = [box.w for box in boxes]
    magnify = world_column.magnify(panel, listings, widths)
    icons = world_column.has_icons(panel, listings, [width / magnify for width in widths])
    wide = framed and _is_wide(len(listings), panel.area.w)
    return _Form(wide, icons, _label_width(panel, listings), magnify, framed=framed), legend, boxes


def _card(listing: Listing, reading: ExchangeView, ways: Destinations) -> WorldCard:
    body = BODIES.index(listing.key)
    chosen = body == ways.chosen
    arrival: Words = str(ways.arrivals[body] or "–") if body in ways.arrivals else ""
    if listing.key == reading.here and not chosen:
        arrival = _("here")
    changed = frozenset(key for world, key in reading.changed if world == listing.key)
    return WorldCard(listing, arrival, ways.badges.get(body, ()), chosen, changed)


def _draw(panel: Panel, card: WorldCard, form: _Form, press: tuple[Choose, int] | None) -> None:
    listing = card.listing
    if press:
        choose, reader = press
        act = partial(choose, reader, listing.key)
        panel.control(
            Control(f"world{reader}/{listing.key}", panel.area, act, focusable=False, cue="focus", owner=reader)
        )
    panel.topic(panel.area, lambda: (name(listing.key), listing.about))
    if form.wide:
        world_card.draw_card(panel, card, form.label_width)
    else:
        panel.magnify = form.magnify
        world_column.draw_column(panel, card, form.icons, form.lit)
