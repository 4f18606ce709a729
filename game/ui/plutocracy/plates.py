"""Each player's corner of the stage, and the favors on display."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import RIGHT, Icon, Item, Sheet, Word, row_width
from game.ui.names import money, name
from game.ui.plutocracy import about, deeds, words
from game.ui.plutocracy.facts import FavorFacts, PlayerFacts
from game.ui.plutocracy.player_cards import councilor_items, draw_progress, status_words
from game.ui.plutocracy.world_tags import bound_for
from sprites import theme
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 130
_FOOT: Final = 36
"""The line beneath a plate, which lies on the sky."""
_FAVOR_ROW: Final = 46


class Corner(NamedTuple):
    player: PlayerFacts
    money: int
    note: Sequence[Item]
    ahead: bool
    last_turn: tuple[Event, ...]
    earth_in_question: bool
    rival: str = ""


def draw_corner(sheet: Sheet, corner: Corner) -> None:
    player = corner.player
    key, colour = player.corporation, theme.CORPORATIONS[player.corporation]
    foot, plate = sheet.area.cut_bottom(_FOOT)
    if player.on_turn:
        widgets.deco(sheet, plate, colour, 4, theme.mix(theme.PANEL, colour, 0.16))
    else:
        widgets.deco(sheet, plate, theme.mix(theme.PANEL, colour, 0.4))
    upper, lower = plate.inset(14, 6).cut_top(44)
    score: list[Item] = [*[Icon("trophy", share=0.8)] * corner.ahead, *councilor_items(player)]
    points, title = upper.cut_right(row_width(score, 34) + 1)
    face: list[Item] = [Icon(f"rival-{corner.rival}", share=1.15), 2] if corner.rival else []
    sheet.row([Icon(key), 2, *face, Word(name(key), colour, DISPLAY)], title, 32)
    sheet.topic(plate, partial(about.about_corner, key, corner.ahead))
    if player.status == t.REMOVED:
        sheet.text(status_words(player), lower, colour=theme.MUTED)
        return
    sheet.row(score, points, 34, RIGHT)
    _draw_hold(sheet, lower, corner)
    _draw_foot(sheet, foot.inset(8, 0), corner)


def _draw_hold(sheet: Sheet, box: Box, corner: Corner) -> None:
    """Only what is there. When the hold is full of things, they all shrink."""
    player = corner.player
    goods: list[Item] = [Icon("coin"), Word(str(corner.money)), 6]
    for resource, units in zip(t.RESOURCES, player.cargo, strict=True):
        goods += [Icon(resource, share=0.9), Word(str(units)), 6] if units else []
    others: list[Item] = [*bound_for(player.passenger)] if player.passenger else []
    if player.status != t.ACTIVE:
        others = [Word(status_words(player), theme.MUTED, PLAIN)]
    if player.favor:
        others += [Icon(player.favor), *[Word(str(player.cut))] * bool(player.cut)]
    if row_width(goods) + row_width(others) > box.w:
        goods, others = ([_smaller(item) for item in items] for items in (goods, others))
    if row_width(goods) + row_width(others) > box.w:
        others = [item for item in others if isinstance(item, Icon)]
    right, left = box.cut_right(row_width(others) + 1)
    sheet.row(goods, left, theme.BODY)
    sheet.row(others, right, align=RIGHT)
    if player.favor:
        sheet.topic(right.cut_right(40)[0], partial(about.about_favor, player.favor))


def _smaller(item: Item) -> Item:
    return item._replace(share=0.7) if isinstance(item, Icon) else item


def _draw_foot(sheet: Sheet, box: Box, corner: Corner) -> None:
    player = corner.player
    if corner.earth_in_question:
        draw_progress(sheet, box, player)
        return
    for progress in reversed(player.progress):
        if progress.member or (progress.open and progress.has >= t.SOCIETY_NEEDS[progress.society]):
            cell, box = box.cut_right(32)
            sheet.icon(t.SOCIETIES[progress.society], cell.centre, 28, alpha=255 if progress.member else 170)
            badge = cell.right - 6, cell.bottom - 9
            sheet.disc(badge, 8, theme.SPACE)
            sheet.icon("check" if progress.member else "plus", badge, 13, theme.GOLD if progress.member else theme.GOOD)
            sheet.topic(cell, partial(about.about_society, progress.society))
    note, box = box.cut_right(row_width(corner.note) + 1)
    sheet.row(corner.note, note)
    if not player.on_turn and (done := deeds.at_a_glance(corner.last_turn, box.w - 26)):
        sheet.row([Icon("log", theme.MUTED, share=0.65), 4, *done], box)
        sheet.topic(box, partial(_about_turn, player.corporation, corner.last_turn))


def _about_turn(corporation: str, turn: Sequence[Event]) -> tuple[str, str]:
    return _("The last turn of {who}", who=name(corporation)), ". ".join(words.turn_in_words(turn)) + "."


def draw_display(sheet: Sheet, favors: Sequence[FavorFacts]) -> None:
    """The favors that can be had, each with the coins on it."""
    offered = [favor for favor in favors if not favor.holder]
    heading, room = sheet.area.cut_top(32)
    sheet.text(_("Favors"), heading, colour=theme.MUTED, align=RIGHT)
    for (favor, _holder, coins), cell in zip(offered, room.stack(len(offered), _FAVOR_ROW, 0), strict=True):
        picture, rest = cell.cut_right(_FAVOR_ROW - 8)
        sheet.icon(favor, picture.centre, 38)
        sheet.row([Word(money(coins), theme.GOLD, PLAIN)] * bool(coins), rest, align=RIGHT)
        sheet.topic(cell, partial(about.about_favor, favor))
