"""The couch's board over hundreds of positions: nothing is hidden, cut or overlapping, and every fact is in sight."""

import re
from random import Random

import pygame
import pytest

from controllers.intents import Action
from game.rules.board import BODIES, NOWHERE, PLANETS, WORLDS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.solo import bound_for
from game.rules.track import ELECT, ROTATE
from game.seat.plutocracy import facts
from game.text import ENGLISH, LANGUAGES, livery, name
from game.ui.board.voyage.cards import first_name
from game.ui.toolkit import Box
from sprites import theme
from sprites.marks import Label, Picture
from sprites.space import Ship
from tests.support import stagecraft
from tests.support.all_scenes import SCENES
from tests.support.game_scenes import played
from tests.support.hands import KeyHand, new_record, sitting, stage
from tests.support.positions import turn_on
from tests.support.proofreading import contrast_faults, control_faults, text_faults, written_on
from tests.support.replays import positions, with_long_names, words_on
from tests.support.stagecraft import at_rest, named, sensible_game, short
from tools.driver import Driver

GAMES = {
    **{f"four-{seed}": lambda seed=seed: sensible_game(seed, 4) for seed in range(4)},
    "long-names": lambda: with_long_names(sensible_game(4, 4)),
    "three": lambda: sensible_game(0, 3),
    "two": lambda: sensible_game(0, 2, ()),
    **{f"random-{seed}": lambda seed=seed: played(seed, 4, (t.PASSENGERS,))[0] for seed in range(2)},
    **{f"solo-{seed}": lambda seed=seed: played(seed, 1, ())[0] for seed in range(3)},
}
LOOKS = [(language, False) for language in LANGUAGES] + [(language, True) for language in LANGUAGES]


def missing_facts(driver, panels):
    """What the rules say, against the words on each card and plate."""
    state, say = driver.state, named(panels, "plate")[0].say
    if not isinstance(state, Plutocracy):
        for world in WORLDS:
            card = words_on(panels, f"exchange0/{BODIES[world]}")
            goals = (say(name(BODIES[bound_for(each)])) for each in state.waiting[world])
            yield from (f"{goal} is not on {card!r}" for goal in goals if goal not in card)
        return
    wanted = {"calendar": [str(state.coming(ELECT)[0] - state.now)] if state.coming(ELECT)[0] > state.now else []}
    for planet in PLANETS:
        market, leader = facts.market(state, planet), facts.parliament(state, planet).leader
        named_there = filter(None, (market.planet, market.demanded, market.supplied))
        prices = filter(None, (market.demand, market.supply, politics.seat_price(state, planet)))
        wanted[f"exchange0/{market.planet}"] = [*(say(name(key)) for key in named_there), *map(str, prices)]
        wanted[f"exchange0/{market.planet}"] += [first_name(say(name(leader))).rstrip(".")] if leader else []
    for player in (piece for piece in state.track.order if piece < ROTATE):
        future, passenger = state.foresee(player), facts.player(state, player).passenger
        bodies = [BODIES[body] for body in [future.body_on(future.ships[player])] if body != NOWHERE]
        wanted[f"plate{player}"] = [say(name(key)) for key in filter(None, (state.players[player], *bodies, passenger))]
        wanted[f"plate{player}"] += [str(state.track.fields[player])] * (state.track.fields[player] > state.now)
    wanted["display"] = [say(name(favor)) for favor in state.display]
    for panel, words in wanted.items():
        yield from (f"{each} is not on {panel}" for each in words if each not in words_on(panels, panel))
    from_the_top = [int(short(panel)[-1]) for panel in sorted(named(panels, "plate"), key=lambda p: p.place.box.y)]
    acting = [piece for piece in state.track.order if piece < ROTATE]
    if from_the_top[: len(acting)] != acting:
        yield f"the plates stand in the order {from_the_top}"


def faults_now(driver):
    panels, state, box = at_rest(driver), driver.state, driver.app.stage.box
    yield from stagecraft.hiding(panels, box)
    yield from text_faults(panels, box)
    yield from control_faults(panels, box)
    yield from missing_facts(driver, panels)
    corporations = [key for key in state.players if key in theme.CORPORATIONS]
    yield from stagecraft.colour_alone(panels, corporations, theme.CORPORATIONS, name)
    if driver.mover.planning:
        yield from stagecraft.mover_faults(panels, livery(state, state.turn))


@pytest.mark.parametrize("game", GAMES)
def test_every_position_of_a_game_can_be_read_in_each_language_and_size_of_text(home, game):
    """Each look gets the turn or the planner by turns, and one look in each position has its contrast measured."""
    rng, faults, size = Random(game), {}, (640, 400) if game.endswith("1") else (640, 360)
    with Driver(home, size) as driver:
        for number, move in enumerate(positions(driver, GAMES[game]())):
            for planning, looks in enumerate((LOOKS[number % 2 :: 2], LOOKS[1 - number % 2 :: 2])):
                if planning:
                    driver.mover.plan_flight(move)
                for language, large in looks:
                    driver.app.preferences.change(language=language, large_text=large)
                    found = list(faults_now(driver))
                    if (language, large) == LOOKS[number * 3 % len(LOOKS)]:
                        found += contrast_faults(driver.app, pygame.Surface(size))
                    where = f"{language}, {'large, ' * large}move {len(driver.game.match.record.moves)}"
                    faults = dict.fromkeys(found, where) | faults
                    if planning:
                        driver.mover.plan.pick_body(rng.choice(driver.mover.plan.bodies))
            driver.mover.plan, driver.mover.planning = None, False
    assert not faults, "\n".join(f"{fault} ({where})" for fault, where in faults.items())


def test_each_check_of_the_stage_can_fail(home):
    with Driver(home, (960, 540)) as driver:
        SCENES["planner-couch"](driver)
        panels, box = at_rest(driver), driver.app.stage.box
        card, ship = named(panels, "exchange0/mars")[0], driver.game.board.scene.ship_on_stage(driver.state.turn)
        sprawling = card.moved((0, 0))
        sprawling.place = card.place._replace(box=Box.around(ship, 1200, 500))
        sprawling.marks = [Label("9", "", 26, theme.CORPORATIONS["cosmos"], (9, 9), 9)]
        found = " ".join(stagecraft.hiding([*panels, sprawling], box))
        assert all(words in found for words in ("overlaps exchange", "hides the ship", "hides a route"))
        assert list(stagecraft.colour_alone([sprawling], ["cosmos"], theme.CORPORATIONS, name))
        assert list(stagecraft.mover_faults(panels, "nobody"))
        assert "Oxygen is not on exchange0/mars" in missing_facts(driver, [each for each in panels if each is not card])


@pytest.mark.parametrize("large", [False, True])
def test_each_world_keeps_its_place_on_the_exchange_all_game(home, large):
    with Driver(home, (640, 400), large_text=large) as driver:
        places = set()
        for move in positions(driver, GAMES["four-0"]()):
            driver.mover.plan_flight(move)
            places.add(tuple((short(card), card.place) for card in named(at_rest(driver), "exchange")))
        assert len(places) == 1


def test_large_text_on_a_steam_deck_leaves_the_map_over_a_third_of_the_screen(home):
    with Driver(home, (1280, 800), large_text=True) as driver:
        SCENES["planner-couch"](driver)
        at_rest(driver)
        sky, whole = driver.game.board.layout.sky, driver.app.stage.box
        assert sky.w * sky.h > 0.38 * whole.w * whole.h


def test_a_rivals_last_turn_stays_on_their_plate_in_a_sentence(home):
    with sitting(home, new_record()) as driver:
        flier = driver.state.turn
        KeyHand(driver).make("buy 2", "seat", "fly M0")
        driver.settle()
        words = words_on(at_rest(driver), f"plate{flier}")
        assert re.search(r"Next lands on Mars at \d+ .* Just now: Took 1 seat on Saturn\.$", words), words


def test_earths_card_has_the_movers_way_into_each_society(home):
    with sitting(home) as driver:
        stage(driver, turn_on("mars", money=24))
        words = words_on(at_rest(driver), "exchange0/earth").replace("\N{NO-BREAK SPACE}", " ")
        assert "High Society 24/25 S€ +3 Scientists 0/1 alien +3 Influencers 0/4 planets +3 Merchants 0/3" in words


def test_the_exchange_shows_the_arrival_and_the_price_then(home):
    with sitting(home, new_record()) as driver:
        stage(driver, turn_on("mars", time=17))
        driver.tap(f"world{driver.state.turn}/neptune")
        way, neptune = driver.mover.plan.forecast, BODIES.index("neptune")
        now, then = driver.state.demand[neptune], way.future.demand[neptune]
        words = words_on(at_rest(driver), "exchange0/neptune")
        assert way.body == neptune
        assert now != then
        assert words.startswith(f"sell {now} {then} Water")
        assert words.endswith(f"Neptune {way.arrival}")


def test_left_and_right_lead_along_the_exchange(home):
    with sitting(home, new_record()) as driver:
        driver.tap(f"world{driver.state.turn}/mars")
        visited = []
        for _ in BODIES:
            visited.append(BODIES[driver.mover.plan.body])
            driver.key(Action.RIGHT)
        cards = sorted(named(at_rest(driver), "exchange"), key=lambda card: card.place.box.x)
        assert visited == [short(card).rpartition("/")[2] for card in cards]


def test_the_tie_break_shows_only_while_it_would_decide(home):
    def shown(councilors, elections):
        state = turn_on("mars", time=45)
        state.councilors, state.elections = councilors, elections
        stage(driver, state)
        return words_on(at_rest(driver), "tie-break")

    with sitting(home) as driver:
        assert shown([2, 1], 2) == shown([2, 2], 1) == ""
        assert shown([2, 2], 2).startswith("Tie-break: Imperial")


def test_a_tap_on_a_pedestal_picks_that_place_in_the_auction(home):
    with Driver(home) as driver:
        SCENES["auction-couch"](driver)
        panels = at_rest(driver)
        assert not named(panels, "plane")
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
        silent = ("prompts", "caption", "tree", "events", "dock")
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
        assert {key: size for key, size in sizes().items() if size < 1.15 * usual.get(key, 26)} == {}


def test_a_flight_to_the_place_that_a_planet_has_left_is_drawn(home):
    with sitting(home) as driver:
        stage(driver, turn_on("earth", time=2))
        driver.game.flow.play(Move("fly", "E1", 12))
        driver.settle()
        assert not list(stagecraft.hiding(at_rest(driver), driver.app.stage.box))
