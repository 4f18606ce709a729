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
