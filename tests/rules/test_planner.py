"""The forecast against what really happens, and the quickest ways against trying everything."""

from itertools import islice
from random import Random

import pytest

from game.rules.board import ASTEROID, BODIES, NOWHERE, SPOT_NAMED, SPOTS
from game.rules.core import CHANCE, NOBODY
from game.rules.moves import Move
from game.rules.planner import forecast, uses_favor, ways_to
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.solo import Solo
from tests.support.positions import IMPERIAL, contents, play, random_positions, retire_all, solo_turn, turn_on
from tools.soak import random_move

TOKENS = ("rotate", "prices", "elect", "deal")
MODES = ("base", *t.VARIANTS, Solo.NAME)
TRAVEL_FAVORS = ("hyper-drive", "astro-jump", "quantum-physics")
URANUS = BODIES.index("uranus")


def turns(mode, games):
    """A copy of each position in which a turn is ended by travelling, and that move."""
    return ((state.copy(), move) for state, move in random_positions(mode, games) if move.verb in ("fly", "astro-jump"))


def holding(favor, games):
    """Turns of random games with Passengers, in which the mover is handed this favor."""
    rng = Random(favor)
    for state, _ in turns("passengers", games):
        state.favors = [favor if player == state.turn else None for player in range(len(state.players))]
        state.die = rng.randint(1, t.DIE)
        yield state


def departures(state):
    """Every legal flight with every wait or cut, and every jump."""
    flights = (Move("fly", spot.name, wait) for spot in SPOTS for wait in range(-t.DIE, state.the_end - state.now + 2))
    jumps = (Move("astro-jump", spot.name) for spot in SPOTS)
    return [move for move in (*flights, *jumps) if not state.why_not(move)]


def really(state, player, move, rng):
    """Everybody plays on at random to the player's next turn. Returns the position, token events and next player."""
    real, events, movers, fell = state.copy(), [], [], []

    def watch(event):
        if event.kind in TOKENS and not fell:
            events.append((real.now, event.kind))
        elif event.kind == "turn":
            movers.append(event.who)
        elif event.kind == "removed" and event.who == player:
            fell.append(event)

    real.play(move, watch)
    while not real.over and real.turn != player:
        real.play(random_move(real, rng), watch)
    return real, tuple(events), movers[0] if movers else NOBODY


def check_forecast(state, move, rng):
    player, before = state.turn, contents(state)
    seen = forecast(state, move)
    assert contents(state) == before
    assert (seen.route[0], seen.route[-1]) == (SPOTS[state.ships[player]].hex, SPOTS[SPOT_NAMED[move.name]].hex)
    real, events, next_player = really(state, player, move, rng)
    assert seen.arrival == real.track.fields[player] == state.now + seen.flight + seen.wait
    assert seen.wait == max(move.number, 0)
    if isinstance(real, Solo) and real.result == "lost":
        assert seen.events[: len(events)] == events
        return seen
    assert (seen.events, seen.next_player) == (events, next_player)
    assert seen.doomed == (isinstance(real, Plutocracy) and real.status[player] == t.REMOVED)
    assert (seen.future.over, seen.future.now, seen.future.orbits) == (real.over, real.now, real.orbits) or seen.doomed
    assert seen.future.ships[player] == real.ships[player]
    assert seen.body == (NOWHERE if seen.doomed else real.here)
    if isinstance(real, Plutocracy) and not seen.doomed:
        assert (seen.beside != NOWHERE) == (not real.why_not(Move("quantum-physics")))
        assert seen.beside == NOWHERE or play(real, "quantum-physics").here == seen.beside
    return seen


def check_ways(state):
    """Fly everywhere with every wait, and compare the soonest arrivals with the ways on offer."""
    player, soonest, soonest_plain = state.turn, {}, {}
    for move in departures(state):
        future = state.foresee(player, move)
        if future.over:
            continue
        on = future.body_on(future.ships[player])
        key = (on if on != NOWHERE else future.could_act_on(player), move.name)
        soonest[key] = min(future.now, soonest.get(key, future.now))
        if on != NOWHERE and move.verb == "fly" and move.number >= 0:
            soonest_plain[key] = min(future.now, soonest_plain.get(key, future.now))
    for body in range(len(BODIES)):
        ways = ways_to(state, body)
        assert not any(state.why_not(way.move) or way.doomed or body not in (way.body, way.beside) for way in ways)
        assert [way.arrival for way in ways] == sorted(way.arrival for way in ways)
        assert len({way.move for way in ways}) == len(ways)
        offered = {(body, way.move.name): way.arrival for way in reversed(ways)}
        assert offered == {key: arrival for key, arrival in soonest.items() if key[0] == body}
        plain = [((body, way.move.name), way.arrival) for way in ways if not uses_favor(way)]
        assert sorted(plain) == sorted(item for item in soonest_plain.items() if item[0][0] == body)


@pytest.mark.parametrize("mode", MODES)
def test_the_forecast_comes_true_whatever_the_others_do(mode):
    rng = Random(mode)
    for state, move in turns(mode, 15):
        longer = move._replace(number=rng.randrange(40))
        for flight in (move, longer):
            if flight == move or (move.verb == "fly" and not state.why_not(flight)):
                check_forecast(state, flight, rng)


@pytest.mark.parametrize("favor", TRAVEL_FAVORS)
def test_the_forecast_comes_true_with_a_favor(favor):
    rng = Random(favor)
    seen = [
        check_forecast(state, way.move, rng)
        for state in holding(favor, 3)
        for way in ways_to(state, ASTEROID if favor == "astro-jump" else rng.randrange(ASTEROID))
    ]
    assert any(map(uses_favor, seen))


def test_a_fall_into_the_sun_is_foreseen_to_the_field():
    rng, doomed = Random(1), set()
    for state, _ in islice(turns("base", 10), 0, None, 3):
        for arrival in (59, 60, 61):
            move = Move("fly", "A5", arrival - state.now - state.flight_time(state.turn, SPOT_NAMED["A5"]))
            if not state.why_not(move):
                doomed.add((arrival, check_forecast(state, move, rng).doomed))
    assert doomed == {(59, False), (60, False), (60, True), (61, True)}


@pytest.mark.parametrize("time", [95, 99, 105, 112, 119])
def test_the_forecast_comes_true_at_the_end_of_a_solo_game(time):
    state, rng = solo_turn("E0", time), Random(time)
    for move in departures(state):
        if move.name in ("E1", "N5"):
            check_forecast(state, move, rng)


@pytest.mark.parametrize("mode", MODES)
def test_the_ways_are_the_quickest_of_every_hex_and_wait(mode):
    for state, _ in islice(turns(mode, 3), 0, None, 9):
        check_ways(state)


@pytest.mark.parametrize("favor", TRAVEL_FAVORS)
def test_the_ways_are_the_quickest_with_a_favor(favor):
    for state in islice(holding(favor, 2), 0, None, 5):
        check_ways(state)


@pytest.mark.parametrize("time", [99, 101, 112])
def test_the_ways_are_the_quickest_at_the_end_of_a_solo_game(time):
    check_ways(solo_turn("J1", time))


@pytest.mark.parametrize("mode", MODES[:-1])
def test_a_waiting_player_plans_what_will_be_on_offer_in_their_turn(mode):
    def plans(state, body):
        return [way._replace(future=None, next_player=None) for way in ways_to(state, body)]

    rng, during_chance = Random(mode), 0
    for state, move in islice(random_positions(mode, 4), 0, None, 2):
        waiting = [player for player, status in enumerate(state.status) if status == t.ACTIVE and player != state.mover]
        if state.starters or not waiting:
            continue
        player, before = rng.choice(waiting), contents(state)
        future = state.foresee(player)
        assert contents(state) == before
        real, _, _ = really(state, player, move, rng)
        assert future.over == (real.status[player] == t.REMOVED)
        if not future.over:
            body = rng.randrange(len(BODIES))
            assert (future.turn, future.now, future.here) == (player, real.now, real.here)
            assert plans(future, body) == plans(real, body)
            during_chance += state.turn == CHANCE
    assert during_chance or mode != "passengers"


def test_a_finished_game_has_nothing_to_foresee():
    for state in (retire_all(turn_on("mars")), play(solo_turn("E0", 19, earth="mars mars mars*"), "fly E1")):
        assert state.foresee(0).summary() == state.summary()


def test_the_quickest_way_may_be_to_wait_for_the_body():
    way = ways_to(turn_on("N0", time=5), URANUS)[0]
    assert (str(way.move), way.flight, way.wait, way.arrival) == ("fly U1 +3", 3, 3, 11)
    assert (way.events, way.body, way.next_player) == (((10, "rotate"),), URANUS, IMPERIAL)


def test_a_favor_is_not_offered_first_for_nothing():
    state = turn_on("N0", time=5, favor="hyper-drive")
    state.die = 1
    assert not uses_favor(ways_to(state, URANUS)[0])


def test_there_is_no_way_to_a_fallen_asteroid_or_to_one_that_is_not_in_the_game():
    assert ways_to(turn_on("A4", time=61, favor="astro-jump"), ASTEROID) == []
    assert ways_to(solo_turn(), ASTEROID) == []
