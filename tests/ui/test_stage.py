"""The couch's stage and the table over hundreds of positions: nothing hidden or overlapping, and the mover found."""

import pygame
import pytest

from controllers.intents import Action
from game.records.record import Record
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.text import ENGLISH, LANGUAGES, name
from sprites.marks import Picture, Tiles
from sprites.space import Ship
from tests.support import stagecraft
from tests.support.all_scenes import SCENES
from tests.support.game_scenes import played
from tests.support.hands import new_record, sitting, stage
from tests.support.positions import turn_on
from tests.support.proofreading import text_faults, written_on
from tests.support.stagecraft import at_rest, named, sensible_game, short, up_to
from tools.driver import Driver

GAMES = {
    **{f"four-{seed}": lambda seed=seed: sensible_game(seed, 4) for seed in range(6)},
    "three": lambda: sensible_game(0, 3),
    "two": lambda: sensible_game(0, 2, ()),
    **{f"random-{seed}": lambda seed=seed: played(seed, 4, (t.PASSENGERS,))[0] for seed in range(2)},
    **{f"solo-{seed}": lambda seed=seed: played(seed, 1, ())[0] for seed in range(4)},
}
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
