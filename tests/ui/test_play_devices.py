"""Several people at one screen: whose device counts, lost pads, and fingers on a table."""

import pygame
import pytest

from controllers.intents import Action, Device
from game.match.seats import Seat
from game.rules.board import BODIES, SPOT_NAMED
from game.rules.moves import Move
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.text import ENGLISH
from game.ui.board.voyage.liveries import colour_of
from game.ui.play.pause import Pause
from game.ui.play.screen import PlayScreen
from game.ui.toolkit import turned
from tests.support.hands import DraggingHand, FingerHand, KeyHand, moves_of, new_record, sitting, written

WAITING, MOVER = 0, 1
MARS = BODIES.index("mars")


def on_pads(count=2, **more):
    return new_record(*(Seat(device=f"pad-{number + 1}") for number in range(count)), **more)


@pytest.fixture
def couch(home):
    with sitting(home, on_pads(), pads=("xbox", "playstation", "generic")) as driver:
        yield driver


@pytest.fixture
def table(home):
    with sitting(home, new_record(), layout="table") as driver:
        yield driver


def test_only_the_movers_device_moves(couch):
    before = moves_of(couch)
    for hand in (couch.pads[WAITING], couch.pads[2], KeyHand(couch)):
        hand.do(Action.CONFIRM, Action.CONFIRM, Action.CONFIRM)
    couch.click("step1/confirm")
    couch.wait(1)
    couch.tap("step1/confirm")
    assert moves_of(couch) == before
    assert any("turn of Galactica" in message for message in couch.app.toasts.messages)
    couch.pads[MOVER].confirm()
    assert moves_of(couch) == [*before, "buy 4"]
    for hand in (couch.pads[WAITING], couch.pads[2], KeyHand(couch)):
        couch.settle()
        hand.do(Action.BACK, Action.BACK)
    assert moves_of(couch) == [*before, "buy 4"]


def test_anyone_pauses_also_over_a_question_that_only_the_mover_answers(couch):
    for hand in (*couch.pads, KeyHand(couch)):
        hand.do(Action.PAUSE)
        assert isinstance(couch.top, Pause)
        hand.choose("resume")
        assert couch.top is couch.game
    couch.pads[MOVER].select("retire")
    couch.pads[MOVER].confirm()
    question = couch.mover.question
    couch.picture()
    couch.pads[WAITING].do(Action.DOWN, Action.CONFIRM, Action.BACK)
    assert (couch.mover.question, couch.mover.offer().chosen.key) == (question, "no")
    couch.pads[WAITING].do(Action.PAUSE)
    assert isinstance(couch.top, Pause)
    couch.pads[WAITING].choose("resume")
    assert (couch.top, couch.mover.question) == (couch.game, question)


def test_one_pad_is_passed_around(home):
    with sitting(home, new_record(Seat(device=Device("pad-1")), Seat(device=Device("pad-1"))), pads=["xbox"]) as driver:
        driver.pads[0].make("buy 4", "fly M0", "buy 2")
        assert driver.state.money == [6, 0]


def test_a_waiting_players_cursor_has_their_colour_and_disturbs_nobody(couch):
    game, before = couch.game, moves_of(couch)
    couch.pads[MOVER].line_up(Move.parse("fly M0 +1"))
    couch.pads[WAITING].do(Action.RIGHT, Action.RIGHT, Action.MORE)
    cursor = game.inputs.turns[WAITING].plan
    assert (colour_of(game.flow.state, WAITING), cursor.spot) in [
        course[:2] for course in game.inputs.highlights().courses
    ]
    assert (str(game.inputs.turns[MOVER].plan.move), moves_of(couch)) == ("fly M0 +1", before)
    thought_out = cursor.move
    couch.pads[MOVER].confirm()
    couch.settle()
    couch.pads[WAITING].do(Action.OTHER, Action.CONFIRM)
    assert moves_of(couch)[-2:] == ["fly M0 +1", str(thought_out)]


@pytest.mark.parametrize("action", [Action.EXPLAIN, Action.OVERVIEW])
def test_a_waiting_player_cannot_run_down_the_movers_clock_behind_a_card(home, action):
    with sitting(home, on_pads(variants=[TIME_PRESSURE]), pads=("xbox", "xbox")) as driver:
        driver.pads[WAITING].do(action)
        driver.wait(10)
        charged = driver.game.match.clock.left < 89
        driver.pads[MOVER].confirm()
        assert not charged or moves_of(driver)[-1] == "buy 4"


@pytest.mark.parametrize("side", range(4))
def test_a_pads_directions_turn_with_the_seat(home, side):
    record = new_record(Seat("easy"), Seat(device=Device("pad-1"), side=side))
    with sitting(home, record, pads=["xbox"], layout="table", forecasts=False) as driver:
        hand, spot = driver.pads[0], driver.game.board.spot_on_stage
        for action, away in ((Action.UP, (0, -1)), (Action.RIGHT, (1, 0)), (Action.DOWN, (0, 1))):
            hand.aim(Move("fly", "E0"))
            hand.do(action)
            (x, y), (to_x, to_y) = spot(SPOT_NAMED["E0"]), spot(hand.turn.plan.spot)
            across, down = turned(away, side)
            assert (to_x - x) * across + (to_y - y) * down > 0
        hand.do(Action.PAUSE, Action.DOWN)
        assert (driver.top.facing, driver.top.focus) == (side, "rules")


def test_a_lost_pad_stops_the_game_names_its_owner_and_gets_its_seat_back(couch):
    couch.pads[WAITING].unplug()
    assert "Waiting for Imperial" in written(couch)
    couch.pads[WAITING].replug()
    assert couch.top is couch.game
    couch.pads[MOVER].make("fly M0")
    couch.pads[WAITING].make("buy 1")


def test_a_pad_without_a_seat_may_come_and_go(couch):
    couch.pads[2].unplug()
    assert couch.top is couch.game


def test_a_retired_players_pad_may_switch_itself_off(couch):
    couch.pads[MOVER].make("retire")
    couch.settle()
    couch.pads[MOVER].unplug()
    assert couch.top is couch.game


@pytest.mark.parametrize("taker", ["pad", "keyboard", "touch"])
def test_any_other_device_takes_over_a_lost_pads_seat(couch, taker):
    hand = {"pad": couch.pads[2], "keyboard": KeyHand(couch), "touch": FingerHand(couch)}[taker]
    couch.pads[MOVER].unplug()
    hand.choose("take")
    hand.make("buy 4")
    couch.pads[MOVER].replug()
    couch.settle()
    couch.pads[MOVER].do(Action.BACK)
    assert moves_of(couch)[-1] == "buy 4"


def test_the_computer_takes_over_a_lost_pads_seat_even_under_an_open_question(couch):
    couch.pads[MOVER].select("retire")
    couch.pads[MOVER].confirm()
    couch.pads[MOVER].unplug()
    couch.pads[WAITING].choose("computer")
    couch.until(lambda: couch.game.flow.state.turn == WAITING)
    couch.pads[WAITING].make("buy 1")


def test_one_of_two_identical_pads_gets_its_seat_back_without_a_question(home):
    with sitting(home, on_pads(), pads=("xbox", "xbox")) as driver:
        driver.pads[MOVER].unplug()
        driver.pads[MOVER].replug()
        driver.pads[MOVER].make("buy 4")


def test_three_identical_pads_come_back_in_another_order(home):
    with sitting(home, on_pads(3), pads=["xbox"] * 3) as driver:
        for hand in driver.pads:
            hand.unplug()
        for index in (1, 2, 0):
            driver.pads[index].replug()
        for hand in driver.pads:
            hand.choose("take")
            driver.step()
        for hand in driver.pads[::-1]:
            hand.make("fly E0")


def test_a_waiting_player_tries_out_flights_from_their_edge(table):
    game, before, finger = table.game, moves_of(table), DraggingHand(table)
    finger.line_up(Move.parse("fly U1 +2"))
    finger.choose("try0", "world0/jupiter", "step0/plus")
    assert game.inputs.turns[WAITING].plan.body == BODIES.index("jupiter")
    finger.drag(WAITING, game.flow.state.spot_of(MARS))
    assert game.inputs.turns[WAITING].plan.body == MARS
    assert ENGLISH(game.inputs.turns[WAITING].offer().chosen.verb) == "Sketch"
    finger.choose("tool0/back", "tool0/other", "tool0/back")
    assert (str(game.inputs.turns[MOVER].plan.move), moves_of(table)) == ("fly U1 +2", before)


def test_a_waiting_player_asks_about_their_own_dock(table):
    table.settle()
    FingerHand(table).choose("try0", "tool0/overview", "page0/help", "drawer0/entry/step")
    assert any(line.startswith("Choose a world") for line in written(table))


def test_a_question_shows_the_movers_buttons_and_tells_others_whose_turn_it_is(couch):
    couch.pads[MOVER].select("retire")
    couch.pads[MOVER].confirm()
    couch.key(Action.CONFIRM)
    assert couch.question == "retire"
    assert couch.top.prompt_source() == "pad-2"
    assert couch.app.toasts.messages[-1].startswith("It is the turn of Galactica")


def test_a_bumped_mouse_leaves_the_prompts_alone(couch):
    couch.pads[MOVER].do(Action.RIGHT)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(9, 9), buttons=(0, 0, 0), touch=False))
    couch.step()
    assert couch.app.source == "pad-2"


def test_a_waiting_players_undo_button_takes_back_nothing(table):
    FingerHand(table).make("buy 4")
    table.settle()
    FingerHand(table).choose("try0", "tool0/back")
    assert moves_of(table)[-1] == "buy 4"
    table.tap("tool1/back")
    assert moves_of(table)[-1] == "start saturn"


def test_a_palm_on_the_confirm_button_neither_moves_nor_blocks(table):
    before, (x, y) = moves_of(table), table.box("step1/confirm").centre
    palm = {10 + index: (x + 12 * index, y) for index in range(3)}
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERDOWN):
        for contact, at in palm.items():
            table.finger(kind, at, contact)
    assert moves_of(table) == before
    table.wait(0.5)
    FingerHand(table).make("buy 2")
    for contact, at in palm.items():
        table.finger(pygame.FINGERUP, at, contact)
    assert moves_of(table) == [*before, "buy 2"]


@pytest.mark.parametrize("place", ["confirm", "ship", "map"])
def test_a_resting_finger_neither_moves_nor_blocks(table, place):
    board, before = table.game.board, moves_of(table)
    places = {
        "confirm": table.box("step1/confirm").centre,
        "ship": board.scene.ship_on_stage(MOVER),
        "map": board.spot_on_stage(0),
    }
    table.finger(pygame.FINGERDOWN, places[place], 7)
    table.wait(2)
    FingerHand(table).line_up(Move.parse("fly M0"))
    table.finger(pygame.FINGERUP, places[place], 7)
    assert (str(table.game.inputs.turns[MOVER].plan.move), moves_of(table)) == ("fly M0", before)


def test_another_finger_does_not_divert_a_drag(table):
    game = table.game
    mars = game.board.spot_on_stage(game.flow.state.spot_of(MARS))
    table.finger(pygame.FINGERDOWN, game.board.scene.ship_on_stage(MOVER), 5)
    table.finger(pygame.FINGERMOTION, mars, 5)
    table.tap(game.board.spot_on_stage(SPOT_NAMED["N5"]))
    table.finger(pygame.FINGERUP, mars, 5)
    assert game.inputs.turns[MOVER].plan.body == MARS


def test_a_tap_that_the_system_repeats_as_a_click_counts_once(table):
    minus = table.box("step1/minus").centre
    table.tap(minus)
    table.click(minus)
    table.tap("step1/confirm")
    assert moves_of(table)[-1] == "buy 3"


def test_a_finger_that_lifts_during_a_pause_blocks_nothing_afterwards(table):
    ship = table.game.board.scene.ship_on_stage(MOVER)
    table.finger(pygame.FINGERDOWN, ship, 5)
    table.tap("tool0/pause")
    table.finger(pygame.FINGERUP, ship, 5)
    table.tap("resume")
    FingerHand(table).point_at(table.game.flow.state.spot_of(MARS))
    assert table.game.inputs.turns[MOVER].planning


def test_a_pad_that_drops_out_in_the_lobby_gets_its_seat_back(home):
    with sitting(home, pads=("xbox", "playstation")) as driver:
        host, guest = driver.pads
        host.choose("plutocracy")
        guest.confirm()
        guest.unplug()
        guest.replug()
        guest.confirm()
        if not isinstance(driver.top, PlayScreen):
            host.choose("start")
        assert [seat.device for seat in driver.game.match.seats] == ["pad-1", "pad-2"]


def test_the_layout_and_a_seats_holder_change_in_the_middle_of_a_plan(couch):
    couch.pads[MOVER].line_up(Move.parse("fly M0"))
    couch.pads[WAITING].do(Action.PAUSE)
    couch.app.preferences.change(layout="table")
    couch.pads[WAITING].choose("seats")
    finger = FingerHand(couch)
    while couch.game.match.seats[MOVER].human:
        finger.turn_stepper("holder/galactica", 1)
    finger.choose("done", "resume")
    couch.picture()
    couch.until(lambda: couch.game.flow.state.turn == WAITING)
    couch.pads[WAITING].make("buy 1")
    assert couch.game.board.layout.docks[MOVER] is None
