"""The advisor's own game of Micro Space Empire on somebody's deal."""

from random import Random

from game.match.extras import Extras
from game.match.match import Match
from game.opponents.empire import choose
from game.records.record import Record
from game.rules.empire import Empire


def advisor_run(seed: int, pile_luck: bool = True) -> Match[Empire]:
    """The finished game. The advisor is given positions and never the seed, so it meets each card and die unwarned."""
    match = Match(Record(Empire.NAME, {}, [], Extras(seed=seed, pile_luck=pile_luck).to_json()), Empire())
    while not match.over:
        for move in choose(match.state, "expert", 1, Random(0)):
            match.play(move)
    return match


def advisor_score(seed: int, pile_luck: bool = True) -> int:
    """A loss counts 0."""
    return advisor_run(seed, pile_luck).state.score or 0
