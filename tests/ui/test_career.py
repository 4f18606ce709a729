"""The career through the real screens: the map, a challenge, its stars, and finding them again."""

import pytest

from controllers.intents import Action
from game.career.attempt import Attempt
from game.career.catalog import CHALLENGES, CHAPTERS
from game.match.flow import GameFlow
from game.match.seats import Seat
from game.text import LANGUAGES
from game.ui.play.challenge.briefing import Briefing
from game.ui.play.challenge.ending import ChallengeSummary
from game.ui.play.challenge.goal_strip import GoalStrip
from game.ui.play.screen import PlayScreen
from game.ui.screens.career.screen import CareerMap
from tests.support import career_scenes as scenes
from tests.support.book import give
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, sitting, written
from tests.support.menu_scenes import opened
from tests.support.proofreading import missing_strings, text_faults
from tools import career_proofs
from tools.driver import HastyThinker

KEY = "full-hold"
PROOF = career_proofs.load(CHALLENGES[KEY])[0]


def stars(driver):
    return driver.app.person.stars


def test_with_a_pad_from_the_title_to_the_stars_and_again_after_a_restart(home):
    with sitting(home, pads=["xbox"]) as driver:
        [pad] = driver.pads
        scenes.sit(driver)
        pad.choose("career")
        pad.do(*[Action.MORE] * list(CHALLENGES).index(KEY), Action.CONFIRM)
        assert isinstance(driver.top, Briefing)
        pad.choose("begin")
        pad.make(*scenes.best_line(KEY))
        driver.until(lambda: ended_on(driver, ChallengeSummary))
        driver.settle()
        assert not driver.state.over
        assert "Goal reached" in written(driver) or "Flawless" in written(driver)
        pad.choose("next")
        assert driver.game.attempt.challenge.key != KEY
    with sitting(home) as driver:
        assert stars(driver) == {KEY: PROOF.stars}
        assert [info.finished for info in driver.app.store.saves.each()] == [False, True]
        opened(driver, CareerMap)
        assert f"{len(PROOF.stars)} / {3 * len(CHALLENGES)}" in written(driver)


def test_a_finger_selects_a_stop_before_it_starts_it(home):
    with sitting(home) as driver:
        opened(driver, CareerMap)
        finger, key = FingerHand(driver), CHAPTERS[1].challenges[1].key
        finger.choose(f"stop/{key}")
        assert driver.top.selected.key == key
        finger.choose("play")
        assert driver.game.attempt.challenge.key == key


def test_a_closed_challenge_says_what_opens_it(home):
    with sitting(home) as driver:
        scenes.career_map(driver, key="rule-the-system")
        driver.key(Action.CONFIRM)
        assert isinstance(driver.top, CareerMap)
        assert "Pass 8 more challenges beyond the school." in written(driver)


def test_the_map_follows_whoever_plays(home):
    with sitting(home) as driver:
        scenes.career_map(driver, passed=3)
        assert driver.top.selected is list(CHALLENGES.values())[3]
        bo = driver.app.store.people.add("Bo")
        FingerHand(driver).choose("who", f"person/{bo.id}")
        driver.step()
        assert driver.top.selected is next(iter(CHALLENGES.values()))


def test_continue_resumes_a_challenge_with_its_goals(home):
    line = scenes.best_line(KEY)
    half = max(index for index, move in enumerate(line[: len(line) // 2]) if move.verb == "sell") + 1
    with sitting(home) as driver:
        scenes.playing(driver, KEY)
        scenes.make(driver, line[:half])
        before = driver.game.attempt.verdict
    with sitting(home) as driver:
        driver.tap("continue")
        driver.step()
        assert driver.top.attempt.verdict == before
        assert f"{before.progress[1].have} / 20" in written(driver)
        scenes.play_line(driver, line[half:])
        assert stars(driver) == {KEY: PROOF.stars}


def test_restart_begins_the_challenge_again(home):
    with sitting(home) as driver:
        scenes.playing(driver, "favors-owed")
        driver.game.gate.play(driver.state.legal_moves()[0])
        driver.game.pause()
        for control in ("restart", "yes"):
            driver.top.settle()
            driver.tap(control)
        driver.step()
        assert isinstance(driver.top, Briefing)
        assert tuple(driver.game.match.record.moves) == CHALLENGES["favors-owed"].opening
        assert driver.game.attempt.own_seat.name == "Ada"


def test_stars_are_kept_before_they_are_shown_and_then_told_one_by_one(home):
    with sitting(home, speed=1.0) as driver:
        scenes.playing(driver, "cheap-votes")
        scenes.play_line(driver, scenes.best_line("cheap-votes"))
        assert stars(driver) == {"cheap-votes": [0, 1, 2]}
        assert "Flawless" not in written(driver)
        heard = driver.app.audio.heard
        heard.clear()
        driver.settle()
        assert heard[:4] == ["deliver", "favor", "lead", "victory"]
        assert written(driver).count("New star") == 3


def test_a_hint_leaves_the_first_star_and_a_worse_try_takes_none_away(home):
    with sitting(home) as driver:
        scenes.ending(driver, "cheap-votes", hinted=True)
        assert stars(driver) == {"cheap-votes": [0]}
        driver.tap("again")
        driver.step()
        driver.top.begin()
        driver.game.flow.concede(CHALLENGES["cheap-votes"].player)
        scenes.play_line(driver, [])
        assert "No stars: you conceded." in written(driver)
        assert stars(driver) == {"cheap-votes": [0]}


@pytest.mark.parametrize("left", [0, 1])
def test_a_game_from_elsewhere_earns_nothing(home, left):
    with sitting(home) as driver:
        record = CHALLENGES[KEY].record(Seat())
        record.moves += PROOF.moves[: len(PROOF.moves) - left]
        driver.app.open_record(record, None)
        driver.step()
        if left and driver.state.turn == CHALLENGES[KEY].player:
            scenes.make(driver, PROOF.moves[-1:])
        scenes.play_line(driver, [])
        assert driver.game.attempt.verdict.stars
        assert stars(driver) == {}


def test_a_save_that_only_claims_to_be_a_challenge_is_an_ordinary_game(home):
    record = CHALLENGES[KEY].record(Seat())
    record.extra["challenge"] = "rule-the-system"
    with sitting(home, record) as driver:
        assert type(driver.top) is PlayScreen
        assert not driver.top.match.extras.challenge


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_challenge_fits_its_cards_and_its_strip(home, language):
    with missing_strings() as missing, sitting(home, language=language, large_text=True) as driver:
        faults, stage = [], driver.app.stage.box
        for where in ("couch", "short"):
            scenes.sit(driver, where, name=where)
            career = opened(driver, CareerMap)
            for key in CHALLENGES:
                career.focus = f"stop/{key}"
                faults += text_faults(career.describe()[-1:], stage)
            scenes.begin(driver, KEY)
            for key in scenes.BEYOND_SCHOOL:
                attempt = Attempt(CHALLENGES[key], GameFlow(CHALLENGES[key].match(), driver.app.thinker))
                faults += text_faults(Briefing(driver.app, attempt).describe(), stage)
                faults += text_faults(GoalStrip(attempt, driver.game.board).panels(), stage)
    assert [*faults, *missing] == []


def test_a_guest_who_gives_a_name_can_keep_the_stars_and_the_next_newcomer_has_none(home):
    with sitting(home) as driver:
        give(driver.app.store, "", stars={KEY: [0, 2]})
        opened(driver, CareerMap)
        finger = FingerHand(driver)
        finger.choose("who", "new", "key/0", "done", "yes")
        assert (driver.app.person.name, stars(driver)) == ("A", {KEY: [0, 2]})
        finger.choose("who", "new", "key/1", "done")
        assert (driver.app.person.name, stars(driver)) == ("B", {})
        finger.choose("who", "guest")
        assert stars(driver) == {}


@pytest.mark.parametrize("key", CHALLENGES)
def test_the_moves_that_set_a_challenge_up_cannot_be_taken_back(key):
    challenge = CHALLENGES[key]
    flow = GameFlow(challenge.match(), HastyThinker())
    Attempt(challenge, flow)
    assert not flow.match.can_undo
    assert flow.why_no_take_back()
