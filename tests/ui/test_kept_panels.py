"""What is kept from frame to frame must be just what would be made afresh."""

from random import Random

import numpy as np
import pygame
import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.ui.frame import draw_still
from game.ui.kit.maker import SheetMaker
from sprites.pixels import view
from sprites.workshop import WORKSHOP
from tools.driver import Driver

GAMES = {
    "plutocracy": lambda rng: new_games.plutocracy(rng, {name: Seat() for name in CORPORATIONS}, False, VARIANTS),
    "solo": lambda rng: new_games.solo(rng, "pegasus", 100, Seat()),
    "empire": lambda rng: new_games.empire(rng, Seat()),
}
PRESSES = [Action.CONFIRM] * 12 + [
    Action.RIGHT,
    Action.OTHER,
    Action.MORE,
    Action.BACK,
    Action.EXPLAIN,
    Action.OVERVIEW,
]


def wrong_pixels(driver, monkeypatch):
    """Between the window as the loop leaves it, and a frame that is described and drawn with nothing kept."""
    for _ in range(2):
        WORKSHOP.finish()
        driver.loop.look_again()
        driver.loop.show()
    fresh = pygame.Surface(driver.app.size, 0, 32)
    with monkeypatch.context() as patch:
        patch.setattr(SheetMaker, "cached", lambda self, key, facts, make: make())
        draw_still(driver.app, fresh)
    return int(np.count_nonzero((view(driver.window.surface()) ^ view(fresh)) & 0xFFFFFF))


@pytest.mark.parametrize(
    ("game", "layout", "margin"),
    [("plutocracy", "couch", 0), ("plutocracy", "table", 5), ("solo", "couch", 5), ("empire", "table", 0)],
)
def test_the_window_shows_what_a_fresh_frame_would(home, monkeypatch, game, layout, margin):
    rng = Random(1)
    with Driver(home, (640, 360), layout=layout, safe_margin=margin, speed=3.0) as driver:
        driver.app.launch(GAMES[game](rng))
        for frame in range(300):
            if frame % 2 == 0:
                driver.key(rng.choice(PRESSES))
            if frame % 70 == 69:
                driver.app.preferences.change(language=rng.choice(["fr", "de"]), large_text=frame < 100)
            driver.step(0.06)
            assert not wrong_pixels(driver, monkeypatch), f"frame {frame}, on {type(driver.top).__name__}"
        assert len(driver.game.match.record.moves) > 25


def test_a_panel_whose_facts_are_left_out_is_noticed(home, monkeypatch):
    with Driver(home, (640, 360)) as driver:
        cached = SheetMaker.cached
        monkeypatch.setattr(SheetMaker, "cached", lambda self, key, facts, make: cached(self, key, None, make))
        driver.app.launch(GAMES["plutocracy"](Random(1)))
        driver.loop.show()
        driver.key(Action.CONFIRM)
        driver.wait(2)
        assert wrong_pixels(driver, monkeypatch)
