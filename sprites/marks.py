"""Shapes, words and icons to draw, as small values. `space.py` has the things of the board."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import cos, sin, tau
from typing import Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites import bodies, icons, relief, skin, text, theme
from sprites.asset_queue import ASSET_QUEUE, in_one_step
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import blank, faded
from sprites.projection import Point
from sprites.theme import Colour

Rect = tuple[float, float, float, float]

_CIRCLE: Final = [(cos(step * tau / 40), sin(step * tau / 40)) for step in range(41)]


def circle(at: Point, radius: float) -> tuple[Point, ...]:
    """The points of a ring that lies in the plane, and so tilts with it."""
    return tuple([(at[0] + radius * x, at[1] + radius * y) for x, y in _CIRCLE])


@cached
def _turned(picture: pygame.Surface, turns: int) -> pygame.Surface:
    return pygame.transform.rotate(picture, -90 * turns)


class Plate(NamedTuple):
    """Every panel and button: a ground in a frame, with its corners cut off. It lies on whole pixels."""

    box: Rect
    fill: Colour | None
    edge: Colour | None
    cut: float
    thick: float
    style: skin.PlateStyle = skin.PLAIN

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        corners = canvas.projection.points(((x, y), (x + width, y + height)))
        left, top, right, bottom = (round(each) for corner in corners for each in corner)
        size = right - left, bottom - top
        if min(size) < 1:
            return
        edge = theme.BRONZE if self.edge == theme.LINE and self.style in (skin.PLAIN, skin.DECO) else self.edge
        style, cut = self.style if edge else skin.BARE, min(self.cut, round(min(width, height) / 2))
        frame = skin.Frame(style, cut, self.thick, round(canvas.projection.scale, 3))
        if self.fill and not edge and not cut:
            canvas.target.polygon(
                ((left, top), (right - 1, top), (right - 1, bottom - 1), (left, bottom - 1)), self.fill
            )
        elif self.fill:
            canvas.target.blit(skin.plate(frame, size, self.fill, edge), (left, top))
        elif edge:
            pieces = skin.frame_pieces(frame, size, edge)
            canvas.target.blit_many([(piece, (left + across, top + down)) for piece, (across, down) in pieces])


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


@cached
def _icon(size: int, name: str, colour: Colour | None, alpha: int) -> pygame.Surface:
    if name.startswith("@"):
        picture = bodies.body(name[1:], round(size * (0.62 if name == "@saturn" else 0.86)))
    else:
        picture = icons.icon(name, size, colour)
    return faded(picture, alpha / 255) if alpha < 255 else picture


_larger_icon: Final = partial(in_one_step, _icon)


class Picture(NamedTuple):
    """An icon, or with "@" before its name a small still body."""

    name: str
    at: Point
    size: float
    colour: Colour | None = None
    alpha: int = 255
    turns: int = 0

    def draw(self, canvas: Canvas) -> None:
        size, look = canvas.pixels(self.size), (self.name, self.colour, self.alpha)
        picture, detail = ASSET_QUEUE.nearest(_larger_icon, size, canvas.zoom, *look) or (_icon(size, *look), 1.0)
        canvas.sprite(_turned(picture, self.turns) if self.turns else picture, self.at, detail)


@cached
def _gilded(name: str, size: int, colour: Colour) -> pygame.Surface:
    stencil = icons.icon(name, size, colour)
    margin = min(stencil.get_bounding_rect().top, size - stencil.get_bounding_rect().bottom)
    return relief.embossed(stencil.subsurface(0, margin, size, size - 2 * margin), colour, 1 + (size > 56))


class Gilded(NamedTuple):
    """An icon as raised metal."""

    name: str
    at: Point
    size: float
    colour: Colour = theme.BRASS
    turns: int = 0

    def draw(self, canvas: Canvas) -> None:
        picture = _gilded(self.name, canvas.pixels(self.size), self.colour)
        canvas.sprite(_turned(picture, self.turns) if self.turns else picture, self.at)


@cached
def _stud(radius: int, fill: Colour, edge: Colour, thick: int) -> pygame.Surface:
    return relief.stud(radius, fill, edge, thick)


class Stud(NamedTuple):
    """A round dome of enamel in a metal ring: a pad's button, a jewel or a medallion."""

    at: Point
    radius: float
    fill: Colour
    edge: Colour = theme.BRASS
    thick: float = 3

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(_stud(canvas.pixels(self.radius), self.fill, self.edge, canvas.pixels(self.thick)), self.at)


@cached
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


class Dots(NamedTuple):
    """Small discs, which keep their size at any zoom."""

    places: Sequence[Point]
    radius: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        dot = _disc(canvas.pixels(self.radius), self.colour, 0)
        half = dot.width // 2
        canvas.target.blit_many([(dot, (x - half, y - half)) for x, y in canvas.projection.points(self.places)])


class Lines(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    thick: float = 1
    smooth: bool = True
    """Smoothing a thick line is slow, and wasted on one that moves fast."""

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(self.points, self.colour, self.thick, self.smooth)


class Polygon(NamedTuple):
    corners: Sequence[Point]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        canvas.polygon(self.corners, self.colour)


@lru_cache(maxsize=6)
def _band(radius: int, thick: int) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """A ring's opacity, and each pixel's share of the way round, clockwise from the top."""
    x, y = np.meshgrid(*[np.arange(-radius - 1, radius + 2, dtype=np.float32)] * 2, indexing="ij")
    away = np.hypot(x, y)
    opacity = np.clip(np.minimum(radius - away, away - radius + thick) + 0.5, 0, 1) * 255
    return opacity.astype(np.uint8), (np.arctan2(x, -y) / tau % 1).astype(np.float32)


@cached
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


@cached
def _veil(width: int, height: int) -> pygame.Surface:
    picture = blank(width, height)
    picture.fill((*theme.SPACE, 215))
    return picture


class Veil(NamedTuple):
    """Darkens a box, nearly to black."""

    box: Rect
    opacity: float

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        canvas.target.blit(
            _veil(canvas.pixels(width), canvas.pixels(height)), canvas.projection.point((x, y)), self.opacity
        )


class Shade(NamedTuple):
    """Darkens all that has been drawn."""

    share: float

    def draw(self, canvas: Canvas) -> None:
        canvas.target.darken(self.share)
