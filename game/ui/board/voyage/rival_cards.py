"""The players' cards at an edge of a table, in acting order: who each is, where they land, and what they last did."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import PlayerSummary, VoyageSummary
from game.text import Words, _
from game.ui.app.spans import Brevity
from game.ui.board.voyage.cards import (
    NARROWEST,
    QUIET,
    Ends,
    draw_both_ends,
    draw_ground,
    first_name,
    fitting_ends,
    tight,
    tint_of,
)
from game.ui.board.voyage.edge_layout import SEAM
from game.ui.toolkit import Box, Icon, Item, Panel, Word
from sprites import text, theme
from sprites.text import PLAIN

_JUST_NOW: Final = Word(_("Just now:"), theme.GOLD, PLAIN)
_POINTER: Final = Icon("pointer", theme.GOLD, share=0.4)
_PADDING: Final = 8
_APART: Final = 6
_TALL: Final = 120
"""A deeper card has a line for each fact."""
_WITH_A_PORTRAIT: Final = 350
_WIDEST: Final = 520
_DEEPEST_TICKET: Final = 72
_SHORT: Final = Brevity(icons=False, short=True)


class RivalCard(NamedTuple):
    livery: str
    title: Words
    portrait: str
    on_turn: bool
    rank: Words
    number: int
    """Their place in the order of play, or 0 if they have none."""
    whereabouts: Figure
    arrived: bool
    deeds: tuple[Words, ...]
    latest: bool
    """Nobody has acted since."""

    @classmethod
    def of(cls, player: PlayerSummary, summary: VoyageSummary, portrait: str, arrived: bool) -> "RivalCard":
        number = (summary.players.index(player) + 1) * bool(player.whereabouts)
        turn = player.on_turn, player.rank, number, player.whereabouts, arrived
        return cls(player.livery, player.title, portrait, *turn, player.deeds, player.player == summary.latest)

    @property
    def colour(self) -> theme.Colour:
        return theme.CORPORATIONS[self.livery]

    @property
    def tint(self) -> theme.Colour:
        return tint_of(self.colour, 0.7 if self.on_turn else 0.2)

    @property
    def ranks(self) -> list[Words]:
        """Ever shorter."""
        return [self.rank, f"{self.number}."] if self.number else [self.rank]


def boxes(area: Box, count: int) -> list[Box]:
    """Side by side in a long place, and one over the other in a deep one."""
    if area.w < 3 * area.h:
        return area.cut_bottom(min(area.h, count * _DEEPEST_TICKET))[0].rows(count, SEAM)
    return Box.around(area.centre, min(area.w, count * _WIDEST), area.h).columns(count, _APART)


def draw_card(panel: Panel, card: RivalCard, lit: bool) -> None:
    (_draw_tall if panel.area.h > _TALL else _draw_ticket)(panel, card, lit)


def _draw_fitting(panel: Panel, forms: Sequence[list[Item]], line: Box) -> None:
    """For large text it would rather say less than stay small."""
    grown = (each for each in forms if panel.magnify > 1 and panel.row_width(each) * panel.magnify <= line.w)
    panel.row(next(grown, fitting_ends(panel, ((each, []) for each in forms), line.w)[0]), line)


def _draw_ticket(panel: Panel, card: RivalCard, lit: bool) -> None:
    draw_ground(panel, panel.area, lit, card.tint if card.on_turn else None)
    room = panel.area.inset(_PADDING, 1)
    if panel.area.w >= _WITH_A_PORTRAIT * panel.magnify:
        face, room = room.cut_left(room.h - 10, _PADDING)
        panel.icon(card.portrait, face.centre, face.w)
    upper, lower = map(tight, room.rows(2, 0))
    draw_both_ends(panel, upper, *fitting_ends(panel, _headings(panel, card, lit), upper.w))
    _draw_fitting(panel, told(card.deeds, card.latest), lower)


def _draw_tall(panel: Panel, card: RivalCard, lit: bool) -> None:
    """The portrait, the name and the rank as a heading; then the landing, and two lines for the deed."""
    heading, room = panel.area.cut_top(panel.area.h * 0.33, 3)
    ranks: list[list[Item]] = [[]] if card.on_turn else [[Word(each, theme.MUTED, PLAIN)] for each in card.ranks]
    names = _names(panel, card)
    forms: list[Ends] = [(called, rank) for rank in ranks for called in names] if card.number else []
    draw_ground(panel, panel.area, lit, card.tint, heading)
    draw_heading(panel, heading, card.portrait, [*forms, (names[-1], [])])
    line, deed = room.inset(_PADDING - 2, 0).cut_top(room.h * 0.31)
    turn: list[Item] = [Word(_("is to move"), theme.GOLD) if card.on_turn else Word(card.rank, QUIET, PLAIN)]
    _draw_fitting(panel, _landings(card, lit) if card.number and not card.on_turn else [turn], tight(line))
    if card.deeds:
        _draw_wrapped(panel, card, deed.inset(3, 1))


def draw_heading(panel: Panel, box: Box, portrait: str, forms: Sequence[Ends]) -> None:
    """A portrait, and the first form that fits beside it."""
    face, line = box.inset(5).cut_left(min(box.h - 10, box.w / 4.5), 2)
    panel.icon(portrait, face.centre, face.w)
    draw_both_ends(panel, line, *fitting_ends(panel, forms, line.w))


def _draw_wrapped(panel: Panel, card: RivalCard, box: Box) -> None:
    """The longest form of the deed that fits on two lines. The latest says so on the first, or else has a pointer."""
    upper, lower = box.inset(-3, 0).rows(2, 0)
    lines: Iterator[list[Item]] = ([Word(each, theme.IVORY, PLAIN)] for each in card.deeds * card.latest)
    if line := next((each for each in lines if panel.row_width(each) * NARROWEST <= lower.w), None):
        panel.row([_JUST_NOW], tight(upper))
        panel.row(line, tight(lower))
        return
    if card.latest:
        panel.icon(_POINTER.name, (box.x + 2, box.y + theme.SMALL / 2), 12, _POINTER.colour)
        box = box.cut_left(10)[1]
    whole = (each for each in card.deeds if text.fit(panel.say(each), PLAIN, theme.SMALL, box.w, box.h).whole)
    panel.text(next(whole, card.deeds[-1]), box, colour=theme.IVORY if card.latest else QUIET, top=True)


def _names(panel: Panel, card: RivalCard) -> list[list[Item]]:
    whole, emblem = panel.say(card.title), Icon(card.livery, share=0.7)
    called: list[list[Item]] = [[Word(each, card.colour)] for each in (whole, first_name(whole))]
    return [*([emblem, *each] for each in called), called[-1]]


def _landings(card: RivalCard, lit: bool) -> list[list[Item]]:
    """Ever shorter."""

    def inked(items: Sequence[Item]) -> list[Item]:
        return [
            each._replace(colour=theme.IVORY if lit else theme.MUTED)
            if isinstance(each, Word) and each.colour == theme.TEXT
            else each
            for each in items
        ]

    short = inked(_SHORT.of(card.whereabouts))
    arrow: list[Item] = [Icon("arrow", QUIET, share=0.55)] * bool(short and not card.arrived)
    return [inked(Brevity(icons=False).of(card.whereabouts)), [*arrow, *short], short]


def _headings(panel: Panel, card: RivalCard, lit: bool) -> Iterator[Ends]:
    """The rank and the name, and where they land. At the last a number stands for the rank."""
    names, landings = _names(panel, card), _landings(card, lit)
    if card.on_turn:
        for end in (landings[0], []):
            yield from (([*called, Word(_("is to move"), theme.GOLD)], end) for called in names)
        yield [Word(card.rank, theme.GOLD), *names[-1]], []
        return
    for rank in card.ranks:
        for called, end in ((names[0], landings[0]), *((each, landings[1]) for each in names), (names[2], landings[2])):
            yield [Word(rank, QUIET, PLAIN), 2, *called], [4, *end]
    yield [Icon(card.livery, share=0.7)], landings[2] or [Word(card.rank, QUIET, PLAIN)]


def told(deeds: Sequence[Words], latest: bool) -> list[list[Item]]:
    """A deed, ever shorter. The latest says so, at the last by a pointer."""
    if not latest:
        return [[Word(each, QUIET, PLAIN)] for each in deeds]
    marks = _JUST_NOW, _POINTER
    return [[mark, Word(each, theme.IVORY, PLAIN)] for mark in marks for each in deeds]
