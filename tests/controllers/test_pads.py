import os

import pygame
import pytest

from controllers import sdl
from controllers.bindings import BINDABLE, Bindings
from controllers.devices import Devices, PadInfo, prepare_environment
from controllers.intents import Action, Intent

CONNECTED, LOST, CONFIRM = Action.CONNECTED, Action.LOST, Action.CONFIRM


@pytest.mark.parametrize("brand", ["xbox", "playstation", "nintendo"])
def test_each_brand_is_recognised_and_every_action_fires_once(desk, brand):
    pad = desk.attach(brand)
    assert desk.heard() == [(CONNECTED, "pad-1")]
    assert [(info.source, info.family, info.mapped) for info in desk.devices.pads()] == [("pad-1", brand, True)]
    for action in BINDABLE:
        pad.do(action)
        assert desk.frame(1) == [Intent(action, "pad-1")]


@pytest.mark.parametrize(
    ("brand", "confirm", "glyphs"),
    [
        ("xbox", "south", ["A", "B", "X", "LB", "dpad"]),
        ("playstation", "south", ["ps-cross", "ps-circle", "ps-square", "L1", "dpad"]),
        ("nintendo", "east", ["A", "B", "Y", "L", "dpad"]),
    ],
)
def test_confirm_and_glyphs_follow_the_family(desk, brand, confirm, glyphs):
    """https://github.com/libsdl-org/SDL/issues/5151"""
    desk.plug(brand).tap(confirm)
    assert desk.actions() == [CONFIRM]
    actions = (CONFIRM, Action.BACK, Action.OTHER, Action.LESS, Action.UP)
    assert [desk.devices.glyph("pad-1", action) for action in actions] == glyphs


def test_an_unlisted_pad_goes_by_its_name_or_by_the_setting(desk):
    pad = desk.plug("generic")
    desk.plug("generic", "Acme pad for PS4")
    assert [info.family for info in desk.devices.pads()] == ["xbox", "playstation"]
    desk.devices.bindings.pad_family = "nintendo"
    pad.tap("east")
    assert (desk.actions(), desk.devices.family("pad-2")) == ([CONFIRM], "nintendo")


def test_hints_are_set_before_sdl_starts(monkeypatch):
    """https://github.com/pygame/pygame/issues/1680 and https://github.com/libsdl-org/SDL/issues/9709"""
    monkeypatch.setattr(os, "environ", {"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "1", "SDL_TOUCH_MOUSE_EVENTS": "1"})
    prepare_environment()
    assert os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] == os.environ["SDL_MOUSE_AUTO_CAPTURE"] == "0"
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert os.environ["SDL_TOUCH_MOUSE_EVENTS"] == "1", "the user's own choice stands where it does no harm"


def test_a_pad_present_at_start_up_is_announced(desk):
    desk.attach()
    pygame.event.clear()
    assert Devices(Bindings()).update(0) == [Intent(CONNECTED, "pad-1")]


def test_a_press_goes_to_the_right_pad_after_indices_shift(desk):
    """https://github.com/pygame/pygame/issues/2036"""
    first, second, third = (desk.plug() for _ in range(3))
    first.unplug()
    third.tap("south")
    assert desk.heard() == [(LOST, "pad-1"), (CONFIRM, "pad-3")]
    second.tap("south")
    assert desk.heard(1) == [(CONFIRM, "pad-2")]


def test_doubled_and_stale_plug_events_are_harmless(desk):
    """https://github.com/pygame/pygame/issues/3634"""
    pad = desk.plug()
    desk.post(pygame.JOYDEVICEADDED, device_index=0)
    desk.post(pygame.JOYDEVICEADDED, device_index=7)
    desk.post(pygame.JOYDEVICEREMOVED, instance_id=9999)
    desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=9999, button=0)
    desk.attach("nintendo").unplug()
    pad.tap("south")
    assert desk.heard() == [(CONFIRM, "pad-1")]


def test_unplugging_with_things_held_makes_no_move_and_ends_the_repeat(desk):
    pad = desk.plug()
    pad.press("south")
    pad.lean(0.9, 0.6)
    desk.frame()
    pad.unplug()
    assert desk.heard(1) + desk.heard(1) == [(LOST, "pad-1")]
    assert desk.devices.pads() == []
    assert desk.devices.glyph("pad-1", CONFIRM) == "A"


def test_different_pads_get_their_names_back_in_any_order(desk):
    pads = [desk.plug(brand) for brand in ("xbox", "playstation", "nintendo", "generic")]
    for pad in pads:
        pad.unplug()
    desk.frame()
    for index in (2, 0, 3, 1):
        pads[index].replug()
        assert desk.heard() == [(CONNECTED, f"pad-{index + 1}")]


def test_a_replug_within_one_frame_keeps_the_name(desk):
    desk.plug().replug()
    assert desk.heard() == [(LOST, "pad-1"), (CONNECTED, "pad-1")]


def test_a_stranger_does_not_take_a_lost_pads_name(desk):
    desk.plug("xbox").unplug()
    desk.attach("nintendo")
    assert desk.heard() == [(LOST, "pad-1"), (CONNECTED, "pad-2")]


def test_an_identical_pad_gets_the_longest_lost_name(desk):
    first, second = desk.plug(), desk.plug()
    for pad in (second, first):
        pad.unplug()
        desk.frame()
    first.replug()
    assert desk.heard() == [(CONNECTED, "pad-2")]
    second.replug()
    assert desk.heard() == [(CONNECTED, "pad-1")]


def test_identical_pads_with_serial_numbers_are_told_apart(desk, monkeypatch):
    # SDL gives its virtual pads no serial number.
    serials = iter([b"aa", b"bb", b"cc", b"bb", b"aa"])
    monkeypatch.setattr(sdl, "serial_number", lambda _: next(serials))
    for pad in (desk.plug(), desk.plug()):
        pad.unplug()
    desk.frame()
    for name in ("pad-3", "pad-2", "pad-1"):
        desk.attach()
        assert desk.heard() == [(CONNECTED, name)]


def test_pads_work_where_sdl_cannot_be_asked_directly(desk, monkeypatch):
    pad = desk.attach("nintendo")
    monkeypatch.setattr(sdl, "library", lambda: None)
    desk.frame()
    pad.tap("east")
    assert desk.actions() == [CONFIRM]


def test_a_trembling_stick_is_one_push(desk):
    pad = desk.plug()
    heard = []
    for x in (0.2, 0.45, 0.55, 0.45, 0.55, 0.4, 0.1, 0.55):
        pad.lean(x, 0)
        heard.append(desk.actions())
    assert heard == [[], [], [Action.RIGHT], [], [], [], [], [Action.RIGHT]]


def test_a_diagonal_is_one_direction_until_the_stick_clearly_turns(desk):
    pad = desk.plug()
    heard = []
    for lean in ((0.6, 0.8), (0.75, 0.65), (0.9, 0.3), (0.8, 0.6), (0, 0)):
        pad.lean(*lean)
        heard.append(desk.actions())
    assert heard == [[Action.DOWN], [], [Action.RIGHT], [], []]


def test_the_dead_zone_is_a_setting_and_a_held_stick_repeats(desk):
    pad = desk.plug()
    desk.devices.bindings.dead_zone = 0.2
    pad.lean(0, -0.3)
    assert desk.frame() + desk.frame(1) == [Intent(Action.UP, "pad-1"), Intent(Action.UP, "pad-1", repeat=True)]
    pad.lean(0, 0)
    assert desk.frame(1) == []


def test_rumble_reaches_one_pad_unless_it_is_off(desk):
    first, second = desk.plug(), desk.plug()
    desk.devices.rumble("pad-2", 2.0, 0.2)
    desk.devices.rumble("keyboard", 1, 0.2)
    desk.devices.bindings.rumble = False
    desk.devices.rumble("pad-1", 1, 0.2)
    assert (first.rumbles, second.rumbles) == ([], [(65535, 65535)])


def test_remapping_listens_to_one_pad_and_takes_a_trigger(desk):
    first, second = desk.plug("nintendo"), desk.plug()
    desk.devices.listen("pad-1", Action.MORE)
    second.tap("south")
    first.lean(1, 0)
    first.axis("right-trigger", 1)
    assert desk.heard() == [(CONFIRM, "pad-2")]
    assert desk.devices.glyph("pad-1", Action.MORE) == "ZR"
    first.axis("right-trigger", -1)
    first.axis("right-trigger", 1)
    assert desk.actions() == [Action.MORE]


def test_a_remapped_nintendo_button_shows_its_own_letter(desk):
    pad = desk.plug("nintendo")
    desk.devices.listen("pad-1", Action.OTHER)
    pad.tap("east")
    pad.tap("east")
    pad.tap("west")
    assert desk.actions() == [Action.OTHER, CONFIRM]
    assert [desk.devices.glyph("pad-1", action) for action in (Action.OTHER, CONFIRM)] == ["A", "Y"]


def test_unplugging_ends_the_listening(desk):
    pad = desk.plug()
    desk.devices.listen("pad-1", Action.MORE)
    pad.unplug()
    desk.frame()
    assert desk.devices.listening is None


@pytest.mark.parametrize(("name", "shown"), [("Odd\x1b\x07stick\n", "Odd stick"), (b"\xff\xfe", "Joystick")])
def test_a_devices_name_is_plain_text(desk, name, shown):
    desk.plug("unknown", name)
    assert desk.devices.pads() == [PadInfo("pad-1", shown, "xbox", False, (0x1209, 0x0002))]
