"""The Asteroid, and the glowing shards that it breaks into."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.glow import glow
from sprites.noise import noise
from sprites.pixels import Field, code, ease, faded, from_pixels, from_shapes, grid, length, pack, rgb, stamp

STONE = theme.mix(theme.BODIES["asteroid"], (200, 190, 186), 0.45)
CRATERS = (
    (-0.32, -0.14, 0.28),
    (0.38, 0.2, 0.2),
    (0.2, -0.38, 0.14),
    (-0.12, 0.44, 0.15),
    (0.68, -0.12, 0.11),
    (-0.66, 0.26, 0.1),
    (0.08, 0.06, 0.07),
)
"""The x, y and radius of each."""


@cached
def asteroid(diameter: int, turn: float, light: float) -> Surface:
    """A cratered lump that tumbles end over end."""
    normals, albedo, cover = relief(diameter)
    angle = light - turn * math.tau
    facing = normals[0] * (0.8 * math.cos(angle)) + normals[1] * (0.8 * math.sin(angle)) + normals[2] * 0.6
    planes = (rgb((66, 56, 98)) + rgb(STONE) * (np.maximum(facing, 0) * 0.84)) * albedo
    rock = pygame.transform.rotozoom(from_pixels(pack(planes, cover)), -360 * turn, 1)
    picture = faded(glow(round(diameter * 0.85) * 2, theme.BODIES["asteroid"]), 0.9)
    stamp(picture, rock, picture.width / 2, picture.height / 2)
    return picture


@lru_cache(maxsize=2)
def relief(diameter: int) -> tuple[Field, Field, Field]:
    """The rock's normals, its shade and its outline."""
    size, radius = 2 * round(diameter * 0.6) + 6, diameter / 2
    x, y = grid(size, size, radius)
    angle = np.arctan2(y, x)
    edge = 0.88 + 0.13 * np.cos(2 * angle + 0.3) + 0.06 * np.sin(3 * angle + 1) + 0.035 * np.sin(5 * angle)
    distance = length(x, y) / (edge + 0.018 * np.sin(9 * angle + 2))
    rough = noise(size, size, 21, 5, 2.3)
    height = np.sqrt(np.maximum(1.04 - distance * distance, 0)) * 0.75 + rough * 0.011
    albedo = 1 + rough * 0.04
    for across, down, reach in CRATERS:
        within = length(x - across, y - down) / reach
        height += reach * (0.12 * ease(within, 1.5, 1) - 0.42 * ease(within, 1.05, 0.25))
        albedo -= 0.16 * ease(within, 1, 0.6)
    slope_y, slope_x = np.gradient(height, 1 / radius)
    normals = np.stack([-slope_x, -slope_y, np.ones_like(height)])
    return normals / np.sqrt((normals * normals).sum(axis=0)), albedo, np.clip((1 - distance) * radius + 0.5, 0, 1)


@cached
def shard(variant: int, size: int, degrees: int, heat: float) -> Surface:
    """A faceted splinter in a glow, from cold stone at `heat` 0 to white hot at 1."""
    rng = random.Random(variant)
    polar = [((corner + rng.uniform(-0.3, 0.3)) * math.tau / 6, rng.uniform(0.65, 1)) for corner in range(6)]
    corners = [f"{math.cos(angle) * reach:.2f} {math.sin(angle) * reach:.2f}" for angle, reach in polar]
    lit = theme.mix(STONE, (255, 240, 190), heat)
    dark = theme.mix((84, 66, 110), (240, 120, 50), heat)
    shapes = (
        f'<g transform="rotate({degrees})">'
        f'<path d="M{"L".join(corners)}Z" fill="{code(dark)}" stroke="#ffb060" stroke-width=".12"/>'
        f'<path d="M{"L".join(corners[:4])}L.1 -.2Z" fill="{code(lit)}"/></g>'
    )
    picture = glow(size * 3, (255, 140, 60)).copy()
    stamp(picture, from_shapes(shapes, size, 1.1), size * 1.5, size * 1.5)
    return picture
