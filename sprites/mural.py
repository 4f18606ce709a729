"""Many marks that seldom change, kept as one opaque picture. Showing or stretching it costs the same for any number."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Final

from pygame import Rect, Surface

from sprites.canvas import Canvas, DrawCommand
from sprites.pixels import faded
from sprites.projection import FLAT, Point, Projection
from sprites.target import SurfaceTarget

Blit = tuple[Surface, tuple[int, int]]
Layer = Sequence[DrawCommand]
"""Marks that can be hashed, and that draw only whole sprites."""

_REMEMBERED: Final = 64


class _Recorder(SurfaceTarget):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.blits: list[Blit] = []

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        self.blits.append((picture if opacity >= 1 else faded(picture, opacity), (int(corner[0]), int(corner[1]))))

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        for picture, corner in pictures:
            self.blit(picture, corner)


class Mural(Surface):
    """Only the parts in which a mark has come or gone are painted again."""

    def __init__(self, ground: Surface) -> None:
        super().__init__(ground.size, depth=32)
        self.blit(ground)
        self._ground = ground
        self._projection = FLAT
        self._layers: Sequence[Layer] = ()
        self._blits: dict[DrawCommand, list[Blit]] = {}
        self._retouched: deque[Rect] = deque(maxlen=_REMEMBERED)
        self.revision = 0
        """How many parts have been painted."""

    def changed_since(self, revision: int) -> list[Rect]:
        """For a target that keeps a copy."""
        count = self.revision - revision
        return [self.get_rect()] if count > _REMEMBERED else list(self._retouched)[len(self._retouched) - count :]

    def show(self, layers: Sequence[Layer], projection: Projection) -> None:
        if (layers, projection) == (self._layers, self._projection):
            return
        before = {blit for blits in self._blits.values() for blit in blits}
        known = self._blits if projection == self._projection else {}
        self._layers, self._projection = layers, projection
        self._blits = {mark: known.get(mark) or self._record(mark) for layer in layers for mark in layer}
        blits = [blit for each in self._blits.values() for blit in each]
        rects = [Rect(corner, picture.size) for picture, corner in blits]
        for area in _merged(Rect(corner, picture.size) for picture, corner in before.symmetric_difference(blits)):
            self._paint(area.clip(self.get_rect()), [blits[index] for index in area.collidelistall(rects)])

    def _record(self, mark: DrawCommand) -> list[Blit]:
        recorder = _Recorder(self)
        mark.draw(Canvas(recorder, self._projection))
        return recorder.blits

    def _paint(self, area: Rect, blits: list[Blit]) -> None:
        if area:
            self.set_clip(area)
            self.fblits([(self._ground, (0, 0)), *blits])
            self.set_clip(None)
            self._retouched.append(area)
            self.revision += 1


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Those that overlap become one, unless that would be much larger than the two."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        near = (merged[index] for index in rect.collidelistall(merged))
        if other := next((each for each in near if _area(each.union(rect)) < _area(each) + 2 * _area(rect)), None):
            other.union_ip(rect)
        else:
            merged.append(rect)
    return merged


def _area(rect: Rect) -> int:
    return rect.w * rect.h
