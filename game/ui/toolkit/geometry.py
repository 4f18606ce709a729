"""Boxes in logical units, and how an upright panel is placed with a quarter turn.

A side of the table is a number of clockwise quarter turns: 0 is the bottom edge, 1 the left, 2 the top, 3 the right.
"""

from collections.abc import Iterable, Sequence
from math import exp
from typing import Final, NamedTuple, TypeVar

from sprites.theme import GAP

Point = tuple[float, float]
T = TypeVar("T")

HEADINGS: Final[tuple[Point, ...]] = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Up, right, down and left."""


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, by: Point) -> "Box":
        return Box(self.x + by[0], self.y + by[1], self.w, self.h)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def contains(self, other: "Box") -> bool:
        return self.x <= other.x and other.right <= self.right and self.y <= other.y and other.bottom <= self.bottom

    def kept_in(self, bounds: "Box") -> "Box":
        """Moved as little as it takes to lie within bounds."""
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        y = max(bounds.y, min(self.y, bounds.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def meets(self, other: "Box") -> bool:
        x, y, w, h = self
        return x < other.x + other.w and other.x < x + w and y < other.y + other.h and other.y < y + h

    def overlap(self, other: "Box") -> float:
        """The area that two boxes share."""
        if not self.meets(other):
            return 0
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest. The other three cuts also return the strip first."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(1, count)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        return self.stack(count, (self.h - gap * (count - 1)) / max(1, count), gap)

    def stack(self, count: int, h: float, gap: float = GAP) -> list["Box"]:
        """So many rows of a fixed height, from the top."""
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]


def bounds(boxes: Sequence[Box]) -> Box:
    """The least box that holds them all."""
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)


def turned(vector: Point, turns: int) -> Point:
    x, y = vector
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns % 4]


class Place(NamedTuple):
    """A box on the stage, and the side that whatever is drawn upright in it faces."""

    box: Box
    turns: int = 0
    scale: float = 1.0
    """How much everything in it is enlarged."""

    @classmethod
    def around(cls, centre: Point, w: float, h: float, turns: int, scale: float = 1.0) -> "Place":
        """The place whose upright area has this width and height."""
        across, down = (h, w) if turns % 2 else (w, h)
        return cls(Box.around(centre, across * scale, down * scale), turns, scale)

    @property
    def inside(self) -> Box:
        """The upright area to draw in."""
        w, h = self.box.w / self.scale, self.box.h / self.scale
        return Box(0, 0, h, w) if self.turns % 2 else Box(0, 0, w, h)

    def to_stage(self, point: Point) -> Point:
        (cx, cy), (sx, sy) = self.inside.centre, self.box.centre
        dx, dy = turned((point[0] - cx, point[1] - cy), self.turns)
        return sx + dx * self.scale, sy + dy * self.scale

    def from_stage(self, point: Point) -> Point:
        (cx, cy), (sx, sy) = self.inside.centre, self.box.centre
        dx, dy = turned((point[0] - sx, point[1] - sy), -self.turns)
        return cx + dx / self.scale, cy + dy / self.scale

    def part(self, box: Box) -> "Place":
        """The place of a box inside this one."""
        return Place.around(self.to_stage(box.centre), box.w, box.h, self.turns, self.scale)


def nearest_toward(start: Box, heading: Point, others: Iterable[tuple[T, Box]]) -> T | None:
    """What a push in one of the HEADINGS should reach: close by, and above all in line."""
    (sx, sy), (hx, hy) = start.centre, heading
    best, least = None, float("inf")
    for item, box in others:
        dx, dy = box.centre[0] - sx, box.centre[1] - sy
        apart = abs(dx) - (start.w + box.w) / 2, abs(dy) - (start.h + box.h) / 2
        ahead, aside = apart if hx else apart[::-1]
        if dx * hx + dy * hy > 1 and ahead > -2:
            cost = ahead + 2.5 * max(0, aside + 2) + 0.05 * abs(dy if hx else dx)
            if cost < least:
                best, least = item, cost
    return best


def lerp(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def lob(start: Point, end: Point, share: float, height: float) -> Point:
    """A point on the path of something thrown, which rises so far above the straight line."""
    x, y = lerp(start, end, share)
    return x, y - 4 * height * share * (1 - share)


def ease(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def catch_up(dt: float, rate: float) -> float:
    """The share of the way to its goal that something eased covers in this time, at any frame rate."""
    return 1 - exp(-dt * rate)
