"""The plate's face: engine-turned lacquer in the Sun's light, with a sunburst, stars and gilding."""

import numpy as np
from PIL import Image, ImageFilter

from game.seat.voyage.blueprint import FIELD, RAILS, Build
from tools.art.subjects.orrery.gilding import gilding

_SIZE = 2400
_GLOWS = (((255, 186, 84), 3.3, 0.95), ((226, 104, 44), 6.6, 0.7), ((128, 56, 124), 11.5, 0.5))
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
    beams = np.clip(np.cos(angle * 24) * radius * 2.5, -1, 1)
    rays = 1 + 0.16 * beams * np.clip(radius / 5, 0, 1)
    depth = (0.86 + 0.42 * sheen + 0.22 * _clouds()) * (1 - 0.08 * (ring % 2)) * turning * (1 + 0.055 * beams)
    colours = np.float32((19, 34, 84)) * depth[..., None] + np.float32((0, 12, 14)) * sheen[..., None]
    for colour, reach, strength in reversed(_GLOWS):
        share = (strength * np.exp(-((radius / reach) ** 2)) * rays)[..., None]
        colours += (np.float32(colour) - colours) * share
    colours *= (1 - 0.4 * np.clip((radius - RAILS[-1]) / (FIELD - RAILS[-1]), 0, 1) ** 1.5)[..., None]
    colours += _stars(build) * np.float32((3.2, 3.2, 3.4)) * np.clip(radius / 6 - 1, 0, 1)[..., None]
    leaf = np.float32((240, 176, 60)) * (0.72 + 0.34 * sheen[..., None])
    colours += (leaf - colours) * gilding(build, _SIZE)[..., None]
    light = (colours.clip(0, 255) / 255) ** 2.2
    # The studio's view transform takes this much out of the shadows.
    darkest = np.minimum(light.min(axis=2, keepdims=True), 0.04)
    return light + np.sqrt(darkest / 6.25) - darkest
