"""What would avert a loss in Passengers Solo, checked by playing it out and against trying every move."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.rescue import deal_odds, rescue, threatened
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.text.solo import in_boarding_order
from tests.support.positions import contents, solo_turn
from tests.support.solo_scenes import played


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.play(move)
    return state


def through_the_deal(state, rng):
    """Fly off until the next deal has been made. Returns whether the game was not lost in it."""
    deal = state.coming(PRICES)[0]
    state = state.copy()
    flight = next(move for move in state.legal_moves() if move.verb == "fly")
    state.apply(flight._replace(number=deal + 1 - state.now))
    while state.turn == CHANCE and state.now == deal:
        state.play(rng.choices(*zip(*state.odds(), strict=True))[0])
    return not (state.result == "lost" and state.now == deal)


@cache
def threats():
    """From careless games, with flights into empty space and passengers left on board."""
    found = []
    for seed in range(12):
        rng = Random(seed)
        for _moves, state in played(Solo.NAME, seed % 4)[1][seed::5]:
            astray = after(state, rng.choice(state.legal_moves()))
            found += [(each, rescue(each)) for each in (state, astray) if each.turn == 0 and threatened(each)]
    return found


def test_the_advice_gets_through_the_deal_whatever_the_cards():
    sure = [(state, way) for state, way in threats() if way.chance == 1]
    assert len(sure) > 30
    assert {len(way.stops) for _state, way in sure} >= {1, 2, 3}
    for state, way in sure:
        end = after(state, *way.moves)
        assert end.coming(PRICES)[0] == way.deal
        assert all(through_the_deal(end, Random(seed)) for seed in range(3))


def test_each_stop_is_where_and_when_it_is_said_to_be_and_the_docks_own_choice_of_seats_will_do():
    for state, way in threats():
        for stop in way.stops:
            state = after(state, *[stop.flight] * bool(stop.flight))
            assert (state.here, state.now) == (stop.world, stop.time)
            planned = after(state, *stop.actions)
            assert planned.delivered - state.delivered == stop.delivered
            state = after(state, *[Move("deliver")] * bool(stop.delivered))
            for move in in_boarding_order([move for move in stop.actions if move.verb == "board"]):
                second = move._replace(other="second")
                state = after(state, move._replace(other="first") if state.why_not(second) else second)
            assert list(map(sorted, state.seats)) == list(map(sorted, planned.seats))


def best_by_trying_everything(start):
    """Every legal move and every wait, with nothing left out."""
    deals, seen, waiting, endings = start.coming(PRICES), set(), [start], {}
    while waiting:
        state = waiting.pop()
        key = str((state.now, state.ships, state.orbits, state.seats, state.waiting, state.boarded))
        if key in seen or state.turn != 0 or state.coming(PRICES) != deals:
            continue
        seen.add(key)
        endings[state.deck, tuple(state.full_worlds())] = state
        for move in state.legal_moves():
            waits = range(deals[0] - state.now - 2) if move.verb == "fly" else [0]
            waiting += [after(state, way) for wait in waits if not state.why_not(way := move._replace(number=wait))]
    return max(map(deal_odds, endings.values()))


def test_no_other_way_has_a_better_chance():
    late = [(state, way) for state, way in threats() if way.deal - state.now <= 7]
    assert sum(way.chance < 1 for _state, way in late) >= 3
    for state, way in late:
        assert way.chance == best_by_trying_everything(state)


def test_a_full_queue_here_takes_one_boarding():
    state = solo_turn("mars", time=19, mars="earth earth saturn*")
    before = contents(state)
    assert [move.verb for move in rescue(state).moves] == ["board"]
    assert contents(state) == before


def test_first_class_passengers_cannot_be_helped_with_second_class_seats():
    state = solo_turn("mars", time=19, first="neptune neptune", mars="earth* jupiter* saturn*")
    assert rescue(state) == (20, 0, ())


def test_who_has_boarded_too_early_leaves_and_comes_back_to_deliver():
    state = solo_turn("earth", time=12, second="earth", earth="neptune", pile="mars mars saturn uranus jupiter")
    state = after(state, Move.parse("board neptune second"))
    way = rescue(state)
    assert way.chance == 1
    assert [stop.delivered for stop in way.stops][-1] == 1
    assert not threatened(after(state, *way.moves))


def test_the_odds_of_a_lucky_deal_are_those_of_dealing():
    state = solo_turn("mars", time=19, pile="mars saturn uranus neptune neptune")
    way = rescue(state)
    assert 0 < way.chance < 1 and not way.stops
    dealt = Counter(through_the_deal(state, Random(seed)) for seed in range(1500))
    assert abs(Fraction(dealt[True], 1500) - way.chance) < 0.04


def test_without_a_threat_there_is_no_advice():
    assert rescue(solo_turn("mars", time=19, mars="earth earth")) is None
