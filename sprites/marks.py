"""Shapes, words and icons to draw, as small values. `space.py` has the things of the board."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites import bodies, icons, text
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import blank, faded
from sprites.projection import Point
from sprites.target import SurfaceTarget
from sprites.theme import Colour

Rect = tuple[float, float, float, float]

_CIRCLE: Final = [(cos(step * tau / 40), sin(step * tau / 40)) for step in range(41)]


def circle(at: Point, radius: float) -> list[Point]:
    """The points of a ring that lies in the plane, and so tilts with it."""
    return [(at[0] + radius * x, at[1] + radius * y) for x, y in _CIRCLE]


def hexagon(at: Point, radius: float) -> list[Point]:
    """Flat side up, from the right corner and back to it."""
    return [(at[0] + radius * cos(corner * tau / 6), at[1] + radius * sin(corner * tau / 6)) for corner in range(7)]


@cached(megabytes=8)
def _turned(picture: pygame.Surface, turns: int) -> pygame.Surface:
    return pygame.transform.rotate(picture, -90 * turns)


class Plate(NamedTuple):
    """A rectangle with its corners cut off, the shape of every panel and button. It lies on whole pixels."""

    box: Rect
    fill: Colour | None
    edge: Colour | None
    cut: float
    thick: float

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        (left, top), (right, bottom) = canvas.projection.points(((x, y), (x + width, y + height)))
        corners = round(left), round(top), round(right) - 1, round(bottom) - 1
        if corners[2] < corners[0] or corners[3] < corners[1]:
            return
        cut = self.cut * canvas.projection.scale
        outer = _outline(*corners, cut, 0)
        if self.fill:
            canvas.target.polygon(outer, self.fill)
        if self.edge is None:
            return
        thick = canvas.pixels(self.thick)
        if thick == 1:
            canvas.target.lines((*outer, outer[0]), self.edge, 1, smooth=False)
            return
        inner = _outline(*corners, cut, thick - 1)
        for side in range(len(outer)):
            canvas.target.polygon((outer[side - 1], outer[side], inner[side], inner[side - 1]), self.edge)


@lru_cache(maxsize=1024)
def _outline(left: int, top: int, right: int, bottom: int, cut: float, inset: int) -> tuple[Point, ...]:
    x0, y0, x1, y1 = left + inset, top + inset, right - inset, bottom - inset
    c = max(0, min(round(cut - inset * 0.6), (x1 - x0) // 2, (y1 - y0) // 2))
    upper = (x0, y0 + c), (x0 + c, y0), (x1 - c, y0), (x1, y0 + c)
    return *upper, (x1, y1 - c), (x1 - c, y1), (x0 + c, y1), (x0, y1 - c)


class Label(NamedTuple):
    """A line of text in a room of this width around a point."""

    text: str
    face: str
    size: int
    colour: Colour
    at: Point
    width: float
    turns: int = 0
    align: float = 0.5
    whole: bool = True
    """False if the text had to be cut short or narrowed too far."""

    def draw(self, canvas: Canvas) -> None:
        picture = text.render(
            self.text, self.face, canvas.pixels(self.size), self.colour, canvas.pixels(self.width) + 1
        )
        # Small type runs a little narrower than measured.
        slack = self.width - picture.width / canvas.projection.scale
        at = (self.at[0] + slack * (self.align - 0.5), self.at[1])
        canvas.sprite(_turned(picture, self.turns) if self.turns else picture, at)


@lru_cache(maxsize=384)
def _icon(name: str, size: int, colour: Colour | None, alpha: int) -> pygame.Surface:
    if name.startswith("@"):
        picture = bodies.body(name[1:], round(size * (0.62 if name == "@saturn" else 0.86)))
    else:
        picture = icons.icon(name, size, colour)
    return faded(picture, alpha / 255) if alpha < 255 else picture


class Picture(NamedTuple):
    """An icon, or with "@" before its name a small still body."""

    name: str
    at: Point
    size: float
    colour: Colour | None = None
    alpha: int = 255
    turns: int = 0

    def draw(self, canvas: Canvas) -> None:
        picture = _icon(self.name, canvas.pixels(self.size * canvas.detail), self.colour, self.alpha)
        canvas.sprite(_turned(picture, self.turns) if self.turns else picture, self.at, canvas.detail)


@cached(megabytes=8)
def _disc(radius: int, colour: Colour, width: int) -> pygame.Surface:
    picture = blank(2 * radius + 4, 2 * radius + 4)
    picture.fill((*colour, 0))
    pygame.draw.aacircle(picture, colour, (radius + 2, radius + 2), radius, width)
    return picture


class Disc(NamedTuple):
    """A filled circle, or with a thickness a ring. It faces the viewer."""

    at: Point
    radius: float
    colour: Colour
    thick: float = 0

    def draw(self, canvas: Canvas) -> None:
        width = canvas.pixels(self.thick) if self.thick else 0
        canvas.sprite(_disc(canvas.pixels(self.radius * canvas.zoom), self.colour, width), self.at, canvas.zoom)


class Lines(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    thick: float = 1
    smooth: bool = True
    """False is eight times as fast, and does for a faint glow."""

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(self.points, self.colour, self.thick, self.smooth)


class Polygon(NamedTuple):
    corners: Sequence[Point]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        canvas.polygon(self.corners, self.colour)


class Tiles(NamedTuple):
    """One shape that lies in the plane, in many places. Its outline is given around the origin."""

    outline: Sequence[Point]
    places: Sequence[Point]
    fill: Colour | None = None
    edge: Colour | None = None
    thick: float = 1
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        outline = canvas.projection._replace(origin=(0, 0)).points(self.outline)
        thick = canvas.pixels(self.thick)
        left = int(min(x for x, _y in outline)) - thick - 1
        top = int(min(y for _x, y in outline)) - thick - 1
        shape = tuple((round(x - left, 1), round(y - top, 1)) for x, y in outline)
        reach = max(map(max, shape)) + thick
        width, height = canvas.target.size
        corners = [
            (round(x) + left, round(y) + top)
            for x, y in canvas.projection.points(self.places)
            if -reach < x + left < width and -reach < y + top < height
        ]
        if corners:
            tile = _tile(shape, self.fill, self.edge, thick, self.opacity)
            canvas.target.blit_many([(tile, corner) for corner in corners])


@cached(megabytes=4)
def _tile(
    shape: tuple[Point, ...], fill: Colour | None, edge: Colour | None, thick: int, opacity: float
) -> pygame.Surface:
    picture = blank(int(max(x for x, _y in shape)) + thick + 2, int(max(y for _x, y in shape)) + thick + 2)
    rim = edge or fill or (0, 0, 0)
    picture.fill((*rim, 0))
    target = SurfaceTarget(picture)
    if fill:
        target.polygon(shape, fill)
    target.lines(shape, rim, thick)
    return faded(picture, opacity) if opacity < 1 else picture


@lru_cache(maxsize=6)
def _band(radius: int, thick: int) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """A ring's opacity, and each pixel's share of the way round, clockwise from the top."""
    x, y = np.meshgrid(*[np.arange(-radius - 1, radius + 2, dtype=np.float32)] * 2, indexing="ij")
    away = np.hypot(x, y)
    opacity = np.clip(np.minimum(radius - away, away - radius + thick) + 0.5, 0, 1) * 255
    return opacity.astype(np.uint8), (np.arctan2(x, -y) / tau % 1).astype(np.float32)


@cached(megabytes=24)
def _arc(radius: int, thick: int, colour: Colour, share: float, dashes: int) -> pygame.Surface:
    opacity, way_round = _band(radius, thick)
    picture = blank(*opacity.shape)
    picture.fill(colour)
    pygame.surfarray.pixels_alpha(picture)[:] = opacity * ((way_round * dashes % 1 if dashes else way_round) < share)
    return picture


class Arc(NamedTuple):
    """A share of a ring, clockwise from the top; or with dashes, that share of each."""

    at: Point
    radius: float
    thick: float
    colour: Colour
    share: float = 1.0
    dashes: int = 0

    def draw(self, canvas: Canvas) -> None:
        picture = _arc(canvas.pixels(self.radius), canvas.pixels(self.thick), self.colour, self.share, self.dashes)
        canvas.sprite(picture, self.at)


class Shade(NamedTuple):
    """Darkens all that has been drawn."""

    share: float

    def draw(self, canvas: Canvas) -> None:
        canvas.target.darken(self.share)
