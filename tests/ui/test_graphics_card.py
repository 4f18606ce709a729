"""Drawing through SDL's renderer. Its software renderer and Mesa's emulated OpenGL stand in for a card."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from pygame._sdl2.video import Renderer

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.moves import Move
from game.ui.display import adapters, graphics
from game.ui.main.frame import draw_still
from game.ui.toolkit.camera import Shot
from sprites.asset_queue import ASSET_QUEUE
from sprites.gpu import GpuTarget
from tools.display import can_fake_a_screen, fake_screen
from tools.driver import Driver

SIZE = (960, 540)


@pytest.fixture
def card(monkeypatch):
    monkeypatch.setattr(graphics, "may_have_card", lambda: True)
    monkeypatch.setattr(graphics, "Renderer", lambda window, **asked: Renderer(window, accelerated=0))
    monkeypatch.setattr(graphics, "is_fast", lambda renderer: True)


def play(driver):
    driver.app.launch(new_games.plutocracy(Random(1), {"imperial": Seat(), "cosmos": Seat()}, True))
    driver.settle()
    driver.key(Action.CONFIRM)
    driver.settle()
    driver.loop.show()


def notices(driver):
    driver.step()
    panels = driver.app.toasts.panels(driver.top.frame)
    return " ".join(getattr(mark, "text", "") for panel in panels for mark in panel.marks)


def fail(*arguments, **named):
    raise pygame.error("The device was lost")


def test_a_fast_card_is_used_unless_the_setting_says_software(home, card):
    with Driver(home, SIZE) as driver:
        play(driver)
        for way, used in [("auto", True), ("software", False), ("card", True)]:
            driver.app.preferences.change(graphics=way)
            driver.step()
            assert driver.loop.show()
            assert (driver.window.card is not None, driver.window.size) == (used, SIZE)


def test_a_card_that_cannot_be_opened_is_only_mentioned_to_those_who_asked_for_it(home, card, monkeypatch):
    monkeypatch.setattr(graphics, "Renderer", fail)
    for way, mentioned in [("auto", False), ("card", True)]:
        with Driver(home, SIZE, graphics=way) as driver:
            assert driver.loop.show()
            assert (driver.window.card, "graphics card" in notices(driver)) == (None, mentioned)


@pytest.mark.parametrize("step", ["stretch", "present"])
def test_a_card_that_fails_in_a_game_hands_over_to_the_processor(home, card, monkeypatch, step):
    with Driver(home, SIZE) as driver:
        play(driver)
        game, moves = driver.game, len(driver.game.match.record.moves)
        monkeypatch.setattr(GpuTarget, step, fail)
        driver.step()
        assert driver.loop.show()
        assert (driver.window.card, driver.top) == (None, game)
        assert pygame.surfarray.array3d(driver.window.surface()).any()
        assert "graphics card" in notices(driver)
        driver.key(Action.CONFIRM, Action.CONFIRM)
        assert driver.app.running
        assert len(game.match.record.moves) > moves


def test_a_card_that_is_reset_gets_its_pictures_again(home, card):
    with Driver(home, SIZE) as driver:
        play(driver)
        driver.key(Action.PAUSE)
        driver.loop.show()
        old = driver.window.card
        pygame.event.post(pygame.Event(pygame.RENDER_DEVICE_RESET))
        driver.step()
        assert driver.loop.show()
        assert driver.window.card not in (None, old)


def test_a_card_follows_the_parts_of_the_orrery_that_are_painted_again(home, card):
    with Driver(home, SIZE, keep_map=True) as driver:
        play(driver)
        target, pictures, plain = driver.window.card, [], pygame.Surface(SIZE, 0, 32)
        present = target.present
        target.present = lambda: (pictures.append(target.read()), present())
        driver.game.flow.play(Move("fly", "N2"))
        driver.game.flow.play(Move("fly", "N2"))
        driver.until(lambda: driver.loop.show() and not driver.director.busy)
        for _ in range(40):
            driver.step(0.05)
            driver.loop.show()
        draw_still(driver.app, plain)
        ours, theirs = (pygame.surfarray.array3d(each).astype(int) for each in (plain, pictures[-1]))
        assert driver.state.now > 3
        assert np.mean(abs(ours - theirs).max(axis=2) > 48) < 0.002


def differences(home):
    """In each of some scenes, the share of pixels that the card draws clearly unlike the processor."""

    def compare():
        driver.wait(0.5)
        plain = pygame.Surface(SIZE, 0, 32)
        draw_still(driver.app, plain)
        ASSET_QUEUE.finish()
        card, pictures = driver.window.card, []
        card.present = lambda: pictures.append(card.read())
        while driver.loop.show():
            pass
        ours, theirs = (pygame.surfarray.array3d(each).astype(int) for each in (plain, pictures[-1]))
        return float(np.mean(abs(ours - theirs).max(axis=2) > 48))

    with Driver(Path(home), SIZE, graphics="card", keep_map=True) as driver:
        if driver.window.card is None:
            return None
        shares = {"title": compare()}
        play(driver)
        driver.key(Action.OTHER)
        shares["planner"] = compare()
        driver.key(Action.BACK)
        driver.game.board.staging.close_in(Shot(lambda: (150, 0), 3, 0.6))
        driver.wait(2)
        shares["close-up"] = compare()
        driver.key(Action.PAUSE)
        shares["pause"] = compare()
        driver.app.launch(new_games.empire(Random(1), Seat()))
        shares["empire"] = compare()
    return shares


def runs_while_presenting(home):
    """How often another thread gets to run during ten presents, if only blocking calls let it."""
    with Driver(Path(home), SIZE, graphics="card") as driver:
        card, runs, done = driver.window.card, [], threading.Event()

        def run():
            while not done.wait(0.0002):
                runs.append(True)

        usual, thread = sys.getswitchinterval(), threading.Thread(target=run)
        sys.setswitchinterval(100)
        thread.start()
        before = len(runs)
        for _frame in range(10 if card else 0):
            card.darken(0.5)
            card.present()
        count = len(runs) - before
        done.set()
        thread.join()
        sys.setswitchinterval(usual)
    return count


def report_on_opengl(home):
    graphics.may_have_card = lambda: True
    with Driver(Path(home), SIZE) as driver:
        play(driver)
        taken = driver.window.card is not None
    print(json.dumps({"taken": taken, "differences": differences(home), "runs": runs_while_presenting(home)}))


@pytest.mark.skipif(not can_fake_a_screen() and not os.environ.get("CI"), reason="needs Xvfb")
def test_emulated_opengl_is_not_taken_for_a_card_but_draws_the_same_picture(home):
    script = f"from tests.ui.test_graphics_card import report_on_opengl; report_on_opengl({str(home)!r})"
    with fake_screen((1280, 720)) as variables:
        environment = {**os.environ, **variables, "LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "0"}
        root = Path(__file__).resolve().parents[2]
        done = subprocess.run([sys.executable, "-c", script], cwd=root, env=environment, stdout=subprocess.PIPE)
    report = json.loads(done.stdout)
    if report["differences"] is None and not os.environ.get("CI"):
        pytest.skip("needs Mesa")
    assert not report["taken"]
    assert report["runs"], "presenting holds the GIL"
    assert max(report["differences"].values()) < 0.005, report


@pytest.mark.parametrize(
    ("ids", "skipped"),
    [
        ([r"PCI\VEN_0000&DEV_0000"], True),
        ([r"ROOT\BasicDisplay"], True),
        ([r"ROOT\BasicDisplay", r"PCI\VEN_10DE&DEV_2484"], False),
        ([""], False),
        ([], False),
    ],
)
def test_windows_skips_the_race_only_if_it_surely_has_no_card(ids, skipped):
    assert adapters.only_stand_ins(ids) is skipped


@pytest.mark.parametrize(("card_seconds", "fast"), [(3, False), (1, True)])
def test_a_stall_of_the_processor_does_not_let_a_slow_card_win_the_race(monkeypatch, card_seconds, fast):
    spent = []
    monkeypatch.setattr(graphics, "time", SimpleNamespace(perf_counter=lambda: sum(spent)))
    monkeypatch.setattr(graphics.SurfaceTarget, "stretch", lambda *drawn: spent.append(1 if spent else 100))
    monkeypatch.setattr(GpuTarget, "stretch", lambda *drawn: spent.append(card_seconds))
    pygame.display.init()
    window = pygame.Window("race", SIZE, hidden=True)
    assert graphics.is_fast(Renderer(window, accelerated=0, target_texture=True)) == fast
    window.destroy()
