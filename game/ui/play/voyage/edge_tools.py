"""The three buttons at a person's right hand at a table, and the clock that stands beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from controllers.intents import Action, Intent
from game.ui.hud.countdown import Dial, draw_clock
from game.ui.hud.dock import Owner
from game.ui.toolkit import Box, Control, Panel, prompts
from sprites import theme
from sprites.marks import Stud

Perform = Callable[[Intent], object]


class Tool(NamedTuple):
    action: Action
    icon: str
    glyph: str
    """A pad's own button for it."""
    plays: bool


def draw_tools(
    panel: Panel, tools: Sequence[Tool], owner: Owner, use: Callable[[Action, Perform], object], perform: Perform
) -> None:
    """One tab of the desk, divided into buttons."""
    cells = panel.area.columns(3, 0)[-len(tools) :]
    panel.plate(panel.area.cut_left(cells[0].x)[1], theme.PANEL, owner.colour, 12, 0.5)
    for tool, cell in zip(tools, cells, strict=True):
        key, press = f"tool{owner.player}/{tool.action}", partial(use, tool.action, perform)
        panel.control(Control(key, cell, press, focusable=False, cue="", owner=owner.player, plays=tool.plays))
        if cell is not cells[0]:
            panel.plate(Box(cell.x - 1, 12, 2, cell.h - 24), theme.BRONZE, None, 0)
        prompts.badge(panel, cell.centre, tool.icon, tool.glyph)


def draw_dial(panel: Panel, dial: Dial, colour: theme.Colour) -> None:
    panel.add(Stud(panel.area.centre, panel.area.w / 2, theme.PANEL, theme.BRASS, 3))
    draw_clock(panel, panel.area.centre, panel.area.w / 2 - 5, dial, colour)
