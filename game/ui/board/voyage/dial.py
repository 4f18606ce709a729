"""The time track's dial: where its fields lie round the plate, and how they look."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import atan2, degrees, dist, hypot, pi, tau
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from game.seat.voyage.blueprint import DIAL, RIM_HEIGHT, Build
from game.ui.board.voyage import chart
from game.ui.toolkit import Box, Point
from sprites import text, theme
from sprites.fittings import Fitting
from sprites.mural import Layer
from sprites.pixels import blank
from sprites.projection import Projection

PAST_INK: Final = (150, 146, 150)
INK: Final = (255, 220, 140)
_WASHES: Final = {"past": (8, 10, 24, 200), "even": (36, 56, 132, 235), "odd": (29, 46, 114, 235)}
_GAP: Final = 1
"""The fields' worth of room on each side of the front, between THE END and the start."""
_NUMERAL: Final = 36
"""The room that one takes along the dial."""
_TILE: Final = 100
"""The size that stands for a field's picture in the stage's own units."""
_SAMPLES: Final = 360
_OVERSAMPLING: Final = 3


class TimeDial(NamedTuple):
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

    def on_stage(self, time: float, across: float = 0.5) -> Point:
        return self.projection.point(self.point(time, across))

    def outward(self, time: float) -> Point:
        """The direction on the stage."""
        return _outward(self, time)


def _on_rim(build: Build, across: float, angle: float) -> Point:
    return chart.in_picture(build, build.seen(build.on_rim(across * DIAL, angle), RIM_HEIGHT))


def _angle(sample: float) -> float:
    return pi / 2 + tau * sample / _SAMPLES


@lru_cache(maxsize=4)
def _lengths(build: Build, projection: Projection) -> list[float]:
    """From the front to each sample."""
    points = projection.points(_on_rim(build, 0.5, _angle(sample)) for sample in range(_SAMPLES + 1))
    return [0.0, *accumulate(dist(*pair) for pair in pairwise(points))]


@lru_cache(maxsize=2048)
def _point(dial: TimeDial, time: float, across: float) -> Point:
    lengths = _lengths(dial.build, dial.projection)
    along = (time + 0.5 + _GAP) * dial.pitch % lengths[-1]
    sample = bisect_right(lengths, along, hi=_SAMPLES) - 1
    share = (along - lengths[sample]) / (lengths[sample + 1] - lengths[sample])
    return _on_rim(dial.build, across, _angle(sample + share))


@lru_cache(maxsize=512)
def _outward(dial: TimeDial, time: float) -> Point:
    (ax, ay), (bx, by) = (dial.on_stage(time + step, 1) for step in (-0.2, 0.2))
    length = hypot(bx - ax, by - ay)
    return (by - ay) / length, (ax - bx) / length


def turn_of(dial: TimeDial, time: float) -> int:
    """In degrees, anticlockwise. At a table a numeral faces whoever sits outside it."""
    return 0 if dial.build.slant else round(degrees(atan2(*dial.outward(time))))


@lru_cache(maxsize=4)
def face(dial: TimeDial, now: int) -> Layer:
    """The fields. Those that are still to come are lit."""
    fields = range(-_GAP, dial.last + 1 + _GAP)
    washes = (("even", "odd")[field % 2] if now <= field <= dial.last else "past" for field in fields)
    return [_field(dial, field, wash, dial.pitch >= _NUMERAL) for field, wash in zip(fields, washes, strict=True)]


def numerals(dial: TimeDial, now: int, covered: Sequence[Box]) -> list[Fitting]:
    """Every fifth field has one, unless something lies on it."""
    marks = (_numeral(dial, field, field < now) for field in range(0, dial.last + 1, 5))
    return [mark for mark in marks if all(dist(mark.at, box.centre) > (box.w + _NUMERAL) / 2 - 3 for box in covered)]


@lru_cache(maxsize=512)
def _field(dial: TimeDial, field: int, wash: str, ruled: bool) -> Fitting:
    corners = (-0.5, 0.0), (-0.5, 1.0), (0, 1.0), (0.53, 1.0), (0.53, 0.0), (0, 0.0)
    outline = dial.projection.points(dial.point(field + along, across) for along, across in corners)
    x, y = map(round, dial.on_stage(field))
    return Fitting(_tile, (x, y), _TILE, (tuple((round(a - x, 1), round(b - y, 1)) for a, b in outline), wash, ruled))


def _tile(size: int, outline: tuple[Point, ...], wash: str, ruled: bool) -> Surface:
    """A field's wash, and the groove at its start. Where a numeral is wider than a field, that is two notches."""
    scale = size / _TILE
    half = pygame.Vector2([round(max(map(abs, axis)) * scale) + 2 for axis in zip(*outline, strict=True)])
    corners = [(pygame.Vector2(corner) * scale + half) * _OVERSAMPLING for corner in outline]
    large = blank(*map(int, 2 * half * _OVERSAMPLING))
    large.fill((*_WASHES[wash][:3], 0))
    pygame.draw.polygon(large, _WASHES[wash], corners)
    groove, thick = (
        theme.mix(theme.BRONZE, theme.SPACE, 0.6 if wash == "past" else 0.1),
        max(1, round(1.8 * scale * _OVERSAMPLING)),
    )
    for start, end in ((0.0, 1.0),) if ruled else ((0.0, 0.2), (0.8, 1.0)):
        pygame.draw.line(large, groove, corners[0].lerp(corners[1], start), corners[0].lerp(corners[1], end), thick)
    return pygame.transform.smoothscale(large, 2 * half)


@lru_cache(maxsize=512)
def _numeral(dial: TimeDial, field: int, past: bool) -> Fitting:
    return Fitting(
        engraved, dial.on_stage(field), theme.SMALL, (field, PAST_INK if past else INK, turn_of(dial, field))
    )


def engraved(size: int, number: int, colour: theme.Colour, turn: int) -> Surface:
    upright = text.render(str(number), text.BOLD, size, colour, 4 * size)
    return pygame.transform.rotozoom(upright, turn, 1) if turn else upright
