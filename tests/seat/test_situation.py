"""The line for whoever takes over a corporation."""

from itertools import product

import pytest

from game.match.quick_starts import quick_starts
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import basic_setup
from game.seat.plutocracy.situation import where_you_stand
from game.text import ENGLISH


def after(*moves):
    state = Plutocracy.from_setup(basic_setup(t.CORPORATIONS[:2]))
    for move in ("start neptune", "start saturn", *moves):
        state.play(Move.parse(move))
    return state


def line(state, player):
    return ENGLISH(where_you_stand(state, player)).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(("players", "passengers"), [*product(t.THE_ENDS, (False, True))])
def test_each_seat_of_each_start_gets_a_short_line_of_its_own(players, passengers):
    for start in quick_starts(players, passengers):
        state = start.position()
        before = state.key()
        lines = {line(state, player) for player in range(players)}
        assert len(lines) == players and max(map(len, lines)) <= 160
        assert state.key() == before


def test_it_names_the_place_the_leads_and_the_sale_ahead():
    state = after("buy 3", "seat", "fly M0")
    state.councilors = [3, 1]
    assert line(state, 1) == (
        "In second place with 1 Councilor, you lead on Saturn. "
        "You land on Mars with 3 Oxygen to sell; seats there can win you 1 Councilor."
    )
    assert line(state, 0).startswith("In first place with 3 Councilors, you lead no parliament. Seats on Neptune can")


def test_a_load_and_a_society_are_named_only_while_there_is_time_to_get_there():
    state = after()
    state.money[1], state.aliens[1], state.cargo[1] = 2, True, (4, 0, 0, 0, 0)
    assert line(state, 1).endswith("Societies on Earth offer you 3 Councilors; Mars buys your 4 Oxygen.")
    state.ends[1] = 2
    assert line(state, 1) == "Tied for first with 0 Councilors, you lead no parliament. You have 2 S€ to spend."


def test_whoever_has_retired_has_nothing_to_aim_for():
    assert line(after("seat", "retire"), 1) == "Tied for first with 0 Councilors, you lead on Saturn."
