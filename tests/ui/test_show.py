"""The scenes: their pace, skipping them, and that nothing is told before it is shown."""

from itertools import pairwise
from math import dist
from random import Random
from statistics import median

import pytest

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.rules.board import BODIES, PLANETS
from game.rules.empire import events as empire_events
from game.rules.moves import Move
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from game.text import ENGLISH, name
from game.ui.board.plutocracy.election_night import Contest, running_order, schedule
from game.ui.play.ending.plutocracy import PlutocracySummary
from sprites.pieces import Piece
from tests.support.endings import ended_on
from tests.support.hands import FingerHand, KeyHand, moves_of, new_record, sitting, stage, written
from tests.support.positions import COSMOS, GALACTICA, IMPERIAL, cargo, put, seat, turn_on
from tests.support.proofreading import written_on
from tests.support.stagecraft import named, sensible_game, up_to
from tools.driver import Driver
from tools.rival_pace import LIMIT, rival_turns

FRAME = 1 / 30
_NOT_ORDINARY = {"elect", "end", "use"}


@pytest.fixture
def driver(home):
    with sitting(home, speed=1.0, keep_map=True) as driver:
        yield driver


def frames(driver, *moves):
    """Make the moves, and stop at each frame until all has been shown."""
    for move in moves:
        driver.game.flow.play(Move.parse(move) if isinstance(move, str) else move)
        while driver.top is driver.game and driver.director.busy:
            driver.step(FRAME)
            yield driver.top.panels()


def words_of(panels):
    return [line.text for panel in panels for line in written_on(panel)]


def said(driver, *moves):
    return {words for panels in frames(driver, *moves) for words in words_of(panels)}


def before_an_election(number=1, **parliaments):
    state = seat(turn_on("mars", time=20 * number - 3, players=4), **parliaments)
    assert state.elections == number - 1
    state.ends[IMPERIAL] = state.the_end
    return state


def last_election(**parliaments):
    state = before_an_election(3, **parliaments)
    for player in range(1, 4):
        state.track.lift(player)
        state.status[player] = t.RETIRED
    return state


@pytest.mark.parametrize(("seed", "players"), [(0, 4), (1, 4), (0, 3)])
def test_a_show_does_not_slow_the_game(driver, seed, players):
    record = sensible_game(seed, players)
    driver.app.launch(up_to(record, next(index for index, move in enumerate(record.moves) if move.verb == "buy")))
    flow, director, timeline = driver.game.flow, driver.director, driver.game.board.staging.timeline
    beats, flights, elections = [], [], []
    director.listeners.append(lambda event: beats.append((event.kind, timeline.now)))
    while not flow.state.over:
        move, began, asteroid = record.moves[len(flow.match.record.moves)], timeline.now, flow.state.orbits[-1]
        beats.clear()
        flow.play(move)
        while director.busy:
            driver.game.board.update(0.05)
        elections += [end - start for (kind, start), (_kind, end) in pairwise(beats) if kind == "elect"]
        fell = asteroid >= 0 > flow.state.orbits[-1]
        if move.verb == "fly" and not fell and not _NOT_ORDINARY & {kind for kind, _time in beats}:
            flights.append(timeline.now - began)
    assert len(flights) > 15
    assert max(flights) <= 3
    assert max(elections[:2]) <= 12
    assert 8 < elections[2] <= 25


@pytest.mark.parametrize(("last", "limit"), [(False, 12), (True, 25)])
def test_an_election_with_a_tie_on_every_planet_keeps_to_its_time(last, limit):
    races = [Contest(planet, (0, 1, 2, 3, 0, 1, 2, 3), [(3, 2), (2, 1)]) for planet in PLANETS]
    assert schedule(races, last)[1] <= limit


def test_a_flight_is_one_smooth_curve_that_ends_in_orbit_as_the_planet_arrives(driver):
    stage(driver, turn_on("mars", time=6))
    board, saturn = driver.game.board, BODIES.index("saturn")
    driver.mover.plan_flight()
    driver.mover.plan.pick_body(saturn)
    move, system = driver.mover.plan.move, board.system
    track = [system.ship_at(IMPERIAL), *(system.ship_at(IMPERIAL) for _panels in frames(driver, move))]
    steps = [dist(*pair) for pair in pairwise(system.view.projection.points(track))]
    assert driver.state.orbits[saturn] != turn_on("mars", time=6).orbits[saturn]
    assert driver.app.audio.heard[0] == "launch"
    assert max(abs(later - step) for step, later in pairwise(steps)) < 2.5
    assert min(steps[5:-12]) > 0.5
    berth, globe = system.view.projection.points((track[-1], system.body_at(saturn)))
    assert 0.6 < dist(berth, globe) / system.view.radius(saturn) < 3


def test_ships_are_under_way_together(home):
    with sitting(home, new_record(), speed=1.0) as driver:
        first = driver.state.turn
        list(frames(driver, "fly N3"))
        fleet = driver.game.board.system.fleet
        flying = [set(fleet.legs) for _panels in frames(driver, "fly E0")]
        assert {first, 1 - first} in flying


@pytest.mark.parametrize(
    ("favor", "move", "cue"), [("astro-jump", "astro-jump A3", "jump"), ("hyper-drive", "fly N5 -3", "hyper-drive")]
)
def test_a_jump_and_hyper_drive_are_no_ordinary_flights(driver, favor, move, cue):
    state = turn_on("neptune", favor=favor)
    state.die = 6
    stage(driver, state)
    system = driver.game.board.system
    track = [system.ship_at(IMPERIAL) for _panels in frames(driver, move)]
    assert cue in driver.app.audio.heard
    assert max(dist(*pair) for pair in pairwise(track)) > (120 if favor == "astro-jump" else 35)


def test_a_sale_throws_crates_and_coins_under_a_still_camera(driver):
    stage(driver, turn_on("mars", oxygen=3))
    price, staging = driver.state.demand[BODIES.index("mars")], driver.game.board.staging
    seen = [(len(staging.in_front.tumble), staging.camera.is_wide) for _panels in frames(driver, "sell 3")]
    assert seen[0][0] == 3 + price
    assert all(still for _count, still in seen)


def test_new_prices_are_pointed_out_on_every_planet(driver):
    stage(driver, turn_on("mars", time=17))
    scene = driver.game.board.scene
    changes = [(scene.before_the_change, scene.state) for _panels in frames(driver, "fly E0")]
    assert any(all(was.demand[planet] < now.demand[planet] for planet in PLANETS) for was, now in changes)


def test_a_rotation_is_heard_as_a_machine_that_turns_and_settles(driver):
    stage(driver, turn_on("mars", time=6))
    list(frames(driver, "fly E0"))
    assert [cue for cue in driver.app.audio.heard if cue in ("rotate", "settle")][:2] == ["rotate", "settle"]


def test_a_normal_rivals_turn_takes_under_three_seconds(home):
    assert median(rival_turns(home, players=4, passengers=True, seed=0)) <= LIMIT


def test_a_passenger_walks_aboard(driver):
    stage(driver, turn_on("mars", favors=["subsidy"]))
    walkers = driver.game.board.staging.in_front.walkers
    assert next(len(walkers) for _panels in frames(driver, "board")) == 1


@pytest.mark.parametrize("hand", [KeyHand, FingerHand])
def test_alchemy_is_a_picking_of_crates_that_can_be_put_back(driver, hand):
    stage(driver, turn_on("mars", favor="alchemy", water=2, carbon=1))
    hand = hand(driver)
    hand.select("favor")
    hand.confirm()
    hand.select("oxygen")
    hand.adjust(-1)
    assert driver.app.toasts.messages == ["You have none of that left."]
    for resource, change in (("water", -1), ("carbon", -1), ("carbon", 1), ("plants", 1)):
        hand.select(resource)
        hand.adjust(change)
    hand.confirm()
    assert cargo(driver.state) == {"carbon": 1, "plants": 1, "water": 1}


def test_giving_a_favor_back_has_its_own_picture_and_sound(driver):
    stage(driver, turn_on("mars", favor="subsidy"))
    [step] = [step for step in driver.mover.offer().steps if step.key == "return"]
    list(frames(driver, "return"))
    assert (step.icon, driver.app.audio.heard) == ("give-back", ["give-back"])


@pytest.mark.parametrize(("seats", "called_out"), [("G", True), ("GG", False), ("I", False), ("", False)])
def test_a_member_sits_down_and_a_lead_that_changes_hands_is_called_out(driver, seats, called_out):
    stage(driver, seat(turn_on("mars"), mars=seats))
    seated, words = [], set()
    for panels in frames(driver, "seat"):
        words.update(words_of(panels))
        marks = (mark for panel in named(panels, "chamber") for mark in panel.marks)
        seated.append(sum(isinstance(mark, Piece) and "member" in mark.name for mark in marks))
    assert (seated[0], seated[-2]) == (len(seats), len(seats) + 1)
    assert ("Imperial takes the lead on Mars" in words) == called_out


def test_joining_a_society_is_a_ceremony_on_earth(driver):
    stage(driver, turn_on("earth", money=25))
    camera = driver.game.board.staging.camera
    seen = [(camera.pose.zoom, words_of(panels)) for panels in frames(driver, "join high")]
    assert any(zoom > 3 and "Imperial is admitted" in words for zoom, words in seen)
    assert camera.is_wide


def test_election_night_goes_planet_by_planet_and_shows_a_tie_break(driver):
    stage(driver, before_an_election(mars="IG", saturn="CCI"))
    verdicts = [tuple(words_of(named(panels, "show-verdict"))) for panels in frames(driver, "fly E0")]
    told = [verdict for verdict in dict.fromkeys(verdicts) if verdict and not verdict[-1].isdigit() and verdict[1:]]
    assert told == [
        ("Mars", "1", "1", "A tie! The dearer seat wins."),
        ("Mars", "1", "1", "Galactica gains 1 Councilor"),
        ("Saturn", "2", "1", "Cosmos gains 1 Councilor"),
    ]


def test_an_election_fills_the_worlds_own_parliament_and_shows_the_winner_last(driver):
    stage(driver, before_an_election(mars="IGG"))
    portrait, seen = driver.game.board.scene.portrait(GALACTICA), []
    for panels in frames(driver, "fly E0"):
        names = [getattr(mark, "name", "") for panel in named(panels, "show") for mark in panel.marks]
        if "ports/mars-hall.jpg" in names:
            seen.append((sum("member" in each for each in names), names.count(portrait) > 1))
    assert list(dict.fromkeys(seen)) == [(0, False), (1, False), (2, False), (3, False), (3, True)]


def test_the_plates_show_the_position_before_an_election_until_it_has_been_counted(driver):
    stage(driver, before_an_election(2, mars="G"))
    shown = [words_of(named(panels, f"plate{GALACTICA}")) for panels in frames(driver, "fly E0")]
    held = driver.state.councilors[GALACTICA]
    coming = [words[index - 1 : index + 1] for words in shown for index, word in enumerate(words) if word[0] == "+"]
    assert list(dict.fromkeys(map(tuple, coming))) == [(f"{held - 1}", "+1"), (f"{held}", "+2")]


def test_the_closest_race_comes_last_and_of_equals_the_one_that_the_winner_takes():
    def race(planet, *seats):
        leaders = politics.leaders(seats)
        return Contest(planet, seats, list(zip(leaders, (2, 1), strict=False)))

    races = [race(1, 0, 1), race(2, 1, 0), race(3, 1, 1, 1), race(4, 0, 0, 0, 1), race(5, 0)]
    assert [each.planet for each in running_order(races, winner=1)] == [3, 5, 4, 2, 1]
    assert running_order(races, winner=None) == races


def test_nobody_is_ahead_of_the_count_in_the_last_election(driver):
    stage(driver, last_election(mars="GI", jupiter="GG", neptune="CCC"))
    standings = []
    for panels in frames(driver, "retire"):
        assert not any("rules the Solar System" in words for words in words_of(panels))
        plates = [named(panels, f"show-standing{player}") for player in (IMPERIAL, GALACTICA, COSMOS)]
        if all(plates):
            standings.append(tuple(int(words_of(plate)[1]) for plate in plates))
    # Neptune, Jupiter, and the tie on Mars, where the runner-up's Councilor decides the game.
    assert (standings[0], standings[-1]) == ((0, 0, 0), (2, 3, 2))
    assert (0, 2, 2) in standings
    assert ended_on(driver, PlutocracySummary)
    assert "victory" not in driver.app.audio.heard
    assert not any("rules" in words for words in written(driver))
    driver.settle()
    assert ("Galactica rules the Solar System" in written(driver), driver.app.audio.heard[-1]) == (True, "victory")


@pytest.mark.parametrize("press", ["key", "tap"])
@pytest.mark.parametrize("layout", ["couch", "table"])
def test_one_press_skips_each_scene_and_the_podium(home, layout, press):
    with sitting(home, speed=1.0, layout=layout) as driver:

        def skip():
            driver.top.panels()
            driver.key(Action.CONFIRM) if press == "key" else driver.tap(driver.app.stage.box.centre)

        stage(driver, last_election(mars="GI", jupiter="GG"))
        driver.game.flow.play(Move("retire"))
        skip()
        assert driver.director.event.kind == "elect"
        driver.wait(4)
        heard = len(driver.app.audio.heard)
        skip()
        assert (driver.top.counting, len(driver.app.audio.heard)) == (True, heard)
        skip()
        assert "Galactica rules the Solar System" in written(driver)


def test_the_press_that_skips_a_ceremony_makes_no_move(driver):
    stage(driver, turn_on("earth", money=25, water=1, oxygen=1, carbon=1))
    driver.key(Action.CONFIRM)
    driver.wait(1)
    driver.key(Action.CONFIRM)
    assert (moves_of(driver), driver.director.busy, driver.game.board.staging.camera.is_wide) == (
        ["join high"],
        False,
        True,
    )


def seconds_of_a_last_election(home, **settings):
    with sitting(home, **settings) as driver:
        stage(driver, last_election(mars="GI", jupiter="GG"))
        camera, began = driver.game.board.staging.camera, driver.time
        still = {camera.is_wide for _panels in frames(driver, "retire")} == {True}
        driver.settle()
        return driver.time - began, still


def test_the_speed_setting_governs_the_whole_show(home):
    usual, fast = (seconds_of_a_last_election(home / str(speed), speed=speed)[0] for speed in (1.0, 4.0))
    assert fast == pytest.approx(usual / 4, abs=0.3)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_keeps_the_camera_still(home, reduced_motion):
    assert seconds_of_a_last_election(home, reduced_motion=reduced_motion)[1] == reduced_motion


def test_being_outbid_is_called_out(home):
    with sitting(home, new_record(variants=[t.INITIAL_AUCTION], moves="bid 1 0"), speed=1.0) as driver:
        holder = driver.state.players[driver.state.bids[0][0]]
        assert f"{ENGLISH(name(holder))} is outbid" in said(driver, "bid 1 2")


def test_a_last_turn_is_called_out(driver):
    state = turn_on("earth", time=62)
    put(state, GALACTICA, "mars", 73)
    stage(driver, state)
    assert "Last turn for Imperial" not in said(driver, "fly E1" if state.spot_name(0) == "E0" else "fly E0")
    assert "Last turn for Galactica" in said(driver, "retire")


@pytest.mark.parametrize(("time", "call"), [(47, "The Asteroid’s last orbit"), (57, "The Asteroid falls into the Sun")])
def test_the_asteroids_end_is_called_out(driver, time, call):
    stage(driver, turn_on("mars", time=time))
    assert call in said(driver, "fly E1")


def test_a_pad_rumbles_at_ignition(home):
    with sitting(home, new_record(), pads=["xbox"], speed=1.0) as driver:
        rumbles = []
        driver.pads[0].aim(Move("fly", "M0"))
        driver.app.devices.rumble = lambda *rumble: rumbles.append(rumble[0])
        driver.pads[0].confirm()
        assert rumbles == [driver.app.source]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_empire_has_the_camera_for_discovery_battle_revolt_and_invasion(home, reduced_motion):
    close = set()
    with Driver(home, (640, 360), speed=2.0, reduced_motion=reduced_motion) as driver:
        for seed in range(2):
            driver.app.launch(new_games.empire(Random(seed), Seat()))
            while driver.top is driver.game:
                event, board = driver.director.event, driver.game.board
                if event and board.staging.camera.pose.zoom > 1.5:
                    close.add(
                        event.threat.split("-")[1] if isinstance(event, empire_events.Threatened) else type(event)
                    )
                if driver.game.gate.acting and not driver.game.flow.forced_move:
                    assert board.staging.camera.is_wide
                    driver.key(Action.CONFIRM)
                driver.step(0.1)
    wanted = {empire_events.Explored, empire_events.CombatRolled, "revolt", "invasion"}
    assert close >= wanted if not reduced_motion else not close
