"""How an achievement looks."""

from typing import Final

from game.ui.toolkit import Panel, Point
from game.ui.toolkit.widgets import Drawing, Widget
from sprites import theme
from sprites.marks import Gilded, Stud

_PEWTER: Final = (122, 126, 142)
_ENAMEL: Final = (26, 44, 120)


def medal(panel: Panel, icon: str, at: Point, size: float, earned: bool = True) -> None:
    """A sunburst round an icon; dull until it is earned."""
    metal = theme.GOLD if earned else _PEWTER
    panel.add(
        Gilded("rosette", at, size, metal), Stud(at, size * 0.37, _ENAMEL if earned else theme.PANEL, metal, size / 22)
    )
    panel.icon(icon, at, size * 0.46, None if earned else _PEWTER)


def medal_widget(icon: str, size: float) -> Widget:
    return Drawing(lambda panel, box: medal(panel, icon, box.centre, size - 2), size, size)
