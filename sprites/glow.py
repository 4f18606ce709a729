"""Soft light."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.pixels import WHITE, from_pixels, grid, length, pack, rgb
from sprites.theme import Colour


@cached(megabytes=12)
def glow(diameter: int, colour: Colour) -> Surface:
    """A round glow that is strongest in the middle and gone at the edge."""
    picture = pygame.transform.smoothscale(_white(), (max(1, diameter),) * 2)
    picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=1)
def _white() -> Surface:
    distance = length(*grid(128, 128, 62))
    return from_pixels(pack(rgb(WHITE), np.maximum(1 - distance * distance, 0) ** 2 / (1 + 5 * distance * distance)))
