"""A world's card on the wide exchange: its name, then a line for each quote and each passenger."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.seat.voyage.summary import About, Listing, Passenger, Quote, passenger_figure
from game.text import Words, _, name
from game.ui.app.spans import FULL, Brevity, first_to_fit
from game.ui.board.voyage.cards import draw_both_ends, first_name
from game.ui.toolkit import Box, Icon, Item, Panel, Word, frames
from sprites import theme
from sprites.marks import Stud
from sprites.text import DISPLAY, PLAIN

_ROW: Final = 28
_HEADING: Final = 39
_MARGIN: Final = (12, 6)
_MEMBER: Final = 22
_BETWEEN: Final = 8
"""The least room between a subject and its value."""
_NARROWED: Final = 0.92
_LABEL: Final = (176, 168, 150)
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


def height_of(rows: int) -> float:
    return _HEADING + rows * _ROW + 2 * _MARGIN[1] + 3


def draw_card(panel: Panel, card: WorldCard, label_width: float) -> None:
    listing, area = card.listing, panel.area
    heading, room = area.inset(*_MARGIN).cut_top(_HEADING, 1)
    lines = room.stack(int(room.h / _ROW + 0.1), _ROW, 0)
    lit = card.chosen or listing.alarm
    panel.plate(area, theme.PANEL, card.colour if lit else theme.mix(theme.BRONZE, card.colour, 0.45), 14)
    _draw_heading(panel, heading, card)
    if listing.key == "asteroid" and not listing.gone:
        panel.icon("@asteroid", (lines[-1].centre[0], lines[-1].bottom - 27), 58)
    for quote, line in zip(listing.quotes, lines, strict=False):
        _draw_band(panel, line, quote, quote.key in card.changed)
        if quote.label:
            label, line = line.cut_left(label_width, 6)
            panel.row([Word(quote.label, theme.TEXT if quote.marked else _LABEL, PLAIN)], label)
        if quote.key == "seat":
            _draw_members(panel, line.cut_right(panel.row_width(FULL.of(quote.value)) + 2)[1], listing.members)
        _draw_quote(panel, line, quote)
    for passenger, line in zip(listing.waiting, lines[len(listing.quotes) :], strict=False):
        _draw_passenger(panel, line, passenger)
    if card.chosen:
        frames.focus_ring(panel, area, theme.GOLD)


def _draw_heading(panel: Panel, box: Box, card: WorldCard) -> None:
    key, gone = card.listing.key, card.listing.gone
    title = Word(name(key), theme.MUTED if gone else theme.BODIES[key], DISPLAY)
    globe = Icon(f"@{key}", share=1.1, alpha=90 if gone else 255)
    when: list[Item] = [Word(card.arrival, theme.GOLD if card.chosen else theme.TEXT)] if card.arrival else []
    clock: list[Item] = [Icon("time", share=0.7)] * (isinstance(card.arrival, str) and bool(when))
    badges: list[Item] = [Icon(badge, share=0.7) for badge in card.badges]
    left: list[Item] = [title] if key == "asteroid" else [globe, title]
    forms = [*badges, *clock, *when], [*badges[:1], *clock, *when], [*badges[:1], *when], when
    right = first_to_fit(panel, forms, (box.w - panel.row_width(left, 30)) * 0.9, 30)
    draw_both_ends(panel, box, left, right, 30)


def _draw_band(panel: Panel, line: Box, quote: Quote, changed: bool) -> None:
    """Trade lies on a dark band. One that the reader can use is green, and one that has just moved amber."""
    accent = theme.WARNING if changed else theme.GOOD if quote.marked else None
    if accent or quote.key in ("sell", "buy"):
        panel.plate(line.inset(-6, 0), theme.mix(theme.SPACE, accent or theme.SPACE, 0.17), None, 0)
    if accent:
        panel.plate(line.inset(-6, 0)._replace(w=4), accent, None, 0)
    if quote.about:
        panel.topic(line, partial(_said, quote.about), minor=True)


def _said(about: About) -> About:
    return about


def _draw_quote(panel: Panel, box: Box, quote: Quote) -> None:
    """A good keeps its icon longest, and a Society's icon may stand for its name."""
    subject, value, brief = FULL.of(quote.subject), FULL.of(quote.value), _SHORT.of(quote.value)
    forms = [(subject, value), (subject, brief), (Brevity(icons=False).of(quote.subject), brief)]
    if not quote.label and quote.value:
        forms[1:] = [(_SHORT.of(quote.subject), value), (_SHORT.of(quote.subject), brief)]
    if quote.key == "lead" and (leader := quote.subject[0]).icon:
        forms.append(([subject[0], Word(first_name(panel.say(leader.text)), theme.TONES[leader.tone])], brief))
    fitting = (each for each in forms if panel.row_width([*each[0], _BETWEEN, *each[1]]) * _NARROWED <= box.w)
    draw_both_ends(panel, box, *next(fitting, forms[-1]))


def _draw_members(panel: Panel, box: Box, seats: Sequence[str | None]) -> None:
    """From the cheapest seat on, up to the first that is free. The price beside them is that one's."""
    shown = seats[: seats.index(None) + 1] if None in seats else seats
    pitch = min(_MEMBER + 1, (box.w - _MEMBER - 4) / max(1, len(shown) - 1))
    for index, member in enumerate(shown):
        at = box.x + _MEMBER / 2 + 3 + pitch * index, box.centre[1]
        panel.add(Stud(at, _MEMBER / 2, theme.CORPORATIONS[member] if member else theme.SPACE, theme.BRONZE, 1))
        panel.icon(member or "seat", at, _MEMBER * 0.66, theme.SPACE if member else theme.GOLD)


def _draw_passenger(panel: Panel, box: Box, passenger: Passenger) -> None:
    whose = Word(_("First class") if passenger.first_class else _("Passenger"), _LABEL, PLAIN)
    words = passenger_figure(passenger)
    icon, *goal = FULL.of(words)
    panel.row(first_to_fit(panel, ([icon, whose, *goal], [icon, *goal], _SHORT.of(words)), box.w), box)
