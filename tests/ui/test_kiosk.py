"""A kiosk as its visitors and its operator meet it."""

from collections import Counter
from random import Random

import pygame
import pytest

from controllers.intents import BOX, Action, Intent
from game.career import housekeeping
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records import operator_code
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.rules.words import Problem
from game.ui.app.options import PlayOptions
from game.ui.kiosk import knock
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.interlude import Interlude
from game.ui.kiosk.keypad import Keypad
from game.ui.kiosk.operator_menu import OperatorMenu
from game.ui.kiosk.session import ANSWER_SECONDS, LOCK_SECONDS
from game.ui.kiosk.still_there import StillThere
from game.ui.main import frame
from game.ui.main.recovery import Recovery
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.screen import ClockScreen
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Place, Viewer, edges
from sprites.marks import Label
from tests.support.book import give
from tests.support.menu_scenes import plug
from tests.support.proofreading import text_faults
from tools import kiosk_week
from tools.driver import Driver

CODE = "271828"
IDLE = 30
LOGO = (960, 130)


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(operator_code, "_ROUNDS", 10)


@pytest.fixture
def kiosk(home):
    with Driver(home, (640, 360), PlayOptions(layout="table", kiosk=True, idle_seconds=IDLE)) as driver:
        driver.attendant.code.set(CODE)
        driver.top.settle()
        yield driver


def ids(driver):
    return {control.id for control, _box in driver.top.controls()}


def words(driver):
    return " ".join(
        mark.text for panel in frame.describe(driver.app) for mark in panel.marks if isinstance(mark, Label)
    )


def tap(driver, *controls):
    for control in controls:
        driver.top.settle()
        driver.tap(control)


def start(driver, *names, seconds=None):
    people = [driver.app.store.people.add(name) for name in names]
    seats = [Seat(name=person.name, person=person.id) for person in people] or [Seat(), Seat()]
    for seat in seats:
        seat.seconds = seconds or seat.seconds
    table = dict(zip(("imperial", "cosmos"), seats, strict=True))
    driver.key(Action.OTHER)
    driver.app.launch(new_games.plutocracy(Random(1), table, True, [TIME_PRESSURE] if seconds else []))
    driver.step()
    driver.settle()
    driver.attendant.idleness.reset()
    return driver.game.match


def seconds_until(driver, kind, most=1000):
    began = driver.time
    while not isinstance(driver.top, kind):
        assert driver.time < began + most
        driver.step(1)
    return driver.time - began


def walk_away_and_come_back(driver):
    seconds_until(driver, Attract)
    driver.tap((960, 1070))
    driver.top.settle()


def enter(driver, code):
    tap(driver, *code, "enter")


def unlock(driver):
    tap(driver, *[LOGO] * knock.TAPS)
    enter(driver, CODE)
    assert isinstance(driver.top, OperatorMenu)


def test_no_event_closes_shrinks_or_hides_the_window_or_opens_a_file(kiosk, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(new_games.empire(Random(), Seat()).to_json())
    for event in (
        *map(pygame.Event, (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)),
        pygame.Event(pygame.DROPFILE, file=str(file)),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0),
    ):
        pygame.event.post(event)
        kiosk.step()
        assert (kiosk.app.running, kiosk.app.in_front, kiosk.window.fullscreen) == (True, True, False)
        assert isinstance(kiosk.top, Title)


def test_a_visitor_is_offered_nothing_that_quits_erases_or_sets_up_and_sees_no_path(kiosk, home):
    barred = {"quit", "settings", "rename", "remove", "delete/0", "layout"}
    kiosk.app.warnings.append(Problem(str(home)))
    start(kiosk, "Ada", "Bo")
    kiosk.key(Action.PAUSE)
    seen = ids(kiosk)
    for way in (["title"], ["hall"], ["prompt/back", "saves", "name/Ada"]):
        tap(kiosk, *way)
        seen |= ids(kiosk)
        assert home.name not in words(kiosk)
    assert {"resume", "new", "open/0"} <= seen
    kiosk.app.screens.home()
    for layout in ("table", "couch"):
        kiosk.app.preferences.layout = layout
        tap(kiosk, "plutocracy")
        seen |= ids(kiosk)
        kiosk.app.screens.home()
    assert not seen & barred


def test_an_unknown_joystick_cannot_be_set_up_by_a_visitor(kiosk):
    pad = plug(kiosk, "unknown")
    pad.tap(0)
    kiosk.step()
    assert (type(kiosk.top), kiosk.app.devices.guide) == (Title, None)
    pad.unplug()


def test_idleness_asks_every_side_then_saves_and_attracts(kiosk):
    match = start(kiosk, "Ada", "Bo")
    assert seconds_until(kiosk, StillThere) == pytest.approx(IDLE, abs=1)
    assert {panel.place.turns for panel in kiosk.top.panels()} == {0, 1, 2, 3}
    moves = match.record.moves[:]
    kiosk.key(Action.CONFIRM)
    assert (kiosk.top.match, match.record.moves) == (match, moves)
    assert seconds_until(kiosk, Attract) == pytest.approx(IDLE + ANSWER_SECONDS, abs=2)
    assert Store(kiosk.app.store.folder).saves.latest_unfinished().record.moves == moves


def test_a_cup_on_the_glass_is_nobody(kiosk):
    start(kiosk)
    kiosk.finger(pygame.FINGERDOWN, (960, 540))
    for second in range(IDLE + 2):
        kiosk.finger(pygame.FINGERMOTION, (960 + second % 2 * 40, 540))
        kiosk.step(1)
    assert isinstance(kiosk.top, StillThere)


@pytest.mark.parametrize(("turn", "asked"), [(100, 100 + IDLE), (10, 20)])
def test_a_running_clock_is_company_and_an_abandoned_one_costs_one_overrun(kiosk, turn, asked):
    match = start(kiosk, seconds=turn)
    assert seconds_until(kiosk, StillThere) == pytest.approx(asked, abs=3)
    assert asked + seconds_until(kiosk, Attract) == pytest.approx(turn + IDLE + ANSWER_SECONDS, abs=4)
    assert [move.verb for move in match.record.moves].count("timeout") == 1


def test_a_press_after_an_overrun_shows_that_the_clock_is_not_abandoned(kiosk):
    match = start(kiosk, seconds=40)
    for _ in range(3):
        kiosk.wait(45, 1)
        assert isinstance(kiosk.top, PlayScreen)
        kiosk.key(Action.OTHER)
    assert [move.verb for move in match.record.moves].count("timeout") == 3


def test_the_cardboard_clock_runs_on_under_the_question_and_the_box_answers_it(kiosk):
    tap(kiosk, "clock", "start", "next")
    clock = kiosk.top.table
    assert seconds_until(kiosk, StillThere) == pytest.approx(clock.turn.period + IDLE, abs=2)
    left = clock.clock.left
    kiosk.wait(5, 1)
    assert clock.clock.left == pytest.approx(left - 5)
    kiosk.app.boxes._intents.append(Intent(Action.BOX_PRESS, BOX))
    kiosk.step()
    assert (type(kiosk.top), len(clock.sheet.turns)) == (ClockScreen, 2)
    seconds_until(kiosk, Attract)


@pytest.mark.parametrize("side", range(4))
def test_the_side_that_ends_the_attract_loop_is_faced(kiosk, side):
    assert seconds_until(kiosk, Attract) == pytest.approx(IDLE, abs=1)
    kiosk.tap(edges.at_foot(Place(kiosk.app.stage.box, side), 700, 80, 10).to_stage((20, 20)))
    assert (type(kiosk.top), kiosk.top.facing, len(kiosk.app.screens)) == (Title, side, 1)


def test_the_attract_loop_shows_each_game_to_each_side(kiosk):
    seconds_until(kiosk, Attract)
    seen = set()
    for _ in range(1250):
        kiosk.step(0.1)
        seen.add((kiosk.top.door.game, kiosk.top.backdrop()[0].place.turns))
    assert len(seen) == 12
    assert not pygame.display.get_allow_screensaver()


def test_a_new_group_finds_nothing_of_the_last_and_nothing_is_stored(kiosk, home):
    app = kiosk.app
    tap(kiosk, "language", "de")
    assert kiosk.app.language == "de"
    match = start(kiosk, "Ada", "Bo")
    app.preferences.change(seen_tips=["x"], lobby={"a": 1}, person=match.seats[0].person, layout="couch", speed=4.0)
    assert (app.person.name, app.preferences.layout, app.settings.speed) == ("Ada", "table", 1.0)
    app.launch(new_games.daily_empire(app.today(), Seat()))
    give(app.store, "", stars={"trade": [0]})
    kiosk.step()
    app.screens.home()
    assert app.store.people.get("").dailies
    kiosk.top.settle()
    assert "continue" in ids(kiosk)
    walk_away_and_come_back(kiosk)
    assert "continue" not in ids(kiosk)
    assert (kiosk.app.language, app.settings.seen_tips, app.settings.lobby) == ("en", [], {})
    assert (app.person.id, app.person.stars, app.person.dailies) == ("", {}, {})
    app.shut_down()
    assert [path.name for path in home.iterdir()] == ["kiosk"]


def test_a_new_group_inherits_no_viewer(kiosk):
    kiosk.app.viewer = Viewer(2, language="de", names=(("cosmos", "Ada"),), player=1)
    kiosk.attendant.clear_table()
    for viewer in (kiosk.app.viewer, next(iter(kiosk.app.screens)).viewer):
        assert (viewer.side, viewer.language, viewer.names, viewer.player) == (0, "", (), None)
    assert words(kiosk).count("Touch here to play") == 4


def test_a_game_is_picked_up_by_a_name_and_one_of_guests_only_for_a_while(kiosk, monkeypatch):
    theirs = start(kiosk, "Ada", "Bo").save_id
    start(kiosk, "Cy", "Di")
    start(kiosk)
    walk_away_and_come_back(kiosk)
    tap(kiosk, "saves")
    assert [*kiosk.top.players] == ["", "Cy", "Di", "Ada", "Bo"]
    monkeypatch.setattr("game.ui.kiosk.pick_up.GUESTS_SECONDS", 0)
    tap(kiosk, "prompt/back", "saves")
    assert "" not in kiosk.top.players
    tap(kiosk, "name/Bo")
    assert "open/1" not in ids(kiosk)
    tap(kiosk, "open/0")
    assert kiosk.game.match.save_id == theirs


def test_the_operator_sets_up_erases_and_quits_by_touch(kiosk, home):
    start(kiosk, "Ada", "Bo")
    kiosk.app.screens.home()
    unlock(kiosk)
    tap(kiosk, "settings", "language/right", "language/right", "banter", "done")
    tap(kiosk, "saves", "delete/0", "yes", "prompt/back", "hall", "remove", "yes", "prompt/back", "clear")
    stored = Store(home, kiosk=True)
    assert (stored.settings.language, stored.settings.banter, kiosk.app.language) == ("fr", False, "fr")
    assert (stored.saves.ids(), len(stored.people.everybody), kiosk.app.access.operator) == ([], 1, False)
    walk_away_and_come_back(kiosk)
    unlock(kiosk)
    tap(kiosk, "quit", "yes")
    assert not kiosk.app.running


def test_the_operator_gets_in_by_pad_from_a_paused_game_and_is_locked_out_again(kiosk):
    kiosk.app.preferences.layout = "couch"
    start(kiosk)
    pad = plug(kiosk, "xbox")
    a, right, up, down = Action.CONFIRM, Action.RIGHT, Action.UP, Action.DOWN
    kiosk.attendant.code.set("555252")
    for action in (Action.PAUSE, *knock.SEQUENCE, a, a, a, up, a, down, a, up, a, down, down, down, right, a):
        pad.do(action)
        kiosk.step(0.1)
    pad.unplug()
    tap(kiosk, "settings")
    kiosk.wait(LOCK_SECONDS - 2, 1)
    assert kiosk.app.access.operator
    kiosk.wait(3, 1)
    assert not kiosk.app.access.operator
    assert isinstance(kiosk.top, StillThere)


def test_slow_or_scattered_taps_are_no_gesture(kiosk):
    for _ in range(8):
        kiosk.tap(LOGO)
        kiosk.step(1)
    kiosk.wait(4, 1)
    for step in range(8):
        kiosk.tap((500 + step * 110, 130))
    assert isinstance(kiosk.top, Title)


def test_after_three_wrong_codes_even_the_right_one_has_to_wait(kiosk):
    tap(kiosk, *[LOGO] * knock.TAPS)
    for code in ("1", "2", "3", CODE):
        enter(kiosk, code)
    assert isinstance(kiosk.top, Keypad)
    assert "Too many wrong codes" in words(kiosk)
    kiosk.wait(31, 1)
    tap(kiosk, "enter")
    assert kiosk.app.access.operator


def test_a_new_code_is_entered_twice(kiosk):
    unlock(kiosk)
    tap(kiosk, "code")
    for code, complaint in (("123", True), ("314159", False), ("314158", True)):
        enter(kiosk, code)
        assert bool(kiosk.top.complaint) == complaint
    enter(kiosk, "314159")
    assert isinstance(kiosk.top, OperatorMenu)
    assert [kiosk.attendant.code.accepts(code, 0) for code in (CODE, "314159")] == [False, True]


def test_without_a_code_nobody_gets_in_or_can_set_one(kiosk):
    (kiosk.app.store.folder / "operator.json").unlink()
    tap(kiosk, *[LOGO] * knock.TAPS)
    assert "kiosk-code" in words(kiosk)
    assert {key for key in ids(kiosk) if not key.startswith("prompt/")} == {"ok"}


def test_a_seat_at_a_table_changes_its_language_in_the_pause_menu(kiosk):
    match = start(kiosk, "Ada", "Bo")
    kiosk.key(Action.PAUSE)
    tap(kiosk, "seats", "language/cosmos/right", "done", "resume")
    kiosk.step()
    assert [seat["language"] for seat in match.record.extra["seats"] if "language" in seat] == ["fr"]
    seconds_until(kiosk, StillThere)
    assert (words(kiosk).count("anybody"), words(kiosk).count("quelqu’un")) == (3, 1)


@pytest.mark.parametrize("large", [False, True])
def test_two_who_share_a_side_are_each_asked_in_their_own_language(kiosk, large):
    kiosk.app.settings.large_text = large
    for half, (seat, language) in enumerate(zip(start(kiosk, "Ada", "Bo").seats, ("de", "fr"), strict=True)):
        seat.side, seat.half, seat.language = 0, half, language
    seconds_until(kiosk, StillThere)
    panels = kiosk.top.panels()
    assert [panel.say.language for panel in panels if panel.place.turns == 0] == ["de", "fr"]
    assert [*text_faults(panels, kiosk.app.stage.box)] == []


def guarded(driver, recovery, frames, dt=0.1):
    for _ in range(frames):
        with recovery.guard():
            driver.step(dt)


def fail(*given):
    raise RuntimeError("planted")


def test_after_an_error_the_title_is_back_with_the_game_to_continue(kiosk, monkeypatch):
    match, told = start(kiosk), []
    monkeypatch.setattr(PlayScreen, "update", fail)
    monkeypatch.setattr(PlayScreen, "closed", fail)
    guarded(kiosk, Recovery(kiosk.attendant, told.append), 3)
    assert [type(screen) for screen in kiosk.app.screens] == [Title]
    kiosk.top.settle()
    assert kiosk.top.unfinished.id == match.save_id
    (log,) = (kiosk.app.store.folder / "logs").iterdir()
    assert log.name in told[0]
    assert "/" not in words(kiosk)


@pytest.mark.parametrize("method", ["update", "__init__"])
def test_a_title_that_keeps_failing_is_tried_again_until_it_works(kiosk, monkeypatch, method):
    recovery = Recovery(kiosk.attendant, lambda line: None)
    with monkeypatch.context() as patch:
        patch.setattr(Title, method, fail)
        with recovery.guard():
            fail()
        guarded(kiosk, recovery, 200, 1)
    assert (type(kiosk.top), kiosk.app.running) == (Interlude, True)
    assert recovery.errors > 10
    assert len([*(kiosk.app.store.folder / "logs").iterdir()]) <= 2
    guarded(kiosk, recovery, 20, 1)
    assert isinstance(kiosk.top, Title)


def test_two_short_days_keep_every_limit(home, monkeypatch):
    for limit, value in {"SAVES": 3, "PEOPLE": 4, "RECENT_PEOPLE": 2, "FILES_ASIDE": 1}.items():
        monkeypatch.setattr(housekeeping, limit, value)
    counts = Counter()
    days = [day._replace(megabytes=1) for day in kiosk_week.week(home, 2, 4, 0.1, counts)]
    assert kiosk_week.faults(days) == []
    assert (days[-1].saves, days[-1].people) == (3, 4)
    assert counts["games finished"]
    assert counts["games left"]
    assert len(kiosk_week.faults([days[0], days[1]._replace(megabytes=2, saves=4)])) == 2


def _key(key, mod=0):
    def press(driver, pad):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=mod))

    return press


PRESSES_WITH_NO_ACTION = {
    "start": ("xbox", _key(pygame.K_1)),
    "coin": ("xbox", _key(pygame.K_5)),
    "fire": ("xbox", _key(pygame.K_LCTRL, pygame.KMOD_LCTRL)),
    "two fire buttons": ("xbox", _key(pygame.K_z, pygame.KMOD_LALT)),
    "F11": ("xbox", _key(pygame.K_F11)),
    "trigger": ("xbox", lambda driver, pad: (pad.axis("left-trigger", 1), pad.axis("left-trigger", -1))),
    "stick click": ("xbox", lambda driver, pad: pad.tap("right-stick")),
    "right stick": ("xbox", lambda driver, pad: (pad.axis("right-y", 1), pad.axis("right-y", 0))),
    "button that the mapping leaves out": ("two-buttons", lambda driver, pad: pad.tap(7)),
    "unknown joystick": ("unknown", lambda driver, pad: pad.tap(3)),
}


@pytest.mark.parametrize("name", PRESSES_WITH_NO_ACTION)
def test_any_button_shows_that_somebody_is_there_and_does_nothing_else(kiosk, name):
    brand, press = PRESSES_WITH_NO_ACTION[name]
    pad = plug(kiosk, brand)
    match = start(kiosk, "Ada", "Bo")
    moves = match.record.moves[:]
    kiosk.wait(IDLE - 5, 1)
    press(kiosk, pad)
    assert seconds_until(kiosk, StillThere) == pytest.approx(IDLE, abs=2)
    press(kiosk, pad)
    kiosk.step()
    assert (kiosk.top, match.record.moves, kiosk.mover.planning) == (kiosk.game, moves, False)
    seconds_until(kiosk, Attract)
    press(kiosk, pad)
    kiosk.step()
    assert isinstance(kiosk.top, Title)


def test_a_hand_on_a_panel_answers_the_question_and_switches_the_cardboard_clock(kiosk):
    tap(kiosk, "clock", "start", "player/imperial")
    clock, panel = kiosk.top.table, kiosk.box("player/galactica")
    seconds_until(kiosk, StillThere)
    spots = (cell.centre for row in panel.rows(5) for cell in row.columns(9))
    kiosk.finger(pygame.FINGERDOWN, next(spot for spot in spots if not kiosk.top.covers(spot)))
    assert (type(kiosk.top), clock.turn.corporation) == (ClockScreen, "galactica")
