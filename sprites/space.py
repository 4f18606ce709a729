"""The things of the board as marks: the sky, the Sun, planets, ships and stars."""

from functools import partial
from typing import Final, NamedTuple

from sprites import bodies, ships, starfield, sun, theme
from sprites.asset_queue import ASSET_QUEUE, in_one_step
from sprites.canvas import Canvas
from sprites.glow import glow, rays
from sprites.projection import Point
from sprites.theme import Colour

_RINGS_REACH: Final = 1.0
"""How far a body's picture reaches from its middle, in diameters."""
_SHARPEST_STAR: Final = 2.0
_LARGEST_GLOW: Final = 2.5
_larger_star: Final = partial(in_one_step, sun.star)


class SkyBackground(NamedTuple):
    """Fills the whole target, also beyond the stage."""

    seconds: float

    def draw(self, canvas: Canvas) -> None:
        size = canvas.target.size
        canvas.target.blit(starfield.backdrop(size), (0, 0))
        canvas.target.blit_many(starfield.near_stars(size, self.seconds))


class Body(NamedTuple):
    name: str
    at: Point
    size: float
    spin: float = 0.0
    """In turns."""
    light: float = bodies.USUAL_LIGHT
    """The direction in which its sun lies."""
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, self.size * _RINGS_REACH):
            light = canvas.projection.angle(self.light)
            picture, detail = bodies.zoomed(self.name, canvas.pixels(self.size), canvas.zoom, self.spin, light)
            canvas.sprite(picture, self.at, detail, self.opacity)


class Sun(NamedTuple):
    at: Point
    radius: float
    seconds: float
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, self.radius * sun.CORONA):
            picture, detail = sun.zoomed(canvas.pixels(self.radius), canvas.zoom, self.seconds, theme.SUN)
            canvas.sprite(picture, self.at, detail, self.opacity)


class Ship(NamedTuple):
    livery: str
    at: Point
    length: float
    heading: float
    bank: float = 0.0
    burn: float = 0.0
    share: float = 1.0
    """Of its length. This may change in every frame, while each length is drawn anew."""

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, 2 * self.length):
            heading = canvas.projection.angle(self.heading)
            zoom = canvas.detail * self.share
            picture = ships.ship(self.livery, canvas.pixels(self.length), heading, self.bank, self.burn, zoom)
            canvas.sprite(picture, self.at, canvas.detail)


class Glow(NamedTuple):
    at: Point
    size: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        canvas.haze(glow(canvas.pixels(self.size), self.colour), self.at, _LARGEST_GLOW)


class Rays(NamedTuple):
    """A sunburst."""

    at: Point
    size: float = 1000
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        canvas.haze(rays(canvas.pixels(self.size)), self.at, 1.0, self.opacity)


class Star(NamedTuple):
    at: Point
    size: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, self.size / 2):
            size = 2 * canvas.pixels(self.size / 2)
            nearest = ASSET_QUEUE.nearest(_larger_star, size, min(canvas.zoom, _SHARPEST_STAR), self.colour)
            picture, detail = nearest or (sun.star(size, self.colour), 1.0)
            canvas.sprite(picture, self.at, detail)
