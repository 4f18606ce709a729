"""At a table, a press or a drag does only what its owner may do and has asked for."""

from controllers.intents import Action, Device
from game.match.seats import Seat
from tests.support.hands import new_record, sitting, written


def test_a_waiting_pad_cannot_take_a_hint_for_the_mover(home):
    seats = Seat(device=Device.pad(1), side=1), Seat(device=Device.pad(2), side=3)
    with sitting(home, new_record(*seats), pads=["xbox", "nintendo"], layout="table") as driver:
        driver.pads[0].do(Action.EXPLAIN, Action.CONFIRM)
        driver.step()
        flow = driver.game.flow
        assert not (flow.hint or flow.hint_pending or flow.match.extras.hinted)
        assert "Hints are for the player to move." in str(driver.app.toasts.messages)
        assert "Give me a hint" in " ".join(written(driver))
