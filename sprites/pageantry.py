"""What honours a winner in a hall: beams of light, and a hanging banner."""

from math import hypot

import numpy as np
import pygame
from pygame import Surface

from sprites import icons, theme
from sprites.fittings import Fitting
from sprites.pixels import code, ease, from_pixels, from_shapes, grid, pack, rgb, stamp
from sprites.projection import Point

_LIGHT = (255, 244, 200)
_CLOTH = "M-27 -43H27V30L0 46L-27 30Z"
_ROD = (
    '<linearGradient id="b" x1="0" y1="0" x2="0" y2="1"><stop offset="0" stop-color="#fff0c0"/>'
    '<stop offset=".5" stop-color="#d6a04a"/><stop offset="1" stop-color="#4a2e12"/></linearGradient>'
    '<rect x="-34" y="-47" width="68" height="4.5" fill="url(#b)"/>'
    '<circle cx="-35" cy="-45" r="4" fill="url(#b)"/><circle cx="35" cy="-45" r="4" fill="url(#b)"/>'
)
_DRAWN_AT = (64, 128)
_COARSE = 4


def spotlight(length: int) -> Surface:
    """It widens toward the floor, and fades before it would hide what it falls on."""
    x, y = grid(*_DRAWN_AT, _DRAWN_AT[1] / 2)
    beam = ease(np.abs(x) / (0.19 + 0.15 * y), 1, 0.5) * ease(y, -1, -0.5) * ease(y, 1, 0.6)
    return pygame.transform.smoothscale(from_pixels(pack(rgb(_LIGHT), 0.5 * beam)), (max(1, length // 2), length))


def cone(source: Point, narrow: float, goal: Point, wide: float, colour: theme.Colour) -> Fitting:
    """Light that spreads from one circle to another, seen from above. The lengths are their radii."""
    dx, dy = goal[0] - source[0], goal[1] - source[1]
    span = hypot(dx, dy)
    shape = (round(length / span, 2) for length in (dx, dy, narrow, wide))
    return Fitting(_cone, (source[0] + dx / 2, source[1] + dy / 2), span, (*shape, colour))


def _cone(span: int, dx: float, dy: float, narrow: float, wide: float, colour: theme.Colour) -> Surface:
    unit = span / _COARSE
    x, y = grid(
        round((abs(dx) + 2 * wide * abs(dy)) * unit) + 2, round((abs(dy) + 2 * wide * abs(dx)) * unit) + 2, unit
    )
    along = x * dx + y * dy + 0.5
    aside = (y * dx - x * dy) / (narrow + (wide - narrow) * np.clip(along, 0, 1))
    light = ease(np.abs(aside), 1, 0.88) * ease(along, 0, 0.05) * ease(along, 1, 0.7)
    streaks = 0.62 - 0.25 * along + 0.07 * np.cos(aside * 17)
    return pygame.transform.smoothscale_by(from_pixels(pack(rgb(colour), light * streaks)), _COARSE)


def hanging_banner(size: int, corporation: str) -> Surface:
    """Cloth with a gold hem and fringe, in folds that deepen away from its rod."""
    cloth = from_shapes(
        f'<path d="{_CLOTH}" fill="{code(theme.CORPORATIONS[corporation])}" stroke="#2c1c0a" stroke-width="2"/>'
        '<path d="M-23 -39H23V27.5L0 41L-23 27.5Z" fill="none" stroke="#f0c668" stroke-width="2"/>'
        '<path d="M-26 32L0 47L26 32" fill="none" stroke="#f0c668" stroke-width="5" stroke-dasharray="1.3 1"'
        ' stroke-linecap="butt"/>',
        size,
        50,
    )
    stamp(cloth, icons.icon(corporation, round(size * 0.38), theme.PANEL), size / 2, size * 0.44)
    x, y = grid(size, size, size / 2)
    folds = np.sin(x * 24 / (1.25 + 0.25 * y) + 0.6) * ease(y, -1.1, 0.6)
    shade = 0.8 + 0.16 * folds - 0.16 * x - 0.3 * ease(y, -0.68, -0.88)
    cloth.blit(from_pixels(pack(rgb((255, 255, 255)) * shade)), special_flags=pygame.BLEND_RGB_MULT)
    cloth.blit(from_shapes(_ROD, size, 50))
    return cloth
