"""The study of both solo games: it tells choice from luck, and never knows what came next."""

from random import Random

import pytest

from game.match import new_games
from game.match.advisor_run import advisor_run
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import empire
from game.opponents.decisions import decision_starts
from game.opponents.solo.calibration import Evidence, winning_chance
from game.opponents.study import study
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.rescue import rescue
from game.rules.solo import Solo
from tests.support.solo_scenes import play_out, played, studied
from tools import review_soak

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


def _ends_of_the_notes(match):
    found = study(match.start, match.record.moves, 0.25)
    for (_count, state), each in zip(decision_starts(match.start, match.record.moves), found.decisions, strict=False):
        if each.reason:
            ends = state.copy(), state.copy()
            for end, line, turn in zip(ends, each.reason.lines, (each.better, each.played), strict=True):
                assert [*line[: len(turn)]] == turn
                for move in line:
                    end.play(move)
            yield each.reason.words, ends


def test_the_reasons_of_a_solo_game_hold_when_both_lines_are_played_out():
    figures = {
        "Passengers delivered": lambda end: end.delivered,
        "Passengers left": lambda end: sum(map(len, end.waiting)),
        "Queues that": lambda end: sum(len(queue) >= 2 for queue in end.waiting),
    }
    notes = [*_ends_of_the_notes(played(Solo.NAME, 2)[0])]
    assert notes
    for words, (ours, theirs) in notes:
        assert ours.now == theirs.now == words.values["time"]
        assert not ours.full_worlds() and not ours.cards_short()
        if figure := figures.get(" ".join(words.template.split()[:2])):
            assert (figure(ours), figure(theirs)) == (words.values["this"], words.values["that"])
        else:
            assert theirs.full_worlds() or theirs.cards_short()


def test_holding_back_in_an_empire_is_explained_by_what_it_pays_for():
    match = review_soak.play(Empire.NAME, 5015).match
    [(words, (ours, theirs))] = [note for note in _ends_of_the_notes(match) if "Hold back" in str(note[0])]
    assert ours.round == theirs.round == words.values["round"]
    assert words.values["technology"] in set(ours.technologies) - set(theirs.technologies)


def test_guesses_prove_less_the_more_deals_are_unseen_and_never_a_certainty():
    sure, hopeless = ([winning_chance(Evidence(won, 48, deals)) for deals in (1, 3, 6)] for won in (48, 0))
    assert 0.995 > sure[0] >= sure[1] > sure[2] > 0.9
    assert 0.005 < hopeless[0] < hopeless[1] < hopeless[2] < 0.1


def test_a_turn_costs_nothing_unless_a_better_one_is_named():
    assert all(each.better or not each.cost for each in studied(Solo.NAME, 2).decisions)


def test_the_advisor_meets_the_luck_of_whoever_plays_the_same_deal():
    record = new_games.empire(Random(3), Seat())
    match = Match(record, Empire())
    while not match.over:
        match.play(empire.advise(match.state)[0][0])
    assert advisor_run(match.seed).record.moves == match.record.moves
    assert advisor_run(match.seed + 1).record.moves != match.record.moves
