"""The last screen and the briefing: large text, and the ways on from a lesson that a company has taken."""

from statistics import mean

import pytest

from controllers.intents import Action, Device
from game.career.catalog import CHALLENGES, SCHOOL
from game.ui.play.challenge.briefing import Briefing
from game.ui.screens.career.screen import CareerMap
from tests.support.all_scenes import SCENES
from tests.support.book import give
from tests.support.ending_scenes import LAST, group_ending
from tests.support.endings import lines_at, read_at
from tests.support.hands import sitting
from tests.support.proofreading import text_faults
from tests.support.school_scenes import CROWD, NAMES, SQUARE, group

LANGUAGES = ("", "fr", "de", "it")
ALL_SIDES = range(4)
READ_FROM = {
    "named-results-4": [0],
    "one-side-results": [1],
    "round-results": ALL_SIDES,
    "round-conceded": [0, 2],
    "conceded-couch": [0],
    "solo-won-couch": [0],
    "empire-results": [0],
    "puzzle-solved": [0],
    "career-ending": [0],
    "career-briefing": [0],
    "career-briefing-short": [1],
    "group-ending": ALL_SIDES,
    "school-group-briefing": [0, 1, 3],
}


@pytest.mark.parametrize("scene", READ_FROM)
def test_large_text_enlarges_the_words_at_every_side(home, scene):
    with sitting(home) as driver:
        SCENES[scene](driver)

        def sizes():
            return [mean(line.size for line in lines_at(driver, side)) for side in READ_FROM[scene]]

        usual = sizes()
        driver.app.preferences.change(large_text=True)
        driver.step()
        assert all(large > 1.12 * before for large, before in zip(sizes(), usual, strict=True))


@pytest.mark.parametrize("side", ALL_SIDES)
def test_after_a_companys_lesson_the_career_is_that_of_whoever_asked_for_it(home, side):
    with sitting(home) as driver:
        group_ending(driver, languages=LANGUAGES)
        [viewer] = [viewer for viewer in driver.top.viewers if viewer.side == side]
        driver.tap(f"{viewer.key}map")
        assert isinstance(driver.top, CareerMap)
        stars = 3 + (len(SCHOOL) - 1) * (side % 2)
        title = ("Career", "Carrière", "Karriere", "Carriera")[side]
        assert read_at(driver, side).count(f"{title} {stars} / {3 * len(CHALLENGES)}") == 1
        assert NAMES[side] in read_at(driver, side)
        driver.top.focus = "stop/full-hold"
        driver.tap("play")
        seat = driver.game.attempt.own_seat
        assert (seat.name, seat.side, seat.language) == (NAMES[side], side, LANGUAGES[side])


def test_back_on_a_pad_leads_from_a_companys_briefing_to_its_holders_career(home):
    with sitting(home, pads=["xbox", "nintendo"]) as driver:
        group(driver, LAST, devices=(Device.pad(1), None, Device.pad(2), None))
        give(driver.app.store, driver.app.store.people.named(NAMES[2]).id, stars={"trade": [0, 1]})
        driver.pads[1].do(Action.BACK)
        assert (type(driver.top), driver.top.facing, driver.app.person.name) == (CareerMap, 2, NAMES[2])
        assert f"2 / {3 * len(CHALLENGES)}" in read_at(driver, 2)


@pytest.mark.parametrize(("way", "step"), [("next", 1), ("again", 0)])
def test_a_company_stays_together_for_the_next_lesson_or_another_try(home, way, step):
    with sitting(home) as driver:
        group_ending(driver)
        driver.tap(f"{driver.top.viewers[2].key}{way}")
        driver.step()
        attempt = driver.game.attempt
        assert isinstance(driver.top, Briefing)
        assert attempt.challenge.key == SCHOOL[SCHOOL.index(LAST) + step]
        assert {seat.name for seat in (attempt.own_seat, *attempt.match.extras.company)} == set(NAMES)


@pytest.mark.parametrize("places", [SQUARE, CROWD], ids=["square", "crowd"])
@pytest.mark.parametrize("key", SCHOOL)
def test_every_lessons_briefing_and_ending_fit_a_companys_cards(home, key, places):
    with sitting(home, large_text=True) as driver:
        group(driver, key, places)
        briefing, game = driver.top, driver.game
        game.attempt.stop()
        ending = game.last_screen()
        driver.app.screens.open(ending)
        for language in LANGUAGES:
            driver.app.preferences.change(language=language)
            for screen in (briefing, ending):
                assert list(text_faults(screen.describe(), driver.app.stage.box)) == []
