"""What the planner says a trip is worth, and sketches, through the real screens."""

import pytest

from controllers.intents import BOX, Action, Device, Intent
from game.match.seats import Seat
from game.rules.board import BODIES
from game.rules.moves import Move
from game.ui.toolkit import Word
from tests.support import game_scenes
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, sitting, stage, written
from tests.support.positions import GALACTICA, put, turn_on

NEPTUNE = BODIES.index("neptune")


def card(driver):
    """The words on the players' cards and of what the step in hand leads to, with plain spaces."""
    cards = driver.game.inputs.highlights().itineraries
    items = (item for each in cards for paragraph in each.paragraphs for phrase in paragraph for item in phrase)
    outlook = (choices := driver.game.gate.choices(driver.mover)) and choices.chosen.outlook
    words = [item.text for item in items if isinstance(item, Word)]
    words += [span.text for line in outlook or () for span in line if span.text in written(driver)]
    return [each.replace("\N{NO-BREAK SPACE}", " ") for each in words]


def stops(turn):
    return [BODIES[call.stop.body] for call in turn.sketchbook.calls]


def sketch_a_round(hand, legs=3):
    """Whatever is offered."""
    hand.select("sketch")
    hand.confirm()
    while hand.turn.sketchbook.legs < legs or hand.step.key == "sell":
        hand.confirm()
    hand.select("done")
    hand.confirm()


def test_a_destination_says_what_it_will_pay_and_who_is_there_first(home):
    state = turn_on("mars", 17, water=3)
    put(state, GALACTICA, "neptune", 19)
    state.load(GALACTICA, 4, 1)
    with sitting(home) as driver:
        stage(driver, state)
        driver.key(Action.OTHER)
        assert driver.mover.plan.body == NEPTUNE
        assert {"Sell 3 × 6 = 18 S€", "Galactica is there first, and can lower the price."} <= {*card(driver)}
        assert [step.key for step in driver.mover.offer().steps if "coin" in step.badges] == ["neptune"]
        assert any("Sell 3 × 6" in line for line in written(driver))


def test_buying_says_where_and_when_it_sells_and_for_what_profit(home):
    with sitting(home) as driver:
        stage(driver, turn_on("mars"))
        assert card(driver) == ["Saturn pays 5 S€ each at time 8", "Profit: 8 S€"]
        driver.key(Action.LESS)
        assert card(driver)[1] == "Profit: 6 S€"
        KeyHand(driver).make("buy 3")
        driver.key(Action.CONFIRM, Action.CONFIRM)
        driver.settle()
        assert (driver.state.now, driver.state.demand[driver.state.here]) == (8, 5)


def test_without_forecasts_all_of_it_goes(home):
    with sitting(home, new_record()) as driver:
        sketch_a_round(KeyHand(driver), legs=1)
        assert card(driver)
        driver.app.preferences.change(forecasts=False)
        driver.step()
        assert card(driver) == driver.game.inputs.highlights().courses == []
        assert "sketch" not in [step.key for step in driver.mover.offer().steps]
        driver.key(Action.OTHER)
        assert card(driver) == [badge for step in driver.mover.offer().steps for badge in step.badges] == []


@pytest.mark.parametrize(
    ("device", "layout"), [("pad", "couch"), ("keys", "table"), ("finger", "couch"), ("finger", "table")]
)
def test_a_sketch_plays_nothing_lasts_across_turns_and_is_flown_by_confirming(home, device, layout):
    with sitting(home, new_record(Seat("easy"), Seat()), ["xbox"] * (device == "pad"), layout=layout) as driver:
        hand = driver.pads[0] if device == "pad" else {"keys": KeyHand, "finger": FingerHand}[device](driver)
        turn, before = hand.turn, moves_of(driver)
        sketch_a_round(hand)
        planned = stops(turn)
        assert (len(planned), moves_of(driver)) == (4, before)
        for leg in range(1, 4):
            presses, turns = hand.presses, driver.game.match.turns
            while driver.game.match.turns == turns:
                hand.confirm()
                driver.step()
            assert hand.presses - presses <= 4
            driver.settle()
            assert stops(turn) == planned[leg:]
            assert BODIES[driver.state.here] == planned[leg]


def test_back_rubs_out_step_by_step_and_then_leaves(home):
    with sitting(home, new_record()) as driver:
        hand = KeyHand(driver)
        hand.select("sketch")
        hand.do(*[Action.CONFIRM] * 4)
        assert hand.turn.sketchbook.legs == 1
        hand.do(Action.BACK, Action.BACK)
        assert (hand.turn.sketchbook.blank, hand.turn.sketching) == (True, True)
        hand.do(Action.BACK)
        assert not hand.turn.sketching


def test_undoing_a_move_puts_it_back_into_the_sketch(home):
    with sitting(home, new_record()) as driver:
        hand = KeyHand(driver)
        sketch_a_round(hand, legs=1)
        hand.make("buy 4")
        assert hand.turn.sketchbook.calls[0].stop.actions == ()
        hand.do(Action.BACK)
        assert hand.turn.sketchbook.calls[0].stop.actions == (Move("buy", number=4),)


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_waiting_player_sketches_on_and_finds_it_lined_up(home, layout):
    seats = Seat(device=Device("pad-1")), Seat(device=Device("keyboard"))
    with sitting(home, new_record(*seats), ["xbox"], layout=layout) as driver:
        pad, keys, waiting = driver.pads[0], KeyHand(driver), driver.turns[0]
        before = moves_of(driver)
        pad.do(Action.OTHER, Action.CONFIRM, Action.LESS, Action.CONFIRM, Action.CONFIRM, Action.CONFIRM)
        assert (waiting.sketchbook.legs, moves_of(driver)) == (1, before)
        assert "Buy 3" in card(driver)
        keys.make("buy 4")
        assert waiting.sketching
        keys.make("fly M0")
        driver.settle()
        assert not waiting.sketching
        pad.confirm()
        assert moves_of(driver)[-1] == "buy 3"


def test_the_box_never_flies_a_sketched_leg(home):
    with sitting(home, new_record()) as driver:
        hand, before = KeyHand(driver), moves_of(driver)
        hand.select("sketch")
        hand.do(Action.CONFIRM, Action.OTHER)
        driver.top.handle(Intent(Action.BOX_PRESS, BOX))
        assert (moves_of(driver), hand.turn.sketching, hand.turn.planning) == (before, False, True)


def test_a_solo_sketch_shows_boardings_deliveries_and_dangers(home):
    with sitting(home) as driver:
        game_scenes.SCENES["solo-sketch-couch"](driver)
        words = card(driver)
        assert {"Deliver 1", "Deliver 2", "Jupiter", "New passengers come first, and too few cards are left!"} <= {
            *words
        }
