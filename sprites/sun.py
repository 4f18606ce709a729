"""The Sun, and the small stars of the Empire's map.

Two sheets of noise slide across each other under the Sun. Their sum and the distance from the centre pick each pixel
from a table of colours, so a frame is three look-ups.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from sprites import theme
from sprites.asset_queue import ASSET_QUEUE, Steps, at_once, bands
from sprites.cache import cached
from sprites.noise import noise
from sprites.pixels import WHITE, Field, ease, from_pixels, grid, length, pack, rgb
from sprites.theme import Colour

CORONA = 1.55
"""In radii."""
SHEET = 256
LEVELS = 64
BANDS = 380
RATE = 15
"""New pictures a second. The noise slides one row for each."""
SLOWNESS = 4
"""Rows of a sheet for each row of its noise."""
_SHARPEST = 130
"""The Sun is all light, and beyond this radius in pixels it is stretched. Its frames would take too long."""


@dataclass(eq=False)
class _Places:
    """Where each pixel reads the two sheets, and where its row of colours starts."""

    radius: int
    first: NDArray[np.intp]
    second: NDArray[np.intp]
    band: NDArray[np.uint16]

    @property
    def nbytes(self) -> int:
        return self.first.nbytes + self.second.nbytes + self.band.nbytes


def sun(radius: int, seconds: float, tint: Colour = theme.SUN) -> Surface:
    return _frame(_kept_places(max(2, radius)), _step(seconds), tint)


def zoomed(radius: int, zoom: float, seconds: float, tint: Colour) -> tuple[Surface, float]:
    """The sharpest picture that is ready of a Sun of this radius in the wide view, and its detail."""
    if nearest := ASSET_QUEUE.nearest(_places, radius, max(1.0, min(zoom, _SHARPEST / radius / math.sqrt(2)))):
        return _frame(nearest[0], _step(seconds), tint), nearest[1]
    return sun(radius, seconds, tint), 1.0


def _step(seconds: float) -> int:
    return int(seconds * RATE) % (SHEET * SLOWNESS)


def _ember(tint: Colour) -> Colour:
    """The tint as it looks when cooler: its weaker channels die first."""
    red, green, blue = (round(255 * (level / 255) ** 3.2) for level in tint)
    return red, green, blue


@lru_cache(maxsize=3)
def _frame(places: _Places, step: int, tint: Colour) -> Surface:
    sheet, rows = _sheet(), SHEET * SLOWNESS
    level = sheet[(rows - step) * SHEET :].take(places.first, mode="clip")
    level += sheet[step * SHEET :].take(places.second, mode="clip")
    return from_pixels(_colours(places.radius, tint).take(places.band + level, mode="clip"))


@lru_cache(maxsize=1)
def _sheet() -> NDArray[np.uint8]:
    """Noise that is stretched down its length, so that it slides gently, and laid twice end to end."""
    field = noise(SHEET, SHEET * SLOWNESS, 31, 13, 2.3, 1 / SLOWNESS)
    levels = np.clip((field * 0.19 + 0.5) * (LEVELS / 2), 0, LEVELS / 2 - 1).astype(np.uint8).ravel()
    return np.concatenate([levels, levels])


def _places(radius: int) -> Steps[_Places]:
    size = 2 * math.ceil(radius * CORONA)
    x, y = grid(size, size, radius)
    places = _Places(
        radius, np.empty((size, size), np.intp), np.empty((size, size), np.intp), np.empty((size, size), np.uint16)
    )
    for rows in bands(size, size):
        yield
        places.first[rows] = _sheet_places(x, y[rows], 0.3, 0.95, 1)
        places.second[rows] = _sheet_places(x, y[rows], -0.8, 0.6, 2)
        places.band[rows] = np.minimum(length(x, y[rows]) * (BANDS / CORONA), BANDS - 1).astype(np.uint16) * LEVELS
    return places


def _sheet_places(x: Field, y: Field, across: float, down: float, laps: int) -> NDArray[np.intp]:
    distance = length(x, y)
    inside = distance < 1
    bulge = SHEET * 0.62 / (1 + np.sqrt(np.maximum(1 - distance * distance, 0)) * 0.8)
    around = (np.arctan2(y, x) / math.tau + 0.5) * SHEET
    column = np.where(inside, (x * across + y * down) * bulge + SHEET, around * laps).astype(np.intp) % SHEET
    row = np.where(inside, (x * down - y * across) * bulge + SHEET, distance * 9 * laps) * SLOWNESS
    return row.astype(np.intp) % (SHEET * SLOWNESS) * SHEET + column


@lru_cache(maxsize=6)
def _kept_places(radius: int) -> _Places:
    return at_once(_places(radius))


@lru_cache(maxsize=16)
def _colours(radius: int, tint: Colour) -> NDArray[np.uint32]:
    distance = ((np.arange(BANDS, dtype=np.float32) + 0.5) * (CORONA / BANDS))[:, None]
    level = np.linspace(-1, 1, LEVELS, dtype=np.float32)[None, :]
    depth = np.sqrt(np.maximum(1 - distance * distance, 0))
    beyond = np.maximum(distance - 1, 0)
    corona = np.exp(-beyond / (0.34 * np.exp(level * 0.9))) * ease(distance, CORONA - 0.01, 1.05)
    corona += (1 - corona) * 0.3 * ease(distance, CORONA - 0.01, 0.7) ** 1.5
    disc = ease(distance, 1, 1 - 1.6 / radius)
    heat = (0.36 + depth * 0.54 + level * 0.3) * disc + (corona * corona * 0.8) * (1 - disc)
    ember, warm, white = rgb(_ember(tint)), rgb(tint), rgb(theme.mix(tint, WHITE, 0.9))
    planes = ember + (warm - ember) * np.clip(heat * 2, 0, 1) + (white - warm) * np.clip(heat * 2 - 1, 0, 1)
    return pack(planes, np.maximum(disc, corona)).ravel()


@cached
def star(diameter: int, colour: Colour) -> Surface:
    """A white-hot point in a glow, whose four long spikes reach the edges of the surface."""
    size = max(2, diameter)
    x, y = grid(size, size, size / 2)
    distance = length(x, y)
    fade = np.maximum(1 - distance, 0)
    thin = max(0.022, 1.1 / size)
    spikes = np.exp(-np.minimum(np.abs(x), np.abs(y)) / (thin * (0.4 + 1.6 * fade))) * fade * 1.5
    minor = np.exp(-np.abs(np.abs(x) - np.abs(y)) / (thin * 1.3)) * np.maximum(0.62 - distance, 0) * 1.3
    light = (0.034 / (distance * distance + 0.004) + 0.4 * fade) * fade + spikes + minor
    tint = rgb(colour)
    return from_pixels(pack(tint + (255 - tint) * ease(light, 0.7, 2.2), 1 - np.exp(-1.5 * light)))
