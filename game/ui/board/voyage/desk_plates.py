"""The plates at an edge of a table: a person's own, the calendar, and what is on display. Each fits its place."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import Notice, PlayerSummary, VoyageSummary
from game.text import Words, _, money, name
from game.ui.app.spans import FULL, NARROWED, WORDS_FIRST, Brevity, first_to_fit
from game.ui.board.voyage.cards import (
    NARROWEST,
    QUIET,
    draw_both_ends,
    draw_ground,
    first_name,
    in_ivory,
    tight,
    tint_of,
)
from game.ui.board.voyage.rival_cards import draw_heading, told
from game.ui.toolkit import CENTRE, LEFT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_LINE: Final = 27
"""The least pitch."""
_ROOMY_LINE: Final = 32
_LARGEST_FACE: Final = 80
_BETWEEN: Final = 10
_SHORT: Final = Brevity(short=True)
_BARE: Final = Brevity(icons=False, short=True)

Lines = list[list[Item]]


class OwnPlate(NamedTuple):
    livery: str
    title: Words
    portrait: str
    on_turn: bool
    """Only where there are others to take a turn."""
    rank: Words
    score: Figure
    money: int | None
    cargo: tuple[Figure, ...]
    aboard: tuple[Figure, ...]
    deeds: tuple[Words, ...]
    """Only while nobody has acted since."""

    @classmethod
    def of(cls, player: PlayerSummary, summary: VoyageSummary, portrait: str, purse: int | None) -> "OwnPlate":
        company = len(summary.players) > 1
        return cls(
            livery=player.livery,
            title=player.title,
            portrait=portrait,
            on_turn=player.on_turn and company,
            rank=player.rank if company else "",
            score=player.score,
            money=purse,
            cargo=player.cargo,
            aboard=player.aboard,
            deeds=player.deeds * (player.player == summary.latest),
        )

    @property
    def colour(self) -> theme.Colour:
        return theme.CORPORATIONS[self.livery]


def _flow(panel: Panel, phrases: Iterable[list[Item]], width: float) -> Lines:
    lines: Lines = []
    taken = 0.0
    for phrase in filter(None, phrases):
        needed = panel.row_width(phrase)
        if lines and (taken + _BETWEEN + needed) * NARROWED <= width:
            lines[-1], taken = [*lines[-1], _BETWEEN, *phrase], taken + _BETWEEN + needed
        else:
            lines, taken = [*lines, phrase], needed
    return lines


def _first_within(forms: Iterable[Lines], most: int) -> Lines:
    """The first that has no more lines than this, or else the last."""
    lines: Lines = []
    for lines in forms:
        if len(lines) <= most:
            break
    return lines


def _phrases(panel: Panel, figures: Iterable[Figure], way: Brevity, width: float) -> Iterator[list[Item]]:
    """A figure that is too long for a line is broken up, and then loses its icons."""
    for figure in figures:
        parts = [figure] if panel.row_width(way.of(figure)) * NARROWED <= width else [(span,) for span in figure]
        yield from (first_to_fit(panel, (each.of(part) for each in (way, _SHORT, _BARE)), width) for part in parts)


def _belongings(panel: Panel, own: OwnPlate, width: float) -> Iterator[tuple[Lines, Lines]]:
    """The cargo and what else is aboard, ever more briefly."""
    for cargo, aboard in ((FULL, FULL), (_SHORT, FULL), (_SHORT, _SHORT)):
        yield [*_phrases(panel, own.cargo, cargo, width)], [*_phrases(panel, own.aboard, aboard, width)]


def _titles(panel: Panel, own: OwnPlate) -> Lines:
    emblem, whole = Icon(own.livery, share=0.8), panel.say(own.title)
    if own.on_turn:
        return [[emblem, Word(_("Your turn"), theme.GOLD)]]
    names: Lines = [[Word(each, own.colour, DISPLAY)] for each in (whole, first_name(whole))]
    rank: list[Item] = [4, Word(own.rank, theme.MUTED, PLAIN)] if own.rank else []
    return [*([emblem, *each, *rank] for each in names), [*names[-1], *rank], [emblem, *rank], [emblem]]


def _own_forms(panel: Panel, own: OwnPlate, width: float) -> Iterator[Lines]:
    """Who they are over what they have; then all run together, ever more briefly, and last without the name."""
    titles, belongings = _titles(panel, own), [*_belongings(panel, own, width)]
    wealth: Lines = [_SHORT.of(own.score), [] if own.money is None else [Word(money(own.money), theme.GOLD)]]
    abreast = panel.row_width([item for each in wealth for item in each]) + 2 * _BETWEEN
    if abreast * NARROWED > width:
        wealth[0] = _SHORT.of([span for span in own.score if span.text])
    title = first_to_fit(panel, titles, width - abreast * (width > 2 * abreast))
    head = _flow(panel, wealth, width)
    head = _flow(panel, [title, *head], width) if width > 2 * abreast else [title, *head]
    yield from (head + _flow(panel, [*cargo, *aboard], width) for cargo, aboard in belongings)
    small = [[*map(_tiny, phrase)] for phrase in (*wealth, *belongings[-1][0], *belongings[-1][1])]
    yield from (_flow(panel, [head, *small], width) for head in (title, titles[-1][-1:]))
    counted = len(wealth) + len(belongings[-1][0])
    figures = [item for phrase in small[:counted] for item in phrase]
    yield _flow(panel, [figures] if width > 2 * abreast else small[:counted], width) + _flow(
        panel, small[counted:], width
    )


def _tiny(item: Item) -> Item:
    return item._replace(share=0.62) if isinstance(item, Icon) else item


def _draw_lines(panel: Panel, lines: Lines, box: Box, lit: bool, align: float = LEFT) -> None:
    """In the middle of a box's height, all in one size."""
    pitch = min(_ROOMY_LINE * panel.magnify, box.h / max(1, len(lines)))
    panel.magnify = max(1.0, min([panel.magnify, *(box.w / panel.row_width(line) for line in lines)]))
    for line, row in zip(lines, Box.around(box.centre, box.w, pitch * len(lines)).rows(len(lines), 0), strict=True):
        # A favor's long name may take the padding too.
        row = row.inset(-5 * (panel.row_width(line) * NARROWEST > row.w), 0)
        panel.row(in_ivory(line, lit), tight(row), align=align)


def _room(panel: Panel) -> tuple[Box, int]:
    """Where a plate's words go, and how many lines of them."""
    room = panel.area.inset(8, 1 if panel.area.h < 4 * _LINE else 5)
    return room, int(room.h / _LINE)


def draw_own(panel: Panel, own: OwnPlate) -> None:
    """The portrait and the last deed are shown if they leave room for the rest."""
    (room, most), lit = _room(panel), own.on_turn
    tint = tint_of(own.colour, 0.7 if lit else 0.2)
    if room.w < 2 * room.h and (lines := _beneath_a_heading(panel, own, room.w, most - 2)):
        heading, rest = panel.area.cut_top(panel.area.h * 0.33)
        draw_ground(panel, panel.area, lit, tint, heading)
        draw_heading(panel, heading, own.portrait, [(each[1:], []) for each in _titles(panel, own)])
        _draw_lines(panel, lines, rest.inset(room.x, 4), lit)
        return
    draw_ground(panel, panel.area, lit, tint)
    face, beside = room.cut_left(min(room.h - 10, _LARGEST_FACE), 6)
    if room.w > 4 * face.w and len(next(_own_forms(panel, own, beside.w))) <= most:
        panel.icon(own.portrait, face.centre, face.w)
        room = beside
    lines = _first_within(_own_forms(panel, own, room.w), most)
    _draw_lines(panel, _with_the_deed(panel, own, lines, room.w, most), room, lit)


def _beneath_a_heading(panel: Panel, own: OwnPlate, width: float, most: int) -> Lines:
    """All but the title, or nothing if that takes too many lines."""
    titles = _titles(panel, own)
    fitting = (lines[1:] for lines in _own_forms(panel, own, width) if lines[0] in titles and len(lines) <= most + 1)
    lines = next(fitting, [])
    return lines and _with_the_deed(panel, own, lines, width, most)


def _with_the_deed(panel: Panel, own: OwnPlate, lines: Lines, width: float, most: int) -> Lines:
    deeds = [each for each in told(own.deeds, latest=True) if panel.row_width(each) * NARROWED <= width]
    return lines + deeds[: max(0, min(1, most - len(lines)))]


def draw_calendar(panel: Panel, next_event: Notice, tie_break: Notice | None) -> None:
    room, most = _room(panel)
    event: Lines = [[*map(_bold, way.of(next_event.words))] for way in WORDS_FIRST[:2]]
    ties = [*_ties(panel, tie_break.livery)] if tie_break else []
    rows = [event, ties] if most > 1 or not ties else [[[*event[1], 6, *each] for each in ties]]
    lines = [first_to_fit(panel, forms, room.w) for forms in rows if forms]
    draw_ground(panel, panel.area, lit=False)
    _draw_lines(panel, lines, room, lit=True, align=CENTRE)


def _ties(panel: Panel, livery: str) -> Iterator[list[Item]]:
    """Ever shorter. At the last an emblem stands for the name."""
    whole = panel.say(name(livery))
    for who in (whole, first_name(whole), ""):
        yield [Word(_("Tie-break: {who}", who=who), theme.IVORY, PLAIN), *[Icon(livery, share=0.7)] * (not who)]


def _bold(item: Item) -> Item:
    return Word(item.text, item.colour) if isinstance(item, Word) else item


def draw_favors(panel: Panel, heading: Words, favors: Sequence[Notice]) -> None:
    """In two columns, each with the money that lies on it."""
    title, room = panel.area.cut_top(panel.area.h / 4.6, 3)
    draw_ground(panel, panel.area, False, tint_of(theme.GOLD, 0.2), title)
    panel.row([Word(heading, theme.GOLD, DISPLAY)], title, align=CENTRE)
    rows = room.inset(theme.PAD, 2).rows(max(3, ceil(len(favors) / 2)), 0)
    for favor, cell in zip(favors, (cell for row in rows for cell in row.columns(2, 2 * theme.PAD)), strict=False):
        draw_both_ends(panel, cell, in_ivory(FULL.of(favor.words[:1]), lit=False), FULL.of(favor.words[1:]))


def draw_pile(panel: Panel, heading: Words, notices: Sequence[Notice], deeds: Sequence[Words]) -> None:
    """In a game for one, with the last deed."""
    draw_ground(panel, panel.area, lit=False)
    room, most = _room(panel)
    room = room.inset(_BETWEEN, 0)
    deed = [first_to_fit(panel, told(deeds, latest=True), room.w)] if deeds else []
    title: list[Item] = [Word(heading, QUIET, DISPLAY)]
    forms = (
        _flow(panel, [title * titled, *([*way.of(each.words), _BETWEEN] for each in notices)], room.w)
        for titled in (True, False)
        for way in WORDS_FIRST
    )
    _draw_lines(panel, _first_within(forms, most - len(deed)) + deed, room, lit=False, align=CENTRE)
