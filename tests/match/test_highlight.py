"""Which part of a game is shown again."""

from random import Random

import pytest

from game.match import new_games
from game.match.highlight import best_highlight, highlight_of_turn, turns_of
from game.match.quick_starts import quick_starts
from game.match.replay import Replay
from game.match.seats import Seat
from game.match.story import forecast_leaders, story_of
from game.records.record import Record
from game.rules.moves import Move
from game.rules.plutocracy import politics
from game.rules.plutocracy.events import ElectionBegan
from game.rules.plutocracy.tables import CORPORATIONS, VARIANTS
from game.rules.solo_events import SoloDelivered
from game.ui.play.share.subject import match_of
from tests.support.share_scenes import finished
from tools.soak import random_move


def played_out(record, seed, idle=False):
    match, rng = match_of(record), Random(seed)
    while not match.state.over:
        retiring = idle and not match.state.why_not(Move("retire"))
        match.play(Move("retire") if retiring else random_move(match.state, rng))
    return match


def events_in(match, highlight):
    replay = Replay(match)
    replay.go_to(highlight.first)
    return [beat.event for beat in replay.go_to(highlight.last)]


@pytest.mark.parametrize("seed", range(12))
def test_the_highlight_holds_the_deciding_moment_and_no_election_beside_it(seed):
    seats = {name: Seat() for name in CORPORATIONS[: 2 + seed % 3]}
    match = played_out(new_games.plutocracy(Random(seed), seats, False, VARIANTS[: seed % 4]), seed)
    highlight, deciding = best_highlight(match), story_of(match).deciding
    shown = events_in(match, highlight)
    assert highlight.event is None or highlight.event in shown
    if deciding:
        assert highlight.event == deciding.event
        assert turns_of(match)[highlight.turn - 1] <= deciding.move < turns_of(match)[highlight.turn]
    if highlight.event and highlight.event.kind in ("seat", "join", "sell"):
        assert not any(isinstance(event, ElectionBegan) for event in shown)


def test_a_quick_games_story_is_the_peoples():
    kinds = set()
    for seed, start in enumerate(quick_starts(3, False)[:16]):
        match = played_out(Record("plutocracy", dict(start.setup), list(start.moves), {}), seed, idle=seed % 2)
        story, opening = story_of(match), len(start.moves)
        assert opening <= best_highlight(match).first and (not story.deciding or story.deciding.move >= opening)
        assert story.prologue.time == start.position().now
        assert story.steps[-1].councilors == tuple(match.state.councilors)
        if story.led_throughout:
            assert forecast_leaders(start.position()) == politics.ranking(match.state)[:1] and not story.deciding
        flights = [award.figure for award in story.awards if award.kind == "flights"]
        assert sum(flights) <= sum(move.verb == "fly" for move in match.record.moves[opening:])
        kinds.add(story.led_throughout)
    assert kinds == {False, True}


@pytest.mark.parametrize("game", ["plutocracy", "passengers-solo", "micro-space-empire"])
def test_a_game_that_is_cut_off_anywhere_has_a_highlight_and_turns_that_join_up(game):
    record = finished(game)
    for count in (*range(12), *range(12, len(record.moves), 17)):
        match = match_of(Record(game, record.setup, record.moves[:count], {}))
        best, turns = best_highlight(match), [highlight_of_turn(match, n) for n in range(1, len(turns_of(match)))]
        assert 0 <= best.first <= best.last <= len(match.record.moves) and bool(best.turn) == bool(turns)
        assert [each.last for each in turns] == [*(each.first for each in turns[1:]), len(match.record.moves)][
            : len(turns)
        ]
        assert all(each.first < each.last for each in turns)


def test_a_solo_games_best_moment_is_its_largest_delivery():
    match = match_of(finished("passengers-solo"))
    most = max(event.passengers for event in match.history if isinstance(event, SoloDelivered))
    assert best_highlight(match).event.passengers == most
