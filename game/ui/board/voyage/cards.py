"""The plain cards that both games draw in the ledger and in a drawer."""

from collections.abc import Sequence

from game.text import Words, name
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import BOLD, DISPLAY

Items = Sequence[Item]


def draw_both_ends(panel: Panel, box: Box, left: Items, right: Items, size: int = theme.SMALL) -> None:
    """One line, with items at each end. Those on the left give way if room is short."""
    end, rest = box.cut_right(panel.row_width(right, size) + 1)
    panel.row(left, rest, size)
    panel.row(right, end, size, RIGHT)


def draw_world(panel: Panel, area: Box, world: str, corner: Items, lit: bool, alarm: bool = False) -> Box:
    """A world's frame and heading. `lit` marks where the mover is or is bound. Returns the room beneath the heading."""
    colour, marked = theme.DANGER if alarm else theme.BODIES[world], lit or alarm
    edge = colour if marked else theme.LINE
    panel.plate(area, theme.mix(theme.PANEL, colour, 0.1 * marked), edge, thick=1 + lit + alarm)
    heading, room = area.inset(12, 6).cut_top(40)
    draw_both_ends(panel, heading, [Icon(f"@{world}"), 2, Word(name(world), theme.BODIES[world], DISPLAY)], corner, 30)
    return room


def draw_tile(title: Words, lines: Sequence[Items], panel: Panel, box: Box) -> None:
    """An entry of a drawer. It has room for four lines, of which a title takes two."""
    panel.text(title, box.cut_top(box.h / 2)[0], colour=theme.GOLD, align=CENTRE, face=BOLD)
    for items, row in zip(lines, box.rows(4, 0)[2 if title else 0 :], strict=False):
        panel.row(items, row, align=CENTRE)
