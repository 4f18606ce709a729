"""At a table, a press or a drag does only what its owner may do and has asked for."""

from controllers.intents import Action, Device
from game.match.seats import Seat
from game.rules.board import BODIES, NOWHERE, SPOT_NAMED
from tests.support.hands import DraggingHand, new_record, sitting, written
from tests.support.table_scenes import SEATINGS, sit


def test_a_waiting_pad_cannot_take_a_hint_for_the_mover(home):
    seats = Seat(device=Device.pad(1), side=1), Seat(device=Device.pad(2), side=3)
    with sitting(home, new_record(*seats), pads=["xbox", "nintendo"], layout="table") as driver:
        driver.pads[0].do(Action.EXPLAIN, Action.CONFIRM)
        driver.step()
        flow = driver.game.flow
        assert not (flow.hint or flow.hint_pending or flow.match.extras.hinted)
        assert "Hints are for the player to move." in str(driver.app.toasts.messages)
        assert "Give me a hint" in " ".join(written(driver))


def test_asking_for_a_hex_does_not_outlast_the_flight(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"], time=0)
        hand, turn = DraggingHand(driver), driver.turns[3]
        hand.choose("step3/fly", "step3/hex", "step3/confirm")
        driver.settle()
        assert not turn.moving
        empty = SPOT_NAMED["N2"]
        assert driver.state.body_on(empty) == NOWHERE
        hand.drag(3, empty)
        assert turn.plan.free
        hand.drag(3, driver.state.spot_of(BODIES.index("mars")))
        assert turn.plan.body == BODIES.index("mars")
