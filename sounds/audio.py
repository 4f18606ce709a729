"""All that the game knows of sound: play a cue, set the volumes, name the music's mood."""

import atexit
import contextlib
import ctypes
import math
import os
import secrets
import sys
import time
import warnings
from collections.abc import Iterator
from typing import Final

import pygame

from sounds import music
from sounds.composer import STYLES
from sounds.cues import CUES, GRAND
from sounds.studio import Studio
from sounds.synth import RATE
from sounds.voices import Voices

__all__ = ["CUES", "MOODS", "Audio"]

MOODS: Final = (*STYLES, "silent")

_FORMAT = (RATE, -16, 2)
_VOICES = 16
_CEILING = 0.97
_FADE_SECONDS = 0.6
_DUCKED = 0.45
_TOO_LATE_SECONDS = 0.3
_RETRY_SECONDS = 5.0


class Audio:
    """Until there is a sound device, or with `enabled=False`, every method does nothing. `seed` fixes the music."""

    def __init__(self, enabled: bool = True, seed: int | None = None) -> None:
        self.available = False
        self._seed = secrets.randbits(32) if seed is None else seed
        self._music_volume = self._effects_volume = 1.0
        self._mood = "silent"
        self.music_held = False
        """Fades the music out until it is let go. Cues still play."""
        self._fader = self._level = self._ducked_until = 0.0
        self._updated = time.perf_counter()
        self._waiting: tuple[str, float, float] | None = None
        self._next_try = self._updated + _RETRY_SECONDS if enabled else math.inf
        if enabled and _open_mixer():
            self._start()

    def _start(self) -> None:
        self.available = True
        pygame.mixer.set_num_channels(1 + _VOICES)
        self._music_channel, *channels = (pygame.mixer.Channel(number) for number in range(1 + _VOICES))
        self._music_channel.set_volume(0)
        self._voices = Voices(channels)
        self._studio = Studio(self._music_channel, self._seed)
        # The thread must be gone before pygame closes the mixer under it.
        atexit.register(self.close)
        pygame.register_quit(self.close)

    def _look_for_a_device(self, now: float) -> None:
        if now >= self._next_try:
            self._next_try = now + _RETRY_SECONDS
            with _errors_unprinted():
                found = _open_mixer()
            if found:
                self._start()

    def play(self, cue: str, pan: float = 0.0) -> None:
        """Play one of CUES, placed from -1 (left) to 1 (right)."""
        if cue not in CUES:  # A wrong name is a bug, but not one to end a game for.
            warnings.warn(f"There is no cue called {cue!r}.", stacklevel=2)
            return
        if not self.available or not self._effects_volume:
            return
        now = time.perf_counter()
        if clip := self._studio.clips.get(cue):
            self._voices.start(clip, self._effects_volume, pan, _CEILING - music.PEAK * self._music_volume, now)
            if CUES[cue].level == GRAND:
                self._ducked_until = now + clip.sound.get_length() / 2
        else:
            self._studio.needed = cue
            self._waiting = cue, pan, now

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._music_volume = _unit(master) * _unit(music)
        self._effects_volume = _unit(master) * _unit(effects)

    def set_music(self, mood: str, tension: float = 0.0) -> None:
        """Ask for one of MOODS, with a tension from 0 to 1. Cheap enough for every frame."""
        if mood not in MOODS:
            warnings.warn(f"There is no mood called {mood!r}.", stacklevel=2)
        elif self.available:
            self._mood = mood
            self._studio.tension = _unit(tension)

    def update(self) -> None:
        """Call once a frame: it moves the music's fader, and plays a cue that was not ready when asked for."""
        now = time.perf_counter()
        if not self.available:
            self._look_for_a_device(now)
            return
        self._fade(now)
        if self._waiting and self._waiting[0] in self._studio.clips:
            (cue, pan, asked), self._waiting = self._waiting, None
            if now - asked < _TOO_LATE_SECONDS:
                self.play(cue, pan)

    def close(self) -> None:
        self._next_try = math.inf
        if self.available:
            self.available = False
            atexit.unregister(self.close)
            self._studio.stop()
            pygame.mixer.quit()

    def _fade(self, now: float) -> None:
        step = min(now - self._updated, 0.1) / _FADE_SECONDS
        self._updated = now
        mood = self._mood if self._music_volume and not self.music_held else "silent"
        target = 0.0 if mood != self._studio.sounding else _DUCKED if now < self._ducked_until else 1.0
        self._fader = min(max(target, self._fader - step), self._fader + step)
        if self._fader == 0:  # One piece fades out before the next is begun.
            self._studio.mood = mood
        # Setting it waits for the mixer's lock.
        if (level := self._fader * self._music_volume) != self._level:
            self._level = level
            self._music_channel.set_volume(level)


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))


def _surely_no_device() -> bool:
    """On Windows, SDL would wait eight seconds for one, at the start and at each later try."""
    if sys.platform == "win32":
        return not os.environ.get("SDL_AUDIODRIVER") and not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def _open_mixer() -> bool:
    if _surely_no_device():
        return False
    try:
        if pygame.mixer.get_init() != _FORMAT:
            pygame.mixer.quit()
            # With no changes allowed, SDL converts to whatever the device wants.
            pygame.mixer.init(*_FORMAT, buffer=1024, allowedchanges=0)
    except pygame.error:
        return False
    return True


@contextlib.contextmanager
def _errors_unprinted() -> Iterator[None]:
    """ALSA prints a dozen lines whenever it finds no device."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # There may be no standard error.
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 2)
            os.close(nowhere)
        yield
