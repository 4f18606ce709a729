"""Sprites that fade together."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from sprites.canvas import Canvas, DrawCommand
from sprites.projection import Point


class _FadedCanvas(Canvas):
    def __init__(self, canvas: Canvas, opacity: float) -> None:
        super().__init__(canvas.target, canvas.projection)
        self._canvas = canvas
        self._opacity = opacity

    def sprite(self, picture: Surface, at: Point, detail: float = 1.0, opacity: float = 1.0) -> None:
        self._canvas.sprite(picture, at, detail, opacity * self._opacity)

    def haze(self, picture: Surface, at: Point, most_zoom: float, opacity: float = 1.0) -> None:
        self._canvas.haze(picture, at, most_zoom, opacity * self._opacity)


class Faded(NamedTuple):
    """For marks that are made of sprites. Lines and polygons have no opacity."""

    marks: Sequence[DrawCommand]
    opacity: float

    def draw(self, canvas: Canvas) -> None:
        faded = _FadedCanvas(canvas, self.opacity)
        for mark in self.marks:
            mark.draw(faded)
