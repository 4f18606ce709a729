"""`SeatView`: what one seat sees and may do now, as plain data in its language. `dataclasses.asdict` makes it JSON."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

W = TypeVar("W", covariant=True)

Mode = Literal["waiting", "turn", "planner", "sketch", "question"]


@dataclass(frozen=True, slots=True)
class Span(Generic[W]):
    """An icon, a few words, or both. In a view the words are a `str`; before that they may be messages."""

    text: W
    icon: str = ""
    """With "@" before its name, a body."""
    tone: str = ""
    """Muted, good, warning, danger, gold or sketch, or the key of a body or a corporation."""
    strong: bool = False
    short: W | None = None
    """What to say instead where there is no room."""


SpanLine = tuple[Span[str], ...]


@dataclass(frozen=True, slots=True)
class Tab:
    """A step, as far as it is seen while another is chosen."""

    key: str
    icon: str
    label: str
    title: str
    """Over a short label."""
    badges: tuple[str, ...]
    why_not: str
    about: str
    """The rule behind it."""


@dataclass(frozen=True, slots=True)
class Detail:
    """The chosen step: what it costs and brings."""

    key: str
    headline: str
    words: str
    figures: tuple[SpanLine, ...]
    """In place of the words."""
    outlook: tuple[SpanLine, ...]
    """What it would lead to."""
    why_not: str
    alarm: bool
    verb: str
    """What confirming is called. Empty if it does nothing."""
    tentative: bool
    """Confirming changes only the sketch."""
    unit: str | None
    """If it can be adjusted, the icon of what changes."""
    move: str
    """What confirming would play, as a record writes it."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What a seat has in hand. The answers to a question are steps like any others."""

    mode: Mode
    steps: tuple[Tab, ...]
    chosen: Detail
    question: str
    """Its key, such as "favor" or "ready"."""
    title: str
    """Of the question."""
    lines: tuple[SpanLine, ...]
    """What has to be read before answering it."""
    labels: tuple[tuple[str, str], ...]
    """The commands "adjust", "other" and "back", as far as they do anything now, each with a word for what."""
    sketch: tuple[tuple[SpanLine, ...], ...]
    """Stop by stop."""


@dataclass(frozen=True, slots=True)
class Profile(Generic[W]):
    """A player or a world."""

    key: str
    title: W
    lines: tuple[tuple[Span[W], ...], ...]


@dataclass(frozen=True, slots=True)
class SeatView:
    game: str
    player: int
    language: str
    over: bool
    status: SpanLine
    """Who is to move, or how the game has ended."""
    standing: tuple[Profile[str], ...]
    worlds: tuple[Profile[str], ...]
    """Always in the same order."""
    choices: Choices | None
    news: tuple[SpanLine, ...]
    """What has just happened, the newest first."""
    hint: str
    refusal: str
    """Why the last command did nothing."""
    seconds: int | None
    """Left on this seat's clock, while that runs."""
