"""Whole games from the title screen to the results, with each kind of device alone."""

from statistics import median

import pytest

from controllers.intents import Action
from game.records.reader import read_record
from game.rules.plutocracy import politics
from game.text import name
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.screens.title.screen import Title
from tests.support.endings import ended_on
from tests.support.hands import DraggingHand, FingerHand, KeyHand, MouseHand, play_on, sitting, written
from tests.support.seating_scenes import touch


def assert_finished(driver):
    match = driver.game.match
    assert ended_on(driver, PlutocracySummary)
    winner = match.state.players[politics.ranking(match.state)[0]]
    assert f"{driver.top.maker.say(name(winner))} rules the Solar System" in written(driver)
    saved = read_record(driver.app.store.saves.path(match.save_id))
    assert saved.replay().summary() == match.state.summary()
    assert {"buy", "sell", "seat", "fly"} <= {move.verb for move in saved.moves}
    driver.picture()


def test_two_pads_join_pick_corporations_play_the_computer_and_ask_for_a_rematch(home):
    with sitting(home, pads=("xbox", "nintendo")) as driver:
        first, second = driver.pads
        first.choose("plutocracy")
        second.confirm()
        second.do(Action.MORE, Action.MORE)
        while "galactica" not in (seats := driver.top.choices.seats) or seats["galactica"].human:
            first.turn_stepper("holder/galactica", -1)
        first.turn_stepper("setup", 1)
        first.choose("start")
        match = driver.game.match
        table = {who: (seat.device, seat.human) for who, seat in zip(match.state.players, match.seats, strict=True)}
        assert table == {"imperial": ("pad-1", True), "galactica": (None, False), "horizon": ("pad-2", True)}

        presses = play_on(driver, [{"imperial": first, "horizon": second}.get(who) for who in match.state.players])
        assert_finished(driver)
        assert median(presses) < 10

        driver.wait(1)
        second.choose("again")
        rematch = driver.game.match
        assert not rematch.state.over
        assert rematch.save_id != match.save_id
        assert table == {
            who: (seat.device, seat.human) for who, seat in zip(rematch.state.players, rematch.seats, strict=True)
        }
        assert not any(seat.thought > 1 for seat in rematch.seats)


@pytest.mark.parametrize("kind", [KeyHand, MouseHand])
def test_keyboard_or_mouse_alone_plays_the_computer(home, kind):
    with sitting(home) as driver:
        hand = kind(driver)
        hand.choose("plutocracy", "start")
        presses = play_on(driver, [hand, None])
        assert_finished(driver)
        assert median(presses) < 10
        hand.choose("title")
        assert isinstance(driver.top, Title)
        assert driver.top.unfinished is None


@pytest.mark.parametrize(
    "spots", [("at1a", "at3a"), ("at0a", "at0b", "at2a"), ("at0a", "at1a", "at2b", "at3a")], ids=len
)
def test_people_sit_down_and_play_by_touch_alone_from_every_side(home, spots):
    with sitting(home, layout="table") as driver:
        finger = FingerHand(driver)
        finger.choose("plutocracy")
        for control in ("sit", "ready"):
            for spot in spots:
                touch(driver, spot, control)
        game = driver.game
        assert sorted(dock.turns for dock in game.board.layout.docks) == [int(spot[2]) for spot in spots]
        faced = set()

        def note_facing():
            faced.add((game.flow.state.turn, game.facing))

        presses = play_on(driver, [finger, DraggingHand(driver), FingerHand(driver), DraggingHand(driver)], note_facing)
        assert_finished(driver)
        assert len(faced) == len(spots)
        assert median(presses) < 10


def test_four_pads_are_unplugged_and_replugged_in_another_order(home):
    with sitting(home, pads=("xbox", "xbox", "playstation", "nintendo")) as driver:
        hands = driver.pads
        hands[0].choose("plutocracy")
        for hand in hands[1:]:
            hand.confirm()
        hands[0].choose("start")
        match = driver.game.match
        assert [seat.device for seat in match.seats] == ["pad-1", "pad-2", "pad-3", "pad-4"]

        play_on(driver, hands, until=lambda: match.state.now > 10)
        for hand in hands[2:]:
            hand.unplug()
        assert "Waiting for Cosmos" in written(driver)
        for hand in hands[:1:-1]:
            hand.replug()
        assert driver.top is driver.game

        play_on(driver, hands, until=lambda: match.state.now > 30)
        for hand in hands:
            hand.unplug()
        for hand in hands[::-1]:
            hand.replug()
        for hand, who in zip(hands, ("Imperial", "Galactica"), strict=False):
            assert f"Waiting for {who}" in written(driver)
            hand.confirm()
            driver.step()
        assert driver.top is driver.game

        play_on(driver, hands)
        assert_finished(driver)
