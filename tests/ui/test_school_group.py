"""The school at a table, for one and for a group."""

from dataclasses import replace
from itertools import combinations

import pytest

from controllers.intents import Action
from game.career.catalog import CHALLENGES, SCHOOL
from game.career.challenge import moves
from game.match.company import make_room, pass_the_helm
from game.match.extras import Extras
from game.match.seats import Seat
from game.rules.board import SPOT_NAMED
from game.ui.play.challenge.briefing import Briefing
from game.ui.screens.career.screen import CareerMap
from game.ui.screens.lobby.sitting import SittingDown
from game.ui.screens.school.notices import GroupEnding, GroupNotice, places_for
from game.ui.screens.school.start import record_for
from game.ui.screens.school.syllabus import SYLLABUS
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


def read_from(driver, side):
    """What is written the right way up for a side."""
    panels = (panel for panel in driver.top.panels() if panel.place.turns == side and not panel.projection)
    return " ".join(line.text for panel in panels for line in written_on(panel))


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
    assert isinstance(driver.top, SittingDown)
    for control in ("sit", "ready"):
        for spot in ("at3a", "at0a", "at1a"):
            touch(driver, spot, control)
    driver.step()
    assert isinstance(driver.top, GroupNotice)
    assert all("Going, Going, Gone" in read_from(driver, side) for side in (0, 1, 3))


def test_four_take_the_helm_in_turn_under_a_map_that_stays_and_all_earn_the_stars(driver):
    group(driver, "trade")
    driver.tap("begin2")
    hurry(driver)
    pilots, layouts = [], set()
    for move in moves(SYLLABUS["trade"].solution):
        layout = driver.game.board.layout
        pilots.append((pilot(driver).name, layout.docks[1].turns))
        layouts.add((layout.map, frozenset(station.facts for station in layout.stations)))
        PilotsFinger(driver).make(move)
    assert list(dict.fromkeys(pilots)) == list(zip(NAMES, range(4), strict=True))
    assert len(layouts) == 1
    assert isinstance(driver.top, GroupEnding)
    assert [person.stars for person in driver.app.store.people.everybody] == [{"trade": [0, 1, 2]}] * 4
    while not isinstance(driver.top, GroupEnding):
        driver.top.back()
    assert all("Flawless" in read_from(driver, side) for side in range(4))
    driver.tap("next1")
    assert driver.game.attempt.challenge.key == SCHOOL[1]
    assert [seat.name for seat in (pilot(driver), *driver.game.match.extras.company)] == list(NAMES)


def test_everybody_reads_the_card_in_their_own_language_and_can_turn_to_the_stars(driver):
    group(driver, "seats", languages=("", "fr", "de", "it"))
    driver.tap("begin0")
    hurry(driver)
    titles = ("Seats come last", "Les sièges en dernier", "Sitze zuletzt", "I seggi per ultimi")
    assert all(title in read_from(driver, side) for side, title in enumerate(titles))
    assert "Sell your Plants." in read_from(driver, 0)
    driver.tap("look3/stars")
    assert "Gewinne 2 Parlamente" in read_from(driver, 2)
    assert titles[1] in read_from(driver, 1)
    assert drawer(driver).open


def test_a_tap_on_the_map_is_nobodys(driver):
    group_lesson(driver, "seats")
    driver.tap("drawer0/close")
    driver.tap(driver.game.board.spot_on_stage(SPOT_NAMED["J2"]))
    assert not driver.mover.planning


def test_a_dead_end_reaches_every_side_and_the_helm_goes_back_with_the_flight(driver):
    group_lesson(driver, "asteroid", "sell 4; buy 5; fly S1")
    assert pilot(driver).name == NAMES[1]
    assert all("This try cannot be won" in read_from(driver, side) for side in range(4))
    driver.tap("undo3")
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
    assert "Buy cheaply" in read_from(driver, 0)
    assert driver.state.money[0] == 20


def test_the_empire_turns_to_the_next_member_with_each_round(driver):
    group_lesson(driver, "empire", "explore near; build")
    assert driver.game.board.facing == 0
    play(driver, "end")
    driver.step()
    assert driver.game.board.facing == 1
    assert coach_of(driver).card.title in read_from(driver, 1)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_wherever_a_group_sits_all_have_places_of_their_own(driver, count):
    for places in combinations(PLACES, count):
        people, rival = [Seat(side=side, half=half) for side, half in places], Seat("easy")
        make_room(people, [rival])
        assert [seat.side for seat in people] == [side for side, _half in places]
        assert len({(seat.side, seat.half) for seat in (*people, rival)}) == count + 1
        cards = places_for(driver.app.stage.box, people)
        assert not any(one.box.overlap(other.box) for one, other in combinations(cards, 2))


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
    driver.tap("begin2")
    hurry(driver)
    driver.game.flow.play(moves(SYLLABUS["trade"].solution)[0])
    driver.app.screens.home()
    driver.tap("continue")
    driver.until(lambda: driver.top is driver.game or driver.top.back())
    hurry(driver)
    assert pilot(driver).name == NAMES[1]
