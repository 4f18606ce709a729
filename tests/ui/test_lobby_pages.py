"""The lobby's pages get the checks that every kind of screen gets."""

import pytest

from tests.support.all_scenes import SCENES
from tests.ui.test_every_screen import proofread
from tests.ui.test_every_screen_by_hand import HANDS, gets_out, holding


@pytest.mark.parametrize("kind", HANDS)
@pytest.mark.parametrize("name", ["favor-picker-couch", "rival-picker", "sitting-empty", "sitting-empty-school"])
def test_each_control_of_a_page_is_reached_and_the_page_left(home, name, kind):
    with holding(home, SCENES[name], kind) as hand:
        assert hand.out_of_reach() == set()
        assert gets_out(hand)


@pytest.mark.parametrize("size", [(640, 480), (840, 360)], ids=["4:3", "21:9"])
@pytest.mark.parametrize("name", ["favor-picker-couch", "rival-picker", "sitting-empty", "sitting-keyboards"])
def test_each_page_can_be_read_in_other_shapes(home, name, size):
    assert proofread(home, SCENES[name], size, [False], size, ["de"]) == []


@pytest.mark.parametrize("side", range(4))
def test_the_daily_menu_can_be_read_from_every_side(home, side):
    def scene(driver):
        driver.app.preferences.change(layout="table")
        driver.app.face(side)
        SCENES["daily-menu"](driver)

    assert proofread(home, scene) == []
