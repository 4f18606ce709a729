"""First-time tips, the demonstration, hints, the overview, the inspector and the review."""

import pygame
import pytest

from controllers.intents import Action, Device
from game.match.match import Match
from game.match.seats import Seat
from game.opponents.review import turn_starts
from game.rules.board import SPOT_NAMED
from game.rules.catalog import new_game
from game.rules.plutocracy.tables import INITIAL_AUCTION, TIME_PRESSURE, VARIANTS
from game.text import ENGLISH, say
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.play.inspector import Inspector
from game.ui.play.overview import Overview
from game.ui.screens.demo.screen import Demo
from game.ui.screens.title.screen import IDLE_SECONDS, Title
from sprites import theme
from tests.support import records
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, MouseHand, moves_of, new_record, sensible_turn, sitting, written
from tests.support.proofreading import written_on


@pytest.fixture
def driver(home):
    with sitting(home, pads=["xbox"]) as driver:
        yield driver


@pytest.fixture
def pad(driver):
    return driver.pads[0]


def test_a_first_time_tip_comes_once_and_stops_the_clock(home):
    for tips in (4, 0):
        with sitting(home, new_record(variants=[TIME_PRESSURE]), tips=True) as driver:
            for _ in range(tips):
                driver.wait(20, 1)
                KeyHand(driver).choose("ok")
            assert driver.top is driver.game
            assert driver.game.match.clock.left > 89


def test_the_demonstration_plays_a_whole_game_and_leaves_no_save(driver):
    driver.wait(IDLE_SECONDS + 1)
    demo = driver.top
    assert isinstance(demo, Demo)
    driver.picture()
    driver.until(lambda: isinstance(driver.top, Title))
    assert demo.flow.state.over
    assert not driver.app.store.saves.list()


@pytest.mark.parametrize("device", ["pad", "key", "mouse", "touch"])
def test_any_input_ends_the_demonstration_and_does_nothing_else(driver, pad, device):
    button = driver.box("quit").centre
    driver.wait(IDLE_SECONDS + 1)
    assert isinstance(driver.top, Demo)
    {
        "pad": pad.confirm,
        "key": KeyHand(driver).confirm,
        "mouse": lambda: driver.click(button),
        "touch": lambda: driver.tap(button),
    }[device]()
    driver.wait(1)
    assert isinstance(driver.top, Title)
    assert driver.app.running


def test_a_hint_is_drawn_with_its_reason_and_dropped_by_undo(driver, pad):
    driver.app.launch(new_record())
    pad.make("buy 4")
    driver.settle()
    pad.do(Action.EXPLAIN, Action.CONFIRM)
    hint = driver.game.flow.hint
    assert (theme.GOLD, SPOT_NAMED[hint.moves[-1].name]) in [
        course[:2] for course in driver.game.inputs.highlights().courses
    ]
    assert ENGLISH(say(hint.reason)) in " ".join(written(driver))
    driver.picture()
    pad.do(Action.BACK, Action.BACK)
    pad.answer("yes")
    assert moves_of(driver)[-1] != "buy 4"
    assert driver.game.flow.hint is None
    assert not driver.game.inputs.highlights().courses


@pytest.mark.parametrize("game", ["auction", "plutocracy", "passengers-solo"])
def test_a_hint_can_be_followed_at_every_stage(driver, pad, game):
    driver.app.launch(new_record(variants=[INITIAL_AUCTION]) if game == "auction" else records.record(0, game))
    for _ in range(6):
        driver.settle()
        pad.do(Action.EXPLAIN, Action.CONFIRM)
        assert driver.game.flow.hint.moves
        driver.game.describe()
        pad.make(*driver.game.flow.hint.moves)


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_off_under_time_pressure_unless_the_table_allows_them(driver, allowed):
    mouse = MouseHand(driver)
    mouse.choose("plutocracy", TIME_PRESSURE, *["hints"] * allowed, "start")
    driver.settle()
    mouse.choose("prompt/explain", "hint")
    assert (driver.game.flow.hint is not None) == allowed
    assert ("This table plays Time Pressure without hints." in driver.app.toasts.messages) != allowed


def test_a_waiting_player_gets_no_hint(driver, pad):
    driver.app.launch(new_record(Seat(device=Device("pad-1")), Seat(device=Device("keyboard"))))
    pad.do(Action.EXPLAIN, Action.CONFIRM)
    assert driver.game.flow.hint is None


def test_the_overview_has_the_election_and_the_log(driver, pad):
    driver.app.launch(new_record(moves="buy 1; seat"))
    pad.do(Action.OVERVIEW)
    assert isinstance(driver.top, Overview)
    shown = [line.text for panel in driver.top.describe() for line in written_on(panel)]
    assert "If the election were now" in shown
    assert {ENGLISH(line.text) for line in list(driver.game.board.log())[:2]} <= set(shown)
    pad.do(Action.OVERVIEW)
    assert driver.top is driver.game


def begun(game):
    variants = new_record(variants=[TIME_PRESSURE, "passengers"], moves="buy 1; seat")
    return variants if game == "variants" else records.record(12, game)


@pytest.mark.parametrize(("game", "least"), [("variants", 18), ("passengers-solo", 9)])
def test_at_a_table_the_keys_lead_through_everything_in_the_drawer(home, game, least):
    with sitting(home, begun(game), layout="table") as driver:
        keys, read = KeyHand(driver), set()
        drawer = driver.game.inputs.edges[driver.state.turn].drawer
        keys.do(Action.OVERVIEW)
        while drawer.page.key != "help":
            assert keys.presses < 200
            keys.do(*[Action.CONFIRM] * (not drawer.view.reading and bool(drawer.page.entries)))
            if drawer.view.reading:
                title, words = drawer.page.entries[drawer.view.entry].words()
                assert any(line in ENGLISH(words) for line in written(driver) if len(line) > 20), title
                read.add((drawer.page.key, drawer.view.entry))
            keys.do(Action.RIGHT)
        assert len(read) == least


@pytest.mark.parametrize("game", ["variants", "passengers-solo"])
def test_everything_on_screen_can_be_asked_about(home, game):
    with sitting(home, begun(game)) as driver:
        keys, seen = KeyHand(driver), set()
        driver.wait(0.5)
        keys.do(Action.EXPLAIN)
        count = len(driver.top.topics)
        for _ in range(count):
            title, words = driver.top.topics[driver.top.index].words()
            assert title
            assert words, title
            seen.add(driver.top.index)
            keys.do(Action.MORE)
        assert len(seen) == count > 12


def test_a_tap_on_a_plate_explains_it(driver):
    driver.app.launch(new_record())
    driver.tap(driver.game.board.scene.plate_of(0).box.centre)
    assert isinstance(driver.top, Inspector)
    assert "Imperial" in " ".join(map(ENGLISH, driver.top.topics[driver.top.index].words()))
    driver.tap("close")
    assert driver.top is driver.game


@pytest.fixture
def review(driver, pad):
    driver.app.launch(records.record())
    driver.settle()
    pad.choose("review")
    driver.step()
    return driver.top


def test_the_review_is_scrubbed_from_the_first_turn_to_the_last(driver, pad, review):
    whole = records.record().moves
    assert review.position == 0
    for count, _chances in review.study.chances[1:]:
        pad.do(Action.MORE)
        assert review.replay.record_so_far().moves == whole[:count]
    driver.until(lambda: not review.board.director.busy)
    assert review.board.director.shown.summary() == records.record().replay().summary()
    pad.do(Action.MORE, Action.LESS)
    assert not review.board.director.shown.over
    driver.picture()
    pad.do(Action.BACK)
    assert ended_on(driver, PlutocracySummary)


def test_the_reviews_dock_is_worked_like_that_of_a_game(driver, pad, review):
    pad.do(Action.UP, Action.UP, Action.DOWN)
    assert (review.tab, review.position) == ("replay", 1)
    review.go_to(len(review.study.chances))
    pad.do(Action.LEFT, Action.LEFT)
    pad.confirm()
    assert review.tab == "on" and driver.top is review, "a game that is over cannot be played on"


def test_a_finger_scrubs_along_the_graph(driver, review):
    graph = review.view.graph_place.box
    driver.finger(pygame.FINGERDOWN, graph.centre)
    assert 0 < review.position < len(review.study.chances) - 1
    driver.finger(pygame.FINGERMOTION, (graph.right, graph.centre[1]))
    assert review.board.director.shown.over


@pytest.mark.parametrize("side", range(4))
def test_the_graph_is_scrubbed_along_its_length_from_every_side_of_a_table(home, side):
    record = records.record()
    record.extra["seats"] = [
        {**Seat().to_json(), "side": (side + seat) % 4} for seat in range(len(record.replay().players))
    ]
    with sitting(home, record, layout="table") as driver:
        driver.settle()
        driver.tap("0/review")
        review = driver.top
        assert review.facing == side
        graph = review.board.layout.strip_place
        for share, over in ((0.99, True), (0.01, False)):
            driver.tap(graph.to_stage((graph.inside.w * share, graph.inside.h / 2)))
            assert review.board.director.shown.over == over
        assert review.position == 0


def test_tips_come_as_they_start_to_matter(home):
    with sitting(home, new_record(variants=VARIANTS), tips=True) as driver:
        came = []
        while len(came) < 6:
            driver.settle()
            driver.step()
            if driver.top is driver.game:
                for move in sensible_turn(driver.state):
                    driver.game.gate.play(move)
            else:
                came.append((driver.app.settings.seen_tips[-1], len(moves_of(driver))))
                KeyHand(driver).choose("ok")
    assert [key for key, _moves in came] == [INITIAL_AUCTION, *["plutocracy"] * 3, TIME_PRESSURE, "passengers"]
    assert len({moves for _key, moves in came}) == 4


def test_the_log_says_who_did_what_and_when(driver):
    driver.app.launch(new_record(moves="buy 1; fly E0"))
    bought = [line for line in driver.game.board.log() if ENGLISH(line.text).startswith("Buys")]
    assert [(line.who, line.time) for line in bought] == [("galactica", 0)]


def test_a_turning_point_shows_the_better_move_and_is_played_on_from(driver, pad, review):
    assert review.study.slips
    for point in review.study.slips:
        pad.do(Action.RIGHT)
        assert (len(review.replay.record_so_far().moves), review.board.director.shown.turn) == (
            point.turn_start,
            point.player,
        )
        driver.picture()
    pad.do(Action.CONFIRM, Action.RIGHT, Action.CONFIRM)
    assert driver.top is driver.game
    pad.make(*point.other[: len(point.other) if point.parting.key() == driver.state.key() else 1])
    assert sorted(save.finished for save in driver.app.store.saves.list()) == [False, True]


def test_the_better_line_is_flown_on_the_board_up_to_its_point_and_returns_to_the_note(driver, pad, review):
    pad.do(Action.RIGHT, Action.CONFIRM)
    slip, director, seen = review.study.slips[0], review.board.director, []
    before = review.replay.state.copy()
    director.listeners.append(seen.append)
    driver.until(lambda: review.playback.has_arrived)
    assert director.shown.key() == before.after(*slip.shared, *slip.claim.shown).key()
    assert any(event.kind in ("fly", "start") for event in seen)
    driver.step()
    assert "That is the difference" in written(driver)
    driver.wait(30, 1)
    assert review.playback
    pad.do(Action.CONFIRM)
    assert (review.tab, director.shown.key()) == ("point0", before.key())
    assert any(line.startswith("Better: ") for line in written(driver))


@pytest.mark.parametrize("layout", ["couch", "table"])
@pytest.mark.parametrize("stop", ["back", "confirm", "finger"])
def test_the_better_line_is_stopped_in_mid_flight(home, layout, stop):
    with sitting(home, records.record(), layout=layout) as driver:
        finger = FingerHand(driver)
        driver.settle()
        finger.choose("0/review" if driver.top.at_edges else "review")
        driver.step()
        review = driver.top
        finger.choose("step0/point1", "step0/confirm")
        driver.until(lambda: review.board.director.busy)
        finger.choose("step0/confirm") if stop == "finger" else driver.key(Action[stop.upper()])
        assert (driver.top, review.playback, review.tab) == (review, None, "point1")
        assert review.board.director.shown.key() == review.replay.state.key()


def test_a_review_opens_where_the_people_took_over_and_gives_their_turns_most_of_the_graph(driver):
    record = records.record()
    match = Match(record, new_game(record.game, record.setup))
    starts = [count for count, _state in turn_starts(match.start, record.moves)]
    match.given = starts[-9]
    driver.app.routes.review(match)
    driver.step()
    review = driver.top
    assert review.position == len(starts) - 9
    assert all(moment.turn >= review.position for moment in review.account.moments)
    driver.tap(review.view.graph_place.box.centre)
    assert review.position > len(starts) - 9


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_game_with_every_variant_is_reviewed_and_played_on_from_its_auction(home, layout):
    with sitting(home, new_record(Seat("easy"), Seat("easy"), variants=VARIANTS), layout=layout) as driver:
        finger = FingerHand(driver)
        driver.settle()
        finger.choose("review")
        driver.step()
        review = driver.top
        for _ in review.study.chances:
            driver.key(Action.MORE)
            driver.wait(0.2)
        assert review.replay.state.over
        for _ in review.study.chances:
            driver.key(Action.LESS)
        finger.choose("step0/on", "step0/confirm")
        assert driver.state.now == 0
        assert driver.game.match.timed
