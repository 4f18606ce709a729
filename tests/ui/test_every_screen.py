"""Every scene, in every language and with large text, has nothing missing, clipped, overlapping or hard to read.

Layout is in logical units, the same at every size, and is read without pixels. So a scene is drawn in its first
language only, and at the largest size only one scene of each screen is.
"""

from functools import cache
from statistics import mean

import pygame
import pytest

from game.text import LANGUAGES, _
from game.ui.app.screen import Screen
from game.ui.display.window import LEAST_SIZE
from game.ui.main import frame
from game.ui.play.inspector import Inspector
from game.ui.toolkit import Box, Control, Place
from sprites import theme
from tests.support import game_scenes
from tests.support.all_scenes import AT_A_TABLE, SCENES, SCREENS
from tests.support.menu_scenes import opened
from tests.support.proofreading import (
    contrast_faults,
    control_faults,
    missing_strings,
    picture,
    text_faults,
    written_on,
)
from tools.driver import Driver
from tools.monkey import kind_of, screen_kinds

LARGEST = (3840, 2160)
surface_of = cache(pygame.Surface)
IN_THE_ROUND = [
    "round-election",
    "round-ceremony",
    "round-auction",
    "round-results",
    "school-group-briefing",
    "school-group",
]
PLAIN = (int, float, str, tuple, set, type(None))


def switch(driver, language, large):
    driver.app.preferences.change(language=language, large_text=large)
    driver.step(0)
    if hasattr(driver.top, "board"):
        if port := getattr(driver.top.board, "port", None):
            driver.until(lambda: port.depth in (0, 1), 1)
        driver.top.board.staging.glides.arrive()
        driver.step(0)


def faults_of(driver, size, drawn):
    app, top = driver.app, driver.top
    panels = picture(app, surface_of(size)) if drawn else [*top.panels(), *app.toasts.panels(top.frame)]
    yield from text_faults(panels, app.stage.box)
    yield from control_faults(panels, app.stage.box)
    for _topic in game_scenes.topics_of(driver) if isinstance(top, Inspector) else ():
        yield from text_faults(top.describe(), app.stage.box)


def proofread(home, scene, size=LEAST_SIZE, magnified=(False, True), window=LEAST_SIZE, languages=LANGUAGES):
    faults, looks = {}, [(language, large) for language in languages for large in magnified]
    with missing_strings() as missing, Driver(home, window, language=looks[0][0], large_text=looks[0][1]) as driver:
        scene(driver)
        for look in looks:
            switch(driver, *look)
            found = list(faults_of(driver, size, drawn=look == looks[0]))
            if look == ("en", False):
                found += contrast_faults(driver.app, surface_of(size))
            faults = dict.fromkeys(found, look) | faults
    return [*(f"{fault} {look}" for fault, look in faults.items()), *(f"untranslated: {each!r}" for each in missing)]


@pytest.mark.parametrize("name", SCENES)
def test_everything_can_be_read_and_pressed_at_the_smallest_size(home, name):
    assert proofread(home, SCENES[name]) == []


@pytest.mark.parametrize("kind", SCREENS)
def test_everything_can_be_read_and_pressed_at_the_largest_size(home, kind):
    def scene(driver):
        SCENES[SCREENS[kind]](driver)
        assert kind_of(driver.top) == kind

    assert proofread(home, scene, LARGEST, [False], languages=["en"]) == []


@pytest.mark.parametrize("size", [(640, 480), (840, 360)], ids=["4:3", "21:9"])
@pytest.mark.parametrize("name", [*SCREENS.values(), *AT_A_TABLE])
def test_everything_can_be_read_and_pressed_in_other_shapes(home, name, size):
    assert proofread(home, SCENES[name], size, [False], size, ["de"]) == []


def mean_size(driver):
    panels = [panel for panel in driver.top.panels() if not panel.name.endswith("prompts")]
    return mean(
        line.size * panel.place.scale for panel in panels for line in written_on(panel) for _letter in line.text
    )


@pytest.mark.parametrize("name", [*SCREENS.values(), *AT_A_TABLE, *IN_THE_ROUND])
def test_large_text_enlarges_every_screen(home, name):
    sizes = []
    for large in (False, True):
        with Driver(home / str(large), LEAST_SIZE, large_text=large) as driver:
            SCENES[name](driver)
            driver.step(0)
            sizes.append(mean_size(driver))
    # The cards of a group's lesson fill their desks at any size.
    assert sizes[1] >= (1.01 if name == "school-group" else 1.03) * sizes[0]


def plain_state(screen):
    """Every number, text and flag that a screen or its viewers hold."""
    holders = (screen, *screen.viewers)
    return [(key, repr(value)) for each in holders for key, value in vars(each).items() if isinstance(value, PLAIN)]


@pytest.mark.parametrize("name", [*SCREENS.values(), *AT_A_TABLE, *IN_THE_ROUND])
def test_describing_a_screen_changes_nothing(home, name):
    with Driver(home, LEAST_SIZE) as driver:
        SCENES[name](driver)
        driver.step(0)
        driver.top.viewers[0].focus = "gone"
        before, first = plain_state(driver.top), [panel.look for panel in frame.describe(driver.app)]
        assert [panel.look for panel in frame.describe(driver.app)] == first
        assert plain_state(driver.top) == before


def test_every_screen_has_a_scene():
    assert screen_kinds() <= set(SCREENS)


class Blunder(Screen):
    def __init__(self, app, describe):
        super().__init__(app)
        self.blunder = describe

    def compose(self, viewer):
        panel, over = (
            self.maker.panel("card", Place(Box(560, 208, 800, 600))),
            self.maker.panel("over", Place(Box(0, 0, 1920, 1000))),
        )
        panel.plate(panel.area)
        self.blunder(panel, over)
        return [panel, over]

    def prompt_panels(self):
        return []


ROOM = Box(20, 20, 400, 64)
BLUNDERS = {
    "untranslated": lambda panel, over: panel.text(_("Not in any catalogue"), ROOM),
    "missing glyph": lambda panel, over: panel.text("𓀀", ROOM),
    "unfilled braces": lambda panel, over: panel.text("{count}", ROOM),
    "cut short": lambda panel, over: panel.text("word " * 60, ROOM),
    "outside": lambda panel, over: panel.word("word", (795, 50)),
    "overlap": lambda panel, over: (panel.text("one", ROOM), panel.text("two", ROOM)),
    "under over": lambda panel, over: (panel.text("word", ROOM), over.plate(over.area)),
    "size 24": lambda panel, over: panel.text("word", ROOM, 24),
    "contrast": lambda panel, over: (panel.plate(ROOM, theme.OLD_GOLD), panel.text("word", ROOM)),
    "is 400 by 60": lambda panel, over: panel.control(Control("a", ROOM._replace(h=60))),
    "off the stage": lambda panel, over: panel.control(Control("a", ROOM._replace(x=1200))),
    "is under b": lambda panel, over: (panel.control(Control("a", ROOM)), over.control(Control("b", over.area))),
}


@pytest.mark.parametrize("words", BLUNDERS)
def test_each_check_can_fail(home, words):
    faults = proofread(home, lambda driver: opened(driver, Blunder, BLUNDERS[words]), magnified=[False])
    assert any(words in fault for fault in faults)
