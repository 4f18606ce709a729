"""What just happened, in words."""

from collections.abc import Iterable
from typing import Final

from game.text import Line, name
from game.ui.toolkit import RIGHT, Box, Icon, Panel, Word
from game.ui.toolkit.widgets import Row, Spans, Text, Widget, picture
from sprites import theme
from sprites.text import PLAIN

_WIDE: Final = 800
_NAME_WIDTH: Final = 120


def _entry(line: Line, colour: theme.Colour, name_width: float) -> Widget:
    """With room for a name, it also says who and when."""
    who = when = None
    if name_width and line.who:
        who = Spans([Word(name(line.who), theme.CORPORATIONS[line.who])]).sized(name_width)
    if name_width and line.time is not None:
        when = Spans([Icon("time", theme.MUTED), Word(str(line.time), theme.MUTED, PLAIN)], align=RIGHT)
    return Row(picture(line.icon, 28), who, Text(line.text, theme.SMALL, colour).growing(), when)


def draw_log(panel: Panel, box: Box, lines: Iterable[Line]) -> None:
    """The newest line first, and as many as fit."""
    for index, line in enumerate(lines):
        entry = _entry(line, theme.MUTED if index else theme.TEXT, _NAME_WIDTH * panel.magnify * (box.w > _WIDE))
        if (height := entry.height(panel, box.w).wanted) > box.h:
            return
        row, box = box.cut_top(height, 6)
        entry.draw(panel, row)
