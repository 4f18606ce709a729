"""The clock for the cardboard game, through the real event loop."""

import json

import pygame
import pytest

from controllers.box.protocol import IDLE
from controllers.intents import Action
from game.career.store import Store
from game.text import Translator, _
from game.ui.app.options import PlayOptions
from game.ui.screens.clock.screen import ClockScreen
from game.ui.screens.clock.setup import ClockSetup
from sprites import theme
from tests.support.box_scenes import plug_boxes, sit_down, tap
from tests.support.menu_scenes import opened, plug, words_on
from tests.support.proofreading import written_on
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def start(driver, players=3, flat=False):
    sit_down(driver, players, flat)
    tap(driver, "start")
    return driver.top.table


def turns(table):
    return [(turn.corporation, round(turn.seconds)) for turn in table.sheet.turns]


def play(driver, *taken):
    for corporation, seconds in taken:
        driver.tap(f"player/{corporation}")
        driver.wait(seconds, 1)


def test_it_waits_for_a_press_then_counts_and_strikes_each_field(driver):
    table = start(driver)
    driver.wait(100, 1)
    assert turns(table) == []
    play(driver, ("galactica", 95))
    assert "Move your THE END back 1 field." in words_on(driver)
    driver.wait(90, 1)
    assert driver.app.audio.heard.count("overrun") == 1 + 2
    play(driver, ("imperial", 5))
    assert "Move your THE END back 2 fields." in words_on(driver)
    assert [table.tally(player).the_end for player in table.sheet.players] == [75, 73, 75]


def test_each_has_their_own_period_and_may_move_twice_running(home):
    with Driver(home, options=PlayOptions(turn_seconds=45)) as driver:
        sit_down(driver, 4)
        tap(driver, "seconds/cosmos/right", "start")
        play(driver, ("cosmos", 50), ("cosmos", 61), ("imperial", 50))
        table = driver.top.table
        tallies = [table.tally(player) for player in table.sheet.players]
        assert [(each.turns, round(each.seconds), each.overruns, each.the_end) for each in tallies] == [
            (1, 50, 1, 59),
            (0, 0, 0, 60),
            (2, 111, 1, 59),
            (0, 0, 0, 60),
        ]


def test_a_wrong_press_is_corrected_at_once_or_undone_later(driver):
    table = start(driver)
    play(driver, ("imperial", 20), ("galactica", 1), ("cosmos", 9), ("imperial", 100))
    assert turns(table) == [("imperial", 20), ("cosmos", 10), ("imperial", 100)]
    driver.tap("undo")
    assert (turns(table), table.running) == ([("imperial", 20), ("cosmos", 10)], True)
    assert table.tally(table.sheet.players[0]).overruns == 0


def test_one_shared_button_reaches_anybody_and_a_double_press_is_one(driver):
    boxes, table = plug_boxes(driver, 1), start(driver)
    for gap in (10, 0.1, 1, 10):
        boxes.send()
        driver.wait(gap)
    assert turns(table) == [("imperial", 10), ("cosmos", 11)]
    assert boxes.pictures()[0].colour == theme.CORPORATIONS["cosmos"]


def test_pads_and_boxes_begin_their_owners_turn_and_only_the_movers_box_is_lit(driver):
    pads, boxes = [plug(driver), plug(driver)], plug_boxes(driver, 3)
    table = start(driver)
    for press in (lambda: pads[1].do(Action.CONFIRM), lambda: pads[0].do(Action.CONFIRM), lambda: boxes.send(number=3)):
        press()
        driver.wait(5)
    assert [key for key, _seconds in turns(table)] == ["galactica", "imperial", "cosmos"]
    assert [picture == IDLE for picture in boxes.pictures()] == [True, True, False]
    boxes.send(Action.BOX_HOLD)
    driver.step()
    assert boxes.pictures()[2].state == "pause"


def test_it_stands_still_in_a_pause_and_while_the_computer_sleeps(driver):
    table = start(driver)
    play(driver, ("imperial", 10))
    driver.step(3600)
    driver.key(Action.PAUSE)
    driver.wait(200, 1)
    driver.key(Action.CONFIRM)
    assert (turns(table), table.running) == ([("imperial", 10)], True)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_flat_screen_tells_the_time_the_right_way_up_at_all_four_edges(driver, players):
    start(driver, players, True)
    play(driver, ("galactica", 0))
    panels = [panel for panel in driver.top.panels() if "1:30" in "".join(line.text for line in written_on(panel))]
    assert sorted(panel.place.turns for panel in panels) == [0, 1, 2, 3]


def seat_speakers(driver, flat, *languages):
    people = driver.app.store.people
    for player, language in zip(sit_down(driver, len(languages), flat).players, languages, strict=True):
        people.set_language(player.person, language)
    tap(driver, "start")


def read(driver):
    """Each panel's words, by the last part of its name."""
    return {panel.name.rpartition("/")[2]: [line.text for line in written_on(panel)] for panel in driver.top.panels()}


@pytest.mark.parametrize("flat", [False, True])
def test_each_panel_is_wholly_in_its_persons_language_and_the_rest_in_the_games(driver, flat):
    languages = {"imperial": "de", "galactica": "fr", "cosmos": "it"}
    seat_speakers(driver, flat, *languages.values())
    play(driver, ("imperial", 100), ("cosmos", 5))
    for control in ("undo", "pause", "finish"):
        tap(driver, control)
        shown = read(driver)
        for key, language in languages.items():
            driver.app.preferences.change(language=language)
            assert read(driver)[key] == shown[key]
            assert Translator(language)(_("Thinking")) in shown[key]
        driver.app.preferences.change(language="en")
        assert {"Undo", "Done"} & {*shown["buttons"]}


def test_what_is_shared_is_in_the_language_that_all_have(driver):
    seat_speakers(driver, True, "de", "de")
    play(driver, ("imperial", 5))
    driver.key(Action.PAUSE)
    shown, say = read(driver), Translator("de")
    assert say(_("Undo")) in shown["buttons"] and say(_("Paused")) in shown["edge1"]
    assert say(_("Back")) in shown["prompts"]


@pytest.mark.parametrize("layout", ["table", "couch"])
def test_at_a_flat_screen_a_pads_directions_are_its_holders(home, layout):
    with Driver(home, layout=layout) as driver:
        near, far = plug(driver), plug(driver)
        start(driver, 2, True)
        for pad, action, reached in (
            (near, Action.DOWN, "player/imperial"),
            (far, Action.DOWN, "player/galactica"),
            (far, Action.LEFT, "pause players"),
        ):
            driver.top.focus = "next"
            pad.do(action)
            driver.wait(1)
            assert driver.top.focus in reached.split()


def test_after_a_crash_it_goes_on_within_a_second_of_where_it_was(home, tmp_path):
    with Driver(home) as driver:
        start(driver)
        play(driver, ("cosmos", 100), ("imperial", 30))
        left_behind = (home / "clock.json").read_bytes()
    (home / "clock.json").write_bytes(left_behind)
    with Driver(home) as driver:
        opened(driver, ClockSetup)
        driver.key(Action.CONFIRM)
        driver.wait(10)
        assert (turns(driver.top.table), driver.top.table.paused) == ([("cosmos", 100), ("imperial", 30)], True)
        assert "Cleo" in words_on(driver)


def test_it_ends_with_a_summary_and_asks_before_it_forgets_a_game_under_way(driver):
    table = start(driver, 2)
    play(driver, ("imperial", 30), ("galactica", 100), ("imperial", 70))
    tap(driver, "players", "start")
    assert "will be gone" in words_on(driver)
    tap(driver, "no", "continue", "finish")
    driver.wait(50, 1)
    assert "Ada 50% 2 Turns 1:40 Thinking 0:50 Average 1:10 Longest 0 Overruns 75 THE END" in words_on(driver)
    assert table.sheet.finished
    tap(driver, "done", "start")
    assert isinstance(driver.top, ClockScreen) and turns(driver.top.table) == []


TWO = [{"corporation": "imperial"}, {"corporation": "cosmos", "side": 2}]


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[]",
        {"players": TWO[:1]},
        {"players": TWO[:1] * 2},
        {"players": [TWO[0], {"corporation": "cosmos", "side": 7}]},
        {"players": TWO, "turns": [{"corporation": "horizon"}]},
        {"players": TWO, "turns": [{"corporation": "cosmos", "period": 0}]},
        {"players": TWO, "turns": [{"corporation": "cosmos", "seconds": "long"}]},
        {"players": TWO, "turns": [{"corporation": "cosmos", "seconds": float("inf")}]},
    ],
)
def test_a_damaged_file_is_named_and_kept(home, stored):
    text = stored if isinstance(stored, str) else json.dumps({"format": 1, **stored})
    home.mkdir()
    (home / "clock.json").write_text(text)
    store = Store(home)
    assert store.clock.load() is None
    assert "clock.json" in str(store.take_notices()[0])
    assert text in [file.read_text() for file in home.rglob("*") if file.is_file()]


def test_a_file_that_an_editor_has_saved_opens(home):
    home.mkdir()
    text = json.dumps({"format": 1, "players": TWO, "turns": [{"corporation": " Cosmos", "seconds": 7}]}, indent=1)
    (home / "clock.json").write_text(text.replace("\n", "\r\n"), "utf-16")
    assert [(turn.corporation, turn.seconds) for turn in Store(home).clock.load().turns] == [("cosmos", 7)]


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize(("contacts", "seconds"), [(1, 0.1), (1, 1.7), (5, 0.3), (5, 10)])
def test_a_slap_switches_the_clock_as_it_lands_and_only_once(driver, flat, contacts, seconds):
    table = start(driver, flat=flat)
    play(driver, ("galactica", 20))
    x, y = driver.box("player/cosmos").centre
    hand = [((x + 20 * finger, y), finger) for finger in range(contacts)]
    for at, finger in hand:
        driver.finger(pygame.FINGERDOWN, at, finger)
        assert table.turn.corporation == "cosmos"
    driver.wait(seconds)
    for at, finger in hand:
        driver.finger(pygame.FINGERUP, at, finger)
    assert turns(table) == [("galactica", 20), ("cosmos", round(seconds))]
    assert driver.app.audio.heard.count("turn") == 2


@pytest.mark.parametrize("order", [("player/cosmos", "next"), ("next", "player/cosmos")])
def test_a_hand_that_lands_on_a_panel_and_the_shared_button_means_the_panel(driver, order):
    table = start(driver)
    play(driver, ("imperial", 20))
    for finger, control in enumerate(order):
        driver.finger(pygame.FINGERDOWN, control, finger)
    assert turns(table) == [("imperial", 20), ("cosmos", 0)]


def test_the_second_half_of_a_double_tap_on_start_begins_no_turn(driver):
    sit_down(driver, 3)
    driver.wait(1)
    driver.deliberate = False
    tap(driver, "start")
    driver.tap("player/cosmos")
    assert turns(driver.top.table) == []
