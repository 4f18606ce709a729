"""A timer box from above."""

from math import cos, sin, tau

from controllers.box.link import Link
from controllers.box.protocol import Lamp
from game.ui.toolkit import Box, Panel
from game.ui.toolkit.widgets import Drawing, Widget
from sprites import theme


def ring_size(link: Link | None) -> int:
    """The number of LEDs that is set on a box, or else the usual one."""
    return link.setup.leds if link and link.setup else 24


def box_picture(leds: int, lamp: Lamp, button: theme.Colour) -> Widget:
    """It is as large as its room."""

    def draw(panel: Panel, box: Box) -> None:
        (x, y), radius = box.centre, min(box.w, box.h) / 2 - theme.GAP
        panel.disc((x, y), radius, theme.RAISED)
        panel.disc((x, y), radius * 0.5, theme.SPACE)
        panel.disc((x, y), radius * 0.42, button)
        size = radius * min(0.085, 2.1 / leds)
        for led in range(leds):
            lit = lamp.first <= led < lamp.first + lamp.leds and any(lamp.colour)
            spot = x + radius * 0.77 * sin(tau * led / leds), y - radius * 0.77 * cos(tau * led / leds)
            panel.disc(spot, size, theme.mix(lamp.colour, theme.TEXT, 0.2) if lit else theme.SPACE)

    return Drawing(draw, 192, 192)
