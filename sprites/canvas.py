"""Drawing in any units: a canvas projects them onto a target's pixels."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Rect, Surface

from sprites import detail
from sprites.projection import FLAT, Point, Projection
from sprites.target import SurfaceTarget, Target
from sprites.theme import Colour


class Canvas:
    def __init__(self, target: Target, projection: Projection) -> None:
        self.target = target
        self.projection = projection
        self.zoom = projection.zoom
        self.detail = detail.for_zoom(projection.zoom)
        """How many times larger than in the wide view a sharp sprite must be made."""

    @classmethod
    def on(cls, surface: Surface, scale: float = 1.0) -> "Canvas":
        return cls(SurfaceTarget(surface), FLAT.scaled(scale))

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
        self.target.stretch(picture, Rect(round(x - width / 2), round(y - height / 2), width, height), opacity)

    def lines(self, points: Sequence[Point], colour: Colour, thick: float, smooth: bool = True) -> None:
        """A line keeps its thickness at any zoom."""
        self.target.lines(self.projection.points(points), colour, self.pixels(thick), smooth)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        points = self.projection.points(corners)
        self.target.polygon(points, colour)
        self.target.lines([*points, points[0]], colour, 1)


class Mark(Protocol):
    """Something to draw. Marks are values: equal ones draw the same."""

    def draw(self, canvas: Canvas) -> None: ...
