"""What is kept from frame to frame must be just what would be made afresh."""

from itertools import count
from random import Random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.ui.main.frame import draw_still
from game.ui.toolkit import Box, Panel, Place, painter
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.stage import Stage
from sprites.asset_queue import ASSET_QUEUE
from sprites.pixels import view
from sprites.target import SurfaceTarget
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
    # Any event begins a new glance.
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    driver.step(0)
    while driver.loop.show() or driver.app.budget.put_off:
        ASSET_QUEUE.finish()
    fresh = pygame.Surface(driver.app.size, 0, 32)
    with monkeypatch.context() as patch:
        patch.setattr(PanelMaker, "cached", lambda self, key, facts, make: make())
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
        cached = PanelMaker.cached
        monkeypatch.setattr(PanelMaker, "cached", lambda self, key, facts, make: cached(self, key, None, make))
        driver.app.launch(GAMES["plutocracy"](Random(1)))
        driver.loop.show()
        driver.key(Action.CONFIRM)
        driver.wait(2)
        assert wrong_pixels(driver, monkeypatch)


def test_panels_that_are_too_many_for_one_frame_all_get_their_turn(monkeypatch):
    """Here each picture uses up the frame's patience, and the topmost panel changes in every frame."""
    ticks = count()
    monkeypatch.setattr(painter, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    surface, impatient, shown = pygame.Surface((1920, 1080), 0, 32), Painter(patience=1.5), []
    for frame in range(6):
        panels = [Panel(str(index), Place(Box(100 * index, 0, 90, 90))) for index in range(3)]
        for panel in panels:
            panel.plate(panel.area, (255, frame if panel is panels[-1] else 0, 0))
        surface.fill("black")
        impatient.forget()
        impatient.paint(SurfaceTarget(surface), Stage.on(surface.size, 0), panels)
        shown.append(sum(surface.get_at((100 * index + 45, 45)).r == 255 for index in range(3)))
    assert shown[0] == 1
    assert shown == sorted(shown)
    assert (shown[-1], impatient.behind) == (3, [])
