"""The mixer channels that play cues. SDL adds channels up and clips the sum, so the sum is kept in bounds here."""

import math
from dataclasses import dataclass

import numpy as np
from pygame.mixer import Channel, Sound

from sounds.synth import RATE, Wave, to_pcm

_STEP = 1024
_LATENCY_SECONDS = 0.1
_REPEAT_SECONDS = 0.045
# A cue at the very edge of the screen is still heard from both speakers.
_WIDTH = 0.75


class Clip:
    """A cue that is ready to play."""

    def __init__(self, mix: Wave) -> None:
        self.sound = Sound(buffer=to_pcm(mix))
        peaks = np.maximum.reduceat(np.abs(mix).max(axis=0), np.arange(0, mix.shape[1], _STEP))
        self._peaks: list[float] = np.maximum.accumulate(peaks[::-1])[::-1].tolist()

    def peak_after(self, seconds: float) -> float:
        """The highest sample that may still be to come, so long after the clip was started."""
        step = int(max(0.0, seconds - _LATENCY_SECONDS) * RATE / _STEP)
        return self._peaks[min(step, len(self._peaks) - 1)]


@dataclass
class _Voice:
    clip: Clip
    started: float
    left: float
    right: float


class Voices:
    def __init__(self, channels: list[Channel]) -> None:
        self._channels = channels
        self._playing: dict[Channel, _Voice] = {}

    def start(self, clip: Clip, gain: float, pan: float, headroom: float, now: float) -> None:
        """Play a clip. If the cues together might pass `headroom`, those that are playing give way."""
        self._playing = {channel: voice for channel, voice in self._playing.items() if channel.get_busy()}
        # A hurried animation sends the same cue in bursts, which would only add up to a buzz.
        if any(voice.clip is clip and now - voice.started < _REPEAT_SECONDS for voice in self._playing.values()):
            return
        channel = next((idle for idle in self._channels if idle not in self._playing), None)
        if channel is None:
            channel = next(iter(self._playing))
            channel.stop()
            del self._playing[channel]
        far = math.cos(min(1.0, abs(pan)) * _WIDTH * math.pi / 2)
        left, right = (gain * far, gain) if pan > 0 else (gain, gain * far)
        self._playing[channel] = _Voice(clip, now, left, right)
        load = sum(max(v.left, v.right) * v.clip.peak_after(now - v.started) for v in self._playing.values())
        if load > headroom:
            for each, voice in self._playing.items():
                voice.left *= headroom / load
                voice.right *= headroom / load
                each.set_volume(voice.left, voice.right)
        # Set before it starts, or its first moment could be mixed at the channel's earlier volume.
        channel.set_volume(self._playing[channel].left, self._playing[channel].right)
        channel.play(clip.sound)
