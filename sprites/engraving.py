"""The engine-turned ornaments of a share certificate: a woven border and a rosette."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import Field, blank, ease, from_pixels, grid, length, pack, rgb
from sprites.theme import Colour

Rect = tuple[float, float, float, float]


def _threads(phase: Field, width: float) -> Field:
    """1 on a line wherever the phase is whole, and 0 between."""
    return ease(np.abs(phase - np.round(phase)), width, width / 3)


def _printed(lines: Field, ink: Colour, paper: Colour) -> Surface:
    return from_pixels(pack(rgb(ink) + (rgb(paper) - rgb(ink)) * lines))


def _band(span: int, depth: int, ink: Colour, paper: Colour) -> Surface:
    """Waves that cross one another, a whole number of times."""
    x, y = grid(span, depth, depth / 2)
    angle = x * np.pi * max(1, round(span / depth / 2)) * depth / span * 2
    waves = [ease(np.abs(y - 0.66 * np.sin(angle + shift)), 0.17, 0.03) for shift in (0, 2.094, 4.189)]
    return _printed(0.85 * np.maximum.reduce(waves), ink, paper)


def _boss(depth: int, ink: Colour, paper: Colour) -> Surface:
    x, y = grid(depth, depth, depth / 2)
    return _printed(ease(np.abs(x) + np.abs(y), 0.8, 0.65) * ease(np.abs(x) + np.abs(y), 0.2, 0.35), ink, paper)


@cached
def _side(span: int, depth: int, ink: Colour, paper: Colour, upright: bool) -> Surface:
    side = blank(span, depth)
    side.blit(_band(max(1, span - 2 * depth), depth, ink, paper), (depth, 0))
    side.blits([(_boss(depth, ink, paper), (x, 0)) for x in (0, span - depth)])
    return pygame.transform.rotate(side, 90) if upright else side


class Border(NamedTuple):
    """A band of this depth, inside a box."""

    box: Rect
    depth: float
    ink: Colour
    paper: Colour

    def draw(self, canvas: Canvas) -> None:
        left, top = (round(each) for each in canvas.projection.point(self.box[:2]))
        width, height, depth = map(canvas.pixels, (*self.box[2:], self.depth))
        level, upright = (_side(span, depth, self.ink, self.paper, up) for span, up in ((width, False), (height, True)))
        sides = (level, 0, 0), (level, 0, height - depth), (upright, 0, 0), (upright, width - depth, 0)
        canvas.target.blit_many([(side, (left + x, top + y)) for side, x, y in sides])


@cached
def _rosette(width: int, height: int, ink: Colour) -> Surface:
    x, y = grid(width, height, 1)
    x, y = x * 2 / width, y * 2 / height
    angle, radius = np.arctan2(y, x), length(x, y)
    swing = 0.8 * np.cos(18 * angle)
    lace = np.maximum(_threads(9 * radius + swing, 0.2), _threads(9 * radius - swing, 0.2))
    edge = radius + 0.03 * np.abs(swing)
    ground = rgb(theme.PANEL) + rgb(ink) * (0.1 + 0.25 * ease(radius, 0.9, 0) + 0.55 * lace * ease(radius, 0.78, 0.92))
    gilt = ease(edge, 0.94, 0.96)
    return from_pixels(pack(ground + (rgb(theme.BRASS) - ground) * gilt, ease(edge, 1.0, 0.985)))


class Rosette(NamedTuple):
    """A gilt-edged oval of engraved enamel that fills a box."""

    box: Rect
    ink: Colour

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        canvas.sprite(_rosette(canvas.pixels(width), canvas.pixels(height), self.ink), (x + width / 2, y + height / 2))
