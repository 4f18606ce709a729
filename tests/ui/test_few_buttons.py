"""With directions, Confirm and Back alone, everything can be played, and no prompt names another button."""

import pytest

from controllers.bindings import PAD_BUTTONS
from controllers.glyphs import button_label
from controllers.intents import Action, Device
from game.match.seats import Seat
from game.rules.plutocracy.tables import PASSENGERS
from game.ui.components.people.name_entry import NameEntry
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.play.inspector import Inspector
from game.ui.play.overview import Overview
from game.ui.play.pause import Pause
from game.ui.play.tips import TipCard
from game.ui.screens.settings.controls import Remap
from sprites.marks import Label, Picture
from tests.support.all_scenes import AT_A_TABLE, SCENES, SCREENS
from tests.support.endings import ended_on
from tests.support.hands import moves_of, new_record, play_on, sitting
from tests.support.menu_scenes import opened, plug
from tests.support.proofreading import text_faults
from tools.driver import Driver

PAD = Device.pad(1)
LACKING = {button_label(button, "xbox") for button in PAD_BUTTONS} - {"A", "B", "dpad"}


@pytest.mark.parametrize("layout", ["couch", "table"])
@pytest.mark.parametrize("brand", ["no-shoulders", "two-buttons"])
def test_an_amount_a_wait_and_any_hex_can_be_chosen(home, brand, layout):
    with sitting(home, new_record(), [brand], layout=layout) as driver:
        driver.pads[0].make("buy 2", "fly N3 +2")
        assert moves_of(driver)[-2:] == ["buy 2", "fly N3 +2"]


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_stick_with_two_buttons_plays_a_whole_game(home, layout):
    record = new_record(Seat(device=PAD), Seat("easy"), variants=[PASSENGERS])
    with sitting(home, record, ["stick-only"], layout=layout) as driver:
        play_on(driver, [driver.pads[0], None])
        assert ended_on(driver, PlutocracySummary)


@pytest.mark.parametrize(
    ("action", "opens"), [(Action.PAUSE, Pause), (Action.OVERVIEW, Overview), (Action.EXPLAIN, Inspector)]
)
def test_two_buttons_pause_look_up_and_ask_without_undoing(home, action, opens):
    with sitting(home, new_record(moves="buy 2"), ["two-buttons"]) as driver:
        driver.pads[0].do(action)
        assert isinstance(driver.top, opens)
        driver.pads[0].do(Action.BACK)
        assert (driver.top, moves_of(driver)[-1]) == (driver.game, "buy 2")


def test_back_can_be_remapped_on_a_pad_without_start(home):
    with sitting(home, pads=["no-start"]) as driver:
        opened(driver, Remap)
        driver.pads[0].choose("bind/back")
        driver.pads[0].do(Action.EXPLAIN)
        assert driver.app.devices.glyph(PAD, Action.PAUSE) == "Y & hold"


def buttons_shown(driver):
    """But for the letters of a name."""
    panels = driver.top.prompt_panels() if isinstance(driver.top, NameEntry) else driver.top.panels()
    marks = [mark for panel in panels for mark in panel.marks]
    shown = {mark.text for mark in marks if isinstance(mark, Label)}
    return shown | {mark.name for mark in marks if isinstance(mark, Picture)}


@pytest.mark.parametrize("name", dict.fromkeys([*SCREENS.values(), *AT_A_TABLE, "planner-couch", "turn-of-4-table"]))
def test_no_screen_shows_a_button_that_the_pad_lacks_or_is_crowded_by_chords(home, name):
    with Driver(home, (640, 360), language="de") as driver:
        plug(driver, "two-buttons")
        SCENES[name](driver)
        driver.app.source = PAD
        assert buttons_shown(driver) & LACKING == set()
        assert [*text_faults(driver.top.panels(), driver.app.stage.box)] == []


def test_that_check_finds_the_buttons_of_a_complete_pad(home):
    with Driver(home, (640, 360)) as driver:
        plug(driver)
        SCENES["planner-couch"](driver)
        driver.app.source = PAD
        assert buttons_shown(driver) & LACKING == {"LB", "RB", "X", "Y", "view-button", "menu-button"}


def test_a_tip_that_waits_for_somebody_whose_pad_is_gone_can_be_closed_with_back(home):
    record = new_record(Seat(device=PAD), Seat(device=Device("keyboard")))
    with sitting(home, record, ["xbox"], layout="table", tips=True) as driver:
        driver.until(lambda: isinstance(driver.top, TipCard))
        tip = driver.top
        driver.pads[0].unplug()
        driver.key(Action.CONFIRM, Action.CONFIRM)
        assert driver.top is tip
        driver.key(Action.BACK)
        assert tip not in driver.app.screens
