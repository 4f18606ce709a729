"""Pads that lack buttons, and presses that have no action."""

import pygame
import pytest

from controllers.bindings import BINDABLE, OPTIONAL, Bindings
from controllers.chords import HOLD_SECONDS, PARTNERS
from controllers.intents import KEYBOARD, Action, Device

PAD = Device.pad(1)


@pytest.mark.parametrize(
    ("brand", "lacking"),
    [
        ("xbox", []),
        ("no-shoulders", [Action.LESS, Action.MORE]),
        ("no-start", [Action.PAUSE]),
        ("two-buttons", [*OPTIONAL]),
        ("stick-only", [*OPTIONAL]),
    ],
)
def test_what_a_pad_lacks_is_read_from_its_mapping(desk, brand, lacking):
    desk.plug(brand)
    assert desk.devices.lacking(PAD) == lacking


@pytest.mark.parametrize("brand", ["two-buttons", "stick-only"])
def test_only_buttons_that_exist_are_named(desk, brand):
    desk.plug(brand)
    assert {action: desk.devices.glyph(PAD, action) for action in BINDABLE} == {
        **dict.fromkeys((Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT), "dpad"),
        Action.CONFIRM: "A",
        Action.BACK: "B",
        Action.LESS: "B & left",
        Action.MORE: "B & right",
        Action.OTHER: "B & A",
        Action.EXPLAIN: "B & up",
        Action.OVERVIEW: "B & down",
        Action.PAUSE: "B & hold",
    }


@pytest.mark.parametrize("action", PARTNERS)
def test_a_chord_is_the_lacking_button_and_no_back(desk, action):
    pad = desk.plug("two-buttons")
    pad.press("east")
    pad.do(PARTNERS[action])
    pad.do(PARTNERS[action])
    heard = desk.actions() + desk.actions(2 * HOLD_SECONDS)
    pad.release("east")
    assert heard + desk.actions() == [action, action]


def test_a_held_chord_repeats_an_amount(desk):
    pad = desk.plug("no-shoulders")
    pad.press("east")
    pad.press("right")
    assert desk.actions() + desk.actions(0.5) + desk.actions(0.5) == [Action.MORE] * 3


@pytest.mark.parametrize(
    ("brand", "seconds", "heard"),
    [
        ("no-start", 0.9 * HOLD_SECONDS, [Action.BACK]),
        ("no-start", HOLD_SECONDS, [Action.PAUSE]),
        ("no-shoulders", HOLD_SECONDS, []),
    ],
)
def test_back_is_a_tap_and_pause_a_hold(desk, brand, seconds, heard):
    pad = desk.plug(brand)
    pad.press("east")
    held = desk.actions() + desk.actions(seconds)
    pad.release("east")
    assert held + desk.actions() == heard


def test_a_thumb_that_rolls_from_back_to_a_button_presses_both(desk):
    pad = desk.plug("no-shoulders")
    pad.press("east")
    pad.tap("south")
    pad.release("east")
    assert desk.actions() == [Action.BACK, Action.CONFIRM]


def test_a_complete_pad_goes_back_at_once_and_has_no_chords(desk):
    pad = desk.plug()
    pad.press("east")
    pad.tap("left")
    assert desk.actions() == [Action.BACK, Action.LEFT]


def test_unplugging_with_back_held_is_no_back(desk):
    pad = desk.plug("no-start")
    pad.press("east")
    desk.frame()
    pad.unplug()
    assert desk.actions() + desk.actions(2 * HOLD_SECONDS) == [Action.LOST]


def test_a_stick_that_skipped_its_optional_buttons_has_the_chords(desk):
    stick = desk.plug("unknown")
    stick.tap(0)
    desk.frame()
    for side in ("up", "down", "left", "right"):
        stick.hat(side)
        stick.hat()
    for button in (0, *[1] * (1 + len(OPTIONAL))):
        stick.tap(button)
    desk.frame()
    stick.press(1)
    stick.hat("right")
    assert (desk.actions(), desk.devices.glyph(PAD, Action.OTHER)) == ([Action.MORE], "2 & 1")


def test_a_known_pad_without_back_is_set_up_like_an_unknown_one(desk):
    pad = desk.plug("one-button")
    assert [each.mapped for each in desk.devices.pads()] == [False]
    pad.tap(0)
    desk.frame()
    assert desk.devices.guide.source == PAD


def test_remapping_cannot_move_confirm_to_a_button_that_the_pad_lacks(desk):
    pad = desk.plug("no-shoulders")
    desk.devices.listen(PAD, Action.LESS)
    pad.tap("south")
    assert (desk.actions(), desk.devices.bindings) == ([], Bindings())
    desk.devices.listen(PAD, Action.LESS)
    pad.tap("west")
    desk.frame()
    assert [desk.devices.glyph(PAD, action) for action in (Action.LESS, Action.OTHER)] == ["X", "B & A"]


def test_each_press_without_an_action_is_told_once(desk):
    pad = desk.plug()
    pad.tap("left-stick")
    pad.axis("right-trigger", 1)
    pad.axis("right-x", 1)
    desk.tap_key(pygame.K_5)
    desk.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_X1, pos=(1, 1))
    assert desk.heard() == [(Action.UNBOUND, source) for source in (PAD, PAD, PAD, KEYBOARD, "mouse")]
    assert desk.frame(5) == []


@pytest.mark.parametrize(("name", "mapped"), [(b"Pad: X, Y", True), (b"\xff:\xff", False)])
def test_a_name_that_looks_like_part_of_a_mapping_does_no_harm(desk, name, mapped):
    desk.plug("generic", name)
    assert [pad.mapped for pad in desk.devices.pads()] == [mapped]
