"""The plate's face: engine-turned lacquer in the Sun's light, with a sunburst and a dust of stars."""

import numpy as np
from PIL import Image, ImageFilter

from game.ui.board.voyage.blueprint import FIELD, RAILS, Build

_SIZE = 2400
_GLOWS = (((255, 186, 84), 3.3, 0.95), ((226, 104, 44), 6.2, 0.72), ((112, 48, 112), 11.0, 0.5))
"""The Sun's light on the lacquer: each colour with its reach and its strength."""


def _stars(build: Build) -> np.ndarray:
    """Round as the picture will show them."""
    rng, rows = np.random.default_rng(5), round(_SIZE * build.squash)
    sheet = np.zeros((rows, _SIZE), np.float32)
    sheet[rng.integers(0, rows, 900), rng.integers(0, _SIZE, 900)] = 40 + 215 * rng.random(900) ** 4
    soft = Image.fromarray(sheet.astype(np.uint8)).filter(ImageFilter.GaussianBlur(1.1)).resize((_SIZE, _SIZE))
    return np.asarray(soft, np.float32)[..., None]


def _clouds() -> np.ndarray:
    rng = np.random.default_rng(3)
    sheets = (Image.fromarray(rng.random((cells, cells), np.float32)) for cells in (5, 11, 23, 47, 95))
    octaves = (np.asarray(sheet.resize((_SIZE, _SIZE), Image.Resampling.BICUBIC)) - 0.5 for sheet in sheets)
    return sum(octave * 0.62**index for index, octave in enumerate(octaves))


def face(build: Build) -> np.ndarray:
    """The plate's colours from edge to edge, in linear light."""
    x, y = np.meshgrid(*[np.linspace(-FIELD, FIELD, _SIZE, dtype=np.float32)] * 2)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    ring = np.searchsorted(RAILS, radius)
    # Each ring is turned by itself, and catches the light in two opposite sectors.
    sheen = np.cos(angle - 0.8 + 0.13 * ring) ** 6 + 0.4 * np.cos(angle + 0.7 - 0.1 * ring) ** 14
    turning = 1 + 0.035 * np.sin(radius * 26)
    rays = 1 + 0.1 * np.clip(np.cos(angle * 36) * 8, -1, 1) * np.exp(-((radius / 11) ** 2))
    depth = (0.62 + 0.5 * sheen + 0.2 * _clouds()) * (1 - 0.07 * (ring % 2)) * turning
    colours = np.float32((19, 34, 84)) * depth[..., None] + np.float32((0, 12, 14)) * sheen[..., None]
    for colour, reach, strength in reversed(_GLOWS):
        share = (strength * np.exp(-((radius / reach) ** 2)) * rays)[..., None]
        colours += (np.float32(colour) - colours) * share
    colours *= (1 - 0.5 * np.clip((radius - RAILS[-1]) / (FIELD - RAILS[-1]), 0, 1) ** 1.5)[..., None]
    colours += _stars(build) * np.float32((3.2, 3.2, 3.4)) * np.clip(radius / 6 - 1, 0, 1)[..., None]
    light = (colours.clip(0, 255) / 255) ** 2.2
    # The studio's view transform takes this much out of the shadows.
    darkest = np.minimum(light.min(axis=2, keepdims=True), 0.04)
    return light + np.sqrt(darkest / 6.25) - darkest
