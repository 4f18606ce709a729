"""Which games count, and for what."""

import json
from datetime import timedelta
from random import Random

import pytest

from game.career import rating
from game.career.rating import Rating
from game.career.store import Store
from game.match import new_games
from game.match.placings import placings
from game.match.replay import Replay
from game.match.seats import Seat
from game.opponents import LEVELS, MARKS
from game.records.person import FIRST_DOUBT, FIRST_RATING, Duel
from tests.support.book import all_results, scores_of
from tests.support.company import TODAY, begin, finish, moves_won_by, play, seat_of, table


def stored(store, seat):
    return Store(store.folder).people.get(seat.person)


def test_a_win_and_a_loss_are_counted_for_both(store, ada):
    bo = seat_of(store.people.add("Bo"))
    match = play(store, ada, bo)
    first, second = stored(store, ada), stored(store, bo)
    assert (first.games, first.wins, second.games, second.wins) == (1, 1, 1, 0)
    assert first.rating - FIRST_RATING == pytest.approx(FIRST_RATING - second.rating)
    assert first.rating > FIRST_RATING
    assert (first.duels, second.duels) == ({bo.person: Duel(1, 0)}, {ada.person: Duel(0, 1)})
    assert first.tally("plutocracy").best == match.state.councilors[0]
    assert match.gains[0] == (FIRST_RATING, first.rating, list(first.achievements))
    assert [seat["name"] for seat in json.loads(store.saves.path(match.save_id).read_text())["seats"]] == ["Ada", "Bo"]


def test_a_run_of_wins_ends_with_a_loss(store, ada):
    for winner in (0, 0, 1, 0):
        play(store, ada, Seat.of_rival("talon", "easy"), winner=winner)
    person = stored(store, ada)
    assert (person.tally("plutocracy").streak, person.tally("plutocracy").best_streak) == (1, 2)
    assert person.duels == {"easy": Duel(3, 1), "talon": Duel(3, 1)}


def test_a_guest_moves_no_rating(store, ada):
    play(store, ada, Seat())
    assert (stored(store, ada).wins, stored(store, ada).rated_games) == (1, 0)


def test_somebody_in_two_seats_counts_once_and_is_not_their_own_opponent(store, ada):
    play(store, ada, ada)
    assert (stored(store, ada).games, stored(store, ada).duels) == (1, {})


@pytest.mark.parametrize("mark", ["helped", "hinted", "reseated"])
def test_a_marked_game_is_a_game_but_moves_no_rating_and_earns_nothing(store, ada, mark):
    play(store, ada, Seat("expert"), **{mark: True})
    person = stored(store, ada)
    assert (person.games, person.tally("plutocracy").helped, person.tally("plutocracy").streak) == (1, 1, 0)
    assert (person.rating, person.achievements, person.duels) == (FIRST_RATING, {}, {})


def test_a_hint_marks_the_save_at_once(store, ada):
    flow = begin(store, table(Seat("easy"), ada))
    flow.ask_hint()
    flow.advance(0)
    assert Store(store.folder).saves.latest_unfinished().record.extra["hinted"] is True


@pytest.mark.parametrize(
    ("others", "marked"), [([Seat()], False), ([Seat("easy")], True), ([Seat("easy"), Seat()], True)]
)
def test_a_take_back_is_help_if_the_computer_is_at_the_table(store, ada, others, marked):
    flow = begin(store, table(*others, ada))
    flow.play(next(move for move in flow.state.legal_moves() if move.verb == "fly"))
    flow.take_back()
    assert any(each.helped for each in placings(flow.match)) == marked


def test_no_copy_of_a_game_counts_again(store, ada):
    match = play(store, ada, Seat("easy"))
    replay = Replay(match)
    replay.go_to(2)
    played_on = replay.record_so_far()
    copied = table(ada, Seat("easy"))
    copied.extra = match.record.extra
    for record in (played_on, copied, match.record):
        finish(begin(Store(store.folder), record))
    assert stored(store, ada).games == 1
    assert [result.uncounted for result in all_results(store)] == ["", "practice"]


def test_a_game_that_was_begun_elsewhere_does_not_count(store, ada, tmp_path):
    elsewhere = Store(tmp_path / "elsewhere")
    for seat in (ada, seat_of(elsewhere.people.add("Ada"))):
        flow = begin(elsewhere, table(seat, Seat("easy")))
        for move in moves_won_by(0)[:-1]:
            flow.play(move)
        match = finish(begin(store, flow.match.record))
        assert (match.gains, match.uncounted) == ({}, "elsewhere")
    assert stored(store, ada).games == 0


def test_a_set_up_with_names_is_played_here_by_the_people_of_those_names(store, ada):
    play(store, Seat(name="ADA"), Seat(name="Bo"))
    assert {person.name: person.wins for person in Store(store.folder).people.everybody} == {"Ada": 1, "Bo": 0}


def test_conceding_is_a_loss(store, ada):
    begin(store, table(ada, Seat("normal"))).concede(0)
    person = stored(store, ada)
    assert (person.games, person.wins, person.duels) == (1, 0, {"normal": Duel(0, 1)})
    assert person.rating < FIRST_RATING


def test_whoever_is_removed_during_a_game_is_left_out_of_it(store, ada):
    bo = seat_of(store.people.add("Bo"))
    flow = begin(store, table(ada, bo))
    Store(store.folder).remove_people([bo.person])
    assert list(finish(flow).gains) == [0]
    assert [person.name for person in Store(store.folder).people.everybody] == ["Ada"]


@pytest.mark.parametrize("daily", [new_games.daily_empire, new_games.daily_solo, new_games.daily_plutocracy])
def test_only_the_first_try_at_a_daily_counts_even_if_it_is_left_lying(store, ada, daily):
    first = begin(store, daily(TODAY, ada))
    game = first.match.record.game
    assert finish(begin(store, daily(TODAY, ada))).extras.unscored
    assert (scores_of(store, game), stored(store, ada).games) == ([], 0)
    finish(first)
    finish(begin(store, daily(TODAY, Seat())))
    assert sorted(score.person for score in scores_of(Store(store.folder), game)) == ["", ada.person]
    tomorrow = TODAY + timedelta(1)
    finish(begin(store, daily(tomorrow, ada), today=tomorrow))
    assert stored(store, ada).daily(game).current(tomorrow) == 2


def test_plutocracys_daily_is_the_same_for_everybody_and_differs_from_day_to_day(store, ada):
    days = [TODAY + timedelta(count) for count in range(14)]
    setups = [new_games.daily_plutocracy(day, ada).setup for day in days]
    assert setups == [new_games.daily_plutocracy(day, Seat()).setup for day in days]
    assert len(set(map(str, setups))) == len(days)
    assert {len(setup["players"]) for setup in setups} == {2, 3, 4}
    assert new_games.true_board(begin(store, new_games.daily_plutocracy(TODAY, ada)).match) == "daily-2026-12-25"


@pytest.mark.parametrize(
    ("level", "winner", "extra", "offer"),
    [("easy", 0, {}, "normal"), ("expert", 0, {}, None), ("easy", 1, {}, None), ("easy", 0, {"hinted": True}, None)],
)
def test_the_next_level_is_offered_after_a_clear_win_of_ones_own(store, ada, level, winner, extra, offer):
    match = play(store, ada, Seat.of_rival("talon", level), winner=winner, **extra)
    assert new_games.next_level(match) == offer
    match.state.councilors[1] = match.state.councilors[0] - new_games.CLEAR_WIN + 1
    assert new_games.next_level(match) is None


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("strength", [1000, 1450, 1800])
def test_a_rating_finds_a_players_strength_among_the_marks(players, strength):
    rng, reached = Random(1), []
    for _career in range(40):
        own = Rating(FIRST_RATING, FIRST_DOUBT)
        for _game in range(60):
            levels = rng.choices(LEVELS, k=players - 1)
            # Of two such draws, the first is the greater with the odds that the scale promises.
            form = [10 ** (mean / 400) / rng.expovariate(1) for mean in (strength, *map(MARKS.get, levels))]
            beaten, victors = (
                [
                    rating.mark(MARKS[level])
                    for level, other in zip(levels, form[1:], strict=True)
                    if (other > form[0]) == ahead
                ]
                for ahead in (False, True)
            )
            own = rating.rate(own, beaten, victors)
        reached.append(own.mean)
    assert sum(reached) / len(reached) == pytest.approx(strength, abs=70)
