"""Seeded games against rivals."""

from functools import cache
from random import Random

from game.match import new_games
from game.match.banter import remarks
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import STYLES
from game.opponents.plutocracy import choose_within
from game.rules.catalog import new_game
from game.rules.plutocracy import tables as t
from tests.support.stagecraft import up_to


def match_of(record):
    return Match(record, new_game(record.game, record.setup))


@cache
def rival_game(seed, players=2, variants=()):
    """A finished game's record. Imperial is a person, and the seed also says which rivals sit with them."""
    rivals = [Seat.of_rival(STYLES[(seed + index) % len(STYLES)], "normal") for index in range(players - 1)]
    rng = Random(seed)
    seats = dict(zip(t.CORPORATIONS, [Seat(name="Ada"), *rivals], strict=False))
    match = match_of(new_games.plutocracy(rng, seats, False, variants))
    while not match.over:
        for move in choose_within(match.state, "normal", 1, rng, match.seat.rival):
            match.play(move)
    return match.record


@cache
def remarks_by_move(seed, players=2, variants=()):
    """Each remark, under the index of the move that leads to it."""
    record = rival_game(seed, players, variants)
    state, events, found = new_game(record.game, record.setup), [], {}
    said = remarks(match_of(record))
    for index, move in enumerate(record.moves):
        state.apply(move, events.append)
        if len(events) in said:
            found[index] = said.pop(len(events))
    assert not said
    return found


def show_move(driver, record, index, sides=(0, 2, 1, 3)):
    """Open a game just before a move, make it, and skip to its end. The sides go round from the person."""
    begun = up_to(record, index)
    seats, person = record.extra["seats"], record.setup["players"].index("imperial")
    begun.extra["seats"] = [{**seat, "side": sides[(at - person) % len(seats)]} for at, seat in enumerate(seats)]
    driver.app.launch(begun)
    driver.game.flow.play(record.moves[index])
    driver.director.skip()


def bubble_of(driver):
    return next((panel for panel in driver.top.panels() if panel.name.endswith("/bubble")), None)


def let_speak(driver):
    """Until a bubble has had time to appear."""
    for _ in range(10):
        driver.step(0.1)
    return bubble_of(driver)
