"""Hints and the review."""

import pickle

import pytest

from game.opponents import plutocracy
from game.opponents.plutocracy.reasons import reason
from game.opponents.review import lesson
from game.rules.board import BODIES
from game.rules.moves import Move
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from tests.support.positions import GALACTICA, IMPERIAL, opened, play, put, seat, turn_on
from tests.support.thinking import played_game, ticking


def plan(text):
    return [Move.parse(move) for move in text.split(";")]


@pytest.mark.parametrize(
    ("state", "moves", "expected"),
    [
        (turn_on("mars"), "buy 4; fly S0", "Too early for seats: buy uranium for 3 S€, as saturn pays 5 S€."),
        (turn_on("mars", 4), "seat; fly S0", "Take the lead on mars. Time until the election: 21."),
        (
            seat(turn_on("mars", 4), mars="GG"),
            "seat; fly S0",
            "Take second place on mars: it counts in the last election.",
        ),
        (
            seat(turn_on("mars"), jupiter="I", saturn="I", uranus="I"),
            "seat; fly E0",
            "This seat makes 4 of the 4 parliaments that the Influencers ask for.",
        ),
        (
            seat(turn_on("mars", 72), jupiter="I", saturn="I", uranus="I"),
            "seat; retire",
            "Take the lead on mars. Time until the election: 3.",
        ),
        (turn_on("earth", money=25), "join high; fly M0", "Join now: your Councilors rise by 3."),
        (turn_on("earth", uranium=4), "fly S0", "Take your uranium to saturn: at 5 S€ a unit it brings 20 S€."),
        (turn_on("mars", 16, money=25), "fly E1", "Head for Earth: the Societies would raise your Councilors by 3."),
        (turn_on("earth"), "fly A0", "Head for the Asteroid: an alien gets you into the Scientists’ Society."),
        (turn_on("earth", 70), "retire", "Retire: no flight promises more, and time left over wins a tie."),
    ],
)
def test_the_reason_states_the_facts(state, moves, expected):
    assert str(reason(state, plan(moves))) == expected


def test_a_price_is_quoted_as_it_will_be_on_arrival():
    state = turn_on("earth", 19, uranium=4)
    assert reason(state, plan("fly S1")).values["price"] == state.demand[BODIES.index("saturn")] + 1


def test_the_first_hint_of_a_first_game_warns_against_seats():
    moves, why = plutocracy.advise(opened(), 100, ticking())
    assert moves[0].verb == "buy"
    assert str(why).startswith("Too early for seats")


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 3), (3, 4)])
def test_every_hint_is_one_line_of_numbers_and_record_names(seed, players):
    names = {*BODIES, *t.RESOURCES, *t.FAVORS}
    for state in played_game(seed, players, t.VARIANTS)[2][:-1]:
        _, why = plutocracy.advise(state, 3, ticking())
        assert len(str(why)) <= 90
        assert all(isinstance(value, int) or value in names for value in why.values.values())


@pytest.mark.parametrize(("players", "variants"), [(2, ()), (4, t.VARIANTS)])
def test_a_review_covers_each_turn_and_offers_three_legal_improvements(players, variants):
    start, moves, positions = played_game(7, players, variants)
    result = pickle.loads(pickle.dumps(lesson(start, moves, 600, clock=ticking())))
    turns = sum(move.verb in ("bid", "start", "fly", "astro-jump", "retire") for move in moves)
    assert len(result.chances) == turns + 1
    assert all(sum(chances) == pytest.approx(1) and min(chances) >= 0 for _, chances in result.chances)
    winner = politics.ranking(positions[-1])[0]
    assert result.chances[-1] == (len(moves), tuple(float(player == winner) for player in range(players)))
    indices = [point.turn_start for point in result.slips]
    assert indices == sorted(set(indices))
    assert len(indices) == 3
    for point in result.slips:
        state = start.copy()
        for move in moves[: point.turn_start]:
            state.play(move)
        assert state.turn == point.player
        assert point.played == moves[point.turn_start : point.turn_start + len(point.played)] != point.other
        for move in point.other:
            state.play(move)


def test_a_review_finds_the_turn_that_threw_the_game_away():
    start = turn_on("earth", 74, money=25)
    put(start, GALACTICA, "earth")
    start.councilors[GALACTICA] = 2
    result = lesson(start, plan("retire; retire"), 100, clock=ticking())
    (point,) = result.slips
    assert (point.turn_start, point.player, point.other) == (0, IMPERIAL, plan("join high; retire"))
    assert point.swing > 0.8
    assert str(point.claim.words) == "With “high”. Councilors gained at once: 3 instead of 0."
    assert [chances[IMPERIAL] for _, chances in result.chances] == pytest.approx([1, 0, 0], abs=0.15)


def test_a_review_copes_with_no_moves_and_with_a_removal():
    assert len(lesson(opened(), [], 10, clock=ticking()).chances) == 1
    start = turn_on("earth", 74, variants=[t.TIME_PRESSURE])
    moves = plan("timeout; retire")
    assert play(start.copy(), "timeout; retire").over
    assert [index for index, _ in lesson(start, moves, 10, clock=ticking()).chances] == [0, 1, 2]
