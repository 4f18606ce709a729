"""A variant that only the rules know of works in every layer below the screens."""

import json
from dataclasses import dataclass
from random import Random

import pytest

from game.career.store import Store
from game.cli import main
from game.match import banter, new_games
from game.match.seats import Seat
from game.match.sketchbook import Sketch
from game.match.story import story_of
from game.opponents import LEVELS, plutocracy
from game.opponents.plutocracy.endgame import Endgame
from game.opponents.review import lesson
from game.rules import moves
from game.rules.core import NOT_THIS_GAME, Event
from game.rules.moves import Move
from game.rules.plutocracy import state as engine
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.rule import Rule, Variant
from game.rules.plutocracy.variants import VARIANTS
from game.rules.sketch import Stop
from tests.support.company import TODAY, begin, seat_of, table
from tests.support.positions import GALACTICA, IMPERIAL, put, turn_on
from tests.support.remote import seated
from tests.support.thinking import ticking
from tools import soak

NAME = "made-up"
BRIBE = Move("bribe")


@dataclass(frozen=True, slots=True)
class Bribed(Event):
    kind = "bribe"
    who: int


def why_not_bribe(state, move):
    return None if state.money[state.mover] >= 10 else "A bribe costs 10 S€."


def bribe(state, move, watch):
    state.money[state.mover] -= 10
    state.councilors[state.mover] += 1
    if watch:
        watch(Bribed(state.mover))


@pytest.fixture
def only_named(monkeypatch):
    monkeypatch.setitem(VARIANTS, NAME, Variant())


@pytest.fixture
def with_a_move(monkeypatch):
    """Also fills the tables that are derived from the declarations on import."""
    rule = Rule(t.ACTING, why_not_bribe, bribe)
    monkeypatch.setitem(VARIANTS, NAME, Variant({BRIBE.verb: rule}, lambda state: [BRIBE]))
    monkeypatch.setitem(engine._RULES, BRIBE.verb, rule)
    monkeypatch.setitem(engine._VARIANT_OF, BRIBE.verb, NAME)
    monkeypatch.setitem(moves._FORMS, BRIBE.verb, "")
    monkeypatch.setitem(moves._PATTERNS, BRIBE.verb, moves._PATTERNS["seat"])


@pytest.fixture(params=["only_named", "with_a_move"])
def made_up(request):
    request.getfixturevalue(request.param)


def play_out(flow, level):
    """Imperial bribes whenever it can."""
    rng = Random(0)
    while not flow.match.over:
        state = flow.state
        bribes = state.turn == IMPERIAL and not state.why_not(BRIBE)
        for move in [BRIBE] if bribes else plutocracy.choose_within(state, level, 2, rng):
            flow.play(move)
    return flow.match


def test_every_verb_of_a_variant_has_a_notation():
    assert {verb for variant in VARIANTS.values() for verb in variant.rules} <= set(moves._FORMS)


def test_random_games_keep_the_invariants_and_replay(made_up):
    for seed in range(10):
        soak.soak(NAME, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_legal_game_that_is_saved_counted_and_replayed(made_up, level, home, capsys):
    store = Store(home)
    ada = seat_of(store.people.add("Ada"))
    match = play_out(begin(store, table(ada, Seat.of_rival("talon", level), variants=[NAME])), level)
    assert (BRIBE in match.record.moves) == bool(VARIANTS[NAME].rules)
    assert Store(home).people.get(ada.person).games == 1
    file = str(store.saves.path(match.save_id))
    assert main(["replay", file, "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= match.state.summary().items()
    for command in (["replay", file], ["suggest", file], ["results"], ["players"]):
        assert main(command) == 0


def test_a_game_is_told_reviewed_and_played_again(made_up, home):
    record = table(Seat(), Seat.of_rival("talon", "normal"), variants=[NAME, t.PASSENGERS])
    match = play_out(begin(Store(home), record), "normal")
    assert len(story_of(match).awards) == 2
    assert banter.remarks(match)
    assert lesson(match.start, match.record.moves, 300, clock=ticking()).slips
    assert NAME in new_games.rematch(Random(0), match, TODAY).setup["variants"]


def test_its_move_is_offered_only_in_its_own_games(with_a_move):
    assert BRIBE in turn_on("mars", variants=[NAME]).legal_moves()
    assert BRIBE not in turn_on("mars", variants=[NAME], money=9).legal_moves()
    assert BRIBE not in turn_on("mars").legal_moves()
    assert turn_on("mars").why_not(BRIBE) == NOT_THIS_GAME


def test_a_sketch_keeps_its_move(with_a_move):
    sketch = Sketch((Stop(1, (BRIBE,)),))
    assert Sketch.from_json(sketch.to_json()) == sketch


def test_the_exact_endgame_finds_a_win_that_needs_its_move(with_a_move):
    state = turn_on("earth", 74, variants=[NAME], money=20)
    put(state, GALACTICA, "earth")
    state.money[GALACTICA], state.councilors[GALACTICA] = 0, 1
    state.societies = [(GALACTICA, IMPERIAL)] * len(t.SOCIETIES)
    assert Endgame(IMPERIAL, 1000).wins(state)


def test_its_move_is_a_step_of_the_seat(with_a_move):
    player = seated(turn_on("mars", variants=[NAME]))[0]
    player.take("bribe")
    assert "1 Councilor" in [span["text"] for span in player.view["standing"][0]["figure"]]
    player.take("bribe")
    assert player.view["refusal"] == "A bribe costs 10 S€."
