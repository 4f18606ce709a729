"""The story that the results tell."""

import pytest

from game.match.match import Match
from game.match.story import IDLE, story_of
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from tests.support.game_scenes import played
from tests.support.positions import GALACTICA, IMPERIAL, put, seat, turn_on


def story_after(state, moves):
    match = Match(Record(Plutocracy.NAME, {}, [Move.parse(move) for move in moves.split(";")]), state)
    assert match.state.over
    return story_of(match)


def test_the_seat_that_turned_the_forecast_is_the_deciding_moment():
    state = seat(turn_on("mars", time=60, money=20), mars="GG")
    deciding = story_after(state, "seat;seat;retire;retire").deciding
    assert (deciding.time, deciding.event.planet, deciding.event.price) == (60, "mars", 9)


def test_a_lead_that_was_lost_again_did_not_decide():
    state = turn_on("mars", time=60)
    put(state, GALACTICA, "earth", 70)
    state.money[GALACTICA] = 25
    deciding = story_after(state, "seat;retire;join high;retire").deciding
    assert (deciding.time, deciding.event) == (70, events.Joined(GALACTICA, "high", 3))


def test_a_tie_has_no_deciding_moment_and_doing_nothing_its_own_award():
    state = turn_on("mars", time=60, money=0)
    story = story_after(state, "retire;retire")
    assert (story.steps, story.deciding, story.awards[IMPERIAL].kind) == ([], None, IDLE)


@pytest.mark.parametrize("seed", range(12))
def test_the_story_adds_up_and_each_award_is_earned(seed):
    record = played(seed, 2 + seed % 3, t.VARIANTS)[0]
    match = Match(record, new_game(record.game, record.setup))
    story, state = story_of(match), match.state
    assert (story.steps[-1].councilors if story.steps else (0,) * len(state.players)) == tuple(state.councilors)
    earned = [award.kind for award in story.awards if award.kind != IDLE]
    assert len(story.awards) == len(state.players)
    assert len(set(earned)) == len(earned)
    counted = {"seats": "seat", "flights": "fly", "societies": "join", "passengers": "deliver", "overruns": "timeout"}
    for player, award in enumerate(story.awards):
        if award.kind in counted:
            assert (
                award.figure
                == sum((event.kind, event.who) == (counted[award.kind], player) for event in match.history)
                > 0
            )
    best = sorted(state.councilors)[-2:]
    assert (story.deciding is not None) == (best[0] < best[1] and bool(politics.ranking(state)))
