"""Drawing in any units: a canvas projects them onto a target's pixels."""

from collections.abc import Sequence
from typing import Final, Protocol

from pygame import Rect, Surface

from sprites.projection import FLAT, Point, Projection
from sprites.target import SurfaceTarget, Target
from sprites.theme import Colour

_BLOCKY: Final = 2.4
"""Stretched this much, a picture would show its pixels."""


class Canvas:
    def __init__(self, target: Target, projection: Projection) -> None:
        self.target = target
        self.projection = projection
        self.zoom = projection.zoom

    @classmethod
    def on(cls, surface: Surface, scale: float = 1.0) -> "Canvas":
        return cls(SurfaceTarget(surface), FLAT.scaled(scale))

    @property
    def detail(self) -> float:
        """The zoom at which to draw what can have any size. A rushing camera would want another in each frame."""
        return 1.0 if self.projection.rushing and self.zoom < _BLOCKY else self.zoom

    def pixels(self, units: float) -> int:
        """A length in the wide view."""
        return max(1, round(units * self.projection.scale))

    def sees(self, at: Point, reach: float) -> bool:
        """Whether any of a sprite that reaches so far from a point would be on the target."""
        x, y = self.projection.point(at)
        width, height = self.target.size
        margin = reach * self.projection.scale * self.zoom
        return -margin < x < width + margin and -margin < y < height + margin

    def sprite(self, picture: Surface, at: Point, detail: float = 1.0, opacity: float = 1.0) -> None:
        """Centre a picture on a point. It was made `detail` times as large as it is in the wide view."""
        x, y = self.projection.point(at)
        width, height = picture.size
        if detail == self.zoom:
            self.target.blit(picture, (round(x - width / 2), round(y - height / 2)), opacity)
            return
        width = round(width * self.zoom / detail)
        height = round(height * self.zoom / detail)
        rect = Rect(round(x - width / 2), round(y - height / 2), width, height)
        self.target.stretch(picture, rect, opacity, smooth=not self.projection.rushing or self.zoom > _BLOCKY * detail)

    def haze(self, picture: Surface, at: Point, most_zoom: float, opacity: float = 1.0) -> None:
        """Something so soft that it needs no smoothing, and no exact size. It grows only so far, to stay cheap."""
        width, height = (round(length * min(self.zoom, most_zoom)) for length in picture.size)
        x, y = self.projection.point(at)
        rect = Rect(round(x - width / 2), round(y - height / 2), width, height)
        if rect.size == picture.size:
            self.target.blit(picture, rect.topleft, opacity)
        else:
            self.target.stretch(picture, rect, opacity, smooth=False)

    def lines(self, points: Sequence[Point], colour: Colour, thick: float, smooth: bool = True) -> None:
        """A line keeps its thickness at any zoom."""
        self.target.lines(
            self.projection.points(points), colour, self.pixels(thick), smooth and not self.projection.rushing
        )

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        points = self.projection.points(corners)
        self.target.polygon(points, colour)
        if not self.projection.rushing:
            self.target.lines([*points, points[0]], colour, 1)


class DrawCommand(Protocol):
    """Something to draw. Marks are values: equal ones draw the same."""

    def draw(self, canvas: Canvas) -> None: ...
