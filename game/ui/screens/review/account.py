"""A study in the players' words, as the review shows it for any game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.career.puzzles import Puzzle
from game.match.thinker import Job, Thinker
from game.rules.moves import Move
from game.text.message import Words
from game.ui.board.voyage.caption import Caption
from game.ui.toolkit.panel import Item
from sprites.theme import Colour

S = TypeVar("S")


class Curve(NamedTuple):
    heights: Sequence[float]
    """Before each turn and at the end, from 0 at the foot of the graph to 1 at its top."""
    colour: Colour
    icon: str = ""
    chosen: Sequence[float] = ()
    """In a solo game: after each turn's choice, before its luck."""
    by_luck: Sequence[bool] = ()
    """Whether cards or dice followed that choice."""


class Chart(NamedTuple):
    curves: Sequence[Curve]
    scale: tuple[str, str, str]
    """The labels at the foot, half way and at the top."""
    costly: Sequence[int]
    """The turns that are marked."""
    totals: tuple[str, str] | None = None
    """In a solo game: what the choices cost in all, and what luck brought. Either may be empty."""
    praised: Sequence[int] = ()


class Remark(NamedTuple):
    """What the board shows beside a position."""

    caption: Caption | None = None
    played: Sequence[Move] = ()
    better: Sequence[Move] = ()
    worse: Sequence[Move] = ()


class Moment(NamedTuple):
    """A turn that has a tab of its own."""

    key: str
    turn: int
    icon: str
    label: Words
    headline: Words
    detail: Words
    remark: Remark
    puzzle: Puzzle | None = None


class Account(NamedTuple):
    chart: Chart
    moments: Sequence[Moment]
    remarks: Mapping[int, Remark] = {}
    """For the turns of the plain replay."""
    figures: Sequence[str] = ()
    """The outlook before each turn."""
    notes: Sequence[Mapping[int, Sequence[Item]]] = ()
    """Before each turn and at the end, for the players' panels."""


class Analyst(Protocol[S]):
    """Has one game studied, and words what is found. It knows nothing of boards or devices."""

    starts: list[int]
    """How many moves had been made before each turn, and at the end."""

    def ask(self, thinker: Thinker) -> Job[S]: ...

    def account(self, study: S) -> Account: ...

    def graph_title(self) -> str: ...

    def turn_title(self, turn: int) -> str: ...

    def turn_in_words(self, turn: int) -> str:
        """What was played."""
