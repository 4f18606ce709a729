"""A beam of light from above."""

import numpy as np
import pygame
from pygame import Surface

from sprites.pixels import ease, from_pixels, grid, pack, rgb

_LIGHT = (255, 244, 200)
_DRAWN_AT = (64, 128)


def spotlight(length: int) -> Surface:
    """It widens toward the floor, and fades before it would hide what it falls on."""
    x, y = grid(*_DRAWN_AT, _DRAWN_AT[1] / 2)
    beam = ease(np.abs(x) / (0.2 + 0.13 * y), 1, 0.7) * ease(y, -1, -0.6) * ease(y, 1, 0.3)
    return pygame.transform.smoothscale(from_pixels(pack(rgb(_LIGHT), 0.36 * beam)), (max(1, length // 2), length))
