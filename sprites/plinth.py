"""A round pedestal of enamel with reeded brass sides, lit from the upper left, between a stepped cap and base."""

from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import Field, ease, from_pixels, grid, pack, rgb
from sprites.theme import Colour

CAP: Final = 22
"""The height of the cap, and of the base."""
SIDE: Final = 18
"""How far from each side the enamel begins."""
_OVERHANG: Final = 6
_BRIGHTEST: Final = 76
"""Of the enamel's channels, so that words on it can be read."""
_SHADOW: Final = 26


def _brass(light: Field) -> Field:
    """From 0 in deep shade to 1 in a glint."""
    stops = np.array([(34, 20, 14), (128, 84, 34), theme.GOLD, (255, 248, 214)], np.float32)
    return np.array([np.interp(light, (0, 0.35, 0.75, 1), channel) for channel in stops.T], np.float32)


def _roundness(across: Field) -> Field:
    """The light on a cylinder, from -1 at its left to 1."""
    light: Field = 0.3 + 0.6 * np.exp(-(((across + 0.45) / 0.45) ** 2)) + 0.25 * np.exp(-(((across - 0.8) / 0.14) ** 2))
    return light


@cached(megabytes=16)
def _shaft(width: int, height: int, side: int, colour: Colour) -> Surface:
    x, _y = grid(width, 1, 1)
    from_edge = (width / 2 - np.abs(x)) / side
    reeds = _brass(np.abs(np.sin(2 * np.pi * from_edge)) * np.where(x < 0, 0.9, 0.55))
    tint = rgb(colour) ** 2 / max(colour) ** 2
    # Green counts most for brightness, so a colour with much of it gets less light.
    enamel = (rgb(theme.PANEL) + tint * _BRIGHTEST / (1 + tint[1])) * _roundness(x * 2 / width)
    row = from_pixels(pack(np.where(from_edge < 1, reeds, enamel * (0.4 + 0.6 * ease(from_edge, 1, 2)))))
    return pygame.transform.scale(row, (width, height))


@cached(megabytes=4)
def _moulding(width: int, height: int, overhang: int, base: bool) -> Surface:
    """Two rounded steps, of which the outer is the wider."""
    x, y = grid(width, height, 1)
    down = y / height + 0.5
    outer = down > 0.42 if base else down < 0.58
    bead = np.where(down < (seam := 0.42 if base else 0.58), down / seam, (down - seam) / (1 - seam))
    light = (_roundness(x * 2 / width) + 0.25) * (0.25 + 0.8 * np.sin(np.pi * bead**0.65))
    return from_pixels(pack(_brass(light), np.clip(width / 2 - np.abs(x) - np.where(outer, 0, overhang / 2), 0, 1)))


@cached(megabytes=4)
def _shadow(width: int, height: int) -> Surface:
    _x, y = grid(1, height, height / 2)
    return pygame.transform.scale(from_pixels(pack(np.zeros((3, height, 1)), 0.7 * ease(y, 1, -1.4))), (width, height))


class Plinth(NamedTuple):
    box: tuple[float, float, float, float]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        left, top = (round(each) for each in canvas.projection.point(self.box[:2]))
        width, height, cap, over = map(canvas.pixels, (*self.box[2:], CAP, _OVERHANG))
        shaft = _shaft(width - 2 * over, height - 2 * cap, canvas.pixels(SIDE - _OVERHANG), self.colour)
        parts = [
            (shaft, (left + over, top + cap)),
            (_shadow(shaft.width, canvas.pixels(_SHADOW)), (left + over, top + cap)),
            (_moulding(width, cap, over, False), (left, top)),
            (_moulding(width, cap, over, True), (left, top + height - cap)),
        ]
        canvas.target.blit_many(parts)
