"""The thread that synthesises cues and keeps the music channel fed. numpy lets the frames run meanwhile."""

import threading
import time
from collections import deque

import numpy as np
from pygame.mixer import Channel, Sound

from sounds.composer import BEATS, STYLES
from sounds.cues import CUES, render
from sounds.music import Music
from sounds.synth import Wave, to_pcm
from sounds.voices import Clip

_STEP_SECONDS = 0.0007
_BUSY_PAUSE = 0.003
_IDLE_PAUSE = 0.05


class Studio:
    """Other threads set `mood`, `tension` and `needed`, and read `clips` and `sounding`. None needs a lock."""

    def __init__(self, channel: Channel, seed: int) -> None:
        self.mood = self.sounding = "silent"
        self.tension = 0.0
        self.needed = ""
        """A cue to synthesise before the others."""
        self.clips: dict[str, Clip] = {}
        self._channel = channel
        self._seed = seed
        self._music: Music | None = None
        self._beats: deque[Wave] = deque()
        self._rested = 0.0
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._work, name="sound", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join()

    def _work(self) -> None:
        while not self._stop.wait(_BUSY_PAUSE if len(self.clips) < len(CUES) else _IDLE_PAUSE):
            self._make_a_cue()
            self._feed_music()

    def _rest(self) -> None:
        """Spread the work thinly, for the times when this thread and the frames have to share a core."""
        hurried = self.needed and self.needed not in self.clips
        if not hurried and time.perf_counter() - self._rested > _STEP_SECONDS:
            self._stop.wait(_BUSY_PAUSE)
            self._rested = time.perf_counter()

    def _make_a_cue(self) -> None:
        for name in (self.needed, *CUES):
            if name and name not in self.clips:
                self.clips[name] = Clip(render(name, self._rest))
                return

    def _feed_music(self) -> None:
        if (mood := self.mood) != self.sounding:
            # Stopping a channel starts whatever is queued on it, so that is stopped too.
            self._channel.stop()
            self._channel.stop()
            self._beats.clear()
            self._seed += 1
            self._music = Music(mood, self._seed) if mood in STYLES else None
            self.sounding = mood
        if self._music is None:
            return
        if not self._beats:
            # Queued a beat at a time, so that a bar is written only two beats ahead and follows the tension closely.
            self._beats.extend(np.array_split(self._music.next_bar(self.tension, self._rest), BEATS, axis=1))
        if not self._channel.get_queue():
            self._channel.queue(Sound(buffer=to_pcm(self._beats.popleft())))
