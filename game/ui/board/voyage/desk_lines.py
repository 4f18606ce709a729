"""The single lines at an edge of a table: the order of play, and the time with the latest news."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import Notice, PlayerSummary, VoyageSummary
from game.text import Line, Words, _, name
from game.ui.app.spans import FULL, NARROWED, WORDS_FIRST, Brevity
from game.ui.board.voyage.cards import first_name, in_ivory
from game.ui.toolkit import CENTRE, LEFT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import LEADING, PLAIN

_PADDING: Final = 7
_CHEVRON: Final = 14
_CUT: Final = 8
_GROWN: Final = 1.15
JUST_NOW: Final = Word(_("Just now:"), theme.GOLD)

Cells = list[list[Item]]


class OrderEntry(NamedTuple):
    """A player's place in the order of play."""

    player: int
    livery: str
    on_turn: bool
    rank: Words
    whereabouts: Figure
    arrived: bool

    @classmethod
    def of(cls, player: PlayerSummary, arrived: bool) -> "OrderEntry":
        return cls(player.player, player.livery, player.on_turn, player.rank, player.whereabouts, arrived)


class Bulletin(NamedTuple):
    time: Words
    next_event: Figure
    tie_break: Figure
    who: str
    """The corporation that acted last. Empty in a game for one."""
    deeds: tuple[Words, ...]
    since: Words
    """What has happened after that."""

    @classmethod
    def of(cls, summary: VoyageSummary, log: Sequence[Line]) -> "Bulletin":
        """The log has its newest line first."""
        since = log[0].text if log and all(log[0].icon != each.livery for each in summary.players) else ""
        last = next(
            (each for each in summary.players if each.player == summary.latest or len(summary.players) == 1), None
        )
        tie_break = summary.tie_break.words[:1] if summary.tie_break else ()
        who, deeds = (last.livery * (len(summary.players) > 1), last.deeds) if last else ("", ())
        return cls(summary.time, summary.next_event.words, tie_break, who, deeds, since)


def _widths(panel: Panel, cells: Cells) -> list[float]:
    return [panel.row_width(items) + 2 * _PADDING for items in cells]


def _first_to_fit(panel: Panel, forms: Iterable[Cells], gap: float) -> Cells:
    cells: Cells = []
    for cells in forms:
        if sum(_widths(panel, cells)) * NARROWED + gap * (len(cells) - 1) <= panel.area.w:
            break
    return cells


def _boxes(panel: Panel, line: Box, cells: Cells, gap: float, weights: Sequence[float]) -> Iterator[Box]:
    """Spare room goes first to large text, and then to the cells by their weights. A shortage is shared by all."""
    words = [panel.row_width(items) for items in cells]
    room = line.w - gap * (len(cells) - 1) - 2 * _PADDING * len(cells)
    scale = min(panel.magnify, room / sum(words))
    panel.magnify, spare, rest = max(1.0, scale), room - sum(words) * scale, line
    for width, weight in zip(words, weights, strict=True):
        box, rest = rest.cut_left(width * scale + 2 * _PADDING + spare * weight / sum(weights), gap)
        yield box


def _turn(turn: OrderEntry, who: Words | None, detail: int) -> list[Item]:
    """With less and less `detail`, from 4 down to 0. `who` is None for the reader."""
    colour = theme.INK if turn.on_turn else theme.CORPORATIONS[turn.livery]
    emblem: list[Item] = [Icon(turn.livery, colour, share=0.8)] * (detail > 1 and turn.on_turn)
    if turn.on_turn and who is None:
        return [*emblem, Word(_("Your turn"), colour)]
    called = Word(who or _("You"), colour)
    if turn.on_turn:
        return (
            [*emblem, Word(_("{who} is to move", who=who), colour)]
            if detail
            else [Word(turn.rank, colour, PLAIN), called]
        )
    rank: list[Item] = [Word(turn.rank, theme.GOLD, PLAIN)] * (detail > 2 or not turn.whereabouts)
    where = Brevity(icons=False, short=detail < 4 and not turn.arrived).of(turn.whereabouts)
    arrow: list[Item] = [Icon("arrow", theme.MUTED, share=0.55)] * (0 < detail < 4 and not turn.arrived)
    return [*rank, called, *arrow, *where] if where else [called, *rank]


def _orders(panel: Panel, turns: Sequence[OrderEntry], reader: int | None) -> Iterator[Cells]:
    """Ever shorter: with whole names, then with first names."""
    names = [None if turn.player == reader else panel.say(name(turn.livery)) for turn in turns]
    first_names = [each and first_name(each) for each in names]
    for called, details in ((names, (4, 3, 2, 1)), (first_names, (1, 0))):
        for detail in details:
            yield [_turn(turn, who, detail) for turn, who in zip(turns, called, strict=True)]


def draw_order(panel: Panel, turns: Sequence[OrderEntry], reader: int | None) -> None:
    """From the mover on. `reader` is called "You", unless two people share the line."""
    cells = _first_to_fit(panel, _orders(panel, turns, reader), _CHEVRON)
    for turn, items, box in zip(
        turns, cells, _boxes(panel, panel.area, cells, _CHEVRON, [1] * len(cells)), strict=True
    ):
        colour = theme.CORPORATIONS[turn.livery]
        if turn.on_turn:
            panel.plate(box.inset(1), colour, None, _CUT)
        else:
            panel.plate(box.inset(1), theme.SPACE, None, _CUT)
        if box.x:
            panel.icon("right", (box.x - _CHEVRON / 2, box.centre[1]), 18, theme.GOLD)
        panel.row(in_ivory(items, lit=False), box.inset(_PADDING, 0), align=CENTRE)


def _draw_cells(panel: Panel, line: Box, forms: Iterable[Cells], last_grows: bool) -> None:
    cells = _first_to_fit(panel, ([*filter(None, cells)] for cells in forms), 2)
    if not cells:
        return
    weights = [float(not last_grows or items is cells[-1]) for items in cells]
    for items, box in zip(cells, _boxes(panel, line, cells, 2, weights), strict=True):
        if box.x > line.x:
            panel.plate(Box(box.x - 2, box.y + 6, 2, box.h - 12), theme.BRONZE, None, 0)
        panel.row(in_ivory(items, lit=True), box.inset(_PADDING, 0), align=LEFT if last_grows else CENTRE)


def draw_display(panel: Panel, heading: Words, notices: Sequence[Notice]) -> None:
    title: list[Item] = [Word(heading, theme.GOLD)]
    forms = ([title, *(way.of(notice.words) for notice in notices)] for way in WORDS_FIRST)
    _draw_cells(panel, panel.area, forms, last_grows=False)


def _calendars(news: Bulletin) -> list[Cells]:
    """Ever shorter. The tie-break takes the place of the time."""
    event, bare = ([_bold(item) for item in way.of(news.next_event)] for way in WORDS_FIRST[:2])
    if news.tie_break:
        return [[event, FULL.of(news.tie_break)], [bare, WORDS_FIRST[1].of(news.tie_break)]]
    return [[[Word(news.time, theme.MUTED, PLAIN)], event], [event], [bare]]


def _bold(item: Item) -> Item:
    return Word(item.text, item.colour) if isinstance(item, Word) else item


def _reports(news: Bulletin) -> list[Cells]:
    """Ever shorter. The last has an emblem for the name."""
    since: list[Item] = [Word(news.since, theme.MUTED, PLAIN)] * bool(news.since)
    if not news.deeds:
        return [[since]]
    who: list[Item] = [Word(name(news.who), theme.CORPORATIONS[news.who]), 2] if news.who else []
    told: Cells = [[*who, Word(deed, face=PLAIN)] for deed in news.deeds]
    briefest: list[Item] = [*[Icon(news.who, share=0.8)] * bool(news.who), told[-1][-1]]
    flagged: Cells = [[JUST_NOW, *each] for each in told]
    return [*([each, since] for each in flagged if since), *([each] for each in (*flagged, *told)), [briefest]]


def draw_news(panel: Panel, news: Bulletin) -> None:
    """On one line, or on two where the place is deep enough."""
    calendars, reports = _calendars(news), _reports(news)
    if panel.area.h < 2 * theme.SMALL:
        flagged = [report for report in reports if len(report[0]) > 1 and report[0][0] == JUST_NOW]
        forms = [
            [*calendar, *report]
            for shown in (flagged, reports[:-1] or reports)
            for calendar in calendars
            for report in shown
        ]
        # For large text it would rather say less than stay small.
        grown = (form for form in forms if sum(_widths(panel, form)) * min(panel.magnify, _GROWN) <= panel.area.w)
        forms = (
            [*islice(grown, 1), *forms]
            if panel.magnify > 1 and panel.area.h > _GROWN * theme.SMALL * LEADING
            else forms
        )
        _draw_cells(panel, panel.area, [*forms, [*calendars[-1], *reports[-1]], calendars[-1]], last_grows=True)
    else:
        upper, lower = panel.area.rows(2, 2)
        _draw_cells(panel, lower, reports, last_grows=True)
        _draw_cells(panel, upper, calendars, last_grows=False)
