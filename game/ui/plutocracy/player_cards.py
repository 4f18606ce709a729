"""Each corporation's money, cargo, Councilors and progress: a card on the couch, a strip at a table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.plutocracy.about import about_player, about_society
from game.ui.voyage.looks import colour_of
from sprites import theme
from sprites.text import DISPLAY, PLAIN


class Extras(NamedTuple):
    """What a card shows that is not in the position."""

    money: int
    """The sum as it counts up or down."""
    note: Sequence[Item]


def is_on_turn(state: Plutocracy, player: int) -> bool:
    """False again as soon as the player's disk has moved on, while the clock is still ticking toward the next turn."""
    on_top = state.track.order[:1] == [player] and state.track.fields[player] == state.now
    return state.mover == player and not state.over and (on_top or bool(state.starters))


def gist(state: Plutocracy, player: int) -> tuple[object, ...]:
    """All that a player's card shows of a position."""
    lists = (state.status, state.money, state.cargo, state.councilors, state.aliens, state.passengers, state.favors)
    shared = (*state.parliaments, *state.societies, state.elections, state.die)
    return *(each[player] for each in lists), shared, is_on_turn(state, player)


def _ground(sheet: Sheet, state: Plutocracy, player: int) -> None:
    colour, moving = colour_of(state, player), is_on_turn(state, player)
    sheet.plate(
        sheet.area,
        theme.mix(theme.PANEL, colour, 0.09 * moving),
        colour if moving else theme.LINE,
        thick=1 + 2 * moving,
    )


def _councilors(state: Plutocracy, player: int) -> list[Item]:
    coming = politics.coming_councilors(state, player)
    return [
        Icon("councilor"),
        Word(str(state.councilors[player]), theme.GOLD),
        *([Word(f"+{coming}", theme.GOOD, PLAIN)] * bool(coming)),
    ]


def _on_board(state: Plutocracy, player: int) -> list[Item]:
    items: list[Item] = []
    if state.passengers[player] != NOWHERE:
        items += [Icon("passenger"), Icon(f"@{BODIES[state.passengers[player]]}"), 4]
    if favor := state.favors[player]:
        items += [Icon(favor), *([Word(str(state.die))] * (favor == "hyper-drive" and state.die > 0))]
    return items


def _progress(state: Plutocracy, player: int, society: int, brief: bool) -> list[Item]:
    key, have, need = t.SOCIETIES[society], politics.society_progress(state, player)[society], t.SOCIETY_NEEDS[society]
    if player in state.societies[society]:
        return [Icon(key), Icon("check", theme.GOLD)]
    if not politics.society_award(state, society):
        return [Icon(key, alpha=90), Word("–", theme.MUTED)]
    colour = theme.GOOD if have >= need else theme.MUTED
    if key == "scientists":
        return [Icon(key), Icon("alien") if have else Word("0/1", colour, PLAIN)]
    # The money stands right beside it, so the sum that is asked for says enough.
    return [Icon(key), Word(f"≥{need}" if key == "high" and brief else f"{min(have, need)}/{need}", colour, PLAIN)]


def _status(state: Plutocracy, player: int) -> str:
    return _("Out of the game") if state.status[player] == t.REMOVED else _("Retired")


def draw_card(sheet: Sheet, state: Plutocracy, player: int, extras: Extras) -> None:
    _ground(sheet, state, player)
    key, colour = state.players[player], colour_of(state, player)
    heading, purse, cargo, societies = sheet.area.inset(12, 6).rows(4, 0)
    emblem, rest = heading.cut_left(38, 6)
    sheet.icon(key, emblem.centre, 38)
    score, title = rest.cut_right(138)
    sheet.text(name(key), title, 34, colour, face=DISPLAY)
    sheet.topic(Box(heading.x, heading.y, heading.w, heading.h * 3), partial(about_player, state, player))
    if state.status[player] == t.REMOVED:
        sheet.text(_status(state, player), purse, theme.BODY, theme.MUTED)
        return
    sheet.row(_councilors(state, player), score, 34, RIGHT)
    coins, rest = purse.cut_left(104)
    sheet.row([Icon("coin"), Word(str(extras.money))], coins, 32)
    note = extras.note if state.status[player] == t.ACTIVE else [Word(_status(state, player), theme.MUTED, PLAIN)]
    sheet.row([*_on_board(state, player), 8, *note], rest, align=RIGHT)
    for resource, units, cell in zip(t.RESOURCES, state.cargo[player], cargo.columns(5), strict=True):
        gauge, face = cell.inset(0, 3).cut_bottom(6)
        sheet.row(
            [Icon(resource, alpha=255 if units else 110), Word(str(units), theme.TEXT if units else theme.MUTED)],
            face,
            align=CENTRE,
        )
        for unit, pip in enumerate(gauge.columns(t.HOLD, 2)):
            sheet.plate(pip, theme.RESOURCES[resource] if unit < units else theme.LINE, None, cut=0)
    high, rest = societies.cut_left(societies.w * 0.3)
    for society, cell in enumerate([high, *rest.columns(3, 0)]):
        sheet.row(_progress(state, player, society, brief=False), cell, align=CENTRE)
        sheet.topic(cell, partial(about_society, state, society))


def draw_strip(sheet: Sheet, state: Plutocracy, player: int, extras: Extras) -> None:
    _ground(sheet, state, player)
    items: list[Item] = [Icon(state.players[player]), 8]
    if state.status[player] == t.ACTIVE:
        items += [*_councilors(state, player), 8, Icon("coin"), Word(str(extras.money)), 10]
        for resource, units in zip(t.RESOURCES, state.cargo[player], strict=True):
            items += [Icon(resource), Word(str(units))] if units else [Icon(resource, alpha=70)]
        for society in range(len(t.SOCIETIES)):
            items += [4, *_progress(state, player, society, brief=True)]
        items += [8, *_on_board(state, player)]
    else:
        items += [
            *(_councilors(state, player) if state.status[player] == t.RETIRED else []),
            12,
            Word(_status(state, player), theme.MUTED),
        ]
    sheet.row(items, sheet.area.inset(8, 0), align=CENTRE)
    sheet.topic(sheet.area, partial(about_player, state, player))
