"""Passengers Solo is lost to a full queue or to an empty deck, and always says which."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.commands.standing import standing
from game.match.match import Match
from game.opponents.solo.contrast import contrast
from game.opponents.solo.reasons import reason
from game.records.reader import read_record
from game.rules import solo_events
from game.rules.board import BODIES
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.planner import forecast, ways_to
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.seat.solo.foresight import peril
from game.text import ENGLISH
from game.ui.play.ending.solo import SoloSummary
from game.ui.screens.review.solo import SoloAnalyst
from tests.support.endings import ended_on
from tests.support.hands import sitting, written
from tools import review_soak, soak

RECORD = Path(__file__).parents[1] / "fixtures" / "reviews" / "no-card-left.json"
INTO_THE_DEAL = Move("fly", "M0", 22)
NO_CARD = "At time 60, no card was left to deal."


@pytest.fixture
def match():
    record = read_record(RECORD)
    return Match(record, new_game(record.game, record.setup))


def test_the_board_and_the_results_say_that_no_card_was_left(home):
    with sitting(home, read_record(RECORD), speed=1.0) as driver:
        driver.settle()
        driver.game.gate.play(INTO_THE_DEAL)
        driver.until(lambda: driver.director.shown.over)
        seen = set()
        driver.until(lambda: seen.update(written(driver)) or ended_on(driver, SoloSummary))
    assert {"No card is left", NO_CARD} <= seen
    assert not {"Too many passengers", "Deliver 6 more passengers."} & seen


def test_the_command_line_and_the_review_say_so_too(match):
    match.play(INTO_THE_DEAL)
    assert NO_CARD in standing(match.record, match.state)
    analyst = SoloAnalyst(match)
    account = analyst.account(analyst.ask(review_soak.CountingThinker()).result())
    assert NO_CARD in ENGLISH(account.remarks[0].caption.words)


def test_a_flight_over_two_deals_is_warned_of_what_stops_the_first(match):
    state = match.state
    assert state.full_worlds(2)
    way = forecast(state, INTO_THE_DEAL._replace(number=45))
    assert ENGLISH(peril(state, state, way)) == "New passengers come first, and too few cards are left!"


def test_what_is_foretold_is_what_happens_unless_a_world_is_skipped():
    seen = Counter()
    for seed in range(300):
        rng = Random(seed)
        state = new_game(*soak.random_start(Solo.NAME, rng))
        for move in soak.random_play(state.copy(), rng):
            if move.verb == "fly":
                foretold, events = state.loss_ahead(state.coming(PRICES)), []
            state.play(move, events.append if state.now or move.verb == "fly" else None)
        if state.loss and not any(isinstance(event, solo_events.Skipped) for event in events):
            assert state.loss == foretold
            seen[state.loss.no_card_left] += 1
    assert min(seen[True], seen[False]) > 5


def test_the_advisor_promises_no_safe_ending_across_several_deals(match):
    state = match.state
    state.deck, state.waiting = state.deck.discard(0).discard(2), [()] * len(state.waiting)
    assert not state.cards_short()
    assert "enough cards" not in str(reason(state, [INTO_THE_DEAL._replace(number=79)]))


def test_a_destination_that_both_turns_share_is_never_the_reason(match):
    state = match.start.after(*match.record.moves[:-1])
    flight = ways_to(state, BODIES.index("jupiter"))[0].move
    assert "jupiter" not in str(contrast(state, [match.record.moves[-1], flight], [flight]).words)
