"""The camera by itself, and the boards behind it."""

from itertools import pairwise
from math import cos, dist
from random import Random

import pygame
import pytest

from controllers.intents import KEYBOARD, TOUCH
from game.match import new_games
from game.match.seats import Seat
from game.opponents import suggest
from game.rules.board import BODIES, SPOTS
from game.ui.toolkit import Box, Place
from game.ui.toolkit.camera import Camera, Shot
from game.ui.toolkit.timeline import Timeline
from sprites.asset_queue import ASSET_QUEUE
from sprites.target import SurfaceTarget
from tools.driver import Driver

WORLD = Box(-400, -300, 800, 600)
VIEW = Box(100, 50, 1600, 900)


def new_camera(turns=0):
    timeline = Timeline()
    return Camera(timeline, WORLD, Place(VIEW, turns)), timeline


def look(camera, shot):
    camera.move_to(shot, 0)
    camera.update()


def test_a_point_comes_back_through_any_view():
    rng = Random(1)
    for turns in [0, 1, 2, 3] * 20:
        camera, _ = new_camera(turns)
        subject, point = [(rng.uniform(-400, 400), rng.uniform(-300, 300)) for _ in range(2)]
        look(camera, Shot(lambda subject=subject: subject, rng.uniform(0.5, 20), rng.uniform(0, 1.2)))
        assert camera.project(subject) == pytest.approx(VIEW.centre)
        assert camera.projection.source_of(camera.project(point)) == pytest.approx(point)


def test_the_wide_view_fits_the_world_and_a_tilt_foreshortens_it():
    camera, _ = new_camera()
    assert [camera.project((0, y))[1] for y in (-300, 300)] == [VIEW.y, VIEW.bottom]
    look(camera, Shot(lambda: (0, 0), 2, 0.8))
    assert camera.project((10, 10)) == pytest.approx((VIEW.centre[0] + 30, VIEW.centre[1] + 30 * cos(0.8)))


def test_the_camera_follows_its_subject_and_keeps_it_in_view_on_the_way():
    camera, timeline = new_camera()
    camera.move_to(Shot(lambda: (380 - 20 * timeline.now, 280), 12), 1)
    for _ in range(120):
        timeline.advance(1 / 60)
        camera.update()
        assert VIEW.holds(camera.project(camera.shot.subject()))
    assert camera.project((340, 280)) == pytest.approx(VIEW.centre)


def test_a_held_camera_stands_still_and_then_goes_on_without_a_jump():
    camera, timeline = new_camera()
    camera.move_to(Shot(lambda: (300, 0), 2), 0.5)
    places = []
    for frame in range(120):
        timeline.advance(1 / 60)
        camera.update(held=5 <= frame < 60)
        places.append(camera.project((300, 0)))
    assert len(set(places[4:60])) == 1
    assert max(dist(*pair) for pair in pairwise(places)) < 60
    assert places[-1] == pytest.approx(VIEW.centre)


def start(driver):
    driver.app.launch(new_games.plutocracy(Random(1), {"imperial": Seat(), "cosmos": Seat()}, True))
    driver.settle()
    return driver.game.board


def fix_camera(driver, shot):
    staging = driver.game.board.staging
    staging.pull_back = lambda *seconds: None
    staging.camera.move_to(shot, 0)
    driver.wait(0.3)


@pytest.mark.parametrize("layout", ["couch", "table"])
@pytest.mark.parametrize("body", [BODIES.index("mars"), BODIES.index("jupiter")])
def test_a_tap_picks_the_body_that_the_camera_shows_there(home, layout, body):
    with Driver(home, layout=layout, keep_map=True) as driver:
        board = start(driver)
        for seat in driver.game.match.seats:
            seat.device = TOUCH if seat is driver.game.match.seat else KEYBOARD
        x, y = board.system.body_at(body)
        fix_camera(driver, Shot(lambda: (x + 40, y - 20), 5, 0.7))
        at = board.staging.camera.project((x, y))
        assert dist(at, board.staging.camera.wide_view.point((x, y))) > 50
        driver.tap(at)
        assert SPOTS[driver.mover.open_plan.spot].body == body


def test_a_tap_picks_the_star_that_the_camera_shows_there(home):
    with Driver(home) as driver:
        driver.app.launch(new_games.empire(Random(1), Seat()))
        driver.settle()
        board = driver.game.board
        x, y = board.scene.layout.home
        fix_camera(driver, Shot(lambda: (x + 30, y), 3, 0.5))
        assert driver.game.inputs.selection.move.verb == "explore"
        driver.tap(board.staging.camera.project((x, y)))
        assert driver.game.inputs.selection.move.verb == "pass"


def zooms_in_an_election(driver):
    camera = start(driver).staging.camera
    zooms = []
    while not driver.state.elections:
        driver.game.flow.play(suggest(driver.state.copy(), "normal", 1.0, 0)[0])
        driver.until(lambda: zooms.append(camera.pose.zoom) or not driver.director.busy)
    driver.wait(1)
    assert camera.is_wide
    return zooms


def test_an_election_is_shown_close_up(home):
    with Driver(home) as driver:
        assert max(zooms_in_an_election(driver)) > 2


@pytest.mark.parametrize("settings", [{"reduced_motion": True}, {"layout": "table"}])
def test_the_camera_stays_wide_with_reduced_motion_and_at_a_table(home, settings):
    with Driver(home, **settings) as driver:
        assert set(zooms_in_an_election(driver)) == {1}


def enlargement(driver, monkeypatch):
    """Of the picture that is centred on the view."""
    centre, stretched = driver.app.stage.pixel(driver.game.board.staging.camera.viewport.box.centre), [1.0]

    def note(target, picture, rect, *how, **more):
        rect = pygame.Rect(rect)
        if dist(rect.center, centre) < 3:
            stretched.append(rect.w / picture.width)

    driver.picture()
    monkeypatch.setattr(SurfaceTarget, "stretch", note)
    driver.picture()
    return stretched[-1]


@pytest.mark.parametrize("name", ["earth", "jupiter", "saturn"])
def test_a_planet_half_the_screen_high_is_drawn_anew_and_not_stretched(home, monkeypatch, name):
    with Driver(home, (1920, 1080), keep_map=True) as driver:
        board, body = start(driver), BODIES.index(name)
        zoom = 540 / board.staging.camera.wide_view.scale / board.system.view.diameter(body)
        fix_camera(driver, Shot(lambda: board.system.body_at(body), zoom))
        assert enlargement(driver, monkeypatch) < 1.1
        monkeypatch.setattr(ASSET_QUEUE, "nearest", lambda *order: None)
        assert enlargement(driver, monkeypatch) == pytest.approx(zoom, rel=0.02)


def test_a_move_rushes_from_its_first_frame_to_its_last_and_then_rests():
    camera, timeline = new_camera()
    look(camera, Shot(lambda: (0, 0), 2.0))
    camera.move_to(Shot(lambda: (40, 0), 2.1), 1.5)
    rushing = []
    for _ in range(98):
        timeline.advance(1 / 64)
        camera.update()
        rushing.append(camera.projection.rushing)
    assert rushing == [True] * 96 + [False] * 2
