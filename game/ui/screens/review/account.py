"""A study in the players' words, as the review shows it for any game."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.career.puzzles import Puzzle
from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents.plutocracy.readings import opening_length
from game.rules.moves import Move
from game.text import Words, _
from game.ui.board.voyage.caption import Caption
from game.ui.screens.review.authorship import unchosen_moves
from game.ui.toolkit import Item
from sprites.theme import Colour

S = TypeVar("S")
Notes = Mapping[int, Sequence[Item]]
"""For each player's panel."""


class Curve(NamedTuple):
    heights: Sequence[float]
    """Before each turn and at the end, from 0 at the foot of the graph to 1 at its top."""
    colour: Colour
    icon: str = ""
    chosen: Sequence[float] = ()
    """In a solo game: after each turn's choice, before its luck."""
    by_luck: Sequence[bool] = ()
    """Whether cards or dice followed that choice."""


class OutlookChart(NamedTuple):
    curves: Sequence[Curve]
    scale: Sequence[Words]
    """The labels at the foot, half way and at the top."""
    costly: Sequence[int]
    """The turns that are marked."""
    totals: tuple[Words, Words] | None = None
    """In a solo game: what the choices cost in all, and what luck brought. Either may be empty."""
    praised: Sequence[int] = ()
    opening: int = 0
    """So many turns were played before the people took over."""


class Annotation(NamedTuple):
    """What the board shows beside a position."""

    caption: Caption | None = None
    played: Sequence[Move] = ()
    better: Sequence[Move] = ()
    worse: Sequence[Move] = ()


class LineTurn(NamedTuple):
    moves: Sequence[Move]
    """With those of chance."""
    title: Words
    words: Words
    own: bool
    """Whether it is of the player whom the note is about."""


class BetterLine(NamedTuple):
    """What a note lets the player watch."""

    turns: Sequence[LineTurn]
    point: Words
    """What they lead to."""
    premise: Words
    """What the line takes for granted."""


class KeyMoment(NamedTuple):
    """A turn that has a tab of its own."""

    key: str
    turn: int
    icon: str
    label: Words
    headline: Words
    detail: Words
    remark: Annotation
    puzzle: Puzzle | None = None
    line: Callable[[], BetterLine] | None = None


class Account(NamedTuple):
    chart: OutlookChart
    moments: Sequence[KeyMoment]
    remarks: Mapping[int, Annotation] = {}
    """For the turns of the plain replay."""
    figures: Sequence[Words] = ()
    """The outlook before each turn."""
    notes: Sequence[Notes] = ()
    """Before each turn and at the end."""


class Analyst(ABC, Generic[S]):
    """Has one game studied, and words what is found. It knows nothing of boards or devices."""

    graph_title = _("Winning chances")

    def __init__(self, played: Match[Any], turns: Sequence[tuple[int, Any]]) -> None:
        self._start, self._moves = played.start.copy(), played.record.moves[:]
        self._unchosen = unchosen_moves(played)
        self.starts = [count for count, _state in turns]
        """How many moves had been made before each turn, and at the end."""
        self._states = [state for _count, state in turns]

    @property
    def opening(self) -> int:
        """How many turns were played before the people took over, if they did. Dealt starts are no opening."""
        turn = bisect_left(self.starts, opening_length(self._unchosen))
        return turn if len(self._start.players) < turn < len(self.starts) - 1 else 0

    def _span(self, turn: int) -> list[Move]:
        return self._moves[self.starts[turn] : self.starts[turn + 1]]

    def _not_judged(self, turn: int) -> Caption | None:
        why = self._unchosen.get(self.starts[turn])
        return Caption("log", _("This turn is not judged"), why) if why else None

    @abstractmethod
    def ask(self, thinker: Thinker) -> Job[S]: ...

    @abstractmethod
    def account(self, study: S) -> Account: ...

    @abstractmethod
    def turn_title(self, turn: int) -> Words: ...

    @abstractmethod
    def turn_in_words(self, turn: int) -> Words:
        """What was played."""
