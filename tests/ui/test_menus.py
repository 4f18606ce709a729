"""What holds for every menu, and the rules reference."""

from itertools import combinations

import pytest

from controllers.intents import DIRECTIONS, Action
from game.rules.catalog import GAMES
from game.rules.plutocracy.tables import FAVORS
from game.text.rules_reference import CHAPTERS, FAVOR_TEXTS
from game.ui.screens.help.screen import Help
from game.ui.toolkit import legacy_speech as i18n  # TRANSITION
from sprites import theme
from tests.support.menu_scenes import SCENES, opened, plug, words_on
from tests.support.proofreading import written_on
from tools.driver import Driver

# The pages of the rules all have the same controls, and a screen that waits for a key takes any key as its answer.
LAYOUTS = ["help-controls-1", *(name for name in SCENES if not name.startswith(("help-", "remap-listening")))]


class Wordy:
    """A language in which everything is 35% longer."""

    def gettext(self, message):
        return message + (" nene" * 40)[: round(0.35 * len(message))].rstrip()

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


@pytest.mark.parametrize("scene", SCENES)
def test_long_words_in_large_text_fit_at_the_short_side_of_a_table(home, monkeypatch, scene):
    monkeypatch.setattr(i18n.gettext, "translation", lambda *_, **__: Wordy())
    monkeypatch.setattr(i18n, "_catalogue", Wordy())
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


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_open_at_the_game_being_played(driver, game):
    opened(driver, Help, game)
    assert CHAPTERS[game].sections[0].entries[0].title in words_on(driver)


def test_turning_pages_shows_every_entry_and_comes_round(driver):
    screen = opened(driver, Help, "plutocracy")
    read = ""
    for _ in screen.pages:
        read += words_on(driver)
        driver.tap("page/right")
    entries = [entry for chapter in CHAPTERS.values() for section in chapter.sections for entry in section.entries]
    assert [entry.text for entry in entries if entry.text not in read] == []
    assert screen.page == 0
    driver.key(Action.LESS)
    assert "Claudio Bierig" in words_on(driver)


def test_the_controls_are_those_of_the_device_in_hand(driver):
    opened(driver, Help, "plutocracy")
    driver.tap("tabs/4")
    assert "Tap a button" in words_on(driver)
    driver.key(Action.UP)
    assert "Tab Other ways" in words_on(driver)
    plug(driver, "playstation")
    assert "L1 Less" in words_on(driver)


def test_every_favor_has_a_sentence_short_enough_for_its_card():
    assert set(FAVOR_TEXTS) == set(FAVORS)
    assert max(map(len, FAVOR_TEXTS.values())) <= 100
