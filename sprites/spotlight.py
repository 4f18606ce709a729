"""A beam of light from above."""

import numpy as np
import pygame
from pygame import Surface

from sprites.pixels import ease, from_pixels, grid, pack, rgb

_LIGHT = (255, 244, 200)
_DRAWN_AT = (64, 128)


def spotlight(length: int) -> Surface:
    """It widens and brightens toward the floor."""
    x, y = grid(*_DRAWN_AT, _DRAWN_AT[1] / 2)
    beam = ease(np.abs(x) / (0.28 + 0.17 * y), 1, 0.55) * ease(y, -1, 0.2) * ease(y, 1, 0.86)
    return pygame.transform.smoothscale(from_pixels(pack(rgb(_LIGHT), 0.7 * beam)), (max(1, length // 2), length))
