"""Sitting down at a table: everybody at their own edge and at the same time, by touch, pads or keys."""

from itertools import combinations

import pygame
import pytest

from controllers.intents import DIRECTIONS, TOUCH, Action
from game.rules.plutocracy import tables as t
from game.text import Translator, _
from game.ui.app.options import PlayOptions
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.lobby.state import SPOTS, spot_key, spot_of
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Viewer
from tests.support.menu_scenes import opened, plug
from tests.support.proofreading import written_on
from tests.support.seating_scenes import AT_A_TABLE, CROWD, open_lobby, press, touch
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        driver.deliberate = False
        yield driver


def together(driver, controls):
    """A finger on each of these at once, and all up within a few frames."""
    driver.step(0.3)
    points = [driver.box(control).centre for control in controls]
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger, point in enumerate(points, 1):
            driver.finger(kind, point, finger)


def words_at(driver, spot):
    panels = [panel for panel in driver.top.panels() if f"/{spot}" in panel.name]
    return " ".join(line.text for panel in panels for line in written_on(panel))


def seats_of(driver):
    return {spot_key(spot_of(seat)): seat for seat in driver.game.match.seats}


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080), (1024, 768), (3440, 1440)])
def test_no_two_places_meet_whatever_is_open(home, size):
    with Driver(home, size) as driver:
        lobby, stage = open_lobby(driver), driver.app.stage.box
        lanes = [lobby.pages_of(Viewer(*spot, key="any")).viewer.area.box for spot in SPOTS]
    assert all(stage.contains(lane) for lane in lanes)
    assert not any(one.meets(other) for one, other in combinations(lanes, 2))


def test_four_people_sit_down_type_and_start_at_the_same_time(driver):
    open_lobby(driver)
    for control in ("sit", "name"):
        together(driver, [f"{spot}/{control}" for spot in CROWD])
    names = ("Ada", "Bob", "Cid", "Dee")
    for letters in zip(*names, strict=True):
        keys = [ord(letter.lower()) - ord("a") for letter in letters]
        together(driver, [f"{spot}/key/{key}" for spot, key in zip(CROWD, keys, strict=True)])
    for control in ("done", "ready"):
        together(driver, [f"{spot}/{control}" for spot in CROWD])
    assert {spot: seat.name for spot, seat in seats_of(driver).items()} == dict(zip(CROWD, names, strict=True))
    assert all(seat.person and seat.device is None for seat in driver.game.match.seats)


@pytest.mark.parametrize("order", [("at2a", "at2b"), ("at2b", "at2a")])
def test_two_on_one_edge_play_at_the_halves_where_they_sat_down(driver, order):
    open_lobby(driver)
    invited = {spot: driver.box(f"{spot}/sit").centre[0] for spot in order}
    for control in ("sit", "ready"):
        for spot in order:
            touch(driver, spot, control)
    stage, game = driver.app.stage.box, driver.game
    for seat, station in zip(game.match.seats, game.board.layout.stations, strict=True):
        sat = invited[spot_key(spot_of(seat))]
        assert station.side == 2
        assert (station.front.box.centre[0] < stage.centre[0]) == (sat < stage.centre[0])


def test_a_double_tap_on_the_invitation_only_sits_down(driver):
    lobby = open_lobby(driver)
    touch(driver, "at0a", "sit")
    point = driver.box("at2a/sit").centre
    driver.tap(point)
    driver.tap(point)
    assert [(player.ready, player.busy) for player in lobby.state.players] == [(False, False)] * 2


def test_a_language_holds_at_one_edge_and_is_remembered_with_the_person(driver):
    ada = driver.app.store.people.add("Ada")
    lobby = open_lobby(driver)
    touch(driver, "at0a", "sit")
    touch(driver, "at1a", "sit", "language/right", "language/right", "name", f"person/{ada.id}")
    german = Translator("de")(_("Start the game"))
    touch(driver, "at0a", "ready")
    assert german != "Start the game"
    assert german in words_at(driver, "at1a")
    assert "Choose a name" in words_at(driver, "at0a")
    lobby.back()
    open_lobby(driver)
    touch(driver, "at3a", "sit", "name", f"person/{ada.id}", "places", "spot/at1a", "rival/talon", "done", "ready")
    assert {spot: seat.language for spot, seat in seats_of(driver).items()} == {"at3a": "de", "at1a": ""}


def test_nobody_starts_or_takes_the_screen_away_while_another_is_typing(driver):
    lobby = open_lobby(driver)
    touch(driver, "at0a", "sit", "name")
    touch(driver, "at2a", "sit", "ready", "ready", "ready")
    assert "Imperial is entering a name." in words_at(driver, "at2a")
    touch(driver, "at2a", "game", "title", "more", "daily", "layout", "back", "back", "places", "spot/at0a", "free")
    assert driver.top is lobby
    assert len(lobby.state.players) == 2


def test_options_show_at_every_edge_and_ask_everybody_again(driver):
    lobby = open_lobby(driver)
    touch(driver, "at0a", "sit")
    touch(driver, "at3a", "sit", "ready")
    touch(driver, "at0a", "game", t.TIME_PRESSURE, t.PASSENGERS, "setup/right", "favors")
    out, new = lobby.choices.favors[0], next(favor for favor in t.FAVORS if favor not in lobby.choices.favors)
    touch(driver, "at0a", out, "keep", new, "keep", "back", "ready")
    assert "Random set-up · Time Pressure · Passengers" in words_at(driver, "at3a")
    touch(driver, "at3a", "seconds/left", "ready")
    setup = driver.game.match.record.setup
    assert setup["variants"] == [t.TIME_PRESSURE, t.PASSENGERS]
    assert new in setup["favors"]
    assert out not in setup["favors"]
    assert {spot: seat.seconds for spot, seat in seats_of(driver).items()} == {"at0a": 90, "at3a": 75}


def test_rivals_give_way_to_people_and_a_fifth_person_is_not_invited(driver):
    state = open_lobby(driver).state
    touch(driver, "at0a", "sit")
    for spot, rival in (("at1a", "talon"), ("at2a", "coffers"), ("at3a", "soiree")):
        touch(driver, "at0a", "places", f"spot/{spot}", f"rival/{rival}", "level/right", "done")
    assert [seat.level for seat in state.seats.values()] == [None, "normal", "hard", "expert"]
    for spot in ("at1a", "at0b", "at2b"):
        touch(driver, spot, "sit")
    assert [seat.human for seat in state.seats.values()] == [True] * 4
    assert not [control for control, _box in driver.top.controls() if control.id.endswith("/sit")]


def test_a_corporation_is_taken_from_a_person_only_at_a_full_table_and_before_they_are_ready(driver):
    state = open_lobby(driver).state
    for spot in CROWD[:3]:
        touch(driver, spot, "sit")
    touch(driver, CROWD[0], "corporation/right")
    touch(driver, CROWD[3], "sit", "ready")
    touch(driver, CROWD[0], "corporation/right")
    held = [state.corporation(player.seat) for player in state.players]
    assert held == ["galactica", "horizon", "cosmos", "imperial"]


def test_each_pad_steers_only_its_own_panel_as_its_holder_sees_it(driver):
    state = open_lobby(driver).state
    first, second = plug(driver), plug(driver)
    press(driver, first, Action.CONFIRM)
    press(driver, second, Action.CONFIRM, Action.DOWN, Action.DOWN, Action.RIGHT)
    assert [(viewer.side, viewer.focus) for viewer in driver.top.viewers] == [(0, "name"), (2, "places")]
    press(driver, second, Action.CONFIRM, Action.CONFIRM)
    driver.top.viewers[1].focus = "move"
    press(driver, second, Action.CONFIRM, Action.PAUSE)
    touch(driver, "at3a", "sit", "ready")
    devices = [player.seat.device for player in state.players]
    press(driver, first, Action.PAUSE)
    held = {seat.side: seat.device for seat in driver.game.match.seats}
    assert held == {0: devices[0], 1: devices[1], 3: TOUCH}


def test_a_new_pad_takes_over_from_one_that_dropped_out(driver):
    state = open_lobby(driver).state
    first, second = plug(driver), plug(driver)
    press(driver, first, Action.CONFIRM)
    lost = state.players[0].seat.device
    first.unplug()
    driver.step()
    assert "has dropped out" in words_at(driver, spot_key(spot_of(state.players[0].seat)))
    press(driver, second, Action.CONFIRM)
    assert [(player.lost, player.seat.device not in (lost, None)) for player in state.players] == [(None, True)]


@pytest.mark.parametrize("name", [name for name in AT_A_TABLE if "empty" not in name])
def test_a_pad_reaches_every_control_of_a_page(home, name):
    with Driver(home) as driver:
        AT_A_TABLE[name](driver)
        pad = plug(driver)
        for player, viewer in [*zip(driver.top.state.players, driver.top.viewers, strict=True)][-2:]:
            player.seat.device = viewer.device = driver.app.devices.pads()[-1].source
            own = [control.key for control, _box in driver.top.controls() if control.viewer == viewer.key]
            wanted, reached = {key for key in own if not key.endswith(("/left", "/right"))}, [viewer.focus]
            for key in reached:
                for direction in DIRECTIONS if len(reached) < len(wanted) else ():
                    viewer.focus = key
                    pad.do(direction)
                    driver.step()
                    reached += [viewer.focus] * (viewer.focus not in reached)
            assert set(reached) == wanted
            player.seat.device = viewer.device = TOUCH


def test_two_people_share_the_keys_and_type_their_names(driver):
    open_lobby(driver)

    def key(*actions):
        for action in actions:
            driver.step(0.3)
            driver.key(action)

    def give_name(name):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=name))
        key(Action.CONFIRM)

    key(Action.CONFIRM, Action.CONFIRM)
    give_name("Ada")
    driver.top.viewers[0].focus = "places"
    key(Action.CONFIRM, Action.CONFIRM, Action.DOWN, Action.RIGHT, Action.CONFIRM)
    key(Action.CONFIRM, Action.CONFIRM, Action.CONFIRM)
    give_name("Bo")
    key(Action.CONFIRM)
    assert {seat.side: seat.name for seat in driver.game.match.seats} == {0: "Ada", 2: "Bo"}
    assert not driver.app.devices.typist.active


def test_switching_the_layout_switches_the_lobby_and_keeps_the_seats(driver):
    open_lobby(driver)
    touch(driver, "at1a", "sit", "places", "spot/at3a", "rival/talon", "done", "game", "more", "layout")
    assert not driver.top.at_edges
    assert [seat.rival for seat in driver.top.choices.in_order()] == ["", "talon"]
    driver.step(0.3)
    driver.tap("layout/right")
    assert [type(screen) for screen in driver.app.screens] == [Title, LobbyScreen]
    touch(driver, "at1a", "ready")
    assert {spot: seat.rival for spot, seat in seats_of(driver).items()} == {"at1a": "", "at3a": "talon"}


def test_the_daily_challenge_faces_whoever_asks_for_it(driver):
    ada = driver.app.store.people.add("Ada")
    open_lobby(driver)
    touch(driver, "at3a", "sit", "name", f"person/{ada.id}", "game", "more", "daily")
    assert (type(driver.top), driver.top.facing, driver.app.person.name) == (DailyMenu, 3, "Ada")


def test_a_visitor_cannot_change_the_layout(home):
    for layout in ("couch", "table"):
        with Driver(home / layout, options=PlayOptions(kiosk=True), layout=layout) as driver:
            opened(driver, LobbyScreen)
            if layout == "table":
                touch(driver, "at0a", "sit", "game", "more")
            ids = [control.id for control, _box in driver.top.controls()]
            assert any("daily" in key for key in ids)
            assert not any("layout" in key for key in ids)


def test_a_group_can_sit_down_for_something_without_rivals_or_options(driver):
    started = []
    driver.app.preferences.change(layout="table")
    opened(driver, LobbyScreen, "A lesson", started.append)
    touch(driver, "at1a", "sit", "places", "spot/at2a")
    assert not [control for control, _box in driver.top.controls() if "rival" in control.id]
    touch(driver, "at1a", "move")
    assert "A lesson" in words_at(driver, "at2a")
    touch(driver, "at2a", "ready")
    assert [[seat.side for seat in seats] for seats in started] == [[2]]
