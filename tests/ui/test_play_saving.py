"""Saving, continuing, opening and picturing a game."""

import os
import subprocess
import sys

import pygame
import pytest

from controllers.intents import Action, Device
from game.match.seats import Seat
from game.records.reader import read_record
from game.ui.screens.title.screen import Title
from tests.support import records
from tests.support.hands import KeyHand, moves_of, new_record, sitting, written


def run(*arguments, **environment):
    given = {key: value for key, value in {**os.environ, **environment}.items() if value is not None}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, cwd=records.ROOT, env=given, capture_output=True, text=True, timeout=60)


def test_every_move_and_undo_is_on_disk_at_once(home):
    with sitting(home, new_record()) as driver:
        keys, match = KeyHand(driver), driver.game.match
        for move in ("buy 1", "seat", None, "fly M0"):
            keys.make(move) if move else keys.do(Action.BACK)
            assert read_record(driver.app.store.saves.path(match.save_id)).moves == match.record.moves
        assert len(driver.app.store.saves.list()) == 1


def test_continue_resumes_in_the_middle_of_a_turn_with_the_same_seats(home):
    with sitting(home, new_record(Seat("hard"), Seat())) as driver:
        KeyHand(driver).make("buy 2")
        position = driver.state.summary()
    with sitting(home) as driver:
        keys = KeyHand(driver)
        keys.confirm()
        assert driver.director.shown.summary() == position
        assert [seat.level for seat in driver.game.match.seats] == ["hard", None]
        keys.do(Action.BACK)
        assert moves_of(driver)[-1] == "start saturn"
        assert len(driver.app.store.saves.list()) == 1


def test_a_game_on_pads_is_continued_without_them(home):
    with sitting(home, new_record(Seat(device=Device("pad-1")), Seat(device=Device("pad-2"))), pads=("xbox", "xbox")):
        pass
    with sitting(home) as driver:
        keys = KeyHand(driver)
        keys.choose("continue")
        for who in ("Imperial", "Galactica"):
            assert f"Waiting for {who}" in written(driver)
            keys.choose("take")
        keys.make("fly M0", "buy 1")


def test_leaving_while_the_computer_thinks_loses_nothing(home):
    with sitting(home, new_record(Seat("easy"), Seat())) as driver:
        keys = KeyHand(driver)
        keys.make("fly M0")
        keys.do(Action.PAUSE)
        keys.choose("title", "continue")
        driver.settle()
        assert driver.state.turn == 1
        assert moves_of(driver)[2] == "fly M0"


@pytest.mark.parametrize("game", records.GAMES)
def test_a_dropped_file_opens_and_is_left_as_it_was(home, tmp_path, game):
    record = records.record(12, game)
    file = records.written(tmp_path, record.to_json())
    with sitting(home, new_record()) as driver:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
        driver.step()
        assert driver.game.match.record.moves[:12] == record.moves
        driver.picture()
        assert len(driver.app.store.saves.list()) == 2
    assert file.read_text() == record.to_json()


def test_a_dropped_file_that_is_no_record_is_named_and_changes_nothing(home, tmp_path):
    with sitting(home) as driver:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(records.written(tmp_path, "{", "torn.json"))))
        driver.step()
        assert isinstance(driver.top, Title)
        assert "torn.json" in driver.app.toasts.messages[-1]


def test_a_screenshot_is_the_same_each_time_in_both_layouts(home, tmp_path):
    file, pictures = records.written(tmp_path, records.record(20).to_json()), {}
    for layout in ("couch", "table"):
        for attempt in "12":
            out = tmp_path / f"{layout}{attempt}.png"
            done = run("screenshot", file, out, "--size", "640x400", "--layout", layout, PYTHONHASHSEED=attempt)
            assert (done.returncode, done.stderr) == (0, "")
            assert pygame.image.load(out).size == (640, 400)
            assert pictures.setdefault(layout, out.read_bytes()) == out.read_bytes()
    assert pictures["couch"] != pictures["table"]
    assert not home.exists()


def test_without_a_display_there_is_one_clear_line():
    done = run(SDL_VIDEODRIVER="no-such-display")
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert "no display" in done.stderr
