"""Nothing is drawn that nobody would see, and what they do see is never stale."""

from random import Random

import pygame
import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.main.preload import preload
from game.ui.play.pause import Pause
from game.ui.screens.demo.screen import Demo
from game.ui.screens.title.screen import Title
from sprites.asset_queue import ASSET_QUEUE
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home, (640, 360)) as driver:
        seats = {"imperial": Seat(), "cosmos": Seat()}
        driver.app.launch(new_games.plutocracy(Random(1), seats, True, [TIME_PRESSURE]))
        driver.settle()
        ASSET_QUEUE.finish()
        yield driver


def drawn(driver, frames=60):
    return sum(driver.step() or driver.loop.show() for _ in range(frames))


def post(kind):
    pygame.event.post(pygame.Event(kind))


def test_a_paused_game_is_not_drawn_again_and_a_press_shows_in_the_next_frame(driver):
    assert drawn(driver) == 60
    driver.key(Action.PAUSE)
    drawn(driver)
    assert drawn(driver) == 0
    driver.post_key(Action.DOWN)
    assert drawn(driver, 1) == 1
    driver.post_key(Action.BACK)
    assert drawn(driver) == 60


def test_a_notice_goes_from_a_paused_screen_by_itself(driver):
    driver.key(Action.PAUSE)
    drawn(driver)
    before = pygame.image.tobytes(driver.window.surface(), "RGB")
    driver.app.notify("Something")
    drawn(driver)
    assert pygame.image.tobytes(driver.window.surface(), "RGB") != before
    drawn(driver, 600)
    assert pygame.image.tobytes(driver.window.surface(), "RGB") == before


@pytest.mark.parametrize("change", ["exposed", "resized"])
def test_a_paused_window_is_filled_again(driver, change):
    driver.key(Action.PAUSE)
    drawn(driver)
    if change == "resized":
        driver.window.resize((800, 600))
    else:
        post(pygame.WINDOWEXPOSED)
    driver.window.surface().fill("magenta")
    assert drawn(driver)
    assert not pygame.mask.from_threshold(driver.window.surface(), "magenta", (1, 1, 1)).count()


def test_a_minimised_game_pauses_and_draws_nothing(driver):
    left = driver.game.match.clock.left
    post(pygame.WINDOWMINIMIZED)
    assert drawn(driver, 300) == 0
    assert [type(screen) for screen in driver.app.screens][2:] == [Pause]
    assert (driver.game.match.clock.left, driver.app.audio.music_held) == (left, True)
    post(pygame.WINDOWRESTORED)
    assert (drawn(driver, 1), driver.app.audio.music_held) == (1, False)


def test_no_demonstration_runs_in_a_minimised_window(driver):
    driver.app.screens.home()
    driver.app.screens.open(Demo(driver.app))
    post(pygame.WINDOWMINIMIZED)
    driver.wait(200, dt=0.5)
    assert isinstance(driver.top, Title)


def test_frames_follow_the_rate_of_the_display_that_the_window_is_on(driver, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [50, 144, 0])
    for display, rate in enumerate([50, 144, 60, 60]):
        pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=display))
        driver.step()
        assert driver.window.refresh_rate == rate


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_getting_ready_for_other_screens_leaves_no_trace(home, layout):
    with Driver(home, (640, 360), layout=layout, tips=True) as driver:
        settings = dict(vars(driver.app.settings))
        assert sum(1 for _ in preload(driver.app)) > 100
        assert (vars(driver.app.settings), driver.app.audio.heard, driver.app.viewer.names) == (settings, [], ())
        assert list(driver.app.screens) == [driver.top]
    assert not list(home.glob("saves/*.json"))


def test_a_game_that_is_resized_while_paused_looks_as_if_it_had_opened_at_that_size(home):
    def paused_picture(folder, first_size):
        with Driver(home / folder, first_size, reduced_motion=True) as driver:
            driver.app.launch(new_games.plutocracy(Random(1), {"imperial": Seat(), "cosmos": Seat()}, True))
            driver.wait(1)
            driver.key(Action.PAUSE)
            driver.window.resize((1280, 720))
            driver.wait(1)
            return pygame.surfarray.array3d(driver.picture()).astype(int)

    difference = abs(paused_picture("resized", (700, 700)) - paused_picture("opened", (1280, 720))).max(axis=2)
    # Only ships and tags, which glide to their places, may wait for the game to go on.
    assert (difference > 20).mean() < 0.002
