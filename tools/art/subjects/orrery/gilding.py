"""The gold leaf on the plate: a border of fans, a scale beside each rail, and invented constellations between them."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from game.seat.voyage.blueprint import FIELD, RAILS, Build, Point

_OVERSAMPLING = 2
_FANS = 56


class _Sheet:
    """It has the plate's shape in the picture, so that lines are even and stars upright. Lengths are in hex radii."""

    def __init__(self, build: Build, size: int) -> None:
        self.squash, self._scale = build.squash, size * _OVERSAMPLING / (2 * FIELD)
        self.image = Image.new("L", (size * _OVERSAMPLING, round(size * _OVERSAMPLING * build.squash)))
        self._pen = ImageDraw.Draw(self.image)

    def polar(self, radius: float, angle: float) -> Point:
        return radius * cos(angle), radius * sin(angle) * self.squash

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [((x + FIELD) * self._scale, (y + FIELD * self.squash) * self._scale) for x, y in points]

    def line(self, points: Sequence[Point], width: float, cover: float) -> None:
        self._pen.line(self._pixels(points), round(255 * cover), round(width * self._scale), "curve")

    def leaf(self, outline: Sequence[Point], cover: float) -> None:
        self._pen.polygon(self._pixels(outline), round(255 * cover))

    def star(self, centre: Point, size: float, cover: float) -> None:
        tips = ((size * (1, 0.24)[step % 2], step * tau / 8) for step in range(8))
        self.leaf([(centre[0] + reach * cos(turn), centre[1] + reach * sin(turn)) for reach, turn in tips], cover)


def gilding(build: Build, size: int) -> np.ndarray:
    """How much of each pixel of the face it covers."""
    sheet = _Sheet(build, size)
    _border(sheet)
    for radius in RAILS[1:]:
        _scale(sheet, radius)
    rng = Random(7)
    for inner, outer in pairwise(RAILS[2:]):
        count = round(inner * 0.7)
        for index in range(count):
            _constellation(sheet, rng, (inner + 0.6, outer - 0.85), (index + 0.4 * rng.random()) * tau / count)
    return np.asarray(sheet.image.resize((size, size), Image.Resampling.LANCZOS), np.float32) / 255


def _border(sheet: _Sheet) -> None:
    foot, half = FIELD - 0.1, pi / _FANS
    for index in range(_FANS):
        middle = index * tau / _FANS
        tips = [
            sheet.polar(foot - 1.35 * sin(step * pi / 28), middle + half * cos(step * pi / 28)) for step in range(29)
        ]
        root = sheet.polar(foot, middle)
        for blade in range(1, 27, 4):
            sheet.leaf([root, *tips[blade : blade + 3]], 0.62)
        sheet.line(tips, 0.045, 0.85)
        sheet.star(sheet.polar(foot - 1.25, middle + half), 0.13, 0.7)


def _scale(sheet: _Sheet, radius: float) -> None:
    count = 5 * round(radius * 2.2)
    for index in range(count):
        angle, long = index * tau / count, index % 5 == 0
        sheet.line(
            [sheet.polar(radius, angle), sheet.polar(radius - 0.42 - 0.26 * long, angle)], 0.03, 0.3 + 0.16 * long
        )


def _constellation(sheet: _Sheet, rng: Random, band: tuple[float, float], angle: float) -> None:
    stars = [sheet.polar(rng.uniform(*band), angle)]
    for _ in range(rng.randint(3, 4)):
        angle += rng.uniform(0.7, 1.4) / band[0]
        stars.append(sheet.polar(rng.uniform(*band), angle))
    sheet.line([*stars, stars[-3]], 0.025, 0.22)
    for star in stars:
        sheet.star(star, 0.1 + 0.16 * rng.random() ** 2, 0.72)
