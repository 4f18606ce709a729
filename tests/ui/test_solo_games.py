"""Both solo games through the screens: warnings, reviews, dailies and names."""

from datetime import timedelta
from unittest import mock

import pytest

from controllers.intents import Action
from game.match.advisor_run import advisor_score
from game.match.thinker import Job
from game.rules.board import BODIES
from game.rules.empire import Empire, Phase, forecast
from game.rules.moves import Move
from game.rules.solo import Solo, is_first_class
from game.text import ENGLISH, name
from game.ui.screens.empire_menu.screen import EmpireMenu
from game.ui.screens.solo_menu.screen import Scenarios
from sprites.marks import Picture
from tests.support import empire_scenes
from tests.support.book import add_score, scores_of
from tests.support.hands import FingerHand, KeyHand
from tests.support.proofreading import written_on
from tests.support.solo_scenes import (
    REVIEWED,
    SCENES,
    finish,
    launch,
    long_way,
    open_review,
    played,
    start_daily,
    threatened_position,
)
from tools.driver import Driver

GAMES = (Solo.NAME, Empire.NAME)
MENUS = {Solo.NAME: Scenarios, Empire.NAME: EmpireMenu}


@pytest.fixture
def driver(home):
    with Driver(home) as driver:
        yield driver


def words(driver, panel=""):
    return " ".join(line.text for each in driver.top.panels() if each.name.endswith(panel) for line in written_on(each))


def warning_of(driver):
    return next(part for part in driver.game.parts if hasattr(part, "threat"))


def test_the_warning_is_followed_with_the_keys_until_it_goes(driver):
    launch(driver, *threatened_position(long_way))
    warning, keys = warning_of(driver), KeyHand(driver)
    deal = warning.rescue.deal
    while way := warning.rescue:
        here, *onward = way.stops
        assert f"To get through time {deal}" in words(driver, "warning")
        if onward:
            assert f"{ENGLISH(name(BODIES[onward[0].world]))} at time {onward[0].time}" in words(driver, "warning")
        if not here.actions:
            driver.mover.plan_flight()
            assert driver.mover.plan.body == onward[0].world
            driver.key(Action.BACK)
        keys.make(way.moves[0])
        driver.settle()
        driver.step()
    assert not words(driver, "warning")
    assert not driver.state.full_worlds() and not driver.state.cards_short() and driver.state.now <= deal


def test_the_warning_says_when_nothing_can_be_done_and_a_risky_flight_is_told_the_remedy(driver):
    SCENES["solo-warning-hopeless"](driver)
    assert "Nothing can avert it" in words(driver, "warning")
    SCENES["solo-warning-risk"](driver)
    assert "Instead: " in words(driver)


def test_without_forecasts_the_warning_only_says_what_is_needed(driver):
    SCENES["solo-warning"](driver)
    driver.app.preferences.change(forecasts=False)
    driver.step()
    assert "Make room on" in words(driver, "warning") and " at time" not in words(driver, "warning")


def test_advice_for_an_earlier_position_does_not_stand_while_the_worker_is_slow(driver):
    SCENES["solo-warning"](driver)
    driver.app.thinker.ask = lambda function, *arguments: Job(function, arguments)
    KeyHand(driver).make(warning_of(driver).rescue.moves[0])
    driver.wait(0.5)
    assert "To get through" in words(driver, "warning") and " at time" not in words(driver, "warning")


@pytest.mark.parametrize("settings", [{}, {"large_text": True}, {"layout": "table"}])
def test_every_worlds_card_has_a_star_for_each_first_class_passenger(driver, settings):
    driver.app.preferences.change(**settings)
    SCENES["solo-warning"](driver)
    cards = {panel.name.rpartition("/")[2]: panel for panel in driver.top.panels()}
    stars = [sum(isinstance(mark, Picture) and mark.name == "star" for mark in cards[key].marks) for key in BODIES[:6]]
    assert stars == [sum(map(is_first_class, queue)) for queue in driver.state.waiting] and any(stars)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_is_scrubbed_to_the_end_on_the_real_board(driver, game):
    review = open_review(driver, game, REVIEWED[game])
    for _decision in review.study.decisions:
        driver.key(Action.MORE)
        driver.wait(0.3)
        assert words(driver, "dock")
    driver.until(lambda: not review.board.director.busy)
    assert review.board.director.shown.summary() == played(game, REVIEWED[game])[0].state.summary()
    graph = review.view.graph_place
    driver.tap(graph.to_stage((10, 20)))
    assert review.position == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_replayed_while_it_is_studied(driver, game):
    review = open_review(driver, game, REVIEWED[game], ready=False)
    driver.key(Action.MORE, Action.MORE)
    assert "Studying the game…" in words(driver) and review.position == 2


@pytest.mark.parametrize("game", GAMES)
def test_playing_on_from_a_turning_point_is_unscored_and_no_record(driver, game):
    add_score(driver.app.store, "poor", game, played(game, REVIEWED[game])[0].extras.board, True, 1)
    review = open_review(driver, game, REVIEWED[game])
    decision = review.study.decisions[review.study.costliest[0]]
    driver.key(Action.RIGHT)
    assert "Better: " in words(driver, "caption") and "Played: " in words(driver, "dock")
    driver.key(Action.CONFIRM, *[Action.RIGHT, Action.CONFIRM] * (game == Solo.NAME))
    for move in decision.better:
        driver.game.flow.play(move)
    finish(driver)
    assert "unscored" in words(driver) and "This game" not in words(driver) and "record" not in words(driver)
    assert [score.id for score in scores_of(driver.app.store, game)] == ["poor"]


def open_menu(driver, game):
    driver.app.screens.home()
    driver.app.screens.open(MENUS[game](driver.app))
    driver.top.focus = "scenario/daily" if game == Solo.NAME else "daily"
    return words(driver)


@pytest.mark.parametrize("game", GAMES)
def test_the_menus_say_which_try_counts_and_a_streak_grows_under_a_name(driver, game):
    app = driver.app
    ada = app.store.people.add("Ada")
    open_menu(driver, game)
    FingerHand(driver).choose("who", f"person/{ada.id}")
    first = app.today()
    for days in (1, 2):
        app.today = lambda days=days: first + timedelta(days)
        assert "Only your first try today counts." in open_menu(driver, game)
        FingerHand(driver).choose(*(("scenario/daily", "play") if game == Solo.NAME else ("daily",)))
        finish(driver)
        assert f"Best: {days}" in words(driver) and "Ada" in words(driver, "second")
    app.store.people.rename(ada.id, "Lovelace")
    menu = open_menu(driver, game)
    assert "Practice only" in menu and "Streak: 2 days · Best: 2" in menu and "Lovelace 2026" in menu
    start_daily(driver, game)
    finish(driver)
    assert "only the first try" in words(driver) and len(scores_of(app.store, game)) == 2


def test_the_empires_daily_shows_the_advisors_score_on_the_board_the_results_and_then_the_menu(driver):
    told = f"Advisor on this deal: {advisor_score(driver.app.today().toordinal())}"
    assert told not in open_menu(driver, Empire.NAME)
    start_daily(driver, Empire.NAME)
    assert told in words(driver, "score") and "average" not in words(driver)
    finish(driver)
    assert told in words(driver)
    assert told in open_menu(driver, Empire.NAME)


@pytest.mark.parametrize("game", GAMES)
def test_the_tables_are_not_read_again_in_every_frame(driver, game):
    SCENES["solo-daily-menu" if game == Solo.NAME else "empire-daily-menu"](driver)
    assert "Helped" in words(driver)
    with mock.patch.object(driver.app.store, "scores", None):
        driver.step()
        assert "Helped" in words(driver)


def test_odds_that_include_a_purchase_are_marked_and_the_map_says_so(driver):
    def building_helps(state, _events):
        build = Move("build")
        if state.phase is not Phase.BUILD or state.why_not(build) or not state.unaligned:
            return False
        return forecast.attack_odds(forecast.after(state, build), state.unaligned[0]) > 0

    empire_scenes.reach(driver, building_helps)
    seat, system = driver.mover, driver.state.unaligned[0]
    seat.move = Move("build")
    assert words(driver, f"badge/{system}").endswith("%*") and "not bought yet" in words(driver, "caption")
    seat.move = Move("end")
    assert "*" not in words(driver)
