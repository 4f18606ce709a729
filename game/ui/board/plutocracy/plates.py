"""Each player's facts: a plate on the stage, a strip at a table or a card in the ledger; and the favors on display."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.plutocracy import events
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import Departed, TurnBegan
from game.seat.plutocracy import about
from game.seat.plutocracy.facts import FavorFacts, PlayerFacts, SocietyProgress
from game.text import Words, _, join, money, name
from game.text import plutocracy as words
from game.text.voyage import body_of
from game.ui.board.plutocracy.world_tags import bound_for
from game.ui.board.voyage.cards import Items, draw_both_ends
from game.ui.board.voyage.tags import world_word
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word, frames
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
    note: Items
    ahead: bool
    turn: tuple[Event, ...]
    on_earth: bool
    """They are the mover, and on Earth or choosing it."""
    rival: str = ""


def _councilors(player: PlayerFacts) -> list[Item]:
    coming = [Word(f"+{player.coming}", theme.GOOD, PLAIN)] if player.coming else []
    return [Icon("councilor"), Word(str(player.councilors), theme.GOLD), *coming]


def _on_board(player: PlayerFacts) -> list[Item]:
    passenger: list[Item] = [Icon("passenger"), Icon(f"@{player.passenger}"), 4] if player.passenger else []
    return passenger + _favor(player)


def _favor(player: PlayerFacts) -> list[Item]:
    return [Icon(player.favor), *[Word(str(player.cut))] * bool(player.cut)] if player.favor else []


def progress_items(progress: SocietyProgress) -> list[Item]:
    key, need = t.SOCIETIES[progress.society], t.SOCIETY_NEEDS[progress.society]
    if progress.member:
        return [Icon(key), Icon("check", theme.GOLD)]
    if not progress.open:
        return [Icon(key, alpha=90), Word("–", theme.MUTED)]
    if key == "scientists" and progress.has:
        return [Icon(key), Icon("alien")]
    return [Icon(key), Word(f"{progress.has}/{need}", theme.GOOD if progress.has >= need else theme.MUTED, PLAIN)]


def _status(player: PlayerFacts) -> list[Item]:
    words = _("Out of the game") if player.status == t.REMOVED else _("Retired")
    return [] if player.status == t.ACTIVE else [Word(words, theme.MUTED, PLAIN)]


def _draw_progress(panel: Panel, box: Box, player: PlayerFacts) -> None:
    """A player's progress toward each Society, in one row."""
    high, rest = box.cut_left(box.w * 0.3)
    for progress, cell in zip(player.progress, [high, *rest.columns(3, 0)], strict=True):
        panel.row(progress_items(progress), cell, align=CENTRE)
        panel.topic(cell, partial(about.about_society, progress.society))


def _who(key: str, rival: str) -> list[Item]:
    face: list[Item] = [Icon(f"rival-{rival}", share=1.15), 2] if rival else []
    return [Icon(key), 2, *face, Word(name(key), theme.CORPORATIONS[key], DISPLAY)]


def _goods(player: PlayerFacts, purse: int) -> list[Item]:
    """The money, and only the cargo that is there."""
    goods: list[Item] = [Icon("coin"), Word(str(purse)), 4]
    for resource, units in zip(t.RESOURCES, player.cargo, strict=True):
        goods += [Icon(resource, share=0.88), Word(str(units)), 4] if units else []
    return goods


def _draw_ground(panel: Panel, player: PlayerFacts) -> None:
    colour = theme.CORPORATIONS[player.corporation]
    edge, tint = (colour, 0.16) if player.on_turn else (theme.mix(theme.PANEL, colour, 0.5), 0.05)
    panel.plate(panel.area, theme.mix(theme.PANEL, colour, tint), edge, 12, 1 + player.on_turn)
    panel.topic(panel.area, partial(about.about_player, player.corporation))


def draw_line(panel: Panel, box: Box, player: PlayerFacts, purse: int, rival: str = "", badges: Items = ()) -> None:
    """A player's facts on one line. The name gives way to a full hold."""
    who, held = _who(player.corporation, rival), _status(player) or [*_goods(player, purse), *_on_board(player)]
    if player.status != t.REMOVED:
        held += [*badges, theme.GAP, *_councilors(player)]
    if panel.row_width(who) * 0.87 + panel.row_width(held) > box.w:
        who = who[:1]
    Row(Spans(who, theme.BODY), spacer(), Spans(held, theme.BODY, RIGHT), gap=0).draw(panel, box)


def draw_strip(panel: Panel, player: PlayerFacts, purse: int, rival: str) -> None:
    _draw_ground(panel, player)
    draw_line(panel, panel.area.inset(12, 2), player, purse, rival)


def draw_card(panel: Panel, player: PlayerFacts, purse: int, note: Items) -> None:
    _draw_ground(panel, player)
    heading, hold, aboard, societies = panel.area.inset(12, 6).rows(4, 0)
    playing = player.status != t.REMOVED
    draw_both_ends(panel, heading, _who(player.corporation, ""), _councilors(player) if playing else (), 34)
    draw_both_ends(panel, aboard, _on_board(player) if playing else (), _status(player) or note)
    if playing:
        panel.row(_goods(player, purse), hold, theme.BODY)
        _draw_progress(panel, societies, player)


def draw_corner(panel: Panel, corner: Corner) -> None:
    player = corner.player
    key, colour = player.corporation, theme.CORPORATIONS[player.corporation]
    foot, plate = panel.area.cut_bottom(_FOOT)
    if player.on_turn:
        frames.deco(panel, plate, colour, 4, theme.mix(theme.PANEL, colour, 0.16))
    else:
        frames.deco(panel, plate, theme.mix(theme.PANEL, colour, 0.4))
    upper, lower = plate.inset(14, 6).cut_top(44)
    score: list[Item] = [*[Icon("trophy", share=0.8)] * corner.ahead, *_councilors(player)]
    points, title = upper.cut_right(panel.row_width(score, 34) + 1)
    panel.row(_who(key, corner.rival), title, 32)
    panel.topic(plate, partial(about.about_corner, key, corner.ahead))
    if player.status == t.REMOVED:
        panel.row(_status(player), lower)
        return
    panel.row(score, points, 34, RIGHT)
    _draw_hold(panel, lower, corner)
    _draw_foot(panel, foot.inset(8, 0), corner)


def _draw_hold(panel: Panel, box: Box, corner: Corner) -> None:
    """When the hold is full of things, they all shrink."""
    player, goods = corner.player, _goods(corner.player, corner.money)
    passenger = bound_for(player.passenger) if player.passenger else []
    others = (_status(player) or passenger) + _favor(player)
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
        _draw_progress(panel, box, player)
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
    if not player.on_turn and (done := _at_a_glance(panel, corner.turn, box.w - 26)):
        panel.row([Icon("log", theme.MUTED, share=0.65), 4, *done], box)
        panel.topic(box, partial(_about_turn, player.corporation, corner.turn))


def last_turn(history: Sequence[Event], player: int) -> tuple[Event, ...]:
    """A player's last turn, without what elections have given them since."""
    theirs = (event for event in reversed(history) if event.who == player)
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), theirs)
    own = [event for event in turn if not isinstance(event, events.CouncilorsGained) or event.source in t.FAVORS]
    return tuple(reversed(own))


def _at_a_glance(panel: Panel, turn: Sequence[Event], width: float) -> list[Item]:
    """A turn, in the order in which things were done. Where room is short, what matters least is left out."""
    parts: dict[str, tuple[int, list[Item]]] = {}
    councilors = seats = 0
    for event in turn:
        match event:
            case events.Joined(councilors=count) | events.CouncilorsGained(councilors=count):
                councilors += count
                parts["councilors"] = 0, [Word(f"+{councilors}", theme.GOLD), _icon("councilor")]
            case events.SeatTaken():
                seats += 1
                parts["seats"] = 1, [Word(f"+{seats}"), _icon("seat")]
            case events.Sold():
                parts["sold"] = 3, [_icon(event.resource), Word(f"+{money(event.total)}", theme.GOOD)]
            case events.Bought():
                parts["bought"] = 4, [Word(f"+{event.units}"), _icon(event.resource)]
            case events.FavorUsed(favor=favor) | events.FavorTaken(favor=favor):
                parts[favor] = 5, [_icon(favor)]
            case events.AlienSaved():
                parts["alien"] = 2, [Word("+"), _icon("alien")]
            case Departed():
                parts["flight"] = 2, [_icon("fly"), world_word(body_of(event.destination))._replace(face=PLAIN)]
    while True:
        items = [item for _rank, part in parts.values() for item in (*part, 8)]
        if panel.row_width(items) <= width or not parts:
            return items
        del parts[max(parts, key=lambda key: parts[key][0])]


def _icon(key: str) -> Icon:
    return Icon(key, share=0.85)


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
