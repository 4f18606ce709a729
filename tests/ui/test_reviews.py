"""The review says only what is true, and only of what a player chose. Playing on takes nothing from later."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from game.career.catalog import CHALLENGES
from game.match.match import Match
from game.match.replay import Replay
from game.match.seats import Holder, Seat
from game.opponents.review import lesson
from game.opponents.study import study
from game.records.reader import read_record
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy.tables import PASSENGERS, TIME_PRESSURE
from game.rules.solo import Solo
from game.text import ENGLISH
from game.text.plutocracy import moves_in_words
from game.ui.screens.review.empire import EmpireAnalyst
from game.ui.screens.review.plutocracy import PlutocracyAnalyst, _worded
from tests.support import solo_scenes
from tests.support.hands import new_record, sensible_turn
from tests.support.positions import turn_on
from tests.support.thinking import ticking
from tools import review_soak, soak
from tools.driver import Driver

FIXTURES = Path(__file__).parents[1] / "fixtures" / "reviews"


def opened(record):
    """As from a file."""
    extra = json.loads(json.dumps(record.extra))
    return Match(Record(record.game, record.setup, record.moves[:], extra), new_game(record.game, record.setup))


def as_an_old_save(match):
    for seat in match.record.extra["seats"]:
        seat.pop("spells", None)
    return opened(match.record)


def play(match, turns=999, careless=()):
    """The careless fly on without doing anything."""
    for _turn in range(turns):
        if not match.over:
            moves = sensible_turn(match.state)
            for move in moves[-1:] if match.state.turn in careless else moves:
                match.play(move)
    return match


def account_of(match, analyst_class=PlutocracyAnalyst):
    analyst = analyst_class(match)
    return analyst, analyst.account(analyst.ask(review_soak.CountingThinker()).result())


def remarked(match):
    """The number of moves before each turn that is blamed or praised, and whose it is."""
    analyst, account = account_of(match)
    starts = [analyst.starts[moment.turn] for moment in account.moments]
    return [(start, match.start.after(*match.record.moves[:start]).turn) for start in starts]


def played_on(match, moves):
    replay = Replay(match)
    replay.go_to(moves)
    return opened(replay.record_so_far())


def test_a_last_turn_that_threw_the_win_away_is_reviewed():
    record = read_record(FIXTURES / "win-thrown-away.json")
    found = lesson(opened(record).start, record.moves, 400, (), ticking())
    assert found.slips[-1].played == [Move("retire")]
    assert found.slips[-1].swing > 0.5


@pytest.mark.parametrize("mode", soak.MODES)
def test_games_with_planted_slips_are_reviewed_truly_in_every_language(mode):
    assert sum(len(review_soak.review(review_soak.play(mode, seed)).moments) for seed in range(6))


@pytest.mark.parametrize(
    ("mode", "seed", "tab"), [(TIME_PRESSURE, 10, "puzzle0"), (Solo.NAME, 1, "point0"), (Empire.NAME, 1, "luck")]
)
def test_every_turn_and_tab_of_such_a_game_works_on_the_screen(home, mode, seed, tab):
    played = review_soak.play(mode, seed)
    assert tab in [moment.key for moment in review_soak.review(played).moments]
    with Driver(home, (640, 360), thinker=review_soak.CountingThinker()) as driver:
        review_soak.browse(played, driver)


@pytest.mark.parametrize("game", [Solo.NAME, Empire.NAME])
def test_a_solo_game_can_be_studied_wherever_it_was_cut_short(game):
    match = solo_scenes.played(game, 2)[0]
    for count in range(16):
        found = study(match.start, match.record.moves[:count], 0.05)
        assert found.final > 0 or not found.decisions
        assert all(found.decisions[index].played[-1].verb != "board" for index in found.costliest)


def test_a_turn_that_the_clock_ended_is_not_taken_for_retiring():
    start = turn_on("mars", 74, money=20)
    start.variants = (TIME_PRESSURE,)
    found = lesson(start, [Move("timeout"), Move("retire")], 100, (), ticking())
    assert [slip for slip in found.slips if slip.turn_start == 0] == []
    analyst = PlutocracyAnalyst(opened(new_record(variants=[TIME_PRESSURE], moves="timeout; fly E0")))
    assert ENGLISH(analyst.turn_in_words(2)).endswith("The clock ran out")


def test_a_flight_that_misses_its_world_is_not_said_to_go_there():
    analyst = PlutocracyAnalyst(opened(new_record(moves="fly U5")))
    assert ENGLISH(analyst.turn_in_words(2)).startswith("Empty space at time")


def test_two_astro_jumps_are_told_apart():
    state = turn_on("mars", 12, favor="astro-jump")
    jumps = [[jump] for jump in state.jumps()]
    one, other = next((a, b) for a, b in combinations(jumps, 2) if moves_in_words(a) == moves_in_words(b))
    assert ENGLISH(_worded(state, one, other)) != ENGLISH(_worded(state, other, one))


def test_a_better_turn_is_told_beyond_its_card():
    moments = [account_of(review_soak.play(PASSENGERS, seed).match)[1].moments for seed in (200, 202)]
    cut = [each.remark for game in moments for each in game if each.remark.better[-1:] == [Move("board")]]
    assert cut
    assert not any(ENGLISH(remark.caption.headline).endswith("Board") for remark in cut)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_starts_that_the_basic_set_up_dealt_are_not_judged(players):
    match = opened(play(opened(new_record(*(Seat() for _player in range(players)))), players).record)
    assert all(start >= players for start, _player in remarked(match))
    remarks = account_of(match)[1].remarks
    assert [ENGLISH(remarks[turn].caption.words) for turn in range(players)] == ["It is part of the set-up."] * players


def test_a_start_that_was_chosen_after_playing_on_is_judged():
    match = played_on(opened(new_record()), 1)
    match.play(Move("start", "uranus"))
    assert account_of(match)[1].remarks.keys() == {0}


@pytest.mark.parametrize("key", ["cheap-votes", "comeback"])
def test_a_challenges_opening_is_not_judged_even_in_a_game_played_on_from_it(key):
    challenge = CHALLENGES[key]
    match = opened(play(challenge.match(), 6, careless=[challenge.player]).record)
    assert min(remarked(match))[0] >= len(challenge.opening)
    inside = played_on(match, account_of(match)[0].starts[6])
    inside.extras.challenge = ""
    assert remarked(inside) == []


def test_the_moves_that_a_match_was_given_are_not_judged_in_a_solo_game():
    match = opened(solo_scenes.played(Empire.NAME, 2)[0].record)
    analyst, account = account_of(match, EmpireAnalyst)
    last = max(account.chart.costly)
    match.given = analyst.starts[last + 1]
    assert all(moment.turn > last for moment in account_of(match, EmpireAnalyst)[1].moments)


def test_a_forced_move_is_not_praised():
    match = solo_scenes.played(Empire.NAME, 2)[0]
    analyst, account = account_of(match, EmpireAnalyst)
    states = [match.start.after(*match.record.moves[:count]) for count in analyst.starts[:-1]]
    forced = [turn for turn, state in enumerate(states) if turn and len(state.legal_moves()) == 1]
    assert {ENGLISH(account.remarks[turn].caption.headline) for turn in forced} == {"There was no choice here"}


def conceded_game():
    """The first seat is careless throughout, but only its first turns are a person's."""
    match = play(opened(new_record(Seat(), Seat(), Seat())), 6, careless=[0])
    given_up = len(match.record.moves)
    match.concede(0)
    return opened(play(match, 14, careless=[0, 1]).record), given_up


def test_a_stand_in_is_not_judged_but_the_person_before_it_is():
    match, given_up = conceded_game()
    own = [start for start, player in remarked(match) if player == 0]
    assert own
    assert max(own) < given_up


def test_an_old_save_does_not_say_when_a_seat_was_conceded_so_that_seat_is_not_judged():
    players = {player for _start, player in remarked(as_an_old_save(conceded_game()[0]))}
    assert players
    assert 0 not in players


def test_the_computer_that_stands_in_can_still_win():
    match, _given_up = conceded_game()
    assert all(height > 0 for height in account_of(match)[1].chart.curves[0].heights)


def lent_game():
    """The computer has the first seat for a while, and is careless in it."""
    match, counts = play(opened(new_record()), 4), []
    for holder, careless in ((Holder("easy"), [0]), (Holder(), [])):
        counts.append(len(match.record.moves))
        match.seats[0].hand_to(holder)
        match.extras.reseated = True
        match.save()
        play(match, 8, careless)
    return opened(match.record), range(*counts)


def test_the_computers_turns_in_a_seat_that_it_was_lent_are_not_judged():
    match, lent = lent_game()
    assert remarked(match)
    assert not [start for start, player in remarked(match) if player == 0 and start in lent]
    assert remarked(as_an_old_save(match)) == []


def test_playing_on_keeps_an_earlier_concession_and_no_later_one():
    match, given_up = conceded_game()
    for moves, kept in ((3, False), (given_up, False), (len(match.record.moves), True)):
        seat = played_on(match, moves).seats[0]
        assert (seat.conceded, seat.human) == (kept, not kept)


def test_playing_on_from_an_old_save_gives_the_seat_back_without_its_stand_ins_slips():
    match = as_an_old_save(conceded_game()[0])
    again = played_on(match, len(match.record.moves))
    assert (again.seats[0].conceded, again.seats[0].human) == (False, True)
    assert all(player != 0 for _start, player in remarked(again))


def test_playing_on_has_each_seat_in_the_hands_of_that_time():
    match, lent = lent_game()
    counts = lent.start, lent.stop - 1, lent.stop
    assert [played_on(match, moves).seats[0].level for moves in counts] == [None, "easy", None]


def test_playing_on_takes_no_help_and_no_thinking_time_from_later():
    match = opened(new_record(variants=[TIME_PRESSURE]))
    match.charge(30)
    match.extras.helped = match.extras.hinted = match.extras.reseated = True
    play(match, 2).charge(30)
    again = played_on(opened(match.record), 2)
    assert not (again.extras.helped or again.extras.hinted or again.extras.reseated)
    assert (again.extras.unscored, again.clock.left) == (True, 90)
    assert [seat.thought for seat in again.seats] == [0, 0]


def test_a_take_back_moves_a_later_change_of_hands_back_with_it():
    match = opened(new_record(Seat(), Seat(), Seat()))
    flier = match.state.turn
    play(match, 1).concede(match.state.turn)
    match.take_back()
    assert match.state.turn == flier
    assert max(spell.since for seat in opened(match.record).seats for spell in seat.history) == len(match.record.moves)


@pytest.mark.parametrize(
    "spells",
    [[{"since": 2, "by": "person"}], [{"since": 0, "by": "nobody"}], [[0, "person"]], [{"since": 0, "by": "easy"}]],
)
def test_spells_that_cannot_be_true_leave_a_seat_unjudged(spells):
    record = play(opened(new_record()), 10, careless=[0, 1]).record
    record.extra["seats"][0]["spells"] = spells
    assert {player for _start, player in remarked(opened(record))} == {1}
