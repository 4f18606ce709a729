"""What just happened, in words."""

from collections.abc import Iterable
from typing import Final

from game.text.log import Line
from game.text.message import _
from game.text.names import name
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import RIGHT, Icon, Panel, Word
from sprites import text, theme

_WIDE: Final = 800
_TALL: Final = 200


def draw_log(panel: Panel, box: Box, lines: Iterable[Line]) -> None:
    """The newest line first, and as many as fit. A wide box also says who and when."""
    for index, line in enumerate(lines):
        size = round(theme.SMALL * panel.magnify)
        height = len(text.fit(line.text, text.PLAIN, size, box.w - 40, 200).lines) * size * text.LEADING + 4
        if height > box.h:
            return
        row, box = box.cut_top(height, 4)
        spot, words = row.cut_left(32, 8)
        panel.icon(line.icon, (spot.centre[0], spot.y + size * 0.66), 28)
        if line.time is not None and box.w > _WIDE:
            when, words = words.cut_right(90)
            panel.row([Icon("time", theme.MUTED), Word(str(line.time), theme.MUTED, text.PLAIN)], when, align=RIGHT)
        if line.who and box.w > _WIDE:
            who, words = words.cut_left(120 * panel.magnify)
            panel.row([Word(name(line.who), theme.CORPORATIONS[line.who])], who)
        panel.text(line.text, words, colour=theme.MUTED if index else theme.TEXT)


def draw_log_panel(panel: Panel, lines: Iterable[Line]) -> None:
    panel.plate(panel.area)
    room = panel.area.inset(12, 8)
    if room.h > _TALL:
        heading, room = room.cut_top(40)
        panel.text(_("What just happened"), heading, colour=theme.GOLD)
    draw_log(panel, room, lines)
