"""A copy, or an edited game, does not pass for a daily challenge, a challenge or a puzzle."""

import json
from copy import deepcopy
from datetime import timedelta

import pytest

from game.career import puzzles
from game.career.catalog import CHALLENGES
from game.match import new_games
from game.match.seats import Seat
from game.opponents import suggest
from game.records.book import entries
from game.records.reader import parse_game
from game.rules.moves import Move
from tests.support.book import all_results, scores_of, solve
from tests.support.company import TODAY, begin, finish, hand_over


def edited(record, edit):
    document = json.loads(record.to_json())
    edit(document)
    return parse_game(json.dumps(document).encode(), "")[0]


def other_supplies(document):
    first, second, *_others = document["setup"]["markets"].values()
    first["supplies"], second["supplies"] = second["supplies"], first["supplies"]


def rival(**changes):
    return lambda document: next(seat for seat in document["seats"] if seat["level"]).update(changes)


EDITS = {
    "supplies": other_supplies,
    "easier": rival(level="easy"),
    "played by a person": rival(level=None),
    "another rival": rival(rival=""),
    "easier for a while": rival(spells=[{"since": 0, "by": "easy"}, {"since": 9999, "by": "normal"}]),
    "seed": lambda document: document.update(seed=document["seed"] + 1),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_daily_counts_for_nothing(store, ada, edit):
    match = finish(begin(store, edited(new_games.daily_plutocracy(TODAY, ada), edit)))
    person = store.people.get(ada.person)
    assert (match.uncounted, scores_of(store, "plutocracy"), person.games) == ("altered", [], 0)


@pytest.mark.parametrize("name", ["supplies", "easier", "played by a person", "another rival", "seed"])
def test_an_edited_challenge_is_not_the_challenge(store, ada, name):
    challenge = next(
        each
        for each in CHALLENGES.values()
        if not each.opening[4:] and each.rivals[:1] and each.rivals[0].level != "easy"
    )
    assert begin(store, edited(challenge.record(ada), lambda document: None)).match.uncounted == ""
    assert begin(store, edited(challenge.record(ada), EDITS[name])).match.uncounted == "altered"


def test_a_puzzle_in_which_one_plays_both_sides_is_not_the_puzzle(store, ada):
    record = puzzles.Terms(puzzles.daily(TODAY), TODAY).record(ada)
    assert [begin(store, each).match.uncounted for each in (edited(record, rival(level=None)), record)] == [
        "altered",
        "",
    ]


def test_a_daily_whose_rival_is_made_easier_in_play_does_not_count(store, ada):
    flow = begin(store, new_games.daily_plutocracy(TODAY, ada))
    hand_over(flow, next(player for player, seat in enumerate(flow.match.seats) if seat.level), "easy")
    assert (finish(flow).uncounted, scores_of(store, "plutocracy")) == ("altered", [])


def test_the_empires_daily_without_its_kind_of_luck_does_not_count(store, ada):
    record = edited(new_games.daily_empire(TODAY, ada), lambda document: document.pop("pile_luck"))
    assert begin(store, record).match.uncounted == "altered"


def test_a_daily_with_an_edited_die_does_not_count(store, ada):
    flow = begin(store, new_games.daily_empire(TODAY, ada))
    while not any(move.verb == "roll" for move in flow.match.record.moves):
        flow.play(suggest(flow.state, "normal", 0.01, 1)[0])
    record = deepcopy(flow.match.record)
    index = next(index for index, move in enumerate(record.moves) if move.verb == "roll")
    record.moves[index:] = [Move.parse(f"roll {record.moves[index].number % 6 + 1}")]
    assert finish(begin(store, record)).uncounted == "altered"


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("strip_the_id", [False, True])
def test_four_copies_of_a_dailys_save_enter_one_score(store, ada, named, strip_the_id):
    flow = begin(store, new_games.daily_empire(TODAY, ada if named else Seat()))
    flow.play(suggest(flow.state, "normal", 0.01, 1)[0])
    copy = edited(flow.match.record, lambda document: strip_the_id and document.pop("game_id"))
    reasons = [finish(flow).uncounted]
    for number, level in enumerate(("normal", "hard", "expert")):
        store.saves.write(f"copy{number}", copy)
        reasons.append(finish(begin(store, deepcopy(copy), f"copy{number}"), level).uncounted)
    assert len(scores_of(store, copy.game)) == sum(not result.uncounted for result in all_results(store)) == 1
    assert reasons[0] == "" and all(reasons[1:])


@pytest.mark.parametrize(("days", "counts"), [(-400, False), (0, False), (29, False), (30, True)])
def test_a_puzzle_does_not_count_for_a_while_after_its_solution_was_shown(store, ada, days, counts):
    puzzle = puzzles.shipped()[0]
    store.people.record(lambda db: entries.note_shown(db, ada.person, puzzle.key, str(TODAY)))
    assert puzzles.next_for(store.people.get(ada.person)) is puzzles.shipped()[1]
    for person in (ada.person, ""):
        solve(store, person, puzzle, TODAY + timedelta(days))
    assert [store.people.get(person).puzzles for person in (ada.person, "")] == [[puzzle.key] * counts, [puzzle.key]]
