"""What every game and mode must do in seeded random play. `tools/soak.py` has the invariants."""

import pickle
from itertools import islice
from random import Random

import pytest

from game.rules.board import BODIES, SPOTS
from game.rules.catalog import new_game
from game.rules.core import CHANCE
from game.rules.empire.cards import EVENTS, SYSTEMS, TECHNOLOGIES
from game.rules.moves import Move
from game.rules.plutocracy.tables import FAVORS, SOCIETIES
from game.rules.solo import CARDS, CLASSES
from game.rules.words import IllegalMove
from tests.support.positions import contents, random_positions, solo_turn, turn_on
from tools.soak import MODES, check_invariants, random_play, random_start, soak

BARE = "seat rescue retire board deliver return subsidy election-fraud lobbyism quantum-physics pass build end"
NAMES = {
    "start": BODIES,
    "join": SOCIETIES,
    "deliver": FAVORS,
    "draw": (*CARDS, *SYSTEMS, *EVENTS),
    "fly": [spot.name for spot in SPOTS],
    "astro-jump": [spot.name for spot in SPOTS[-8:]],
    "explore": ("near", "distant"),
    "attack": SYSTEMS,
    "trade": ("metal", "wealth"),
    "research": TECHNOLOGIES,
}
TRIPLES = ("carbon,carbon,carbon", "oxygen,oxygen,oxygen", "oxygen,plants,water", "uranium,uranium,water")
VOCABULARY = [
    *map(Move, BARE.split()),
    *(Move(verb, name) for verb, names in NAMES.items() for name in (*names, "nonsense")),
    *(Move(verb, number=number) for verb in ("sell", "buy", "speculation", "roll") for number in range(14)),
    *(Move("bid", str(place), amount) for place in range(6) for amount in (0, 1, 2, 59, 60, 74, 75)),
    *(Move("board", card, other=row) for card in CARDS for row in CLASSES),
    *(Move("alchemy", given, other=taken) for given in TRIPLES for taken in TRIPLES),
]
"""Moves of all three games, legal or not, but for waits and `timeout`, which `legal_moves` never lists."""

every_mode = pytest.mark.parametrize("mode", MODES)


@every_mode
def test_games_end_keep_the_invariants_and_replay(mode):
    assert all(soak(mode, seed) for seed in range(40))


def test_no_passenger_or_favor_is_lost_or_doubled_in_games_that_use_every_favor():
    used = set()
    for state, move in random_positions("passengers", 150):
        after = state.copy()
        after.apply(move, lambda event: used.add(event.favor) if event.kind == "use" else None)
        check_invariants(after)
    assert used == set(FAVORS)


def test_the_invariants_notice_a_lost_favor_and_doubled_passengers():
    state = turn_on("mars", favor="subsidy")
    check_invariants(state)
    state.favors[0] = None
    with pytest.raises(AssertionError, match="no favor is lost"):
        check_invariants(state)
    state.passengers[0] = 1
    for doubled in (state, solo_turn(first="mars")):
        with pytest.raises(AssertionError, match="no passenger is lost"):
            check_invariants(doubled)


@every_mode
def test_legal_moves_agrees_with_why_not(mode):
    for state, _ in random_positions(mode, 8):
        legal = state.legal_moves()
        assert legal and len(set(legal)) == len(legal)
        assert {move for move in (*VOCABULARY, *legal) if not state.why_not(move)} == set(legal)
        if state.turn == CHANCE:
            assert [move for move, weight in state.odds() if weight > 0] == legal


@every_mode
def test_an_illegal_move_changes_nothing(mode):
    rng = Random(mode)
    for state, _ in random_positions(mode, 3):
        before = contents(state)
        for move in filter(state.why_not, rng.sample(VOCABULARY, 15)):
            with pytest.raises(IllegalMove):
                state.play(move)
        assert contents(state) == before


@every_mode
def test_a_finished_game_takes_no_move(mode):
    rng = Random(mode)
    state = new_game(*random_start(mode, rng))
    list(random_play(state, rng))
    assert state.legal_moves() == [] and state.turn_name is None
    assert {state.why_not(move) for move in VOCABULARY} == {"The game is over."}


@every_mode
def test_a_copy_is_equal_and_independent(mode):
    rng = Random(mode)
    for state, _ in random_positions(mode, 3):
        before, twin = contents(state), state.copy()
        assert contents(twin) == before
        list(islice(random_play(twin, rng), 12))
        assert contents(state) == before


@every_mode
def test_a_watcher_changes_nothing(mode):
    for state, move in random_positions(mode, 6):
        watched, unwatched = state.copy(), state.copy()
        watched.apply(move, lambda event, watched=watched: watched.copy().summary())
        unwatched.apply(move)
        assert contents(watched) == contents(unwatched)


@every_mode
def test_a_position_and_its_move_survive_pickling(mode):
    for position in random_positions(mode, 2):
        assert contents(pickle.loads(pickle.dumps(position))) == contents(position)
