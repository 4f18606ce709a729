"""What Micro Space Empire tells a screen: legal moves, events and odds."""

import pickle
import random
from collections import Counter
from fractions import Fraction

from game.rules.core import CHANCE
from game.rules.empire import Empire, Phase, forecast
from game.rules.empire import events as declared
from game.rules.empire.cards import HOME, TECHNOLOGIES, TITLES
from game.rules.empire.position import Position
from game.rules.events import TypedEvent
from game.rules.moves import Move

ALL_MOVES = [
    *(Move(verb) for verb in ("pass", "build", "end", "seat")),
    *(Move("roll", number=face) for face in range(8)),
    *(Move(verb, name) for verb in ("draw", "attack", "research") for name in TITLES),
    *(Move(verb, name) for verb in ("explore", "trade") for name in ("near", "distant", "metal", "wealth")),
]


def positions(games):
    """Random games; every other one starts rich, so that late technologies and distant systems come up."""
    for seed in range(games):
        rng, state = random.Random(seed), Empire()
        if seed % 2:
            state.technologies = frozenset(TECHNOLOGIES) - {"interstellar-diplomacy", "planetary-defenses"}
            state.metal = state.wealth = state.military = 5
        while not state.over:
            yield state
            state = forecast.after(state, rng.choice(state.legal_moves()))
        yield state


def fields(state):
    return {name: getattr(state, name) for name in Position.__slots__}


def endings(state, chance=Fraction(1)):
    """Every way in which chance can go, one roll at a time."""
    if state.turn != CHANCE:
        yield chance, state
        return
    for move, weight in state.odds():
        yield from endings(forecast.after(state, move), chance * weight / len(state.odds()))


def told(moves):
    state, events = Empire(), []
    for text in moves.split(", "):
        state.play(Move.parse(text), events.append)
    return [tuple(field for field in (event.kind, *event[2:]) if field != "") for event in events]


def test_the_legal_moves_are_exactly_those_with_no_reason_against_them():
    for state in positions(12):
        assert {move for move in ALL_MOVES if state.why_not(move) is None} == set(state.legal_moves())


def test_copies_and_pickles_are_complete_and_watching_changes_nothing():
    for state in positions(6):
        before = fields(state)
        assert fields(pickle.loads(pickle.dumps(state))) == fields(state.copy()) == before
        for move in state.legal_moves():
            watched = state.copy()
            watched.apply(move, lambda event: None)
            assert fields(watched) == fields(forecast.after(state, move))
        assert fields(state) == before


def test_attack_odds_match_what_the_dice_and_cards_do():
    for state in (state for state in positions(20) if state.phase is Phase.ATTACK):
        for move in state.legal_moves()[:-1]:
            wins = sum(chance for chance, end in endings(forecast.after(state, move)) if end.held != state.held)
            assert forecast.move_odds(state, move) == wins


def test_risks_match_what_the_events_do():
    for state in (state for state in positions(20) if state.phase is Phase.EVENT):
        losses = Counter()
        for chance, end in endings(state):
            for system in [HOME] if end.result == "lost" else set(state.held) - set(end.held):
                losses[system] += chance
        assert forecast.risks(state) == losses
        assert sum(coming.chance * coming.danger for coming in forecast.outlook(state)) == losses.total()


def test_a_round_is_told_step_by_step():
    assert told("explore near, draw cygnus, roll 5, build, end, draw large-invasion, roll 3") == [
        ("exploring", "near", 0, 0),
        ("explored", "cygnus", 0, 0, "near"),
        ("attack", "cygnus", 0, 5),
        ("roll", "cygnus", 5, 5),
        ("conquered", "cygnus", 0, 0),
        ("collected", "metal", 0, 1),
        ("collected", "wealth", 0, 2),
        ("built", 1, 0),
        ("event", "large-invasion", 2, 0, "invasion"),
        ("target", "cygnus", 2, 5, "large-invasion"),
        ("roll", "cygnus", 3, 5, "large-invasion"),
        ("lost", "cygnus", 0, 0, "large-invasion"),
        ("round", 2, 0),
    ]


def test_the_fall_of_the_home_world_is_told():
    year = "asteroid derelict-ship strike small-revolt large-revolt small-invasion large-invasion small-revolt"
    events = told(", ".join(f"pass, end, draw {event}" for event in year.split()))
    assert events[-9:-6] == [("year", 2, 0), ("round", 8, 0), ("passed", 0, 0)]
    assert events[-6] == ("collected", "metal", 1, 0)
    assert events[-2:] == [("lost", HOME, 0, 0, "small-revolt"), ("over", "lost", 0, 0)]


def test_every_declared_kind_of_event_occurs_and_no_other():
    seen = set()
    for state in positions(30):
        for move in state.legal_moves():
            state.copy().apply(move, lambda event: seen.add(event.kind))
    assert seen == {kind._blank.kind for kind in TypedEvent.__subclasses__() if kind.__module__ == declared.__name__}
