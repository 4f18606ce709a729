"""Light on the orrery's plate: ribbons, beams, pearls and rings. They keep their thickness at any zoom."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import WHITE, ease, from_pixels, grid, length, pack, rgb
from sprites.projection import Point, Projection
from sprites.theme import Colour

_LEVELS: Final = 10
_BENDS: Final = 16
_HALO: Final = 2.4
"""How far a light's glow reaches, in its own radii."""


@cached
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


def _evenly(points: Sequence[Point], gap: float, least: int = 2) -> NDArray[np.float64]:
    """Places from one end of a line to the other, at most so far apart."""
    x, y = np.array(points).T
    flown = np.concatenate(([0], np.hypot(np.diff(x), np.diff(y)).cumsum()))
    steps = np.linspace(0, flown[-1], max(least, int(flown[-1] / gap) + 2))
    return np.column_stack((np.interp(steps, flown, x), np.interp(steps, flown, y)))


class Ribbon(NamedTuple):
    """A stroke of light with a white-hot core. It swells from its first point, and ends in a barb."""

    points: tuple[Point, ...]
    thick: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        centres, body, core = _ribbon(self.points, self.thick)
        _scatter(
            canvas, _pearl(canvas.pixels(0.95 * self.thick), self.colour, False), canvas.projection.points(centres)
        )
        canvas.polygon(body, self.colour)
        canvas.polygon(core, theme.mix(self.colour, WHITE, 0.85))


@lru_cache(maxsize=8)
def _ribbon(points: tuple[Point, ...], thick: float) -> list[list[Point]]:
    """The middles of its glow, and the outlines of its body and its core."""
    centres = _evenly(points, 0.8 * thick, least=5)
    shaft, tip = centres[:-3], centres[-1]
    ahead = np.gradient(centres, axis=0)[:-3]
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True) + 1e-6
    aside, swell = ahead[:, ::-1] * (1, -1), np.linspace(0.1, 1, len(shaft))[:, None] ** 0.6
    kept, lines = np.linspace(0, len(shaft) - 1, min(len(shaft), _BENDS)).round().astype(int), [centres[2::2]]
    for share, short in ((0.36, 0.0), (0.1, 0.55)):
        edge, barb = aside * swell * thick * share, aside[-1] * thick * (0.3 + 2 * share)
        back = shaft[-1] - ahead[-1] * thick * (0.4 - short)
        head = back + barb, tip - ahead[-1] * thick * short, back - barb
        lines.append(np.vstack(((shaft + edge)[kept], *head, (shaft - edge)[kept[::-1]])))
    return [[(x, y) for x, y in line.tolist()] for line in lines]


class LitRail(NamedTuple):
    """A soft light along a line, which grows toward its end."""

    points: tuple[Point, ...]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        for stretch in _rail_lights(self, canvas.projection, canvas.pixels(2)):
            canvas.target.blit_many(stretch)


@lru_cache(maxsize=64)
def _rail_lights(rail: LitRail, projection: Projection, radius: int) -> list[tuple[tuple[Surface, Point], ...]]:
    """For each level of brightness, its lights and their corners."""
    corners = (_evenly(projection.points(rail.points), 1.5 * radius) - round(radius * _HALO) + 0.5).astype(int)
    return [
        tuple(zip(repeat(_pearl(radius, rail.colour, True, 0.065 * level)), map(tuple, part.tolist())))
        for level, part in enumerate(np.array_split(corners, _LEVELS), 1)
    ]


class Beam(NamedTuple):
    """A line with a white-hot core and a dark edge, in a glow."""

    points: Sequence[Point]
    thick: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        radius = canvas.pixels(self.thick)
        centres = _evenly(canvas.projection.points(self.points), 1.6 * radius)
        _scatter(canvas, _pearl(radius, self.colour, False), centres.tolist())
        canvas.lines(self.points, theme.SPACE, self.thick * 1.6)
        canvas.lines(self.points, self.colour, self.thick)
        canvas.lines(self.points, theme.mix(self.colour, WHITE, 0.8), self.thick / 3)


@cached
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
