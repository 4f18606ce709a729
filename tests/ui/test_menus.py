"""What holds for every menu."""

from itertools import combinations

import pytest

from controllers.intents import DIRECTIONS, Action
from game.text import translator
from sprites import theme
from tests.support import all_scenes
from tests.support.menu_scenes import SCENES, plug
from tests.support.proofreading import written_on
from tools.driver import Driver

# The pages of the rules all have the same controls, and a screen that waits for a key takes any key as its answer.
LAYOUTS = ["help-controls-1", *(name for name in SCENES if not name.startswith(("help-", "remap-listening")))]
ENLARGED = [
    *("title-couch", "settings-game", "remap", "guide-optional", "devices-connected", "box-new", "box-test-red"),
    *("help-plutocracy-1", "help-pad", "saves-unfinished", "scenarios-orion", "empire-menu-scores"),
    *("hall-record", "hall-duels", "hall-medals"),
]


class Wordy:
    """A language in which everything is 35% longer."""

    def gettext(self, message):
        return message + (" nene" * 40)[: round(0.35 * len(message))].rstrip()

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def wordy(monkeypatch):
    monkeypatch.setattr(translator, "catalogue", lambda _language: Wordy())
    translator.translated.cache_clear()
    yield
    translator.translated.cache_clear()


@pytest.mark.parametrize("scene", SCENES)
def test_long_words_in_large_text_fit_at_the_short_side_of_a_table(home, wordy, scene):
    with Driver(home, layout="table", large_text=True) as driver:
        driver.app.face(1)
        SCENES[scene](driver)
        driver.top.settle()
        stage = driver.app.stage.box
        for panel in driver.top.panels():
            assert stage.overlap(panel.place.box) == pytest.approx(panel.area.w * panel.area.h)
            assert [line.text for line in written_on(panel) if not line.whole or line.size < theme.SMALL] == []
            assert [(a.text, b.text) for a, b in combinations(written_on(panel), 2) if a.box.overlap(b.box) > 1] == []
            assert [each.id for each in panel.controls if min(each.box.w, each.box.h) < theme.TARGET] == []


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("scene", LAYOUTS)
def test_directions_reach_every_control_and_back_leaves(home, scene, side):
    with Driver(home, layout="table") as driver:
        driver.app.face(side)
        SCENES[scene](driver)
        screen = driver.top
        screen.settle()
        controls = {control.id: control for control, _ in screen.controls() if control.focusable}
        reached = [screen.focus] if controls else []
        for start in reached:
            # Left and right change a value instead of leaving it.
            for direction in DIRECTIONS[:: 2 if controls[start].adjust else 1]:
                screen.focus = start
                driver.key(direction)
                reached += [screen.focus] * (screen.focus not in reached)
        assert set(reached) >= set(controls)
        pad = plug(driver)
        pad.do(Action.BACK)
        driver.step()
        if scene in ("clock-running", "clock-overrun", "clock-paused"):
            driver.tap("yes")
        assert screen not in driver.app.screens


@pytest.mark.parametrize("scene", ENLARGED)
def test_large_text_enlarges_the_words_of_each_card(home, scene):
    def sizes():
        panels = [panel for panel in driver.top.describe() if written_on(panel)]
        return {panel.name: min(line.size for line in written_on(panel)) for panel in panels}

    with Driver(home) as driver:
        all_scenes.SCENES[scene](driver)
        usual = sizes()
        driver.app.preferences.change(large_text=True)
        assert [name for name, size in sizes().items() if size <= usual[name]] == []
