"""What Micro Space Empire tells a screen: legal moves, events and odds."""

import pickle
import random
from collections import Counter
from fractions import Fraction

from game.rules.core import CHANCE
from game.rules.empire import Empire, Phase, forecast
from game.rules.empire import events as declared
from game.rules.empire.cards import HOME, TECHNOLOGIES, TITLES
from game.rules.empire.position import EmpirePosition
from game.rules.events import NOBODY, Event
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
    return {name: getattr(state, name) for name in EmpirePosition.__slots__}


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
    return events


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
        declared.Exploring(0, "near"),
        declared.Explored(0, "cygnus", "near"),
        declared.Attack(0, "cygnus", strength=0, resistance=5, by_diplomacy=False),
        declared.CombatRolled(0, "cygnus", die=5, total=5, threat=None),
        declared.Conquered(0, "cygnus", by_diplomacy=False),
        declared.Collected(0, "metal", spilled=0, gained=1, on_strike=False),
        declared.Collected(0, "wealth", spilled=0, gained=2, on_strike=False),
        declared.Built(0, strength=1),
        declared.CardDrawn("large-invasion", force=2, effect="invasion"),
        declared.Threatened("cygnus", force=2, defence=5, threat="large-invasion"),
        declared.CombatRolled(NOBODY, "cygnus", die=3, total=5, threat="large-invasion"),
        declared.Lost("cygnus", "large-invasion"),
        declared.RoundBegan(2),
    ]


def test_the_fall_of_the_home_world_is_told():
    year = "asteroid derelict-ship strike small-revolt large-revolt small-invasion large-invasion small-revolt"
    events = told(", ".join(f"pass, end, draw {event}" for event in year.split()))
    assert events[-9:-6] == [declared.YearBegan(2), declared.RoundBegan(8), declared.Passed(0)]
    assert events[-6] == declared.Collected(0, "metal", spilled=1, gained=0, on_strike=False)
    assert events[-2:] == [declared.Lost(HOME, "small-revolt"), declared.EmpireEnded(survived=False, score=0)]


def test_every_declared_kind_of_event_occurs_and_no_other():
    seen = set()
    for state in positions(30):
        for move in state.legal_moves():
            state.copy().apply(move, lambda event: seen.add(event.kind))
    assert seen == {each.kind for each in Event.__subclasses__() if each.__module__ == declared.__name__}
