"""A save holds all that play depends on: leaving and continuing changes nothing that follows."""

import json
from random import Random

import pytest

from game.match.extras import Extras, warnings_for
from game.match.flow import PAUSE_BETWEEN_MOVES, GameFlow
from game.match.match import Match
from game.match.placings import placings
from game.match.seats import Seat
from game.match.thinker import Job
from game.records.reader import parse_game
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.moves import FLIGHTS, Move
from game.rules.plutocracy.tables import TIME_PRESSURE
from tests.support.hands import new_record
from tools import soak


class Gambler:
    """Plays a whole turn at random. As with the real levels, thinking anew in mid-turn gives another rest of it."""

    def ask(self, _suggest, state, _level, _seconds, seed, _rival):
        rng, mover, moves, events = Random(seed), state.turn, [], []
        while state.turn == mover and not any(isinstance(event, state.TURN_ENDS) for event in events):
            if (move := soak.random_move(state, rng)) != state.timeout:
                state.play(move, events.append)
                moves.append(move)
        job = Job(None, ())
        job.finish((True, moves))
        return job


def opened(record):
    return GameFlow(Match(record, new_game(record.game, record.setup)), Gambler())


def continued(flow):
    """Through the bytes of its save."""
    flow.close()
    record = parse_game(flow.match.record.to_json().encode(), "save")[0]
    assert warnings_for(record) == []
    return opened(record)


def all_that_shows(flow):
    match = flow.match
    return {
        "moves": match.record.moves[:],
        "clock": (match.clock.period, match.clock.left) if match.timed and not match.over else None,
        "seats": [seat.to_json() if seat.human else seat.level for seat in match.seats],
        "undo": (match.can_undo, match.last_flier),
        "marks": (placings(match), match.over),
        "sketches": [([call.stop for call in book.calls], book.next_move) for book in match.sketchbooks],
    }


def sketch(book, rng):
    if not book.calls or book.position.over:
        return "nothing"
    move = soak.random_move(book.position.copy(), rng)
    if rng.random() < 0.15:
        book.rub_out() if rng.random() < 0.7 else book.wipe()
    elif move.verb in ("buy", "sell", "seat", "board") or (move.verb in FLIGHTS and book.has_room):
        book.add(move)
        return "sketch"
    return "nothing"


def do_something(flow, rng):
    """Returns what kind of thing it was."""
    match, luck = flow.match, rng.random()
    people = [player for player, seat in enumerate(match.seats) if seat.human]
    if luck < 0.3 and match.sketchbooks and getattr(match.state, "phase", "acting") == "acting":
        return sketch(match.sketchbooks[rng.choice(people)], rng)
    if luck < 0.36 and not flow.why_no_take_back():
        flow.take_back()
        return "take back"
    if 0.36 < luck < 0.363 and len(people) > 1:
        flow.concede(rng.choice(people))
        return "concede"
    if not flow.person_to_move:
        flow.advance(PAUSE_BETWEEN_MOVES)
        return "computer"
    if luck < 0.44 and match.can_undo:
        flow.undo()
        return "undo"
    if match.charge(rng.randrange(160) / 4):
        flow.play(match.state.timeout)
        return "overrun"
    sketched = match.sketchbooks[match.state.turn].next_move if match.sketchbooks else None
    usable = sketched and not match.state.why_not(sketched) and rng.random() < 0.7
    flow.play(sketched if usable else soak.random_move(match.state, rng))
    return "move"


def random_record(mode, rng):
    name, setup = soak.random_start(mode, rng)
    rivals = [Seat(rng.choice([None, "easy"])) for _player in new_game(name, setup).players[1:]]
    return Record(name, setup, [], Extras([Seat(), *rivals], seed=rng.getrandbits(32)).to_json())


@pytest.mark.parametrize("mode", soak.MODES)
def test_leaving_and_continuing_after_everything_that_is_done_changes_nothing_that_follows(mode):
    done = set()
    for seed in range(4):
        record = random_record(mode, Random(seed))
        stays, leaves = opened(record), opened(record)
        for step in range(120):
            if stays.match.over:
                break
            done.add(do_something(stays, Random(f"{seed}/{step}")))
            do_something(leaves, Random(f"{seed}/{step}"))
            leaves = continued(leaves)
            assert all_that_shows(leaves) == all_that_shows(stays), (seed, step)
    flying = {"sketch", "take back"} if mode != "micro-space-empire" else set()
    assert done >= {"move", "undo", *flying, *(["overrun", "computer"] if mode == TIME_PRESSURE else [])}


def test_a_flight_that_is_taken_back_after_continuing_has_the_time_that_it_had():
    flow = opened(new_record(variants=[TIME_PRESSURE]))
    flow.match.charge(70)
    flow.play(Move.parse("fly M0"))
    flow = continued(flow)
    flow.take_back()
    assert flow.match.clock.left == 20
    assert "flight_clocks" not in flow.match.record.extra


ODD = [None, True, -1, 10**9, 2.5, "", "mars", "fly Z9", "retire", "buy 9999", [], {}, ["draw mars"], [[]], {"1": [{}]}]


def spoil(value, rng):
    """One value somewhere inside is replaced by an odd one."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
        return rng.choice(ODD)
    key = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
    value[key] = spoil(value[key], rng)
    return value


def test_a_save_with_odd_values_in_these_keys_can_be_played_on():
    flow = opened(new_record(Seat("easy"), Seat(), variants=[TIME_PRESSURE]))
    for move in ("buy 2", "fly M0", "fly E0"):
        flow.match.sketchbooks[1].add(Move.parse(move))
    for move in ("buy 2", "fly M0"):
        flow.play(Move.parse(move))
    flow.computer.next_move()
    flow.close()
    text, rng = flow.match.record.to_json(), Random(0)
    for _ in range(300):
        document = json.loads(text)
        key = rng.choice(["sketches", "sketches", "plan", "flight_clocks"])
        document[key] = spoil(document[key], rng)
        odd = opened(parse_game(json.dumps(document).encode(), "save")[0])
        all_that_shows(odd)
        odd.advance(PAUSE_BETWEEN_MOVES)
        assert len(odd.match.record.moves) == len(document["moves"]) + 1
        odd.take_back()
        assert 0 <= all_that_shows(odd)["clock"][1] <= 90
