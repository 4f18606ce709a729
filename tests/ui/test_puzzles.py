"""Puzzles through the real screens: solving, failing, help, the daily one, and a missed win from the review."""

from datetime import date, timedelta

import pytest

from controllers.intents import Action
from game.career import puzzles
from game.career.store import Store
from game.opponents.plutocracy.endgame import Endgame
from game.opponents.plutocracy.puzzles import obvious_turns, winning_advice
from game.ui.screens.puzzles.ending import PuzzleSummary
from game.ui.screens.puzzles.menu import PuzzleMenu
from game.ui.screens.puzzles.screen import open_puzzle
from tests.support import puzzle_scenes
from tests.support.book import solve
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, sitting, written
from tests.support.puzzle_scenes import FIRST

TODAY = date(2026, 12, 25)


def play_through(driver, hand, first_turn):
    hand.make(*first_turn)
    driver.settle()
    while not driver.state.over:
        hand.make(*winning_advice(driver.state.copy())[0])
        driver.settle()
    assert ended_on(driver, PuzzleSummary)


@pytest.mark.parametrize(
    ("device", "layout"), [("pad", "couch"), ("keys", "table"), ("finger", "couch"), ("finger", "table")]
)
def test_the_daily_puzzle_is_solved_with_one_device_and_starts_a_streak(home, device, layout):
    with sitting(home, pads=["xbox"] * (device == "pad"), layout=layout) as driver:
        hand = driver.pads[0] if device == "pad" else {"keys": KeyHand, "finger": FingerHand}[device](driver)
        hand.choose("puzzles", "daily")
        play_through(driver, hand, puzzles.daily(TODAY).solution)
        assert "Solved" in written(driver)
        hand.choose("puzzles")
        assert isinstance(driver.top, PuzzleMenu)
        assert driver.app.store.saves.list() == []
    guest = Store(home).people.get("")
    assert (guest.puzzles, guest.daily("puzzle").current(TODAY)) == ([puzzles.daily(TODAY).key], 1)


def test_the_obvious_turn_is_refuted_and_counts_for_nothing(home):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        hand = KeyHand(driver)
        play_through(driver, hand, obvious_turns(FIRST.position())[0])
        assert (driver.game.attempt.on_course, driver.app.person.puzzles) == (False, [])
        assert "Not this time" in written(driver)
        hand.choose("again")
        assert driver.state.key() == FIRST.position().key()


def test_another_winning_turn_than_the_stored_one_is_accepted(home):
    def other_wins(puzzle):
        endgame = Endgame(puzzle.position().turn, 10**5)
        return [
            turn for turn, after in endgame.turns(puzzle.position()) if turn != puzzle.solution and endgame.wins(after)
        ]

    puzzle, turns = next((puzzle, turns) for puzzle in puzzles.shipped() if (turns := other_wins(puzzle)))
    with sitting(home) as driver:
        open_puzzle(driver.app, puzzle)
        play_through(driver, KeyHand(driver), turns[0])
        assert driver.app.person.puzzles == [puzzle.key]


def test_the_solution_is_lined_up_press_by_press_and_does_not_count(home):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        hand = KeyHand(driver)
        hand.do(Action.PAUSE)
        hand.choose("solution")
        while not driver.state.over:
            driver.until(lambda: driver.game.flow.hint or driver.state.over)
            hand.make(*(driver.game.flow.hint.moves[:1] if driver.game.flow.hint else ()))
        driver.settle()
        assert driver.game.attempt.solved
        assert driver.app.person.puzzles == []


def test_the_position_that_was_set_cannot_be_undone(home):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        driver.key(Action.BACK, Action.BACK)
        assert driver.state.key() == FIRST.position().key()


def test_a_missed_win_is_played_from_the_review(home):
    with sitting(home) as driver:
        puzzle_scenes.reviewed(driver, right=False, tab="puzzle0")
        driver.key(Action.CONFIRM)
        assert "A missed win" in written(driver)
        play_through(driver, KeyHand(driver), driver.game.attempt.puzzle.solution)
        assert driver.game.attempt.solved
        assert driver.app.person.puzzles == []


def test_every_puzzle_has_its_day_and_a_missed_day_ends_the_streak(home):
    days = [TODAY + timedelta(offset) for offset in range(len(puzzles.shipped()))]
    assert {puzzles.daily(day) for day in days} == {*puzzles.shipped()}
    store = Store(home)
    for day in (days[0], days[1], days[1], days[3]):
        solve(store, "", puzzles.daily(day), day)
    solve(store, "", puzzles.daily(days[0]), days[4])
    streak = store.people.get("").daily("puzzle")
    assert (streak.best, streak.current(days[4]), streak.current(days[5])) == (2, 1, 0)
