"""What each game tells the planner of the future."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.rules.planner import Forecast
from game.rules.sketch import Call
from game.rules.voyage import Voyage
from game.seat.context import SeatContext
from game.seat.steps import Figure, figure
from game.text import Words, _

V = TypeVar("V", bound=Voyage)

TOO_LATE = figure("end", _("The challenge ends before then."), "warning")


class Danger(NamedTuple):
    question: Words
    warning: Words
    remedy: Words = ""
    """What would avert it. Only the question before the flight has room for this."""


class Arrival(NamedTuple):
    """What awaits at a destination."""

    badges: Sequence[str] = ()
    figures: Sequence[Figure] = ()


@dataclass(frozen=True)
class Foresight(Generic[V]):
    """Both are given the game as it really is, and the player who plans."""

    awaits: Callable[[SeatContext[V], int, Forecast], Arrival]
    at_a_stop: Callable[[V, int, Call], Sequence[Figure]]
    """What a sketch does there, and what is to be feared on the way."""


def happens_too_late(context: SeatContext[V], state: V, time: int) -> bool:
    """Whether a challenge is over by a time that lies ahead of a position."""
    later = state.copy()
    later.now = time
    return context.is_too_late(later)
