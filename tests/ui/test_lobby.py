"""The one lobby: what holds on a couch and at a table alike, and its state without a window."""

import subprocess
import sys
from random import Random

import pytest

from controllers.intents import KEYBOARD, TOUCH, Action, Device
from game.career.store import Store
from game.rules.plutocracy import tables as t
from game.rules.plutocracy import variants
from game.rules.plutocracy.rule import Variant
from game.ui.components.lobby_choices import LobbyChoices
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.lobby.state import SPOTS, LobbyState, spot_key, spot_of
from tests.support.menu_scenes import opened, plug, words_on
from tests.support.proofreading import control_faults, text_faults, written_on
from tests.support.seating_scenes import AT_A_TABLE, open_lobby, touch
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def places(state):
    return [spot_key(spot_of(player.seat)) for player in state.players]


def test_the_state_needs_no_pygame():
    script = "import sys, game.ui.screens.lobby.state; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("place", ["", "at0a", "at1a"], ids=["couch", "long side", "short side"])
def test_a_variant_that_is_only_named_shows_is_switched_on_and_starts(driver, monkeypatch, place):
    monkeypatch.setitem(variants.VARIANTS, "comets", Variant())
    if place:
        open_lobby(driver, *t.VARIANTS)
        touch(driver, place, "sit", "places", "spot/at2a", "rival/talon", "done", "game", "comets")
    else:
        driver.app.preferences.change(lobby={"variants": list(t.VARIANTS)})
        opened(driver, LobbyScreen)
        driver.tap("comets")
    panels, stage = driver.top.panels(), driver.app.stage.box
    assert "comets" in words_on(driver)
    assert [*text_faults(panels, stage), *control_faults(panels, stage)] == []
    touch(driver, place, "back", "ready") if place else driver.tap("start")
    assert driver.game.match.record.setup["variants"] == [*t.VARIANTS, "comets"]
    assert "comets" in LobbyChoices.from_json(driver.app.settings.lobby).variants


@pytest.mark.parametrize("language", ["en", "fr", "de", "it"])
@pytest.mark.parametrize("name", AT_A_TABLE)
def test_large_text_enlarges_every_card_at_a_table(home, name, language):
    def sizes(large):
        driver.app.preferences.change(large_text=large)
        lines = {panel.name: written_on(panel) for panel in driver.top.panels()}
        return {panel: max(line.size for line in each) for panel, each in lines.items() if each}

    with Driver(home, language=language) as driver:
        AT_A_TABLE[name](driver)
        usual, large = sizes(False), sizes(True)
        assert [panel for panel in usual if large[panel] <= usual[panel]] == []


def test_no_move_and_no_newcomer_displaces_a_person(home):
    state, rng = LobbyState(LobbyChoices(), Store(home).people, Random(1)), Random(1)
    for _step in range(500):
        before, spot = {player: spot_of(player.seat) for player in state.players}, rng.choice(SPOTS)
        mover = rng.choice([None, *state.players])
        if mover is None:
            rng.choice((lambda spot: state.sit(spot, TOUCH), lambda spot: state.seat_rival(spot, "talon")))(spot)
        elif rng.random() < 0.8:
            state.move(mover.seat, spot)
        else:
            state.remove(mover.seat)
        assert all(each in state.players and spot_of(each.seat) == before[each] for each in before if each is not mover)
        assert len({spot_of(seat) for seat in state.seats.values()}) == len(state.seats)


def test_whoever_sits_down_first_keeps_the_place_that_another_was_about_to_move_to(driver):
    state = open_lobby(driver).state
    touch(driver, "at0a", "sit", "places", "spot/at2a")
    point = driver.box("at0a/move").centre
    touch(driver, "at2a", "sit", "ready")
    driver.tap(point)
    assert places(state) == ["at0a", "at2a"]
    touch(driver, "at0a", "back", "spot/at2b", "move")
    touch(driver, "at2b", "ready")
    assert {spot_key(spot_of(seat)) for seat in driver.game.match.seats} == {"at2a", "at2b"}


def test_the_offer_of_a_guests_results_holds_nobody_else_up(driver):
    AT_A_TABLE["sitting-takeover"](driver)
    lobby = driver.top
    touch(driver, "at2a", "sit")
    touch(driver, "at0b", "no")
    assert (driver.top, [player.busy for player in lobby.state.players]) == (lobby, [False, True, False])
    touch(driver, "at1a", "yes")
    assert driver.app.store.people.get(lobby.state.players[1].seat.person).puzzles


def test_a_refusal_comes_to_that_persons_edge_in_their_language(driver):
    open_lobby(driver)
    touch(driver, "at0a", "sit", "name")
    touch(driver, "at1a", "sit", "language/right", "language/right", "game", "more", "daily")
    [toast] = driver.app.toasts.panels(driver.top.frame)
    assert (toast.place.turns, toast.say.language) == (1, "de")


def test_a_pad_keeps_its_seat_through_a_change_of_layout(driver):
    lobby, pad = opened(driver, LobbyScreen), plug(driver)
    pad.do(Action.CONFIRM)
    driver.step(0.3)
    lobby.focus = "layout"
    driver.key(Action.CONFIRM)
    assert [viewer.device for viewer in lobby.viewers] == [KEYBOARD, Device.pad(1)]
    touch(driver, places(lobby.state)[0], "game", "more", "layout")
    assert [seat.device for seat in lobby.choices.in_order()] == [KEYBOARD, Device.pad(1)]


def test_the_keys_still_work_a_couch_whose_seats_all_have_pads(driver):
    pads = [plug(driver) for _corporation in t.CORPORATIONS]
    opened(driver, LobbyScreen)
    for pad in pads[:-1]:
        pad.do(Action.CONFIRM)
        driver.step(0.3)
    driver.key(Action.CONFIRM)
    assert {seat.device for seat in driver.game.match.seats} == {Device.pad(number) for number in (1, 2, 3, 4)}


def test_a_table_at_which_nobody_sat_down_leaves_the_last_seats_as_they_were(driver):
    opened(driver, LobbyScreen).back()
    seats = driver.app.settings.lobby["seats"]
    driver.app.preferences.change(layout="table")
    opened(driver, LobbyScreen).back()
    assert driver.app.settings.lobby["seats"] == seats
