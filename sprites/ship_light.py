"""The light and shade that ships leave on the plate: shadows, pools of light and wakes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from sprites import ships, theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.pixels import WHITE, ease, from_pixels, grid, length, pack, rgb
from sprites.projection import Point
from sprites.space import Ship
from sprites.theme import Colour

_DROP: Final = (0.07, 0.2)
"""From a ship to its shadow, in ship lengths."""
_CLIMB: Final = 1.3
_WAKE_LEVELS: Final = 12
_MOST_SPARKS: Final = 140
_LARGEST_ZOOM: Final = 1.6


def _beneath(canvas: Canvas, at: Point, picture: Surface, drop: float, opacity: float = 1.0) -> None:
    """`at` is in pixels."""
    corner = round(at[0] + _DROP[0] * drop - picture.width / 2), round(at[1] + _DROP[1] * drop - picture.height / 2)
    canvas.target.blit(picture, corner, opacity)


class ShipShadow(NamedTuple):
    """What a ship casts on the plate: a shade that sets it off, its engines' light, and its shadow."""

    ship: Ship
    height: float = 0.0
    """From 0 at rest to 1 at the top of a flight."""

    def draw(self, canvas: Canvas) -> None:
        ship = self.ship
        if not canvas.sees(ship.at, 2 * ship.length):
            return
        size, zoom = canvas.pixels(ship.length), canvas.detail * ship.share
        at, heading = canvas.projection.point(ship.at), canvas.projection.angle(ship.heading)
        _beneath(canvas, at, _pool(8 * round(size * min(zoom, _LARGEST_ZOOM) / 4) + 8, theme.SPACE), 0)
        long = size * canvas.zoom * ship.share
        if ship.burn > 0.1:
            light = theme.mix(ships.COLOURS[ship.livery], theme.SUN, 0.35)
            pool = _pool(8 * round(size * min(zoom, _LARGEST_ZOOM) / 6) + 8, light)
            astern = at[0] - 0.68 * long * cos(heading), at[1] - 0.68 * long * sin(heading)
            _beneath(canvas, astern, pool, long, 0.7 * ship.burn)
        shadow = ships.shadow(ship.livery, size, heading, zoom, ship.bank)
        _beneath(canvas, at, shadow, long * (1 + _CLIMB * self.height))


@lru_cache(maxsize=12)
def _pool(width: int, colour: Colour) -> Surface:
    return pygame.transform.smoothscale(glow(64, colour), (width, width * 2 // 3))


@cached
def _spark(radius: int, colour: Colour, strength: float) -> Surface:
    """White at the heart, and with a soft edge of the colour."""
    away = length(*grid(2 * radius + 1, 2 * radius + 1, radius))
    paint = rgb(colour) + (rgb(WHITE) - rgb(colour)) * ease(away, 0.36, 0.08) * strength * 0.85
    return from_pixels(pack(paint, strength * (0.72 * ease(away, 0.52, 0.32) + 0.28 * ease(away, 1, 0.2))))


def spaced(points: Sequence[Point], gap: float, first: float = 0.0) -> Iterator[Point]:
    """Places along a line, at even distances."""
    ahead = first
    for (ax, ay), (bx, by) in pairwise(points):
        stretch = dist((ax, ay), (bx, by))
        while ahead < stretch:
            yield ax + (bx - ax) * ahead / stretch, ay + (by - ay) * ahead / stretch
            ahead += gap
        ahead -= stretch


@lru_cache(maxsize=16)
def _wake_sparks(radius: int, colour: Colour) -> list[Surface]:
    shares = ((level + 1) / _WAKE_LEVELS for level in range(_WAKE_LEVELS))
    return [_spark(max(2, round(radius * (0.45 + 0.55 * share))), colour, 0.9 * share**1.5) for share in shares]


class Wake(NamedTuple):
    """A ribbon of light that swells and brightens from its first point to its last."""

    points: Sequence[Point]
    colour: Colour
    radius: float

    def draw(self, canvas: Canvas) -> None:
        points, radius = canvas.projection.points(self.points), canvas.pixels(self.radius)
        gap = max(radius / 4, sum(dist(*pair) for pair in pairwise(points)) / _MOST_SPARKS)
        places, sparks = list(spaced(points, gap)), _wake_sparks(radius, self.colour)
        chosen = ((sparks[index * _WAKE_LEVELS // len(places)], at) for index, at in enumerate(places))
        canvas.target.blit_many([(spark, (x - spark.width // 2, y - spark.width // 2)) for spark, (x, y) in chosen])
