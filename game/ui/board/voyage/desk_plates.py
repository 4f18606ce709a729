"""The plates at an edge of a table: a person's own, the calendar, and what is on display. Each fits its place."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import Notice, PlayerSummary, VoyageSummary
from game.text import Words, _, money, name
from game.ui.app.spans import FULL, NARROWED, WORDS_FIRST, Brevity, first_to_fit
from game.ui.board.voyage.cards import CUT, NARROWEST, PADDING, QUIET, draw_face, first_name, tight
from game.ui.board.voyage.rival_cards import JUST_NOW, draw_heading, fitting_deed, place_in_order, rank_in_words, told
from game.ui.toolkit import CENTRE, LEFT, Box, Icon, Item, Panel, Place, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_LINE: Final = 27
"""The least pitch."""
_ROOMY_LINE: Final = 32
_LARGEST_FACE: Final = 92
_BETWEEN: Final = 10
_INLAY: Final = (10, 12, 24)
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
    number: int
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
            rank=rank_in_words(player, summary) if company else "",
            number=place_in_order(player, summary) * company,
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
        return [[Word(_("Your turn"), theme.GOLD)], [Word(_("Now"), theme.GOLD)]]
    names: Lines = [[Word(each, own.colour, DISPLAY)] for each in (whole, first_name(whole))]
    rank: list[Item] = [4, Word(own.rank, theme.IVORY, PLAIN)] if own.rank else []
    unranked: Lines = names * bool(own.number)
    return [[*names[0], *rank], *unranked[:1], [*names[1], *rank], *unranked[1:], [emblem, *rank], [emblem]]


def _wealth(own: OwnPlate) -> Lines:
    return [_SHORT.of(own.score), [] if own.money is None else [Word(money(own.money), theme.GOLD)]]


def _own_forms(panel: Panel, own: OwnPlate, width: float) -> Iterator[Lines]:
    """Who they are over what they have; then all run together, ever more briefly, and last without the name."""
    titles, belongings = _titles(panel, own), [*_belongings(panel, own, width)]
    wealth = _wealth(own)
    abreast = panel.row_width([item for each in wealth for item in each]) + 2 * _BETWEEN
    if abreast * NARROWED > width:
        wealth[0] = _SHORT.of([span for span in own.score if span.text])
    title = first_to_fit(panel, titles, width - abreast * (width > 2 * abreast))
    head = _flow(panel, wealth, width)
    head = _flow(panel, [title, *head], width) if width > 2 * abreast else [title, *head]
    yield from (head + _flow(panel, [*cargo, *aboard], width) for cargo, aboard in belongings)
    emblem: list[Item] = [Icon(own.livery, share=0.8)]
    small = [[*map(_tiny, phrase)] for phrase in (*wealth, *belongings[-1][0], *belongings[-1][1])]
    yield from (_flow(panel, [head, *small], width) for head in (title, emblem))
    counted = len(wealth) + len(belongings[-1][0])
    figures = [item for phrase in small[:counted] for item in phrase]
    yield _flow(panel, [figures] if width > 2 * abreast else small[:counted], width) + _flow(
        panel, small[counted:], width
    )


def _tiny(item: Item) -> Item:
    return item._replace(share=0.62) if isinstance(item, Icon) else item


def _draw_lines(panel: Panel, lines: Lines, box: Box, align: float = LEFT) -> None:
    """In the middle of a box's height, all in one size."""
    pitch = min(_ROOMY_LINE * panel.magnify, box.h / max(1, len(lines)))
    panel.magnify = max(1.0, min([panel.magnify, *(box.w / panel.row_width(line) for line in lines)]))
    for line, row in zip(lines, Box.around(box.centre, box.w, pitch * len(lines)).rows(len(lines), 0), strict=True):
        # A favor's long name may take the padding too.
        row = row.inset(-5 * (panel.row_width(line) * NARROWEST > row.w), 0)
        panel.row(line, tight(row), align=align)


def _room(panel: Panel) -> tuple[Box, int]:
    """Where a plate's words go, and how many lines of them."""
    shallow = panel.area.h < 4 * _LINE
    room = panel.area.inset(PADDING, 2 if shallow else 7).moved((0, 2 * shallow))
    return room, int(room.h / _LINE)


def draw_own(panel: Panel, own: OwnPlate) -> None:
    """The portrait and the last deed are shown if they leave room for the rest."""
    room, most = _room(panel)
    if room.w < 2 * room.h:
        room = room.moved((0, -3 * (room.h < 6 * _LINE)))
        head, rest = room.cut_top(min(_LARGEST_FACE, max(2 * _LINE, room.h - 5 * _LINE)), 1)
        if lines := _beneath_a_heading(panel, own, room.w, int(rest.h / _LINE)):
            _draw_heading(panel, own, head)
            _draw_lines(panel, lines, rest.cut_top(min(rest.h, (len(lines) + 0.3) * _ROOMY_LINE * panel.magnify))[0])
            return
    side = min(room.h - 8, _LARGEST_FACE, room.w / 4.2)
    face, width = Box(room.x, room.centre[1] - side / 2, side, side), room.w - side - 28
    for told_too in (True, False):
        for has_face in (True, False)[room.w < 2 * room.h :]:
            forms = islice(_own_forms(panel, own, width if has_face else room.w), 3)
            if lines := _first_whole(panel, own if told_too else None, forms, (width if has_face else room.w, most)):
                taken = draw_face(panel, face, own.portrait, own.number, own.colour).w + 6 if has_face else 0
                _draw_lines(panel, lines, room.cut_left(taken)[1])
                return
    _draw_lines(panel, _first_within(_own_forms(panel, own, room.w), most), room)


def _first_whole(panel: Panel, own: OwnPlate | None, forms: Iterable[Lines], room: tuple[float, int]) -> Lines:
    """The first form that fits, with the owner's deed if one is given. Else nothing."""
    for lines in (each for each in forms if len(each) <= room[1]):
        if not (own and own.deeds):
            return lines
        if (longer := _with_the_deed(panel, own, lines, *room)) != lines:
            return longer
    return []


def _draw_heading(panel: Panel, own: OwnPlate, box: Box) -> None:
    notes: Lines = _titles(panel, own) if own.on_turn else [[Word(own.rank, theme.IVORY, PLAIN)]]
    names = _titles(panel, own._replace(on_turn=False, rank="", number=1))
    draw_heading(panel, box, own.portrait, (own.number * (not own.on_turn), own.colour), names, notes)


def _beneath_a_heading(panel: Panel, own: OwnPlate, width: float, most: int) -> Lines:
    """All but the title, or nothing if that takes too many lines."""
    wealth = _wealth(own)
    if panel.row_width([item for each in wealth for item in each]) * NARROWED + _BETWEEN > width:
        wealth[0] = _SHORT.of([span for span in own.score if span.text])
    head = _flow(panel, wealth, width)
    forms = [_flow(panel, [*cargo, *aboard], width) for cargo, aboard in _belongings(panel, own, width)]
    if own.deeds:
        forms.reverse()
    lines = next((head + lines for lines in forms if len(head + lines) <= most), [])
    return lines and _with_the_deed(panel, own, lines, width, most)


def _with_the_deed(panel: Panel, own: OwnPlate, lines: Lines, width: float, most: int) -> Lines:
    """On two lines if there is room, so that it can say when it was."""
    plain: Lines = [[Word(each, theme.IVORY, PLAIN)] for each in own.deeds]
    marked = told(own.deeds, latest=True)
    forms = [[each] for each in marked[: len(plain)]] + [[[JUST_NOW], each] for each in plain]
    for deed in (*forms, *([each] for each in marked[len(plain) :])):
        if len(lines + deed) <= most and panel.row_width(deed[-1]) * NARROWED <= width:
            return lines + deed
    for line in marked[: 2 * len(plain)]:
        if len(flowed := _flow(panel, [lines[-1], line], width)) == 1:
            return lines[:-1] + flowed
    return lines


def has_two_lines(place: Place) -> bool:
    return place.inside.h >= 2 * _LINE + 4


def draw_calendar(panel: Panel, next_event: Notice, tie_break: Notice | None, deeds: Sequence[Words]) -> None:
    """Under the next event stands the tie-break. Its reader's own deed, if that is the latest, shrinks it to a cup."""
    room, most = _room(panel)
    event: Lines = [[*map(_bold, way.of(next_event.words))] for way in WORDS_FIRST[:2]]
    ties = [*_ties(panel, tie_break.livery)] if tie_break else []
    if deeds and tie_break:
        event, ties = [[*event[1], Icon("trophy", share=0.6), Icon(tie_break.livery, share=0.6)]], []
    rows = [event, ties] if most > 1 or not ties else [[[*event[1], 6, *each] for each in ties]]
    lines = [first_to_fit(panel, forms, room.w - 8 * (not ties)) for forms in rows if forms]
    if deeds:
        room = room.inset(-6, 0)
        lines.append(fitting_deed(panel, told(deeds, latest=True, own=True), room.w))
    elif not ties:
        panel.plate(Box.around(room.centre, room.w, min(room.h - 6, 40 * panel.magnify)), _INLAY, None, CUT)
    _draw_lines(panel, lines, room, align=CENTRE)


def _ties(panel: Panel, livery: str) -> Iterator[list[Item]]:
    """Ever shorter. At the last an emblem stands for the name."""
    whole = panel.say(name(livery))
    for who in (whole, first_name(whole), ""):
        yield [Word(_("Tie-break: {who}", who=who), theme.IVORY, PLAIN), *[Icon(livery, share=0.7)] * (not who)]


def _bold(item: Item) -> Item:
    return Word(item.text, item.colour) if isinstance(item, Word) else item


def draw_favors(panel: Panel, heading: Words, favors: Sequence[Notice]) -> None:
    """In two columns, each with the money that lies on it."""
    title, room = panel.area.inset(PADDING, 6).cut_top(panel.area.h / 4.2)
    panel.row([Word(heading, theme.GOLD, DISPLAY)], title.inset(theme.PAD, 0))
    rows = room.inset(theme.PAD, 2).rows(max(3, ceil(len(favors) / 2)), 0)
    for favor, cell in zip(favors, (cell for row in rows for cell in row.columns(2, 2 * theme.PAD)), strict=False):
        panel.row(FULL.of(favor.words[:1], favor.words[1:]), cell)


def draw_pile(panel: Panel, heading: Words, notices: Sequence[Notice], deeds: Sequence[Words]) -> None:
    """In a game for one, with the last deed."""
    room, most = _room(panel)
    room = room.inset(_BETWEEN, 0)
    deed = [first_to_fit(panel, told(deeds, latest=True), room.w)] if deeds else []
    title: list[Item] = [Word(heading, QUIET, DISPLAY)]
    forms = (
        _flow(panel, [title * titled, *([*way.of(each.words), _BETWEEN] for each in notices)], room.w)
        for titled in (True, False)
        for way in WORDS_FIRST
    )
    _draw_lines(panel, _first_within(forms, most - len(deed)) + deed, room, align=CENTRE)
