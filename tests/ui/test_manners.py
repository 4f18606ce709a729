"""The game is a good guest on the computer."""

import pygame
import pytest

from controllers.intents import BOX, Action, Device, Intent
from game.match.seats import Seat
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.main.window_focus import AWAKE_SECONDS
from game.ui.play.lost_pads import LostPadCard
from game.ui.play.pause import Pause
from game.ui.screens.clock.setup import ClockSetup
from tests.support.hands import moves_of, new_record, sitting, written
from tools.driver import Driver

AWAY_AND_BACK = [(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED), (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)]


def post(driver, kind, **values):
    pygame.event.post(pygame.Event(kind, **values))
    driver.step()


def box(driver, *actions):
    driver.app.boxes._intents.extend(Intent(action, BOX) for action in actions)
    driver.step()


@pytest.mark.parametrize(("away", "back"), AWAY_AND_BACK)
def test_behind_another_program_no_pad_box_or_clock_moves(home, away, back):
    with sitting(home, new_record(variants=[TIME_PRESSURE]), ["xbox"]) as driver:
        before, [pad] = moves_of(driver), driver.pads
        driver.key(Action.OTHER)
        post(driver, away)
        pad.do(*[Action.CONFIRM] * 12)
        box(driver, Action.BOX_HOLD, Action.BOX_PRESS)
        driver.wait(600, 1)
        assert (moves_of(driver), type(driver.top)) == (before, Pause)
        post(driver, back)
        pad.do(Action.CONFIRM, Action.CONFIRM)
        assert len(moves_of(driver)) == len(before) + 1


def test_a_window_that_never_gets_the_focus_plays(home):
    with sitting(home, new_record(), ["xbox"]) as driver:
        driver.pads[0].make("buy 2")
        assert moves_of(driver)[-1] == "buy 2"


def test_the_cardboard_clock_goes_on_behind_another_program(home):
    with Driver(home) as driver:
        driver.app.screens.open(ClockSetup(driver.app))
        post(driver, pygame.WINDOWFOCUSLOST)
        box(driver, Action.BOX_PRESS)
        driver.wait(10)
        assert driver.top.table.clock.left == pytest.approx(80, abs=0.1)


def test_the_pointer_shows_only_while_the_mouse_is_in_use(home):
    with sitting(home, pads=["xbox"]) as driver:
        assert not pygame.mouse.get_visible()
        for other in (lambda: driver.pads[0].do(Action.DOWN), lambda: driver.key(Action.UP)):
            post(driver, pygame.MOUSEMOTION, pos=(5, 5))
            assert pygame.mouse.get_visible()
            other()
            assert not pygame.mouse.get_visible()


def test_of_a_frames_hovering_only_the_last_place_counts_but_a_drag_keeps_every_place(home, monkeypatch):
    with sitting(home) as driver:
        heard = []
        monkeypatch.setattr(driver.top, "handle", heard.append)
        for x in (10, 20, 30):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, 5)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(30, 5), button=pygame.BUTTON_LEFT))
        for x in (40, 50):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, 5)))
        driver.step()
        assert [intent.action for intent in heard] == [Action.HOVER, Action.PRESS, Action.DRAG, Action.DRAG]
        assert heard[0].position == heard[1].position


def test_the_display_may_sleep_on_a_paused_game_but_not_on_a_running_clock(home):
    with sitting(home, new_record(Seat(seconds=3000), Seat(seconds=3000), variants=[TIME_PRESSURE])) as driver:
        driver.wait(AWAKE_SECONDS + 10, 1)
        assert not pygame.display.get_allow_screensaver()
        driver.key(Action.PAUSE)
        driver.wait(AWAKE_SECONDS + 10, 1)
        assert pygame.display.get_allow_screensaver()
        driver.key(Action.DOWN)
        assert not pygame.display.get_allow_screensaver()


def test_text_input_is_off(home):
    from controllers import sdl

    pygame.display.init()
    pygame.key.start_text_input()
    with Driver(home):
        assert not sdl.library().SDL_IsTextInputActive()


def test_one_pad_shown_as_two_opens_the_pause_menu_once(home):
    with sitting(home, new_record(), ["playstation", "xbox"]) as driver:
        for paused in (True, False, True):
            for hand in driver.pads:
                hand.pad.do(Action.PAUSE)
            driver.wait(0.3)
            assert isinstance(driver.top, Pause) == paused


def test_in_a_new_sitting_each_owner_confirms_on_their_pad(home):
    record = new_record(Seat(device=Device.pad(1)), Seat(device=Device.pad(2)))
    with sitting(home, record, ["xbox", "playstation"]) as driver:
        driver.app.screens.home()
        driver.tap("continue")
        driver.step()
        assert driver.top is driver.game
    with sitting(home, pads=["playstation", "xbox"]) as driver:
        playstation, xbox = driver.pads
        driver.tap("continue")
        driver.step()
        assert "Confirm on the pad that plays Imperial." in written(driver)
        xbox.confirm()
        assert isinstance(driver.top, LostPadCard)
        playstation.confirm()
        assert [seat.device for seat in driver.game.match.seats] == ["pad-2", "pad-1"]
        assert driver.top is driver.game
