"""A block of lacquer under a brass cornice, with a band of enamel. It is seen from a little above."""

from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import Field, ease, from_pixels, grid, pack, rgb
from sprites.theme import Colour

CAP: Final = 24
"""The height of the top, with its cornice."""
OVERHANG: Final = 5
_BRIGHTEST: Final = 60
"""Of the lacquer's channels, so that words on it can be read."""
_TOP: Final = 0.5
"""The cap's share that is its upper face."""
_BRASS: Final = ((34, 20, 14), (128, 84, 34), theme.GOLD, (255, 248, 214))


def _brass(light: Field) -> Field:
    """From 0 in deep shade to 1 in a glint."""
    return np.array([np.interp(light, (0, 0.35, 0.75, 1), channel) for channel in np.transpose(_BRASS)], np.float32)


@cached
def _front(width: int, height: int, colour: Colour) -> Surface:
    """Lit from above in its colour, and dark at its foot."""
    x, y = grid(32, 32, 16)
    tint = rgb(colour) ** 2 / max(colour) ** 2
    # Green counts most for brightness, so a colour with much of it gets less light.
    lacquer = rgb(theme.PANEL) * (0.9 - 0.25 * y) + tint * _BRIGHTEST / (1 + tint[1]) * ease(y, 0.7, -1.3) * (
        1 - 0.25 * x
    )
    return pygame.transform.smoothscale(from_pixels(pack(lacquer)), (width, height))


@cached
def _cap(width: int, height: int, colour: Colour) -> Surface:
    x, y = grid(width, height, 1)
    down, across = y / height + 0.5, x * 2 / width
    on_top = down < _TOP
    shine = 0.75 + 0.25 * np.exp(-(((across + 0.3) / 0.6) ** 2))
    metal = _brass(shine * np.interp(down, (0, _TOP - 0.05, _TOP, _TOP + 0.1, 0.8), (0.3, 0.6, 1.05, 0.75, 0.4)))
    receding = np.where(on_top, (_TOP - down) * height * 1.2, np.where(down > 0.8, height * OVERHANG / CAP, 0))
    planes = np.where(down > 0.8, rgb(colour) * shine * 0.85, metal)
    return from_pixels(pack(planes, np.clip(width / 2 - np.abs(x) - receding + 0.5, 0, 1)))


class Plinth(NamedTuple):
    box: tuple[float, float, float, float]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        left, top = (round(each) for each in canvas.projection.point(self.box[:2]))
        width, height, cap, over = map(canvas.pixels, (*self.box[2:], CAP, OVERHANG))
        front = _front(width - 2 * over, height - cap, self.colour)
        foot = _cap(width, cap, self.colour).subsurface(0, round(cap * _TOP), width, round(cap * 0.28))
        parts = [(front, (left + over, top + cap)), (_cap(width, cap, self.colour), (left, top))]
        canvas.target.blit_many([*parts, (foot, (left, top + height - foot.height))])
