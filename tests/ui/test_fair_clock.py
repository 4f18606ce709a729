"""The mover is charged exactly the time in which they could see the board and act."""

import pytest

from controllers.intents import TOUCH, Action
from game.match.seats import Seat
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.main import frame
from tests.support.hands import moves_of, new_record, sitting
from tools.scripted_boxes import ScriptedBoxes


def timed(**seat):
    return new_record(Seat(**seat), Seat(**seat), variants=[TIME_PRESSURE])


def board_shows(driver):
    return any(panel.name == "board/bodies" for panel in frame.describe(driver.app))


def test_buying_and_undoing_buys_no_time(home):
    with sitting(home, timed(), speed=1.0) as driver:
        began, clock = driver.time, driver.game.match.clock.left
        while driver.time - began < 60:
            driver.key(Action.CONFIRM)
            driver.wait(0.6)
            driver.key(Action.BACK)
        assert clock - driver.game.match.clock.left == pytest.approx(driver.time - began)


@pytest.mark.parametrize("card", ["tip", "pause", "ready"])
def test_whatever_stops_the_clock_hides_the_board(home, card):
    with sitting(home, timed(), tips=card == "tip", ask_ready=card == "ready") as driver:
        ScriptedBoxes(driver.app).plug()
        if card == "pause":
            driver.key(Action.PAUSE)
        elif card == "ready":
            driver.key(Action.OTHER, Action.CONFIRM)
        driver.settle()
        left = driver.game.match.clock.left
        driver.wait(5)
        assert (driver.game.match.clock.left, board_shows(driver)) == (left, False)
        assert driver.app.boxes.pictures()[0].state == "pause"


def test_without_a_clock_a_card_leaves_the_board_in_sight(home):
    with sitting(home, new_record(), tips=True) as driver:
        assert (driver.top.overlay, board_shows(driver)) == (True, True)


@pytest.mark.parametrize("asker", [0, 1])
def test_at_a_table_nobodys_drawer_stops_the_clock_or_hides_the_board(home, asker):
    with sitting(home, timed(device=TOUCH), layout="table") as driver:
        driver.tap(f"tool{asker}/overview")
        left = driver.game.match.clock.left
        driver.wait(10)
        assert driver.game.inputs.edges[asker].drawer.open
        assert left - driver.game.match.clock.left == pytest.approx(10)
        assert board_shows(driver)


def test_at_a_table_the_movers_tap_goes_through_a_waiting_players_explanation(home):
    with sitting(home, timed(device=TOUCH), layout="table") as driver:
        confirm = driver.box("step1/confirm").centre
        driver.tap("tool0/overview")
        driver.tap(confirm)
        assert (driver.top, moves_of(driver)[-1][:3]) == (driver.game, "buy")
