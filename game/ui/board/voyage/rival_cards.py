"""The players' cards at an edge of a table, in acting order: who each is, where they land, and what they last did."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import PlayerSummary, VoyageSummary
from game.text import Words, _
from game.ui.app.spans import FULL, Brevity
from game.ui.board.voyage.cards import (
    NARROWEST,
    PADDING,
    QUIET,
    draw_face,
    draw_medallion,
    draw_rule,
    first_name,
    fitting_ends,
    tight,
)
from game.ui.toolkit import Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

JUST_NOW: Final = Word(_("Just now:"), theme.GOLD)
_LATEST: Final = Word(_("Latest:"), theme.GOLD)
_YOU: Final = Word(_("You just:"), theme.GOLD), Word(_("You:"), theme.GOLD)
_POINTER: Final = Icon("pointer", theme.GOLD, share=0.4)
_TALL: Final = 120
"""A deeper card has a line for each fact."""
_WITH_A_PORTRAIT: Final = 335
_WIDEST: Final = 520
_DEEPEST_TICKET: Final = 92
_LINE: Final = 29
_SHORT: Final = Brevity(short=True)

Forms = list[list[Item]]
"""Ever shorter."""
_MOVING: Final[Forms] = [[Word(each, theme.GOLD)] for each in (_("is to move"), _("Now"))]


def place_in_order(player: PlayerSummary, summary: VoyageSummary) -> int:
    """From 1, or 0 if they have none."""
    return (summary.players.index(player) + 1) * bool(player.whereabouts)


def rank_in_words(player: PlayerSummary, summary: VoyageSummary) -> Words:
    """Only where a number would not say it: for whoever acts now or next, and for those who have no place."""
    return player.rank if not player.whereabouts or player.rank in (_("Now"), _("Next")) else ""


class RivalCard(NamedTuple):
    livery: str
    title: Words
    portrait: str
    on_turn: bool
    rank: Words
    number: int
    landing: Figure
    deeds: tuple[Words, ...]
    latest: bool
    """Nobody has acted since."""

    @classmethod
    def of(cls, player: PlayerSummary, summary: VoyageSummary, portrait: str) -> "RivalCard":
        turn = player.on_turn, rank_in_words(player, summary), place_in_order(player, summary), player.landing
        return cls(player.livery, player.title, portrait, *turn, player.deeds, player.player == summary.latest)

    @property
    def colour(self) -> theme.Colour:
        return theme.CORPORATIONS[self.livery]


class Rules(NamedTuple):
    """The hairlines that part a card from its neighbours."""

    left: bool
    foot: bool


def cells(area: Box, count: int) -> list[tuple[Box, Rules]]:
    """Side by side in a long place, and one over the other in a deep one."""
    if area.w < 3 * area.h:
        rows = Box.around(area.centre, area.w, min(area.h - 4, count * _DEEPEST_TICKET)).rows(count, 0)
        return [(row, Rules(False, row is not rows[-1])) for row in rows]
    columns = Box.around(area.centre, min(area.w, count * _WIDEST), area.h).columns(count, 0)
    return [(column, Rules(column is not columns[0], False)) for column in columns]


def draw_card(panel: Panel, card: RivalCard, rules: Rules) -> None:
    if any(rules):
        draw_rule(panel, rules.left)
    (_draw_tall if panel.area.h > _TALL else _draw_ticket)(panel, card)


def _fitting(panel: Panel, forms: Forms, width: float) -> list[Item]:
    """It would rather say less than be narrowed, or for large text stay small."""
    for growth in (panel.magnify, 1.0):
        if roomy := next((each for each in forms if panel.row_width(each) * growth * 0.96 <= width), None):
            return roomy
    return fitting_ends(panel, ((each, []) for each in forms), width)[0]


def _fits(panel: Panel, items: list[Item], width: float) -> bool:
    return panel.row_width(items) * NARROWEST + 1 <= width


def _draw_ticket(panel: Panel, card: RivalCard) -> None:
    """The name and the landing over the deed."""
    area = panel.area
    room = Box.around(area.centre, area.w - 2 * PADDING, min(area.h - 6, 2 * _LINE * panel.magnify)).moved((0, 2))
    (upper, lower), deeds = room.rows(2, 0), told(card.deeds, card.latest)
    face = room.cut_left(min(area.h - 14, 68))[0]
    if area.w >= _WITH_A_PORTRAIT * panel.magnify and (not deeds or _fits(panel, deeds[-1], room.w - face.w - 28)):
        taken = draw_face(panel, Box.around(face.centre, face.w, face.w), card.portrait, card.number, card.colour)
        upper, lower = room.cut_left(taken.w, 4)[1].rows(2, 0)
    elif card.number:
        worded = [each for each in deeds if _POINTER not in each]
        beside = not deeds or any(_fits(panel, each, room.w - 34) for each in worded)
        spot, upper = upper.cut_left(30, 4)
        draw_medallion(panel, (spot.centre[0], room.centre[1] if beside else spot.centre[1]), card.number, card.colour)
        lower = lower.cut_left(34 * beside)[1]
    panel.row(fitting_ends(panel, ((each, []) for each in _headings(panel, card)), upper.w)[0], tight(upper))
    _draw_deed(panel, card, lower)


def fitting_deed(panel: Panel, forms: Forms, width: float) -> list[Item]:
    """The words that mark the latest come before its details."""
    marks = dict.fromkeys(each[0] for each in forms if len(each) > 1)
    alike = ([each for each in forms if each[0] == mark] for mark in marks)
    best = next((group for group in alike if any(_fits(panel, each, width) for each in group)), forms)
    return _fitting(panel, best, width)


def _draw_deed(panel: Panel, card: RivalCard, line: Box) -> None:
    panel.row(fitting_deed(panel, told(card.deeds, card.latest), line.w), tight(line))


def _draw_tall(panel: Panel, card: RivalCard) -> None:
    """The portrait beside the name and its note; then the landing, and the deed."""
    head, rest = panel.area.inset(PADDING - 2, 7).cut_top(panel.area.h * 0.47, 1)
    notes = _MOVING if card.on_turn else [_rank(card)]
    draw_heading(panel, head, card.portrait, (card.number, card.colour), _names(panel, card), notes)
    first, second = rest.rows(2, 2)
    panel.row(_fitting(panel, _landings(card), first.w), tight(first))
    _draw_deed(panel, card, second)


def draw_heading(
    panel: Panel, box: Box, portrait: str, order: tuple[int, theme.Colour], names: Forms, notes: Forms
) -> None:
    """A portrait with its medallion, and beside it the name over a note, if one fits."""
    face, beside = box.cut_left(min(box.h, box.w * 0.4), 2)
    face = Box.around(face.centre, face.w, face.w).inset(3)
    upper, lower = Box.around(beside.centre, beside.w, min(beside.h, 2.2 * _LINE * panel.magnify)).rows(2, 0)
    lower = lower.cut_left(max(0, draw_face(panel, face, portrait, *order).right + 1 - lower.x))[1]
    panel.row(_fitting(panel, names, upper.w), tight(upper))
    panel.row(next((each for each in notes if _fits(panel, each, lower.w)), []), tight(lower))


def _names(panel: Panel, card: RivalCard) -> Forms:
    whole = panel.say(card.title)
    return [[Word(each, card.colour, DISPLAY)] for each in (whole, first_name(whole))]


def _rank(card: RivalCard) -> list[Item]:
    return [Word(card.rank, theme.IVORY, PLAIN)] * bool(card.rank and card.number and not card.on_turn)


def _landings(card: RivalCard) -> Forms:
    """Where they land and when, or why they do not."""
    if not card.number:
        return [[Word(card.rank, QUIET, PLAIN)]]
    return [way.of(card.landing) for way in (FULL, _SHORT)]


def _headings(panel: Panel, card: RivalCard) -> Iterator[list[Item]]:
    names = _names(panel, card)
    states = [[*_MOVING[0], *FULL.of(card.landing)], *_MOVING] if card.on_turn else _landings(card)
    yield from ([*rank, *names[0], 2, *states[0]] for rank in (_rank(card), []))
    yield from ([*names[-1], *state] for state in states)
    yield [Icon(card.livery, share=0.7), *states[-1]]


def told(deeds: Sequence[Words], latest: bool, own: bool = False) -> Forms:
    """A deed. The latest says so, at the last by a pointer and in gold."""
    if not latest:
        return [[Word(each, QUIET, PLAIN)] for each in deeds]
    marks = _YOU if own else (JUST_NOW, _LATEST)
    inks: list[tuple[Item, theme.Colour]] = [*((mark, theme.IVORY) for mark in marks), (_POINTER, theme.GOLD)]
    return [[mark, Word(each, ink, PLAIN)] for mark, ink in inks for each in deeds]
