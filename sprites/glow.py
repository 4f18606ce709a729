"""Soft light."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.pixels import WHITE, from_pixels, grid, length, pack, rgb
from sprites.theme import GOLD, Colour

_RAYS = 28
_RAYS_DRAWN_AT = 360


@cached
def glow(diameter: int, colour: Colour) -> Surface:
    """A round glow that is strongest in the middle and gone at the edge."""
    picture = pygame.transform.smoothscale(_white(), (max(1, diameter),) * 2)
    picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=1)
def _white() -> Surface:
    distance = length(*grid(128, 128, 62))
    return from_pixels(pack(rgb(WHITE), np.maximum(1 - distance * distance, 0) ** 2 / (1 + 5 * distance * distance)))


@cached
def rays(diameter: int) -> Surface:
    """Golden beams that fan out from the middle and are gone at the edge."""
    return pygame.transform.smoothscale(_rays(), (max(1, diameter),) * 2)


@lru_cache(maxsize=1)
def _rays() -> Surface:
    x, y = grid(_RAYS_DRAWN_AT, _RAYS_DRAWN_AT, _RAYS_DRAWN_AT / 2 - 1)
    distance = length(x, y)
    beams = np.clip(np.cos(np.arctan2(y, x) * _RAYS) * distance * 5 + 0.5, 0, 1)
    return from_pixels(pack(rgb(GOLD), (0.14 + 0.46 * beams) * np.maximum(1 - distance, 0) ** 1.3))
