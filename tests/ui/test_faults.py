"""Kills, bad disks and unexpected errors, met by the whole game."""

import errno
import os
from pathlib import Path
from random import Random

import pygame
import pytest

from controllers.intents import Action
from game.career.store import Store
from game.records.crash import Logged
from game.records.reader import parse_game, read_record
from game.ui.app.dialog import Dialog
from game.ui.main import crash
from game.ui.screens.title.screen import Title
from tests.support.menu_scenes import words_on
from tests.support.proofreading import picture, written_on
from tests.support.records import GAMES, record
from tools import kill_test
from tools.autoplay import play_a_frame
from tools.driver import Driver
from tools.kill_test import Progress


@pytest.fixture
def driver(home):
    with Driver(home, (640, 360), speed=4.0) as driver:
        yield driver


def break_disk(monkeypatch, code=errno.ENOSPC):
    """Permissions would not do: they do not bind an administrator."""

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "replace", refuse)


def play(driver, moves):
    played, rng = driver.game.match.record.moves, Random(1)
    goal = len(played) + moves
    while len(played) < goal:
        play_a_frame(driver, rng)
    return played[:]


def on_screen(driver):
    return " ".join(line.text for panel in picture(driver.app, driver.window.surface()) for line in written_on(panel))


@pytest.mark.parametrize("mode", ["time-pressure", *GAMES[1:]])
def test_continue_resumes_a_killed_game(tmp_path, mode):
    verdicts = kill_test.kill_often(tmp_path / mode, mode, 1, Random(1))
    assert verdicts.total() == 1
    assert not [words for words in verdicts if words.startswith("LOST")]


def test_the_kill_test_notices_a_lost_move_and_a_lost_game(home):
    store = Store(home)
    store.saves.write("a", record(9))
    store.close()
    before = Progress("a", list(map(str, record(9).moves)))
    assert "LOST" not in kill_test.verdict(home, before, before)
    assert "move is missing" in kill_test.verdict(home, before, Progress("a", before.moves[:-1]))
    assert "did not resume" in kill_test.verdict(home, before, Progress("b", []))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_play_goes_on_with_a_warning_on_a_bad_disk(driver, home, monkeypatch, game, code, words):
    driver.app.launch(record(9, game))
    with monkeypatch.context() as patch:
        break_disk(patch, code)
        play(driver, 1)
        driver.step()
        assert words in on_screen(driver)
        moves = play(driver, 4)
        driver.app.screens.home()
        driver.tap("continue")
        assert driver.game.match.record.moves == moves
    moves = play(driver, 1)
    driver.step()
    assert "works again" in on_screen(driver)
    assert Store(home).saves.latest_unfinished().record.moves == moves


def test_the_game_starts_and_plays_where_no_data_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    with Driver(tmp_path / "file" / "home", (640, 360)) as driver:
        driver.tap("plutocracy")
        driver.tap("start")
        driver.step()
        assert "nothing is being saved" in " ".join(driver.app.toasts.messages)
        play(driver, 3)


def test_the_pause_menu_does_not_promise_a_save_that_failed(driver, monkeypatch):
    driver.app.launch(record(9))
    break_disk(monkeypatch)
    play(driver, 1)
    driver.key(Action.PAUSE)
    assert "Every move is saved" not in words_on(driver)


def fail(*_):
    raise ZeroDivisionError("staged")


def run_into_an_error(driver):
    """Run the real loop until it has told of an error and drawn one more frame. Returns what it told."""
    told = []

    def tell(message):
        told.append(message)
        pygame.event.post(pygame.Event(pygame.QUIT))

    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0))
    assert crash.run_guarded(driver.loop, tell) == 1
    return told[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("part", ["handle", "update", "describe"])
def test_an_unexpected_error_saves_logs_the_record_and_tells_where(driver, home, game, part):
    driver.app.launch(record(9, game))
    moves = play(driver, 2)
    setattr(driver.game, part, fail)
    told = run_into_an_error(driver)
    (saved,), (log,) = home.glob("saves/*.json"), home.glob("logs/*.log")
    assert read_record(saved).moves == moves
    trace, logged = log.read_bytes().split(b"Record:\n")
    assert b"ZeroDivisionError: staged" in trace
    assert parse_game(logged, "log")[0].moves == moves
    assert isinstance(driver.top, Dialog)
    for path in map(str, (saved, log)):
        assert path in told
        assert path.replace(" ", "") in on_screen(driver).replace(" ", "")
    driver.key(Action.CONFIRM)
    driver.tap("continue")
    assert driver.game.match.record.moves[: len(moves)] == moves


def test_an_error_on_a_full_disk_does_not_claim_that_the_game_is_saved(driver, monkeypatch):
    break_disk(monkeypatch)
    driver.app.launch(record(9))
    driver.game.update = fail
    assert "is saved" not in run_into_an_error(driver)


def test_an_error_that_comes_again_as_the_screen_closes_is_still_told(driver, home):
    driver.app.launch(record(9))
    driver.game.update = driver.game.closed = fail
    assert str(next(home.glob("saves/*.json"))) in run_into_an_error(driver)


def test_errors_that_keep_coming_end_the_sitting(driver, monkeypatch):
    monkeypatch.setattr(Title, "describe", fail)
    told = []
    with pytest.raises(Logged, match=r"plutocracy-crash-.*\.log"):
        crash.run_guarded(driver.loop, told.append)
    assert len(told) == 2
