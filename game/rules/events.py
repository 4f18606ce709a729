"""What a watcher is told: one shape for every event, and a class for each kind that names its fields."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, ClassVar, Final, Literal, NamedTuple, Self, dataclass_transform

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
Slot = Literal["name", "number", "amount", "other"]


class Event(NamedTuple):
    """Something that has just happened. Each kind has a `TypedEvent` class, which says what these fields hold."""

    kind: Kind
    who: int = NOBODY
    name: str = ""
    number: int = 0
    amount: int = 0
    other: str = ""


Watcher = Callable[[Event], None]
"""Called after each event, when the state already shows it, so a copy taken then is a frame to animate."""


def kept_in(slot: Slot) -> Any:
    """Declare a field of a typed event, and which of `Event`'s fields holds it."""
    return Event._fields.index(slot)


@dataclass_transform(frozen_default=True, field_specifiers=(kept_in,))
class TypedEvent(Event):
    """Declared and built like a dataclass, and equal to the plain `Event` with the same values.

    >>> class Bid(TypedEvent, kind="bid"):
    ...     who: int
    ...     time: int = kept_in("amount")
    >>> Bid(1, time=5).time
    5
    >>> Bid(1, time=5) == Event("bid", 1, amount=5)
    True
    """

    _blank: ClassVar[Event]
    _positions: ClassVar[dict[str, int]]

    def __init_subclass__(cls, kind: Kind) -> None:
        cls._blank = Event(kind)
        cls._positions = {}
        for field in cls.__annotations__:
            position = Event._fields.index(field) if field == "who" else vars(cls)[field]
            cls._positions[field] = position
            setattr(cls, field, property(itemgetter(position)))

    def __new__(cls, *values: object, **named: object) -> Self:
        fields: list[Any] = list(cls._blank)
        for field, value in (*zip(cls._positions, values, strict=False), *named.items()):
            fields[cls._positions[field]] = value
        return tuple.__new__(cls, fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)
