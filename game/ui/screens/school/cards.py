"""What the coach's card holds, and the facts from which a lesson chooses it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple

from game.career.challenge import Challenge
from game.career.run import Run
from game.match.match import G
from game.rules.moves import Move
from game.text import Words


class InputHint(Enum):
    """Which presses the card spells out."""

    NOTHING = auto()
    CHOOSE = auto()
    AMOUNT = auto()
    FLY = auto()
    OTHER_WAY = auto()
    WAIT = auto()
    UNDO = auto()


class CoachCard(NamedTuple):
    title: Words
    words: Words
    task: Words
    spotlight: tuple[str, ...] = ()
    """What is framed: the keys of `spotlight.VoyageTargets`, or in the Empire parts of its layout."""
    hint: InputHint = InputHint.NOTHING
    warning: bool = False


@dataclass(frozen=True)
class LessonPosition(Generic[G]):
    """A position in a lesson, and what has led to it."""

    challenge: Challenge
    run: Run
    state: G

    @property
    def player(self) -> int:
        return self.challenge.player


class Mistake(NamedTuple, Generic[G]):
    """A move of the learner's that has put a star out of reach."""

    before: LessonPosition[G]
    move: Move
    later: LessonPosition[G]
    """After the move and whatever chance has added to it."""
    better: tuple[Move, ...]
    """The line that was the best until then."""

    @property
    def after(self) -> G:
        return self.later.state
