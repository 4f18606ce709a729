import itertools

import pygame
import pytest

from controllers.bindings import BINDABLE
from controllers.intents import KEYBOARD, MOUSE, TOUCH, Action, Intent

DEFAULTS = {
    Action.UP: ["up", "w"],
    Action.LEFT: ["left", "a"],
    Action.DOWN: ["down", "s"],
    Action.RIGHT: ["right", "d"],
    Action.CONFIRM: ["return", "space"],
    Action.BACK: ["backspace"],
    Action.LESS: ["q"],
    Action.MORE: ["e"],
    Action.OTHER: ["tab"],
    Action.EXPLAIN: ["h"],
    Action.OVERVIEW: ["l"],
    Action.PAUSE: ["escape"],
}


@pytest.mark.parametrize("action", BINDABLE)
def test_default_keys_fire_on_press_only(desk, action):
    for key in map(pygame.key.key_code, DEFAULTS[action]):
        desk.post(pygame.KEYDOWN, key=key)
        assert desk.frame() == [Intent(action, KEYBOARD)]
        desk.post(pygame.KEYUP, key=key)
        assert desk.frame(1) == []


def test_a_held_direction_repeats_faster_and_faster(desk):
    desk.post(pygame.KEYDOWN, key=pygame.K_DOWN)
    desk.frame()
    frames = [frame for frame in range(1, 301) if desk.frame(0.01) == [Intent(Action.DOWN, KEYBOARD, repeat=True)]]
    gaps = [later - earlier for earlier, later in itertools.pairwise([0, *frames])]
    assert gaps[0] >= 40
    assert gaps == sorted(gaps, reverse=True)
    assert 4 <= gaps[-1] < gaps[1] / 2


@pytest.mark.parametrize(
    ("key", "repeats"), [(pygame.K_e, [Action.MORE]), (pygame.K_RETURN, []), (pygame.K_BACKSPACE, [Action.ERASE])]
)
def test_only_directions_amounts_and_erasing_repeat_and_a_stall_brings_no_burst(desk, key, repeats):
    desk.post(pygame.KEYDOWN, key=key)
    desk.frame()
    assert desk.actions(10) + desk.actions(0.01) == repeats


def test_letting_go_of_an_earlier_key_leaves_the_later_one_repeating(desk):
    desk.post(pygame.KEYDOWN, key=pygame.K_UP)
    desk.post(pygame.KEYDOWN, key=pygame.K_LEFT)
    desk.post(pygame.KEYUP, key=pygame.K_UP)
    desk.frame()
    assert desk.actions(1) == [Action.LEFT]


def test_losing_focus_ends_the_repeat(desk):
    desk.post(pygame.KEYDOWN, key=pygame.K_UP)
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.frame()
    assert desk.frame(1) == []


def test_window_shortcuts_make_no_move(desk):
    desk.tap_key(pygame.K_RETURN, pygame.KMOD_LALT)
    desk.tap_key(pygame.K_q, pygame.KMOD_LGUI)
    desk.tap_key(pygame.K_e, pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert desk.actions() == [Action.UNBOUND, Action.UNBOUND, Action.MORE]


def test_remapping_swallows_the_press_and_swaps_on_a_clash(desk):
    devices = desk.devices
    revision = devices.revision
    devices.listen(KEYBOARD, Action.EXPLAIN)
    assert devices.listening is Action.EXPLAIN
    desk.tap_key(pygame.K_q)
    assert desk.frame() == []
    assert devices.listening is None
    assert devices.revision > revision
    assert [devices.glyph(KEYBOARD, action) for action in (Action.EXPLAIN, Action.LESS)] == ["Q", "H"]
    desk.tap_key(pygame.K_q)
    desk.tap_key(pygame.K_h)
    assert desk.actions() == [Action.EXPLAIN, Action.LESS]


def test_remapping_started_by_mouse_takes_a_key_and_can_be_called_off(desk):
    desk.devices.listen(MOUSE, Action.BACK)
    desk.tap_key(pygame.K_LCTRL, pygame.KMOD_LCTRL)
    desk.frame()
    desk.devices.listen(KEYBOARD, Action.PAUSE)
    desk.devices.stop_listening()
    desk.tap_key(pygame.K_LCTRL, pygame.KMOD_LCTRL)
    assert desk.actions() == [Action.BACK]


@pytest.mark.parametrize(("key", "label"), [(ord("ü"), "Ü"), (pygame.K_F5, "F5"), (2**31 - 1, "?"), (1, "?")])
def test_every_key_has_a_label(desk, key, label):
    desk.devices.bindings.keys[Action.OTHER] = [key]
    assert desk.devices.glyph(KEYBOARD, Action.OTHER) == label


def test_families_and_glyphs_without_a_pad(desk):
    sources = (KEYBOARD, MOUSE, TOUCH)
    assert [desk.devices.family(source) for source in sources] == ["keyboard", "mouse", "touch"]
    assert [desk.devices.glyph(source, Action.CONFIRM) for source in sources] == ["Enter", "", ""]


def test_revision_follows_settings_changed_from_outside(desk):
    first = desk.devices.revision
    assert desk.devices.revision == first
    desk.devices.bindings.rumble = False
    second = desk.devices.revision
    desk.devices.bindings.rumble = True
    assert first < second < desk.devices.revision
