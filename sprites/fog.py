"""The nebula that hides an unexplored star."""

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.noise import noise
from sprites.pixels import ease, from_pixels, grid, length, pack, rgb

HUES = ((132, 112, 214), (84, 132, 210), (160, 108, 190), (80, 146, 184))
DETAIL = 160


@cached(megabytes=12)
def fog(diameter: int, variant: int) -> Surface:
    """A soft puff, thick in the middle. Each variant has its own shape."""
    return pygame.transform.smoothscale(_puff(variant), (max(1, diameter),) * 2)


@cached(megabytes=2)
def _puff(variant: int) -> Surface:
    distance = length(*grid(DETAIL, DETAIL, DETAIL / 2 - 1))
    billows, wisps = noise(DETAIL, DETAIL, 40 + variant, 2, 2.7), noise(DETAIL, DETAIL, 90 + variant, 2.5, 2.3)
    alpha = ease(distance + billows * 0.1, 1.05, 0.15) * ease(distance, 1, 0.7) * 0.92
    shine = ease(wisps * 0.5 + billows * -0.3 - distance * 2, -2.8, 1.2)
    dark = rgb((24, 28, 66))
    return from_pixels(pack(dark + (rgb(HUES[variant % len(HUES)]) - dark) * shine, alpha))
