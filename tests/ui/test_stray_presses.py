"""A press does only what its owner meant. Here presses come at the pace that the test gives them."""

from random import Random

import pytest

from controllers.intents import BOX, KEYBOARD, Action, Device, Intent
from game.match import new_games
from game.match.seats import Seat
from game.rules.moves import Move
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.app.dialog import Dialog
from game.ui.play.pause import Pause
from game.ui.play.screen import PlayScreen
from tests.support.hands import KeyHand, moves_of, new_record, sitting, written
from tools.driver import FRAME, Driver

CONFIRM = Action.CONFIRM


def hasty(driver):
    driver.settle()
    driver.wait(1)
    driver.deliberate = False


def presses(driver, press, gap, count):
    for _ in range(count):
        press()
        driver.wait(gap, FRAME)


def box(driver, action=Action.BOX_PRESS):
    driver.app.boxes._intents.append(Intent(action, BOX))
    driver.step()


@pytest.mark.parametrize("device", ["keyboard", "pad", "finger", "box"])
@pytest.mark.parametrize("rival", [None, "easy"])
def test_hurrying_stays_hurrying_until_the_hand_has_rested(home, device, rival):
    with sitting(home, new_record(Seat(rival), Seat()), ["xbox"], speed=1.0) as driver:
        driver.key(Action.OTHER)
        spot = driver.box("step1/confirm").centre
        press = {
            "keyboard": lambda: driver.post_key(CONFIRM),
            "pad": lambda: driver.pads[0].pad.do(CONFIRM),
            "finger": lambda: driver.tap(spot),
            "box": lambda: box(driver),
        }[device]
        hasty(driver)
        made = []
        play = driver.game.flow.play
        driver.game.flow.play = lambda move: (made.append(move.verb), play(move))
        presses(driver, press, 0.4 if device != "box" else 0.2, 30)
        assert (made, driver.game.gate.acting, driver.mover.planning) == (["fly"], True, False)
        driver.wait(1.1)
        presses(driver, press, 0.1, 1)
        assert len(made) == 2 or driver.mover.planning


def test_steering_ends_the_hurry_at_once(home):
    with sitting(home, new_record(), speed=1.0) as driver:
        driver.key(Action.OTHER)
        hasty(driver)
        presses(driver, lambda: driver.post_key(CONFIRM), 0.4, 8)
        count = len(moves_of(driver))
        driver.key(Action.OTHER, CONFIRM)
        assert len(moves_of(driver)) == count + 1


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_double_tap_on_plan_does_not_fly(home, by_touch):
    with sitting(home, new_record()) as driver:
        KeyHand(driver).select("fly")
        hasty(driver)
        before = moves_of(driver)
        press = (lambda: driver.tap("step1/confirm")) if by_touch else (lambda: driver.post_key(CONFIRM))
        presses(driver, press, 0.15, 2)
        assert (driver.mover.planning, moves_of(driver)) == (True, before)
        presses(driver, press, 0.1, 1)
        assert moves_of(driver)[-1].startswith("fly")


def test_a_button_that_keeps_its_meaning_takes_quick_taps(home):
    with sitting(home, new_record()) as driver:
        hasty(driver)
        units = driver.mover.offer().chosen.move.number
        presses(driver, lambda: driver.tap("step1/minus"), 0.05, 3)
        assert driver.mover.offer().chosen.move.number == units - 3


def test_a_card_that_has_just_come_up_takes_no_press(home):
    with sitting(home, new_record()) as driver:
        hasty(driver)
        card = Dialog(driver.app, "News")
        driver.app.screens.open(card)
        driver.wait(0.1)
        driver.key(CONFIRM)
        assert driver.top is card


def test_a_double_click_in_a_menu_does_not_run_on_into_the_next(home):
    with Driver(home) as driver:
        driver.top.focus = "plutocracy"
        hasty(driver)
        presses(driver, lambda: driver.post_key(CONFIRM), 0.15, 2)
        assert type(driver.top).__name__ == "LobbyScreen"


@pytest.mark.parametrize("game", ["plutocracy", "empire"])
def test_a_brisk_player_loses_no_press_in_a_whole_game(home, game):
    record = new_record(Seat("easy"), Seat()) if game == "plutocracy" else new_games.empire(Random(1), Seat())
    with sitting(home, record) as driver:
        screen, driver.deliberate = driver.game, False
        while driver.settle() or driver.top is screen:
            driver.wait(0.3, 0.05)
            before = screen.meaning(), len(screen.match.record.moves)
            driver.key(CONFIRM)
            assert (screen.meaning(), len(screen.match.record.moves)) != before
        assert screen.flow.state.over


def test_a_forced_finish_asks_nothing(home):
    with sitting(home, new_record()) as driver:
        while flights := [move for move in driver.state.legal_moves() if move.verb == "fly"]:
            driver.game.flow.play(next(move for move in flights if move.name[0] != "A"))
        driver.settle()
        KeyHand(driver).select("retire")
        driver.key(CONFIRM)
        assert (isinstance(driver.top, PlayScreen), moves_of(driver)[-1]) == (True, "retire")


def timed(*seats):
    return new_record(*seats, variants=[TIME_PRESSURE])


@pytest.mark.parametrize("answer", ["key", "box"])
def test_on_a_shared_device_the_next_person_takes_over_by_name_and_their_clock_starts_then(home, answer):
    with sitting(home, timed(), ask_ready=True) as driver:
        assert driver.game.gate.acting
        driver.key(Action.OTHER, CONFIRM)
        driver.settle()
        assert "Imperial, are you ready?" in written(driver)
        driver.wait(100, 0.5)
        count = len(moves_of(driver))
        assert driver.game.match.clock.left == 90
        box(driver) if answer == "box" else driver.key(CONFIRM)
        driver.wait(5)
        assert (driver.top, driver.question, len(moves_of(driver))) == (driver.game, "", count)
        assert driver.game.match.clock.left == pytest.approx(85, abs=0.15)


@pytest.mark.parametrize(
    ("layout", "devices", "asks"),
    [
        ("couch", ["keyboard", "pad-1"], False),
        ("couch", ["pad-1", "pad-1"], True),
        ("couch", ["touch", "touch"], True),
        ("table", ["touch", "touch"], False),
        ("table", ["pad-1", "pad-1"], True),
    ],
)
def test_only_a_device_that_changes_hands_is_asked_for(home, layout, devices, asks):
    record = new_record(*(Seat(device=Device(device)) for device in devices))
    with sitting(home, record, ["xbox"], layout=layout, ask_ready=True) as driver:
        driver.game.flow.play(Move("fly", "M2"))
        driver.settle()
        assert (driver.question == "ready") == asks


def test_pausing_does_not_answer_for_the_next_person(home):
    with sitting(home, timed(), ask_ready=True) as driver:
        driver.key(Action.OTHER, CONFIRM)
        driver.settle()
        driver.key(Action.PAUSE)
        assert isinstance(driver.top, Pause)
        driver.key(Action.PAUSE)
        assert (driver.question, driver.game.match.clock.left) == ("ready", 90)


def test_continue_says_where_things_stand_and_waits(home):
    with sitting(home, timed(Seat("easy"), Seat(device=KEYBOARD))) as driver:
        driver.wait(10.5)
    with Driver(home, ask_ready=True) as driver:
        driver.key(CONFIRM)
        driver.wait(200, 0.5)
        words = " ".join(written(driver))
        assert all(part in words for part in ("Galactica, are you ready?", "Time 0 of", "at 80 s"))
        box(driver)
        assert (driver.top, int(driver.game.match.clock.left)) == (driver.game, 79)
