"""The composer's bars, performed as one unbroken stream at an even loudness."""

from typing import Final

import numpy as np

from sounds.composer import BEATS, Composer
from sounds.instruments import perform
from sounds.meter import loudness
from sounds.synth import Rest, Wave, in_room, samples

LEVEL: Final = -23.0
PEAK: Final = 0.42
_KNEE = 0.3
_ROOM = 0.45


class Music:
    def __init__(self, mood: str, seed: int) -> None:
        self._composer = Composer(mood, seed)
        self._ringing: Wave = np.zeros((2, 0), dtype=np.float32)
        self._gain = 0.0

    def next_bar(self, tension: float, rest: Rest = lambda: None) -> Wave:
        """One bar in stereo, with whatever rings on from the bars before it."""
        bar = self._composer.next_bar(tension)
        mix = in_room(perform(bar.notes, rest, bar.seconds), _ROOM, rest)
        mix = np.pad(mix, ((0, 0), (0, max(0, self._ringing.shape[1] - mix.shape[1]))))
        mix[:, : self._ringing.shape[1]] += self._ringing
        now, self._ringing = np.split(mix, [samples(bar.seconds)], axis=1)
        # Like a hand on the fader: most of the way to the right level within a beat, so that a thinner line-up is
        # no quieter and yet phrases keep some light and shade.
        wanted = 10 ** ((LEVEL - loudness(now)) / 20)
        rest()
        start = self._gain or wanted
        self._gain = start + 0.75 * (wanted - start)
        beat = now.shape[1] // BEATS
        now[:, :beat] *= np.linspace(start, self._gain, beat, dtype=np.float32)
        now[:, beat:] *= self._gain
        return _limited(now)


def _limited(mix: Wave) -> Wave:
    """Round off the rare peak, so that the music never passes PEAK."""
    over = np.abs(mix) > _KNEE
    room = PEAK - _KNEE
    mix[over] = np.sign(mix[over]) * (_KNEE + room * np.tanh((np.abs(mix[over]) - _KNEE) / room))
    return mix
