"""The couch's stage and the table over hundreds of positions: nothing hidden or overlapping, and the mover found."""

from itertools import cycle, pairwise
from random import Random

import pygame
import pytest

from controllers.intents import Action
from game.career.store import Store
from game.records.record import Record
from game.rules.board import BODIES, EARTH
from game.rules.moves import Move
from game.rules.planner import agenda
from game.rules.plutocracy import tables as t
from game.rules.track import ROTATE
from game.text import ENGLISH, LANGUAGES, livery, name
from game.ui.board.voyage.track_view import ruler_of
from game.ui.toolkit import Box
from sprites import theme
from sprites.marks import Label, Picture, Tiles
from sprites.space import Ship
from tests.support import stagecraft
from tests.support.all_scenes import SCENES
from tests.support.game_scenes import played
from tests.support.hands import KeyHand, new_record, sitting, stage, written
from tests.support.positions import random_positions, turn_on
from tests.support.proofreading import text_faults, written_on
from tests.support.stagecraft import at_rest, named, seated, sensible_game, short, up_to
from tools.driver import Driver

GAMES = {
    **{f"four-{seed}": lambda seed=seed: sensible_game(seed, 4) for seed in range(6)},
    "three": lambda: sensible_game(0, 3),
    "two": lambda: sensible_game(0, 2, ()),
    **{f"random-{seed}": lambda seed=seed: played(seed, 4, (t.PASSENGERS,))[0] for seed in range(2)},
    **{f"solo-{seed}": lambda seed=seed: played(seed, 1, ())[0] for seed in range(4)},
}
TABLES = [
    ("four-0", (0, 1, 2, 3), (960, 540)),
    ("four-1", (0, 1, 2, 3), (640, 400)),
    ("four-2", (0, 0, 2, 2), (960, 540)),
    ("four-3", (2, 1, 0, 0), (960, 540)),
    ("three", (0, 1, 3), (960, 540)),
    ("two", (1, 3), (640, 400)),
    ("two", (2, 0), (960, 540)),
    ("solo-0", (1,), (960, 540)),
    ("solo-1", (2,), (960, 540)),
]
LOOKS = [(language, False) for language in LANGUAGES] + [(language, True) for language in LANGUAGES]


def positions(driver, record):
    """Play a record through the board, and stop before each flight."""
    record = Record(record.game, record.setup, record.moves, {"seed": 0, **record.extra})
    state = record.replay()
    first = next(index for index, move in enumerate(record.moves) if move.verb in ("buy", "fly", "board"))
    driver.app.launch(up_to(record, first))
    flow = driver.game.flow
    while (made := flow.match.record.moves) != record.moves:
        if made != record.moves[: len(made)]:
            # A random game has had other luck than the seed gives. Go on from its next choice.
            parting = next(index for index, each in enumerate(made) if each != record.moves[index])
            choices = (i for i in range(parting, len(record.moves)) if record.moves[i].verb not in ("draw", "roll"))
            driver.app.launch(up_to(record, next(choices, len(record.moves))))
            flow = driver.game.flow
            continue
        move = record.moves[len(made)]
        if move.verb == "fly":
            yield move
        flow.match.play(move) if move.verb == "timeout" else flow.play(move)
        driver.director.skip()
    assert flow.state.now == state.now


def faults_now(driver):
    panels, state, box = at_rest(driver), driver.state, driver.app.stage.box
    yield from stagecraft.hiding(panels, box)
    yield from text_faults(panels, box)
    yield from stagecraft.mover_faults(panels, livery(state, state.turn))
    corporations = [key for key in state.players if key in theme.CORPORATIONS]
    yield from stagecraft.colour_alone(panels, corporations, theme.CORPORATIONS, name)
    if len(named(panels, "tag")) != sum(place >= 0 for place in state.orbits):
        yield "a tag is missing"
    if f" {state.now}" not in " ".join(line.text for line in written_on(named(panels, "track")[0])[:1]):
        yield "the track does not show the time"


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_hidden_or_overlaps_in_any_position_of_a_game(home, game):
    rng, faults, looks = Random(game), [], cycle(LOOKS)
    with Driver(home, (960, 540)) as driver:
        for move in positions(driver, GAMES[game]()):
            language, large = next(looks)
            driver.app.preferences.change(language=language, large_text=large)
            where = f"{language}, {'large, ' * large}move {len(driver.game.match.record.moves)}"
            faults += (f"{fault} ({where})" for fault in faults_now(driver))
            driver.mover.plan_flight(move)
            faults += (f"{fault} ({where}, {move})" for fault in faults_now(driver))
            driver.mover.plan.pick_body(body := rng.choice(driver.mover.plan.bodies))
            faults += (f"{fault} ({where}, {BODIES[body]})" for fault in faults_now(driver))
            driver.mover.plan = None
            driver.mover.planning = False
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_with_usual_text_panels_cover_at_most_a_quarter_of_each_position_in_each_language(home, game):
    shares = {}
    with Driver(home, (960, 540)) as driver:
        for _flight in positions(driver, GAMES[game]()):
            for language in LANGUAGES:
                driver.app.preferences.change(language=language)
                where = language, len(driver.game.match.record.moves)
                shares[where] = stagecraft.share_covered(at_rest(driver), driver.app.stage)
    assert 0.1 < max(shares.values()) <= 0.25, max(shares, key=shares.get)


def faults_at_a_table(driver):
    panels, state, box = at_rest(driver), driver.state, driver.app.stage.box
    yield from stagecraft.hiding(panels, box)
    yield from stagecraft.out_of_the_sky(panels, driver.game.board.layout)
    yield from stagecraft.hard_to_grab(panels)
    yield from text_faults(named(panels, "tag", "track", "pile", "ship", "warning", "banner", "last"), box)
    yield from stagecraft.mover_faults(panels, livery(state, state.turn))
    corporations = [key for key in state.players if key in theme.CORPORATIONS]
    yield from stagecraft.colour_alone(named(panels, "tag", "track", "ships"), corporations, theme.CORPORATIONS, name)
    if len(named(panels, "tag")) != sum(place >= 0 for place in state.orbits):
        yield "a tag is missing"
    if (share := stagecraft.share_of_the_map(panels, box, tags=True)) < 0.55:
        yield f"the map has {share:.1%}"


@pytest.mark.parametrize(("game", "sides", "size"), TABLES, ids=str)
def test_nothing_is_hidden_or_overlaps_at_a_table(home, game, sides, size):
    rng, faults, looks = Random(game), [], cycle(LOOKS)
    with Driver(home, size, layout="table") as driver:
        for move in positions(driver, seated(GAMES[game](), sides)):
            language, large = next(looks)
            driver.app.preferences.change(language=language, large_text=large)
            where = f"{language}, {'large, ' * large}move {len(driver.game.match.record.moves)}"
            faults += (f"{fault} ({where})" for fault in faults_at_a_table(driver))
            driver.mover.plan_flight(move)
            if rng.random() < 0.5:
                driver.mover.plan.pick_body(rng.choice(driver.mover.plan.bodies))
            faults += (f"{fault} ({where}, {driver.mover.plan.move})" for fault in faults_at_a_table(driver))
            driver.mover.plan = None
            driver.mover.planning = False
    assert not faults, "\n".join(faults)


def test_each_check_of_a_table_can_fail(home):
    with Driver(home, (960, 540)) as driver:
        SCENES["turn-of-4-table"](driver)
        panels, layout = at_rest(driver), driver.game.board.layout
        [ships], tag = named(panels, "ships"), named(panels, "tag")[0]
        ship = next(mark for mark in ships.marks if isinstance(mark, Ship))
        astray = ship._replace(at=ships.projection.source_of(layout.docks[0].box.centre), share=0.5)
        ships.marks += [astray, astray]
        sprawling = tag.moved((0, 0))
        sprawling.place = tag.place._replace(box=driver.app.stage.box)
        found = " ".join([*stagecraft.out_of_the_sky([*panels, sprawling], layout), *stagecraft.hard_to_grab(panels)])
        assert all(words in found for words in (f"{short(tag)} is out", f"{ship.livery} is out", "0 apart", "long"))
        assert stagecraft.share_of_the_map([sprawling], driver.app.stage.box, tags=True) == 0


def test_each_check_of_the_stage_can_fail(home):
    with Driver(home, (960, 540)) as driver:
        SCENES["planner-couch"](driver)
        panels, box = at_rest(driver), driver.app.stage.box
        tag, ship = named(panels, "tag")[0], driver.game.board.scene.ship_on_stage(driver.state.turn)
        sprawling = tag.moved((0, 0))
        sprawling.place = tag.place._replace(box=Box.around(ship, 900, 500))
        sprawling.marks = [Picture("@mars", (9, 9), 9), Label("9", "", 26, theme.CORPORATIONS["cosmos"], (9, 9), 9)]
        found = " ".join(stagecraft.hiding([*panels, sprawling], box))
        assert all(words in found for words in ("overlaps tag", "hides the ship", "hides a route", "pictures a planet"))
        assert list(stagecraft.colour_alone([sprawling], ["cosmos"], theme.CORPORATIONS, name))
        assert list(stagecraft.mover_faults(panels, "nobody"))
        driver.app.preferences.change(ledger=True)
        assert stagecraft.share_covered(at_rest(driver), driver.app.stage) > 0.45


def test_a_tag_stays_where_it_is_through_a_stay_in_port(home):
    with sitting(home, new_record()) as driver:
        at_rest(driver)
        before = driver.game.board.tags.shown_boxes()
        KeyHand(driver).make("buy 2")
        at_rest(driver)
        for body, box in driver.game.board.tags.shown_boxes().items():
            assert box.centre == pytest.approx(before[body].centre, abs=8)


def test_each_mark_of_the_track_stands_on_its_own_field_in_acting_order():
    for state, _move in (*random_positions("plutocracy", 3), *random_positions("solo", 3)):
        for width in (700, 1600):
            ruler = ruler_of(state.copy(), 0, width, None, ())
            places = [x for _entry, x in ruler.marks]
            assert [entry.piece for entry, _x in ruler.marks] == [piece for _field, piece in agenda(state)]
            assert all(right - left >= ruler.size - 1e-6 for left, right in pairwise(places))
            for entry, x in ruler.marks:
                left, right = ruler.span(entry.field)
                assert left - 1e-6 <= x - ruler.size / 2 < x + ruler.size / 2 <= right + 1e-6 <= width + 1e-3
                assert entry.piece >= ROTATE or entry.field == min(state.track.fields[entry.piece], state.the_end + 1)


def test_a_rivals_last_turn_stays_beneath_their_plate(home):
    with sitting(home, new_record()) as driver:
        flier = driver.state.turn
        KeyHand(driver).make("buy 2", "seat", "fly M0")
        driver.settle()
        [plate] = named(at_rest(driver), f"corner{flier}")
        assert {"+2", "+1", "Mars"} <= {line.text for line in written_on(plate)}
        assert "Buys 2" in ENGLISH(plate.topics[-1].words()[1])


def test_the_societies_show_once_they_are_within_reach_or_earth_is_in_question(home):
    def shown():
        [plate] = named(at_rest(driver), "corner0")
        return [mark.name for mark in plate.marks if isinstance(mark, Picture) and mark.name in t.SOCIETIES]

    with sitting(home) as driver:
        stage(driver, turn_on("mars", money=24))
        assert shown() == []
        stage(driver, turn_on("mars", money=25))
        assert shown() == ["high"]
        driver.mover.plan_flight()
        driver.mover.plan.pick_body(EARTH)
        assert shown() == list(t.SOCIETIES)


def test_the_grid_shows_only_while_a_hex_is_chosen_or_forecasts_are_off(home):
    def grid():
        return any(
            isinstance(mark, Tiles) and len(mark.places) > 50 for mark in named(at_rest(driver), "plane")[0].marks
        )

    with sitting(home, new_record()) as driver:
        driver.mover.plan_flight()
        assert not grid()
        driver.tap(f"step{driver.state.turn}/hex")
        assert grid()
        driver.key(Action.BACK)
        assert not grid()
        driver.app.preferences.change(forecasts=False)
        assert grid()


def test_a_tap_on_a_tag_picks_its_body_and_a_second_explains_it(home):
    with sitting(home, new_record()) as driver:
        neptune = BODIES.index("neptune")
        for explained in (False, True):
            at_rest(driver)
            driver.tap(driver.game.board.tags.shown_boxes()[neptune].centre)
            assert (driver.mover.plan.body, driver.top is not driver.game) == (neptune, explained)


@pytest.mark.parametrize("way", ["keys", "touch"])
def test_the_ledger_is_one_button_away_and_can_stay_open(home, way):
    with sitting(home, new_record()) as driver:
        assert "Demand" not in written(driver)
        wide = driver.game.board.layout.map.w
        driver.key(Action.OVERVIEW) if way == "keys" else driver.tap("prompt/overview")
        assert "Demand" in written(driver)
        driver.key(Action.RIGHT, Action.CONFIRM) if way == "keys" else driver.tap("ledger")
        assert (driver.top, "Demand" in written(driver)) == (driver.game, True)
        assert driver.game.board.layout.map.w < wide
    assert Store(home).settings.ledger


def test_a_tap_on_a_pedestal_picks_that_place_in_the_auction(home):
    with Driver(home) as driver:
        SCENES["auction-couch"](driver)
        panels = at_rest(driver)
        assert not named(panels, "tag", "corner", "plane")
        driver.tap(named(panels, "place4")[0].place.box.centre)
        assert driver.mover.offer().chosen.key == "place4"


def hover(driver, at):
    position = driver.app.stage.pixel(at)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(1, 1), buttons=(0, 0, 0), touch=False))
    driver.wait(0.6)
    return [line.text for panel in named(driver.top.panels(), "tooltip") for line in written_on(panel)]


@pytest.mark.parametrize("scene", ["turn-of-4-couch", "solo-turn-couch", "auction-couch", "empire-build"])
def test_hovering_explains_everything_that_is_on_the_screen(home, scene):
    with Driver(home) as driver:
        SCENES[scene](driver)
        panels = at_rest(driver)
        silent = ("prompts", "name", "caption", "tree", "events", "dock")
        for panel in (panel for panel in panels if not panel.projection and short(panel) not in silent):
            for mark in (mark for mark in panel.marks if isinstance(mark, Picture)):
                assert hover(driver, panel.place.to_stage(mark.at)), f"{mark.name} on {short(panel)}"
                assert not list(text_faults(named(driver.top.panels(), "tooltip"), driver.app.stage.box))
        for ship, projection in stagecraft.marks_of(named(panels, "ships"), Ship):
            assert hover(driver, projection.point(ship.at))[0] in (ENGLISH(name(ship.livery)), "Your ship")
        driver.key(Action.RIGHT)
        assert not named(driver.top.panels(), "tooltip")


@pytest.mark.parametrize("scene", ["turn-of-4-couch", "solo-turn-couch"])
def test_large_text_enlarges_everything_on_the_stage(home, scene):
    def sizes():
        panels = (panel for panel in at_rest(driver) if not panel.projection and short(panel) != "clock")
        words = {short(panel): [line.size * panel.place.scale for line in written_on(panel)] for panel in panels}
        return {key: min(found) for key, found in words.items() if found}

    with Driver(home) as driver:
        SCENES[scene](driver)
        usual = sizes()
        driver.app.preferences.change(large_text=True)
        assert {key: size for key, size in sizes().items() if size < 1.15 * usual[key]} == {}


def test_a_flight_to_the_place_that_a_planet_has_left_is_drawn(home):
    with sitting(home) as driver:
        stage(driver, turn_on("earth", time=2))
        driver.game.flow.play(Move("fly", "E1", 12))
        driver.settle()
        assert not list(stagecraft.hiding(at_rest(driver), driver.app.stage.box))
