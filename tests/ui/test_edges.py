"""Each person's own edge of a table: what opens there, in which language, and whose touch is whose."""

from collections import Counter

import pygame
import pytest

from controllers.intents import BOX, Action, Device, Intent
from game.match.seats import Seat
from game.rules.board import BODIES
from game.rules.plutocracy import tables as t
from game.text import ENGLISH, LANGUAGES, Translator
from game.ui.play.voyage.edge import FOLDS_AFTER
from game.ui.play.voyage.pointing import MapPointing
from game.ui.screens.hall.screen import HallOfFame
from game.ui.toolkit import lerp
from game.ui.toolkit.gestures import SETTLES_AFTER
from tests.support.hands import DraggingHand, FingerHand, moves_of, new_record, play_on, sitting, stage
from tests.support.menu_scenes import opened
from tests.support.positions import turn_on
from tests.support.proofreading import control_faults, text_faults, written_on
from tests.support.stagecraft import named
from tests.support.table_scenes import SEATINGS, sit
from tools import four_hands

JUPITER = BODIES.index("jupiter")


@pytest.fixture
def table(home):
    """English, French, German and Italian from the bottom round to the right. The last is to move."""
    with sitting(home) as driver:
        sit(driver, SEATINGS["round"], time=0)
        assert driver.state.turn == 3
        yield driver


def words_at(driver, player):
    """What faces a player's side, within their station or in front of it."""
    station = driver.game.board.layout.stations[player]
    panels = [*driver.game.describe(), *driver.top.describe(), *driver.app.toasts.panels(driver.top.frame)]
    return " ".join(
        line.text
        for panel in panels
        if panel.place.turns == station.side and any(map(panel.place.box.meets, (*station.boxes, station.front.box)))
        for line in written_on(panel)
    )


def on_jupiter(driver):
    return driver.game.board.spot_on_stage(driver.state.spot_of(JUPITER))


def test_a_place_opens_for_its_owners_turn_or_touch_and_folds_by_itself(table):
    def open_docks():
        return [
            player for player in range(4) if any(c.id.startswith(f"step{player}/") for c, _ in table.top.controls())
        ]

    assert open_docks() == [3]
    table.tap("try1")
    table.tap("tool2/overview")
    assert open_docks() == [1, 3]
    table.wait(FOLDS_AFTER + 1)
    assert open_docks() == [3]
    assert not table.game.inputs.edges[2].drawer.open


def test_three_people_read_in_their_languages_while_the_fourth_moves(table):
    finger = FingerHand(table)
    finger.choose("tool0/overview", "drawer0/entry/mars")
    finger.choose("tool1/overview", "page1/earth", "drawer1/entry/scientists")
    finger.choose("tool2/overview", "page2/log")
    finger.make("buy 2")
    table.settle()
    assert "Sell Oxygen here" in words_at(table, 0)
    assert "Scientifiques" in words_at(table, 1)
    assert "Kauft 2" in words_at(table, 2)
    assert "Vola" in words_at(table, 3)


def test_a_long_text_scrolls_by_its_arrows_and_by_dragging(table):
    FingerHand(table).choose("tool1/overview", "drawer1/entry/mars", "drawer1/scroll/down")
    drawer, page = table.game.inputs.edges[1].drawer, table.game.board.layout.stations[1].desk.whole
    scrolled = drawer.view.scrolled
    assert scrolled >= 2
    table.top.panels()
    for kind, down in ((pygame.FINGERDOWN, 90), (pygame.FINGERMOTION, 160), (pygame.FINGERUP, 160)):
        table.finger(kind, page.to_stage((400, down)))
    assert drawer.view.scrolled == scrolled - 2
    assert table.game.board.staging.camera.is_wide


def test_a_waiting_pad_reads_its_own_drawer_and_the_movers_gets_a_hint_from_theirs(home):
    seats = Seat(device=Device.pad(1), side=1, language="de"), Seat(device=Device.pad(2), side=3)
    with sitting(home, new_record(*seats), pads=["xbox", "nintendo"], layout="table") as driver:
        waiting, mover = driver.pads
        waiting.do(Action.OVERVIEW, Action.MORE, Action.RIGHT, Action.CONFIRM)
        mover.do(Action.EXPLAIN, Action.RIGHT, Action.CONFIRM)
        driver.step()
        assert "Wissenschaftler" in words_at(driver, 0)
        assert driver.game.flow.hint
        waiting.do(Action.BACK, Action.BACK)
        assert not any(edge.drawer.open for edge in driver.game.inputs.edges)


def test_a_tap_on_the_map_is_nobodys(table):
    FingerHand(table).choose("step3/fly", "world3/mars", "world0/mars")
    table.game.board.staging.glides.arrive()
    for seconds in (0, 5):
        table.wait(seconds)
        table.tap(on_jupiter(table))
        assert [BODIES[table.turns[player].plan.body] for player in (0, 3)] == ["mars", "mars"]
        assert seconds or "Drag your own ship" in words_at(table, 0)
    DraggingHand(table).drag(0, table.state.spot_of(JUPITER))
    assert [BODIES[table.turns[player].plan.body] for player in (0, 3)] == ["jupiter", "mars"]


def test_a_touch_on_ones_own_exchange_plans_for_nobody_else(table):
    FingerHand(table).choose("tool1/overview", "world1/jupiter")
    assert [turn.planning for turn in table.turns] == [False, True, False, False]
    assert table.turns[1].plan.body == JUPITER
    assert not table.game.inputs.edges[1].drawer.open


def test_a_shared_exchange_serves_the_mover_and_the_neighbour_chooses_on_tabs_of_their_own(home):
    with sitting(home) as driver:
        sit(driver, SEATINGS["pairs"], time=0)
        finger, ids = FingerHand(driver), {control.id for control, _box in driver.top.controls()}
        assert {"world3/mars", "world2/mars"} & ids == {"world3/mars"}
        finger.choose("world3/mars", "tool2/other", "step2/jupiter")
        assert [BODIES[driver.turns[player].plan.body] for player in (2, 3)] == ["jupiter", "mars"]
        for player, world in ((0, "Saturn"), (1, "Saturne")):
            finger.choose(f"tool{player}/other")
            [card] = named(driver.top.panels(), "exchange0/saturn")
            assert written_on(card)[0].text == world
            finger.choose(f"tool{player}/back")


def test_the_drawer_has_the_explanation_of_everything_that_has_one(table):
    drawer, scene, read = table.game.inputs.edges[0].drawer, table.game.board.scene, ""
    table.tap("tool0/overview")
    for page in ("planets", "earth", "favors", "players", "help"):
        table.tap(f"page0/{page}")
        read += " ".join(ENGLISH(entry.words()[1]) for entry in drawer.page.entries)
    summary, worlds = scene.summary, scene.worlds.values()
    quotes = (quote for world in worlds for quote in world.quotes if quote.about)
    abouts = [each.about[1] for each in (*summary.players, *summary.on_display, summary.next_event, *quotes)]
    assert [words for words in map(ENGLISH, (*abouts, *(each.about for each in worlds))) if words not in read] == []


def test_the_only_person_who_plays_by_touch_may_tap_the_map(home):
    with sitting(home, new_record(Seat("easy"), Seat()), layout="table") as driver:
        driver.tap(on_jupiter(driver))
        assert driver.mover.plan.body == JUPITER


def test_a_question_lies_at_the_movers_edge_and_leaves_the_others_their_places(table):
    finger, before = FingerHand(table), moves_of(table)
    finger.choose("step3/retire", "step3/confirm")
    assert "Annulla" in words_at(table, 3)
    table.tap("try0")
    DraggingHand(table).drag(3, table.state.spot_of(JUPITER))
    assert (table.question, table.turns[0].planning, table.turns[3].planning) == ("retire", True, False)
    finger.answer("yes")
    assert moves_of(table) == [*before, "retire"]


def test_a_waiting_players_tap_is_not_held_back_by_the_movers(table):
    table.deliberate = False
    FingerHand(table).choose("step3/confirm", "try0")
    assert table.turns[0].planning


def test_messages_go_to_the_edge_that_they_concern(table):
    table.step()
    table.loop._intent(Intent(Action.BOX_PRESS, BOX))
    assert [toast.place.turns for toast in table.app.toasts.panels(table.top.frame)] == [3]
    assert "volo" in table.app.toasts.messages[0]
    table.wait(10)
    table.loop._intent(Intent(Action.LOST, BOX))
    assert len(set(table.app.toasts.messages)) == 4


def test_the_pause_menu_faces_whoever_opened_it_and_concedes_only_their_seat(table):
    FingerHand(table).choose("tool2/pause", "concede")
    assert table.top.facing == 2
    assert [control.id for control, _box in table.top.controls() if control.focusable] == ["no", "concede2"]
    assert "Abbrechen" in [line.text for panel in table.top.panels() for line in written_on(panel)]


def test_a_tip_waits_for_everybody(home):
    with sitting(home, tips=True) as driver:
        sit(driver, (0, 2), time=0)
        for _page in range(3):
            driver.tap("1/ok")
            assert [control.id for control, _box in driver.top.controls()] == ["0/ok"]
            driver.tap("0/ok")
        assert driver.top is driver.game


FULL_TURNS = {
    "a planet": {"where": "mars", "oxygen": 3, "favor": "election-fraud", "passenger": "mars"},
    "Earth": {"where": "earth", "oxygen": 3, "favor": "alchemy", "passenger": "earth", "money": 30},
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("turn", FULL_TURNS.values(), ids=FULL_TURNS)
@pytest.mark.parametrize("sides", [(0, 0, 2, 2), (1, 0, 2, 3)], ids=str)
def test_every_step_keeps_its_words_in_the_narrowest_docks(home, sides, turn, language):
    with sitting(home, layout="table") as driver:
        stage(driver, turn_on(players=4, time=5, **turn))
        for seat, side in zip(driver.game.match.seats, sides, strict=True):
            seat.side, seat.language = side, language
        for _planning in range(2):
            driver.step()
            panels = [panel for panel in driver.top.panels() if panel.name.startswith("edge0")]
            shown = {line.text for panel in panels for line in written_on(panel)}
            steps = () if driver.mover.planning else driver.mover.offer().steps
            labels = {word for step in steps for word in (step.label, step.title)}
            assert set(map(Translator(language), labels)) - {""} <= shown
            assert [*text_faults(panels, driver.app.stage.box), *control_faults(panels, driver.app.stage.box)] == []
            driver.mover.plan_flight()


def pinch(driver, middle, *spreads, lift=True):
    kinds = (pygame.FINGERDOWN, *[pygame.FINGERMOTION] * (len(spreads) - 1), *[pygame.FINGERUP] * lift)
    for kind, spread in zip(kinds, (*spreads, spreads[-1]), strict=False):
        for finger in (-1, 1):
            driver.finger(kind, (middle[0] + finger * spread, middle[1]), 5 + finger)


@pytest.mark.parametrize(("layout", "game"), [("table", "plutocracy"), ("couch", "plutocracy"), ("couch", "empire")])
def test_a_pinch_enlarges_what_is_between_the_fingers_and_the_map_settles_back(home, layout, game):
    with sitting(home, new_record(), layout=layout) as driver:
        if game == "empire":
            driver.app.screens.home()
            FingerHand(driver).choose("empire", "new")
        driver.settle()
        camera, before = driver.game.board.staging.camera, moves_of(driver)
        middle = camera.project(camera.world.centre)
        pinch(driver, middle, 100, 140, 180)
        assert camera.pose.zoom == pytest.approx(1.8, abs=0.01)
        assert camera.project(camera.world.centre) == pytest.approx(middle, abs=2)
        driver.wait(SETTLES_AFTER - 0.5)
        assert not camera.is_wide
        driver.wait(1.5)
        assert camera.is_wide
        assert (driver.top, moves_of(driver)) == (driver.game, before)


def test_a_drag_moves_the_map_but_not_while_somebody_holds_a_ship(table):
    board = table.game.board
    sun = board.staging.camera.project((0, 0))
    for kind, share in ((pygame.FINGERDOWN, 0), (pygame.FINGERMOTION, 1)):
        table.finger(kind, lerp(sun, (sun[0] + 100, sun[1]), share))
    assert board.staging.camera.project((0, 0)) == pytest.approx((sun[0] + 100, sun[1]), abs=2)
    table.finger(pygame.FINGERDOWN, board.scene.ship_on_stage(3), 2)
    table.finger(pygame.FINGERMOTION, sun)
    assert board.staging.camera.project((0, 0)) == pytest.approx((sun[0] + 100, sun[1]), abs=2)


def test_a_swipe_turns_a_menus_page(home):
    with sitting(home) as driver:
        hall = opened(driver, HallOfFame)
        tab, (x, y) = hall.tab, driver.box("new").centre
        for kind, across in ((pygame.FINGERDOWN, -100), (pygame.FINGERMOTION, 100), (pygame.FINGERUP, 100)):
            driver.finger(kind, (x + across, y))
        assert (driver.top, hall.tab) == (hall, tab - 1)


@pytest.mark.parametrize("sides", [(1, 3), (2, 0, 1)], ids=str)
def test_whole_games_are_played_by_touch_alone(home, sides):
    with sitting(home) as driver:
        sit(driver, sides, time=0, variants=[t.PASSENGERS] * (len(sides) > 2))
        play_on(driver, [FingerHand(driver)] * len(sides))
        assert driver.state.over


def test_four_careless_hands_never_act_for_each_other(home):
    counts = Counter()
    four_hands.play(home, 0, counts, most_events=1200)
    assert counts["moves"] > 10 < counts["choices"]


def test_the_four_hands_notice_a_tap_that_is_given_to_the_mover(home, monkeypatch):
    monkeypatch.setattr(MapPointing, "_tap_at_a_table", lambda self, intent, at: self._tap(intent, at, None))
    with pytest.raises(AssertionError, match="had in hand"):
        four_hands.play(home, 0, Counter(), most_events=1200)
