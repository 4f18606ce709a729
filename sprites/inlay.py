"""Rendered pictures in a camera's plane, which zoom and turn with it."""

from math import atan2, pi
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from sprites import baked
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.projection import Point

_CLOSE: Final = 1.2
"""From this zoom on, the picture is stretched from its full size."""


@cached
def _source(name: str, turns: int) -> Surface:
    picture = baked.load(name)
    return pygame.transform.rotate(picture, -90 * turns) if turns else picture


@cached
def _fitted(name: str, turns: int, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(_source(name, turns), size)


class Inlay(NamedTuple):
    """It lies flat. Only the wide view is smoothed, so render it at about the size that close-ups show."""

    name: str
    box: tuple[float, float, float, float]
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        projection = canvas.projection
        (ax, ay), (bx, by) = projection.points(((x, y), (x + width, y + height)))
        # Each edge is rounded by itself, so that neighbouring inlays meet.
        rect = Rect(round(ax), round(ay), round(bx) - round(ax), round(by) - round(ay))
        rect.normalize()
        turns = round(atan2(projection.across[1], projection.across[0]) * 2 / pi) % 4
        if canvas.zoom >= _CLOSE:
            canvas.target.stretch(_source(self.name, turns), rect, self.opacity, smooth=False)
            return
        # A pixel to spare, however the edges were rounded, keeps this to one size.
        size = canvas.pixels(width) + 1, canvas.pixels(height) + 1
        picture = _fitted(self.name, turns, size[::-1] if turns % 2 else size)
        if canvas.zoom == 1:
            canvas.target.blit(picture, rect.topleft, self.opacity)
        else:
            canvas.target.stretch(picture, rect, self.opacity, smooth=False)


class Miniature(NamedTuple):
    """A square picture of something that stands on the plane, and so faces the viewer at any tilt."""

    name: str
    at: Point
    size: float
    turns: int = 0
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        if canvas.sees(self.at, self.size / 2):
            size, source = canvas.pixels(self.size), _source(self.name, self.turns)
            picture = source if canvas.zoom >= _CLOSE else _fitted(self.name, self.turns, (size, size))
            canvas.sprite(picture, self.at, picture.width / size, self.opacity)
