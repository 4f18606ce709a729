"""Installing, testing and adjusting a box from the game, and boxes that belong to seats."""

import time

import pygame
import pytest

from controllers.box import flash, uf2
from controllers.box.protocol import IDLE
from controllers.intents import Action, Device
from game.match.seats import Seat
from game.rules.moves import Move
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.text import ENGLISH
from game.ui.app.options import PlayOptions
from game.ui.screens.settings.box import checks
from game.ui.screens.settings.box.menu import BoxMenu
from game.ui.screens.settings.devices import DeviceCheck
from sprites import theme
from tests.support.box_rig import BoxRig
from tests.support.box_scenes import plug_boxes, tap
from tests.support.hands import KeyHand, moves_of, new_record, sitting
from tests.support.menu_scenes import opened, words_on
from tests.support.uf2_files import ESP32, drive_in, uf2_of
from tests.support.waiting import wait_until
from tools.driver import Driver
from tools.scripted_boxes import NEW


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def until(driver, condition):
    wait_until(lambda: time.sleep(0.01) or driver.step() or condition())
    driver.top.settle()


def test_a_board_with_another_program_becomes_a_tested_and_adjusted_box(home, tmp_path, monkeypatch):
    monkeypatch.setattr(uf2, "mounted", list)
    with BoxRig(tmp_path, firmware=None) as rig, Driver(home, options=PlayOptions(timer_boxes=[rig.port])) as driver:
        (rig.flash / "main.py").write_text("print('mine')")
        driver.app.boxes.start()
        opened(driver, DeviceCheck)
        driver.key(Action.DOWN, Action.CONFIRM)
        driver.top.settle()
        tap(driver, "install")
        until(driver, lambda: "another program" in words_on(driver))
        tap(driver, "replace")
        until(driver, lambda: "installed and checked" in words_on(driver))
        assert rig.files() == flash.firmware()
        tap(driver, "test")
        for colour in range(3):
            until(driver, lambda colour=colour: all(sum(led) == led[colour] > 0 for led in rig.ring()))
            tap(driver, "yes")
        until(driver, lambda: rig.lit() == 1 and any(rig.ring()[1]))
        tap(driver, "yes")
        until(driver, lambda: 440 in rig.tones())
        tap(driver, "yes")
        rig.press()
        until(driver, lambda: "hold it" in words_on(driver))
        rig.hold()
        until(driver, lambda: "Everything works" in words_on(driver))
        tap(driver, "cancel", "leds/left", "leds/left", "seconds/right", "bank")
        until(driver, lambda: rig.files().get("timer-box.txt") == b"105 8 10 22 0" and rig.lit() == 22)


def test_a_dropped_file_for_another_board_is_refused(driver, tmp_path):
    plug_boxes(driver, 0).in_bootsel = [uf2.drive_at(drive_in(tmp_path / "drive"))]
    (file := tmp_path / "esp.uf2").write_bytes(uf2_of(family=ESP32))
    menu = opened(driver, BoxMenu)
    until(driver, lambda: menu.drives)
    tap(driver, "install")
    assert "download/RPI_PICO/" in words_on(driver)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    until(driver, lambda: "esp.uf2 is for another board" in words_on(driver))


def test_the_test_names_each_fault_and_skips_what_it_spoils(driver):
    plug_boxes(driver, 1, NEW._replace(closed=True))
    opened(driver, BoxMenu)
    tap(driver, "test", "dark", "same")
    said = words_on(driver)
    assert all(words in said for words in ("band must face the ring", "active buzzer", ENGLISH(checks.STUCK)))


def test_the_title_and_the_lobby_show_boxes_and_a_press_passes_one_on(driver):
    assert "timer box" not in words_on(driver)
    boxes = plug_boxes(driver, 2)
    assert "2 timer boxes" in words_on(driver)
    driver.key(Action.CONFIRM)
    driver.top.choices.seats.update(imperial=Seat(), galactica=Seat())
    driver.step()
    colours = [theme.CORPORATIONS[key] for key in ("imperial", "galactica")]
    assert [picture.colour for picture in boxes.pictures()] == colours
    boxes.send()
    driver.wait(0.2)
    assert [picture.colour for picture in boxes.pictures()] == colours[::-1]


def test_only_the_movers_box_is_lit_and_ends_the_turn(home):
    with sitting(home, new_record(variants=[TIME_PRESSURE])) as driver:
        boxes, state = plug_boxes(driver, 2), driver.state
        for flights in range(2):
            own = driver.app.owners.box_of(state.players[state.turn], state.players).box_number
            assert [picture != IDLE for picture in boxes.pictures()] == [own == 1, own == 2]
            KeyHand(driver).line_up(Move.parse("fly M0"))
            for number in (3 - own, own):
                assert moves_of(driver).count("fly M0") == flights
                driver.wait(1.1)
                boxes.send(number=number)
                driver.step()
            driver.settle()
        assert moves_of(driver).count("fly M0") == 2


def test_whoever_loses_their_box_may_use_another_and_gets_theirs_back(driver):
    boxes, people, owners = plug_boxes(driver, 3), ["imperial", "galactica", "cosmos"], driver.app.owners
    before = owners.dealt(people)
    boxes.unplug(2)
    assert owners.boxes_for("galactica", people) == [Device.box(1), Device.box(3)]
    boxes.plug(2)
    assert owners.dealt(people) == before


def test_each_election_and_the_winner_are_celebrated(home):
    with sitting(home, new_record(), speed=4.0) as driver:
        cheers, screen = [], driver.game
        plug_boxes(driver, 1).cheer = lambda kind, _colour: cheers.append(kind)
        while driver.settle() or driver.top is screen:
            driver.key(Action.CONFIRM)
        assert cheers == ["election"] * 3 + ["winner"]
