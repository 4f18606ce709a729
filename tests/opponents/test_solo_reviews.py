"""The study of both solo games: it tells choice from luck, and never knows what came next."""

from random import Random

import pytest

from game.match import new_games
from game.match.advisor_run import advisor_run
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import empire
from game.opponents.decisions import decision_starts
from game.opponents.study import study
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.rescue import rescue
from game.rules.solo import Solo
from tests.support.solo_scenes import play_out, played, studied

GAMES = (Solo.NAME, Empire.NAME)


def branch(match, moves, seed=99):
    """The same game so far, with other luck from then on."""
    extra = {**match.record.extra, "seed": seed}
    return Match(Record(match.record.game, match.record.setup, match.record.moves[:moves], extra), match.start.copy())


@pytest.mark.parametrize("seed", range(6))
def test_an_empires_first_outlook_less_its_choices_and_with_its_luck_is_its_score(seed):
    found = studied(Empire.NAME, seed)
    assert found.decisions[0].best - found.cost + found.luck == pytest.approx(found.final)
    assert found.final == (played(Empire.NAME, seed)[0].state.score or 0)
    costs = sorted((decision.cost for decision in found.decisions), reverse=True)
    assert sorted((found.decisions[index].cost for index in found.costliest), reverse=True) == costs[:3]


def test_the_advisors_own_empire_owes_everything_to_luck():
    match = advisor_run(5)
    found = study(match.start, match.record.moves)
    assert (found.cost, found.costliest) == (0, [])
    assert found.luck


@pytest.mark.parametrize("game", GAMES)
def test_better_moves_are_legal_and_differ_from_those_played(game):
    match, found = played(game, 2)[0], studied(game, 2)
    assert found.costliest
    for index in found.costliest:
        decision, state = found.decisions[index], decision_starts(match.start, match.record.moves)[index][1]
        assert decision.better != decision.played and str(decision.reason)
        for move in decision.better:
            state.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_decision_is_judged_alike_whatever_cards_and_dice_followed_it(game):
    match, found = played(game, 2)[0], studied(game, 2)
    starts = [count for count, _state in decision_starts(match.start, match.record.moves)]
    turn = next(turn for turn in range(6, 99) if starts[turn] + len(found.decisions[turn].played) < starts[turn + 1])
    other = branch(match, starts[turn] + len(found.decisions[turn].played))
    play_out(other)
    assert other.record.moves != match.record.moves
    again = study(other.start, other.record.moves, 0.25)

    def verdicts(decisions):
        return [(each.better, each.best, each.chosen) for each in decisions[: turn + 1]]

    assert verdicts(again.decisions) == verdicts(found.decisions)


def test_the_flight_that_threw_a_solo_game_away_is_found_with_a_turn_that_would_have_kept_it():
    match, positions = played(Solo.NAME, 2)
    moves, state = next(each for each in positions if (way := rescue(each[1])) and way.chance == 1 and way.stops[1:])
    deal = rescue(state).deal
    lost = branch(match, moves)
    lost.play(Move("fly", "N0" if state.spot_name(0) != "N0" else "N1", 20))
    assert (lost.state.result, lost.state.now) == ("lost", deal)
    found = study(lost.start, lost.record.moves, 0.1)
    last = found.decisions[-1]
    assert (found.costliest[-1], last.fatal_deal, last.chosen, last.luck) == (len(found.decisions) - 1, deal, 0, 0)
    state = decision_starts(lost.start, lost.record.moves)[-2][1]
    for move in last.better:
        state.play(move)
    assert rescue(state).chance == 1


def test_the_advisor_meets_the_luck_of_whoever_plays_the_same_deal():
    record = new_games.empire(Random(3), Seat())
    match = Match(record, Empire())
    while not match.over:
        match.play(empire.advise(match.state)[0][0])
    assert advisor_run(match.seed).record.moves == match.record.moves
    assert advisor_run(match.seed + 1).record.moves != match.record.moves
