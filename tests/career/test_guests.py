"""Taking a guest's results over, and signing a score."""

from datetime import timedelta
from random import Random

import pytest

from game.career import puzzles
from game.career.catalog import SCHOOL
from game.career.results import can_be_signed
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records.book import entries
from game.records.book.rows import CHALLENGE, Participant
from tests.support.book import all_results, enter, give, scores_of, solve
from tests.support.company import TODAY, begin, finish, play, seat_of

EMPIRE = "micro-space-empire"


@pytest.fixture
def ada(store):
    return store.people.add("Ada").id


def empire(store, seat=None):
    return finish(begin(store, new_games.empire(Random(), seat or Seat())))


def test_all_that_a_guest_played_alone_can_be_taken_over_once_and_moves_no_rating(store, ada):
    for key in SCHOOL:
        enter(store, Participant(place=1), kind=CHALLENGE, task=key, stars=(0, 1, 2))
    solve(store, "", puzzles.daily(TODAY), TODAY)
    empire(store)
    play(store, Seat(), Seat("easy"))
    play(store, Seat(), Seat())
    assert {"graduate", "plutocrat"} <= {*store.people.take_over(ada, TODAY)}
    bo = store.people.add("Bo").id
    store.people.take_over(bo, TODAY)
    people = Store(store.folder).people
    taken = people.get(ada)
    assert (taken.star_count, len(taken.puzzles), taken.daily("puzzle").best) == (3 * len(SCHOOL), 1, 1)
    assert (taken.games, taken.rated_games, scores_of(store, EMPIRE)[0].person) == (2, 0, ada)
    assert (people.guest_has_results, people.get(bo).games, people.get(bo).stars) == (False, 0, {})


def test_a_signed_score_is_that_persons_and_is_not_taken_over_again(store, ada):
    bo = store.people.add("Bo").id
    signed, _other = empire(store), empire(store)
    assert can_be_signed(signed, store)
    assert [store.people.sign(signed.extras.id, person)[0] for person in (ada, bo)] == [True, False]
    assert (can_be_signed(signed, store), store.people.get("").games) == (False, 1)
    store.people.take_over(bo, TODAY)
    assert [result.seats[0].person for result in all_results(store)] == [ada, bo]
    assert [person.games for person in store.people.everybody] == [1, 1]


def test_playing_as_a_guest_gives_nobody_a_second_try(store, ada):
    own = seat_of(store.people.get(ada))
    finish(begin(store, new_games.daily_empire(TODAY, own)))
    second = finish(begin(store, new_games.daily_empire(TODAY, Seat())))
    assert store.people.sign(second.extras.id, ada) == (False, [])
    tomorrow = TODAY + timedelta(1)
    begin(store, new_games.daily_empire(tomorrow, Seat()))
    store.people.record(lambda db: entries.note_shown(db, "", puzzles.daily(TODAY).key, str(TODAY)))
    store.people.take_over(ada, TODAY)
    solve(store, ada, puzzles.daily(TODAY), TODAY)
    assert (store.people.get(ada).games, store.people.get(ada).puzzles) == (1, [])
    assert [begin(store, new_games.daily_empire(tomorrow, seat)).match.uncounted for seat in (own, Seat())] == [
        "later-try"
    ] * 2


def test_what_could_not_be_claimed_brings_no_streak_and_no_puzzle_either(store, ada):
    bo, puzzle = store.people.add("Bo").id, puzzles.daily(TODAY)
    store.people.sign(finish(begin(store, new_games.daily_empire(TODAY, Seat()))).extras.id, bo)
    store.people.record(lambda db: entries.note_shown(db, ada, puzzle.key, str(TODAY)))
    solve(store, "", puzzle, TODAY)
    store.people.take_over(ada, TODAY)
    taken = store.people.get(ada)
    assert (taken.puzzles, taken.daily("puzzle").best, taken.daily(EMPIRE).best) == ([], 0, 0)


def test_an_older_releases_guest_is_taken_over_once(store, ada):
    give(store, "", puzzles=["a"], dailies={EMPIRE: {"days": 7, "best": 7, "last": str(TODAY)}})
    store.close()
    people = Store(store.folder).people
    assert [people.take_over(person, TODAY) for person in (ada, people.add("Bo").id)] == [["daily-week"], []]
    assert [person.puzzles for person in people.everybody] == [[], ["a"]]


def test_a_kiosks_next_guest_has_nothing_of_the_last_ones_but_can_leave_them_their_try(store, ada):
    earlier, unfinished = empire(store), begin(store, new_games.daily_empire(TODAY, Seat()))
    store.people.new_guest()
    assert (store.people.guest_has_results, can_be_signed(earlier, store)) == (False, False)
    assert finish(begin(store, new_games.daily_empire(TODAY, Seat()))).uncounted == finish(unfinished).uncounted == ""
