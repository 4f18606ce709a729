"""The window: remembered size and fullscreen, and the public bug reports about windows."""

import os

import pygame
import pytest

from controllers.devices import prepare_environment
from game.career.store import Store
from game.records.settings import Settings
from game.ui.display.window import Window
from game.ui.screens.settings.screen import SettingsScreen
from tests.support.menu_scenes import opened
from tools.driver import Driver


def press(driver, key, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod))
        driver.step()


def resize(driver, size):
    driver.window.resize(size)
    pygame.event.post(pygame.Event(pygame.WINDOWRESIZED, x=size[0], y=size[1]))
    driver.step()


def desktop():
    return pygame.display.get_desktop_sizes()[0]


@pytest.mark.parametrize("fullscreen", [False, True])
def test_size_and_fullscreen_are_remembered(home, fullscreen):
    with Driver(home) as driver:
        resize(driver, (900, 600))
        if fullscreen:
            press(driver, pygame.K_F11)
    window = Window(Store(home).settings)
    assert (window.fullscreen, window.size) == (fullscreen, desktop() if fullscreen else (900, 600))
    window.set_fullscreen(False)
    assert window.size == (900, 600)
    window.close()


def test_a_size_given_for_one_sitting_is_not_remembered(home):
    with Driver(home, (800, 500)) as driver:
        driver.wait(1)
    assert Store(home).settings.window_width == Settings().window_width


def test_a_monitor_that_is_gone_and_a_size_too_large_fall_back():
    window = Window(Settings(monitor=5, window_width=16000, window_height=9000))
    assert (window.monitor, window.size) == (0, desktop())
    window.close()


def test_alt_enter_switches_fullscreen_and_confirms_nothing(home):
    with Driver(home) as driver:
        screen = opened(driver, SettingsScreen)
        press(driver, pygame.K_RETURN, pygame.KMOD_LALT)
        assert (driver.window.fullscreen, screen.page) == (True, 0)


def test_the_screen_does_not_blank(home):
    pygame.display.init()
    pygame.display.set_allow_screensaver(True)
    with Driver(home):
        assert not pygame.display.get_allow_screensaver()


def test_a_scaled_desktop_is_declared_and_clicks_land_on_its_larger_surface(home, monkeypatch):
    """pygame/pygame#1680: fullscreen on a scaled Windows desktop showed only the top left part."""
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    prepare_environment()
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    with Driver(home, (640, 360)) as driver:
        doubled = pygame.Surface((1280, 720))
        monkeypatch.setattr(driver.window, "surface", lambda: doubled)
        screen = opened(driver, SettingsScreen)
        x, y = driver.box("tabs/3").centre
        driver.click((x / 2, y / 2))
        assert (driver.app.size, screen.page) == ((1280, 720), 3)


def test_the_picture_and_the_pointer_follow_every_change_of_mode(home):
    """pygame/pygame#2380: fullscreen from a maximised window failed, and left it unresizable."""
    with Driver(home, (800, 450)) as driver:
        screen = opened(driver, SettingsScreen)
        changes = [
            (lambda: resize(driver, (1000, 700)), (1000, 700)),
            (lambda: press(driver, pygame.K_F11), desktop()),
            (lambda: press(driver, pygame.K_F11), (1000, 700)),
            (lambda: resize(driver, (700, 400)), (700, 400)),
        ]
        for page, (change, size) in enumerate(changes, 1):
            change()
            driver.click(f"tabs/{page % 4}")
            assert (driver.picture().get_size(), screen.page) == (size, page % 4)


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768), (1280, 800), (1720, 720)])
def test_no_target_needs_the_last_row_or_column(home, size):
    """pygame-community/pygame-ce#2087: in fullscreen the pointer could not reach them at some sizes."""
    with Driver(home, size) as driver:
        screen = opened(driver, SettingsScreen)
        driver.click("tabs/1")
        for _, box in screen.controls():
            x, y = driver.app.stage.pixel(box.centre)
            assert 10 < x < size[0] - 10
            assert 10 < y < size[1] - 10
        driver.click("prompt/back")
        assert screen not in driver.app.screens
