"""These tests listen to what SDL really mixes, through its disk driver."""

import os
import random
import subprocess
import sys
import threading

import numpy as np
import pygame
import pytest

from sounds.audio import CUES, Audio
from sounds.music import Music
from sounds.synth import RATE
from tests.support.records import ROOT
from tools.loudness import NOT_ON_WINDOWS, Recorder


@pytest.fixture
def recorder(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip(NOT_ON_WINDOWS)
    for name in ("SDL_AUDIODRIVER", "SDL_DISKAUDIOFILE"):  # So that the recorder's values are undone.
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "8")
    pygame.mixer.quit()
    recorder = Recorder(tmp_path / "mix.raw")
    yield recorder
    recorder.audio.close()


def heard(recorder, cue, pan=0.0):
    """The peak on each side. A cue that is not ready yet may be dropped, so it is asked for until it sounds."""
    for _ in range(30):
        pygame.mixer.stop()
        recorder.record(0.2)
        recorder.audio.play(cue, pan)
        if (take := recorder.record(0.6)).any():
            return np.abs(take).max(axis=1)
    pytest.fail(f"{cue} was never heard")


def test_cues_are_placed_in_stereo_and_follow_their_volumes(recorder):
    left, right = heard(recorder, "focus")
    assert heard(recorder, "focus", -1) == pytest.approx([left, right * 0.38], rel=0.1)
    assert heard(recorder, "focus", 1) == pytest.approx([left * 0.38, right], rel=0.1)
    recorder.audio.set_volumes(0.5, 1, 0.5)
    assert heard(recorder, "focus") == pytest.approx([left / 4, right / 4], rel=0.1)


def test_music_under_a_storm_of_cues_never_clips(recorder):
    loud = ["overrun", "roll", "build", "elect", "victory", "asteroid", "end", "year"]
    for cue in loud:
        heard(recorder, cue)
    recorder.audio.set_music("results", 1)
    chance = random.Random(1)
    storm = recorder.record(3, lambda: [recorder.audio.play(cue) for cue in chance.sample(loud, 4)])
    assert 0.2 < np.abs(storm).max() < 1


def test_the_music_plays_what_was_composed_and_fades_out_when_asked(recorder):
    recorder.audio.set_music("title")
    take = recorder.record(4)[0]
    composed = Music("title", seed=2).next_bar(0)[0, RATE // 2 : RATE // 2 + 4096]
    windows = np.fft.irfft(np.fft.rfft(take) * np.fft.rfft(composed, len(take)).conj())
    power = np.convolve(take**2, np.ones(4096))[4095:]
    assert (windows / np.sqrt(power * (composed**2).sum() + 1e-6))[:-4096].max() > 0.95
    recorder.audio.set_music("silent")
    assert any(not recorder.record(0.5).any() for _ in range(20))


@pytest.mark.parametrize("enabled", [False, True], ids=["switched off", "no device"])
def test_without_sound_everything_is_silent_and_no_thread_runs(monkeypatch, enabled):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver" if enabled else "dummy")
    pygame.mixer.quit()
    threads = set(threading.enumerate())
    audio = Audio(enabled)
    audio.set_volumes(1, 1, 1)
    audio.set_music("game", 0.5)
    for cue in CUES:
        audio.play(cue)
    audio.update()
    assert not audio.available
    assert set(threading.enumerate()) <= threads
    audio.close()


def test_a_wrong_name_is_a_warning_even_when_silent():
    with pytest.warns(UserWarning, match="kazoo"):
        Audio(enabled=False).play("kazoo")
    with pytest.warns(UserWarning, match="polka"):
        Audio(enabled=False).set_music("polka")


@pytest.mark.parametrize("ending", ["pass", "pygame.quit(); audio.play('focus'); audio.update(); time.sleep(0.1)"])
def test_the_program_may_end_without_closing_the_audio(ending):
    script = (
        "import time, pygame; from sounds.audio import Audio; pygame.init(); audio = Audio(); assert audio.available;"
        f"audio.set_music('title'); audio.update(); time.sleep(0.2); {ending}"
    )
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")
