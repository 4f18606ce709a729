"""The band. Each instrument turns a pitch (a MIDI number) and a length in seconds into one voice."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sounds.synth import RATE, Rest, Wave, decay, hertz, noise, place, samples, shaped, sine, struck, timeline

Instrument = Callable[[float, float], Wave]


class MusicNote(NamedTuple):
    instrument: Instrument
    pitch: float
    start: float
    seconds: float
    gain: float = 1.0
    pan: float = 0.0


def perform(notes: list[MusicNote], rest: Rest, at_least: float = 0.0) -> Wave:
    """The notes as a dry stereo mix, which lasts until the last one has ended."""
    length = max(at_least, *(note.start + note.seconds for note in notes))
    mix = np.zeros((2, samples(length) + 2), dtype=np.float32)
    for note in notes:
        place(mix, note.instrument(note.pitch, note.seconds), note.start, note.gain, note.pan)
        rest()
    return mix


def vibes(pitch: float, seconds: float) -> Wave:
    """A vibraphone with soft mallets and its motor running."""
    wave = struck(hertz(pitch), seconds, ((1, 1, 3.6), (2, 0.04, 1.0), (4, 0.24, 0.8), (10, 0.04, 0.16)))
    wave *= 0.85 + 0.15 * sine(4.6, timeline(seconds), 1.5)
    return shaped(wave, 0.003, seconds * 0.5)


def marimba(pitch: float, seconds: float) -> Wave:
    wave = struck(hertz(pitch), seconds, ((1, 1, 0.6), (3.93, 0.3, 0.13), (9.2, 0.07, 0.04)))
    return shaped(wave, 0.002, seconds * 0.5)


def celesta(pitch: float, seconds: float) -> Wave:
    partials = ((1, 0.8, 1.8), (1.003, 0.2, 2.0), (2, 0.16, 0.9), (3.01, 0.06, 0.5), (5.4, 0.05, 0.14))
    return shaped(struck(hertz(pitch), seconds, partials), 0.002, seconds * 0.5)


def bell(pitch: float, seconds: float) -> Wave:
    """A tubular bell; low down, a gong."""
    partials = (
        (0.5, 0.2, 3.5), (1, 0.6, 3.2), (1.004, 0.25, 3.0), (2, 0.4, 2.2),
        (2.99, 0.22, 1.4), (4.17, 0.14, 0.9), (5.43, 0.07, 0.5), (6.8, 0.04, 0.3),
    )  # fmt: skip
    return shaped(struck(hertz(pitch), seconds, partials), 0.003, seconds * 0.5)


def harp(pitch: float, seconds: float) -> Wave:
    partials = ((n, abs(float(np.sin(n * 0.9))) / n**1.6, 2.4 / n**0.9) for n in range(1, 9))
    return shaped(struck(hertz(pitch), seconds, partials), 0.004, seconds * 0.5)


def piano(pitch: float, seconds: float) -> Wave:
    """An electric piano: a tine that barks a little and then mellows."""
    t, frequency = timeline(seconds), hertz(pitch)
    wave = sine(frequency, t, (0.35 + 1.3 * decay(t, 1.2)) * sine(frequency, t)) * decay(t, 4.5)
    wave += struck(frequency, seconds, ((7, 0.035, 0.2),))
    return shaped(wave, 0.004, min(0.35, seconds * 0.5))


def bass(pitch: float, seconds: float) -> Wave:
    """A plucked double bass, with enough overtones to be heard from a television."""
    partials = ((1, 0.8, 3.0), (2, 0.55, 1.7), (3, 0.28, 0.9), (4, 0.14, 0.5), (5, 0.07, 0.3), (7, 0.03, 0.12))
    return shaped(struck(hertz(pitch), seconds, partials), 0.008, min(0.15, seconds * 0.5))


def horn(pitch: float, seconds: float) -> Wave:
    """Mellow brass: it brightens as it swells, and gains vibrato as it is held."""
    t, frequency = timeline(seconds), hertz(pitch)
    swell = shaped(0.7 + 0.3 * decay(t, 1.2), min(0.05, seconds * 0.3), min(0.4, seconds * 0.5))
    wobble = np.minimum(t, 0.6) * np.float32(frequency / 800) * sine(5.2, t)
    wave, brightness = np.zeros_like(t), swell.copy()
    for n in range(1, 9):
        wave += brightness * sine(frequency * n, t, wobble * n) / np.float32(n * (1 + (frequency * n / 2200) ** 2))
        brightness *= 0.45 + 0.5 * swell
    return wave


def strings(pitch: float, seconds: float) -> Wave:
    """A slow, soft section; its players are a hair out of tune with each other."""
    t, frequency = timeline(seconds), hertz(pitch)
    wave = np.zeros_like(t)
    for n, amplitude in enumerate((0.5, 0.22, 0.11, 0.05), 1):
        for detune, share in ((0.9972, 0.45), (1.0, 1.0), (1.0034, 0.4)):
            wave += amplitude * share * sine(frequency * n * detune, t, n * detune * 400)
    return shaped(wave, seconds * 0.35, seconds * 0.45)


def coin(pitch: float, seconds: float) -> Wave:
    partials = ((1, 0.7, 0.45), (1.012, 0.3, 0.4), (1.72, 0.35, 0.25), (2.33, 0.25, 0.16), (3.9, 0.1, 0.08))
    return shaped(struck(hertz(pitch), seconds, partials), 0.001, seconds * 0.5)


def wood(pitch: float, seconds: float) -> Wave:
    """A wood block: a clock, a gavel or a die, depending on its size."""
    wave = struck(hertz(pitch), seconds, ((1, 1, 0.1), (1.58, 0.45, 0.06), (2.71, 0.25, 0.035)))
    wave += 0.12 * _hiss(pitch + 12, seconds) * decay(timeline(seconds), 0.025)
    return shaped(wave, 0.001, seconds * 0.4)


def drum(pitch: float, seconds: float) -> Wave:
    """A felt mallet on a kettledrum, whose pitch sags as the skin settles."""
    t = timeline(seconds)
    bent = t + 0.012 * (1 - decay(t, 0.2))
    wave = 0.1 * _hiss(pitch + 24, seconds) * decay(t, 0.09)
    for ratio, amplitude, ring in ((1, 0.8, 1.3), (1.5, 0.4, 0.8), (1.98, 0.3, 0.6), (2.9, 0.15, 0.3)):
        wave += amplitude * sine(hertz(pitch) * ratio, bent) * decay(t, ring * seconds)
    return shaped(wave, 0.003, seconds * 0.4)


def brush(pitch: float, seconds: float) -> Wave:
    """Noise that dies away: a brush or a card when high, a rumble when low."""
    return shaped(0.4 * _hiss(pitch, seconds) * decay(timeline(seconds), seconds * 1.4), 0.006, seconds * 0.3)


def pawl(pitch: float, seconds: float) -> Wave:
    """A steel tooth that drops into a ratchet."""
    wave = struck(hertz(pitch), seconds, ((1, 0.6, 0.05), (2.41, 0.5, 0.035), (3.77, 0.25, 0.02)))
    wave += 0.3 * _hiss(pitch + 14, seconds) * decay(timeline(seconds), 0.018)
    return shaped(wave, 0.0005, seconds * 0.4)


def gears(pitch: float, seconds: float) -> Wave:
    """A train of wheels that gathers speed and runs down. Each tooth is a pulse of its hum."""
    t = timeline(seconds)
    turned = t - np.float32(0.6 * seconds / (2 * np.pi)) * sine(1 / seconds, t)
    hum = np.sum([sine(hertz(pitch) * n, 0.8 * t + 0.2 * turned) / n for n in range(1, 7)], axis=0)
    teeth = (0.5 + 0.5 * sine(24, turned)) ** 3
    return shaped((0.35 * hum + 0.3 * _hiss(pitch + 26, seconds)) * (0.25 + teeth), seconds * 0.15, seconds * 0.3)


def wind(pitch: float, seconds: float) -> Wave:
    """Gusts: surf or a furnace when low, blown dust when high."""
    t = timeline(seconds)
    gust = 0.5 + 0.5 * sine(0.7, t, pitch)
    wave = 0.3 * _hiss(pitch, seconds) * (1 - 0.5 * gust) + 0.2 * _hiss(pitch + 9, seconds) * gust
    return shaped(wave, 0.2, seconds * 0.6)


def patter(pitch: float, seconds: float) -> Wave:
    """Many small things at random: rain, embers or a Geiger counter."""
    rng, wave = np.random.default_rng(round(pitch)), np.zeros(samples(seconds), dtype=np.float32)
    drops = [wood(pitch + step, 0.04) for step in range(-5, 6, 2)]
    for start in rng.integers(0, len(wave) - len(drops[0]), round(26 * seconds)):
        wave[start : start + len(drops[0])] += drops[rng.integers(len(drops))] * np.float32(rng.random() ** 2)
    return shaped(wave, 0.1, seconds * 0.6)


def rush_up(pitch: float, seconds: float) -> Wave:
    """Air that rises through three octaves from the pitch."""
    position = np.linspace(0, 3, samples(seconds), dtype=np.float32)
    wave = np.zeros_like(position)
    for octave in range(4):
        wave += np.maximum(0, 1 - abs(position - octave)) * _hiss(pitch + 12 * octave, seconds) * 0.4 * 0.75**octave
    return shaped(wave, seconds * 0.3, seconds * 0.6)


def rush_down(pitch: float, seconds: float) -> Wave:
    """Air that falls through three octaves to the pitch."""
    return rush_up(pitch, seconds)[::-1]


def slide_up(pitch: float, seconds: float) -> Wave:
    """A theremin that glides up an octave to the pitch."""
    return _slide(pitch, seconds, -12)


def slide_down(pitch: float, seconds: float) -> Wave:
    """A theremin that glides down an octave to the pitch."""
    return _slide(pitch, seconds, 12)


def _slide(pitch: float, seconds: float, interval: float) -> Wave:
    t = timeline(seconds)
    bend = interval * np.cos(np.minimum(t / (seconds * 0.6), 1) * np.pi / 2) ** 2 + 0.2 * sine(6, t)
    phase = np.cumsum(2 * np.pi * hertz(pitch) / RATE * 2 ** (bend / 12), dtype=np.float64)
    wave = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.06 * np.sin(3 * phase)
    return shaped(wave.astype(np.float32), seconds * 0.2, seconds * 0.5)


@lru_cache(maxsize=16)
def _band(pitch: int) -> Wave:
    return noise(0.74, hertz(pitch), 1.1)


def _hiss(pitch: float, seconds: float) -> Wave:
    if seconds > 0.74:
        return noise(seconds, hertz(pitch), 1.1)
    return _band(round(pitch))[: samples(seconds)]
