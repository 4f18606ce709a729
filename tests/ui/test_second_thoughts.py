"""Taking a flight back, restarting, conceding, and favors that nobody asked for."""

from datetime import date
from random import Random

import pytest

from controllers.intents import KEYBOARD, Action, Device
from game.career.store import Store
from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.plutocracy.tables import PASSENGERS, TIME_PRESSURE
from game.seat.voyage.plan import FlightPlan
from game.ui.play.ending.conceded import ConcededSummary
from tests.support import game_scenes
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, play_on, sitting, stage, written
from tools import soak


def from_pause(hand, *controls):
    hand.driver.key(Action.PAUSE)
    hand.choose(*controls)


@pytest.mark.parametrize("kind", [KeyHand, FingerHand])
def test_against_the_computer_a_flight_is_taken_back_freely_and_the_result_says_so(home, kind):
    with sitting(home, new_record(Seat("easy"), Seat())) as driver:
        hand = kind(driver)
        hand.make("buy 2")
        before = moves_of(driver), driver.state.summary()
        hand.make("fly M2")
        driver.settle()
        driver.key(Action.BACK) if kind is KeyHand else driver.tap("prompt/back")
        hand.answer("yes")
        assert (moves_of(driver), driver.director.shown.summary()) == before
        assert Store(home).saves.latest_unfinished().record.extra["helped"] is True
        driver.key(Action.BACK)
        assert moves_of(driver) == before[0][:-1]
        play_on(driver, {1: KeyHand(driver)})
        assert "Helped: a flight was taken back." in " ".join(written(driver))


def test_each_other_person_agrees_on_their_own_device(home):
    seats = Seat(device=Device.pad(1)), Seat(device=Device.pad(2)), Seat(device=KEYBOARD)
    with sitting(home, new_record(*seats, variants=[TIME_PRESSURE]), ["xbox", "playstation"]) as driver:
        keys, before = KeyHand(driver), moves_of(driver)
        driver.wait(30)
        keys.make("fly M2")
        from_pause(keys, "take-back")
        keys.answer("yes")
        assert (driver.question, len(moves_of(driver))) == ("consent", len(before) + 1)
        driver.pads[0].answer("yes")
        driver.pads[1].answer("no")
        assert (driver.question, len(moves_of(driver))) == ("", len(before) + 1)
        from_pause(keys, "take-back")
        for pad in driver.pads:
            pad.answer("yes")
        match = driver.game.match
        assert (moves_of(driver), match.extras.helped) == (before, False)
        assert match.clock.left == pytest.approx(59.5, abs=1)


@pytest.mark.parametrize("mode", soak.MODES)
def test_taking_back_never_passes_a_card_or_a_die_and_keeps_the_luck(mode):
    rng, taken = Random(2), 0
    for _ in range(5):
        name, setup = soak.random_start(mode, rng)
        record = new_games.Record(name, dict(setup), [], {"seed": 1})
        match, straight = (Match(record, new_game(name, setup)) for _ in range(2))
        while not match.state.over:
            move = soak.random_move(match.state, rng)
            for each in (match, straight):
                each.play(move)
            if match.last_departure and rng.random() < 0.3:
                moves = match.record.moves[:]
                match.take_back()
                dropped = moves[len(match.record.moves) :]
                assert not {move.verb for move in dropped} & {"draw", "roll"}
                assert match.record.replay().summary() == match.state.summary()
                taken += 1
                for move in dropped:
                    match.play(move)
            assert match.record.moves == straight.record.moves
    assert bool(taken) == (name != "micro-space-empire")


def test_with_no_flight_the_menu_says_why_not(home):
    with sitting(home, new_record()) as driver:
        from_pause(KeyHand(driver), "take-back")
        assert "No flight can be taken back" in driver.app.toasts.messages[-1]


@pytest.mark.parametrize("basic", [True, False])
def test_restart_keeps_the_set_up_and_the_old_game(home, basic):
    record = new_games.plutocracy(Random(5), {"imperial": Seat(), "cosmos": Seat()}, basic, [PASSENGERS])
    with sitting(home, record) as driver:
        old = driver.game.match
        old.play(old.state.legal_moves()[0])
        from_pause(KeyHand(driver), "restart", "yes")
        assert driver.game.match.record.setup == record.setup
        assert len(moves_of(driver)) == len(old.record.moves) - 1
        assert len(driver.app.store.saves.list()) == 2


@pytest.mark.parametrize(
    ("record", "control", "words"),
    [
        (lambda: new_record(), "concede1", "Imperial wins."),
        (lambda: new_record(Seat("easy"), Seat("easy"), Seat()), "concede2", "A conceded game counts as lost."),
        (lambda: new_games.empire(Random(1), Seat()), "concede0", "A conceded game counts as lost."),
    ],
)
def test_a_concession_ends_the_game_for_good(home, record, control, words):
    with sitting(home, record()) as driver:
        from_pause(KeyHand(driver), "concede", control)
        driver.step()
        assert (ended_on(driver, ConcededSummary), words in written(driver)) == (True, True)
        [info] = Store(home).saves.list()
        assert info.finished
        KeyHand(driver).choose("again")
        assert not any(seat.conceded for seat in driver.game.match.seats)
        driver.app.launch(info.record, info.id)
        driver.step()
        assert ended_on(driver, ConcededSummary)


def test_others_play_on_after_a_concession_and_nobody_concedes_for_another(home):
    seats = Seat(device=Device.pad(1)), Seat(device=Device.pad(1)), Seat(device=KEYBOARD)
    with sitting(home, new_record(*seats), ["xbox"]) as driver:
        keys = KeyHand(driver)
        from_pause(keys, "concede")
        assert {control.id for control, _box in driver.top.controls()} == {"no", "concede2", "prompt/back"}
        keys.choose("concede2")
        driver.settle()
        assert (driver.top, driver.game.match.seats[2].human) == (driver.game, False)
        assert driver.state.turn != 2


def test_playing_again_after_midnight_starts_the_new_days_challenge():
    for daily in (new_games.daily_empire, new_games.daily_solo):
        record = daily(date(2026, 12, 25), Seat())
        match = Match(record, new_game(record.game, record.setup))
        assert new_games.retry(Random(), match, date(2026, 12, 26)) == daily(date(2026, 12, 26), Seat(side=0))


def with_hyper_drive():
    games = (game_scenes.played(seed, 4, (PASSENGERS,))[1] for seed in range(40))
    states = (choice.state for choices in games for choice in choices)
    return [state for state in states if state.turn >= 0 and state.most_cut(state.turn)]


def test_the_planner_lines_up_no_favor_while_there_is_a_way_without():
    offered = 0
    for state in with_hyper_drive()[:40]:
        plan = FlightPlan(state, True, [])
        for body, ways in plan.ways.items():
            plan.pick_body(body)
            offered += any(way.move.number < 0 for way in ways)
            assert plan.move.number >= 0 or (plan.unasked_favor and all(way.move.number < 0 for way in ways))
    assert offered > 20


def test_a_way_that_needs_a_favor_is_asked_about_unless_the_player_chose_it(home):
    state = min(with_hyper_drive(), key=lambda state: state.now).copy()
    with sitting(home) as driver:
        stage(driver, state)
        driver.key(Action.OTHER)
        plan = driver.mover.plan
        body = next(body for body, ways in plan.ways.items() if any(way.move.number < 0 for way in ways))
        plan.ways[body] = [way for way in plan.ways[body] if way.move.number < 0]
        plan.pick_body(body)
        driver.key(Action.CONFIRM)
        assert "Use Hyper Drive?" in written(driver)
        driver.key(Action.BACK, Action.MORE, Action.LESS)
        move = plan.move
        driver.key(Action.CONFIRM)
        assert (move.number < 0, Move.parse(moves_of(driver)[0])) == (True, move)
