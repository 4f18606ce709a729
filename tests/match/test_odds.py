"""Quick games, head starts, a seat's own help and Match me, from the record to the book of results."""

from random import Random

import pytest

from game.career import rating
from game.career.results import enter
from game.career.store import Store
from game.match import new_games, placings
from game.match.computer import Computer
from game.match.seats import MATCH_ME, Seat
from game.opponents import suggest
from game.records.book import log
from game.records.person import FIRST_RATING
from game.records.settings import Settings
from game.rules.plutocracy import Plutocracy, setups
from game.rules.plutocracy.tables import TIME_PRESSURE
from game.rules.words import BadSetup
from game.seat.context import SeatContext
from game.text import Translator
from game.ui.play.ending.caveats import marks
from tests.support.book import give
from tests.support.company import TODAY, begin, seat_of, table
from tests.support.night_scenes import play_out, played, quick_record


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


def friends(store, *names):
    return [seat_of(store.people.add(name)) for name in names]


def take_turn(flow):
    for move in suggest(flow.state, "easy", 1, 0):
        flow.play(move)


def said(match):
    return [*map(Translator("en"), marks(match))]


@pytest.mark.parametrize("given", [{"cosmos": 3}, {"imperial": -1}, {"imperial": 100}, {"imperial": "3"}, [3]])
def test_a_bad_head_start_is_refused(given):
    with pytest.raises(BadSetup, match="head_starts"):
        Plutocracy.from_setup(setups.basic_setup(["imperial", "galactica"]) | {"head_starts": given})


def test_a_head_start_follows_its_seat_through_a_rematch_and_a_restart(store):
    match = begin(store, quick_record([Seat(), Seat(head_start=6), Seat()])).match
    plain = begin(store, quick_record([Seat(), Seat(), Seat()])).match
    assert [a - b for a, b in zip(match.state.money, plain.state.money, strict=True)] == [
        6 * (key == "galactica") for key in match.state.players
    ]
    for again in (new_games.rematch, new_games.restart):
        assert again(Random(1), match, TODAY).setup["head_starts"] == {"galactica": 6}


@pytest.mark.parametrize("whose", [0, 1, 2])
def test_a_head_start_moves_nobodys_rating_but_the_game_counts(store, whose):
    seats = [*friends(store, "Ada", "Bo"), Seat.of_rival("talon", "easy")]
    seats[whose].head_start = 12
    match = played(store, seats)
    assert [(each.games, each.rated_games, each.rating) for each in store.people.everybody] == [
        (1, 0, FIRST_RATING)
    ] * 2
    assert said(match) == [f"House rule, a head start: {seats[whose].short_name} +12\N{NO-BREAK SPACE}S€."]


def test_a_quick_game_is_rated_but_gives_no_best_and_no_feat(store):
    match = played(store, friends(store, "Ada", "Bo"))
    result = store.book.read(lambda db: log.result(db, match.extras.id))
    assert (result.task, result.uncounted, [seat.feats for seat in result.seats]) == ("quick", "", [(), ()])
    assert [(each.rated_games, each.tally("plutocracy").best) for each in store.people.everybody] == [(1, 0)] * 2


def test_a_quick_game_says_less_about_a_player_than_a_full_one():
    own, easy = rating.Rating(1100, 170), [rating.mark(1000)]
    assert own.mean < rating.rate(own, easy, [], quick=True).mean < rating.rate(own, easy, []).mean


def test_the_computers_opening_cannot_be_undone_or_taken_back(store):
    flow = begin(store, quick_record([Seat(), Seat()]))
    assert flow.match.quick and not flow.match.can_undo and flow.why_no_take_back()
    opening = flow.match.record.moves[:]
    take_turn(flow)
    flow.take_back()
    assert flow.match.record.moves[: len(opening)] == opening and flow.why_no_take_back()


def test_a_rematch_has_another_start_and_a_restart_the_same(store):
    match = played(store, [Seat(), Seat()])
    opening = match.record.moves[: match.given]
    assert new_games.restart(Random(1), match, TODAY).moves == opening
    for seed in range(20):
        again = begin(store, new_games.rematch(Random(seed), match, TODAY)).match
        assert again.quick and again.record.moves != opening


@pytest.mark.parametrize("kind", [placings.HINT, placings.TAKE_BACK])
def test_a_seats_own_help_marks_only_its_result(store, kind):
    seats = friends(store, "Ada", "Bo", "Cy")
    for seat in seats:
        seat.own_hints = seat.own_take_backs = True
    flow = begin(store, quick_record(seats, variants=[TIME_PRESSURE]))
    mover, context = flow.state.turn, SeatContext(flow, Settings())
    if kind == placings.HINT:
        flow.ask_hint()
        flow.advance(0.1)
    else:
        take_turn(flow)
        context.offer_take_back()
        assert (context.halt.player, context.halt.question.key) == (mover, "take-back")
        context.take_back()
    reopened = begin(store, store.saves.info(flow.match.save_id).record, flow.match.save_id).match
    enter(play_out(reopened), store, TODAY)
    assert [each.helped for each in placings.placings(reopened)] == [kind * (player == mover) for player in range(3)]
    assert [store.people.get(seat.person).rated_games for seat in reopened.seats] == [
        player != mover for player in range(3)
    ]
    assert reopened.seats[mover].name in said(reopened)[0]
    fresh = begin(store, new_games.rematch(Random(1), reopened, TODAY)).match
    assert not any(each.helped for each in placings.placings(fresh)) and all(seat.has_odds for seat in fresh.seats)


def test_the_other_seats_keep_the_tables_rules(store):
    flow = begin(store, table(Seat(), Seat(), variants=[TIME_PRESSURE]))
    flow.match.seats[1 - flow.state.turn].own_hints = flow.match.seats[1 - flow.state.turn].own_take_backs = True
    assert flow.why_no_hint()
    take_turn(flow)
    (context := SeatContext(flow, Settings())).offer_take_back()
    assert context.halt.question.key == "consent"


@pytest.mark.parametrize(
    ("ratings", "plays_at"), [([1430.4], 1430), ([1200, 1600], 1400), ([700], 1000), ([2600], 2050), ([None], 1100)]
)
def test_match_me_plays_at_the_peoples_rating(store, ratings, plays_at):
    people = [Seat() if each is None else friends(store, str(each))[0] for each in ratings]
    for seat, each in zip(people, ratings, strict=True):
        if each:
            give(store, seat.person, rating=each, rated_games=5)
    match = begin(store, table(Seat.of_rival("talon", MATCH_ME), *people)).match
    asked = []

    class Listener:
        def ask(self, _function, _state, level, *_rest):
            asked.append(level)

    Computer(match, Listener()).think(match.seats[0])
    assert asked == [plays_at]


def test_match_me_keeps_its_rating_for_a_game_and_is_rated_at_it(store):
    (ada,) = friends(store, "Ada")
    give(store, ada.person, rating=1500.0, doubt=100.0, rated_games=5)
    match = begin(store, quick_record([ada, Seat.of_rival("talon", MATCH_ME)])).match
    played(store, [ada, Seat.of_rival("talon", "easy")])
    between = store.people.get(ada.person)
    own = rating.Rating(between.rating, between.doubt)
    match = begin(store, store.saves.info(match.save_id).record, match.save_id).match
    enter(play_out(match), store, TODAY)
    won = match.seats[placings.ranking(match)[0]].human
    expected = rating.rate(own, [rating.mark(1500)] * won, [rating.mark(1500)] * (not won), quick=True)
    after = store.people.get(ada.person)
    assert own.mean != 1500 and after.rating == expected.mean and MATCH_ME in after.duels
    rematch = begin(store, new_games.rematch(Random(1), match, TODAY)).match
    assert [seat.strength for seat in rematch.seats if seat.level] == [round(after.rating)]
