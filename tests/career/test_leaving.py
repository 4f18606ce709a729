"""What counts when somebody concedes, or hands their seat to the computer."""

import json
from datetime import date
from itertools import product
from random import Random

import pytest

from game.career import rating
from game.career.rating import Rating
from game.career.store import Store
from game.career.totals import Totals
from game.cli import main
from game.match import new_games
from game.match.placings import COMPUTER_PLAYED, RIVAL_CHANGED, placings
from game.match.seats import Seat
from game.records.book.log import Entry
from game.records.book.rows import Participant, Result
from game.records.person import FIRST_RATING, Duel
from tests.support.book import give
from tests.support.company import begin, finish, hand_over, moves_won_by, seat_of, table

LEAVING = {"concedes": lambda flow, player: flow.concede(player), "hands over": hand_over}


@pytest.fixture
def three(store):
    return [seat_of(store.people.add(name)) for name in ("Ada", "Bo", "Cy")]


def play_with(store, seats, winner, changes):
    """`changes` has what is to happen after so many moves."""
    flow = begin(store, table(*seats))
    for count, move in enumerate(moves_won_by(winner, len(seats))):
        changes.get(count, lambda flow: None)(flow)
        flow.play(move)
    return flow.match


def stored(store, seats):
    return [Store(store.folder).people.get(seat.person) for seat in seats]


@pytest.mark.parametrize("leave", LEAVING.values(), ids=LEAVING)
def test_what_a_stand_in_wins_is_the_computers_and_the_others_are_rated_among_themselves(store, three, leave, capsys):
    match = play_with(store, three, 0, {20: lambda flow: leave(flow, 0)})
    ada, *stayed = stored(store, three)
    second, third = sorted(stayed, key=lambda person: placings(match)[stayed.index(person) + 1].place)
    assert [(person.games, person.wins, person.rated_games) for person in (ada, *stayed)] == [(1, 0, 1)] * 3
    assert (ada.achievements, ada.tally("plutocracy").best, ada.duels[second.id]) == ({}, 0, Duel(0, 1))
    assert ada.rating < third.rating < FIRST_RATING < second.rating == pytest.approx(2 * FIRST_RATING - third.rating)
    assert "normal" not in second.duels and "plutocrat" not in second.achievements
    for command in (["results"], ["replay", str(store.saves.path(match.save_id))]):
        assert main([*command, "--json"]) == main(command) == 0
        facts, words = capsys.readouterr().out.lower().split("\n", 1)
        assert (json.loads(facts)["winner"], "computer w" in words, "left" in words) == ("computer", True, True)


@pytest.mark.parametrize("leave", LEAVING.values(), ids=LEAVING)
def test_a_win_over_a_stand_in_is_a_win_but_over_no_level(store, three, leave):
    play_with(store, three, 1, {20: lambda flow: leave(flow, 0)})
    bo = stored(store, three)[1]
    assert (bo.wins, "plutocrat" in bo.achievements, "beat-normal" in bo.achievements) == (1, True, False)


def test_a_seat_that_release_1_1_0_handed_over_is_a_leavers_too(store, three):
    flow = begin(store, table(*three))
    record = flow.match.record
    record.moves += moves_won_by(0, 3)[:-1]
    record.extra["reseated"], record.extra["seats"][0]["level"] = True, "normal"
    begin(store, record).play(moves_won_by(0, 3)[-1])
    assert [(person.wins, person.rated_games) for person in stored(store, three)] == [(0, 1)] * 3


def test_two_who_concede_both_lose_whatever_their_ratings(store, three):
    give(store, three[1].person, rating=1900.0)
    flow = begin(store, table(*three))
    flow.concede(0)
    flow.concede(1)
    ada, bo, cy = stored(store, three)
    assert (ada.rating < FIRST_RATING, bo.rating < 1900, cy.rating > FIRST_RATING) == (True, True, True)
    assert (cy.wins, ada.duels[bo.id]) == (1, Duel(0, 0))


def test_whoever_takes_their_seat_back_had_help_and_the_others_are_still_rated(store, three):
    changes = {10: lambda flow: hand_over(flow, 0), 40: lambda flow: hand_over(flow, 0, None)}
    match = play_with(store, three, 0, changes)
    assert [each.helped for each in placings(match)] == [COMPUTER_PLAYED, "", ""]
    assert [(person.wins, person.rated_games) for person in stored(store, three)] == [(1, 0), (0, 1), (0, 1)]


def test_coming_back_for_the_last_move_is_no_way_out_of_a_defeat(store, three):
    changes = {10: lambda flow: hand_over(flow, 0), len(moves_won_by(1)) - 1: lambda flow: hand_over(flow, 0, None)}
    play_with(store, three[:2], 1, changes)
    assert stored(store, three)[0].rating < FIRST_RATING


def test_the_mark_of_a_rival_that_was_changed_in_release_1_1_0_stays(store, three):
    record = begin(store, table(three[0], Seat("expert"))).match.record
    record.moves += moves_won_by(0)[:-1]
    record.extra["reseated"] = True
    flow = begin(store, record)
    hand_over(flow, 0)
    hand_over(flow, 0, None)
    flow.play(moves_won_by(0)[-1])
    assert (stored(store, three)[0].rated_games, stored(store, three)[0].achievements) == (0, {})


def test_a_seat_that_comes_back_before_the_computer_has_moved_is_as_it_was(store, three):
    def there_and_back(flow):
        hand_over(flow, 0)
        hand_over(flow, 0, None)

    assert not any(each.helped or each.left for each in placings(play_with(store, three, 0, {10: there_and_back})))


@pytest.mark.parametrize(("count", "level"), [(10, None), (10, "normal"), (len(moves_won_by(0)) - 1, "expert")])
def test_changing_a_rival_is_help(store, three, count, level):
    match = play_with(store, [three[0], Seat("easy")], 0, {count: lambda flow: hand_over(flow, 1, level)})
    assert (placings(match)[0].helped, stored(store, three)[0].rated_games) == (RIVAL_CHANGED, 0)


def test_in_a_rematch_the_computer_does_not_play_under_a_leavers_name(store, three):
    match = play_with(store, three, 0, {20: lambda flow: (hand_over(flow, 0), flow.concede(1))})
    again = begin(store, new_games.rematch(Random(0), match, date.min)).match
    assert [(seat.name, seat.level, seat.left) for seat in again.seats] == [
        ("", "normal", False),
        ("Bo", None, False),
        ("Cy", None, False),
    ]


def ratings_after(seats, before, conceded=False):
    totals = Totals()
    for key, value in zip("abcd", before, strict=False):
        totals.of(key).rating = value
    totals.count(Entry(1, Result("", "game", "plutocracy", "", conceded=conceded, seats=tuple(seats))))
    return [totals.of(key).rating for key in "abcd"[: len(seats)]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_leaving_never_gains_and_is_never_better_than_staying_to_be_last(players):
    rng = Random(players)
    for others_left, conceded, _round in product(product((False, True), repeat=players - 1), (False, True), range(8)):
        before = [rng.uniform(400, 2200) for _player in range(players)]
        places = rng.choice([rng.sample(range(1, players + 1), players), [0] * players])
        seats = [*map(Participant, [""] * players, "abcd")]
        seats = [s._replace(place=p, left=left) for s, p, left in zip(seats, places, (True, *others_left), strict=True)]
        after = ratings_after(seats, before, conceded)
        assert all(new <= old + 0.01 for seat, old, new in zip(seats, before, after, strict=True) if seat.left)
        stayed = ratings_after([seats[0]._replace(left=False, place=0), *seats[1:]], before, conceded)
        assert after[0] <= stayed[0] + 0.01


def test_two_who_share_a_place_are_rated_as_if_the_other_were_not_there():
    winner, out = Participant(person="a", place=1), [Participant(person=key) for key in "bc"]
    together = ratings_after([winner, *out], [1100, 700, 1800])
    assert together[1:] == [ratings_after([winner, out[0]], [1100, own])[1] for own in (700, 1800)]
    assert ratings_after([Participant(person="a"), out[0]], [700, 1800]) == [700, 1800]


def test_the_library_rates_as_it_did_when_these_results_were_entered():
    """If this fails, stored ratings would change with the library: pin it, or raise `totals.METHOD`."""
    first, hard = Rating(1100, 170), rating.mark(1650)
    assert rating.rate(first, [first], []) == (1148.88, 166.35)
    assert rating.rate(first, [hard, hard], [first, rating.mark(1000)]) == (1195.28, 153.58)


@pytest.mark.parametrize("edit", [{"Conceded": True}, {"conceded": "true"}, {"ENDED": "True"}])
def test_a_save_that_opens_as_over_is_not_offered_to_continue(store, home, edit):
    path = store.saves.path(begin(store, table(Seat(), Seat())).match.save_id)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | edit), "utf-8")
    reopened = Store(home)
    assert reopened.saves.latest_unfinished() is None
    [info] = reopened.saves.list()
    assert begin(reopened, info.record, info.id).match.over


def test_a_daily_that_the_computer_has_finished_has_no_score_and_keeps_no_streak(store, three):
    flow = begin(store, new_games.daily_plutocracy(date(2026, 12, 25), three[0]))
    hand_over(flow, next(player for player, seat in enumerate(flow.match.seats) if seat.human))
    finish(flow)
    ada = stored(store, three)[0]
    assert (store.scores("plutocracy").attempts, ada.daily("plutocracy").best, ada.games, ada.wins) == (0, 0, 1, 0)
