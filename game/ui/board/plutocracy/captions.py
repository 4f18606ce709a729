"""What an election or a ceremony says at one person's edge."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.text.message import Words
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import Colour

SIZE: Final = (860, 204)
_OWN: Final = 150
_CHIP: Final = 84
_MARGIN: Final = 14


class Telling(NamedTuple):
    """The words of a show at one moment."""

    title: Words
    words: Words
    verdict: Sequence[Sequence[Item]]
    colour: Colour


class Holding(NamedTuple):
    corporation: str
    councilors: int
    gained: int = 0


def own_count(area: Box) -> Box:
    """Where the reader's Councilors are counted."""
    return area.inset(_MARGIN).cut_left(_OWN)[0]


def draw_caption(panel: Panel, telling: Telling, standing: Sequence[Holding], own: Holding | None) -> None:
    """Somebody who only watches has no count of their own."""
    panel.magnify = 1.0
    frames.deco(panel, panel.area, telling.colour, 2)
    panel.topic(panel.area, lambda: (telling.title, telling.words))
    room = panel.area.inset(_MARGIN)
    if own:
        _draw_own(panel, own_count(panel.area), own)
        room = room.cut_left(_OWN, _MARGIN)[1]
    heading, room = room.cut_top(42, 2)
    line, room = room.cut_top(12, 2)
    frames.rule(panel, line)
    chips, title = heading.cut_right(_CHIP * len(standing) - _CHIP / 4, theme.GAP)
    panel.row([Word(telling.title, theme.GOLD, DISPLAY)], title, 38)
    for holding, cell in zip(standing, chips.columns(len(standing), 0), strict=True):
        panel.row([Icon(holding.corporation), Word(str(holding.councilors))], cell, theme.BODY, CENTRE)
    if len(telling.verdict) < 2:
        words, room = room.cut_bottom(room.h * 0.58 if telling.verdict else room.h)
        panel.text(telling.words, words, theme.BODY, theme.MUTED if telling.verdict else theme.TEXT, CENTRE)
    for index, (items, cell) in enumerate(zip(telling.verdict, room.rows(len(telling.verdict), 0), strict=True)):
        panel.row(items, cell, theme.BODY if index else 36, CENTRE)


def _draw_own(panel: Panel, box: Box, own: Holding) -> None:
    colour = theme.CORPORATIONS[own.corporation]
    panel.plate(box, theme.mix(theme.PANEL, colour, 0.14), colour)
    emblem, rest = box.inset(theme.GAP).cut_top(52)
    count, gained = rest.cut_top(70)
    panel.icon(own.corporation, emblem.centre, 46)
    panel.row([Icon("councilor", share=0.8), Word(str(own.councilors), theme.GOLD)], count, 56, CENTRE)
    panel.row([Word(f"+{own.gained}", theme.GOOD)] * bool(own.gained), gained, theme.BODY, CENTRE)
