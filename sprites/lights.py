"""Light on the orrery's plate: beams, pearls and rings. They keep their thickness at any zoom."""

from collections.abc import Sequence
from itertools import repeat
from typing import Final, NamedTuple

import numpy as np
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import WHITE, ease, from_pixels, grid, length, pack, rgb
from sprites.projection import Point
from sprites.theme import Colour

_HALO: Final = 2.4
"""How far a light's glow reaches, in its own radii."""


@cached(megabytes=4)
def _pearl(radius: int, colour: Colour, solid: bool, opacity: float = 1.0) -> Surface:
    """Unless it is `solid`, only its glow."""
    size = 2 * round(radius * _HALO)
    distance = length(*grid(size, size, radius))
    body = np.clip((1 - distance) * radius + 0.5, 0, 1) * solid
    planes = rgb(colour) + (255 - rgb(colour)) * ease(distance, 0.85, 0.1) * 0.9 * solid
    return from_pixels(pack(planes, np.maximum(body, ease(distance, _HALO, 0) * (0.6 if solid else 0.3)) * opacity))


def _scatter(canvas: Canvas, picture: Surface, pixels: Sequence[Sequence[float]]) -> None:
    half, (width, height) = picture.width / 2 - 0.5, canvas.target.size
    corners = [(int(x - half), int(y - half)) for x, y in pixels if 0 < x < width and 0 < y < height]
    canvas.target.blit_many(zip(repeat(picture), corners))


class Pearls(NamedTuple):
    places: Sequence[Point]
    radius: float
    colour: Colour
    opacity: float = 1.0
    """One of a few values, since each is drawn anew."""

    def draw(self, canvas: Canvas) -> None:
        pearl = _pearl(canvas.pixels(self.radius), self.colour, True, self.opacity)
        _scatter(canvas, pearl, canvas.projection.points(self.places))


class Beam(NamedTuple):
    """A line with a white-hot core and a dark edge, in a glow."""

    points: Sequence[Point]
    thick: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        radius, (x, y) = canvas.pixels(self.thick), np.array(canvas.projection.points(self.points)).T
        flown = np.concatenate(([0], np.hypot(np.diff(x), np.diff(y)).cumsum()))
        steps = np.arange(0, flown[-1], 1.6 * radius)
        centres = np.column_stack((np.interp(steps, flown, x), np.interp(steps, flown, y)))
        _scatter(canvas, _pearl(radius, self.colour, False), centres.tolist())
        canvas.lines(self.points, theme.SPACE, self.thick * 1.6)
        canvas.lines(self.points, self.colour, self.thick)
        canvas.lines(self.points, theme.mix(self.colour, WHITE, 0.8), self.thick / 3)


@cached(megabytes=8)
def _ring(radius: int, squash: float, thick: int, colour: Colour, dashes: int) -> Surface:
    margin = 4 * thick
    x, y = grid(2 * (radius + margin), 2 * (round(radius * squash) + margin), 1)
    around = length(x, y / squash) + 1e-3
    # The distance to the ellipse, by its gradient.
    away = np.abs(around - radius) * around / (length(x, y / squash**2) + 1e-3)
    body = np.clip(thick / 2 - away + 0.5, 0, 1)
    if dashes:
        body *= np.clip(np.cos(np.arctan2(y / squash, x) * dashes) * 4 + 2, 0, 1)
    planes = rgb(colour) + (255 - rgb(colour)) * ease(away, thick / 2, 0) * 0.65 * body
    glow = ease(away, margin, 0) ** 2 * (0.25 if dashes else 0.5)
    return from_pixels(pack(planes, np.maximum(body, glow)))


class Halo(NamedTuple):
    """A ring of light. With a `squash` below 1 it lies on the plate."""

    at: Point
    radius: float
    thick: float
    colour: Colour
    squash: float = 1.0
    dashes: int = 0
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, 2 * self.radius):
            look = round(self.squash, 2), canvas.pixels(self.thick), self.colour, self.dashes
            canvas.sprite(_ring(canvas.pixels(self.radius), *look), self.at, opacity=self.opacity)
