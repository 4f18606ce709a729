"""Each player's facts, as a plate in a corner of the stage or as a strip at a table; and the favors on display."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about
from game.seat.plutocracy.facts import FavorFacts, PlayerFacts
from game.text import Words, _, join, money, name
from game.text import plutocracy as words
from game.ui.board.plutocracy import last_turn
from game.ui.board.plutocracy.player_cards import councilor_items, draw_progress, on_board, status_words
from game.ui.board.plutocracy.world_tags import bound_for
from game.ui.toolkit import RIGHT, Box, Icon, Item, Panel, Word, frames
from game.ui.toolkit.widgets import Row, Spans, spacer
from sprites import theme
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 130
_FOOT: Final = 36
"""The line beneath a plate, which lies on the sky."""
_FAVOR_ROW: Final = 46


class Corner(NamedTuple):
    """What a player's plate shows."""

    player: PlayerFacts
    money: int
    note: Sequence[Item]
    ahead: bool
    turn: tuple[Event, ...]
    on_earth: bool
    """They are the mover, and on Earth or choosing it."""
    rival: str = ""


def _who(key: str, rival: str) -> list[Item]:
    face: list[Item] = [Icon(f"rival-{rival}", share=1.15), 2] if rival else []
    return [Icon(key), 2, *face, Word(name(key), theme.CORPORATIONS[key], DISPLAY)]


def _goods(player: PlayerFacts, purse: int) -> list[Item]:
    """The money, and only the cargo that is there."""
    goods: list[Item] = [Icon("coin"), Word(str(purse)), 4]
    for resource, units in zip(t.RESOURCES, player.cargo, strict=True):
        goods += [Icon(resource, share=0.88), Word(str(units)), 4] if units else []
    return goods


def draw_strip(panel: Panel, player: PlayerFacts, purse: int, rival: str) -> None:
    """The name gives way to a full hold."""
    key, colour = player.corporation, theme.CORPORATIONS[player.corporation]
    edge, tint = (colour, 0.16) if player.on_turn else (theme.mix(theme.PANEL, colour, 0.5), 0.05)
    panel.plate(panel.area, theme.mix(theme.PANEL, colour, tint), edge, 12, 1 + player.on_turn)
    held: list[Item] = [Word(status_words(player), theme.MUTED, PLAIN)]
    if player.status == t.ACTIVE:
        held = [*_goods(player, purse), *on_board(player)]
    if player.status != t.REMOVED:
        held += [theme.GAP, *councilor_items(player)]
    who, room = _who(key, rival), panel.area.inset(12, 2)
    if panel.row_width(who) * 0.87 + panel.row_width(held) > room.w:
        who = who[:1]
    Row(Spans(who, theme.BODY), spacer(), Spans(held, theme.BODY, RIGHT), gap=0).draw(panel, room)
    panel.topic(panel.area, partial(about.about_player, key))


def draw_corner(panel: Panel, corner: Corner) -> None:
    player = corner.player
    key, colour = player.corporation, theme.CORPORATIONS[player.corporation]
    foot, plate = panel.area.cut_bottom(_FOOT)
    if player.on_turn:
        frames.deco(panel, plate, colour, 4, theme.mix(theme.PANEL, colour, 0.16))
    else:
        frames.deco(panel, plate, theme.mix(theme.PANEL, colour, 0.4))
    upper, lower = plate.inset(14, 6).cut_top(44)
    score: list[Item] = [*[Icon("trophy", share=0.8)] * corner.ahead, *councilor_items(player)]
    points, title = upper.cut_right(panel.row_width(score, 34) + 1)
    panel.row(_who(key, corner.rival), title, 32)
    panel.topic(plate, partial(about.about_corner, key, corner.ahead))
    if player.status == t.REMOVED:
        panel.text(status_words(player), lower, colour=theme.MUTED)
        return
    panel.row(score, points, 34, RIGHT)
    _draw_hold(panel, lower, corner)
    _draw_foot(panel, foot.inset(8, 0), corner)


def _draw_hold(panel: Panel, box: Box, corner: Corner) -> None:
    """When the hold is full of things, they all shrink."""
    player, goods = corner.player, _goods(corner.player, corner.money)
    others: list[Item] = [*bound_for(player.passenger)] if player.passenger else []
    if player.status != t.ACTIVE:
        others = [Word(status_words(player), theme.MUTED, PLAIN)]
    if player.favor:
        others += [Icon(player.favor), *[Word(str(player.cut))] * bool(player.cut)]
    if panel.row_width(goods + others) > box.w:
        goods, others = ([_smaller(item) for item in items] for items in (goods, others))
    if panel.row_width(goods + others) > box.w:
        others = [item for item in others if isinstance(item, Icon)]
    right, left = box.cut_right(panel.row_width(others) + 1)
    panel.row(goods, left, theme.BODY)
    panel.row(others, right, align=RIGHT)
    if player.favor:
        panel.topic(right.cut_right(40)[0], partial(about.about_favor, player.favor))


def _smaller(item: Item) -> Item:
    return item._replace(share=0.7) if isinstance(item, Icon) else item


def _draw_foot(panel: Panel, box: Box, corner: Corner) -> None:
    player = corner.player
    if corner.on_earth:
        draw_progress(panel, box, player)
        return
    for progress in reversed(player.progress):
        if progress.member or (progress.open and progress.has >= t.SOCIETY_NEEDS[progress.society]):
            cell, box = box.cut_right(32)
            panel.icon(t.SOCIETIES[progress.society], cell.centre, 28, alpha=255 if progress.member else 170)
            badge = cell.right - 6, cell.bottom - 9
            panel.disc(badge, 8, theme.SPACE)
            panel.icon("check" if progress.member else "plus", badge, 13, theme.GOLD if progress.member else theme.GOOD)
            panel.topic(cell, partial(about.about_society, progress.society))
    note, box = box.cut_right(panel.row_width(corner.note) + 1)
    panel.row(corner.note, note)
    if not player.on_turn and (done := last_turn.at_a_glance(panel, corner.turn, box.w - 26)):
        panel.row([Icon("log", theme.MUTED, share=0.65), 4, *done], box)
        panel.topic(box, partial(_about_turn, player.corporation, corner.turn))


def _about_turn(corporation: str, turn: Sequence[Event]) -> tuple[Words, Words]:
    return _("The last turn of {who}", who=name(corporation)), join(". ", words.turn_in_words(turn)) + "."


def draw_display(panel: Panel, favors: Sequence[FavorFacts]) -> None:
    """The favors that can be had, each with the coins on it."""
    offered = [favor for favor in favors if not favor.holder]
    heading, room = panel.area.cut_top(32)
    panel.text(_("Favors"), heading, colour=theme.MUTED, align=RIGHT)
    for (favor, _holder, coins), cell in zip(offered, room.stack(len(offered), _FAVOR_ROW, 0), strict=True):
        picture, rest = cell.cut_right(_FAVOR_ROW - 8)
        panel.icon(favor, picture.centre, 38)
        panel.row([Word(money(coins), theme.GOLD, PLAIN)] * bool(coins), rest, align=RIGHT)
        panel.topic(cell, partial(about.about_favor, favor))
