"""The first start suits the machine, and later ones keep to the settings."""

from contextlib import nullcontext

import pygame
import pytest

from controllers.devices import prepare_environment
from game.career.store import Store
from game.cli import main
from game.commands import play
from game.records.settings import Settings
from game.ui.app.options import PlayOptions
from game.ui.main.first_start import suit_the_machine
from tests.support.virtual_pads import VirtualPad


@pytest.fixture(autouse=True)
def no_deck(monkeypatch):
    monkeypatch.delenv("SteamDeck", raising=False)
    prepare_environment()
    pygame.display.init()


def suited(options=None):
    settings = Settings()
    suit_the_machine(settings, options or PlayOptions())
    return settings


@pytest.mark.parametrize(
    ("brand", "options", "fullscreen"),
    [
        (None, PlayOptions(), False),
        ("xbox", PlayOptions(), True),
        ("unknown", PlayOptions(), False),
        ("xbox", PlayOptions(fullscreen=False), False),
        ("xbox", PlayOptions(size=(800, 600)), False),
    ],
)
def test_a_pad_means_full_screen_unless_a_window_is_asked_for(brand, options, fullscreen):
    with VirtualPad(brand) if brand else nullcontext():
        assert suited(options).fullscreen is fullscreen


@pytest.mark.parametrize(
    ("screen", "large"), [((1280, 800), True), ((800, 1280), True), ((1280, 720), True), ((1920, 1080), False)]
)
def test_a_small_screen_means_large_text(monkeypatch, screen, large):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    assert suited().large_text is large


def test_only_the_first_start_decides(home, monkeypatch):
    seen = []
    monkeypatch.setattr(play.crash, "run_guarded", lambda loop, _tell: seen.append(loop.window.fullscreen))
    monkeypatch.setattr(play.pygame, "quit", lambda: None)
    monkeypatch.setenv("SteamDeck", "1")
    assert main([]) == 0
    store = Store(home)
    assert store.settings.fullscreen
    store.settings.fullscreen = False
    store.save_settings()
    store.close()
    assert main([]) == 0
    assert seen == [True, False]
