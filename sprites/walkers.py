"""Passengers on a gangway, in logical units."""

import math
from dataclasses import dataclass

from sprites import theme
from sprites.canvas import Canvas
from sprites.icons import turned
from sprites.projection import Point

WALK_SECONDS = 1.0
_SIZE = 46
_STEPS = 6
_SWAY = 9
"""In degrees."""
_QUEUEING = 0.22
"""Seconds between one walker and the next."""


@dataclass(slots=True)
class _Walker:
    look: str
    start: Point
    end: Point
    age: float


class Walkers:
    def __init__(self) -> None:
        self._walkers: list[_Walker] = []

    def __len__(self) -> int:
        return len(self._walkers)

    def walk(self, icon_name: str, start: Point, end: Point, count: int = 1) -> None:
        self._walkers += [_Walker(icon_name, start, end, -place * _QUEUEING) for place in range(count)]

    def update(self, dt: float) -> None:
        for walker in self._walkers:
            walker.age += dt
        self._walkers = [walker for walker in self._walkers if walker.age < WALK_SECONDS]

    def clear(self) -> None:
        self._walkers = []

    def draw(self, canvas: Canvas) -> None:
        for start, end in dict.fromkeys((walker.start, walker.end) for walker in self._walkers):
            canvas.lines((start, end), theme.SPACE, 9)
            canvas.lines((start, end), theme.GOLD, 4)
        for walker in self._walkers:
            if walker.age >= 0:
                _draw_walker(canvas, walker)


def _draw_walker(canvas: Canvas, walker: _Walker) -> None:
    share = walker.age / WALK_SECONDS
    stride = math.sin(share * _STEPS * math.pi)
    swell = round(min(1, 0.5 + share * 5, 0.4 + (1 - share) * 5) * 5) / 5
    x, y = (a + (b - a) * share for a, b in zip(walker.start, walker.end, strict=True))
    picture = turned(walker.look, canvas.pixels(_SIZE * swell), -round(stride * _SWAY / 3) * 3)
    canvas.sprite(picture, (x, y - _SIZE * swell * (0.45 + 0.16 * abs(stride))))
