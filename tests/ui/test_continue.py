"""Quitting and pressing Continue, through the real screens: sketches, puzzles, a group's helm, cardboard clocks."""

import json
from datetime import date, timedelta

import pytest

from controllers.intents import Action
from game.career import puzzles
from game.career.puzzles import Puzzle
from game.career.store import Store
from game.opponents.plutocracy.puzzles import obvious_turns, winning_advice
from game.records.clock import ClockSheet, ClockTurn, Player
from game.records.reader import parse_game
from game.ui.main.preload import preload
from game.ui.screens.clock.setup import ClockSetup
from game.ui.screens.puzzles.screen import PuzzleScreen, open_puzzle
from tests.support.hands import KeyHand, moves_of, new_record, sitting, written
from tests.support.puzzle_scenes import FIRST

TODAY = date(2026, 12, 25)


def press_continue(driver):
    driver.tap("continue")
    driver.settle()


def win(driver):
    while not driver.state.over:
        KeyHand(driver).make(*winning_advice(driver.state.copy())[0])
        driver.settle()


def test_a_sketch_is_still_lined_up(home):
    with sitting(home, new_record()) as driver:
        hand = KeyHand(driver)
        hand.select("sketch")
        hand.do(Action.CONFIRM, Action.LESS, *[Action.CONFIRM] * 3)
        sketched = [str(hand.turn.sketchbook.next_move), str(hand.turn.sketchbook.next_flight)]
    assert sketched[0] == "buy 3"
    with sitting(home) as driver:
        press_continue(driver)
        for _press in range(3):
            driver.key(Action.CONFIRM)
            driver.settle()
        assert moves_of(driver)[2:4] == sketched


def test_a_try_at_the_daily_puzzle_goes_on_the_next_day_and_counts_for_its_own(home):
    puzzle = puzzles.daily(TODAY)
    with sitting(home) as driver:
        open_puzzle(driver.app, puzzle)
        driver.game.flow.play(puzzle.solution[0])
    with sitting(home) as driver:
        driver.app.today = lambda: TODAY + timedelta(days=1)
        press_continue(driver)
        assert isinstance(driver.top, PuzzleScreen)
        KeyHand(driver).make(*puzzle.solution[1:])
        driver.settle()
        win(driver)
    store = Store(home)
    guest = store.people.get("")
    assert (guest.puzzles, guest.daily("puzzle").finished_on(TODAY), store.saves.list()) == ([puzzle.key], True, [])


@pytest.mark.parametrize("missed_win", [False, True])
def test_a_try_that_has_let_the_win_go_still_says_so_until_the_flight_is_taken_back(home, missed_win):
    puzzle = Puzzle(FIRST.setup, FIRST.opening, FIRST.solution) if missed_win else FIRST
    with sitting(home) as driver:
        open_puzzle(driver.app, puzzle)
        for move in obvious_turns(puzzle.position())[0]:
            driver.game.flow.play(move)
    with sitting(home) as driver:
        driver.tap("continue")
        driver.step()
        attempt = driver.game.attempt
        assert (attempt.on_course, attempt.puzzle.solution) == (False, puzzle.solution)
        assert "That lets the win go." in " ".join(written(driver))
        driver.game.flow.take_back()
        driver.step()
        assert (attempt.on_course, attempt.helped, driver.game.match.last_departure) == (None, True, None)
        assert "Win from here" in " ".join(written(driver))


def test_the_solution_that_was_being_shown_is_still_help(home):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST, guided=True)
        driver.until(lambda: driver.game.flow.hint)
    with sitting(home) as driver:
        press_continue(driver)
        driver.until(lambda: driver.game.flow.hint)
        win(driver)
        assert (driver.game.attempt.solved, driver.app.person.puzzles) == (True, [])


def test_a_try_that_is_untouched_or_begun_again_leaves_no_save(home):
    with sitting(home) as driver:
        open_puzzle(driver.app, FIRST)
        driver.game.flow.play(FIRST.solution[0])
        driver.tap("puzzle/again")
    assert Store(home).saves.list() == []


@pytest.mark.parametrize("change", ["nothing", "puzzle", "setup"])
def test_a_try_from_elsewhere_solves_nothing(home, change):
    with sitting(home) as driver:
        record = puzzles.Terms(FIRST, TODAY).record(driver.app.own_seat())
        record.moves += FIRST.solution
        document = json.loads(record.to_json())
        if change == "puzzle":
            document["puzzle"]["id"] = puzzles.shipped()[1].key
        elif change == "setup":
            document["setup"]["note"] = "edited"
        driver.app.open_record(parse_game(json.dumps(document).encode(), "file")[0], None)
        assert isinstance(driver.game, PuzzleScreen) == (change == "nothing")
        driver.settle()
        win(driver)
        assert driver.app.person.puzzles == []


def panel_of(*turns):
    players = [Player("imperial"), Player("cosmos", side=2)]
    return ClockSheet(players, [ClockTurn("imperial", seconds=seconds) for seconds in turns])


def seconds_in(file):
    return [turn["seconds"] for turn in json.loads(file.read_text())["turns"]]


def test_two_copies_keep_their_own_cardboard_clocks_and_either_can_be_continued(home):
    one, other = Store(home), Store(home)
    assert one.clock.load() is other.clock.load() is None
    for second in range(3):
        one.clock.keep(panel_of(second))
        other.clock.keep(panel_of(40, 50 + second))
    one.close()
    other.close()
    kept = {file.name: seconds_in(file) for file in home.glob("clock*")}
    assert kept == {"clock.json": [2], "clock.bak": [2], "clock-2.json": [40, 52], "clock-2.bak": [40, 52]}
    with sitting(home) as driver:
        driver.app.screens.open(ClockSetup(driver.app))
        offered = []
        for _game in range(3):
            offered.append(len(driver.top.unfinished.turns))
            KeyHand(driver).choose("another")
        assert sorted(offered[:2]) == [1, 2]
        assert offered[2] == offered[0]


def test_a_cardboard_game_is_not_offered_to_another_copy_until_it_has_been_left(home):
    with sitting(home) as driver:
        driver.app.screens.open(ClockSetup(driver.app))
        driver.tap("start")
        driver.tap("player/imperial")
        other = Store(home)
        assert (other.clock.load(), other.clock.others_under_way()) == (None, [])
        other.clock.release()
        driver.app.screens.home()
        assert [turn.corporation for turn in other.clock.load().turns] == ["imperial"]
        other.close()


def test_a_copy_that_only_shows_its_title_holds_no_cardboard_game(home):
    earlier = Store(home)
    earlier.clock.keep(panel_of(7))
    earlier.close()
    with sitting(home) as driver:
        assert sum(1 for _step in preload(driver.app)) > 100
        other = Store(home)
        assert other.clock.load() == panel_of(7)
        other.close()
