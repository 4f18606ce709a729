"""Choosing a portrait in the lobby, with every device, and where it is then shown."""

import json

import pytest

from controllers.intents import Action
from game.match.extras import Extras
from game.match.faces import faces
from game.match.seats import Seat
from game.ui.components.people.portraits import choose_portrait_of
from game.ui.screens.lobby.screen import LobbyScreen
from tests.support.company import last_move_of
from tests.support.hands import FingerHand, KeyHand
from tests.support.menu_scenes import opened, plug
from tests.support.seating_scenes import CROWD, open_lobby, press, touch
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def shows(driver, portrait):
    return any(panel.where_is(f"face-{portrait}") for panel in driver.top.panels())


def couch(driver, *seats):
    stored = {key: seat.to_json() for key, seat in zip(("imperial", "galactica", "cosmos"), seats, strict=False)}
    driver.app.preferences.change(lobby={"seats": stored})
    return opened(driver, LobbyScreen).state


def tap(driver, *controls):
    for control in controls:
        driver.step(0.3)
        driver.tap(control)


def seat_of(person, portrait=""):
    return Seat(name=person.name, person=person.id, portrait=portrait)


def test_a_guest_chooses_with_three_keys_and_the_save_keeps_it(driver):
    couch(driver, Seat(), Seat("easy"))
    driver.key(Action.EXPLAIN, Action.DOWN, Action.CONFIRM)
    assert shows(driver, "botanist")
    tap(driver, "start")
    match = driver.game.match
    saved = Extras.from_json(json.loads(driver.app.store.saves.path(match.save_id).read_bytes())).seats
    assert [seat.portrait for seat in saved if seat.human] == ["botanist"]
    assert "face-botanist" in faces(match.seats)


def test_of_those_who_share_the_keys_the_one_in_focus_chooses(driver):
    state = couch(driver, Seat(), Seat())
    driver.top.focus = "name/galactica"
    driver.key(Action.EXPLAIN, Action.RIGHT, Action.CONFIRM)
    assert [seat.portrait for seat in state.choices.in_order()] == ["aviator", "heiress"]


def test_going_back_changes_nothing_and_a_rivals_portrait_leads_to_the_rivals(driver):
    state = couch(driver, Seat(), Seat.of_rival("talon", "easy"))
    driver.key(Action.EXPLAIN, Action.RIGHT, Action.BACK)
    tap(driver, "portrait/galactica", "rival/coffers")
    assert faces(state.choices.in_order()) == ["face-aviator", "rival-coffers"]


def test_a_chosen_portrait_is_refused_to_others_but_a_dealt_one_gives_way(driver):
    state = couch(driver, Seat(), Seat())
    first, second = state.choices.in_order()
    dealt = second.portrait
    tap(driver, "portrait/imperial", f"face/{dealt}", "portrait/galactica", f"face/{dealt}")
    assert first.portrait == dealt != second.portrait
    assert driver.top.pages.opened


def test_a_person_brings_their_portrait_and_the_next_one_in_that_seat_does_not_inherit_it(driver):
    people = driver.app.store.people
    ada, bo = people.add("Ada"), people.add("Bo")
    seat = couch(driver, Seat(), Seat("easy")).seats["imperial"]
    tap(driver, "portrait/imperial", "face/cat", "name/imperial", f"person/{ada.id}")
    assert (seat.portrait, people.get(ada.id).portrait) == ("cat", "cat")
    tap(driver, "name/imperial", f"person/{bo.id}")
    assert (seat.portrait != "cat", people.get(bo.id).portrait) == (True, "")
    tap(driver, "name/imperial")
    assert shows(driver, "cat")
    tap(driver, f"person/{ada.id}")
    assert seat.portrait == "cat"


def test_two_who_have_chosen_the_same_differ_for_one_game_and_both_keep_their_choice(driver):
    people = driver.app.store.people
    both = people.add("Ada"), people.add("Bo")
    for person in both:
        people.set_portrait(person.id, "alien")
    state = couch(driver, Seat(portrait="alien"), *map(seat_of, both))
    assert [seat.portrait == "alien" for seat in state.choices.in_order()] == [False, True, False]
    assert [people.get(person.id).portrait for person in both] == ["alien", "alien"]


def test_a_choice_made_elsewhere_replaces_that_of_the_last_sitting(driver):
    ada = driver.app.store.people.add("Ada")
    choose_portrait_of(driver.app, ada)
    tap(driver, "face/chef")
    assert couch(driver, seat_of(ada, "cat"), Seat("easy")).seats["imperial"].portrait == "chef"


def test_everybody_at_a_table_chooses_at_their_own_edge_at_the_same_time(driver):
    open_lobby(driver)
    wanted = dict(zip(CROWD, ("detective", "aviator", "cat", "banker"), strict=True))
    for spot in CROWD:
        touch(driver, spot, "sit", "portrait")
    touch(driver, CROWD[2], "face/cat")
    touch(driver, CROWD[3], "face/cat")
    for spot in (CROWD[3], *CROWD[:2]):
        touch(driver, spot, f"face/{wanted[spot]}")
    for spot in CROWD:
        touch(driver, spot, "ready")
    assert {f"at{seat.side}{'ab'[seat.half]}": seat.portrait for seat in driver.game.match.seats} == wanted


def test_a_pad_at_a_table_opens_only_its_own_gallery_and_a_face_stays_when_others_go(driver):
    state = open_lobby(driver).state
    first, second = plug(driver), plug(driver)
    press(driver, first, Action.CONFIRM)
    press(driver, second, Action.CONFIRM)
    press(driver, first, Action.EXPLAIN, Action.DOWN, Action.CONFIRM)
    assert [player.seat.portrait for player in state.players] == ["botanist", "detective"]
    press(driver, first, Action.BACK)
    assert [player.seat.portrait for player in state.players] == ["detective"]


def test_the_podium_keeps_the_seats_order_until_the_verdict_and_then_the_winner_is_largest_and_nearest_the_middle(
    driver,
):
    def portraits():
        panels = (panel for panel in driver.top.panels() if "/owner" in panel.name)
        return [(panel.marks[0].name, panel.area.w) for panel in sorted(panels, key=lambda panel: panel.place.box.x)]

    last_move_of(driver, Seat(portrait="cat"), Seat(portrait="chef"), winner=1)
    assert driver.top.counting
    (first, one), (second, other) = portraits()
    assert ([first, second], one) == (faces(driver.top.match.seats), other)
    driver.top.settle()
    (loser, small), (winner, large) = portraits()
    assert (winner, loser, large >= 1.5 * small) == (second, first, True)


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_the_ending_shows_everybodys_portrait(driver, layout):
    driver.app.preferences.change(layout=layout)
    last_move_of(driver, Seat(portrait="cat", side=0), Seat(portrait="chef", side=2))
    driver.top.settle()
    assert driver.top.panels()[0].name.endswith("interior")
    assert [shows(driver, each) for each in ("cat", "chef", "aviator")] == [True, True, False]


@pytest.mark.parametrize(("menu", "start", "hand"), [("solo", "play", FingerHand), ("empire", "new", KeyHand)])
def test_a_guest_who_plays_alone_chooses_a_portrait_and_has_it_the_next_time(home, menu, start, hand):
    with Driver(home) as driver:
        hand(driver).choose(menu, "own-portrait", "face/cat")
        assert shows(driver, "cat")
        hand(driver).choose(start)
        assert faces(driver.game.match.seats) == ["face-cat"]
    with Driver(home) as driver:
        assert driver.app.own_seat().portrait == "cat"


def test_the_guests_portrait_and_a_named_persons_are_apart(driver):
    ada = driver.app.store.people.add("Ada")
    FingerHand(driver).choose("solo", "own-portrait", "face/cat", "who", f"person/{ada.id}")
    assert driver.app.own_seat().portrait == ""
    FingerHand(driver).choose("own-portrait", "face/chef")
    assert (driver.app.own_seat().portrait, driver.app.settings.guest_portrait) == ("chef", "cat")
