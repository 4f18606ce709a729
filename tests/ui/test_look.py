"""The rooms behind the menus, the finishes of cards, and the prompts that a kiosk and a table begin with."""

import numpy as np
import pygame
import pytest

from controllers.intents import KEYBOARD, TOUCH, Action
from game.ui.app.dialog import question
from game.ui.app.options import PlayOptions
from game.ui.toolkit import Box, Panel, Place
from game.ui.toolkit.widgets import Text, button, card, cards, fill
from sprites import baked, interior, theme
from sprites.marks import Label, Plate
from tests.support.all_scenes import SCENES
from tests.support.menu_scenes import plug
from tools.driver import Driver

SMALL = (640, 360)
FOR_FINGERS = [PlayOptions(kiosk=True), PlayOptions(layout="table"), PlayOptions(layout="table", kiosk=True)]


def prompted(driver):
    return {mark.text for panel in driver.top.prompt_panels() for mark in panel.marks if isinstance(mark, Label)}


@pytest.mark.parametrize("options", FOR_FINGERS, ids=["kiosk", "table", "both"])
def test_a_kiosk_and_a_table_prompt_for_touch_until_a_key_is_used(home, options):
    with Driver(home, SMALL, options) as driver:
        driver.app.routes.help()
        driver.step()
        assert prompted(driver) == {"Back"}
        plug(driver)
        assert driver.app.source == TOUCH
        driver.key(Action.DOWN)
        assert {"Backspace", "Move"} <= prompted(driver)


def test_a_couch_begins_with_the_keys(home):
    with Driver(home, SMALL) as driver:
        assert driver.app.source == KEYBOARD
        assert "Enter" in prompted(driver)


def test_a_kiosks_next_group_is_prompted_for_touch_again(home):
    with Driver(home, SMALL, PlayOptions(kiosk=True)) as driver:
        driver.key(Action.DOWN)
        assert driver.app.source == KEYBOARD
        driver.attendant.clear_table()
        assert driver.app.source == TOUCH


def test_words_on_paper_are_ink_but_those_on_its_buttons_stay_light():
    panel = Panel("test", Place(Box(0, 0, 800, 500)))
    fill(panel, card("Title", Text("words"), button("key", "label", print), finish=cards.TELEGRAM, crest="hint"))
    colours = {mark.text: mark.colour for mark in panel.marks if isinstance(mark, Label)}
    assert colours == {"Title": cards.ink(theme.GOLD), "words": theme.INK, "label": theme.TEXT}


@pytest.mark.parametrize("tone", theme.TONES)
def test_every_colour_has_an_ink_that_can_be_read_on_the_darkest_ivory(tone):
    darkest = min(theme.luminance(colour) for _share, colour in cards.LEDGER.style.ground(theme.IVORY, theme.GOOD))
    assert (darkest + 0.05) / (theme.luminance(cards.ink(theme.TONES[tone])) + 0.05) >= 4.5


def ground_of(driver):
    plates = [mark for panel in driver.top.describe() for mark in panel.marks if isinstance(mark, Plate)]
    return plates[0].style, plates[0].fill, plates[0].edge


def test_dialogs_for_different_purposes_look_different(tmp_path):
    grounds = set()
    for name in ("tip-1-couch", "pause-couch", "help-plutocracy-1", "saves-none"):
        with Driver(tmp_path / name, SMALL) as driver:
            SCENES[name](driver)
            grounds.add(ground_of(driver))
            driver.app.screens.open(question(driver.app, "Sure?", "", "Yes", print))
            grounds.add(ground_of(driver))
    assert len(grounds) == 5


@pytest.mark.parametrize("side", range(4))
def test_the_titles_picture_is_upright_for_whoever_it_faces(home, side):
    with Driver(home, SMALL, PlayOptions(layout="table")) as driver:
        driver.app.face(side)
        name, turns = driver.top.scenery
        width, height = baked.load(name).size
        assert (turns, width < height) == (side, side % 2 == 1)
        driver.app.routes.hall()
        assert driver.top.scenery == interior.FLOOR


@pytest.mark.parametrize("size", [(1, 1), (640, 480), (840, 360), (360, 640)])
def test_a_room_fills_a_window_of_any_shape(size):
    picture = interior.covering(interior.HALL.name, size, 0)
    assert picture.size == size
    assert np.all(pygame.surfarray.array3d(picture).sum(axis=2) > 0)
