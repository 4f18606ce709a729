"""The orrery: where its globes stand, what they carry, its rim, and the one picture in which it is kept."""

from itertools import combinations, pairwise, product
from math import cos, dist, radians, sin
from random import Random

import numpy as np
import pygame
import pytest

from game.rules.board import BODIES, PATHS, SPOTS, WORLDS, route
from game.rules.planner import agenda
from game.rules.track import ROTATE, THE_END
from game.rules.voyage_events import Rotation
from game.text import ENGLISH, LANGUAGES, Translator, name
from game.ui.board.voyage import body_marks, chart, courses, dial, machine, placing, stands, track_view, traffic
from game.ui.board.voyage.crowding import Footprint, WideView, rows_of
from game.ui.board.voyage.dial import TimeDial
from game.ui.board.voyage.moorings import find_stops
from game.ui.main.frame import describe
from game.ui.toolkit import Box, Place
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.painter import Painter
from sprites import text, theme
from sprites.canvas import Canvas
from sprites.fittings import Fitting
from sprites.lights import Ribbon
from sprites.marks import Label
from sprites.mural import Mural
from sprites.projection import FLAT
from sprites.target import SurfaceTarget
from tests.support.all_scenes import SCENES
from tests.support.stagecraft import at_rest, named, sensible_game, up_to
from tools import frames
from tools.driver import Driver

ROOMS = {
    "couch": (Box(448, 44, 1462, 676), False),
    "large text": (Box(490, 50, 1420, 600), False),
    "table": (Box(300, 182, 1320, 716), True),
    "long table": (Box(0, 182, 1920, 716), True),
}
in_every_room = pytest.mark.parametrize("room", ROOMS)


def view_in(room):
    box, table = ROOMS[room]
    world, slant = placing.fit(box, table)
    return WideView(projection_of(chart.WORLD, Place(world), slant=slant), slant, box, (), table)


def dial_in(room, last):
    view = view_in(room)
    return TimeDial(view.build, view.projection, last)


def many_orbits():
    rng = Random(1)
    return [tuple(rng.randrange(len(path)) for path in PATHS) for _ in range(1500)]


def states_of(record, every):
    return [up_to(record, count).replay() for count in range(0, len(record.moves), every)]


def pixels(surface):
    return pygame.surfarray.array3d(surface)


@pytest.fixture
def driver(home):
    with Driver(home, (960, 540), keep_map=True) as driver:
        yield driver


def shown(driver, panel):
    [found] = named(at_rest(driver), panel)
    return found


def test_every_spot_lies_on_its_rail_in_the_middle_of_its_hex():
    for spot, at in zip(SPOTS, chart.AT_SPOT, strict=True):
        assert chart.at_cell(spot.hex) == pytest.approx(at, abs=1e-6)
        assert chart.on_path(spot.body, spot.place) == pytest.approx(at, abs=1e-6)


def test_the_bent_grid_keeps_neighbouring_hexes_about_a_hex_apart():
    cells = (route(*ends) for ends in combinations(range(len(SPOTS)), 2))
    steps = [dist(chart.at_cell(a), chart.at_cell(b)) / chart.HEX for way in cells for a, b in pairwise(way)]
    assert 0.75 < min(steps) < max(steps) < 3.1


def test_a_flight_may_end_at_a_globe_that_is_seen_before_the_sun():
    assert chart.curve(chart.AT_SPOT[-8], (3.0, 5.0))[-1] == pytest.approx((3, 5))


@in_every_room
def test_the_planets_have_their_full_size(room):
    least = (72, 90, 118, 100, 100, 100) if ROOMS[room][1] else (84, 92, 118, 100, 104, 90)
    assert all(2 * view_in(room).radius(world) >= least[world] for world in WORLDS)


@in_every_room
def test_no_globe_hides_another_and_no_names_meet(room):
    view = view_in(room)
    for orbits in many_orbits():
        globes = view.bodies(orbits, rings=False).values()
        for one, other in combinations(globes, 2):
            assert dist(one[:2], other[:2]) >= one.radius + other.radius, orbits
            names = [Box.around((each.x, each.y + each.radius + 8), *stands.NAMEPLATE) for each in (one, other)]
            assert view.table or not names[0].meets(names[1]), orbits
        for x, y, radius in globes:
            assert dist((x, y), view.sun[:2]) > radius + 0.75 * view.radius(stands.THE_SUN), orbits
            assert view.bounds.contains(Box.around((x, y), 2 * radius, 2 * radius)), orbits


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_fits_its_plate_and_can_be_read_on_it(language):
    for key in BODIES:
        plate, label = body_marks.nameplate(Translator(language)(name(key)), key, (0, 0))
        assert label.size >= theme.SMALL
        assert label.width >= 0.9 * text.width(label.text, label.face, label.size)
        assert label.width < plate.size <= stands.NAMEPLATE[0]
        brightest = pygame.Surface((200, 200), depth=32)
        brightest.fill("white")
        plate._replace(at=(100, 100)).draw(Canvas.on(brightest))
        assert (theme.luminance(label.colour) + 0.05) / (
            theme.luminance(brightest.get_at((100, 100))[:3]) + 0.05
        ) >= 4.5


@in_every_room
@pytest.mark.parametrize(("players", "variants"), [(2, ()), (4, ()), (4, ("initial-auction",))], ids=str)
def test_the_rim_has_every_disk_and_event_in_acting_order_and_never_a_heap(room, players, variants):
    for state in states_of(sensible_game(0, players, variants), 5):
        face = dial_in(room, state.the_end)
        riders = track_view.riders_of(face, state, None, tuple((who, state.the_end - 1) for who in range(players)))
        own = [(each.entry.field, each.entry.piece) for each in riders if not each.entry.role]
        assert own == [entry for entry in agenda(state) if entry[0] >= state.now]
        assert all(one.time < other.time for one, other in pairwise(riders))
        boxes = [track_view.box_of(face, rider) for rider in riders]
        assert all(dist(a.centre, b.centre) > (a.w + b.w) / 2 - 1 for a, b in combinations(boxes, 2))
        assert all(map(ROOMS[room][0].contains, boxes))


@in_every_room
@pytest.mark.parametrize("last", [60, 75, 100, 140])
def test_the_fields_are_equal_and_their_numerals_do_not_touch(room, last):
    face = dial_in(room, last)
    places = [face.on_stage(field) for field in range(last + 1)]
    assert [dist(*pair) for pair in pairwise(places)] == pytest.approx([face.pitch] * last, rel=0.02)
    numerals = dial.numerals(face, 0, ())
    assert set(range(0, last + 1, 5)) <= {mark.look[0] for mark in numerals}
    for one, other in pairwise(numerals):
        assert one.size >= theme.SMALL
        assert dist(one.at, other.at) > 6 + sum(text.width(str(e.look[0]), text.BOLD, e.size) for e in (one, other)) / 2


def test_at_a_table_the_numerals_face_outward():
    face = dial_in("table", 60)
    middle = face.projection.point(chart.SUN)
    for field in range(61):
        (x, y), turn = face.on_stage(field), radians(dial.turn_of(face, field))
        assert sin(turn) * (x - middle[0]) + cos(turn) * (y - middle[1]) > 0.8 * dist((x, y), middle)
    assert {dial.turn_of(dial_in("couch", 60), field) for field in range(61)} == {0}


@pytest.mark.parametrize("room", ["couch", "table"])
def test_past_fields_are_dark_and_every_numeral_has_its_contrast(room):
    face, now = dial_in(room, 60), 25
    mural = Mural(pygame.Surface((1920, 1080), depth=32))
    mural.show([machine.plate(face.build, face.projection, False), dial.face(face, now)], FLAT)
    for mark in dial.numerals(face, now, ()):
        ground = theme.luminance(mural.get_at([round(each) for each in mark.at])[:3])
        assert (ground < 0.02) == (mark.look[0] < now)
        assert (theme.luminance(mark.look[1]) + 0.05) / (ground + 0.05) >= 4.5, mark.look


@in_every_room
def test_no_numeral_lies_half_under_a_token(room):
    for state in states_of(sensible_game(0, 4), 5):
        face = dial_in(room, state.the_end)
        boxes = [track_view.box_of(face, rider) for rider in track_view.riders_of(face, state, None, ())]
        numerals = dial.numerals(face, state.now, boxes)
        assert len(numerals) >= 4
        for mark, box in product(numerals, boxes):
            assert dist(mark.at, box.centre) > (box.w + text.width(str(mark.look[0]), text.BOLD, mark.size)) / 2


def test_a_planned_flight_puts_a_ghost_disk_on_the_rim(driver):
    SCENES["planner-couch"](driver)
    at_rest(driver)
    riders, mover = driver.game.board.map_view.track.riders, driver.state.turn
    own = {rider.entry.role: rider.entry.field for rider in riders if rider.entry.piece == mover}
    assert own[""] == driver.state.now < own["planned"] == driver.game.inputs.highlights().arrival


def test_the_rim_explains_its_tokens_during_the_auction(driver):
    SCENES["auction-couch"](driver)
    titles = [ENGLISH(topic.words()[0]) for topic in shown(driver, "machine").topics]
    bids = [bid for bid in driver.state.bids if bid and bid[1]]
    assert titles.count(ENGLISH(name("rotate"))) == len(driver.state.coming(ROTATE))
    assert titles.count(ENGLISH(name("end"))) == len(driver.state.coming(THE_END)) + len(bids) > 1


@pytest.mark.parametrize("scene", ["planner-couch", "planner-table", "solo-turn-couch"])
def test_each_body_carries_its_leaders_flag_its_passengers_and_on_the_couch_its_name(driver, scene):
    SCENES[scene](driver)
    marks, board = shown(driver, "carried").marks, driver.game.board
    worlds = [board.scene.worlds[BODIES[body]] for body in board.system.bodies]
    looks = [mark.look[0] for mark in marks if isinstance(mark, Fitting)]
    assert sorted(look for look in looks if look in theme.CORPORATIONS) == sorted(w.leader for w in worlds if w.leader)
    assert looks.count("warning") == sum(world.alarm for world in worlds)
    assert looks.count("passenger") + looks.count("star") == sum(len(world.waiting) for world in worlds) > 0
    assert looks.count("alien") == sum(bool(world.aliens) for world in worlds)
    names = {mark.text for mark in shown(driver, "names").marks if isinstance(mark, Label)}
    assert names == (set() if board.layout.table else {ENGLISH(name(world.key)) for world in worlds})


@pytest.mark.parametrize(
    ("scene", "grid"), [("planner", False), ("planner-any-hex", True), ("planner-unassisted", True)]
)
def test_the_grid_shows_only_while_a_hex_is_chosen_or_forecasts_are_off(driver, scene, grid):
    SCENES[f"{scene}-couch"](driver)
    view = driver.game.board.system.view
    bare, with_grid = (machine.plate(view.build, view.projection, each) for each in (False, True))
    assert bare != with_grid
    assert shown(driver, "machine").marks[0].layers[0] == (with_grid if grid else bare)


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_a_ship_in_port_is_beside_its_own_globe_and_every_ship_is_on_the_plate(layout):
    view, away = view_in(layout), []
    for seed in range(3):
        for state in states_of(sensible_game(seed, 4), 3):
            globes = view.bodies(state.orbits, rings=False)
            for player, stop in find_stops(view, state, {}, {}).items():
                at, body = view.projection.point(stop.at), state.body_on(state.ships[player])
                assert view.off_the_plate(rows_of([Footprint(*at, 0)])) < 8
                if body in globes:
                    away.append((dist(at, globes[body][:2]) - globes[body].radius) / view.ship_length)
    assert sum(gap < 0.5 for gap in away) > 0.8 * len(away)


@pytest.mark.parametrize("scene", ["planner-couch", "planner-table", "solo-planner-couch"])
def test_the_planned_flight_is_a_ribbon_from_the_ship_that_lies_over_the_globes(driver, scene):
    SCENES[scene](driver)
    panels, board = at_rest(driver), driver.game.board
    [bodies], [flights] = named(panels, "bodies"), named(panels, "flights")
    assert panels.index(bodies) < panels.index(flights)
    view, ship = board.system.view, board.system.fleet.stops[driver.state.turn].at
    starts = (mark.points[0] for mark in flights.marks if isinstance(mark, Ribbon))
    assert min(dist(start, view.projection.point(ship)) for start in starts) < view.ship_length / 2


@pytest.mark.parametrize("scene", ["planner-couch", "planner-table"])
def test_the_ship_swings_round_to_the_planned_arc_and_then_flies_it(driver, scene):
    SCENES[scene](driver)
    driver.wait(1)
    board, mover = driver.game.board, driver.state.turn
    course, fleet = driver.game.inputs.highlights().courses[-1], board.system.fleet
    shown_arc = courses.line_of(board.system.view, course, driver.state, False, traffic.ships_for(board.system, course))
    assert cos(fleet.poses[mover].heading - fleet.aims[mover]) == pytest.approx(1, abs=1e-3)
    driver.game.flow.play(driver.game.inputs.highlights().move)
    driver.step()
    driver.step()
    assert fleet.trips[mover].goal == course.spot
    assert fleet.trips[mover].curve == shown_arc


@in_every_room
def test_no_ghost_lies_over_a_globe_or_the_dial_or_strays_far_from_its_socket(room):
    view = view_in(room)
    for orbits, (index, spot) in product(many_orbits()[:60], enumerate(SPOTS)):
        if orbits[spot.body] != spot.place:
            ghost = view.around(view.place_of(index, orbits), stands.GHOST * view.radius(spot.body))
            globes = view.bodies(orbits, rings=False).values()
            assert all(dist(ghost[:2], globe[:2]) > ghost.radius + globe.radius - 8 for globe in globes)
            assert view.off_the_plate(rows_of([ghost])) < 10
            assert dist(ghost[:2], view.projection.point(chart.AT_SPOT[index])) < 220


def test_a_ship_that_has_just_left_is_said_to_land_where_it_is_bound():
    record = sensible_game(0, 4)
    for count in [index for index, move in enumerate(record.moves) if move.verb == "fly"][4:24]:
        state, leaving = up_to(record, count).replay(), {}
        mover = state.turn
        state.apply(record.moves[count], lambda event, now=state, at=leaving: at.setdefault(event.kind, now.copy()))
        early, late = (each.foresee(mover) for each in (leaving["fly"], state))
        assert (early.now, early.body_on(early.ships[mover])) == (late.now, late.body_on(late.ships[mover]))


@pytest.mark.parametrize("still", [False, True])
def test_it_is_alive_at_rest_unless_motion_is_reduced(driver, still):
    SCENES["base-game-couch"](driver)
    driver.app.preferences.change(reduced_motion=still, keep_map=True)
    driver.wait(1)
    before = [panel.marks for panel in named(driver.top.panels(), "machine", "bodies", "carried")]
    driver.wait(0.6)
    after = [panel.marks for panel in named(driver.top.panels(), "machine", "bodies", "carried")]
    assert [one == other for one, other in zip(before, after, strict=True)] == [still] * 3


def test_in_a_rotation_each_globe_goes_from_stand_to_stand_without_a_jump(driver):
    SCENES["asteroid-last-orbit-couch"](driver)
    system, director = driver.game.board.system, driver.director
    while not isinstance(director.event, Rotation):
        driver.game.flow.play(driver.state.legal_moves()[-1]) if not director.busy else driver.step()
    before, after = director.before, director.shown
    for world in WORLDS:
        path = []
        for turning in (None, *(step / 100 for step in range(101))):
            system.moment = system.moment._replace(
                state=before if turning is None else after, before=before, turning=turning
            )
            path.append(system.body_at(world))
        path.append(system.view.globes(after.orbits)[world])
        assert max(dist(*pair) for pair in pairwise(path)) < 12


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_painting_only_what_changed_gives_the_same_frames_as_painting_all(home, layout):
    with Driver(home, (960, 540), layout=layout) as driver:
        rng, kept, fresh = Random(1), Painter(), Painter()
        surfaces = [pygame.Surface((960, 540), depth=32) for _ in range(2)]
        driver.app.launch(frames.new_record("plutocracy", layout, Random(1)))
        staging, shots = driver.game.board.staging, frames.tour(driver.game.board)
        staging.pull_back = lambda *seconds: None
        for frame in range(240):
            if frame % 40 == 0 and frame < 160:
                staging.camera.move_to(next(shots), 1)
            if driver.game.gate.acting and frame % 5 == 0:
                driver.post_key(frames.press(rng, driver))
            driver.step(0.04)
            panels = describe(driver.app)
            fresh.forget()
            surfaces[1].fill("green")
            for painter, surface in zip((kept, fresh), surfaces, strict=True):
                painter.paint(SurfaceTarget(surface), driver.app.stage, panels)
            assert np.array_equal(*map(pygame.surfarray.pixels3d, surfaces)), frame


def test_a_mural_that_is_retouched_equals_one_that_is_painted_afresh():
    face, ground = dial_in("couch", 60), pygame.Surface((960, 540), depth=32)
    kept, half = Mural(ground), FLAT.scaled(0.5)
    for now, frame, grid in [(0, 0, False), (1, 0, False), (1, 3, False), (30, 3, True), (12, 4, False)]:
        layers = machine.plate(face.build, face.projection, grid), machine.wheel(face.build, face.projection, frame)
        fresh, revision, old = ground.copy(), kept.revision, pixels(kept)
        for mark in (*layers[0], *layers[1], *dial.face(face, now)):
            mark.draw(Canvas.on(fresh, 0.5))
        kept.show([*layers, dial.face(face, now)], half)
        assert np.array_equal(pixels(kept), pixels(fresh))
        for area in kept.changed_since(revision):
            old[area.left : area.right, area.top : area.bottom] = pixels(kept.subsurface(area))
        assert np.array_equal(old, pixels(fresh))
        assert now != 1 or sum(area.w * area.h for area in kept.changed_since(revision)) < 960 * 540 / 8


@pytest.mark.parametrize(("smooth", "opacity"), list(product((False, True), (0.5, 1.0))))
def test_an_opaque_picture_can_be_stretched_and_faded_and_stays_quick_to_copy(smooth, opacity):
    picture, screen = pygame.Surface((80, 60), depth=32), pygame.Surface((80, 60), depth=32)
    picture.fill((200, 100, 50))
    SurfaceTarget(screen).stretch(picture, pygame.Rect(-7, -9, 111, 93), opacity, smooth)
    assert np.abs(pixels(screen) - np.array((200, 100, 50)) * opacity).max() <= 2
    SurfaceTarget(screen).blit(picture, (0, 0), opacity)
    assert not picture.get_flags() & pygame.SRCALPHA
