"""A rocket's flame: a white core with shock diamonds, in a plume of the ship's colour."""

from functools import lru_cache
from typing import Final

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.pixels import WHITE, ease, from_pixels, grid, pack, rgb
from sprites.theme import Colour

REACH: Final = 5.5
"""From the middle of a flame's picture to its nozzle, in the nozzle's radii. The longest flame is twice that."""
_DETAIL: Final = 8
"""Pixels to a radius."""
_FIRE: Final = (255, 200, 110)


@lru_cache(maxsize=24)
def flame(colour: Colour, burn: float, radius: int, heading: int) -> Surface:
    """Behind a nozzle of this radius, on a ship whose heading is in degrees."""
    return pygame.transform.rotozoom(_plume(colour, burn), -heading, radius / _DETAIL)


@cached
def _plume(colour: Colour, burn: float) -> Surface:
    """Each strength of burn has ripples of its own, so a flame licks as its strength wavers."""
    x, y = grid(round(2 * (REACH + 1.2) * _DETAIL), 5 * _DETAIL, _DETAIL)
    behind, phase = REACH - x, burn * 97
    along = np.clip(behind / (2.5 + (2 * REACH - 1.6) * burn), 0, 1)
    width = (0.9 + 1.5 * along) * (1 - along) ** 0.75 * (1 + 0.12 * along * np.sin(behind * 2.2 + phase)) + 0.02
    aside = np.abs(y + 0.22 * along * np.sin(behind * 0.9 + phase)) / width
    body = np.exp(-(aside**3)) * (1 - along**2) * ease(behind, -0.35, 0.1)
    heat = np.exp(-1.5 * aside**2) * (1 - along) ** 1.1 * (1.15 + 0.22 * np.cos(behind * 3.4 + phase))
    halo = np.exp(-((y / 1.5) ** 2) - ((behind - 1.2) / (1.3 + 2.4 * burn * (behind > 1.2))) ** 2)
    halo *= ease(np.abs(y), 2.4, 1.2) * ease(behind, -1.1, 0)
    paint = rgb(colour) + (rgb(_FIRE) - rgb(colour)) * ease(heat, 0.18, 0.5)
    paint += (rgb(WHITE) - paint) * ease(heat, 0.5, 0.9)
    return from_pixels(pack(paint, body + 0.5 * halo * (1 - body)))
