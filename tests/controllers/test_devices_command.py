import time
from types import SimpleNamespace

import pygame
import pytest

from controllers.box.status import BoxState, BoxStatus
from game.commands import devices
from game.text.box import describe
from tests.support.fake_box import FakeBox


def test_it_lists_pads_and_ports_and_asks_only_the_known_board(desk, usb, capsys):
    desk.attach("nintendo")
    desk.attach("unknown")
    with FakeBox() as box, FakeBox() as printer:
        usb.add(box.url)
        usb.add(printer.url, (0x1A86, 0x7523), "3D printer")
        assert devices.run(False, []) == 0
    out = capsys.readouterr().out
    assert "pad-1: Nintendo Switch Pro Controller, nintendo buttons" in out
    assert "pad-2: Arcade Stick, unknown to SDL" in out
    assert f"The timer box is connected on {box.url}." in out
    assert f"{printer.url}: 3D printer" in out
    assert printer.heard == []


def test_nothing_plugged_in_is_no_error_but_a_named_port_without_a_box_is(tmp_path, capsys):
    assert devices.run(False, []) == 0
    assert "No timer box found" in capsys.readouterr().out
    assert devices.run(False, [str(tmp_path / "ttyACM9")]) == 1
    assert "There is nothing at" in capsys.readouterr().out


def test_watch_prints_input_until_it_is_ended(desk, capsys, monkeypatch):
    pad, stick = desk.attach("xbox"), desk.attach("unknown")
    printed = []

    def user():
        while "box: The timer box is connected" not in "".join(printed):
            yield
        pad.tap("south")
        stick.tap(2)
        stick.hat("left")
        box.send(b"PRESS\nHOLD\n")
        yield
        pad.unplug()
        while not all(line in "".join(printed) for line in ("box: hold", "pad-1: lost")):
            yield
        pygame.event.post(pygame.Event(pygame.QUIT))
        yield

    def sleep(seconds):
        time.sleep(seconds)
        printed.append(capsys.readouterr().out)
        assert len(printed) < 2000, printed
        next(steps, None)

    steps = user()
    monkeypatch.setattr(devices, "time", SimpleNamespace(sleep=sleep, perf_counter=time.perf_counter))
    with FakeBox() as box:
        assert devices.run(True, [box.url]) == 0
    lines = ("".join(printed) + capsys.readouterr().out).splitlines()
    assert {"pad-1: confirm (A)", "pad-2: button 2", "pad-2: hat 0 left", "pad-1: lost", "box: press"} <= set(lines)


@pytest.mark.parametrize("state", [state for state in BoxState if state is not BoxState.SEARCHING])
def test_every_status_names_its_port(state):
    assert "COM{3}" in str(describe(BoxStatus(state, "COM{3}")))


def test_the_remedy_names_the_devices_own_group():
    assert "usermod -aG plugdev" in str(describe(BoxStatus(BoxState.NO_PERMISSION, "port", "plugdev")))
    assert "usermod" not in str(describe(BoxStatus(BoxState.NO_PERMISSION, "port")))
