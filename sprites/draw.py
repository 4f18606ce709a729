"""Drawing in logical units. Each function takes the surface and its pixels to a unit first, and says where it drew."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, sin, tau

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites import bodies, icons, ships, text
from sprites.cache import cached
from sprites.glow import glow as glow_sprite
from sprites.pixels import Inked
from sprites.sun import draw_sun
from sprites.theme import Colour

Point = tuple[float, float]
Rect = tuple[float, float, float, float]


def _pixels(scale: float, units: float) -> int:
    return max(1, round(units * scale))


def centred(surface: pygame.Surface, scale: float, sprite: pygame.Surface, at: Point, turns: int = 0) -> Inked:
    if turns:
        sprite = pygame.transform.rotate(sprite, -90 * turns)
    width, height = sprite.get_size()
    return [surface.blit(sprite, (round(at[0] * scale - width / 2), round(at[1] * scale - height / 2)))]


def plate(
    surface: pygame.Surface,
    scale: float,
    rect: Rect,
    fill: Colour | None,
    edge: Colour | None,
    cut: float,
    thick: float,
) -> Inked:
    """A rectangle with its corners cut off, the shape of every panel and button."""
    left, top = round(rect[0] * scale), round(rect[1] * scale)
    right, bottom = round((rect[0] + rect[2]) * scale) - 1, round((rect[1] + rect[3]) * scale) - 1
    if right < left or bottom < top:
        return []

    def outline(inset: int) -> list[Point]:
        x0, y0, x1, y1 = left + inset, top + inset, right - inset, bottom - inset
        c = max(0, min(round(cut * scale - inset * 0.6), (x1 - x0) // 2, (y1 - y0) // 2))
        top_corners = [(x0, y0 + c), (x0 + c, y0), (x1 - c, y0), (x1, y0 + c)]
        return [*top_corners, (x1, y1 - c), (x1 - c, y1), (x0 + c, y1), (x0, y1 - c)]

    width = _pixels(scale, thick) if edge else 0
    inked = [pygame.draw.polygon(surface, fill, outline(0))] if fill else []
    if edge and width == 1:
        inked.append(pygame.draw.lines(surface, edge, True, outline(0)))
    elif edge:
        outer, inner = outline(0), outline(width - 1)
        sides = ((outer[at - 1], outer[at], inner[at], inner[at - 1]) for at in range(8))
        inked += [pygame.draw.polygon(surface, edge, side) for side in sides]
    return inked


def label(
    surface: pygame.Surface,
    scale: float,
    line: str,
    face: str,
    size: int,
    colour: Colour,
    at: Point,
    width: float,
    turns: int,
    align: float,
) -> Inked:
    """A line of text in a room of this width around a point. Small type runs a little narrower than measured."""
    sprite = text.render(line, face, _pixels(scale, size), colour, _pixels(scale, width) + 1)
    return centred(surface, scale, sprite, (at[0] + (width - sprite.get_width() / scale) * (align - 0.5), at[1]), turns)


@lru_cache(maxsize=256)
def _picture(name: str, size: int, colour: Colour | None, alpha: int) -> pygame.Surface:
    if name.startswith("@"):
        sprite = bodies.body(name[1:], round(size * (0.62 if name == "@saturn" else 0.86)))
    else:
        sprite = icons.icon(name, size, colour)
    if alpha < 255:
        sprite = sprite.copy()
        sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def picture(
    surface: pygame.Surface,
    scale: float,
    name: str,
    at: Point,
    size: float,
    colour: Colour | None,
    alpha: int,
    turns: int,
) -> Inked:
    """An icon, or with "@" before its name a small still body."""
    return centred(surface, scale, _picture(name, _pixels(scale, size), colour, alpha), at, turns)


def body(surface: pygame.Surface, scale: float, name: str, at: Point, size: float, spin: float, light: float) -> Inked:
    return centred(surface, scale, bodies.body(name, _pixels(scale, size), spin, light), at)


def ship(
    surface: pygame.Surface, scale: float, name: str, at: Point, size: float, heading: float, bank: float, burn: float
) -> Inked:
    return centred(surface, scale, ships.ship(name, _pixels(scale, size), heading, bank, burn), at)


def sun(surface: pygame.Surface, scale: float, at: Point, radius: float, seconds: float) -> Inked:
    return [draw_sun(surface, (at[0] * scale, at[1] * scale), max(2, round(radius * scale)), seconds)]


def glow(surface: pygame.Surface, scale: float, at: Point, size: float, colour: Colour) -> Inked:
    return centred(surface, scale, glow_sprite(_pixels(scale, size), colour), at)


@cached(megabytes=8)
def _disc(radius: int, colour: Colour, width: int) -> pygame.Surface:
    sprite = pygame.Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    sprite.fill((*colour, 0))
    pygame.draw.aacircle(sprite, colour, (radius + 2, radius + 2), radius, width)
    return sprite


def disc(surface: pygame.Surface, scale: float, at: Point, radius: float, colour: Colour, thick: float) -> Inked:
    """A filled circle, or with a thickness a ring."""
    return centred(surface, scale, _disc(_pixels(scale, radius), colour, _pixels(scale, thick) if thick else 0), at)


@cached(megabytes=4)
def _hexagon(radius: int, colour: Colour, width: int) -> pygame.Surface:
    middle = radius + width + 1
    sprite = pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    sprite.fill((*colour, 0))
    corners = [(middle + radius * cos(turn * tau / 6), middle + radius * sin(turn * tau / 6)) for turn in range(7)]
    lines(sprite, 1, corners, colour, width)
    return sprite


def hexagon(surface: pygame.Surface, scale: float, at: Point, radius: float, colour: Colour, thick: float) -> Inked:
    return centred(surface, scale, _hexagon(_pixels(scale, radius), colour, _pixels(scale, thick)), at)


def lines(surface: pygame.Surface, scale: float, points: Sequence[Point], colour: Colour, thick: float) -> Inked:
    """Line by line, because the end points that pygame's `aalines` draws differ from run to run."""
    scaled = [(x * scale, y * scale) for x, y in points]
    width = _pixels(scale, thick)
    return [pygame.draw.aaline(surface, colour, start, end, width) for start, end in pairwise(scaled)]


def polygon(surface: pygame.Surface, scale: float, points: Sequence[Point], colour: Colour) -> Inked:
    inside = pygame.draw.polygon(surface, colour, [(x * scale, y * scale) for x, y in points])
    return [inside.unionall(lines(surface, scale, [*points, points[0]], colour, 0))]


@lru_cache(maxsize=6)
def _band(radius: int, thick: int, colour: Colour) -> tuple[pygame.Surface, NDArray[np.uint8], NDArray[np.float32]]:
    """A ring's surface, its opacity, and each pixel's share of the way round, clockwise from the top."""
    x, y = np.meshgrid(*[np.arange(-radius - 1, radius + 2, dtype=np.float32)] * 2, indexing="ij")
    away = np.hypot(x, y)
    opacity = np.clip(np.minimum(radius - away, away - radius + thick) + 0.5, 0, 1) * 255
    surface = pygame.Surface(x.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = opacity
    return surface, opacity.astype(np.uint8), (np.arctan2(x, -y) / tau % 1).astype(np.float32)


def arc(
    surface: pygame.Surface, scale: float, at: Point, radius: float, thick: float, share: float, colour: Colour
) -> Inked:
    """A share of a ring, clockwise from the top."""
    band, opacity, way_round = _band(_pixels(scale, radius), _pixels(scale, thick), colour)
    if share < 1:
        band = band.copy()
        pygame.surfarray.pixels_alpha(band)[:] = opacity * (way_round < share)
    return centred(surface, scale, band, at)


@lru_cache(maxsize=32)
def _dashed_ring(radius: int, colour: Colour) -> pygame.Surface:
    band, opacity, way_round = _band.__wrapped__(radius, max(2, radius // 12), colour)
    pygame.surfarray.pixels_alpha(band)[:] = opacity * (way_round * 14 % 1 < 0.6)
    return band


def dashed_ring(surface: pygame.Surface, scale: float, at: Point, radius: float, colour: Colour) -> Inked:
    return centred(surface, scale, _dashed_ring(_pixels(scale, radius), colour), at)
