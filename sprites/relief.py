"""Lights a height map as polished metal or enamel, with the key light at the top left."""

from functools import lru_cache
from typing import Final

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.pixels import Field, ease, from_pixels, grid, length, pack, rgb
from sprites.theme import Colour

_LEVELS: Final = 64
_STOPS: Final = (0.0, 0.28, 0.55, 0.8, 1.0)
_GLINT: Final = (255, 250, 232)


def rounded(inside: Field, bevel: float) -> Field:
    """The height of a shape with a rounded edge, from the distance to its outline."""
    rest = 1 - np.clip(inside / bevel, 0, 1)
    height: Field = bevel * 0.8 * (1 - rest * rest)
    return height


def tones(height: Field, scale: float) -> Field:
    """How bright each pixel is, from 0 to 1. Level ground gets 0.55. There are `scale` pixels to a unit."""
    down, across = np.gradient(height * scale)
    facing = (0.5 * across + 0.86 * down) / np.sqrt(1 + across * across + down * down)
    bounce = 1.5 * np.maximum(0, -facing - 0.55)
    tone: Field = np.clip(0.55 + 0.72 * facing + bounce, 0, 1)
    return tone


@lru_cache(maxsize=256)
def _ramp(colour: Colour) -> Field:
    """Shadows deepen in hue, as a metal's do, and highlights pale."""
    base = np.array(colour, np.float32)
    deep = base * (base / max(1, *colour)) ** 0.6
    pale = theme.mix(colour, _GLINT, 0.75 * (max(colour) / 255) ** 2)
    stops = np.array([deep * 0.2, deep * 0.6, base, (base * 1.15 + pale) / 2, np.maximum(pale, base * 1.3)])
    levels = np.linspace(0, 1, _LEVELS)
    return np.array([np.interp(levels, _STOPS, channel) for channel in stops.T], np.float32).clip(0, 255)


def painted(tone: Field, colour: Colour) -> Field:
    """Red, green and blue planes."""
    return _ramp(colour).take((tone * (_LEVELS - 1)).astype(np.intp), axis=1)


def _blurred(field: Field, radius: int) -> Field:
    for _ in range(radius):
        wide = np.pad(field, 1)
        rows = wide[:-2] + wide[1:-1] + wide[2:]
        field = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
    return field


def embossed(stencil: Surface, colour: Colour, bevel: int) -> Surface:
    """A shape as raised metal, over its own shadow. `bevel` is in pixels, and the picture grows by it all round."""
    cover = np.pad(pygame.surfarray.array_alpha(stencil).T.astype(np.float32) / 255, bevel + 1)
    soft = _blurred(cover, bevel)
    sheen = np.linspace(0.2, -0.16, len(cover), dtype=np.float32)[:, None]
    tone = np.clip(tones(soft, 1.2 * bevel**0.5 + 0.6) + sheen, 0.12, 1)
    alpha = cover + (1 - cover) * np.minimum(1, 1.3 * np.roll(soft, max(1, bevel // 2), axis=0)) * 0.8
    return from_pixels(pack(painted(tone, colour) * (cover / np.maximum(alpha, 1e-3)), alpha))


def stud(radius: int, fill: Colour, edge: Colour, thick: int) -> Surface:
    """A dome in a ring, over its shadow. The dome is nowhere much lighter than `fill`, so words can lie on it."""
    x, y = grid(2 * (radius + thick + 1), 2 * (radius + thick + 1), 1)
    inside = radius - length(x, y)
    ring = np.minimum(inside, thick - inside)
    metal = painted(np.clip(tones(rounded(ring, thick / 2), 1) - 0.12 * (x + y) / radius, 0, 1), edge)
    dome = rgb(fill) * (1.15 - 0.4 * length(x / radius + 0.25, y / radius + 0.45)) * (0.5 + 0.5 * ease(-ring, 0, thick))
    on_dome, cover = np.clip(inside - thick + 0.5, 0, 1), np.clip(inside + 0.5, 0, 1)
    alpha = np.maximum(cover, 0.6 * ease(radius - length(x, y - thick / 2), -thick / 2 - 1, thick / 2))
    return from_pixels(pack((metal + (dome - metal) * on_dome) * cover / np.maximum(alpha, 1e-3), alpha))
