"""Loudness as the ear hears it, in LUFS: mean power after the K-weighting of ITU-R BS.1770."""

import numpy as np
from numpy.typing import NDArray

from sounds.synth import RATE, Wave, samples

_BLOCK = 2048
_EAR_SECONDS = 0.2


def loudness(mix: Wave) -> float:
    """The loudness of a whole stereo mix."""
    return _lufs(_powers(mix).mean())


def loudest(mix: Wave) -> float:
    """The loudness of the loudest stretch. The ear sums over about 0.2 s, so this compares short sounds fairly."""
    blocks = round(samples(_EAR_SECONDS) / (_BLOCK // 2))
    return _lufs(np.convolve(_powers(mix), np.ones(blocks) / blocks).max())


def _lufs(power: float) -> float:
    return float(10 * np.log10(power + 1e-12) - 0.691)


def _weights() -> NDArray[np.float64]:
    """The standard's two filters as a curve: a high-pass at 38 Hz and a shelf of 4 dB above 1.5 kHz."""
    hz = np.fft.rfftfreq(_BLOCK, 1 / RATE)
    treble = (hz / 1682) ** 4
    return np.asarray((hz**2 / (hz**2 + 38**2)) ** 2 * (1 + 2.51 * treble) / (1 + treble), dtype=np.float64)


_WEIGHTS = _weights()
# Half-overlapping sine windows count every sample's power exactly once.
_WINDOW = np.sin(np.pi * (np.arange(_BLOCK) + 0.5) / _BLOCK).astype(np.float32)


def _powers(mix: Wave) -> NDArray[np.float64]:
    padded = np.pad(mix, ((0, 0), (_BLOCK // 2, _BLOCK)))
    blocks = np.lib.stride_tricks.sliding_window_view(padded, _BLOCK, axis=1)[:, :: _BLOCK // 2]
    power = np.sum([(np.abs(np.fft.rfft(side * _WINDOW)) ** 2 * _WEIGHTS).sum(axis=1) for side in blocks], axis=0)
    return np.asarray(power * 4 / _BLOCK**2, dtype=np.float64)
