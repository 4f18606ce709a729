"""Thinking that is the same on every machine."""

from itertools import count
from random import Random

from game.opponents import plutocracy


def ticking():
    """A clock that gains a second whenever it is read, so that a budget in seconds is one in nodes."""
    return count().__next__


def turn(state, level="expert", nodes=60, seed=0):
    """The opponent's moves, as a record writes them."""
    return [str(move) for move in plutocracy.choose(state, level, nodes, Random(seed), ticking())]
