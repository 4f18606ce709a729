"""The school at a table, for one and for a group."""

from dataclasses import replace
from itertools import permutations

import pytest

from controllers.intents import Action
from game.career.catalog import CHALLENGES, SCHOOL
from game.career.challenge import moves
from game.match.company import make_room, pass_the_helm
from game.match.extras import Extras
from game.match.seats import Seat
from game.rules.board import SPOT_NAMED
from game.text import Translator
from game.ui.play.challenge.briefing import Briefing
from game.ui.play.challenge.ending import ChallengeSummary
from game.ui.play.challenge.onward import record_for
from game.ui.screens.career.screen import CareerMap
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.school.syllabus import SOLUTIONS
from tests.support.endings import ended_on, read_at
from tests.support.hands import FingerHand, sitting
from tests.support.menu_scenes import opened
from tests.support.proofreading import written_on
from tests.support.school_scenes import CROWD, NAMES, SQUARE, coach_of, group, group_lesson, play
from tests.support.seating_scenes import touch

PLACES = ((0, 0), (0, 1), (1, 0), (2, 0), (2, 1), (3, 0))


@pytest.fixture
def driver(home):
    with sitting(home, pads=["xbox", "playstation"], layout="table") as driver:
        yield driver


def pilot(driver):
    return driver.game.attempt.own_seat


def drawer(driver):
    return driver.game.inputs.edge_of(driver.game.attempt.challenge.player).drawer


def hurry(driver):
    game = driver.game
    driver.until(lambda: game.board.director.skip() or driver.top is not game or game.gate.acting)
    driver.wait(0.2)


class PilotsFinger(FingerHand):
    def point_at(self, spot):
        self.drag(self.turn.player, spot)

    def make(self, *moves):
        for move in moves:
            if drawer(self.driver).open:
                self.choose(f"drawer{self.turn.player}/close")
            super().make(move)
            hurry(self.driver)


def test_one_tap_and_start_are_enough_for_one(driver):
    driver.tap("tutorial")
    touch(driver, "at2a", "sit", "ready")
    driver.step()
    assert isinstance(driver.top, Briefing)
    assert (pilot(driver).side, driver.top.facing, driver.game.match.extras.company) == (2, 2, [])


def test_a_lesson_on_the_map_lets_a_group_sit_down(driver):
    opened(driver, CareerMap).focus = "stop/auction"
    driver.key(Action.CONFIRM)
    assert isinstance(driver.top, LobbyScreen)
    for control in ("sit", "ready"):
        for spot in ("at3a", "at0a", "at1a"):
            touch(driver, spot, control)
    driver.step()
    assert isinstance(driver.top, Briefing)
    assert all("Going, Going, Gone" in read_at(driver, side) for side in (0, 1, 3))


def test_four_take_the_helm_in_turn_under_a_map_that_stays_and_all_earn_the_stars(driver):
    group(driver, "trade")
    driver.tap("2/begin")
    hurry(driver)
    pilots, layouts = [], set()
    for move in moves(SOLUTIONS["trade"]):
        layout = driver.game.board.layout
        pilots.append((pilot(driver).name, layout.docks[1].turns))
        layouts.add((layout.map, frozenset(station.facts for station in layout.stations)))
        PilotsFinger(driver).make(move)
    assert list(dict.fromkeys(pilots)) == list(zip(NAMES, range(4), strict=True))
    assert len(layouts) == 1
    assert ended_on(driver, ChallengeSummary)
    assert [person.stars for person in driver.app.store.people.everybody] == [{"trade": [0, 1, 2]}] * 4
    while not ended_on(driver, ChallengeSummary):
        driver.top.back()
    driver.top.settle()
    assert all("Flawless" in read_at(driver, side) for side in range(4))
    driver.tap("1/next")
    assert driver.game.attempt.challenge.key == SCHOOL[1]
    assert [seat.name for seat in (pilot(driver), *driver.game.match.extras.company)] == list(NAMES)


def test_everybody_reads_the_card_in_their_own_language_and_can_turn_to_the_stars(driver):
    group(driver, "seats", languages=("", "fr", "de", "it"))
    driver.tap("0/begin")
    hurry(driver)
    titles = ("Seats come last", "Les sièges en dernier", "Sitze zuletzt", "I seggi per ultimi")
    assert all(title in read_at(driver, side) for side, title in enumerate(titles))
    assert "Sell your Plants." in read_at(driver, 0)
    driver.tap("look3/stars")
    assert "Gewinne 2 Parlamente" in read_at(driver, 2)
    assert titles[1] in read_at(driver, 1)
    assert drawer(driver).open


def test_a_tap_on_the_map_is_nobodys(driver):
    group_lesson(driver, "seats")
    driver.tap("drawer0/close")
    driver.tap(driver.game.board.spot_on_stage(SPOT_NAMED["J2"]))
    assert not driver.mover.planning


def test_a_dead_end_reaches_every_side_and_the_helm_goes_back_with_the_flight(driver):
    group_lesson(driver, "asteroid", "sell 4; buy 5; fly S1")
    assert pilot(driver).name == NAMES[1]
    assert all("This try cannot be won" in read_at(driver, side) for side in range(4))
    assert not driver.app.toasts.messages
    driver.tap("3/undo")
    hurry(driver)
    assert (pilot(driver).name, driver.state.now) == (NAMES[0], 51)


@pytest.mark.parametrize("side", range(4))
def test_a_pad_at_any_side_answers_a_dead_end_that_each_reads_in_their_language(driver, side):
    devices = [driver.app.devices.pads()[0].source if each == side else None for each in range(4)]
    group(driver, "asteroid", languages=("de", "", "", ""), devices=devices)
    driver.top.begin()
    play(driver, "sell 4; buy 5; fly S1")
    assert "Der Versuch ist verloren" in read_at(driver, 0)
    assert "This try cannot be won" in read_at(driver, 1)
    driver.pads[0].confirm()
    hurry(driver)
    assert (pilot(driver).name, driver.state.now) == (NAMES[0], 51)


def test_only_the_pilots_pad_moves_and_either_answers_a_notice(driver):
    first, second = driver.pads
    group(driver, "meeting", SQUARE[:2], devices=[pad.source for pad in driver.app.devices.pads()])
    second.confirm()
    hurry(driver)
    second.do(Action.CONFIRM, Action.CONFIRM)
    assert drawer(driver).open
    for hand, move in zip((first, first, second), moves("buy 4; fly J1 +3; sell 4"), strict=True):
        hand.confirm()
        assert not drawer(driver).open
        hand.make(move)
        hurry(driver)
    assert pilot(driver).name == NAMES[1]


def test_the_company_and_its_pilot_outlast_a_restart_of_the_program_and_of_the_lesson(home):
    with sitting(home) as driver:
        group_lesson(driver, "meeting", "buy 4; fly J1 +3", CROWD)
    with sitting(home) as driver:
        driver.until(lambda: any(control.id == "continue" for control, _box in driver.top.controls()))
        driver.tap("continue")
        hurry(driver)
        assert [seat.name for seat in (pilot(driver), *driver.game.match.extras.company)] == [*NAMES[1:], NAMES[0]]
        driver.tap("tool0/pause")
        FingerHand(driver).choose("restart", "yes")
        assert (driver.state.now, len(driver.game.match.extras.company)) == (0, 3)


def test_a_change_to_the_couch_keeps_the_lesson_and_its_coach(driver):
    group_lesson(driver, "seats", "sell 4")
    driver.app.preferences.change(layout="couch")
    driver.picture()
    driver.wait(0.3)
    assert "Buy cheaply" in read_at(driver, 0)
    assert driver.state.money[0] == 20


def test_the_empire_turns_to_the_next_member_with_each_round(driver):
    group(driver, "empire", languages=("", "de", "", ""))
    driver.top.begin()
    play(driver, "explore near; build")
    assert driver.game.board.facing == 0
    play(driver, "end")
    driver.step()
    assert driver.game.board.facing == 1
    assert Translator("de")(coach_of(driver).card.title) in read_at(driver, 1)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_wherever_a_group_sits_each_stays_there_and_the_rival_has_another_place(count):
    for places in permutations(PLACES, count):
        people, rival = [Seat(side=side, half=half) for side, half in places], Seat("easy", side=0)
        make_room(people, [rival])
        assert tuple((seat.side, seat.half) for seat in people) == places
        assert (rival.side, rival.half) in set(PLACES) - set(places)
        sides = {side for side, _half in places}
        assert len(sides) == 4 or rival.side not in sides


def test_people_without_a_place_of_their_own_are_given_one():
    people, rival = [Seat(side=1), Seat(side=1), Seat(), Seat(side=3, half=1)], Seat("easy")
    make_room(people, [rival])
    assert people[0].side == 1
    assert len({(seat.side, seat.half) for seat in (*people, rival)} & set(PLACES)) == 5


def places_of(driver):
    """For each name its side and half, and where its dock or its card lies."""
    game = driver.game
    seated = zip(game.match.seats_and_company, game.board.layout.stations, strict=True)
    return {seat.name: (seat.side, seat.half, area.dock) for seat, area in seated if seat.human}


@pytest.mark.parametrize("places", [((0, 1), (1, 0), (2, 1), (3, 0)), ((2, 1), (2, 0), (0, 1)), ((0, 1), (2, 1))])
def test_nobody_moves_as_a_lesson_begins_the_helm_passes_or_the_next_lesson_begins(driver, places):
    group_lesson(driver, "trade", places=places)
    first = places_of(driver)
    assert [first[name][:2] for name in NAMES[: len(places)]] == list(places)
    for move in SOLUTIONS["trade"].split(";"):
        assert places_of(driver) == first
        play(driver, move)
    while not ended_on(driver, ChallengeSummary):
        driver.top.back() if driver.top is not driver.game else driver.step()
    driver.tap("1/next")
    assert driver.game.attempt.challenge.key == SCHOOL[1]
    assert places_of(driver) == first


def has_the_card(driver):
    """Whether the pilot can read the present card in their drawer, in their language."""
    title = Translator(pilot(driver).language)(coach_of(driver).card.title)
    pages = [panel for panel in driver.top.panels() if panel.name.startswith("edge") and panel.name.endswith("/page")]
    return any(
        page.place.turns == pilot(driver).side and title in [line.text for line in written_on(page)] for page in pages
    )


@pytest.mark.parametrize("key", ["trade", "meeting", "solo"])
@pytest.mark.parametrize("skipping", [True, False])
def test_whoever_gets_the_helm_has_the_card_before_them_in_their_language(driver, key, skipping):
    group(driver, key, SQUARE[:3], languages=("de", "fr", "it"))
    driver.top.begin()
    game, last, pilots = driver.game, "", 0
    for move in moves(SOLUTIONS[key]):
        hurry(driver) if skipping else driver.until(lambda: game.gate.acting)
        driver.wait(0.3)
        if pilot(driver).name != last:
            last, pilots = pilot(driver).name, pilots + 1
            assert has_the_card(driver)
        drawer(driver).close()
        assert game.gate.play(move)
    assert pilots >= 3


def test_the_card_opens_again_for_whoever_gets_the_helm_back(driver):
    group(driver, "meeting", SQUARE[:2], languages=("de", "fr"))
    driver.top.begin()
    play(driver, "buy 4; fly J1 +3")
    driver.game.gate.take_back()
    hurry(driver)
    assert pilot(driver).name == NAMES[0]
    assert has_the_card(driver)


def test_the_helm_goes_clockwise_and_comes_back():
    record = record_for(CHALLENGES["seats"], [Seat(side=side, name=str(side)) for side in (2, 1, 3, 0)])
    extras = Extras.from_json(record.extra)
    first, company = extras.seats[0], extras.company
    before = [replace(seat) for seat in (first, *company)]
    assert [seat.name for seat in before] == ["2", "3", "0", "1"]
    pass_the_helm(first, company, 3)
    assert (first.name, first.side) == ("1", 1)
    pass_the_helm(first, company, -3)
    assert [first, *company] == before


@pytest.mark.parametrize("company", ["Ada", [7, None], [{"side": "x"}] * 9])
def test_an_unusable_company_in_a_save_does_no_harm(driver, company):
    record = CHALLENGES["seats"].record(Seat())
    record.extra["company"] = company
    driver.app.launch(record)
    driver.wait(0.3)
    driver.picture()
    assert len(driver.game.match.extras.company) == (min(3, len(company)) if isinstance(company, list) else 0)


def test_the_helm_is_passed_on_also_if_the_group_leaves_just_after_a_flight(driver):
    group(driver, "trade")
    driver.tap("2/begin")
    hurry(driver)
    driver.game.flow.play(moves(SOLUTIONS["trade"])[0])
    driver.app.screens.home()
    driver.tap("continue")
    driver.until(lambda: driver.top is driver.game or driver.top.back())
    hurry(driver)
    assert pilot(driver).name == NAMES[1]
