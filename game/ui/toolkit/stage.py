"""The part of a window that is laid out, in logical units."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.toolkit.geometry import Box, Point

_LEAST_SIZE: Final = (1920, 1080)


class Stage(NamedTuple):
    """The stage is at least 1920 by 1080 units, whatever the window's shape."""

    corner: tuple[int, int]
    """In pixels."""
    scale: float
    box: Box

    @classmethod
    @lru_cache(maxsize=4)
    def on(cls, size: tuple[int, int], margin_percent: int = 0) -> "Stage":
        left, top = (round(length * margin_percent / 100) for length in size)
        width = max(1, size[0] - 2 * left)
        height = max(1, size[1] - 2 * top)
        scale = min(width / _LEAST_SIZE[0], height / _LEAST_SIZE[1])
        return cls((left, top), scale, Box(0, 0, round(width / scale), round(height / scale)))

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.corner[0]) / self.scale, (pixel[1] - self.corner[1]) / self.scale

    def pixel(self, point: Point) -> Point:
        return self.corner[0] + point[0] * self.scale, self.corner[1] + point[1] * self.scale

    def rect(self, box: Box) -> tuple[int, int, int, int]:
        """In whole pixels."""
        left, top, right, bottom = map(round, (*self.pixel(box[:2]), *self.pixel((box.right, box.bottom))))
        return left, top, right - left, bottom - top
