"""Turns arrays and SVG into surfaces. Arrays are indexed by row, then column."""

import io
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.theme import Colour

Field = NDArray[np.floating[Any]]
WHITE = (255, 255, 255)


def blank(width: int, height: int) -> Surface:
    """A transparent surface, in the pixel order that blits fastest."""
    return Surface((width, height), pygame.SRCALPHA, 32)


def grid(width: int, height: int, unit: float) -> tuple[Field, Field]:
    """A row of x and a column of y for the pixels' centres, measured from the middle in lengths of `unit`."""
    x = (np.arange(width, dtype=np.float32) - (width - 1) / 2) / unit
    y = (np.arange(height, dtype=np.float32) - (height - 1) / 2) / unit
    return x[None, :], y[:, None]


def length(x: Field, y: Field) -> Field:
    """Like `np.hypot`, at a fraction of its cost."""
    distance: Field = np.sqrt(x * x + y * y)
    return distance


def ease(field: Field, low: float, high: float) -> Field:
    """0 at `low`, 1 at `high`, and a smooth step between."""
    share: Field = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def rgb(colour: Colour) -> Field:
    """A colour as three planes, ready to be multiplied by a field."""
    return np.array(colour, np.float32)[:, None, None]


def pack(planes: Field, alpha: Field | float = 1.0) -> NDArray[np.uint32]:
    """Pixels from red, green and blue planes (0 to 255) and an opacity (0 to 1)."""
    red, green, blue = np.clip(planes, 0, 255).astype(np.int32)
    opacity = (np.clip(alpha, 0, 1) * 255 + 0.5).astype(np.int32)
    packed: NDArray[np.uint32] = (red << 16 | green << 8 | blue | opacity << 24).view(np.uint32)
    return packed


def from_pixels(pixels: NDArray[np.uint32]) -> Surface:
    picture = blank(pixels.shape[1], pixels.shape[0])
    view(picture)[:] = pixels
    return picture


def view(picture: Surface) -> NDArray[np.uint32]:
    """The surface's own pixels. It cannot be blitted while the view lives."""
    return np.asarray(pygame.surfarray.pixels2d(picture).T, np.uint32)


def from_svg(source: str, size: int) -> Surface:
    loaded = pygame.image.load_sized_svg(io.BytesIO(source.encode()), (size, size))
    # The loader's pixel order is slow to blit, and its rounding can add a pixel.
    picture = blank(size, size)
    picture.blit(loaded)
    return picture


def from_shapes(shapes: str, size: int, reach: float) -> Surface:
    """Draw SVG shapes that lie within `reach` of the origin."""
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    head = f'<svg width="{size}" height="{size}" viewBox="{box}" stroke-linejoin="round" stroke-linecap="round">'
    return from_svg(f"{head}{shapes}</svg>", size)


def code(colour: Colour) -> str:
    """The colour as SVG writes it."""
    return "#{:02x}{:02x}{:02x}".format(*colour)


def faded(picture: Surface, opacity: float) -> Surface:
    copy = picture.copy()
    copy.fill((*WHITE, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def stamp(surface: Surface, picture: Surface, x: float, y: float) -> None:
    """Blit centred."""
    surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))
