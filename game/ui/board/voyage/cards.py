"""Lines that the board's panels share."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

from game.seat.voyage.summary import About, Quote
from game.text import name
from game.ui.toolkit import RIGHT, Box, Item, Panel, Point, Word
from sprites import theme
from sprites.marks import Stud

QUIET: Final = (178, 186, 210)
"""For the words at a table that need not catch the eye."""
_HAIRLINE: Final = (92, 80, 66)
PADDING: Final = 10
CUT: Final = 7
_LETTERS: Final = 9
"""Every corporation keeps its name."""

NARROWEST: Final = 0.86
"""At a table words are drawn this much narrower rather than shortened."""

Items = Sequence[Item]
Ends = tuple[list[Item], list[Item]]
"""What stands at the left of a line, and at its right."""


def world_word(key: str) -> Word:
    return Word(name(key), theme.BODIES[key])


def first_name(whole: str) -> str:
    """What is left of a name where room is shortest.

    >>> [*map(first_name, ("Marie-Christine", "J. Fontaine", "Maximiliane", "Galactica"))]
    ['Marie', 'Fontaine', 'Maximil.', 'Galactica']
    """
    first = next((word for word in re.split("[ …-]", whole) if len(word) > 2), whole)
    return first if len(first) <= _LETTERS else f"{first[: _LETTERS - 2]}."


def draw_both_ends(panel: Panel, box: Box, left: Items, right: Items, size: int = theme.SMALL) -> None:
    """One line, with items at each end. If room is short both are narrowed, and then those on the left give way."""
    widths = panel.row_width(left, size), panel.row_width(right, size)
    end, rest = box.cut_right((widths[1] + 1) * max(0.85, min(panel.magnify, box.w / (sum(widths) + 1))))
    panel.row(left, rest, size)
    panel.row(right, end, size, RIGHT)


def draw_rule(panel: Panel, upright: bool = True) -> None:
    """A hairline at the left of a panel, or along its foot."""
    area = panel.area
    line = area.inset(0, PADDING)._replace(w=1) if upright else area.inset(PADDING, 0).cut_bottom(1)[0]
    panel.plate(line, _HAIRLINE, None, 0)


def draw_medallion(panel: Panel, at: Point, number: int, colour: theme.Colour) -> None:
    """A place in the order of play. The first is gold."""
    panel.add(Stud(at, 15, theme.GOLD if number == 1 else theme.SPACE, theme.BRASS if number == 1 else colour, 2))
    panel.word(str(number), at, colour=theme.INK if number == 1 else theme.TEXT)


def draw_face(panel: Panel, box: Box, portrait: str, number: int, colour: theme.Colour) -> Box:
    """A portrait in a square box, with the medallion on its corner. Returns the room that both take."""
    panel.icon(portrait, box.centre, box.w)
    beyond = max(2.0, min(22.0, 74 - box.w)) * bool(number)
    if number:
        draw_medallion(panel, (box.right + beyond - 15, box.bottom - 13), number, colour)
    return box._replace(w=box.w + beyond)


def tight(line: Box) -> Box:
    """For a line that has no leading to spare. Large text may then fill it as the usual size fills the least pitch."""
    return line.inset(0, -0.06 * line.h)


def fitting_ends(panel: Panel, forms: Iterable[Ends], width: float) -> Ends:
    """The first form that fits when narrowed, or else the last."""
    ends: Ends = [], []
    for ends in forms:
        if panel.row_width(ends[0] + ends[1]) * NARROWEST + 1 <= width:
            break
    return ends


def draw_band(panel: Panel, line: Box, quote: Quote, changed: bool, paper: theme.Colour | None = None) -> None:
    """The ground of a quote: green where the reader can use it, and amber where it has just moved."""
    if accent := theme.WARNING if changed else theme.GOOD if quote.marked else None:
        panel.plate(line, theme.mix(paper, accent, 0.75) if paper else theme.mix(theme.SPACE, accent, 0.17), None, 0)
        panel.plate(line._replace(w=4), theme.deep(accent) if paper else accent, None, 0)
    if quote.about:
        panel.topic(line, partial(_said, quote.about), minor=True)


def _said(about: About) -> About:
    return about
