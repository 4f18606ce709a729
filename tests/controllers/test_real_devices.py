"""Devices as they really are: doubled, renumbered, laid out otherwise, or stuck."""

import re
import sys
import time
from pathlib import Path

import pygame
import pytest

from controllers import sdl
from controllers.bindings import Bindings
from controllers.box import link, ports
from controllers.box.boxes import MOST_WAITING
from controllers.devices import Devices
from controllers.intents import KEYBOARD, Action
from controllers.models import family_of
from tests.support import virtual_pads
from tests.support.fake_box import FakeBox
from tests.support.waiting import wait_until

CONFIRM = Action.CONFIRM
LAYOUTS = {
    "french": {pygame.KSCAN_W: "z", pygame.KSCAN_Z: "w", pygame.KSCAN_A: "q", pygame.KSCAN_Q: "a"},
    "russian": {getattr(pygame, f"KSCAN_{key}"): letter for key, letter in zip("WASDQEHL", "цфывйурд", strict=True)},
}


def test_one_pad_shown_as_two_acts_once_under_one_name(desk):
    """https://github.com/ValveSoftware/steam-for-linux/issues/10175"""
    real, copy = desk.plug("playstation"), desk.plug("xbox")
    for first, second, gap in [(real, copy, 0), (real, copy, 1 / 60), (copy, real, 0), (copy, real, 1 / 60)]:
        first.tap("south")
        heard = desk.heard(0.5)
        second.tap("south")
        assert heard + desk.heard(gap) == [(CONFIRM, "pad-1")]
    real.lean(1, 0)
    copy.lean(1, 0)
    assert desk.heard(0.1) == [(Action.RIGHT, "pad-1")]
    real.unplug()
    copy.tap("south")
    assert (CONFIRM, "pad-2") in desk.heard(0.1)


def test_two_people_who_once_press_together_are_both_heard(desk):
    pads = desk.plug(), desk.plug()
    for pad in pads:
        pad.tap("south")
        desk.frame(0.5)
    for pad in pads:
        pad.tap("south")
    assert desk.heard(0.5) == [(CONFIRM, "pad-1"), (CONFIRM, "pad-2")]


@pytest.mark.parametrize(("cable", "radio"), [(0x0B12, 0x0B13), (0x02EA, 0x02FD), (0x0B00, 0x0B22)])
def test_an_xbox_pad_keeps_its_name_between_cable_and_radio(desk, monkeypatch, cable, radio):
    for product in (cable, radio, cable):
        monkeypatch.setitem(virtual_pads.BRANDS, "xbox", (0x045E, product, f"Xbox {product}"))
        monkeypatch.setattr(sdl, "serial_number", lambda instance, product=product: b"%d" % product)
        pad = desk.attach()
        assert desk.heard() == [(Action.CONNECTED, "pad-1")]
        pad.unplug()
        desk.frame()


@pytest.mark.parametrize(
    ("product", "confirm", "labels"),
    [
        (0x2007, "south", ["A", "X", "SL", "+"]),
        (0x2006, "south", ["down", "right", "SL", "−"]),
        (0x0337, "south", ["A", "X", "LB", "Start"]),
        (0x2019, "south", ["A", "B", "L", "Start"]),
        (0x2009, "east", ["A", "B", "L", "+"]),
    ],
)
def test_each_of_nintendos_pads_confirms_with_its_own_a(desk, monkeypatch, product, confirm, labels):
    monkeypatch.setitem(virtual_pads.BRANDS, "nintendo", (0x057E, product, "Nintendo"))
    desk.plug("nintendo").tap(confirm)
    assert desk.actions() == [CONFIRM]
    assert [desk.devices.glyph("pad-1", each) for each in (CONFIRM, Action.BACK, Action.LESS, Action.PAUSE)] == labels


def test_an_nes_pad_is_not_taken_for_the_joy_con_that_it_poses_as():
    assert [family_of(f"050000007e05000007200000000068{kind}", "", "") for kind in ("02", "09")] == [
        "joy-con-right",
        "lettered",
    ]


def test_a_lone_joy_con_opens_the_overview_with_its_stick(desk, monkeypatch):
    monkeypatch.setitem(virtual_pads.BRANDS, "nintendo", (0x057E, 0x2007, "Joy-Con (R)"))
    desk.plug("nintendo").tap("left-stick")
    assert (desk.actions(), desk.devices.glyph("pad-1", Action.OVERVIEW)) == ([Action.OVERVIEW], "LS")


@pytest.fixture(params=LAYOUTS)
def layout(request, monkeypatch, desk):
    """Presses the key at a place, on a keyboard of another country."""
    american = sdl.key_at

    def key_at(scancode):
        letter = LAYOUTS[request.param].get(scancode)
        return ord(letter) if letter else american(scancode)

    def press(letter):
        scancode = getattr(pygame, f"KSCAN_{letter}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            desk.post(kind, key=key_at(scancode), scancode=scancode, mod=0)
        return desk.actions() + desk.actions(1)

    monkeypatch.setattr(sdl, "key_at", key_at)
    press.name, press.key_at = request.param, key_at
    return press


def test_keys_are_bound_by_place_and_shown_by_letter(desk, layout):
    wanted = [Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, Action.LESS, Action.MORE, Action.EXPLAIN]
    assert [action for place in "WASDQEH" for action in layout(place)] == wanted
    assert desk.devices.glyph(KEYBOARD, Action.LESS) == {"french": "A", "russian": "Q"}[layout.name]


def test_a_letter_that_release_1_0_0_stored_is_still_the_same_key(desk, layout):
    stored = Bindings().to_json()
    del stored["keys_by_place"]
    stored["keys"]["confirm"][0] = layout.key_at(pygame.KSCAN_W)
    for _ in range(2):
        desk.devices = Devices(Bindings.from_json(stored))
        assert (layout("W"), layout("A"), layout("Q")) == ([CONFIRM], [Action.LEFT], [Action.LESS])
        stored = desk.devices.bindings.to_json()


def finger(desk, kind, x):
    desk.post(kind, touch_id=1, finger_id=1, x=x, y=0.5)


@pytest.mark.parametrize(("again", "between"), [(0.5, []), (0.9, [Action.CANCEL, Action.PRESS])])
def test_the_lift_that_sdl_makes_up_is_no_tap(desk, again, between):
    finger(desk, pygame.FINGERDOWN, 0.5)
    assert desk.actions() == [Action.PRESS]
    finger(desk, pygame.FINGERUP, again)
    finger(desk, pygame.FINGERDOWN, again)
    assert desk.actions(0.1) == between
    finger(desk, pygame.FINGERUP, again)
    assert desk.actions(0.1) == [Action.RELEASE]


def test_a_cancelled_guide_stays_away_until_it_is_asked_for(desk):
    stick = desk.plug("unknown")
    stick.tap(0)
    desk.frame()
    desk.devices.cancel_guide()
    stick.tap(1)
    desk.frame()
    assert desk.devices.guide is None
    stick.replug()
    desk.frame()
    stick.tap(1)
    desk.frame()
    assert desk.devices.guide


def test_a_stall_of_the_game_is_not_held_against_the_box(host):
    with FakeBox() as box:
        game = host(box.url)
        assert game.next() == [Action.CONNECTED]
        for stall in (1.9, 4.2, 60):
            game.now += stall
            time.sleep(0.2)
        assert (game.box.status.state, game.box.poll()) == (link.BoxState.CONNECTED, [])


def test_a_flood_of_lines_is_cut_down_to_what_a_hand_could_send(host):
    with FakeBox() as box:
        game = host(box.url)
        game.next()
        box.send(b"HOLD\n" * 50 + b"PRESS\n" * 100)
        wait_until(lambda: len(game.box._intents) >= MOST_WAITING)
        time.sleep(0.3)
        actions = game.next()
        assert (actions.count(Action.BOX_HOLD), len(actions)) == (1, MOST_WAITING)


def test_no_ports_are_listed_where_pyserial_cannot(monkeypatch):
    monkeypatch.setitem(sys.modules, "serial.tools.list_ports", None)
    assert ports.list_ports() == []


def test_ports_are_listed_only_after_a_change(usb, monkeypatch):
    listings, watch, listing = [], ports.PortWatch(), ports.list_ports
    monkeypatch.setattr(ports, "list_ports", lambda: listings.append(1) or listing())
    assert [watch.ports() for _ in range(100)][-1] == []
    usb.add("pico")
    assert [[port.device for port in watch.ports()] for _ in range(100)] == [["pico"]] * 100
    assert len(listings) < 10


def test_nothing_is_timed_with_the_clock_that_is_coarse_on_windows():
    root = Path(__file__).resolve().parents[2]
    files = [path for folder in ("game", "controllers", "sounds", "sprites") for path in (root / folder).rglob("*.py")]
    assert len(files) > 100
    assert [path.name for path in files if re.search(r"\bmonotonic", path.read_text("utf-8"))] == []
