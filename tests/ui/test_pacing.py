"""The real loop before a stand-in card whose presenting waits for the blank and lets no other thread run.

Time is simulated: it passes only while something sleeps, draws or makes art.
"""

import time
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace

import pytest

from controllers.intents import BOX, Action, Intent
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.toolkit.painter import Painter
from sprites.asset_queue import ASSET_QUEUE
from tests.support.box_scenes import plug_boxes
from tests.support.hands import new_record
from tools.driver import Driver
from tools.stand_in_card import display_at

RATES = [59.94, 60, 120, 144]
ART_STEP = 0.001


class Machine:
    def __init__(self, monkeypatch):
        self.now = 1000.0
        self.spent = Counter()
        self.drawing = 0.004
        """The seconds that a frame takes."""
        monkeypatch.setattr(time, "perf_counter", lambda: self.now)
        monkeypatch.setattr(
            "game.ui.main.loop.time",
            SimpleNamespace(sleep=lambda seconds: self.spend("asleep", seconds), perf_counter=lambda: self.now),
        )
        monkeypatch.setattr(Painter, "paint", lambda *arguments: self.spend("drawing", self.drawing))

    def spend(self, on, seconds):
        self.now += max(seconds, 1e-9)
        self.spent[on] += seconds

    def art(self):
        while True:
            yield self.spend("art", ART_STEP)

    def run(self, home, rate, graphics, prepare=lambda driver: None):
        """A second of a game. Returns how it was spent, and the blanks at which a card showed its frames."""
        with (
            display_at(rate, lambda seconds: self.spend("presenting", seconds)),
            Driver(home, (640, 360), graphics=graphics) as driver,
        ):
            driver.app.launch(new_record(variants=[TIME_PRESSURE]))
            ASSET_QUEUE.finish()
            prepare(driver)
            for seconds in (0.1, 1):
                began, self.spent = self.now, Counter()
                while self.now < began + seconds:
                    driver.step()
                    driver.loop.show()
                    driver.loop.wait()
            return self.spent, driver.window.card and driver.window.card.blanks[-20:]


@pytest.fixture
def machine(monkeypatch):
    return Machine(monkeypatch)


def gaps(blanks):
    return {later - earlier for earlier, later in pairwise(blanks)}


@pytest.mark.parametrize("rate", RATES)
def test_every_blank_gets_a_frame_and_other_threads_have_the_rest_of_the_time(home, machine, rate):
    spent, blanks = machine.run(home, rate, "card")
    assert gaps(blanks) == {1}
    assert spent["presenting"] / rate < 0.0021
    assert spent["asleep"] > 0.99 - rate * (machine.drawing + 0.0021)


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("drawing", [0.004, 0.006])
def test_art_is_made_about_as_fast_with_a_card_as_without_at_60_frames_or_more(home, machine, rate, drawing):
    machine.drawing = drawing
    (plain, _blanks), (card, blanks) = (
        machine.run(home, rate, graphics, lambda driver: ASSET_QUEUE.add_chore(machine.art()))
        for graphics in ("software", "card")
    )
    assert plain["art"] > 0.3
    assert card["art"] > plain["art"] - 0.075, "at most a step a frame less, and a real card draws sooner"
    assert card["presenting"] < 0.15
    assert gaps(blanks) == {1 if rate < 100 else 2}


def test_art_still_gets_on_where_frames_leave_no_time(home, machine):
    machine.drawing = 0.02
    spent, _blanks = machine.run(home, 60, "card", lambda driver: ASSET_QUEUE.add_chore(machine.art()))
    assert spent["art"] >= 7 * ART_STEP


def test_a_driver_that_ignores_vsync_is_held_near_the_rate(home, machine, monkeypatch):
    spent, _blanks = machine.run(home, 60, "card", lambda driver: setattr(driver.window.card, "_sleep", lambda s: None))
    assert 60 <= spent["drawing"] / machine.drawing <= 70


@pytest.mark.parametrize("rate", RATES)
def test_a_press_of_the_box_is_acted_on_while_the_frame_waits_for_its_blank(home, machine, rate):
    with (
        display_at(rate, lambda s: machine.spend("presenting", s)),
        Driver(home, (640, 360), graphics="card") as driver,
    ):
        driver.app.launch(new_record(variants=[TIME_PRESSURE]))
        plug_boxes(driver, 1)
        driver.settle()
        card, planning_when_presented = driver.window.card, []
        presses = [Intent(Action.BOX_PRESS, BOX)]

        def wait_for_press(seconds):
            machine.spend("asleep", 0 if presses else seconds)
            driver.app.boxes._intents.extend(presses)
            presses.clear()

        driver.app.boxes.wait_for_press = wait_for_press
        card._sleep = lambda seconds: planning_when_presented.append(driver.mover.planning)
        driver.loop.pacer.begin_frame()
        driver.loop.show()
        assert planning_when_presented == [True]
