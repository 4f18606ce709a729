"""The events of Passengers Solo, beside those of every voyage. A card is named as in a record: "mars*"."""

from dataclasses import dataclass

from game.rules.events import Event


@dataclass(frozen=True, slots=True)
class DealBegan(Event):
    kind = "deal"


@dataclass(frozen=True, slots=True)
class Queued(Event):
    kind = "draw"
    card: str
    world: str


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """The card was drawn for its own world."""

    kind = "discard"
    card: str
    world: str


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    """The world gets no passenger."""

    kind = "skip"
    world: str


@dataclass(frozen=True, slots=True)
class SoloBoarded(Event):
    kind = "board"
    who: int
    card: str
    seat_class: str


@dataclass(frozen=True, slots=True)
class SoloDelivered(Event):
    kind = "deliver"
    who: int
    world: str
    passengers: int
