"""The pictures of plates: a ground of lacquer, brass or paper in a lit frame. Only a frame's corners are computed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import mouldings, relief, theme
from sprites.cache import cached
from sprites.mouldings import Design, Paint
from sprites.pixels import Field, ease, from_pixels, grid, length, pack, rgb
from sprites.theme import Colour

_SHEEN: Final = (6, 7, 11)
_LIGHTEST: Final = 0.033
"""The luminance up to which a dark ground is lit. With the sheen on it, every colour of words still has 4.5:1."""
_METALS: Final = (theme.GOLD, theme.OLD_GOLD, theme.BRASS, theme.BRONZE)
"""Edges that do not tint the lacquer."""
_PALE: Final = 0.12
"""A lighter ground than this is for dark words."""

Stops = tuple[tuple[float, Colour], ...]
"""Colours at shares of a plate's height."""


def _times(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(level * factor)) for level in colour)
    return red, green, blue


def _lit(colour: Colour, factor: float) -> Colour:
    """Brighter, but never so bright that words on it suffer."""
    while theme.luminance(_times(colour, factor)) > _LIGHTEST and factor > 0.5:
        factor -= 0.05
    return _times(colour, factor)


def _lacquer(fill: Colour, tint: Colour) -> Stops:
    if theme.luminance(fill) > _PALE:
        return (0, theme.mix(fill, theme.TEXT, 0.45)), (0.5, fill), (1, _times(fill, 0.88))
    share = 0 if tint in _METALS else 0.34 * (max(tint) / 255) ** 4
    top = _lit(theme.mix(fill, theme.deep(tint), share), 1.8)
    return (0, top), (0.45, theme.mix(_times(fill, 0.8), top, 0.3)), (1, _times(fill, 0.62))


def _gloss(fill: Colour, tint: Colour) -> Stops:
    top = max(_lit(fill, 1.5), fill, key=theme.luminance)
    return (0, top), (0.46, theme.mix(fill, top, 0.3)), (0.54, _times(fill, 0.84)), (1, _times(fill, 0.7))


def _sunken(fill: Colour, tint: Colour) -> Stops:
    return (0, _times(fill, 0.55)), (1, fill)


def _polished(fill: Colour, tint: Colour) -> Stops:
    return (0, (255, 244, 200)), (0.44, fill), (0.56, (222, 166, 72)), (1, (236, 190, 98))


def _paper(fill: Colour, tint: Colour) -> Stops:
    return (0, theme.mix(fill, (255, 252, 240), 0.6)), (0.5, fill), (1, theme.mix(fill, (206, 180, 128), 0.35))


def _gleam(x: Field, y: Field) -> Field:
    """Two slanting streaks, as of a window in the lacquer."""
    slant = x + 0.55 * y
    streaks = ease(slant, 70, 170) * ease(slant, 176, 172) + 0.7 * ease(slant, 188, 192) * ease(slant, 214, 210)
    return streaks * ease(y, 150, 0)


def _rays(x: Field, y: Field) -> Field:
    """A sunburst that hangs from the middle of the top."""
    across = x - 420
    rays = ease(np.cos(36 * np.arctan2(across, y + 30)), -0.25, 0.25)
    return (0.25 + 0.75 * rays) * ease(length(across, y), 420, 120)


class Sheen(NamedTuple):
    pattern: Callable[[Field, Field], Field]
    size: tuple[int, int]
    align: float


class PlateStyle(NamedTuple):
    design: Design
    ground: Callable[[Colour, Colour], Stops]
    reach: float = 7
    """How far the corner's work goes beyond its cut and the edge's thickness."""
    sheen: Sheen | None = None


_GLEAM: Final = Sheen(_gleam, (216, 150), 0.0)
_RAYS: Final = Sheen(_rays, (840, 420), 0.5)
BARE: Final = PlateStyle(mouldings.bare, _lacquer, 1)
PLAIN: Final = PlateStyle(mouldings.rim, _lacquer, sheen=_GLEAM)
DECO: Final = PlateStyle(mouldings.deco, _lacquer, 19, _GLEAM)
KEY: Final = PlateStyle(mouldings.key, _gloss)
WELL: Final = PlateStyle(mouldings.well, _sunken)
INGOT: Final = PlateStyle(mouldings.ingot, _polished)
GRAND: Final = PlateStyle(mouldings.grand, _lacquer, 26, _RAYS)
PLAQUE: Final = PlateStyle(mouldings.plaque, _lacquer, 28, _RAYS)
TICKET: Final = PlateStyle(mouldings.ticket, _paper, sheen=_RAYS)
BOOK: Final = PlateStyle(mouldings.binding, _paper, 28, _RAYS)


class Frame(NamedTuple):
    """All that decides a frame's pixels, but for its size."""

    style: PlateStyle
    cut: float
    thick: float
    scale: float

    @property
    def corner(self) -> int:
        return round((self.cut + self.thick + self.style.reach) * self.scale) + 1


class _Layer(NamedTuple):
    cover: Field
    tone: Field
    shadow: Field
    paint: Paint


@lru_cache(maxsize=48)
def _layers(frame: Frame) -> tuple[Field, list[_Layer]]:
    """A square with the four corners and one pixel of each side: its opacity, and its lit parts."""
    side = 2 * frame.corner + 1
    x, y = grid(side, side, frame.scale)
    half = side / 2 / frame.scale
    u, v = half - np.abs(x), half - np.abs(y)
    outline, parts = frame.style.design(u, v, frame.cut, frame.thick)
    mirrored = 0.17 * np.cos((u + v) * 7 / half - 2) * ease(np.maximum(u, v), half, 0.6 * half)
    layers = [
        _Layer(
            np.clip(inside * frame.scale + 0.5, 0, 1),
            np.clip(relief.tones(height, frame.scale) + mirrored * (paint == "brass"), 0, 1),
            0.7 * np.clip(1 + inside / shadow, 0, 1) ** 2 if shadow else 0 * inside,
            paint,
        )
        for inside, height, paint, shadow in parts
    ]
    return np.clip(outline * frame.scale + 0.5, 0, 1), layers


@cached
def _corners(frame: Frame, edge: Colour, enamel: Colour) -> Surface:
    opacity, layers = _layers(frame)
    colours = {"edge": edge, "brass": theme.BRASS, "enamel": enamel, "ink": _times(edge, 0.45)}
    planes, alpha = rgb((0, 0, 0)) * opacity, 0 * opacity
    for cover, tone, shadow, paint in layers:
        clear = (1 - cover) * (1 - shadow)
        planes = planes * clear + relief.painted(tone, colours[paint]) * cover
        alpha = 1 - (1 - alpha) * clear
    return from_pixels(pack(planes / np.maximum(alpha, 1e-3), alpha * opacity))


@cached
def _mask(frame: Frame) -> Surface:
    opacity = _layers(frame)[0]
    return from_pixels(pack(np.full((3, *opacity.shape), 255.0), opacity))


@cached
def _polish(span: int, upright: bool) -> Surface:
    """How a long bar darkens between its glints. It is as bright as its corners at both ends."""
    along = np.linspace(0, 1, span, dtype=np.float32)[None, :]
    dim = np.sin(2 * np.pi * along**1.3) ** 2 * min(1.0, span / 300)
    planes = 255 * (1 - np.array([0.26, 0.3, 0.36])[:, None, None] * dim)
    return from_pixels(pack(planes.transpose(0, 2, 1) if upright else planes))


@cached
def _side(corners: Surface, start: int, depth: int, span: int, upright: bool) -> Surface:
    middle = corners.width // 2
    section, size = (
        ((start, middle, depth, 1), (depth, span)) if upright else ((middle, start, 1, depth), (span, depth))
    )
    side = pygame.transform.scale(corners.subsurface(section), size)
    side.blit(pygame.transform.scale(_polish(span, upright), size), special_flags=pygame.BLEND_RGB_MULT)
    return side


@cached
def _corner(corners: Surface, rect: tuple[int, int, int, int]) -> Surface:
    return corners.subsurface(rect)


def _ends(span: int, corners: Surface) -> tuple[tuple[int, int, int], ...]:
    """Both corners along a side: where each begins in the square, how long it is, and where it goes."""
    near, far = min(corners.width // 2, span // 2), min(corners.width // 2, span - span // 2)
    return (0, near, 0), (corners.width - far, far, span - far)


def _corner_pieces(corners: Surface, size: tuple[int, int]) -> list[tuple[Surface, tuple[int, int]]]:
    return [
        (_corner(corners, (left, top, width, height)), (x, y))
        for left, width, x in _ends(size[0], corners)
        for top, height, y in _ends(size[1], corners)
        if width and height
    ]


def frame_pieces(
    frame: Frame, size: tuple[int, int], edge: Colour, fill: Colour = theme.PANEL
) -> list[tuple[Surface, tuple[int, int]]]:
    """A frame's corners and sides, each with its place."""
    enamel = _times(fill, 1.25) if frame.style is KEY else theme.deep(edge)
    corners, corner = _corners(frame, edge, enamel), frame.corner
    pieces = _corner_pieces(corners, size)
    if (span := size[0] - 2 * corner) > 0:
        ends = _ends(size[1], corners)
        pieces += [(_side(corners, top, depth, span, False), (corner, y)) for top, depth, y in ends if depth]
    if (span := size[1] - 2 * corner) > 0:
        ends = _ends(size[0], corners)
        pieces += [(_side(corners, left, depth, span, True), (x, corner)) for left, depth, x in ends if depth]
    return pieces


@cached
def _column(style: PlateStyle, height: int, fill: Colour, tint: Colour) -> Surface:
    shares, colours = zip(*style.ground(fill, tint), strict=True)
    rows = np.linspace(0, 1, height)
    return from_pixels(
        pack(np.array([np.interp(rows, shares, channel) for channel in np.transpose(colours)])[:, :, None] + 0.5)
    )


@cached
def _sheen(sheen: Sheen, scale: float) -> Surface:
    width, height = sheen.size
    x, y = np.arange(0, width, 2, dtype=np.float32)[None, :], np.arange(0, height, 2, dtype=np.float32)[:, None]
    small = from_pixels(pack(np.array(_SHEEN, np.float32)[:, None, None] * sheen.pattern(x, y) + 0.5))
    return pygame.transform.smoothscale(small, (round(width * scale), round(height * scale)))


@cached
def plate(frame: Frame, size: tuple[int, int], fill: Colour, edge: Colour | None) -> Surface:
    picture = pygame.transform.scale(_column(frame.style, size[1], fill, edge or theme.BRONZE), size)
    if sheen := frame.style.sheen:
        light = _sheen(sheen, frame.scale)
        picture.blit(light, ((size[0] - light.width) * sheen.align, 0), special_flags=pygame.BLEND_RGB_ADD)
    picture.fblits(_corner_pieces(_mask(frame), size), pygame.BLEND_RGBA_MULT)
    if edge:
        picture.fblits(frame_pieces(frame, size, edge, fill))
    return picture
