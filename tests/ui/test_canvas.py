"""A frame that reuses the last one's pixels must be the very frame that is drawn from nothing."""

from random import Random

import numpy as np
import pygame
import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from sprites.pixels import view
from tools.driver import Driver

GAMES = {
    "plutocracy": lambda rng: new_games.plutocracy(rng, {name: Seat() for name in CORPORATIONS}, False, VARIANTS),
    "solo": lambda rng: new_games.solo(rng, "pegasus", 100, Seat()),
    "empire": lambda rng: new_games.empire(rng, Seat()),
}
PRESSES = [Action.CONFIRM] * 12 + [Action.RIGHT, Action.OTHER, Action.BACK, Action.EXPLAIN, Action.OVERVIEW]


def wrong_pixels(driver):
    app, fresh = driver.app, pygame.Surface(driver.app.size, 0, 32)
    kept = driver.picture()
    in_use = app._canvas, app._beneath, app._painter
    app._canvas, app._beneath, app._painter = Canvas(), (fresh.copy(), Canvas()), Painter()
    app.draw(fresh)
    app._canvas, app._beneath, app._painter = in_use
    return int(np.count_nonzero((view(kept) ^ view(fresh)) & 0xFFFFFF))


@pytest.mark.parametrize(
    ("game", "layout", "margin"),
    [("plutocracy", "couch", 0), ("plutocracy", "table", 5), ("solo", "couch", 5), ("empire", "table", 0)],
)
def test_mended_frames_match_fresh_ones(home, game, layout, margin):
    rng = Random(1)
    with Driver(home, (640, 360), layout=layout, safe_margin=margin, speed=2.0) as driver:
        driver.app.launch(GAMES[game](rng))
        for frame in range(300):
            if frame % 3 == 0:
                driver.key(rng.choice(PRESSES))
            driver.step(0.06)
            assert not wrong_pixels(driver), f"frame {frame}, on {type(driver.top).__name__}"


def test_a_quiet_frame_touches_little_of_the_screen(home, monkeypatch):
    changed, show = [], Canvas.show
    monkeypatch.setattr(Canvas, "show", lambda *given, **named: changed.append(show(*given, **named)))
    with Driver(home, (1920, 1080)) as driver:
        driver.app.launch(GAMES["plutocracy"](Random(1)))
        for _ in range(3):
            driver.wait(1)
            driver.picture()
    areas = [sum(rect.w * rect.h for rect in rects) / (1920 * 1080) for rects in changed]
    assert areas[0] >= 1
    assert areas[-1] < 0.25


def test_a_window_that_was_covered_is_drawn_whole(home):
    with Driver(home, (640, 360)) as driver:
        driver.wait(1)
        driver.picture().fill("red")
        assert wrong_pixels(driver)
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        driver.step()
        assert not wrong_pixels(driver)
