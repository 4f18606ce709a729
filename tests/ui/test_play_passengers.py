"""Each favor, and the solo game, through the screens with a virtual pad."""

from datetime import date

import pytest

from controllers.intents import Action
from game.match import chance
from game.records.reader import read_record
from game.records.record import Record
from game.rules.board import ASTEROID, BODIES
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.rules.solo import Solo
from game.rules.words import Problem
from game.text import ENGLISH
from game.ui.play.ending.solo import SoloSummary
from tests.support.book import scores_of
from tests.support.endings import ended_on
from tests.support.game_scenes import give_hint
from tests.support.hands import FingerHand, moves_of, new_record, sitting, stage, written
from tests.support.positions import cargo, turn_on
from tests.support.records import FIXTURES

MARS = BODIES.index("mars")


@pytest.fixture
def driver(home):
    with sitting(home, pads=["playstation"]) as driver:
        yield driver


@pytest.fixture
def pad(driver):
    return driver.pads[0]


def earn(hand, favor, **more):
    """Deliver a passenger to Mars, and take the favor for it."""
    stage(hand.driver, turn_on("mars", favors=[favor], passenger="mars", **more))
    hand.make(f"deliver {favor}")
    hand.driver.settle()
    hand.driver.picture()
    assert hand.driver.state.favors[0] == favor
    return hand.driver.state


def test_subsidy(pad):
    state = earn(pad, "subsidy")
    money = state.money[0]
    pad.make("subsidy")
    assert (state.money[0], state.favors[0]) == (money + 8, None)


def test_election_fraud(pad):
    state = earn(pad, "election-fraud")
    pad.make("election-fraud")
    assert state.councilors == [1, 0]


def test_lobbyism(pad):
    state = earn(pad, "lobbyism")
    money = state.money[0]
    pad.make("lobbyism")
    assert (state.parliaments[MARS][0], state.money[0]) == (0, money)


@pytest.mark.parametrize("by_touch", [False, True])
@pytest.mark.parametrize(
    ("taken", "hold"),
    [("carbon,water,water", {"carbon": 1, "water": 2}), ("oxygen,oxygen,water", {"oxygen": 2, "water": 1})],
)
def test_alchemy(pad, by_touch, taken, hold):
    hand = FingerHand(pad.driver) if by_touch else pad
    state = earn(hand, "alchemy", oxygen=3)
    hand.make(f"alchemy oxygen,oxygen,oxygen {taken}")
    assert cargo(state) == hold


def test_a_hinted_exchange_is_filled_in_and_its_reason_goes_once_it_is_made(driver, pad):
    state = earn(pad, "alchemy", oxygen=3)
    driver.settle()
    moves = [Move.parse("alchemy oxygen,oxygen,oxygen carbon,water,water"), Move("retire")]
    give_hint(driver, (moves, Problem("Because.")))
    assert "Because." in written(driver)
    pad.do(Action.CONFIRM, Action.CONFIRM)
    assert cargo(state) == {"carbon": 1, "water": 2}
    assert driver.game.flow.hint.moves == moves[1:]
    assert "Because." not in written(driver)


def test_speculation_rolls_for_each_unit_and_cannot_be_undone(driver, pad):
    state = earn(pad, "speculation", oxygen=3)
    money = state.money[0]
    pad.make("speculation 2")
    driver.wait(0.2)
    driver.picture()
    driver.settle()
    pad.do(Action.BACK)
    rolls = [move.number for move in driver.game.match.record.moves if move.verb == "roll"]
    assert len(rolls) == 2
    assert (driver.state.money[0], cargo(driver.state)) == (money + sum(rolls), {"oxygen": 1})


def test_hyper_drive_is_rolled_for_and_the_planner_offers_the_cut(driver, pad):
    state = earn(pad, "hyper-drive")
    pad.do(Action.BACK)
    assert moves_of(driver) == ["deliver hyper-drive", f"roll {state.die}"]
    pad.select("favor")
    pad.confirm()
    assert pad.turn.plan.move.number < 0
    assert "Hyper Drive" in ENGLISH(pad.step.headline)
    arrival = pad.turn.plan.forecast.arrival
    pad.confirm()
    assert (state.now, state.favors[0]) == (arrival, None)


def test_hyper_drive_may_be_kept_for_later(pad):
    state = earn(pad, "hyper-drive")
    pad.make("fly J0")
    assert state.favors[0] == "hyper-drive"


def test_astro_jump_lands_on_the_asteroid_in_no_time(driver, pad):
    state = earn(pad, "astro-jump")
    pad.select("favor")
    pad.do(Action.CONFIRM, Action.CONFIRM)
    assert (state.here, state.now, state.favors[0]) == (ASTEROID, 0, None)
    pad.make("rescue")


def test_quantum_physics_acts_from_beside_a_planet_as_the_planner_says(driver, pad):
    state = earn(pad, "quantum-physics")
    pad.do(Action.OTHER)
    ways = (way for ways in pad.turn.plan.ways.values() for way in ways)
    way = next(way for way in ways if way.beside > 0 > way.body)
    pad.line_up(way.move)
    assert ENGLISH(pad.step.headline).startswith(f"Beside {BODIES[way.beside].title()}")
    pad.confirm()
    pad.make("quantum-physics", "seat")
    assert state.parliaments[way.beside][0] == 0


def test_a_favor_is_returned_or_declined(driver, pad):
    state = earn(pad, "subsidy")
    pad.make("return")
    assert state.favors[0] is None
    pad.do(Action.BACK, Action.BACK)
    pad.make("deliver")
    assert driver.state.favors[0] is None


def test_undo_stops_at_a_drawn_passenger_and_a_reloaded_save_draws_the_same(driver, pad):
    draws = []
    for seed in range(4):
        record = new_record(variants=[t.PASSENGERS], moves="fly M0; fly U0 +9", seed=seed)
        driver.app.launch(record)
        saved = read_record(driver.app.store.saves.path(driver.game.match.save_id))
        pad.make("board", "buy 1")
        pad.do(Action.BACK, Action.BACK)
        board, *drawn = moves_of(driver)[len(saved.moves) :]
        assert (board, {move.split()[0] for move in drawn}) == ("board", {"draw"})
        driver.app.launch(saved)
        pad.make("buy 2", "board")
        assert moves_of(driver)[len(saved.moves) + 2 :] == drawn
        draws.append(drawn[-1])
    assert len(set(draws)) > 1


def lose(pad):
    """Carry nobody, and let time pass."""
    driver = pad.driver
    pad.make("start earth")
    while not driver.state.over:
        driver.settle()
        pad.make(Move("fly", "N0" if driver.state.ships[0] < 2 else "E0", 5))
    driver.settle()


def test_a_solo_game_is_lost_scored_and_tried_again(driver, pad):
    pad.choose("solo")
    pad.do(Action.CONFIRM, Action.CONFIRM)
    lose(pad)
    assert "The line has collapsed" in written(driver)
    driver.picture()
    setup = driver.game.match.record.setup
    assert [(score.board, score.won) for score in scores_of(driver.app.store, Solo.NAME)] == [("orion-120", False)]
    driver.wait(1)
    pad.confirm()
    assert (driver.game.match.record.setup, driver.state.now) == (setup, 0)


def test_a_solo_flight_that_risks_the_game_asks_first(driver, pad):
    pad.choose("solo")
    pad.do(Action.CONFIRM, Action.CONFIRM)
    pad.make("start earth")
    driver.settle()
    pad.line_up(Move("fly", "N0", 90))
    pad.confirm()
    assert "Risk the game?" in written(driver)


def test_a_solo_game_is_won_and_scored_once(driver, pad, monkeypatch):
    won = read_record(FIXTURES.parent / "solo-won.json")
    deal = (move for move in won.moves if move.verb == "draw")
    dealt = {}
    monkeypatch.setattr(
        chance, "pick", lambda _state, _seed, drawn: dealt.get(drawn) or dealt.setdefault(drawn, next(deal))
    )
    driver.app.launch(Record(won.game, won.setup, [], {"board": "orion-120"}))
    pad.make(*(move for move in won.moves if move.verb != "draw"))
    driver.settle()
    assert ended_on(driver, SoloSummary)
    assert "Everybody is on their way" in written(driver)
    driver.picture()
    match = driver.game.match
    driver.app.launch(match.record)
    assert [(score.won, score.points) for score in scores_of(driver.app.store, Solo.NAME, "orion-120")] == [
        (True, match.state.delivered)
    ]


def test_the_daily_challenge_deals_by_the_date(driver):
    finger = FingerHand(driver)

    def deal(day):
        driver.app.screens.home()
        driver.app.today = lambda: day
        finger.choose("solo", "scenario/daily", "play")
        return driver.game.match.record.setup, moves_of(driver)

    today = deal(date(2027, 3, 1))
    assert deal(date(2027, 3, 2)) != today
    assert deal(date(2027, 3, 1)) == today
    lose(finger)
    assert not scores_of(driver.app.store, Solo.NAME, "daily-2027-03-01"), "it was the second try"
    driver.wait(1)
    finger.choose("again")
    assert moves_of(driver) == today[1]
