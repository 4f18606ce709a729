"""Lines that the board's panels share."""

import re
from collections.abc import Sequence
from typing import Final

from game.text import name
from game.ui.toolkit import RIGHT, Box, Item, Panel, Word
from sprites import theme

QUIET: Final = (192, 186, 172)
"""For the words at an edge of a table whose reader is waiting."""
_PLAIN_COLOURS: Final = (theme.TEXT, *theme.BODIES.values())
_LETTERS: Final = 8

Items = Sequence[Item]


def world_word(key: str) -> Word:
    return Word(name(key), theme.BODIES[key])


def in_ivory(items: Items, lit: bool) -> list[Item]:
    """Words lose the colours of worlds and goods, and keep those that say something."""
    colour = theme.IVORY if lit else QUIET
    return [
        item._replace(colour=colour) if isinstance(item, Word) and item.colour in _PLAIN_COLOURS else item
        for item in items
    ]


def first_name(whole: str) -> str:
    """What is left of a name where room is shortest.

    >>> [*map(first_name, ("Marie-Christine", "J. Fontaine", "Maximiliane"))]
    ['Marie', 'Fontaine', 'Maximil.']
    """
    first = next((word for word in re.split("[ …-]", whole) if len(word) > 2), whole)
    return first if len(first) <= _LETTERS else f"{first[: _LETTERS - 1]}."


def draw_both_ends(panel: Panel, box: Box, left: Items, right: Items, size: int = theme.SMALL) -> None:
    """One line, with items at each end. If room is short both are narrowed, and then those on the left give way."""
    widths = panel.row_width(left, size), panel.row_width(right, size)
    end, rest = box.cut_right((widths[1] + 1) * max(0.85, min(1.0, box.w / (sum(widths) + 1))))
    panel.row(left, rest, size)
    panel.row(right, end, size, RIGHT)
