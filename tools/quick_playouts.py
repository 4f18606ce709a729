"""Playing a quick game's start to its end many times, and counting who wins."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.match.chance import random_favors
from game.match.quick_starts import QuickStart
from game.opponents import STYLES
from game.rules.board import PLANETS
from game.rules.moves import DEPARTURES, Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy.setups import ARRANGEMENTS
from game.rules.plutocracy.tables import DIE
from tools.arena import Turn, finish, player

Shares = NDArray[np.float64]
"""A figure for each seat."""
LEVEL = "normal"
"""Its errors of judgement vary its play."""
_UNERRING = ("hard", "expert")
"""They would play the same game every time, so each seat draws a style for each game."""
LIMIT = 0.1
"""How far a seat's wins may be from its share."""
CLOSE = 0.08
"""A start whose gap looks wider than this gets as many games again."""
_SECONDS = 0.1
"""For a turn. Only Expert uses them all."""


class Playouts:
    """The games played on from one position. The same name gives the same games, and another name other games."""

    def __init__(self, start: Plutocracy, name: str, levels: Sequence[str]) -> None:
        self._start, self._levels, self._rng = start, levels, Random(name)
        self.games = 0
        self.wins: Shares = np.zeros(len(levels))
        self._turns: Shares = np.zeros(len(levels))

    def play(self, games: int) -> "Playouts":
        for _game in range(games):
            end = finish(self._start.copy(), self._new_table(), self._rng.getrandbits(48))
            self.wins[politics.ranking(end)[:1]] += 1
        self.games += games
        return self

    def _new_table(self) -> Turn:
        styles = [self._rng.choice(STYLES) if level in _UNERRING else "" for level in self._levels]
        seats = [player(level, _SECONDS, None, style) for level, style in zip(self._levels, styles, strict=True)]

        def turn(state: Plutocracy, rng: Random) -> list[Move]:
            moves = seats[state.turn](state, rng)
            self._turns[state.turn] += moves[-1].verb in DEPARTURES
            return moves

        return turn

    @property
    def turns(self) -> Shares:
        """The mean of a game."""
        return self._turns / self.games

    @property
    def gap(self) -> float:
        return gap(self.wins / self.games)


def gap(shares: Shares) -> float:
    """How far the furthest seat is from an even share."""
    return float(np.abs(shares - 1 / len(shares)).max())


def likelihood_within(wins: Shares, limit: float) -> float:
    """That no seat's true chance is further from an even share: the mass of the Dirichlet distribution there."""
    chances = np.random.default_rng(0).dirichlet(wins, 3000)
    return float((np.abs(chances - 1 / len(wins)).max(axis=1) <= limit).mean())


def confirm(start: QuickStart, games: int, seed: int, level: str = LEVEL) -> Playouts:
    """Games that had no part in the search for the start."""
    position = start.position()
    name = f"check/{seed}/" + ";".join(map(str, start.moves))
    playouts = Playouts(position, name, [level] * len(position.players)).play(games)
    return playouts.play(games) if playouts.gap > CLOSE and level == LEVEL else playouts


def random_line(players: int, passengers: bool, rng: Random) -> str:
    """A line for the file of starts, with the rulebook's random set-up and no moves yet."""
    supplies, rolls = rng.choice(ARRANGEMENTS), [str(rng.randint(1, DIE)) for _planet in PLANETS]
    return "|".join([str(players), *map(" ".join, (supplies, rolls, random_favors(rng) if passengers else ())), ""])


def random_start(players: int, passengers: bool, name: str) -> QuickStart:
    """Of a whole game."""
    return QuickStart.parse(random_line(players, passengers, Random(name)))
