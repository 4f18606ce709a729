"""Each corporation's money, cargo, Councilors and progress: a card in the ledger, a line in a drawer."""

from collections.abc import Sequence
from functools import partial

from game.rules.plutocracy import tables as t
from game.seat.plutocracy.about import about_player, about_society
from game.seat.plutocracy.facts import PlayerFacts, SocietyProgress
from game.text import Words, _, name
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN


def _ground(panel: Panel, player: PlayerFacts) -> None:
    colour = theme.CORPORATIONS[player.corporation]
    if player.on_turn:
        panel.plate(panel.area, theme.mix(theme.PANEL, colour, 0.09), colour, thick=3)
    else:
        panel.plate(panel.area)


def councilor_items(player: PlayerFacts) -> list[Item]:
    held: list[Item] = [Icon("councilor"), Word(str(player.councilors), theme.GOLD)]
    return [*held, Word(f"+{player.coming}", theme.GOOD, PLAIN)] if player.coming else held


def on_board(player: PlayerFacts) -> list[Item]:
    items: list[Item] = []
    if player.passenger:
        items += [Icon("passenger"), Icon(f"@{player.passenger}"), 4]
    if player.favor:
        items.append(Icon(player.favor))
    if player.cut:
        items.append(Word(str(player.cut)))
    return items


def progress_items(progress: SocietyProgress) -> list[Item]:
    key, need = t.SOCIETIES[progress.society], t.SOCIETY_NEEDS[progress.society]
    if progress.member:
        return [Icon(key), Icon("check", theme.GOLD)]
    if not progress.open:
        return [Icon(key, alpha=90), Word("–", theme.MUTED)]
    if key == "scientists" and progress.has:
        return [Icon(key), Icon("alien")]
    return [Icon(key), Word(f"{progress.has}/{need}", theme.GOOD if progress.has >= need else theme.MUTED, PLAIN)]


def status_words(player: PlayerFacts) -> Words:
    return _("Out of the game") if player.status == t.REMOVED else _("Retired")


def draw_card(panel: Panel, player: PlayerFacts, money: int, note: Sequence[Item]) -> None:
    _ground(panel, player)
    key = player.corporation
    heading, purse, cargo, societies = panel.area.inset(12, 6).rows(4, 0)
    emblem, rest = heading.cut_left(38, 6)
    panel.icon(key, emblem.centre, 38)
    score, title = rest.cut_right(138)
    panel.text(name(key), title, 34, theme.CORPORATIONS[key], face=DISPLAY)
    panel.topic(heading._replace(h=heading.h * 3), partial(about_player, key))
    if player.status == t.REMOVED:
        panel.text(status_words(player), purse, theme.BODY, theme.MUTED)
        return
    panel.row(councilor_items(player), score, 34, RIGHT)
    coins, rest = purse.cut_left(104)
    panel.row([Icon("coin"), Word(str(money))], coins, 32)
    if player.status != t.ACTIVE:
        note = [Word(status_words(player), theme.MUTED, PLAIN)]
    panel.row([*on_board(player), 8, *note], rest, align=RIGHT)
    for resource, units, cell in zip(t.RESOURCES, player.cargo, cargo.columns(len(t.RESOURCES)), strict=True):
        _draw_hold(panel, cell, resource, units)
    draw_progress(panel, societies, player)


def draw_progress(panel: Panel, box: Box, player: PlayerFacts) -> None:
    """A player's progress toward each Society, in one row."""
    high, rest = box.cut_left(box.w * 0.3)
    for progress, cell in zip(player.progress, [high, *rest.columns(3, 0)], strict=True):
        panel.row(progress_items(progress), cell, align=CENTRE)
        panel.topic(cell, partial(about_society, progress.society))


def _draw_hold(panel: Panel, box: Box, resource: str, units: int) -> None:
    gauge, face = box.inset(0, 3).cut_bottom(6)
    items: list[Item] = (
        [Icon(resource), Word(str(units))] if units else [Icon(resource, alpha=110), Word("0", theme.MUTED)]
    )
    panel.row(items, face, align=CENTRE)
    for unit, pip in enumerate(gauge.columns(t.HOLD, 2)):
        panel.plate(pip, theme.RESOURCES[resource] if unit < units else theme.LINE, None, cut=0)


def draw_line(panel: Panel, box: Box, player: PlayerFacts, money: int) -> None:
    """Everything on one line, in columns that stand alike for every player."""
    score, rest = box.cut_left(box.w * 0.14)
    if player.status != t.REMOVED:
        panel.row(councilor_items(player), score)
    if player.status != t.ACTIVE:
        panel.text(status_words(player), rest, colour=theme.MUTED)
        return
    purse, rest = rest.cut_left(box.w * 0.11)
    cargo, rest = rest.cut_left(box.w * 0.39)
    societies, aboard = rest.cut_left(box.w * 0.21)
    panel.row([Icon("coin", share=0.85), Word(str(money))], purse)
    for resource, units, cell in zip(t.RESOURCES, player.cargo, cargo.columns(len(t.RESOURCES), 0), strict=True):
        panel.row([Icon(resource, alpha=255 if units else 70, share=0.8), *[Word(str(units))] * bool(units)], cell)
    for progress, cell in zip(player.progress, societies.columns(len(t.SOCIETIES), 0), strict=True):
        panel.icon(t.SOCIETIES[progress.society], cell.centre, 28, alpha=255 if progress.member else 50)
    panel.row([item._replace(share=0.8) for item in on_board(player) if isinstance(item, Icon)], aboard, align=RIGHT)
