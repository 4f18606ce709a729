"""What just happened, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ui.kit.geometry import Box
from game.ui.kit.sheet import Sheet
from sprites import text, theme


class Line(NamedTuple):
    icon: str
    text: str


def draw_log(sheet: Sheet, box: Box, lines: Iterable[Line]) -> None:
    """The newest line first, and as many as fit."""
    for index, line in enumerate(lines):
        size = round(theme.SMALL * sheet.magnify)
        height = len(text.fit(line.text, text.PLAIN, size, box.w - 40, 200).lines) * size * text.LEADING + 4
        if height > box.h:
            return
        row, box = box.cut_top(height, 4)
        spot, words = row.cut_left(32, 8)
        sheet.icon(line.icon, (spot.centre[0], spot.y + size * 0.66), 28)
        sheet.text(line.text, words, colour=theme.MUTED if index else theme.TEXT)
