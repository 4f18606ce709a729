"""Why one turn is better than another: the autopilot plays both on, from deal to deal, until a figure tells.

Any cards that are dealt on the way are guessed, so nothing here depends on those that really came.
"""

import math
from collections.abc import Iterator
from itertools import islice, takewhile
from random import Random
from typing import Final, NamedTuple

from game.opponents.decisions import NO_CLEAR_GAIN, Rationale
from game.opponents.solo.autopilot import choose
from game.rules.board import BODIES
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.solo import Solo
from game.rules.words import N_, Problem

_DEALS: Final = 3
"""The lines are compared at no more than so many."""
_GUESSES: Final = 4
"""The gain is an average over many futures, and need not show in the first."""
_FIGURES: Final = (
    (1, N_("Passengers delivered by time {time}, played on: {this} instead of {that}.")),
    (-1, N_("Passengers left waiting at time {time}, played on: {this} instead of {that}.")),
    (-1, N_("Queues that fill up at time {time}, played on: {this} instead of {that}.")),
)
"""Each with the sign of a gain."""


class _AtADeal(NamedTuple):
    """A line at the moment when a deal is due."""

    state: Solo
    moves: tuple[Move, ...]

    @property
    def figures(self) -> tuple[int, int, int]:
        return self.state.delivered, sum(map(len, self.state.waiting)), len(self.state.full_worlds(2))

    @property
    def is_safe(self) -> bool:
        return self.state.loss_ahead([self.state.now]) is None


def guessed_card(state: Solo, rng: Random) -> Move:
    draws, weights = zip(*state.odds(), strict=True)
    card: Move = rng.choices(draws, weights)[0]
    return card


def _deals(state: Solo, turn: list[Move], guess: int) -> Iterator[_AtADeal]:
    state, moves, cards, guesses = state.after(*turn), [*turn], Random(guess), Random(guess)
    while True:
        while state.turn >= 0:
            moves += (turn := choose(state, "normal", math.inf, guesses))
            state = state.after(*turn)
        yield _AtADeal(state, tuple(moves))
        time = state.now
        while state.turn == CHANCE and state.now == time:
            moves.append(guessed_card(state, cards))
            state = state.after(moves[-1])
        if state.over:
            return


def _difference(ours: _AtADeal, theirs: _AtADeal) -> Problem | None:
    time = ours.state.now
    if loss := theirs.state.loss_ahead([time]):
        if loss.no_card_left:
            return Problem(N_("Played on, the deck then has enough cards at time {time}."), time=time)
        words = N_("Played on, the queue on {world} then has room at time {time}.")
        return Problem(words, world=BODIES[loss.full_world], time=time)
    for (sign, words), this, that in zip(_FIGURES, ours.figures, theirs.figures, strict=True):
        if sign * (this - that) > 0:
            return Problem(words, time=time, this=this, that=that)
    return None


def contrast(state: Solo, better: list[Move], played: list[Move]) -> Rationale:
    for guess in range(_GUESSES):
        deals = zip(_deals(state, better, guess), _deals(state, played, guess), strict=False)
        for ours, theirs in takewhile(lambda pair: pair[0].is_safe, islice(deals, _DEALS)):
            if words := _difference(ours, theirs):
                return Rationale(words, (ours.moves, theirs.moves))
    return Rationale(Problem(NO_CLEAR_GAIN), (tuple(better), tuple(played)))
