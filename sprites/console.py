"""A console at the edge of a table: tinted lacquer in one brass outline, which may rise in steps."""

from collections.abc import Sequence
from math import dist
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.marks import Rect
from sprites.pixels import blank
from sprites.projection import Point
from sprites.theme import Colour

GLOW: Final = 14
"""How far the light of a lit one reaches."""
_CUT: Final = 14
_GLINTS: Final = (255, 190, 150, 215, 255, 200, 150, 205, 255)
"""How bright the brass is along its length."""
_SHADES: Final = (1.0, 0.86, 0.72, 0.6)
"""How bright the lacquer is, from the front to the glass."""
_FIELD: Final = (118, 118, 132)
"""What is left of its light where it is sunken."""
_LUMINANCES: Final = (0.011, 0.033)
"""Of the lacquer at its brightest, dark and lit. Every colour of words has 4.5:1 on it."""


def _chamfered(corners: Sequence[Point]) -> list[Point]:
    points: list[Point] = []
    for before, (x, y), after in zip([corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False):
        cut = min(_CUT, dist(before, (x, y)) / 2.2, dist(after, (x, y)) / 2.2)
        for other in (before, after):
            share = cut / dist(other, (x, y))
            points.append((x + (other[0] - x) * share, y + (other[1] - y) * share))
    return points


def _inset(points: Sequence[Point], by: float, scale: float) -> list[Point]:
    """Of a clockwise outline, in whole pixels."""
    moved: list[Point] = []
    for before, at, after in zip([points[-1], *points], points, [*points[1:], points[0]], strict=False):
        one, other = (
            (pygame.Vector2(end) - start).normalize().rotate(90) for start, end in ((before, at), (at, after))
        )
        x, y = (at + (one + other) * by / (1 + one.dot(other))) * scale
        moved.append((round(x - 0.5), round(y - 0.5)))
    return moved


def _lacquer(colour: Colour, lit: bool) -> Colour:
    """That of a colour near white is steel."""
    rich = (96, 104, 124) if min(colour) > 180 else theme.deep(colour)
    shades = (theme.mix(rich, theme.SPACE, step / 50) for step in range(51))
    return next(shade for shade in shades if theme.luminance(shade) <= _LUMINANCES[lit])


def _blend(rows: Sequence[Sequence[Sequence[int]]], size: tuple[int, int]) -> Surface:
    """Colours that run into each other."""
    swatches = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            swatches.set_at((x, y), colour)
    return pygame.transform.smoothscale(swatches, size)


def _wash(rows: Sequence[Sequence[Colour]], size: tuple[int, int], shape: Sequence[Point]) -> Surface:
    mask = blank(*size)
    pygame.draw.polygon(mask, "white", shape)
    mask.blit(_blend(rows, size), special_flags=pygame.BLEND_RGB_MULT)
    return mask


@cached
def _picture(console: "Console", scale: float) -> Surface:
    (width, height), corners, field, colours, light = console
    size, outline = (round(width * scale), round(height * scale)), _chamfered(corners)
    picture, metal = blank(*size), theme.GOLD if light else theme.mix(theme.BRASS, theme.BRONZE, 0.35)
    halves = [colour for colour in colours for _half in range(2)]
    for reach in range(GLOW, 0, -2) if light else ():
        glow = *(light or metal), round(210 * (1 - reach / (GLOW + 2)) ** 2)
        pygame.draw.polygon(picture, glow, _inset(outline, -reach, scale))
    if light and len(colours) > 1:
        fading = [[(255, 255, 255, 255 * (colour == light)) for colour in halves]] * 2
        picture.blit(_blend(fading, size), special_flags=pygame.BLEND_RGBA_MULT)
    brass = [[theme.mix(theme.INK, metal, glint / 255) for glint in _GLINTS]] * 2
    picture.blit(_wash(brass, size, _inset(outline, 0, scale)))
    pygame.draw.aalines(picture, theme.mix(metal, theme.IVORY, 0.4 * bool(light)), True, _inset(outline, 1, scale))
    inlay = [[colour if colour == light else theme.SPACE for colour in halves]] * 2
    picture.blit(_wash(inlay, size, _inset(outline, 3, scale)))
    tints = [_lacquer(colour, colour == light) for colour in halves]
    lacquer = [[theme.mix(theme.SPACE, tint, shade) for tint in tints] for shade in _SHADES]
    ground = _wash(lacquer, size, _inset(outline, 4.5 if light else 4, scale))
    ground.fill(_FIELD, [round(each * scale) for each in field], pygame.BLEND_RGB_MULT)
    picture.blit(ground)
    return picture


class Console(NamedTuple):
    """It fills a panel of its own."""

    size: Point
    corners: tuple[Point, ...]
    """Clockwise, and all square."""
    field: Rect
    """A sunken part."""
    colours: tuple[Colour, ...]
    """Its owners', from the left."""
    light: Colour | None

    def draw(self, canvas: Canvas) -> None:
        canvas.target.blit(_picture(self, round(canvas.projection.scale, 3)), (0, 0))
