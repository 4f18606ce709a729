"""Panels that stand still are not described in every frame, and a full frame puts changes off, but not for long."""

from functools import partial
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from controllers import sdl
from game.ui.main import frame
from game.ui.toolkit import Box, Panel, Place, Viewer
from game.ui.toolkit.budget import MOST_FRAMES_LATE, FrameBudget
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.stage import Stage
from sprites.target import SurfaceTarget
from tools import frames
from tools.driver import Driver

QUICK, FULL = 0.001, 0.01


def square(colour, left=0, size=90):
    panel = Panel("square", Place(Box(left, 0, size, size)))
    panel.plate(panel.area, colour, None, 0)
    return panel


class Scene:
    """One group of panels, with a clock that stands still within a frame."""

    def __init__(self):
        self.around = SimpleNamespace(glance=0, budget=FrameBudget(lambda: 0.0))
        self.maker = PanelMaker(self.around, "test", Viewer())
        self.red = self.described = 0

    def describe(self):
        self.described += 1
        return [square((self.red, 0, 0))]

    def change_after_a_rest(self):
        self.shows()
        self.shows()
        self.red += 1
        self.around.glance += 1

    def shows(self, spent=QUICK, cue=None):
        self.around.budget.begin(spent, limited=True)
        (panel,) = self.maker.steady("group", self.describe, cue)
        self.around.budget.described()
        return panel.marks[0].fill[0]


def test_panels_that_stand_still_are_described_once_a_glance_or_cue():
    scene = Scene()
    for _ in range(20):
        scene.shows()
    assert scene.described == 2
    scene.red, scene.around.glance = 1, 1
    assert [scene.shows() for _ in range(5)] == [1] * 5
    scene.red = 2
    assert [scene.shows(), scene.shows(cue="new")] == [1, 2]


def test_panels_that_move_are_described_in_every_frame_however_full():
    scene = Scene()
    for scene.red in range(20):
        assert scene.shows(1.0) == scene.red


def test_what_is_unhurried_begins_to_change_one_frame_late_unless_its_facts_change():
    scene, shown = Scene(), []
    for value, facts in zip([0, 0, 1, 2, 3, 3, 4], "aaaaaab", strict=True):
        scene.around.budget.begin(FULL, limited=True)
        shown.append(scene.maker.unhurried("key", facts, partial(int, value)))
    assert shown == [0, 0, 0, 2, 3, 3, 4]


def test_a_full_frame_shows_panels_as_they_were_but_input_finds_them_as_they_are():
    scene = Scene()
    scene.change_after_a_rest()
    assert scene.shows(FULL) == 0
    scene.around.glance = None
    assert scene.shows(FULL) == 1


def test_nothing_is_put_off_for_long():
    scene = Scene()
    scene.change_after_a_rest()
    assert [scene.shows(1.0) for _ in range(MOST_FRAMES_LATE + 1)] == [0] * MOST_FRAMES_LATE + [1]


def test_a_machine_whose_frames_are_all_slow_puts_nothing_off():
    scene = Scene()
    for _ in range(60):
        scene.shows(FULL)
    scene.change_after_a_rest()
    assert scene.shows(FULL) == 1


def test_a_panel_whose_picture_is_put_off_stays_in_sight():
    surface, painter = pygame.Surface((1920, 1080), depth=32), Painter(may_renew=lambda name: False)
    for panel in (*[square((255, 0, 0))] * 2, square((0, 255, 0)), square((0, 0, 255), 200, 50)):
        surface.fill("black")
        painter.forget()
        painter.paint(SurfaceTarget(surface), Stage.on(surface.size), [panel])
        assert surface.get_at((45, 45))[:3] == (255, 0, 0)
    assert painter.behind == ["square"]


@pytest.mark.parametrize(
    ("game", "layout"), [("plutocracy", "couch"), ("plutocracy", "table"), ("solo", "couch"), ("empire", "table")]
)
def test_with_time_to_spare_no_frame_of_a_game_shows_a_stale_panel(home, monkeypatch, game, layout):
    def looks(panels):
        return {panel.name: panel.look for panel in panels if not panel.projection}

    describe, shown, rng = frame.describe, [], Random(1)
    monkeypatch.setattr(frame, "describe", lambda app: shown.append(describe(app)) or shown[-1])
    monkeypatch.setattr(FrameBudget, "allows", lambda *anything: True)
    monkeypatch.setattr(Painter, "paint", lambda *anything: None)
    with Driver(home, (640, 360), layout=layout, speed=2.0) as driver:
        driver.app.launch(frames.new_record(game, layout, Random(1)))
        for count in range(900):
            if driver.game.gate.acting and count % 14 == 0:
                driver.post_key(frames.press(rng, driver))
            driver.step()
            driver.loop.look_again()
            driver.loop.show()
            if driver.top is driver.game:
                drawn, fresh = looks(shown.pop()), looks(describe(driver.app))
                assert [name for name in drawn | fresh if drawn.get(name) != fresh.get(name)] == [], count
        assert len(driver.game.match.record.moves) > 10


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_display_that_gets_only_the_changed_areas_shows_whole_frames(home, monkeypatch, layout):
    display, rng, areas_given = pygame.Surface((640, 360), depth=32), Random(1), []

    def present(window, areas):
        areas_given.append(sum(area.w * area.h for area in areas))
        display.blits((window.get_surface(), area, area) for area in areas)
        return True

    monkeypatch.setattr(sdl, "present_areas", present)
    with Driver(home, display.size, layout=layout) as driver:
        driver.app.launch(frames.new_record("plutocracy", layout, Random(1)))
        camera, shots = driver.game.board.staging.camera, frames.tour(driver.game.board)
        for count in range(200):
            if count % 50 == 0:
                camera.move_to(next(shots), 1)
            if driver.game.gate.acting and count % 5 == 0:
                driver.post_key(frames.press(rng, driver))
            driver.step(0.04)
            driver.loop.show()
            assert pygame.image.tobytes(display, "RGB") == pygame.image.tobytes(driver.window.surface(), "RGB"), count
    assert min(areas_given) < display.width * display.height / 2
