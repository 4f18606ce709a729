"""The couch's panels beside the map: a plate for each player, the favors on display, and the time."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.seat.voyage.summary import Notice, PlayerSummary
from game.text import Words, _
from game.ui.app.spans import FULL, ICONS_FIRST, NARROWED, WORDS_FIRST, Brevity, first_to_fit
from game.ui.board.voyage import cabin
from game.ui.board.voyage.cards import Items, draw_both_ends
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD, DISPLAY, PLAIN

HEIGHT: Final = 204
WITH_A_CABIN: Final = 140 + cabin.HEIGHT
_LINE: Final = 28
_EMBLEM: Final = 18
_AIR: Final = 40
"""The most that is added between two things on display."""
_ROOMY: Final = 188
"""A higher plate has a larger portrait."""


class PlayerPlate(NamedTuple):
    summary: PlayerSummary
    portrait: str
    money: int | None
    """As far as it has been counted up."""
    note: Items = ()
    """What the player is planning, or what a review says of them."""
    latest: bool = False
    """They were the last to do anything."""


def draw_plate(panel: Panel, plate: PlayerPlate) -> None:
    player, colour = plate.summary, theme.CORPORATIONS[plate.summary.livery]
    if player.on_turn:
        panel.plate(panel.area, theme.mix(theme.PANEL, colour, 0.1), colour, 14, 4)
    else:
        panel.plate(panel.area, theme.PANEL, theme.BRONZE, 14)
    panel.topic(panel.area, lambda: player.about)
    roomy = panel.area.h > _ROOMY
    line = _LINE + 2 if roomy else _LINE - 1
    foot, room = panel.area.inset(14, 10 if roomy else 5).cut_bottom(line + 4 * roomy, 4 * roomy)
    with_a_cabin = panel.area.h > HEIGHT + 1
    aboard, room = room.cut_bottom(cabin.HEIGHT if with_a_cabin else line, 2 * roomy)
    hold, head = room.cut_bottom(0 if with_a_cabin else line + 2 * roomy)
    tall = roomy and panel.area.w > 2 * HEIGHT and plate.money is not None
    face = Box(room.x, room.y, *[room.h - 4 if tall else head.h] * 2)
    draw_portrait(panel, face.inset(1), plate.portrait, player.livery, high=tall)
    order, heading = head.cut_left(face.w, 8)[1].cut_bottom(line + 1)
    title: list[Item] = [Word(player.title, colour, DISPLAY)]
    score = Brevity(short=True).of(player.score)
    if panel.row_width(title, theme.SMALL) * NARROWED + panel.row_width(score, 34) * 0.85 > heading.w:
        score = Brevity(short=True).of([span for span in player.score if span.text])  # The cup gives way to a name.
    draw_both_ends(panel, heading, title, score, 34)
    tabbed = tall and panel.row_width([Word(player.rank)]) * NARROWED < face.w
    if tabbed:
        _draw_rank(panel, face.cut_bottom(_LINE)[0].moved((0, 4)), player)
    _draw_order(panel, order, plate, ranked=not tabbed)
    if with_a_cabin:
        cabin.draw_cabin(panel, aboard.cut_bottom(6)[1], player.aboard)
    else:
        _draw_holdings(panel, hold.cut_left((face.w + 8) * tall)[1], aboard, plate)
    if player.deeds:
        panel.plate(foot._replace(h=1, y=foot.y - 2 * roomy), theme.mix(theme.PANEL, colour, 0.3), None, 0)
        draw_deed(panel, foot.cut_right(4)[1], player.deeds, plate.latest)


def draw_portrait(panel: Panel, box: Box, portrait: str, livery: str, high: bool = False) -> None:
    """A face, with its corporation's emblem at its foot, or else `high` up."""
    colour, radius = theme.CORPORATIONS[livery], box.w / 2
    panel.icon(portrait, box.centre, box.w)
    size = min(radius * 0.4, _EMBLEM)
    badge = (box.x + size * 0.7, box.y + size * 0.8) if high else (box.right - size * 0.8, box.bottom - size * 0.9)
    panel.add(Stud(badge, size, colour, theme.BRASS, 2))
    panel.icon(livery, badge, size * 1.3, theme.SPACE)


def _draw_rank(panel: Panel, box: Box, player: PlayerSummary) -> None:
    if player.rank:
        panel.plate(box, theme.GOLD if player.on_turn else theme.SPACE, None if player.on_turn else theme.BRONZE, 7)
        panel.row([Word(player.rank, theme.SPACE if player.on_turn else theme.GOLD)], box, align=CENTRE)


def _draw_order(panel: Panel, box: Box, plate: PlayerPlate, ranked: bool) -> None:
    player = plate.summary
    if player.rank and ranked:
        rank, box = box.cut_left(panel.row_width([Word(player.rank)]) + 8, 5)
        _draw_rank(panel, rank.inset(0, 0.5), player)
    forms = [[*way.of(player.whereabouts), *note] for note in ([6, *plate.note], []) for way in ICONS_FIRST]
    panel.row(first_to_fit(panel, forms, box.w), box)


def _draw_holdings(panel: Panel, upper: Box, lower: Box, plate: PlayerPlate) -> None:
    """Cargo and money on one line, and what else is aboard on the next; without money, a line for each class."""
    player = plate.summary
    if plate.money is None:
        whole = all(panel.row_width(FULL.of(each)) * NARROWED <= upper.w for each in player.aboard)
        for each, line in zip(player.aboard, (upper, lower), strict=False):
            panel.row(Brevity(short=not whole).of(each), line)
        return
    purse: list[Item] = [Icon("coin", share=0.9), Word(str(plate.money), theme.GOLD)]
    right, left = upper.cut_right(panel.row_width(purse, 34) + 1, theme.GAP)
    panel.row(purse, right, 34, RIGHT)
    cargo = first_to_fit(panel, (way.of(*player.cargo) for way in ICONS_FIRST), left.w)
    panel.row(cargo or [Word(_("Empty hold"), theme.MUTED, PLAIN)], left)
    first, others = player.aboard[:1], player.aboard[1:]
    forms = (
        FULL.of(*player.aboard),
        [*Brevity(short=True).of(*first), 6, *FULL.of(*others)],
        Brevity(short=True).of(*player.aboard),
    )
    aboard = first_to_fit(panel, forms, lower.w)
    panel.row([Word(item.text, theme.TEXT, PLAIN) if isinstance(item, Word) else item for item in aboard], lower)


def draw_deed(panel: Panel, box: Box, deeds: Sequence[Words], latest: bool = False) -> None:
    """The longest of the sentences that fits on a line without being narrowed."""
    forms: list[list[Item]] = [[Word(words, theme.IVORY if latest else theme.MUTED, PLAIN)] for words in deeds]
    marked: list[list[Item]] = [[Word(_("Just now:"), theme.GOLD, PLAIN), *each] for each in forms if latest]
    panel.row(first_to_fit(panel, marked + forms, box.w * NARROWED), box)


def draw_display(panel: Panel, heading: Words, notices: Sequence[Notice]) -> None:
    """On one line."""
    title: list[Item] = [Word(heading, theme.GOLD, BOLD)]
    ways = (*WORDS_FIRST[:2], Brevity(icons=False, short=True))
    forms = [[title, *(way.of(notice.words) for notice in notices)] for way in ways]
    room, gap = panel.area.inset(theme.PAD, 0), 14
    widths = [[panel.row_width(items) + gap for items in form] for form in forms]
    index = next((index for index, each in enumerate(widths) if sum(each) * NARROWED <= room.w), -1)
    squeeze = min(1.0, room.w / sum(widths[index]))
    spare = min(_AIR, (room.w - sum(widths[index]) * squeeze) / len(widths[index]))
    room = room.cut_right(sum(widths[index]) * squeeze + spare * len(widths[index]))[0]
    panel.plate(room.inset(-theme.PAD, 0), theme.PANEL, theme.BRONZE, 12)
    for items, width, notice in zip(forms[index], widths[index], (None, *notices), strict=True):
        cell, room = room.cut_left(width * squeeze + spare)
        panel.row(items, cell.inset(gap * squeeze / 2 - 1, 0), align=CENTRE)
        if notice:
            _explain(panel, cell, notice)


def _explain(panel: Panel, box: Box, notice: Notice) -> None:
    panel.topic(box, lambda: notice.about)


def draw_calendar(panel: Panel, time: Words, next_event: Notice) -> None:
    panel.plate(panel.area, theme.PANEL, theme.BRASS, 14, 2)
    upper, lower = panel.area.inset(10, 5).cut_top(panel.area.h - 38)
    event = [Word(item.text, item.colour) if isinstance(item, Word) else item for item in FULL.of(next_event.words)]
    panel.row(first_to_fit(panel, (event, event[1:]), upper.w, 32), upper, 32, CENTRE)
    panel.row([Word(time, theme.TEXT, PLAIN)], lower, align=CENTRE)
    _explain(panel, panel.area, next_event)


def draw_tie_break(panel: Panel, notice: Notice) -> None:
    panel.plate(panel.area, theme.PANEL, theme.BRASS, 14, 2)
    for span, line in zip(notice.words, panel.area.inset(10, 5).rows(2, 0), strict=True):
        panel.row(first_to_fit(panel, (way.of([span]) for way in WORDS_FIRST), line.w), line, align=RIGHT)
    _explain(panel, panel.area, notice)
