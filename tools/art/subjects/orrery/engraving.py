"""The plate's face: lacquer lit by the Sun, with a sunburst, a star chart and scales inlaid in gold."""

from itertools import pairwise
from math import cos, sin, tau
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.ui.board.voyage.blueprint import FIELD, RAILS, Build

_SIZE = 2400
_OVERSAMPLING = 2
_RINGS = ((24, 32, 80), (22, 30, 72), (24, 38, 84), (18, 28, 68), (21, 38, 84), (16, 26, 64), (13, 18, 44))
"""The lacquer inside each rail, and then beyond the last."""


class _Graver:
    """Draws in the plate's polar coordinates. What is round is drawn round as the picture will show it."""

    def __init__(self, build: Build) -> None:
        self._unit = _SIZE * _OVERSAMPLING / (2 * FIELD)
        self._squash = max(0.5, build.squash)
        self.sheet = Image.new("L", (_SIZE * _OVERSAMPLING,) * 2)
        self._draw = ImageDraw.Draw(self.sheet)

    def _pixel(self, radius: float, angle: float) -> tuple[float, float]:
        return (FIELD + radius * cos(angle)) * self._unit, (FIELD + radius * sin(angle)) * self._unit

    def line(self, points: list[tuple[float, float]], width: float, gold: float) -> None:
        self._draw.line([self._pixel(*point) for point in points], round(255 * gold), round(width * self._unit))

    def shape(self, points: list[tuple[float, float]], gold: float) -> None:
        self._draw.polygon([self._pixel(*point) for point in points], round(255 * gold))

    def circle(self, radius: float, width: float, gold: float) -> None:
        self.line([(radius, step * tau / 360) for step in range(361)], width, gold)

    def star(self, radius: float, angle: float, size: float, gold: float) -> None:
        x, y = self._pixel(radius, angle)
        reaches = [(size * self._unit * (0.3 if corner % 2 else 1), corner * tau / 8) for corner in range(8)]
        corners = [(x + reach * cos(turn), y + reach * sin(turn) / self._squash) for reach, turn in reaches]
        self._draw.polygon(corners, round(255 * gold))


def _sunburst(graver: _Graver) -> None:
    for ray in range(72):
        angle, reach = ray * tau / 72, (RAILS[2] - 0.5, RAILS[1] - 0.5, RAILS[1] + 1.2, RAILS[1] - 0.5)[ray % 4]
        graver.shape([(4, angle - 0.026), (reach, angle), (4, angle + 0.026)], 0.4 if ray % 2 else 0.62)


def _constellations(graver: _Graver, inner: float, outer: float, count: int, rng: Random) -> None:
    for group in range(count):
        angle, stars = (group + rng.random() * 0.25) * tau / count, []
        for _ in range(rng.randint(4, 6)):
            angle += rng.uniform(0.5, 1.3) / inner
            stars.append((rng.uniform(inner + 0.75, outer - 0.75), angle))
        graver.line(stars, 0.07, 0.2)
        for star in stars:
            graver.star(*star, rng.uniform(0.1, 0.22), 0.46)
    for _ in range(14 * count):
        graver.star(rng.uniform(inner + 0.5, outer - 0.5), rng.random() * tau, rng.uniform(0.04, 0.09), 0.33)


def _scale(graver: _Graver, radius: float, ticks: int) -> None:
    for tick in range(ticks):
        angle, length = tick * tau / ticks, 0.28 if tick % 5 else 0.55
        graver.line([(radius, angle), (radius + length, angle)], 0.055, 0.3)


def _border(graver: _Graver) -> None:
    """A frieze of stepped fans, between the last rail and the dial."""
    inner, outer, fans = RAILS[-1] + 0.62, FIELD - 0.2, 72
    graver.circle(inner, 0.08, 0.7)
    for fan in range(fans):
        angle, half = fan * tau / fans, tau / fans / 2
        for share, gold in ((1.0, 0.36), (0.8, 0.0), (0.56, 0.46), (0.36, 0.0), (0.2, 0.55)):
            tip = outer - (outer - inner - 0.1) * share
            graver.shape([(outer, angle - half * share), (tip, angle), (outer, angle + half * share)], gold)
        graver.star(inner + 0.42, angle + half, 0.13, 0.5)


def _inlay(build: Build) -> np.ndarray:
    graver, rng = _Graver(build), Random(5)
    _sunburst(graver)
    for count, (inner, outer) in zip((9, 11, 13), pairwise(RAILS[2:]), strict=True):
        _constellations(graver, inner, outer, count, rng)
    for rail, ticks in ((RAILS[2], 120), (RAILS[4], 180)):
        _scale(graver, rail + 0.36, ticks)
    _border(graver)
    sheet = graver.sheet.reduce(_OVERSAMPLING).filter(ImageFilter.GaussianBlur(0.5))
    return np.asarray(sheet, np.float32)[..., None] / 255


def face(build: Build) -> np.ndarray:
    """The plate's colours from edge to edge, in linear light."""
    x, y = np.meshgrid(*[np.linspace(-FIELD, FIELD, _SIZE, dtype=np.float32)] * 2)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    ring = np.searchsorted(RAILS, radius)
    lacquer = (np.array(_RINGS, np.float32)[ring] / 255) ** 2.2
    # Engine turning shows through the lacquer, and catches the light in two opposite sectors.
    turning = 1 + 0.2 * np.sin(angle * 150 + np.sin(radius * 4.6) * np.where(ring % 2, 2.2, -2.2))
    sheen = np.cos(angle - 0.75 + 0.1 * ring) ** 8 + 0.45 * np.cos(angle + 0.6 - 0.08 * ring) ** 18
    lacquer *= (turning * (0.5 + 1.0 * sheen))[..., None]
    lacquer += (sheen * turning * (ring < len(RAILS)))[..., None] * np.float32((0.003, 0.012, 0.014))
    warmth = np.exp(-((radius / 6.2) ** 2))[..., None]
    lacquer = lacquer * (1 - 0.9 * warmth) + warmth * turning[..., None] * np.float32((0.36, 0.105, 0.025))
    gold = np.float32((0.6, 0.4, 0.16)) * (0.62 + 0.6 * sheen[..., None] + 0.5 * warmth)
    inlay = _inlay(build) ** 1.6
    return lacquer * (1 - inlay) + gold * inlay
