"""The flight planner and the other steps of a turn, through the screen."""

import pytest

from controllers.intents import Action, Device
from game.match.seats import Seat
from game.rules.board import BODIES, SPOT_NAMED
from game.rules.moves import Move
from game.rules.planner import ways_to
from game.rules.plutocracy import tables as t
from game.text import _
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, play_on, sitting, stage, written
from tests.support.positions import seat, turn_on


@pytest.fixture
def driver(home):
    with sitting(home, new_record()) as driver:
        yield driver


@pytest.fixture
def keys(driver):
    return KeyHand(driver)


def flights(state):
    return [move for move in state.legal_moves() if move.verb == "fly"]


@pytest.mark.parametrize(("layout", "side"), [("couch", 0), ("table", 1)])
@pytest.mark.parametrize("forecasts", [True, False])
def test_every_legal_hex_can_be_lined_up_with_keys(home, layout, side, forecasts):
    record = new_record(Seat(), Seat(device=Device("keyboard"), side=side))
    with sitting(home, record, layout=layout, forecasts=forecasts) as driver:
        keys = KeyHand(driver)
        for move in flights(driver.state):
            keys.line_up(move)
            assert keys.turn.plan.move == move


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_every_legal_hex_can_be_lined_up_by_touch(home, layout):
    with sitting(home, new_record(moves="fly M0; fly U0"), layout=layout) as driver:
        finger = FingerHand(driver)
        for move in flights(driver.state):
            finger.line_up(move)
            assert finger.turn.plan.move == move


def test_the_wait_goes_from_nothing_to_the_end_and_no_further(driver, keys):
    keys.line_up(Move("fly", "M0"))
    keys.adjust(-1)
    assert keys.turn.plan.move == Move("fly", "M0")
    for _each in range(driver.state.the_end):
        keys.adjust(1)
    keys.confirm()
    assert driver.state.track.fields[1] == driver.state.the_end


def test_a_body_offers_its_quickest_way_and_each_other_one_a_press_further(driver, keys):
    ways = ways_to(driver.state, BODIES.index("jupiter"))
    assert len(ways) > 2
    driver.tap("step1/fly")
    driver.tap("world1/jupiter")
    for way in ways:
        assert keys.turn.plan.move == way.move
        assert any(text.startswith(f"Jupiter at time {way.arrival} ") for text in written(driver))
        keys.do(Action.OTHER)
    assert keys.step.key == "hex"


def test_forecasts_can_be_turned_off_in_the_middle_of_planning(driver, keys):
    keys.line_up(Move("fly", "J1"))
    assert any("efore that" in text for text in written(driver))
    driver.app.preferences.change(forecasts=False)
    driver.step()
    assert not any("efore that" in text for text in written(driver))
    assert [step.key for step in keys.turn.offer().steps] == ["hex"]
    assert not any(course.ghosts for course in driver.game.inputs.highlights().courses)
    keys.confirm()
    assert moves_of(driver)[-1] == "fly J1"


def test_next_names_who_really_moves_next(home):
    told = []

    class Reader(KeyHand):
        def confirm(self):
            shown = self.step.figures if self.turn.planning else ()
            super().confirm()
            told.extend((spans[1].icon, driver.state.turn_name) for spans in shown if spans[0].text == _("Next:"))

    with sitting(home, new_record(Seat(), Seat(), Seat())) as driver:
        play_on(driver, [Reader(driver)] * 3)
    assert len(told) > 15
    assert [said for said, _real in told] == [real for _said, real in told]


@pytest.mark.parametrize("forecasts", [True, False])
def test_a_flight_into_the_sun_asks_first(home, forecasts):
    with sitting(home, new_record(), forecasts=forecasts) as driver:
        keys, before = KeyHand(driver), moves_of(driver)
        keys.line_up(Move("fly", "A5", 55))
        keys.confirm()
        assert "Fly into the Sun?" in written(driver)
        keys.confirm()
        assert (driver.question, moves_of(driver)) == ("", before)
        keys.confirm()
        keys.answer("yes")
        keys.make("retire")
        assert driver.state.status[1] == t.REMOVED
        driver.settle()
        driver.wait(1)
        assert any("Out of the game" in text for text in written(driver))


def test_retiring_asks_first_and_a_double_press_says_no(driver, keys):
    keys.select("retire")
    keys.do(Action.CONFIRM, Action.CONFIRM)
    assert t.RETIRED not in driver.state.status
    keys.confirm()
    keys.answer("yes")
    assert driver.state.status[1] == t.RETIRED


@pytest.mark.parametrize(
    ("where", "step", "move"),
    [("mars", "sell", "sell 1"), ("mars", "buy", "buy 1"), ("mars", "seat", "seat")]
    + [("earth", society, f"join {society}") for society in t.SOCIETIES],
)
def test_an_unavailable_step_says_why(driver, keys, where, step, move):
    state = turn_on(where, money=0, oxygen=2)
    state.step = t.BOUGHT if step == "sell" else t.FRESH
    stage(driver, state)
    reason = driver.state.why_not(Move.parse(move))
    keys.select(step)
    assert reason in " ".join(written(driver))
    keys.confirm()
    assert (moves_of(driver), driver.app.toasts.messages) == ([], [reason])


@pytest.mark.parametrize(
    ("state", "steps"),
    [
        (turn_on("mars", water=2), ["buy", "seat"]),
        (seat(turn_on("mars", oxygen=1), mars="IIIIGGGG"), ["sell", "buy"]),
        (turn_on("earth", favor="lobbyism", passenger="mars"), [*t.SOCIETIES, "return"]),
    ],
)
def test_a_step_for_which_nothing_is_there_is_not_offered(driver, state, steps):
    stage(driver, state.copy())
    assert [step.key for step in driver.mover.offer().steps] == [*steps, "fly", "sketch", "retire"]


def test_a_flight_that_does_not_fit_says_why(driver, keys):
    stage(driver, turn_on("neptune", time=driver.state.the_end - 8))
    far = max(SPOT_NAMED.values(), key=lambda spot: driver.state.flight_time(0, spot))
    keys.do(Action.OTHER)
    driver.wait(0.5)
    FingerHand(driver).point_at(far)
    keys.confirm()
    assert not moves_of(driver)
    assert "THE END" in driver.app.toasts.messages[-1]


def test_a_trade_shows_its_cost_and_result_first(driver, keys):
    keys.line_up(Move("buy", number=3))
    assert {"12", "3"} <= {span.text for spans in keys.step.figures for span in spans}
    assert any(text.startswith("Buy 3 Oxygen for 9") for text in written(driver))


def test_undo_takes_back_one_move_at_a_time_and_only_within_the_turn(driver, keys):
    opening = driver.state.summary()
    keys.make("buy 1", "seat")
    keys.do(Action.BACK)
    assert moves_of(driver)[-1] == "buy 1"
    keys.do(Action.BACK, Action.BACK)
    assert driver.state.summary() == driver.director.shown.summary() == opening
    keys.make("buy 2", "fly M0")
    driver.settle()
    keys.do(Action.BACK)
    assert moves_of(driver)[-2:] == ["buy 2", "fly M0"]
    assert driver.app.toasts.messages[-1] == "There is nothing to undo in this turn."


def test_presses_during_a_flight_hurry_it_and_make_no_move(home):
    with sitting(home, new_record(moves="fly M0"), speed=1.0) as driver:
        keys = KeyHand(driver)
        keys.make("fly E0")
        while driver.director.busy:
            keys.confirm()
        assert moves_of(driver)[-1] == "fly E0"
        assert driver.director.shown.summary() == driver.state.summary()
