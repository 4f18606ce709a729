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
class Fact(Generic[W]):
    """A line of a profile, such as "sell Oxygen" and "5 S€"."""

    words: tuple[Span[W], ...]
    value: tuple[Span[W], ...] = ()
    marked: bool = False
    """The reader can make use of it."""


@dataclass(frozen=True, slots=True)
class Profile(Generic[W]):
    """A player, a world, an election, or something that is on display."""

    key: str
    icon: str
    title: W
    figure: tuple[Span[W], ...] = ()
    """Beside the title: a score, or when one would arrive."""
    facts: tuple[Fact[W], ...] = ()
    holds: tuple[tuple[Span[W], ...], ...] = ()
    """Money, cargo and passengers; of an election, what each player has gained."""
    about: tuple[W, ...] = ()
    """Paragraphs for whoever asks."""
    lit: bool = False
    """The player on turn, the chosen world, or the election whose results are coming in."""
    open: bool = False
    """A world that can be chosen now."""
    note: W | None = None
    """What a player last did."""


@dataclass(frozen=True, slots=True)
class MapPiece:
    """A body or a ship."""

    key: str
    spot: str
    name: str = ""
    flag: str = ""
    """The corporation that leads its parliament."""
    under_way: bool = False
    """A ship whose owner acts there only later."""


@dataclass(frozen=True, slots=True)
class MapRoute:
    start: str
    goal: str
    leg: int = 0
    """Its number, if it is a leg of a sketch."""
    barred: bool = False
    meets: MapPiece | None = None
    """A body that is yet to come to the goal."""


@dataclass(frozen=True, slots=True)
class Chart:
    """The map of a voyage. Places are the names of spots."""

    bodies: tuple[MapPiece, ...]
    ships: tuple[MapPiece, ...]
    end: int
    track: tuple[tuple[int, str], ...]
    """The field and the icon of each disk and coming event, in acting order."""
    routes: tuple[MapRoute, ...] = ()
    hexes: tuple[tuple[str, str], ...] = ()
    """While the planner is open, the spots that can be aimed at, each with its words."""


@dataclass(frozen=True, slots=True)
class SeatView:
    game: str
    player: int
    livery: str
    language: str
    over: bool
    status: SpanLine
    """Who is to move, or how the game has ended."""
    notices: tuple[Profile[str], ...]
    """The time, what comes next, and what is on display."""
    standing: tuple[Profile[str], ...]
    worlds: tuple[Profile[str], ...]
    """Always in the same order."""
    elections: tuple[Profile[str], ...]
    """The newest first."""
    chart: Chart | None
    news: tuple[SpanLine, ...]
    """What has just happened, the newest first."""
    choices: Choices | None = None
    awaited: bool = False
    """The game waits for this seat's move or answer."""
    can_plan: bool = False
    """With no choices, the command "other" opens the planner."""
    hint: str = ""
    can_hint: bool = False
    refusal: str = ""
    """Why the last command did nothing."""
