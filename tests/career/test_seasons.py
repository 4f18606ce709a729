from random import Random

import pytest

from game.career.evening import evening_of
from game.career.league import points_for, points_table
from game.career.results import enter, enter_missing
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records.book import entries
from game.records.book.rows import GAME, Participant, Result
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.words import Problem
from tests.support.company import TODAY, begin, seat_of
from tests.support.night_scenes import play_out, played, quick_record

CUP = 'Zoë’s 100% "Cup"; --'


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


def game(*people, key="", when="2027-01-04 20:00", left=(), out=()):
    """They finish in this order."""
    seats = tuple(
        Participant(corporation, person, place=0 if person in out else place, points=10 - place, left=person in left)
        for place, (corporation, person) in enumerate(zip(CORPORATIONS, people, strict=False), 1)
    )
    return Result(key, GAME, "plutocracy", *when.split(), seats=seats, save=key)


@pytest.mark.parametrize(
    ("result", "points"),
    [
        (game("a", "b"), [3, 1]),
        (game("a", "b", "c", "d"), [5, 3, 2, 1]),
        (game("a", "b", "c", "d", left="a"), [0, 4, 3, 2]),
        (game("a", "b", "c", "d", left="bc"), [5, 0, 0, 3]),
        (game("a", "b", "c", out="bc"), [4, 1, 1]),
    ],
)
def test_points(result, points):
    assert [points_for(result, seat) for seat in result.seats] == points


def test_the_table_goes_by_points_then_wins_and_equals_share_a_rank():
    table = points_table([game("a", "b", "c"), game("c", "b", "a"), game("b", "d", left="d")])
    assert [(row.key, row.rank, row.points, row.wins) for row in table] == [
        ("b", 1, 7, 1),
        ("a", 2, 5, 1),
        ("c", 2, 5, 1),
        ("d", 4, 0, 0),
    ]
    assert [seat.place for seat in table[0].form] == [2, 2, 1]


def test_guests_go_by_corporation_and_two_seats_of_one_person_count_once():
    assert [(row.key, row.points) for row in points_table([game("a", "", "a", "")])] == [
        ("a", 5),
        ("galactica", 3),
        ("horizon", 1),
    ]


def test_an_evening_runs_over_midnight_and_leaves_out_other_tables(store):
    for person in "abxy":
        store.people.record(
            lambda db, person=person: db.execute(
                "INSERT INTO people (id, name, seen) VALUES (?, ?, 1)", (person, person)
            )
        )
    results = [
        game("a", "b", key="morning", when="2027-01-04 11:00"),
        game("a", "b", key="first", when="2027-01-04 22:00"),
        game("x", "y", key="strangers", when="2027-01-04 23:00"),
        game("a", "b", key="practice", when="2027-01-04 23:30")._replace(uncounted="practice"),
        game("b", "a", key="second", when="2027-01-05 00:40"),
        game("b", "a", key="third", when="2027-01-05 01:10"),
    ]
    store.people.record(lambda db: entries.append(db, results))

    def evening(key, saves=None):
        return [each.id for each in store.book.read(lambda db: evening_of(db, key, saves))]

    assert evening("second") == ["first", "second"]
    assert evening("third", {"second", "third"}) == ["second", "third"]
    assert evening("practice") == evening("unknown") == []


def test_a_season_has_the_games_that_were_played_for_it_while_it_ran(store, tmp_path):
    seats = [seat_of(store.people.add(name)) for name in ("Ada", "Bo")]
    store.seasons.begin(CUP, TODAY)
    store.seasons.begin("Family", TODAY)
    first = played(store, seats, 1, CUP)
    played(store, seats, 2), played(store, seats, 3, "Family")
    second = begin(store, new_games.rematch(Random(1), first, TODAY)).match
    enter(play_out(second), store, TODAY)
    late = begin(store, quick_record(seats, 4, CUP)).match
    store.seasons.end(store.seasons.named(CUP), TODAY)
    enter(play_out(late), store, TODAY)
    after = begin(store, new_games.rematch(Random(1), first, TODAY)).match
    assert "season" not in after.record.extra
    store.close()
    seasons = (again := Store(tmp_path)).seasons
    assert [(each.name, bool(each.ended)) for each in seasons.all()] == [("Family", False), (CUP, True)]
    assert [each.id for each in seasons.games(seasons.named(CUP))] == [first.extras.id, second.extras.id]
    assert [person.games for person in again.people.everybody] == [5, 5]
    again.close()


@pytest.mark.parametrize("name", ["", " \u200b ", "FAMILY ", "family"])
def test_a_season_needs_a_name_of_its_own(store, name):
    store.seasons.begin("Family", TODAY)
    with pytest.raises(Problem):
        store.seasons.begin(name, TODAY)
    assert len(store.seasons.all()) == 1


def test_a_record_cannot_invent_a_season(store):
    played(store, [Seat(), Seat()], season="Elsewhere")
    assert store.seasons.all() == []


def test_a_season_comes_back_from_its_saves_if_the_book_and_its_backup_are_lost(store, tmp_path):
    store.seasons.begin(CUP, TODAY)
    match = played(store, [seat_of(store.people.add("Ada")), Seat()], season=CUP)
    store.close()
    for file in tmp_path.glob("results.sqlite*"):
        file.unlink()
    again = Store(tmp_path)
    list(enter_missing(again))
    assert [each.id for each in again.seasons.games(again.seasons.named(CUP))] == [match.extras.id]
    again.close()
