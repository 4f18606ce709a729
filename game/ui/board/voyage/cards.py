"""Lines and tiles that the board's panels and a drawer share."""

from collections.abc import Sequence

from game.text import Words, name
from game.ui.toolkit import CENTRE, RIGHT, Box, Item, Panel, Word
from sprites import theme
from sprites.text import BOLD

Items = Sequence[Item]


def world_word(key: str) -> Word:
    return Word(name(key), theme.BODIES[key])


def draw_both_ends(panel: Panel, box: Box, left: Items, right: Items, size: int = theme.SMALL) -> None:
    """One line, with items at each end. If room is short both are narrowed, and then those on the left give way."""
    widths = panel.row_width(left, size), panel.row_width(right, size)
    end, rest = box.cut_right((widths[1] + 1) * max(0.87, min(1.0, box.w / (sum(widths) + 1))))
    panel.row(left, rest, size)
    panel.row(right, end, size, RIGHT)


def draw_tile(title: Words, lines: Sequence[Items], panel: Panel, box: Box) -> None:
    """An entry of a drawer. It has room for four lines, of which a title takes two."""
    panel.text(title, box.cut_top(box.h / 2)[0], colour=theme.GOLD, align=CENTRE, face=BOLD)
    for items, row in zip(lines, box.rows(4, 0)[2 if title else 0 :], strict=False):
        panel.row(items, row, align=CENTRE)
