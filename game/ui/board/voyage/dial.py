"""The time track's dial: where its fields lie round the plate, and how they look."""

from functools import lru_cache
from math import atan2, degrees, hypot, pi, tau
from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.board.voyage import chart
from game.ui.board.voyage.blueprint import DIAL, RIM_HEIGHT, Build
from game.ui.toolkit import Point
from sprites import text, theme
from sprites.cache import cached
from sprites.pixels import blank, stamp
from sprites.projection import Projection

PAST: Final = (13, 17, 42)
PAST_INK: Final = (176, 164, 138)
INK: Final = (30, 30, 62)
FIFTH_INK: Final = (116, 14, 26)
_WASHES: Final = {"past": (*PAST, 236), "even": (255, 250, 232, 40), "odd": (150, 104, 40, 34), "gap": (*PAST, 250)}
_GAP: Final = 1
"""The fields' worth of room on each side of the front, between THE END and the start."""
_ROOM_FOR_A_NUMERAL: Final = 33
_SAMPLES: Final = 360
_OVERSAMPLING: Final = 3


class Dial(NamedTuple):
    """Time runs clockwise from the front. The fields are equally long on the stage."""

    build: Build
    projection: Projection
    """Of the wide view."""
    last: int

    @property
    def pitch(self) -> float:
        """The length of a field on the stage."""
        return _lengths(self.build, self.projection)[-1] / (self.last + 1 + 2 * _GAP)

    def point(self, time: float, across: float = 0.5) -> Point:
        """In the world. A whole time is the middle of its field. `across` runs from the inner edge to the outer."""
        return _point(self, time, across)

    def outward(self, time: float) -> Point:
        """The direction on the stage."""
        (ax, ay), (bx, by) = self.projection.points(self.point(time + step, 1) for step in (-0.2, 0.2))
        length = hypot(bx - ax, by - ay)
        return (by - ay) / length, (ax - bx) / length

    @property
    def numbers_all(self) -> bool:
        return self.pitch >= _ROOM_FOR_A_NUMERAL and self.last < 100

    def is_numbered(self, field: int, now: int) -> bool:
        """On a crowded dial, the hand's own numeral needs its neighbours' room."""
        return 0 <= field <= self.last and (self.numbers_all or (field % 5 == 0 and abs(field - now) != 1))


def _on_rim(build: Build, across: float, angle: float) -> Point:
    return chart.in_picture(build, build.seen(build.on_rim(across * DIAL, angle), RIM_HEIGHT))


_ANGLES: Final = np.linspace(pi / 2, pi / 2 + tau, _SAMPLES + 1)


@lru_cache(maxsize=4)
def _lengths(build: Build, projection: Projection) -> list[float]:
    points = np.array(projection.points(_on_rim(build, 0.5, angle) for angle in _ANGLES.tolist()))
    return [0.0, *np.hypot(*np.diff(points, axis=0).T).cumsum().tolist()]


@lru_cache(maxsize=2048)
def _point(dial: Dial, time: float, across: float) -> Point:
    lengths = _lengths(dial.build, dial.projection)
    along = (time + 0.5 + _GAP) * dial.pitch % lengths[-1]
    return _on_rim(dial.build, across, float(np.interp(along, lengths, _ANGLES)))


class DialPainter:
    """Paints the fields over the blank ivory of the machine's picture."""

    def __init__(self, dial: Dial, to_pixels: Projection) -> None:
        self._dial = dial
        self._to_pixels = to_pixels
        self._scale = to_pixels.scale / dial.projection.scale
        self._outlines = {field: self._outline(field) for field in range(-_GAP, dial.last + 1 + _GAP)}
        self._rects = {field: _bounds(outline) for field, outline in self._outlines.items()}

    def _outline(self, field: int) -> tuple[Point, ...]:
        corners = (-0.5, 0.01), (-0.5, 0.99), (0, 0.99), (0.5, 0.99), (0.5, 0.01), (0, 0.01)
        return tuple(self._to_pixels.points(self._dial.point(field + along, across) for along, across in corners))

    def changed(self, before: int, now: int) -> list[Rect]:
        """The parts of the picture that differ between two times."""
        fields = range(max(0, min(before, now) - 1), min(self._dial.last, max(before, now) + 1) + 1)
        return [self._reach(field) for field in fields]

    def _reach(self, field: int) -> Rect:
        return self._rects[field].inflate(30 * self._scale, 30 * self._scale)

    def paint(self, picture: Surface, now: int | None) -> None:
        """As much as lies within the picture's clip. Without a time the dial is bare."""
        dial = self._dial
        fields = [field for field in self._rects if self._reach(field).colliderect(picture.get_clip())]
        for field in fields:
            ruled = dial.numbers_all or now is None
            picture.blit(_tile(self._outlines[field], self._wash(field, now), ruled, self._scale), self._rects[field])
        for field in fields:
            if now is not None and dial.is_numbered(field, now):
                stamp(picture, self._numeral(field, now), *self._to_pixels.point(dial.point(field)))

    def _wash(self, field: int, now: int | None) -> str:
        if now is None or not 0 <= field <= self._dial.last:
            return "past" if now is None else "gap"
        band = field if self._dial.numbers_all else (field + 2) // 5
        return "past" if field < now else ("even", "odd")[band % 2]

    def _numeral(self, field: int, now: int) -> Surface:
        colour = PAST_INK if field < now else INK if field % 5 else FIFTH_INK
        face = text.PLAIN if field % 5 else text.BOLD
        return numeral(field, face, round(theme.SMALL * self._scale), colour, turn_of(self._dial, field))


def turn_of(dial: Dial, time: float) -> int:
    """In degrees, anticlockwise. At a table a numeral faces whoever sits outside it."""
    return 0 if dial.build.slant else round(degrees(atan2(*dial.outward(time))))


@cached(megabytes=8)
def numeral(number: int, face: str, size: int, colour: theme.Colour, turn: int) -> Surface:
    upright = text.render(str(number), face, size, colour, 4 * size)
    return pygame.transform.rotozoom(upright, turn, 1) if turn else upright


def _bounds(outline: tuple[Point, ...]) -> Rect:
    (left, right), (top, bottom) = ((int(min(axis)), int(max(axis))) for axis in zip(*outline, strict=True))
    return Rect(left - 2, top - 2, right - left + 5, bottom - top + 5)


@cached(megabytes=24)
def _tile(outline: tuple[Point, ...], wash: str, ruled: bool, scale: float) -> Surface:
    """A field's wash, between two grooves. Where a numeral is wider than a field, they are only notches."""
    rect = _bounds(outline)
    corners = [pygame.Vector2(x - rect.x, y - rect.y) * _OVERSAMPLING for x, y in outline]
    large = blank(rect.w * _OVERSAMPLING, rect.h * _OVERSAMPLING)
    large.fill((*theme.BRONZE, 0))
    pygame.draw.polygon(large, _WASHES[wash], corners)
    groove, thick = theme.BRONZE if wash != "past" else theme.mix(theme.BRONZE, PAST, 0.3), 2 * scale * _OVERSAMPLING
    for inner, outer in ((corners[0], corners[1]), (corners[4], corners[3])) if wash != "gap" else ():
        for start, end in ((0.0, 1.0),) if ruled else ((0.0, 0.16), (0.84, 1.0)):
            pygame.draw.line(large, groove, inner.lerp(outer, start), inner.lerp(outer, end), max(1, round(thick)))
    return pygame.transform.smoothscale(large, rect.size)
