"""Micro Space Empire through its real screens, by each device alone."""

from itertools import combinations

import pygame
import pytest

from controllers.intents import Action
from game.rules.empire import Empire, Phase, cards, forecast
from game.rules.moves import Move
from game.seat.empire import steps
from game.text import ENGLISH
from game.ui.play.ending.empire import EmpireSummary
from game.ui.play.inspector import Inspector
from game.ui.screens.empire_menu.screen import EmpireMenu
from sprites import theme
from sprites.inlay import Inlay
from tests.support.book import scores_of
from tests.support.empire_scenes import SCENES, advised, idle, reach
from tests.support.endings import ended_on
from tests.support.proofreading import written_on
from tests.support.virtual_pads import VirtualPad
from tools.driver import Driver


@pytest.fixture
def driver(home):
    with Driver(home, (640, 360), speed=4.0) as driver:
        yield driver


def words(driver):
    return " ".join(written.text for panel in driver.top.panels() for written in written_on(panel))


def by_buttons(driver, press):
    def make(move):
        game = driver.game
        group = next(group for group in steps.groups(game.flow.state) if move in group)
        for action, arrived in (
            (Action.RIGHT, lambda: game.inputs.selection.move in group),
            (Action.DOWN, lambda: game.inputs.selection.move == move),
        ):
            for _ in range(10):
                if not arrived():
                    press(action)
        press(Action.CONFIRM)

    return make


def by_pointer(driver, point):
    def make(move):
        if driver.game.inputs.selection.move != move:
            on_the_board = {"attack": f"star/{move.name}", "research": f"technology/{move.name}"}
            point(on_the_board.get(move.verb) or "step0/" + "-".join(filter(None, (move.verb, move.name))))
        point("step0/confirm")

    return make


def play_out(driver, make, policy=advised):
    game = driver.game
    driver.settle()
    while driver.top is game:
        move, made = policy(game.flow.state), len(game.match.record.moves)
        make(move)
        assert game.match.record.moves[made] == move
        driver.settle()
    assert ended_on(driver, EmpireSummary)
    driver.wait(1)
    return game.match


def push(driver, pad):
    def press(action):
        pad.do(action)
        driver.step()

    return press


def open_from_title(driver, press):
    for _ in range(12):
        if "empire" not in driver.top.focus:
            press(Action.DOWN)
    press(Action.CONFIRM)
    assert isinstance(driver.top, EmpireMenu)


def test_a_whole_game_by_pad_from_the_title_and_another_try(driver):
    with VirtualPad() as pad:
        driver.step()
        press = push(driver, pad)
        open_from_title(driver, press)
        press(Action.CONFIRM)
        match = play_out(driver, by_buttons(driver, press))
        assert (match.state.result, match.state.round) == ("survived", cards.ROUNDS)
        assert [score.points for score in scores_of(driver.app.store, Empire.NAME)] == [match.state.score]
        assert "This game" in words(driver) and "the advisor’s average" in words(driver)
        assert {"launch", "explore", "roll", "conquer", "collect", "year", "victory"} <= set(driver.app.audio.heard)
        press(Action.CONFIRM)
        assert driver.top is driver.game
        assert driver.state.round == 1 and driver.game.match.seed != match.seed


def test_a_game_lost_in_year_two_by_pad(driver):
    with VirtualPad() as pad:
        reach(driver, lambda state, _events: state.round == 1, idle)
        press = push(driver, pad)
        match = play_out(driver, by_buttons(driver, press), idle)
        assert (match.state.result, match.state.year) == ("lost", 2)
        assert "The Home World has fallen" in words(driver) and "defeat" in driver.app.audio.heard
        assert [(score.won, score.points) for score in scores_of(driver.app.store, Empire.NAME)] == [(False, 0)]
        press(Action.BACK)
        assert len(driver.app.screens) == 1


@pytest.mark.parametrize("device", ["tap", "click"])
def test_a_whole_game_by_pointer(driver, device):
    point = getattr(driver, device)
    driver.app.screens.open(EmpireMenu(driver.app))
    point("new")
    assert play_out(driver, by_pointer(driver, point)).state.over
    point("title")
    assert len(driver.app.screens) == 1


def test_a_finished_game_opened_again_scores_once(driver):
    reach(driver, lambda state, _events: state.round == cards.ROUNDS)
    match = play_out(driver, by_buttons(driver, driver.key))
    driver.app.launch(match.record, match.save_id)
    driver.settle()
    assert ended_on(driver, EmpireSummary)
    assert len(scores_of(driver.app.store, Empire.NAME)) == 1


def test_the_daily_challenge_deals_the_same_again_and_has_its_own_table(driver):
    driver.app.screens.open(EmpireMenu(driver.app))
    driver.tap("daily")
    first = play_out(driver, driver.game.gate.play)
    assert "Daily challenge" in words(driver)
    driver.tap("again")
    assert play_out(driver, driver.game.gate.play).record.moves == first.record.moves
    assert [score.board for score in scores_of(driver.app.store, Empire.NAME)] == ["daily-2026-12-25"]
    driver.app.screens.open(EmpireMenu(driver.app))
    assert f"Your score today: {first.state.score} " in words(driver)


def test_a_purchase_waits_to_be_undone_even_if_nothing_else_is_left(driver):
    reach(driver, lambda state, _events: state.legal_moves() == [Move("build"), Move("end")])
    before = driver.state.summary()
    driver.key(Action.CONFIRM)
    driver.wait(3)
    assert (driver.state.military, driver.state.round) == (before["military"] + 1, before["round"])
    driver.key(Action.BACK)
    assert driver.state.summary() == before


def test_a_round_with_nothing_to_buy_ends_by_itself_and_says_so(driver):
    def penniless(state, events):
        struck = any(event.kind == "collected" and event.on_strike for event in events)
        return struck and not state.wealth and not state.technologies

    move = reach(driver, penniless)
    round_ = driver.state.round
    driver.game.gate.play(move)
    driver.until(lambda: driver.state.round > round_, 10)
    assert "There is nothing you can buy" in words(driver)


def test_what_is_unavailable_gives_its_reason(driver):
    SCENES["empire-distant-locked"](driver)
    assert "Needs Forward Starbases." in words(driver)
    driver.key(Action.CONFIRM)
    assert driver.app.toasts.messages == ["Needs Forward Starbases."] and not driver.game.match.record.moves


def test_the_odds_on_screen_are_the_engines(driver):
    SCENES["empire-attack"](driver)
    state = driver.state
    for system in state.unaligned:
        driver.mover.move = Move("attack", system)
        assert f"{cards.TITLES[system]}: {float(forecast.attack_odds(state, system)):.0%} to conquer" in words(driver)


def test_pressing_on_skips_without_making_the_next_move(home):
    with Driver(home, (640, 360)) as driver:
        SCENES["empire-start"](driver)
        driver.key(Action.CONFIRM)
        moves, began = len(driver.game.match.record.moves), driver.time
        driver.deliberate = False
        while driver.director.busy:
            driver.key(Action.CONFIRM)
        driver.key(Action.CONFIRM)
        assert driver.time - began < 1.5 and len(driver.game.match.record.moves) == moves


def test_a_hint_leads_through_all_of_its_moves(driver):
    reach(driver, lambda state, _events: state.phase is Phase.BUILD and advised(state).verb == "trade")
    driver.tap("hint")
    driver.until(lambda: driver.game.flow.hint)
    moves = driver.game.flow.hint.moves
    assert len(moves) > 1 and "Trade" in words(driver)
    driver.key(*[Action.CONFIRM] * len(moves))
    played = driver.game.match.record.moves
    assert any(played[at : at + len(moves)] == moves for at in range(len(played) - len(moves) - 3, len(played)))


def test_everything_can_be_asked_about(driver):
    SCENES["empire-crowded"](driver)
    topics = [topic for panel in driver.game.describe() for topic in panel.topics]
    titles = {ENGLISH(topic.words()[0]) for topic in topics}
    state = driver.state
    assert {cards.TITLES[key] for key in (*state.held, *state.unaligned, *cards.EVENTS, *cards.TECHNOLOGIES)} <= titles
    driver.tap(driver.game.board.scene.layout.calendar.centre)
    assert isinstance(driver.top, Inspector) and "Two years" in words(driver)


def test_a_conquered_stars_mount_changes_by_degrees_and_ends_as_on_a_fresh_board(driver):
    def mounts():
        return [mark for mark in driver.game.describe()[0].marks if isinstance(mark, Inlay) and "held" in mark.name]

    move = reach(driver, lambda _state, events: any(event.kind == "conquered" for event in events))
    stages = [mounts()]
    driver.game.gate.play(move)
    while driver.director.busy:
        driver.step(0.02)
        stages += [mounts()] * (mounts() != stages[-1])
    driver.app.launch(driver.game.match.record)
    assert len(stages) > 5
    assert mounts() == stages[-1]
    assert len(mounts()) == len(driver.state.held) == len(stages[0]) + 1


def test_reduced_motion_holds_the_map_still(home):
    with Driver(home, (640, 360), reduced_motion=True) as driver:
        SCENES["empire-crowded"](driver)
        before = pygame.image.tobytes(driver.picture(), "RGB")
        driver.wait(1)
        assert pygame.image.tobytes(driver.picture(), "RGB") == before


@pytest.mark.parametrize(("size", "side"), [((640, 480), 0), ((840, 360), 2), ((640, 360), 1), ((640, 480), 3)])
def test_it_fits_any_stage_and_faces_the_seat(home, size, side):
    with Driver(home, size, layout="table") as driver:
        driver.app.viewer.side = side
        for scene in ("empire-crowded", "empire-research"):
            SCENES[scene](driver)
            driver.picture()
            stage, panels = driver.app.stage.box.inset(-1), driver.top.panels()
            assert {panel.place.turns for panel in panels if not panel.projection} == {side}
            for _control, box in driver.top.controls():
                assert min(box.w, box.h) >= theme.TARGET and box.overlap(stage) == pytest.approx(box.w * box.h)
            assert all(written.whole for panel in panels for written in written_on(panel))
            inks = [panel.on_stage(written.box) for panel in panels for written in written_on(panel)]
            assert not any(a.overlap(b) for a, b in combinations(inks, 2))
