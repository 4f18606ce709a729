"""The three buttons at a person's right hand at a table, and the clock that lies on the last."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from controllers.intents import Action, Intent
from game.ui.board.voyage.edge_layout import TOOLS
from game.ui.hud.countdown import Dial, draw_clock
from game.ui.hud.dock import Owner
from game.ui.toolkit import Box, Control, Panel, prompts
from sprites import theme
from sprites.marks import Stud

_RADIUS: Final = 22

Perform = Callable[[Intent], object]


class Tool(NamedTuple):
    action: Action
    icon: str
    glyph: str
    """A pad's own button for it."""
    plays: bool


def cells(area: Box) -> list[Box]:
    """In a line across or down."""
    return area.columns(TOOLS, 0) if area.w > area.h else area.rows(TOOLS, 0)


def draw_tools(
    panel: Panel, tools: Sequence[Tool], owner: Owner, use: Callable[[Action, Perform], object], perform: Perform
) -> None:
    """One alone keeps the place of the last."""
    for tool, cell in zip(tools, cells(panel.area)[-len(tools) :], strict=True):
        key, press = f"tool{owner.player}/{tool.action}", partial(use, tool.action, perform)
        panel.control(Control(key, cell, press, focusable=False, cue="", owner=owner.player, plays=tool.plays))
        panel.add(
            Stud(cell.centre, min(cell.w, cell.h) / 2 - 4 if tool.glyph else _RADIUS, theme.SPACE, theme.BRONZE, 2)
        )
        if tool.glyph:
            prompts.badge(panel, cell.centre, tool.icon, tool.glyph)
        else:
            panel.icon(tool.icon, cell.centre, _RADIUS, theme.IVORY)


def draw_dial(panel: Panel, dial: Dial, colour: theme.Colour) -> None:
    panel.add(Stud(panel.area.centre, panel.area.w / 2, theme.PANEL, theme.BRASS, 3))
    draw_clock(panel, panel.area.centre, panel.area.w / 2 - 5, dial, colour)
    badge = panel.area.right - 10, panel.area.bottom - 10
    panel.add(Stud(badge, 10, theme.PANEL, theme.BRASS, 1))
    panel.icon("pause", badge, 11, theme.TEXT)
