"""A question lies in its seat's dock. It hides neither the map nor a running clock."""

import pygame
import pytest

from controllers.intents import Action, Device
from game.career import catalog
from game.career.limits import Election
from game.match.seats import Seat
from game.rules.board import BODIES
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.ui.main import frame
from tests.support.all_scenes import SCENES
from tests.support.career_scenes import playing
from tests.support.endings import read_at
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, sitting, stage, written
from tests.support.positions import turn_on
from tests.support.proofreading import written_on
from tools.driver import Driver


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("layout", ["couch", "short"])
@pytest.mark.parametrize("scene", ["favor-choice", "alchemy-card", "retire-question"])
def test_a_question_of_the_turn_leaves_the_map_and_the_running_clock_in_sight(home, scene, layout, large):
    with Driver(home, large_text=large, keep_map=True) as driver:
        SCENES[f"{scene}-{layout}"](driver)
        driver.wait(41.5)
        board, panels = driver.game.board, frame.describe(driver.app)
        assert (driver.top, bool(driver.question), int(driver.game.match.clock.left)) == (driver.game, True, 48)
        assert "board/bodies" in [panel.name for panel in panels] and "shade" not in [panel.name for panel in panels]
        own = [panel.place.box for panel in driver.game.inputs.panels(print) if not panel.projection]
        spots = [driver.state.spot_of(body) for body in range(len(BODIES)) if driver.state.orbits[body] >= 0]
        assert not [spot for spot in spots for box in own if box.holds(board.spot_on_stage(spot))]
        digits = ["".join(line.text for line in written_on(panel) if len(line.text) == 1) for panel in panels]
        assert any("49" in each for each in digits)


@pytest.mark.parametrize("layout", ["couch", "table"])
@pytest.mark.parametrize("pads", [(1, 2, 1, 2), (1, 1, 2, 2), (1, 2, 2, 1)])
def test_with_two_pads_among_four_no_clock_starts_while_a_pad_is_in_other_hands(home, layout, pads):
    record = new_record(*(Seat(device=Device.pad(number)) for number in pads), variants=[TIME_PRESSURE])
    with sitting(home, record, ["xbox", "playstation"], layout=layout, ask_ready=True) as driver:
        holders, with_a_turn_between, previous = {}, 0, None
        for _turn in range(12):
            driver.settle()
            mover = driver.state.turn
            hand, changes_hands = driver.pads[pads[mover] - 1], holders.get(pads[mover], mover) != mover
            assert (driver.question == "ready") == changes_hands
            if changes_hands:
                with_a_turn_between += previous != holders[pads[mover]]
                driver.wait(5)
                assert driver.game.match.clock.left == 90
                hand.confirm()
            holders[pads[mover]] = previous = mover
            hand.do(Action.OTHER, Action.CONFIRM)
        assert with_a_turn_between


def test_ready_at_a_table_is_wholly_in_the_language_of_whoever_is_asked(home):
    pad = Device.pad(1)
    record = new_record(Seat(device=pad, language="de", side=0), Seat(device=pad, language="it", side=2))
    with sitting(home, record, ["xbox"], layout="table", ask_ready=True, language="fr") as driver:
        driver.pads[0].do(Action.OTHER, Action.CONFIRM)
        driver.settle()
        own = " ".join(
            line.text for panel in driver.top.panels() if "edge0" in panel.name for line in written_on(panel)
        )
        assert driver.question == "ready" and "bereit?" in own and "Du bist" in own
        assert "prêt" not in " ".join(written(driver)).lower()
        assert "Imperial" in read_at(driver, 2) and "bereit" not in read_at(driver, 2)


def test_in_a_challenge_that_ends_early_no_destination_promises_anything_after_its_end(home):
    challenge = next(each for each in catalog.CHALLENGES.values() if each.limit == Election(2))
    with Driver(home) as driver:
        playing(driver, challenge.key)
        while not driver.mover.can_plan:
            driver.key(Action.CONFIRM)
            driver.settle()
        driver.key(Action.OTHER)
        while driver.mover.plan.forecast.future.elections < 2:
            assert "The challenge ends before then." not in written(driver)
            assert driver.mover.plan.adjust(1)
            driver.step()
        assert "The challenge ends before then." in written(driver)


@pytest.mark.parametrize("step", ["left", "right"])
@pytest.mark.parametrize("sides", [(0, 1, 2, 3), (0, 0, 1, 3), (1, 2, 2, 0), (3, 1)])
def test_changing_your_edge_displaces_nobody(home, sides, step):
    seats = [Seat(side=side, half=sides[:at].count(side)) for at, side in enumerate(sides)]
    with sitting(home, new_record(*seats), layout="table") as driver:
        mover, *others = driver.game.match.seats
        places, visited = [(seat.side, seat.half) for seat in others], set()
        driver.key(Action.PAUSE)
        driver.tap("seats")
        for _ in range(4):
            driver.tap(f"side/imperial/{step}")
            visited.add(mover.side)
            assert [(seat.side, seat.half) for seat in others] == places
            assert (mover.side, mover.half) not in places
        assert len(visited) > 1


def test_alchemys_buttons_stay_where_they_are_while_the_exchange_comes_to_balance(home):
    with sitting(home) as driver:
        stage(driver, turn_on("mars", favor="alchemy", water=3))
        finger = FingerHand(driver)
        finger.choose("step0/favor", "step0/confirm", "step0/confirm", "step0/minus", "step0/carbon")
        assert "take as many" in driver.app.toasts.messages[-1]
        finger.choose(*[driver.box("step0/plus").centre] * 3)
        assert (moves_of(driver), driver.question) == ([], "alchemy")


def test_the_overview_gives_no_thinking_time_while_ready_is_asked(home):
    with sitting(home, new_record(variants=[TIME_PRESSURE]), ask_ready=True, speed=1.0) as driver:
        driver.key(Action.OTHER, Action.CONFIRM, Action.OVERVIEW)
        assert driver.top is not driver.game
        driver.wait(10)
        assert (driver.question, "Overview" in written(driver)) == ("ready", False)


def test_a_finger_that_is_lifted_during_a_question_no_longer_holds_its_ship(home):
    with sitting(home, new_record(), layout="table") as driver:
        ship, context = driver.game.board.scene.ship_on_stage(1), driver.game.gate.context
        driver.finger(pygame.FINGERDOWN, ship, 7)
        assert driver.game.board.staging.camera.pinned
        context.ask_ready(1, lambda: None)
        driver.finger(pygame.FINGERUP, ship, 7)
        FingerHand(driver).confirm()
        assert (driver.question, driver.game.board.staging.camera.pinned) == ("", False)


def test_consent_is_for_one_flight_and_ends_if_its_flier_concedes(home):
    with sitting(home, new_record(Seat(), Seat(), Seat())) as driver:
        keys = KeyHand(driver)
        keys.make("fly M2", "fly M2")
        driver.settle()
        driver.game.gate.context.offer_take_back()
        assert driver.question == "consent"
        driver.game.flow.concede(driver.game.match.last_flier)
        driver.step()
        assert (driver.question, moves_of(driver)[-2:]) == ("", ["fly M2"] * 2)


@pytest.mark.parametrize(("device", "agrees"), [("touch", True), ("keyboard", False)])
def test_one_tap_on_an_answer_gives_it_but_not_for_somebody_elses_device(home, device, agrees):
    with sitting(home, new_record(Seat(device=Device(device)), Seat())) as driver:
        KeyHand(driver).make("fly M2")
        driver.settle()
        driver.game.gate.context.offer_take_back()
        driver.tap("step0/yes")
        assert ("fly M2" not in moves_of(driver), driver.question) == (agrees, "" if agrees else "consent")


def test_the_pause_menu_follows_its_viewers_change_of_language(home):
    with sitting(home, new_record(), layout="table") as driver:
        FingerHand(driver).choose("tool1/pause", "seats", "language/galactica/right", "done")
        assert "Reprendre" in written(driver)
