"""Deep space: a still backdrop, and nearer stars that drift across it."""

import random
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.noise import noise
from sprites.pixels import ease, faded, from_pixels, grid, length, pack, rgb, stamp
from sprites.sun import star
from sprites.theme import Colour

HUES = ((200, 216, 255), (236, 240, 255), (160, 190, 255), (255, 226, 184))
NEBULA = (480, 270)
FAR_STARS = 1300
NEAR_STARS = 44
SUBPIXELS = 4
"""Slow stars are drawn at this many places within a pixel, or they would be seen to hop."""


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> Surface:
    """An opaque sky of this size, always the same one."""
    width, height = size
    sky = Surface(size, depth=32)
    pygame.transform.smoothscale(_nebula(), size, sky)
    grain = _grain()
    for x in range(0, width, grain.width):
        for y in range(0, height, grain.height):
            sky.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    rng, scale = random.Random(7), min(size) / 1080
    for _ in range(FAR_STARS):
        across, down = rng.random(), rng.random()
        if rng.random() < 0.35:
            down = 0.85 - 0.7 * across + rng.gauss(0, 0.11)
        rank = rng.random() ** 4
        point = _point(round(0.5 + rank * 0.4, 1) * max(scale, 0.8), rng.choice(HUES), round(0.22 + rank * 0.6, 1), 0)
        stamp(sky, point, across * width, down * height)
    for _ in range(12):
        bright = faded(star(round(rng.uniform(14, 30) * scale), rng.choice(HUES)), 0.55)
        stamp(sky, bright, rng.random() * width, rng.random() * height)
    return sky


def near_stars(size: tuple[int, int], seconds: float) -> list[tuple[Surface, tuple[int, int]]]:
    """Each star and its corner. The brighter a star, the nearer it is and the faster it drifts."""
    width, height = size
    margin = min(width, height) // 50
    stars = []
    for start, y, speed, pictures in _near_stars(width, height):
        x, part = divmod(int((start - seconds * speed) % (width + margin) * SUBPIXELS), SUBPIXELS)
        stars.append((pictures[part], (x - margin, y)))
    return stars


@lru_cache(maxsize=2)
def _near_stars(width: int, height: int) -> list[tuple[float, int, float, list[Surface]]]:
    """Each star's starting x, its y, its speed and its picture at each place within a pixel."""
    rng, scale = random.Random(8), min(width, height) / 1080
    stars = []
    for _ in range(NEAR_STARS):
        nearness, hue = rng.choice((0, 0, 0.4, 1)), rng.choice(HUES)
        spread, opacity = (0.7 + 0.7 * nearness) * max(scale, 0.8), 0.45 + 0.4 * nearness
        pictures = [_point(spread, hue, opacity, part / SUBPIXELS) for part in range(SUBPIXELS)]
        stars.append((rng.random() * width, int(rng.random() * height), (1.5 + 6 * nearness) * scale, pictures))
    return stars


@cached
def _point(spread: float, colour: Colour, opacity: float, shift: float) -> Surface:
    size = 2 * round(spread * 3) + 3
    x, y = grid(size, size, spread)
    distance = length(x - shift / spread, y)
    return from_pixels(pack(rgb(colour), opacity * np.exp(-distance * distance / 2)))


@lru_cache(maxsize=1)
def _nebula() -> Surface:
    """Clouds along a diagonal, with lanes of dust. They are dim so that text keeps its contrast on them."""
    x, y = grid(*NEBULA, NEBULA[1])
    clouds, hues, dust = noise(*NEBULA, 51, 2.5, 1.9), noise(*NEBULA, 52, 1.5, 2.6), noise(*NEBULA, 53, 5, 1.7)
    band = np.exp(-np.square((y + x * 0.39 + hues * 0.04) / 0.27))
    thickness = ease(clouds + band * 2, -0.8, 4) * (1 - 0.55 * ease(dust, 0, 1.8))
    violet = ease(hues * 0.3 + x, -0.6, 0.7)
    planes = rgb(theme.SPACE) - 1 + (rgb((5, 23, 38)) * (1 - violet) + rgb((24, 11, 36)) * violet) * thickness
    nebula = Surface(NEBULA, depth=32)
    nebula.blit(from_pixels(pack(planes * (1 - 0.3 * ease(length(x, y), 0.5, 1.1)) + 0.5)))
    return nebula


@lru_cache(maxsize=1)
def _grain() -> Surface:
    """Faint noise, which hides the bands of so dark a gradient."""
    return from_pixels(np.random.default_rng(9).integers(0, 3, (256, 256), np.uint32) * np.uint32(0x010101))
