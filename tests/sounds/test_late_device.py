from types import SimpleNamespace

import pygame
import pytest

from sounds import audio


def test_sound_starts_when_a_device_arrives_after_the_game(monkeypatch, capfd):
    monkeypatch.setattr(audio, "_RETRY_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-yet")
    audio.pygame.mixer.quit()
    sound = audio.Audio()
    sound.update()
    assert not sound.available
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound.update()
    assert sound.available
    sound.close()
    sound.update()
    assert (sound.available, capfd.readouterr().err) == (False, "")


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_is_asked_for_a_device_before_sdl_waits_for_one(monkeypatch, devices):
    tries = []
    winmm = SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr("sounds.audio.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("sounds.audio.ctypes", SimpleNamespace(windll=SimpleNamespace(winmm=winmm)))
    monkeypatch.delenv("SDL_AUDIODRIVER")

    def refuse(*given, **named):
        tries.append(given)
        raise pygame.error

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    assert not audio.Audio().available
    assert len(tries) == devices
