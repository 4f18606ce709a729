"""The events of Plutocracy, beside those of every voyage."""

from dataclasses import dataclass
from typing import Literal

from game.rules.events import Event

RemovalCause = Literal["sun", "time"]


@dataclass(frozen=True, slots=True)
class Bid(Event):
    """Places are counted from 1."""

    kind = "bid"
    who: int
    place: int
    time: int


@dataclass(frozen=True, slots=True)
class Outbid(Event):
    kind = "outbid"
    who: int
    place: int


@dataclass(frozen=True, slots=True)
class AuctionClosed(Event):
    """The bids have taken effect."""

    kind = "auction"


@dataclass(frozen=True, slots=True)
class Sold(Event):
    kind = "sell"
    who: int
    resource: str
    units: int
    total: int
    planet: str


@dataclass(frozen=True, slots=True)
class Bought(Event):
    kind = "buy"
    who: int
    resource: str
    units: int
    total: int
    planet: str


@dataclass(frozen=True, slots=True)
class PricesMoved(Event):
    kind = "prices"


@dataclass(frozen=True, slots=True)
class SeatTaken(Event):
    kind = "seat"
    who: int
    planet: str
    seat: int
    price: int


@dataclass(frozen=True, slots=True)
class ElectionBegan(Event):
    """Elections are counted from 1."""

    kind = "elect"
    election: int


@dataclass(frozen=True, slots=True)
class CouncilorsGained(Event):
    """The source is a planet, or the favor Election Fraud."""

    kind = "councilor"
    who: int
    source: str
    councilors: int


@dataclass(frozen=True, slots=True)
class AlienSaved(Event):
    kind = "rescue"
    who: int


@dataclass(frozen=True, slots=True)
class Joined(Event):
    kind = "join"
    who: int
    society: str
    councilors: int


@dataclass(frozen=True, slots=True)
class Retired(Event):
    kind = "retire"
    who: int


@dataclass(frozen=True, slots=True)
class Overrun(Event):
    """The player's own THE END has moved back."""

    kind = "timeout"
    who: int
    own_end: int


@dataclass(frozen=True, slots=True)
class Removed(Event):
    """The player's ship has fallen into the Sun, or their time has run out."""

    kind = "removed"
    who: int
    cause: RemovalCause


@dataclass(frozen=True, slots=True)
class PassengerDrawn(Event):
    kind = "draw"
    bound_for: str
    world: str


@dataclass(frozen=True, slots=True)
class PassengerDiscarded(Event):
    """The passenger was drawn for their own world."""

    kind = "discard"
    bound_for: str
    world: str


@dataclass(frozen=True, slots=True)
class Boarded(Event):
    kind = "board"
    who: int
    bound_for: str
    world: str


@dataclass(frozen=True, slots=True)
class Delivered(Event):
    kind = "deliver"
    who: int
    world: str


@dataclass(frozen=True, slots=True)
class FavorTaken(Event):
    kind = "favor"
    who: int
    favor: str
    fee: int
    coins: int


@dataclass(frozen=True, slots=True)
class FavorReturned(Event):
    """It was given back unused."""

    kind = "return"
    who: int
    favor: str


@dataclass(frozen=True, slots=True)
class FavorUsed(Event):
    kind = "use"
    who: int
    favor: str


@dataclass(frozen=True, slots=True)
class SubsidyPaid(Event):
    kind = "subsidy"
    who: int
    money: int


@dataclass(frozen=True, slots=True)
class Transmuted(Event):
    """Alchemy has turned three units of cargo into three others."""

    kind = "alchemy"
    who: int
    given: tuple[str, ...]
    taken: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Speculated(Event):
    kind = "speculation"
    who: int
    resource: str
    units: int
    planet: str


@dataclass(frozen=True, slots=True)
class DieRolled(Event):
    kind = "roll"
    who: int
    favor: str
    die: int
    proceeds: int
