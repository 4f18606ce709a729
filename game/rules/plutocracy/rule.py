"""How a move's rule and a variant are declared."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.rules.core import NOT_THIS_GAME, Watcher
from game.rules.moves import Move
from game.rules.plutocracy.position import Position


class Rule(NamedTuple):
    """The phase in which a verb is played, why a move with it may be illegal, and what that move does."""

    phase: str
    why_not: Callable[[Position, Move], str | None]
    apply: Callable[[Position, Move, Watcher | None], None]


class Variant(NamedTuple):
    """What a variant adds to the base game. `Variant()` adds nothing."""

    rules: Mapping[str, Rule] = {}
    """By verb. Each verb's notation is in `game.rules.moves`."""
    actions: Callable[[Position], Iterable[Move]] | None = None
    """The moves that it may offer the mover before the flight. Those that their rule refuses are left out."""
    refusal: str = NOT_THIS_GAME
    """The reason against its moves in a game without it."""
