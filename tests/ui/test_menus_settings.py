"""Settings, remapping, the guided set-up and the device check, through the real event loop."""

import threading
from types import SimpleNamespace

import pygame
import pytest
import serial.tools.list_ports

from controllers.bindings import Bindings
from controllers.box.status import BoxState
from controllers.intents import Action
from game.career.store import Store
from game.ui.app.options import PlayOptions
from game.ui.screens.settings.controls import GUIDE_SECONDS, LISTEN_SECONDS, GuideCard, Remap
from game.ui.screens.settings.devices import DeviceCheck
from game.ui.screens.settings.screen import SettingsScreen
from tests.support.fake_box import FakeBox
from tests.support.menu_scenes import opened, plug, words_on
from tests.support.waiting import wait_until
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def press(driver, key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))
        driver.step()


def saved_bindings(home):
    return Bindings.from_json(Store(home).settings.bindings)


@pytest.mark.parametrize(
    ("page", "control", "setting", "value"),
    [
        (0, "language/left", "language", "it"),
        (0, "layout/right", "layout", "table"),
        (0, "speed/right", "speed", 2.0),
        (0, "forecasts", "forecasts", False),
        (0, "tips", "tips", True),
        (1, "fullscreen", "fullscreen", True),
        (1, "safe_margin/right", "safe_margin", 1),
        (1, "safe_margin/left", "safe_margin", 0),
        (1, "large_text", "large_text", True),
        (1, "reduced_motion", "reduced_motion", True),
        (2, "master_volume/right", "master_volume", 9),
        (2, "music_volume/left", "music_volume", 5),
        (2, "effects_volume/left", "effects_volume", 7),
    ],
)
def test_a_tap_changes_a_setting_and_saves_it(driver, home, page, control, setting, value):
    opened(driver, SettingsScreen)
    driver.tap(f"tabs/{page}")
    driver.tap(control)
    assert getattr(Store(home).settings, setting) == value
    driver.app.preferences.change(language="en")


def test_the_language_says_that_translations_are_machine_made(driver):
    opened(driver, SettingsScreen)
    assert "machine-made" in words_on(driver)


def test_tips_come_back(driver, home):
    driver.app.preferences.change(seen_tips=["solo"])
    opened(driver, SettingsScreen)
    driver.click("again")
    settings = Store(home).settings
    assert (settings.tips, settings.seen_tips) == (True, [])


def test_the_display_page_works_without_a_window(driver):
    driver.app.window = None
    opened(driver, SettingsScreen)
    driver.key(Action.RIGHT, Action.DOWN, Action.CONFIRM, Action.DOWN, Action.RIGHT)
    assert (driver.app.settings.fullscreen, driver.app.settings.monitor) == (True, 0)


def test_a_pad_alone_sets_rumble_dead_zone_and_symbols(driver, home):
    pad = plug(driver)
    opened(driver, SettingsScreen)
    for action in (Action.LEFT, Action.DOWN, Action.CONFIRM, Action.DOWN, *[Action.MORE] * 7, Action.DOWN):
        pad.do(action)
        driver.step()
    pad.do(Action.RIGHT)
    pad.do(Action.RIGHT)
    driver.step()
    assert saved_bindings(home) == Bindings(dead_zone=0.9, rumble=False, pad_family="playstation")


def test_a_key_is_remapped_saved_and_reset(driver, home):
    opened(driver, SettingsScreen)
    driver.click("tabs/3")
    driver.click("dead_zone/left")
    driver.click("remap")
    driver.top.settle()
    driver.click("bind/back")
    press(driver, pygame.K_z)
    assert saved_bindings(home).keys[Action.BACK] == [pygame.K_z]
    assert driver.top.focus == "bind/back"
    driver.click("reset")
    driver.key(Action.DOWN, Action.CONFIRM)
    assert saved_bindings(home) == Bindings(dead_zone=0.4)


def test_a_pad_button_that_is_taken_changes_places(driver):
    pad = plug(driver)
    screen = opened(driver, Remap)
    screen.focus = "bind/confirm"
    for button in ("south", "east"):
        pad.tap(button)
        driver.step()
    assert driver.top is screen
    pad.tap("south")
    driver.step()
    assert screen not in driver.app.screens


@pytest.mark.parametrize(
    "give_up",
    [
        lambda driver: driver.wait(LISTEN_SECONDS + 0.2),
        lambda driver: driver.tap("cancel"),
        lambda driver: driver.key(Action.PAUSE),
        lambda driver: (plug(driver).do(Action.BACK), driver.step()),
    ],
    ids=["time", "touch", "escape", "pad"],
)
def test_waiting_for_a_key_can_be_given_up(driver, home, give_up):
    screen = opened(driver, Remap)
    driver.click("bind/up")
    assert driver.app.devices.listening is Action.UP
    give_up(driver)
    press(driver, pygame.K_z)
    assert driver.top is screen
    assert saved_bindings(home) == driver.app.devices.bindings == Bindings()


def test_unplugging_the_pad_being_remapped_falls_back_on_the_keyboard(driver):
    pad = plug(driver)
    screen = opened(driver, Remap)
    driver.click("bind/up")
    pad.unplug()
    driver.step()
    assert (screen.device, screen.focus, driver.app.devices.bindings) == ("keyboard", "bind/up", Bindings())


def test_an_unknown_joystick_is_guided_and_then_works_the_menus(driver, home):
    screen = opened(driver, SettingsScreen)
    stick = plug(driver, "unknown")
    stick.tap(0)
    driver.step()
    assert isinstance(driver.top, GuideCard)
    for side in ("up", "down", "left", "right"):
        assert side.title() in words_on(driver)
        stick.hat(side)
        stick.hat("centre")
        driver.step()
    for button in (0, *[1] * 7):
        stick.tap(button)
        driver.step()
    assert driver.top is screen
    assert len(saved_bindings(home).sticks) == 1
    stick.tap(1)
    driver.step()
    assert screen not in driver.app.screens


@pytest.mark.parametrize("way", ["key", "touch", "time", "unplug"])
def test_the_guide_is_no_dead_end(driver, way):
    beneath, stick = opened(driver, SettingsScreen), plug(driver, "unknown")
    stick.tap(0)
    driver.wait(0.3)
    assert isinstance(driver.top, GuideCard)
    {
        "key": lambda: driver.key(Action.BACK),
        "touch": lambda: driver.tap("cancel"),
        "time": lambda: driver.wait(GUIDE_SECONDS),
        "unplug": stick.unplug,
    }[way]()
    driver.wait(0.2)
    assert (driver.top, driver.app.devices.guide, driver.app.devices.bindings.sticks) == (beneath, None, {})


def test_the_device_check_shows_each_input_and_only_back_leaves(driver):
    pad, stick = plug(driver, "playstation"), plug(driver, "unknown")
    screen = opened(driver, DeviceCheck)
    pad.do(Action.MORE)
    stick.axis(1, 1)
    driver.key(Action.PAUSE)
    words = words_on(driver)
    assert "Pad 1 · PlayStation DualSense Wireless Controller More R1" in words
    assert "Not set up Arcade Stick Pressed A2+" in words
    assert "Keyboard Pause Esc" in words
    driver.tap((20, 20))
    assert "Touch Released" in words_on(driver)
    driver.tap("prompt/back")
    assert screen not in driver.app.screens


def test_the_device_check_names_the_box_and_hears_its_button(home):
    with FakeBox() as box, Driver(home, options=PlayOptions(timer_boxes=[box.url])) as driver:
        opened(driver, DeviceCheck)
        assert "Not connected" in words_on(driver)
        driver.app.boxes.start()
        wait_until(lambda: driver.app.boxes.status.state is BoxState.CONNECTED)
        assert f"{box.url} This is the timer box." in words_on(driver)
        box.send(b"HOLD\n")
        wait_until(lambda: driver.step() or "Long press" in words_on(driver))
        wait_until(lambda: "BEEP turn" in box.heard)


def test_frames_go_on_while_the_system_lists_its_ports(driver, monkeypatch):
    answer = threading.Event()
    port = SimpleNamespace(device="COM7", description="3D printer", vid=1, pid=1)
    monkeypatch.setattr(serial.tools.list_ports, "comports", lambda: answer.wait(20) and [port])
    opened(driver, DeviceCheck)
    driver.wait(1)
    assert "COM7" not in words_on(driver)
    answer.set()
    wait_until(lambda: "COM7 3D printer" in words_on(driver))
