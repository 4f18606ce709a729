"""Lines that the board's panels share."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

from game.seat.voyage.summary import About, Quote
from game.text import name
from game.ui.toolkit import RIGHT, Box, Item, Panel, Word
from sprites import theme

QUIET: Final = (148, 158, 188)
"""For the words at a table that need not catch the eye."""
_GROUNDS: Final = ((12, 17, 35), (22, 29, 54))
_HAIRLINES: Final = ((66, 57, 50), theme.BRONZE)
"""Of a card at an edge whose reader waits, and of one that is lit."""
_PALE: Final = 180
_PLAIN_COLOURS: Final = (theme.TEXT, *theme.BODIES.values())
CUT: Final = 7
_LETTERS: Final = 8

NARROWEST: Final = 0.86
"""At a table words are drawn this much narrower rather than shortened."""

Items = Sequence[Item]
Ends = tuple[list[Item], list[Item]]
"""What stands at the left of a line, and at its right."""


def world_word(key: str) -> Word:
    return Word(name(key), theme.BODIES[key])


def in_ivory(items: Items, lit: bool) -> list[Item]:
    """Words lose the colours of worlds and goods, and keep those that say something."""
    colour = theme.IVORY if lit else theme.MUTED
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
    end, rest = box.cut_right((widths[1] + 1) * max(0.85, min(panel.magnify, box.w / (sum(widths) + 1))))
    panel.row(left, rest, size)
    panel.row(right, end, size, RIGHT)


def tint_of(colour: theme.Colour, strength: float) -> theme.Colour:
    """Enamel for a heading. That of a colour near white is sapphire, because it would be grey."""
    return theme.mix(theme.PANEL, theme.CHOSEN if min(colour) > _PALE else theme.deep(colour), strength)


def draw_ground(
    panel: Panel, box: Box, lit: bool, tint: theme.Colour | None = None, heading: Box | None = None
) -> None:
    """A little card: dark lacquer in a hairline of bronze. The tint is its heading's, or without one its own."""
    panel.plate(box, tint if tint and not heading else _GROUNDS[lit], None, CUT)
    if heading:
        panel.plate(heading, tint, None, CUT)
    panel.plate(box, None, _HAIRLINES[lit], CUT, 0.2)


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


def draw_band(panel: Panel, line: Box, quote: Quote, changed: bool) -> None:
    """The ground of a quote: green where the reader can use it, and amber where it has just moved."""
    if accent := theme.WARNING if changed else theme.GOOD if quote.marked else None:
        panel.plate(line, theme.mix(theme.SPACE, accent, 0.17), None, 0)
        panel.plate(line._replace(w=3), accent, None, 0)
    if quote.about:
        panel.topic(line, partial(_said, quote.about), minor=True)


def _said(about: About) -> About:
    return about
