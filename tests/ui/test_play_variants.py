"""Time Pressure and the Initial Auction, through the screens."""

import shutil

import pygame
import pytest

from controllers.intents import Action, Device
from game.commands import play
from game.match.seats import Seat
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.ui.app.options import PlayOptions
from game.ui.main import frame
from game.ui.play.ending.plutocracy import PlutocracySummary
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, play_on, sitting, stage, written
from tests.support.positions import turn_on
from tests.support.proofreading import written_on
from tools.driver import HeardAudio

THE_END = 75
WARNING = "One more overrun and you are out!"


def timed(*seats, **more):
    return new_record(*seats, variants=[t.TIME_PRESSURE], **more)


@pytest.fixture
def driver(home):
    with sitting(home, timed(), speed=1.0) as driver:
        yield driver


def left(driver):
    return driver.game.match.clock.left


def overrun(driver):
    count = len(moves_of(driver))
    while len(moves_of(driver)) == count:
        driver.step(1)
    assert moves_of(driver)[-1] == "timeout"


@pytest.mark.parametrize("rate", [2, 24, 144])
def test_the_clock_is_the_same_at_any_frame_rate_and_animation_speed(home, rate):
    with sitting(home, timed(), speed=4.0) as driver:
        driver.wait(5, 1 / rate)
        assert left(driver) == pytest.approx(85)


def test_the_clock_stands_still_during_a_flight(driver):
    KeyHand(driver).make("fly M0", "fly E0")
    began = driver.time
    driver.settle()
    assert driver.time - began > 1
    assert left(driver) == 90


def test_the_clock_stands_still_in_a_pause_which_covers_the_board(driver):
    keys = KeyHand(driver)

    def paused_picture():
        keys.do(Action.PAUSE)
        before = left(driver)
        driver.wait(200, 1)
        assert left(driver) == before
        picture = pygame.image.tobytes(driver.picture(), "RGB")
        keys.choose("resume")
        assert left(driver) == pytest.approx(before, abs=0.1)
        return picture

    driver.app.preferences.change(reduced_motion=True)
    first = paused_picture()
    keys.make("buy 4")
    driver.settle()
    assert paused_picture() == first


def test_the_clock_stands_still_while_a_pad_is_lost_and_the_board_is_covered(home):
    with sitting(home, timed(Seat(device=Device("pad-1")), Seat()), pads=["xbox"]) as driver:
        driver.pads[0].unplug()
        driver.wait(200, 1)
        assert not any(panel.name.startswith("board/") for panel in frame.describe(driver.app))
        assert left(driver) == pytest.approx(90, abs=0.2)


def test_the_clock_stands_still_while_the_computer_sleeps(driver):
    driver.step(8 * 3600)
    assert left(driver) == 90


def test_the_clock_runs_on_behind_a_question_which_an_overrun_withdraws(driver):
    keys = KeyHand(driver)
    keys.select("retire")
    keys.confirm()
    overrun(driver)
    assert driver.top is driver.game


def test_an_overrun_drags_the_end_back_and_grants_a_new_period_after_urgent_signs(home):
    with sitting(home, timed(Seat(), Seat(device=Device("pad-1"))), pads=["xbox"]) as driver:
        heard, rumbles = driver.app.audio.heard, driver.pads[0].pad.rumbles
        driver.wait(60, 1)
        assert "30" in "".join(written(driver))
        assert "warn" not in heard
        assert not rumbles
        overrun(driver)
        assert [cue for cue in dict.fromkeys(heard) if cue in ("warn", "urgent", "overrun")] == [
            "warn",
            "urgent",
            "overrun",
        ]
        assert rumbles[0] < rumbles[-1]
        assert driver.state.ends == [THE_END, THE_END - 1]
        assert left(driver) > 89
        assert "Time is up" in written(driver)


def test_undo_keeps_the_penalty_and_the_clock(driver):
    keys = KeyHand(driver)
    keys.make("buy 4")
    overrun(driver)
    driver.settle()
    driver.wait(30, 1)
    keys.do(Action.BACK, Action.BACK)
    assert moves_of(driver)[2:] == ["timeout"]
    assert (driver.state.ends[1], driver.state.money[1]) == (THE_END - 1, 12)
    assert left(driver) < 61


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("seconds", [0.5, 33.3, 89.7])
def test_reloading_never_refills_the_clock(home, tmp_path, killed, seconds):
    with sitting(home, timed()) as driver:
        driver.wait(seconds)
        before = left(driver)
        driver.app.store.flush()
        as_a_kill_leaves_it = shutil.copytree(home, tmp_path / "killed")
    with sitting(as_a_kill_leaves_it if killed else home) as driver:
        KeyHand(driver).choose("continue")
        overruns = moves_of(driver).count("timeout")
        assert before - 1.1 <= left(driver) - 90 * overruns <= before


def test_a_warning_comes_before_the_overrun_that_removes(driver):
    stage(driver, turn_on("mars", time=THE_END - 2, variants=[t.TIME_PRESSURE]))
    assert WARNING not in written(driver)
    overrun(driver)
    driver.settle()
    assert WARNING in written(driver)
    overrun(driver)
    assert driver.state.status[0] == t.REMOVED


def test_an_overrun_replans_only_a_flight_that_no_longer_fits(driver):
    keys = KeyHand(driver)
    last_but_one = Move("fly", "M0", THE_END - 1 - 8)
    keys.line_up(last_but_one)
    assert keys.turn.plan.forecast.arrival == THE_END - 1
    overrun(driver)
    assert (keys.turn.plan.move, driver.app.toasts.messages) == (last_but_one, [])
    overrun(driver)
    assert "no longer fits" in driver.app.toasts.messages[-1]
    driver.settle()
    keys.confirm()
    assert moves_of(driver)[-1].startswith("fly M")


def test_a_table_that_nobody_attends_ends_in_results(home):
    with sitting(home, timed(Seat(seconds=1), Seat(seconds=1))) as driver:
        driver.until(lambda: ended_on(driver, PlutocracySummary))
        driver.settle()
        assert "Nobody is left" in written(driver)
        driver.picture()
        KeyHand(driver).choose("review")
        driver.wait(1)
        driver.picture()


def test_the_lobby_starts_from_turn_seconds_and_sets_them_for_each_player(home):
    with sitting(home, options=PlayOptions(turn_seconds=45)) as driver:
        finger = FingerHand(driver)
        finger.choose("plutocracy")
        while not driver.top.choices.seats.get("galactica", Seat("easy")).human:
            finger.turn_stepper("holder/galactica", 1)
        finger.choose("seconds/imperial/right", "start")
        assert driver.game.match.clock.period == 45
        finger.make("fly M0")
        assert left(driver) == 60


@pytest.mark.parametrize("saved_by_the_game", [False, True])
def test_turn_seconds_apply_to_an_opened_file(monkeypatch, saved_by_the_game):
    record, clocks = timed(), []
    record.extra = {**record.extra, "clock": 12.0} if saved_by_the_game else {}
    monkeypatch.setattr(play.crash, "run_guarded", lambda loop, _say: clocks.append(loop.app.screens.top.match.clock))
    monkeypatch.setattr(play.pygame, "quit", lambda: None)
    monkeypatch.setattr(play, "Audio", HeardAudio)
    play.play(PlayOptions(turn_seconds=30, timer_boxes=["loop://"]), record)
    assert [(clock.period, clock.left) for clock in clocks] == [(30, 12 if saved_by_the_game else 30)]


def test_a_running_clock_stays_in_sight_over_a_card(driver):
    driver.settle()
    driver.key(Action.OVERVIEW)
    driver.wait(3)
    clock, _edge = driver.game.above_cards()
    assert "".join(line.text for line in written_on(clock)) == "87"
    assert not any(clock.place.box.overlap(card.place.box) for card in driver.top.describe())
    assert not any(panel.name == clock.name for panel in driver.game.describe())


def test_the_results_show_each_players_thinking_time(driver):
    keys = KeyHand(driver)
    for seconds in (65, 7):
        driver.settle()
        driver.wait(seconds, 1)
        keys.make("retire")
    driver.settle()
    driver.wait(1)
    lines = [line for panel in driver.top.panels() for line in written_on(panel)]
    heading, *times = (next(line.box for line in lines if line.text == text) for text in ("Thinking", "1:05", "0:07"))
    assert all(abs(time.centre[0] - heading.centre[0]) < 1 and time.y > heading.y for time in times)


@pytest.mark.parametrize("kind", [KeyHand, FingerHand])
def test_an_auction_shows_holders_and_ends_and_is_not_timed(home, kind):
    with sitting(home, new_record(variants=[t.TIME_PRESSURE, t.INITIAL_AUCTION])) as driver:
        hand, state = kind(driver), driver.state
        first = state.turn
        driver.wait(100, 1)
        hand.line_up(Move.parse("bid 2 3"))
        assert str(THE_END - 3) in [span.text for spans in hand.step.figures for span in spans]
        hand.confirm()
        driver.settle()
        hand.select("place2")
        assert f"{state.players[first].title()} holds it with 3." in written(driver)
        hand.make("bid 2 5", "bid 1 0", "start mars", "start uranus")
        driver.settle()
        assert (state.ends[first], state.ends[1 - first], state.turn) == (THE_END, THE_END - 5, 1 - first)
        assert left(driver) == pytest.approx(90, abs=0.2)


def test_the_computer_plays_all_variants_together_against_a_person(home):
    with sitting(home, new_record(Seat(), Seat("normal"), Seat("easy"), variants=t.VARIANTS)) as driver:
        play_on(driver, [KeyHand(driver)] * 3)
        assert ended_on(driver, PlutocracySummary)
        assert {"bid", "board", "draw"} <= {move.split()[0] for move in moves_of(driver)}
