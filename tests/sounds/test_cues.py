import itertools

import numpy as np
import pytest

from sounds.cues import CUES, PEAK, render
from sounds.meter import loudest, loudness
from sounds.synth import RATE, sine, timeline


@pytest.fixture(scope="module")
def cues():
    return {name: render(name) for name in CUES}


def fingerprint(mix):
    """Strength by semitone and by twentieth of a second: what is played when, whatever the phase."""
    frames = np.resize(np.pad(mix.mean(axis=0), (0, 2 * RATE)), (40, RATE // 20))
    power = np.abs(np.fft.rfft(frames * np.hanning(RATE // 20))) ** 2
    edges = np.unique(np.geomspace(3, 500, 89).astype(int))
    strengths = np.sqrt(np.add.reduceat(power, edges, axis=1)).ravel()
    return strengths / np.linalg.norm(strengths)


def test_the_meter_reads_the_standards_reference_tone():
    tone = sine(997, timeline(4))
    assert loudness(np.stack([tone, 0 * tone])) == pytest.approx(-3.01, abs=0.15)


def test_every_cue_is_at_its_level_unclipped_and_starts_and_ends_without_a_click(cues):
    for name, mix in cues.items():
        assert loudest(mix) == pytest.approx(CUES[name].level, abs=1), name
        assert np.abs(mix).max() <= PEAK + 1e-6, name
        assert np.abs(mix[:, [0, -1]]).max() < 1e-3, name
        assert np.abs(mix[:, : RATE // 8]).max() > 0.01, f"{name} answers late"


def test_no_cue_is_shrill_or_too_deep_for_a_television(cues):
    for name, mix in cues.items():
        power, hz = np.abs(np.fft.rfft(mix.mean(axis=0), 1 << 17)) ** 2, np.fft.rfftfreq(1 << 17, 1 / RATE)
        assert power[hz > 6000].sum() < 0.1 * power.sum(), name
        assert power[hz > 150].sum() > 0.15 * power.sum(), name


def test_no_two_cues_are_alike(cues):
    prints = {name: fingerprint(mix) for name, mix in cues.items()}
    alike = {(a, b): float(prints[a] @ prints[b]) for a, b in itertools.combinations(prints, 2)}
    assert {pair: likeness for pair, likeness in alike.items() if likeness > 0.8} == {}
