"""Fractal noise for skies and land."""

from functools import cache

import numpy as np

_SIDE = 512


@cache
def _tile(seed: int, smoothness: float) -> np.ndarray:
    waves = np.fft.fftfreq(_SIDE) * _SIDE
    frequency = np.hypot(waves[:, None], waves[None, :])
    weight = np.maximum(frequency, 5) ** -smoothness * np.clip(frequency / 5, 0, 1) ** 2 * (frequency < _SIDE / 3)
    tile = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=(_SIDE, _SIDE))) * weight).real
    return (tile / tile.std()).astype(np.float32)


def noise(x: np.ndarray, y: np.ndarray, seed: int = 0, smoothness: float = 2.0) -> np.ndarray:
    """Mostly within 2 of zero. Its largest features are about one unit across, and it repeats after eight."""
    tile = _tile(seed, smoothness)
    x, y = np.broadcast_arrays(np.float32(x) * _SIDE / 8, np.float32(y) * _SIDE / 8)
    across, down = x % 1, y % 1
    left, top = np.floor(x).astype(np.int32) % _SIDE, np.floor(y).astype(np.int32) % _SIDE
    right, bottom = (left + 1) % _SIDE, (top + 1) % _SIDE
    upper = tile[top, left] * (1 - across) + tile[top, right] * across
    return upper * (1 - down) + (tile[bottom, left] * (1 - across) + tile[bottom, right] * across) * down


def ease(first: float, last: float, value: np.ndarray) -> np.ndarray:
    """A smooth step from 0 at `first` to 1 at `last`."""
    share = np.clip((value - first) / (last - first), 0, 1)
    return share * share * (3 - 2 * share)
