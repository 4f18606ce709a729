"""The grounds and frames of cards, panels and tiles, drawn in a given box."""

from typing import Final

from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import Panel
from sprites import theme
from sprites.theme import Colour

_GILT: Final = (58, 44, 22)
"""Gold mixed into the panel's blue would be grey."""


def card(panel: Panel, box: Box, accent: Colour = theme.GOLD) -> None:
    """A double frame."""
    panel.plate(box, theme.PANEL, theme.mix(accent, theme.PANEL, 0.3), cut=26, thick=2)
    panel.plate(box.inset(7), None, theme.mix(accent, theme.PANEL, 0.72), cut=22)


def deco(panel: Panel, box: Box, accent: Colour, thick: float = 1, fill: Colour = theme.PANEL) -> None:
    """A frame with a fine second line inside each corner."""
    cut = 16
    panel.plate(box, fill, accent, cut, thick)
    inner, fine = box.inset(thick + 3), theme.mix(fill, accent, 0.55)
    for x, across in ((inner.x, 1), (inner.right - 1, -1)):
        for y, down in ((inner.y, 1), (inner.bottom - 1, -1)):
            bend = cut - thick
            steps = ((0, bend + 12), (0, bend), (bend, 0), (bend + 12, 0))
            panel.lines([(x + across * dx, y + down * dy) for dx, dy in steps], fine)


def rule(panel: Panel, box: Box, accent: Colour = theme.GOLD) -> None:
    """A thin line with a diamond in the middle."""
    x, y = box.centre
    faint = theme.mix(accent, theme.PANEL, 0.5)
    panel.lines(((box.x, y), (x - 16, y)), faint)
    panel.lines(((x + 16, y), (box.right, y)), faint)
    panel.plate(Box.around((x, y), 13, 13), accent, None, cut=7)


def tile(
    panel: Panel, box: Box, focused: bool, accent: Colour = theme.GOLD, usable: bool = True, lit: Colour | None = None
) -> None:
    """The ground of anything that can take the focus. A `lit` one stands out in a colour."""
    if focused:
        panel.plate(box, theme.CHOSEN, accent, thick=3)
    elif lit and usable:
        panel.plate(box, _GILT if lit == theme.GOLD else theme.mix(theme.PANEL, lit, 0.16), lit)
    else:
        panel.plate(box, theme.RAISED if usable else theme.PANEL, theme.LINE)
