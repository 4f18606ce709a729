"""Constructed endgames that Expert, playing Imperial, must win whatever the others reply."""

import pytest

from game.opponents.plutocracy.bundles import bundles
from game.opponents.plutocracy.search import search
from game.rules import planner
from game.rules.board import BODIES
from game.rules.plutocracy import politics
from game.rules.plutocracy.state import RETIRE
from tests.support.positions import COSMOS, GALACTICA, IMPERIAL, play, put, seat, turn_on
from tests.support.thinking import ticking, turn

NODES = 1500


def replies(state):
    """Every bundle, followed by retiring or by each of the planner's ways to a body."""
    for _, done in bundles(state, wide=True):
        for move in (RETIRE, *(way.move for body in range(len(BODIES)) for way in planner.ways_to(done, body))):
            after = done.copy()
            after.play(move)
            yield after


def expert_always_wins(state):
    if state.over:
        return politics.ranking(state)[0] == IMPERIAL
    if state.turn == IMPERIAL:
        return expert_always_wins(play(state.copy(), ";".join(turn(state, nodes=NODES))))
    return all(expert_always_wins(after) for after in replies(state))


def one_unit_kept_for_the_merchants():
    """Selling all the oxygen would leave only two resources on board."""
    state = turn_on("mars", 67, money=0, oxygen=2, water=1, plants=1)
    state.supply[BODIES.index("mars")] = 7
    state.demand[BODIES.index("mars")] = 2
    seat(state, mars="GGGGG", jupiter="GGGGGI")
    state.councilors[:] = [9, 7]
    return state


def retiring_wins_the_tie():
    state = turn_on("earth", 62, money=0)
    state.money[GALACTICA] = 0
    state.councilors[:] = [10, 10]
    return state


def the_lead_must_be_out_of_reach():
    """One seat takes the lead on Mars, but Galactica comes later with the money to take it back."""
    state = seat(turn_on("mars", 73, money=19), mars="G")
    put(state, GALACTICA, "mars")
    state.money[GALACTICA] = 30
    state.councilors[:] = [10, 10]
    return state


def the_money_belongs_elsewhere():
    """Mars is lost. The cargo sells on Jupiter, where it pays for the lead."""
    state = seat(turn_on("mars", 61, money=9, carbon=3), mars="GGGGGI", jupiter="GGI")
    put(state, GALACTICA, "earth")
    state.money[GALACTICA] = 0
    state.councilors[:] = [10, 10]
    return state


def second_place_is_enough_among_three():
    state = seat(turn_on("saturn", 74, players=3, money=13), saturn="CCCG")
    state.money[GALACTICA] = state.money[COSMOS] = 0
    state.councilors[:] = [10, 11, 5]
    return state


ENDGAMES = [
    one_unit_kept_for_the_merchants,
    retiring_wins_the_tie,
    the_lead_must_be_out_of_reach,
    the_money_belongs_elsewhere,
    second_place_is_enough_among_three,
]


@pytest.mark.parametrize("endgame", ENDGAMES)
def test_expert_finds_the_forced_win_and_knows_it(endgame):
    state = endgame()
    root = search(state, NODES, ticking())
    assert root.exact
    assert root.value[IMPERIAL] > 0.9
    assert expert_always_wins(state)


def test_only_retiring_at_once_keeps_the_better_tie_break():
    state = retiring_wins_the_tie()
    state.track.place(GALACTICA, 63)
    state.societies[:] = [(IMPERIAL, GALACTICA)] * len(state.societies)
    assert turn(state, nodes=NODES) == ["retire"]


def test_a_lost_game_is_seen_to_be_lost():
    state = the_lead_must_be_out_of_reach()
    state.councilors[GALACTICA] += 2
    root = search(state, NODES, ticking())
    assert root.exact
    assert root.value[IMPERIAL] < 0.1
