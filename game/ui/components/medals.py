"""How an achievement looks."""

from math import cos, sin, tau
from typing import Final

from game.ui.toolkit import Panel, Point
from game.ui.toolkit.widgets import Drawing, Widget
from sprites import theme

_RAYS: Final = 24


def medal(panel: Panel, icon: str, at: Point, size: float, earned: bool = True) -> None:
    """A sunburst round an icon; dull until it is earned."""
    metal, (x, y) = theme.GOLD if earned else theme.LINE, at
    for ray in range(_RAYS):
        dx, dy = cos(ray * tau / _RAYS), sin(ray * tau / _RAYS)
        reach = size * (0.45 if ray % 2 else 0.5)
        panel.lines(((x + dx * size * 0.37, y + dy * size * 0.37), (x + dx * reach, y + dy * reach)), metal, 2)
    panel.disc(at, size * 0.38, theme.mix(theme.PANEL, metal, 0.2))
    panel.disc(at, size * 0.38, metal, 3)
    panel.icon(icon, at, size * 0.48, None if earned else theme.mix(theme.LINE, theme.MUTED, 0.3))


def medal_widget(icon: str, size: float) -> Widget:
    return Drawing(lambda panel, box: medal(panel, icon, box.centre, size - 2), size, size)
