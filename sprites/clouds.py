"""A bank of cloud, behind which one scene changes for another."""

from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

import numpy as np
from pygame import Rect, Surface

from sprites import theme
from sprites.canvas import Canvas
from sprites.noise import noise
from sprites.pixels import Field, ease, from_pixels, grid, length, pack, rgb
from sprites.prefetch import Prefetcher

_WIDTH: Final = 960
_SOLID: Final = 540
_FRINGE: Final = 120
"""The picture's rows: those that hide everything, and the ragged ones above and beneath."""
_ROW: Final = 90
_SKIES: Final = {**theme.BODIES, "earth": (170, 196, 250)}


def _billows() -> tuple[Field, Field]:
    """The light and the opacity of rows of puffs. Each is lit from above, and lies before the shade of the last."""
    rng, height = Random(4), _SOLID + 2 * _FRINGE
    light, cover = np.zeros((2, height, _WIDTH), np.float32)
    cover[_FRINGE:-_FRINGE] = 1
    curls = noise(_WIDTH, height, 3, 22, 2.0)
    for row in range(_FRINGE, height - _FRINGE + 1, _ROW):
        # The large puffs leave no gap, and the small ones break their outline.
        large = [(x + rng.randrange(24), rng.randrange(64, 98), 21) for x in range(0, _WIDTH, 80)]
        small = [(rng.randrange(_WIDTH), rng.randrange(22, 54), 56) for _ in range(16)]
        for middle, radius, scatter in (*small, *rng.sample(large, len(large))):
            left, top = middle - radius, row - radius + rng.randrange(-scatter, scatter)
            columns, rows = np.arange(left, left + 2 * radius) % _WIDTH, slice(top, top + 2 * radius)
            (x, y), curl = grid(2 * radius, 2 * radius, radius), curls[rows, columns]
            reach = length(x, y)
            puff = ease(reach + 3.2 * curl / radius * reach, 0.88, 0.88 - 6 / radius)
            shine = 0.36 - 0.62 * y - 0.16 * x + 0.045 * curl + rng.uniform(-0.12, 0.12)
            bare = 1 - cover[rows, columns]
            light[rows, columns] += (shine - light[rows, columns]) * np.maximum(puff * ease(y, 0.6, -0.4), bare)
            cover[rows, columns] += bare * puff
    return light, cover


def _bank(world: str) -> Surface:
    """It is no brighter than a port, so that it makes no flash."""
    (light, cover), colour = _billows(), _SKIES[world]
    shade, lit = rgb(theme.mix((20, 18, 62), colour, 0.14)), 0.73 * rgb(theme.mix(colour, theme.IVORY, 0.3))
    return from_pixels(pack(shade + (lit - shade) * np.clip(light, 0, 1.1), cover))


_BANKS: Final = Prefetcher(_bank, most=2)


@lru_cache(maxsize=1)
def _bands(world: str) -> tuple[Surface, Surface, Surface]:
    """From the top. The middle one is opaque, which is far quicker to stretch."""
    bank, solid = _BANKS.get(world), Surface((_WIDTH, _SOLID), depth=32)
    solid.blit(bank, (0, -_FRINGE))
    return bank.subsurface(0, 0, _WIDTH, _FRINGE), solid, bank.subsurface(0, _FRINGE + _SOLID, _WIDTH, _FRINGE)


class Clouds(NamedTuple):
    """A world's clouds. They rise over the whole target, and hide all of it when they have come half their way."""

    world: str
    way: float = 0.0
    """From 0, just beneath the target, to 1, just above it."""

    def prepare(self, canvas: Canvas) -> None:
        _BANKS.prepare(self.world)

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.target.size
        fringe = round(height * _FRINGE / _SOLID)
        y = round((1 - 2 * self.way) * (height + fringe)) - fringe
        for band, depth in zip(_bands(self.world), (fringe, height, fringe), strict=True):
            canvas.target.stretch(band, Rect(0, y, width, depth), smooth=False)
            y += depth
