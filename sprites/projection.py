"""From one plane to another: how a camera lays the world on the stage, and the stage on pixels."""

from collections.abc import Iterable
from math import atan2, cos, sin
from typing import Final, NamedTuple

Point = tuple[float, float]


class Projection(NamedTuple):
    across: Point = (1.0, 0.0)
    """Where one unit to the right ends up."""
    down: Point = (0.0, 1.0)
    origin: Point = (0.0, 0.0)
    scale: float = 1.0
    """The size of a sprite's unit in the wide view."""
    zoom: float = 1.0
    """How many times larger than in the wide view sprites are now."""
    rushing: bool = False
    """The view moves too fast for anybody to see whether edges are smoothed."""

    def point(self, point: Point) -> Point:
        (ax, ay), (dx, dy), (left, top) = self[:3]
        x, y = point
        return left + x * ax + y * dx, top + x * ay + y * dy

    def points(self, points: Iterable[Point]) -> list[Point]:
        (ax, ay), (dx, dy), (left, top) = self[:3]
        return [(left + x * ax + y * dx, top + x * ay + y * dy) for x, y in points]

    def source_of(self, point: Point) -> Point:
        """The point that is projected onto this one."""
        (ax, ay), (dx, dy) = self.across, self.down
        x, y = point[0] - self.origin[0], point[1] - self.origin[1]
        determinant = ax * dy - ay * dx
        return (x * dy - y * dx) / determinant, (y * ax - x * ay) / determinant

    def angle(self, angle: float) -> float:
        (ax, ay), (dx, dy) = self.across, self.down
        x, y = cos(angle), sin(angle)
        return atan2(x * ay + y * dy, x * ax + y * dx)

    def scaled(self, factor: float, origin: Point = (0.0, 0.0)) -> "Projection":
        """This projection, then a scaling, then a shift."""
        (ax, ay), (dx, dy), (left, top), scale, zoom, rushing = self
        moved = (origin[0] + left * factor, origin[1] + top * factor)
        return Projection((ax * factor, ay * factor), (dx * factor, dy * factor), moved, scale * factor, zoom, rushing)


FLAT: Final = Projection()
