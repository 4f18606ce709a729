"""The base class of the events that `Game.apply` reports to a watcher."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, Final, Literal

NOBODY: Final = -2
"""The value of `turn` once the game is over, and of `who` in an event that is no player's doing."""

# fmt: off
Kind = Literal[
    "tick", "start", "fly", "rotate", "turn", "end",
    "bid", "outbid", "auction", "sell", "buy", "prices", "seat", "elect", "councilor", "rescue", "join",
    "retire", "timeout", "removed",
    "draw", "discard", "board", "deliver", "favor", "return", "use", "subsidy", "alchemy", "speculation", "roll",
    "deal", "skip",
    "exploring", "explored", "attack", "conquered", "repelled", "passed", "collected", "traded", "built",
    "researched", "event", "found", "ignored", "target", "held", "lost", "year", "round", "over",
]
# fmt: on


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has just happened. An event that is a player's doing declares `who` again, as its first field."""

    kind: ClassVar[Kind]
    who: int = field(default=NOBODY, init=False, repr=False)


Watcher = Callable[[Event], None]
"""Called after each event, when the state already shows it, so a copy taken then is a frame to animate."""
