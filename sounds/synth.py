"""The raw material of sound: partials, envelopes, coloured noise and a room."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

RATE: Final = 44100
ROOM_SECONDS: Final = 1.8

Wave = NDArray[np.float32]
"""Samples from -1 to 1: shaped (n,) for one voice and (2, n) for stereo."""

Rest = Callable[[], None]
"""Called between the small steps of a long job, so that the thread doing it can let a frame go first."""

_ROOM_SIZE = 1 << 17
_HIGHEST_PARTIAL = 11000
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float32) / np.float32(RATE)


def midi(name: str) -> int:
    """The number of a note.

    >>> midi("A4"), midi("Bb3"), midi("C#5")
    (69, 58, 73)
    """
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + {"": 0, "b": -1, "#": 1}[name[1:-1]]


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def sine(frequency: float, t: Wave, phase: Wave | float = 0.0) -> Wave:
    return np.sin(t * np.float32(2 * np.pi * frequency) + phase, dtype=np.float32)


def decay(t: Wave, seconds: float) -> Wave:
    """Falls by 60 dB in the given time, and stops short of the denormal numbers that are slow to compute with."""
    return np.asarray(np.exp(np.maximum(t * np.float32(-6.9 / seconds), -20)), dtype=np.float32)


def struck(frequency: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Something hit and left to ring. A partial is (frequency ratio, amplitude, seconds to die away)."""
    t = timeline(seconds)
    wave = np.zeros_like(t)
    for ratio, amplitude, ring in partials:
        if frequency * ratio < _HIGHEST_PARTIAL:
            part = t[: samples(ring * 1.3)]
            wave[: len(part)] += amplitude * sine(frequency * ratio, part) * decay(part, ring)
    return wave


def shaped(wave: Wave, attack: float, release: float) -> Wave:
    """Fade both ends in place, so that nothing clicks."""
    for seconds, end in ((attack, wave), (release, wave[..., ::-1])):
        count = min(samples(seconds), wave.shape[-1])
        end[..., :count] *= np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2
    return wave


def noise(seconds: float, centre: float, octaves: float, seed: int = 0) -> Wave:
    """A band of noise with a standard deviation of 1."""
    count = samples(seconds)
    size = 1 << (count - 1).bit_length()
    distance = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1) / centre) / octaves
    white = np.random.default_rng([seed, round(centre)]).standard_normal(size)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * distance**2))[:count]
    return np.asarray(band / band.std(), dtype=np.float32)


def place(mix: Wave, voice: Wave, seconds: float, gain: float, pan: float) -> None:
    """Add a voice to a stereo mix, as loud wherever it stands between -1 (left) and 1 (right)."""
    start = samples(seconds)
    angle = (pan + 1) * np.pi / 4
    for side, share in zip(mix, (np.cos(angle), np.sin(angle)), strict=True):
        side[start : start + len(voice)] += voice * np.float32(gain * share)


def in_room(dry: Wave, wet: float, rest: Rest) -> Wave:
    """A stereo mix with reverberation, longer by ROOM_SECONDS."""
    mix = np.pad(dry, ((0, 0), (0, samples(ROOM_SECONDS))))
    block = _ROOM_SIZE - samples(ROOM_SECONDS)
    for start in range(0, dry.shape[1], block):
        spectrum = np.fft.rfft(dry[:, start : start + block].mean(axis=0) * wet, _ROOM_SIZE)
        for side, room in zip(mix[:, start : start + _ROOM_SIZE], _room(), strict=True):
            rest()
            side += np.fft.irfft(spectrum * room)[: len(side)]
        rest()
    return mix


def to_pcm(mix: Wave) -> bytes:
    """A stereo mix as the interleaved 16-bit samples that the mixer takes."""
    return np.ascontiguousarray(np.rint(mix.T * 32767), dtype=np.int16).tobytes()


@cache
def _room() -> NDArray[np.complex64]:
    """A hall with curtains: the treble dies first, and the bass stays dry so that it stays clear."""
    t = timeline(ROOM_SECONDS)
    bands = ((450, 1.0, 1.8), (1500, 0.9, 1.4), (4500, 0.5, 0.7))
    sides = []
    for side in (1, 2):
        tail = np.sum([gain * noise(ROOM_SECONDS, hz, 1.4, side) * decay(t, ring) for hz, gain, ring in bands], axis=0)
        tail *= np.clip((t - 0.014) / 0.03, 0, 1)
        spectrum = np.fft.rfft(tail, _ROOM_SIZE)
        middle = np.abs(spectrum[_ROOM_SIZE * 300 // RATE : _ROOM_SIZE * 2000 // RATE])
        sides.append(spectrum / np.sqrt(np.mean(middle**2)))
    return np.array(sides, dtype=np.complex64)
