"""Passengers, aliens and Members on foot, in logical units."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin
from typing import Final, NamedTuple

from sprites.canvas import Canvas
from sprites.pieces import FOLDER, WALKING_FRAMES, Piece, Pool
from sprites.projection import Point

WALK_SECONDS: Final = 1.0
QUEUEING: Final = 0.16
"""Seconds between one walker and the next."""
_FRAMES_A_SECOND: Final = 16
_FADING: Final = 0.1


class Figure(NamedTuple):
    """Somebody who stands on a point, upright for a side of the table."""

    look: str
    feet: Point
    height: float
    leftward: bool = False
    frame: int = 0
    side: int = 0
    opacity: float = 1.0
    share: float = 1.0
    """Of the height, for somebody who is further off."""

    @property
    def _piece(self) -> Piece:
        angle, (x, y), half = self.side * pi / 2, self.feet, self.height * self.share / 2
        name, middle = f"{FOLDER}{self.look}-{self.frame}", (x + sin(angle) * half, y - cos(angle) * half)
        return Piece(name, middle, self.height, self.leftward, angle, self.share, self.opacity)

    def prepare(self, canvas: Canvas) -> None:
        for frame in range(WALKING_FRAMES):
            self._replace(frame=frame)._piece.prepare(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self.side % 2 == 0 and self.share == 1:
            Pool(self.feet, self.height * 0.8, self.opacity).draw(canvas)
        self._piece.draw(canvas)


@dataclass(slots=True)
class _Walker:
    figure: Figure
    path: Sequence[Point]
    sizes: Sequence[float]
    seconds: float
    age: float

    def pose(self) -> Figure:
        legs = list(pairwise(self.path))
        way = sum(dist(*leg) for leg in legs) * self.age / self.seconds
        while len(legs) > 1 and way > dist(*legs[0]):
            way -= dist(*legs.pop(0))
        (x0, y0), (x1, y1) = legs[0]
        share, angle = way / (dist(*legs[0]) or 1), self.figure.side * pi / 2
        first, last = self.sizes[-len(legs) - 1 :][:2]
        return self.figure._replace(
            share=first + (last - first) * share,
            feet=(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share),
            leftward=(x1 - x0) * cos(angle) + (y1 - y0) * sin(angle) < 0,
            frame=int(self.age * _FRAMES_A_SECOND) % WALKING_FRAMES,
            opacity=min(1.0, 0.5 + self.age / _FADING, (self.seconds - self.age) / _FADING),
        )


class Walkers:
    def __init__(self) -> None:
        self._walkers: list[_Walker] = []

    def __len__(self) -> int:
        return len(self._walkers)

    def walk(
        self,
        look: str,
        path: Sequence[Point],
        height: float,
        seconds: float,
        count: int = 1,
        side: int = 0,
        sizes: Sequence[float] = (),
    ) -> None:
        """`sizes` has the share of their height at each point of the path."""
        figure, sizes = Figure(look, path[0], height, side=side), sizes or [1] * len(path)
        self._walkers += [_Walker(figure, path, sizes, seconds, -place * QUEUEING) for place in range(count)]

    def update(self, dt: float) -> None:
        for walker in self._walkers:
            walker.age += dt
        self._walkers = [walker for walker in self._walkers if walker.age < walker.seconds]

    def clear(self) -> None:
        self._walkers = []

    def figures(self) -> list[Figure]:
        return [walker.pose() for walker in self._walkers if walker.age >= 0]

    def draw(self, canvas: Canvas) -> None:
        for figure in self.figures():
            figure.draw(canvas)
