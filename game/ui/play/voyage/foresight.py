"""What each game tells the planner of the future."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.rules.planner import Forecast
from game.rules.sketch import Call
from game.rules.voyage import Voyage
from game.text.message import Words
from game.ui.toolkit.panel import Icon, Phrase, Word
from sprites import theme
from sprites.text import PLAIN

V = TypeVar("V", bound=Voyage)


class Danger(NamedTuple):
    question: Words
    warning: Words
    remedy: str = ""
    """What would avert it. The dock has no room for this."""


class Outlook(NamedTuple):
    badges: Sequence[str] = ()
    phrases: Sequence[Phrase] = ()


@dataclass(frozen=True)
class Foresight(Generic[V]):
    """Both are given the position as it really is, and the player who plans."""

    awaits: Callable[[V, int, Forecast], Outlook]
    at_a_stop: Callable[[V, int, Call], Sequence[Phrase]]
    """What a sketch does there, and what is to be feared on the way."""


def phrase(icon: str, words: Words, colour: theme.Colour = theme.TEXT) -> Phrase:
    return *[Icon(icon)] * bool(icon), Word(words, colour, PLAIN)
