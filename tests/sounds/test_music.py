import numpy as np
import pytest

from sounds.composer import STYLES, Composer
from sounds.meter import loudness
from sounds.music import LEVEL, PEAK, Music


def bars(mood, tension, count):
    composer = Composer(mood, seed=1)
    return [composer.next_bar(tension) for _ in range(count)]


@pytest.mark.parametrize("mood", STYLES)
def test_no_eight_bars_come_twice_in_an_hour(mood):
    hour = bars(mood, 0, 1520)
    assert sum(bar.seconds for bar in hour) >= 3600
    pitches = [tuple((note.instrument, note.pitch) for note in bar.notes) for bar in hour]
    sections = [tuple(pitches[start : start + 8]) for start in range(0, len(hour), 8)]
    assert len(set(sections)) == len(sections)


@pytest.mark.parametrize("mood", STYLES)
def test_tension_makes_the_music_quicker_and_busier(mood):
    takes = [bars(mood, tension, 64) for tension in (0, 0.5, 1)]
    lengths = [sum(bar.seconds for bar in take) for take in takes]
    notes = [sum(len(bar.notes) for bar in take) for take in takes]
    assert lengths[0] > 1.1 * lengths[1] > 1.21 * lengths[2]
    assert notes[0] < notes[1] < notes[2]


@pytest.mark.parametrize("mood", STYLES)
def test_the_music_is_even_unclipped_and_seamless_while_tension_rises(mood):
    music = Music(mood, seed=2)
    played = [music.next_bar(tension) for tension in np.linspace(0, 1, 10)]
    assert [loudness(bar) for bar in played] == pytest.approx([LEVEL] * 10, abs=2)
    stream = np.concatenate(played, axis=1)
    assert np.abs(stream).max() <= PEAK
    steps = np.abs(np.diff(stream))
    for seam in np.cumsum([bar.shape[1] for bar in played[:-1]]):
        assert steps[:, seam - 1].max() <= 1.5 * steps[:, seam - 200 : seam - 1].max()
