"""Everything that is left to luck: set-ups, cards and dice."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from game.rules.board import PATHS, PLANETS, WORLDS
from game.rules.core import Game
from game.rules.moves import Move
from game.rules.plutocracy.setups import ARRANGEMENTS, rolled_setup
from game.rules.plutocracy.tables import DIE, FAVORS, FAVORS_IN_PLAY


def random_setup(
    rng: Random, players: Sequence[str], variants: Iterable[str] = (), favors: Iterable[str] = ()
) -> dict[str, Any]:
    """The rulebook's random set-up, with the players in the order given."""
    rolls = [rng.randint(1, DIE) for _ in PLANETS]
    return rolled_setup(players, rng.choice(ARRANGEMENTS), rolls, variants, favors)


def random_favors(rng: Random) -> list[str]:
    return rng.sample(FAVORS, FAVORS_IN_PLAY)


def random_places(rng: Random) -> tuple[int, ...]:
    return tuple(rng.randrange(len(PATHS[world])) for world in WORLDS)


def pick(state: Game, seed: int, drawn: int | str) -> Move:
    """The outcome of the chance move that `drawn` names or numbers.

    It depends on nothing else, so a reloaded game draws the same cards, and neither undoing nor the order of
    a player's own moves gives a second try at a die. Seeding with text and `random()` are the parts of the
    generator that Python keeps the same in every version.
    """
    odds = state.odds()
    left = Random(f"{seed}/{drawn}").random() * sum(weight for _, weight in odds)
    for move, weight in odds:
        left -= weight
        if left < 0:
            return move
    return odds[-1][0]
