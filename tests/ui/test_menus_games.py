"""Saved games and the scenarios, through the real event loop."""

import threading

import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.scenarios import SCENARIOS, solo_setup
from game.ui.screens.saves.screen import PER_PAGE, SavedGames
from game.ui.screens.solo_menu.screen import Scenarios
from tests.support.menu_scenes import SCENES, opened, plug, save, words_on
from tests.support.records import GAMES, record
from tests.support.waiting import wait_until
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def test_saves_are_told_apart_by_progress_or_result(driver):
    for game in GAMES:
        save(driver, None, game)
        save(driver, 12, game)
    opened(driver, SavedGames)
    assert "Round 3 of 13" in words_on(driver)
    assert "Time 15 of 120" in words_on(driver)
    driver.click("tabs/1")
    for words in ("Survived with 16 points.", "Lost with 4 passengers delivered.", "Galactica won with 5 Councilors."):
        assert words in words_on(driver)
    assert str(driver.app.store.saves.folder) in words_on(driver).replace(" ", "")


def test_a_save_on_a_later_page_is_continued_under_its_own_name(driver):
    oldest = save(driver, 30)
    for _ in range(PER_PAGE):
        save(driver, 12)
    opened(driver, SavedGames)
    driver.tap("page/right")
    driver.tap("open/0")
    assert driver.game.match.record.moves[:30] == record(30).moves
    assert driver.game.match.save_id == oldest


def test_deleting_asks_first_and_an_emptied_page_goes(driver):
    oldest, *others = [save(driver, 12) for _ in range(PER_PAGE + 1)]
    screen, saves = opened(driver, SavedGames), driver.app.store.saves
    driver.tap("page/right")
    driver.tap("delete/0")
    driver.key(Action.CONFIRM)
    assert saves.path(oldest).exists()
    driver.key(Action.CONFIRM, Action.DOWN, Action.CONFIRM)
    assert {info.id for info in screen.shown} == {info.id for info in saves.list()} == set(others)


def test_frames_go_on_while_the_saves_are_read(driver, monkeypatch):
    save(driver, 12, "micro-space-empire")
    saves, answer = driver.app.store.saves, threading.Event()
    survey = saves.survey

    def slow_survey():
        while not answer.is_set():
            yield None
        yield from survey()

    monkeypatch.setattr(saves, "survey", slow_survey)
    driver.app.screens.open(SavedGames(driver.app))
    driver.wait(1)
    assert "Reading" in words_on(driver)
    answer.set()
    wait_until(lambda: driver.step() or "Round 3 of 13" in words_on(driver))


def test_a_pad_picks_a_scenario_and_a_length(driver):
    pad = plug(driver)
    opened(driver, Scenarios)
    for action in (Action.DOWN, Action.RIGHT, Action.CONFIRM, Action.UP, Action.RIGHT, Action.DOWN, Action.CONFIRM):
        pad.do(action)
        driver.step()
    started = driver.game.match.record
    assert started.setup == solo_setup(SCENARIOS["snake"], 140)
    assert started.extra["board"] == "snake-140"


@pytest.mark.parametrize(("key", "board"), [("random", "random-120"), ("daily", "daily-2026-12-25")])
def test_touch_starts_a_random_or_the_daily_game(driver, key, board):
    opened(driver, Scenarios)
    driver.tap(f"scenario/{key}")
    driver.tap("play")
    started = driver.game.match.record
    assert started.extra["board"] == board
    daily = new_games.daily_solo(driver.app.today(), Seat())
    assert (started.extra["seed"] == daily.extra["seed"]) == (key == "daily")


def test_results_are_kept_for_each_length_and_the_first_unbeaten_scenario_is_offered(driver):
    SCENES["scenarios-orion"](driver)
    assert driver.top.chosen == "vela"
    assert "Wins: 2 · Attempts: 3 Best result: 27 passengers delivered" in words_on(driver)
    driver.tap("length/left")
    assert "Wins" not in words_on(driver)
