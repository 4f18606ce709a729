"""The one interface that all three games share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Final, NamedTuple, Self

from game.rules.events import NOBODY as NOBODY
from game.rules.events import Event as Event
from game.rules.events import Watcher as Watcher
from game.rules.moves import Move
from game.rules.words import N_, IllegalMove

CHANCE: Final = -1
"""The value of `turn` while a card is to be drawn or a die rolled."""

GAME_OVER = N_("The game is over.")
NOT_THIS_GAME = N_("That move is not part of this game.")

Setup = Mapping[str, Any]


class Outcome(NamedTuple):
    """How a game ended."""

    winner: int | None
    """None if a solo game was lost, or every corporation was removed."""
    points: tuple[int, ...]
    """For each player: Councilors, passengers delivered, or the empire's score."""


class Game(ABC):
    """A position. Chance is a move like any other, so a position holds no secrets."""

    __slots__ = ()

    NAME: ClassVar[str]
    """The game's name in a record."""
    SETUP_KEYS: ClassVar[tuple[str, ...]] = ()
    """Those that `from_setup` reads."""
    TURN_ENDS: ClassVar[tuple[type[Event], ...]] = ()
    """The events that close a turn. Undo stops there, and the turn clock starts again."""

    players: tuple[str, ...]
    """Corporations in seat order, or `("player",)` in a solo game."""
    turn: int
    """An index into `players`, CHANCE or NOBODY."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: Setup) -> Self:
        """The position before the first move. Raises BadSetup."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Every choice, or every outcome of chance. A destination is listed once, without a wait."""

    @abstractmethod
    def why_not(self, move: Move) -> str | None:
        """The reason, as a translatable English sentence, why the move is illegal; None if it is legal."""

    @abstractmethod
    def apply(self, move: Move, watch: Watcher | None = None) -> None:
        """Make a move that is known to be legal, and run on to the next choice or chance."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The state as `replay --json` prints it."""

    def odds(self) -> list[tuple[Move, int]]:
        """When it is CHANCE's turn: each outcome with its weight."""
        return [(move, 1) for move in self.legal_moves()]

    @property
    def chance_source(self) -> str:
        """When it is CHANCE's turn: which pile or die is asked. Each has its own sequence of luck."""
        return ""

    @property
    def timeout(self) -> Move | None:
        """The move that the turn clock makes when it runs out; None in a game without a clock."""
        return None

    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return Outcome(None, (0,) * len(self.players)) if self.over else None

    def takes_turns(self, player: int) -> bool:
        """False once a player has left the game for good."""
        return not self.over

    def play(self, move: Move, watch: Watcher | None = None) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        self.apply(move, watch)

    def after(self, *moves: Move) -> Self:
        """A copy on which these moves, which are known to be legal, have been made."""
        following = self.copy()
        for move in moves:
            following.apply(move)
        return following

    @property
    def over(self) -> bool:
        return self.turn == NOBODY

    @property
    def turn_name(self) -> str | None:
        if self.turn < 0:
            return None if self.over else "chance"
        return self.players[self.turn]
