"""The ports: when the view comes down and rises, what stands in one, and what moves there."""

import threading

import pygame
import pytest

from controllers.intents import Action
from game.match.seats import Seat
from game.rules.board import BODIES
from game.rules.moves import Move
from game.ui.board.voyage.port_plan import WINDOW, berth_of, plan_of, projected
from game.ui.toolkit import Box
from sprites import baked, theme
from sprites.canvas import Canvas
from sprites.clouds import Clouds
from sprites.fittings import Fitting
from sprites.pieces import COIN, Piece, crate
from sprites.walkers import Figure
from tests.support.all_scenes import SCENES
from tests.support.hands import moves_of, sitting
from tests.support.port_scenes import come_down, crowded, sit_down
from tests.support.positions import GALACTICA, put, seat, solo_turn, turn_on
from tests.support.proofreading import contrast_faults, written_on
from tests.support.stagecraft import marks_of, named
from tests.support.waiting import wait_until

FRAME = 1 / 30


@pytest.fixture
def driver(home):
    with sitting(home, speed=1.0) as driver:
        yield driver


def in_sight(driver):
    panels = driver.top.panels()
    return {view for view, layer in (("port", "port-ship"), ("map", "bodies")) if named(panels, layer)}


def signs(driver, *names):
    return [line.text for panel in named(driver.top.panels(), *names) for line in written_on(panel)]


def pieces(driver, name):
    return [piece for piece, _view in marks_of(named(driver.top.panels(), "port"), Piece) if name in piece.name]


def flags(driver):
    return [flag.look[0] for flag, _view in marks_of(named(driver.top.panels(), "port-chamber"), Fitting)]


def figures(driver):
    return [figure for figure, _view in marks_of(named(driver.top.panels(), "port"), Figure)]


def play(driver, move, seconds):
    driver.game.flow.play(Move.parse(move))
    driver.wait(seconds, FRAME)


@pytest.mark.parametrize("settings", [{"speed": 1.0}, {"speed": 0.5}, {"speed": 1.0, "reduced_motion": True}])
def test_coming_down_and_rising_each_take_under_half_a_second(home, settings):
    with sitting(home, **settings) as driver:
        sit_down(driver, turn_on("mars"))
        assert "map" in in_sight(driver)
        driver.wait(0.4)
        assert in_sight(driver) == {"port"}
        driver.key(Action.OTHER)
        driver.wait(0.4)
        assert in_sight(driver) == {"map"}
        driver.key(Action.BACK)
        driver.wait(0.4)
        assert in_sight(driver) == {"port"}


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_map_swells_in_the_dive_unless_motion_is_reduced(home, reduced_motion):
    with sitting(home, speed=1.0, reduced_motion=reduced_motion) as driver:
        sit_down(driver, turn_on("mars"))
        driver.step(0.03)
        [bodies] = named(driver.top.panels(), "bodies")
        assert (bodies.projection.zoom == 1) == reduced_motion


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_map_and_the_port_are_never_in_sight_together(home, reduced_motion):
    with sitting(home, speed=1.0, reduced_motion=reduced_motion) as driver:
        come_down(driver, turn_on("mars"))
        clouded = False
        for action in (Action.OTHER, Action.BACK):
            driver.key(action)
            for _ in range(30):
                driver.step(1 / 60)
                assert len(in_sight(driver)) == 1
                clouded |= bool(named(driver.top.panels(), "clouds"))
        assert clouded != reduced_motion


@pytest.mark.parametrize("world", BODIES)
def test_halfway_the_clouds_hide_everything_and_are_darker_than_the_port(world):
    screen = pygame.Surface((320, 180), depth=32)
    screen.fill((0, 0, 0))
    Clouds(world, 0.5).draw(Canvas.on(screen))
    port = baked.load(plan_of(world).picture).subsurface(WINDOW)
    assert pygame.surfarray.array2d(screen).all()
    assert sum(pygame.transform.average_color(screen)[:3]) < sum(pygame.transform.average_color(port)[:3])


def test_presses_count_during_the_dive_and_the_rise(driver):
    sit_down(driver, turn_on("mars", oxygen=2))
    driver.key(Action.CONFIRM, Action.OTHER, Action.CONFIRM)
    assert [move.split()[0] for move in moves_of(driver)] == ["sell", "fly"]


@pytest.mark.parametrize("settings", [{"keep_map": True}, {"layout": "table"}])
def test_the_view_stays_wide_at_a_table_and_by_choice(home, settings):
    with sitting(home, **settings) as driver:
        come_down(driver, turn_on("mars"))
        assert in_sight(driver) == {"map"}


def test_the_view_stays_wide_in_empty_space_and_in_a_sketch(driver):
    come_down(driver, turn_on("N3"))
    assert in_sight(driver) == {"map"}
    come_down(driver, turn_on("mars"))
    driver.mover.open_sketch()
    driver.wait(0.5)
    assert in_sight(driver) == {"map"}


def test_the_view_stays_wide_in_a_review(driver):
    SCENES["solo-review"](driver)
    driver.wait(1)
    assert in_sight(driver) == {"map"}


def test_a_hint_of_a_flight_is_shown_on_the_map(driver):
    come_down(driver, turn_on("mars", oxygen=3))
    driver.game.flow.ask_hint()
    driver.wait(0.6)
    assert driver.game.flow.hint.moves[-1].verb == "fly"
    assert in_sight(driver) == {"map"}


def test_flights_and_the_computers_turn_are_wide_and_the_next_port_is_heard(driver):
    state = turn_on("mars")
    put(state, GALACTICA, "saturn", 1)
    sit_down(driver, state, [Seat(), Seat(level="normal")])
    driver.wait(0.5)
    driver.mover.plan_flight()
    driver.mover.plan.pick_body(BODIES.index("jupiter"))
    driver.mover.fly()
    driver.wait(0.4)
    movers = set()
    while driver.director.busy or not driver.game.flow.person_to_move:
        assert in_sight(driver) == {"map"}
        movers.add(driver.director.shown.turn)
        driver.step(0.1)
    driver.wait(0.5)
    assert GALACTICA in movers
    assert signs(driver, "port-title") == ["Jupiter"]
    assert [cue for cue in driver.app.audio.heard if cue.startswith("port")] == ["port-jupiter"]


def test_a_port_that_a_skip_has_left_is_not_used(driver):
    state = turn_on("asteroid")
    put(state, GALACTICA, "mars", 1)
    come_down(driver, state)
    driver.game.flow.play(Move.parse("fly E0"))
    driver.director.skip()
    play(driver, "seat", 0.1)
    assert named(driver.top.panels(), "chamber")


def test_a_tap_on_the_ship_opens_the_planner_and_one_on_a_hidden_planet_does_not(driver):
    come_down(driver, turn_on("mars"))
    scene = driver.game.board.scene
    ship = scene.port.ship
    driver.tap(next(at for at in map(scene.body_on_stage, BODIES[2:]) if not ship.holds(at)))
    assert not driver.mover.planning
    come_down(driver, turn_on("mars"))
    driver.tap(ship.centre)
    assert (driver.mover.planning, moves_of(driver)) == (True, [])


def test_the_ship_can_be_dragged_from_its_berth_to_a_planet(driver):
    come_down(driver, turn_on("mars"))
    scene = driver.game.board.scene
    driver.finger(pygame.FINGERDOWN, scene.port.ship.centre)
    driver.wait(0.4)
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        driver.finger(kind, scene.body_on_stage("jupiter"))
    assert driver.mover.plan.body == BODIES.index("jupiter")


def test_a_parliament_shows_its_members_its_leader_and_the_next_price(driver):
    come_down(driver, seat(turn_on("mars"), mars="GIG"))
    assert [piece.name.split("-")[1] for piece in pieces(driver, "member")] == [
        "galactica",
        "imperial",
        "galactica",
    ]
    assert (flags(driver), signs(driver, "port-price")) == (["galactica"], ["9"])


def test_a_lead_changes_only_once_the_new_member_has_walked_in(driver):
    come_down(driver, seat(turn_on("mars"), mars="G"))
    play(driver, "seat", 0.3)
    assert [figure.look for figure in figures(driver)] == ["delegate-imperial"]
    assert (len(pieces(driver, "member")), flags(driver)) == (1, ["galactica"])
    driver.wait(0.4)
    assert (len(pieces(driver, "member")), flags(driver)) == (2, ["imperial"])
    assert not figures(driver)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_sold_crates_stay_on_the_quay_until_the_sale_is_undone(home, reduced_motion):
    with sitting(home, speed=1.0, reduced_motion=reduced_motion) as driver:
        come_down(driver, turn_on("mars", oxygen=4))
        play(driver, "sell 4", 0.8)
        early = pieces(driver, crate("oxygen"))
        assert bool(pieces(driver, COIN)) != reduced_motion
        driver.wait(2.5)
        assert (early == pieces(driver, crate("oxygen"))) == reduced_motion
        assert (len(pieces(driver, crate("oxygen"))), pieces(driver, COIN)) == (4, [])
        assert reduced_motion or {"knock", "clink"} <= set(driver.app.audio.heard)
        driver.game.flow.undo()
        driver.step()
        assert not pieces(driver, crate("oxygen"))


def test_bought_crates_leave_the_stock(driver):
    come_down(driver, turn_on("mars"))
    stock = len(pieces(driver, "crate"))
    play(driver, "buy 3", 2)
    assert len(pieces(driver, "crate")) == stock - 3


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (turn_on("mars", favors=["subsidy"]), "board"),
        (turn_on("asteroid"), "rescue"),
        (solo_turn("mars", mars="earth saturn*"), None),
    ],
)
def test_whoever_waits_walks_to_the_hatch(driver, state, move):
    come_down(driver, state.copy())
    waiting, hatch = figures(driver), driver.game.board.scene.port.berth.hatch
    play(driver, move or str(next(each for each in state.legal_moves() if each.verb == "board")), 0.5)
    assert len(figures(driver)) == len(waiting)
    while walkers := driver.game.board.scene.port.walkers.figures():
        [last] = walkers
        driver.step(FRAME)
    assert last.feet == pytest.approx(hatch, abs=30)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 768), (1720, 720)])
@pytest.mark.parametrize("large_text", [False, True])
def test_what_matters_is_in_sight_on_any_stage(home, size, large_text):
    with sitting(home, size=size, large_text=large_text, language="de") as driver:
        for world in ("jupiter", "earth"):
            come_down(driver, crowded(world))
            scene, panels = driver.game.board.scene, driver.top.panels()
            assert scene.layout.sky.inset(-1).contains(projected(WINDOW, scene.port.view))
            cards = [panel for panel in panels if panel.marks and not panel.projection]
            for sign in named(cards, "port"):
                assert [each.name for each in cards if each.place.box.meets(sign.place.box)] == [sign.name]


@pytest.mark.parametrize("world", BODIES)
def test_a_ports_name_can_be_read_on_its_sky(driver, world):
    come_down(driver, turn_on(world))
    assert signs(driver, "port-title")
    assert list(contrast_faults(driver.app, pygame.Surface((1280, 720)))) == []


@pytest.mark.parametrize("world", BODIES)
def test_every_ship_and_seat_lies_in_the_window_of_every_port(world):
    plan = plan_of(world)
    assert len(plan.seats) == (0 if world == "asteroid" else 8)
    for at in (*plan.seats, plan.door, plan.queue, plan.stock):
        assert WINDOW.holds(at)
    for livery in theme.CORPORATIONS:
        assert WINDOW.contains(Box(*berth_of(world, livery).ship))


def test_no_frame_decodes_a_ports_picture(driver, monkeypatch):
    state, load, decoded = turn_on("mars"), pygame.image.load, []
    put(state, GALACTICA, "uranus", 1)

    def noting(file, *hint):
        decoded.append((getattr(file, "name", ""), threading.current_thread() is threading.main_thread()))
        return load(file, *hint)

    driver.app.preferences.change(safe_margin=3)
    come_down(driver, state)
    monkeypatch.setattr(pygame.image, "load", noting)
    play(driver, "fly E0", 0.5)
    driver.picture()
    wait_until(lambda: any(name == "uranus.jpg" for name, _main in decoded))
    driver.wait(3)
    driver.picture()
    assert signs(driver, "port-title") == ["Uranus"]
    assert [each for each in decoded if each[0] == "uranus.jpg"] == [("uranus.jpg", False)]
