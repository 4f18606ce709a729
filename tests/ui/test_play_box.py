"""The shipped firmware under MicroPython, against the real game through pyserial."""

import pytest

from controllers.box.status import BoxState
from controllers.intents import Action
from game.match.seats import Seat
from game.rules.moves import Move
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.app.options import PlayOptions
from game.ui.play.pause import Pause
from tests.support.box_rig import BoxRig
from tests.support.hands import KeyHand, moves_of, new_record, sitting, written
from tests.support.waiting import wait_until

OVERRUN_TONE = 440


class Table:
    """A timed game with a box. The game's time stands still while the box is waited for."""

    def __init__(self, driver, rig):
        self.driver, self.rig, self.keys = driver, rig, KeyHand(driver)
        self.arrived = []
        poll = driver.app.boxes.poll

        def noting_poll():
            intents = poll()
            self.arrived += intents
            return intents

        driver.app.boxes.poll = noting_poll
        self.use(driver.app.boxes.start)

    def until(self, condition):
        wait_until(lambda: self.driver.step(0) or condition())

    def use(self, act):
        """Do something to the box, and wait until the game has heard of it."""
        count = len(self.arrived)
        act()
        self.until(lambda: len(self.arrived) > count)

    def flights(self):
        return [move for move in moves_of(self.driver) if move.startswith("fly")]


@pytest.fixture
def table(home, tmp_path):
    record = new_record(variants=[TIME_PRESSURE])
    with BoxRig(tmp_path) as rig, sitting(home, record, options=PlayOptions(timer_boxes=[rig.port])) as driver:
        yield Table(driver, rig)


def test_a_press_opens_the_planner_and_the_next_one_flies(table):
    table.use(table.rig.press)
    assert table.keys.turn.planning
    assert "No flight is lined up" in table.driver.app.toasts.messages[-1]
    table.keys.line_up(Move.parse("fly M0 +1"))
    table.driver.wait(1.1)
    table.use(table.rig.press)
    assert table.flights() == ["fly M0 +1"]


def test_a_bouncing_switch_is_one_press(table):
    table.keys.line_up(Move.parse("fly M0"))
    count = len(table.arrived)
    table.rig.bounce()
    table.rig.hold()
    table.until(lambda: isinstance(table.driver.top, Pause))
    assert (table.flights(), len(table.arrived) - count) == (["fly M0"], 2)


@pytest.mark.parametrize("gap", [0, 0.8])
def test_a_double_press_never_ends_two_turns(table, gap):
    table.keys.line_up(Move.parse("fly M0"))
    table.use(table.rig.press)
    table.driver.wait(gap)
    table.use(table.rig.press)
    table.driver.settle()
    assert table.flights() == ["fly M0"]
    assert not table.keys.turn.planning


def test_a_long_press_pauses_and_resumes_and_a_short_one_does_nothing_between(table):
    table.keys.line_up(Move.parse("fly M0"))
    table.use(table.rig.hold)
    assert isinstance(table.driver.top, Pause)
    table.use(table.rig.press)
    assert isinstance(table.driver.top, Pause)
    table.use(table.rig.hold)
    assert (table.driver.top, table.flights()) == (table.driver.game, [])


def test_a_press_outside_a_humans_turn_does_nothing(table):
    driver = table.driver
    driver.app.launch(new_record(Seat(), Seat("easy"), variants=[TIME_PRESSURE]))
    messages = driver.app.toasts.messages
    table.use(table.rig.press)
    assert (table.flights(), driver.app.toasts.messages) == ([], messages)
    assert not any(turn.planning for turn in driver.turns)


def test_a_press_does_not_skip_the_question_before_the_sun(table):
    table.keys.line_up(Move("fly", "A5", 55))
    for _ in range(2):
        table.driver.wait(1.1)
        table.use(table.rig.press)
        assert "Fly into the Sun?" in written(table.driver)
    assert not table.flights()


def test_the_ring_drains_and_an_overrun_sounds_on_the_box(table):
    table.until(lambda: table.rig.lit() == 24)
    table.driver.wait(46, 1)
    table.until(lambda: table.rig.lit() == 12)
    assert OVERRUN_TONE not in table.rig.tones()
    table.driver.wait(45, 1)
    assert moves_of(table.driver)[-1] == "timeout"
    table.until(lambda: OVERRUN_TONE in table.rig.tones() and table.rig.lit() == 24)


def test_unplugged_the_game_says_so_and_goes_on_and_replugged_the_box_works_again(table):
    driver = table.driver
    table.use(table.rig.unplug)
    assert any("timer box is gone" in message for message in driver.app.toasts.messages)
    driver.wait(10, 1)
    assert driver.game.match.clock.left == pytest.approx(80, abs=0.1)
    table.use(table.rig.replug)
    assert driver.app.boxes.status.state is BoxState.CONNECTED
    table.keys.line_up(Move.parse("fly M0"))
    table.use(table.rig.press)
    assert table.flights() == ["fly M0"]


@pytest.mark.parametrize("card", [Action.OVERVIEW, Action.EXPLAIN])
def test_the_box_works_under_a_card_behind_which_the_clock_runs(table, card):
    table.keys.line_up(Move.parse("fly M0"))
    table.keys.do(card)
    table.use(table.rig.hold)
    assert isinstance(table.driver.top, Pause)
    table.keys.choose("resume")
    table.keys.do(card)
    table.use(table.rig.press)
    assert table.flights() == ["fly M0"]
