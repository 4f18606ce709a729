"""Seeded cloudy noise that tiles in both directions."""

import numpy as np
from numpy.typing import NDArray

from sprites.asset_queue import Steps, at_once, bands
from sprites.pixels import Field

FINEST = 256
"""Waves are drawn for this many frequencies each way, whatever the size, so that a seed keeps its shapes."""


def noise(width: int, height: int, seed: int, waves: float = 4, smooth: float = 1.6, stretch: float = 1) -> Field:
    """Noise with a spread of 1 and about `waves` blotches down its height, `stretch` times as wide as they are high.

    The higher `smooth` is, the less fine detail there is.
    """
    return at_once(noise_in_steps(width, height, seed, waves, smooth, stretch))


def noise_in_steps(width: int, height: int, seed: int, waves: float, smooth: float, stretch: float = 1) -> Steps[Field]:
    reach = min(FINEST, height // 2 - 1, width // 2 - 1)
    downs, across = np.arange(-reach, reach + 1, dtype=np.int32)[:, None], np.arange(reach + 1, dtype=np.int32)
    spectrum = np.zeros((height, reach + 1), np.complex64)
    for rows in bands(len(across), len(downs)):
        yield
        down = downs[rows]
        pitch = down.astype(np.float32) ** 2 + (across.astype(np.float32) * (stretch * height / width)) ** 2
        pitch /= waves**2
        strength = (1 + pitch) ** (-smooth / 2) * np.minimum(pitch * 2, 1)
        phase = _scatter(down * 1021 + across + seed * 1_000_003 % 2**30)
        spectrum.real[down[:, 0]] = strength * np.cos(phase)
        spectrum.imag[down[:, 0]] = strength * np.sin(phase)
    yield
    columns = np.fft.ifft(spectrum, axis=0)
    field = np.empty((height, width), np.float32)
    for rows in bands(width, height):
        yield
        field[rows] = np.fft.irfft(columns[rows], width, axis=1)
    field /= np.sqrt(np.vdot(field, field) / field.size)
    return field


def _scatter(numbers: NDArray[np.int32]) -> Field:
    """An angle that looks random for each number."""
    mixed = numbers.astype(np.uint32)
    for factor in (0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35):
        mixed = (mixed ^ mixed >> 15) * np.uint32(factor)
    return (mixed >> 16).astype(np.float32) * np.float32(2 * np.pi / 65536)
