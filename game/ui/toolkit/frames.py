"""The grounds and frames of cards, panels and tiles, drawn in a given box."""

from typing import Final

from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import Panel
from sprites import skin, theme
from sprites.marks import Gilded, Plate
from sprites.theme import Colour

_GILT: Final = (66, 46, 18)
"""Gold mixed into the panel's blue would be grey."""
_KEY: Final = (24, 32, 64)
_FOCUSED: Final = (30, 50, 132)
SAPPHIRE: Final = (70, 104, 190)
_CUT: Final = 10


def card(panel: Panel, box: Box, accent: Colour = theme.GOLD) -> None:
    """The broad frame of a dialog, 16 deep: enamel between brass beads, with sunbursts in its corners."""
    enamel = SAPPHIRE if accent == theme.GOLD else accent
    panel.add(Plate(box, theme.PANEL, enamel, 26, 2, skin.GRAND))


def deco(panel: Panel, box: Box, accent: Colour = theme.BRASS, thick: float = 1, fill: Colour = theme.PANEL) -> None:
    """A slim frame with brass mounts on its corners."""
    panel.add(Plate(box, fill, accent, 16, thick, skin.DECO))


def well(panel: Panel, box: Box, fill: Colour = theme.SPACE, edge: Colour = theme.LINE) -> None:
    """A sunken field, for a value or for what cannot be pressed."""
    panel.add(Plate(box, fill, edge, _CUT - 2, 1, skin.WELL))


def rule(panel: Panel, box: Box, accent: Colour = theme.GOLD, ground: Colour = theme.PANEL) -> None:
    """Two tapering bars with a lozenge between them."""
    x, y = box.centre
    for side in (-1, 1):
        for reach, thick, strength in ((1.0, 2, 0.35), (0.6, 2, 0.6), (0.25, 4, 0.85)):
            span = max(0.0, box.w / 2 - 24) * reach
            bar = Box.around((x + side * (24 + span / 2), y), span, thick)
            panel.plate(bar, theme.mix(ground, accent, strength), None, 0)
    panel.add(Gilded("lozenge", (x, y), 48, accent))


def focus_ring(panel: Panel, box: Box, accent: Colour = theme.GOLD) -> None:
    """A thick, bright frame, with a pointer at each end so that colour is not its only sign."""
    panel.plate(box, None, accent, _CUT, 3)
    _pointers(panel, box, accent)


def _pointers(panel: Panel, box: Box, accent: Colour) -> None:
    panel.add(Gilded("pointer", (box.x + 7, box.centre[1]), 20, accent))
    panel.add(Gilded("pointer", (box.right - 7, box.centre[1]), 20, accent, 2))


def tile(
    panel: Panel, box: Box, focused: bool, accent: Colour = theme.GOLD, usable: bool = True, lit: Colour | None = None
) -> None:
    """A key, the ground of anything that can take the focus. A `lit` one stands out in a colour."""
    if not usable:
        well(panel, box, theme.PANEL)
    elif focused:
        panel.add(Plate(box, _FOCUSED, accent, _CUT, 3, skin.KEY))
    elif lit:
        fill = _GILT if lit == theme.GOLD else theme.mix(theme.PANEL, lit, 0.16)
        panel.add(Plate(box, fill, lit, _CUT, 1.5, skin.KEY))
    else:
        panel.add(Plate(box, _KEY, theme.BRONZE, _CUT, 1, skin.KEY))
    if focused:
        focus_ring(panel, box, accent)


def primary(panel: Panel, box: Box, colour: Colour = theme.GOLD, usable: bool = True, focused: bool = False) -> Colour:
    """The one polished brass button that confirms, in a collar of `colour`. Returns the colour for its words."""
    if not usable:
        tile(panel, box, focused, usable=False)
        return theme.MUTED
    panel.add(Plate(box, theme.GOLD, colour, _CUT + 2, 3, skin.INGOT))
    if focused:
        _pointers(panel, box.inset(12, 0), theme.INK)
    return theme.INK
