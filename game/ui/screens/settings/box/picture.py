"""A timer box from above."""

from math import cos, sin, tau

from controllers.box.protocol import Lamp
from game.ui.toolkit.geometry import Point
from game.ui.toolkit.panel import Panel
from sprites import theme
from sprites.theme import Colour


def draw_box(panel: Panel, at: Point, radius: float, leds: int, lamp: Lamp, button: Colour) -> None:
    panel.disc(at, radius, theme.RAISED)
    panel.disc(at, radius * 0.5, theme.SPACE)
    panel.disc(at, radius * 0.42, button)
    size = radius * min(0.085, 2.1 / leds)
    for led in range(leds):
        lit = lamp.first <= led < lamp.first + lamp.leds and any(lamp.colour)
        spot = at[0] + radius * 0.77 * sin(tau * led / leds), at[1] - radius * 0.77 * cos(tau * led / leds)
        panel.disc(spot, size, theme.mix(lamp.colour, theme.TEXT, 0.2) if lit else theme.SPACE)
