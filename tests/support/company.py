"""People, and whole games played in their names."""

from datetime import date
from functools import cache
from random import Random

from game.career import admission, results
from game.match import new_games
from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Holder, Seat
from game.opponents import suggest
from game.records.book import origins
from game.rules.catalog import new_game
from game.rules.plutocracy.tables import CORPORATIONS
from tools.driver import HastyThinker

TODAY = date(2026, 12, 25)


def seat_of(person):
    return Seat(name=person.name, person=person.id)


def table(*seats, variants=()):
    """The basic set-up. Its seed is always the same, so `moves_won_by` fits it."""
    return new_games.plutocracy(Random(0), dict(zip(CORPORATIONS, seats, strict=False)), True, variants)


@cache
def moves_won_by(winner, players=2):
    """The rest of a game from the basic set-up, in which this player is far ahead."""
    for seed in range(50):
        state, moves = table(*[Seat()] * players).replay(), []
        while not state.over:
            for move in suggest(state, "normal" if state.turn == winner else "easy", 1.0, seed + len(moves)):
                state.play(move)
                moves.append(move)
        points = sorted(state.councilors)
        if state.outcome().winner == winner and points[-1] - points[-2] >= new_games.CLEAR_WIN:
            return tuple(moves)
    raise AssertionError("Normal never beat Easy")


def begin(store, record, save_id=None, today=TODAY):
    """As the game does it, without a window."""
    match = Match(record, new_game(record.game, record.setup), store.saves, save_id)
    admission.admit(match, store, today)
    match.save()
    flow = GameFlow(match, HastyThinker())
    results.keep_results(flow, store, lambda: today)
    return flow


def finish(flow, level="easy"):
    while not flow.match.over:
        for move in suggest(flow.state, level, 0.01, len(flow.match.record.moves)):
            flow.play(move)
    return flow.match


def play(store, *seats, winner=0, **extra):
    record = table(*seats)
    record.extra.update(extra)
    flow = begin(store, record)
    for move in moves_won_by(winner, len(seats)):
        flow.play(move)
    return flow.match


def launch_as_begun_here(driver, record):
    record.extra["game_id"] = f"{origins.NO_BOOK}-{driver.app.store.saves.new_id()}"
    driver.app.launch(record)


def hand_over(flow, player, level="normal"):
    """As the pause menu does it. Without a level, the seat goes to a person."""
    flow.match.seats[player].hand_to(Holder(level))
    flow.match.extras.reseated = True
    flow.match.save()


def last_move_of(driver, *seats, winner=0, leaver=None):
    """Play a game on screen, all but its last move behind the scenes, up to the results."""
    flow, moves = begin(driver.app.store, table(*seats)), moves_won_by(winner, len(seats))
    for count, move in enumerate(moves[:-1]):
        if leaver is not None and count == 20:
            hand_over(flow, leaver)
        flow.play(move)
    driver.app.launch(flow.match.record, flow.match.save_id)
    driver.game.flow.play(moves[-1])
    driver.director.cut_to(driver.state, driver.game.match.history)
    driver.step()
