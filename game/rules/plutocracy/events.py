"""The events of Plutocracy, beside those of every voyage."""

from game.rules.events import TypedEvent, kept_in


class Bid(TypedEvent, kind="bid"):
    """Places are counted from 1."""

    who: int
    place: int = kept_in("number")
    time: int = kept_in("amount")


class Outbid(TypedEvent, kind="outbid"):
    who: int
    place: int = kept_in("number")


class AuctionClosed(TypedEvent, kind="auction"):
    """The bids have taken effect."""


class Sold(TypedEvent, kind="sell"):
    who: int
    resource: str = kept_in("name")
    units: int = kept_in("number")
    total: int = kept_in("amount")
    planet: str = kept_in("other")


class Bought(TypedEvent, kind="buy"):
    who: int
    resource: str = kept_in("name")
    units: int = kept_in("number")
    total: int = kept_in("amount")
    planet: str = kept_in("other")


class PricesMoved(TypedEvent, kind="prices"):
    pass


class SeatTaken(TypedEvent, kind="seat"):
    who: int
    planet: str = kept_in("name")
    seat: int = kept_in("number")
    price: int = kept_in("amount")


class ElectionBegan(TypedEvent, kind="elect"):
    """Elections are counted from 1."""

    election: int = kept_in("number")


class CouncilorsGained(TypedEvent, kind="councilor"):
    """The source is a planet, or the favor Election Fraud."""

    who: int
    source: str = kept_in("name")
    councilors: int = kept_in("number")


class AlienSaved(TypedEvent, kind="rescue"):
    who: int


class Joined(TypedEvent, kind="join"):
    who: int
    society: str = kept_in("name")
    councilors: int = kept_in("number")


class Retired(TypedEvent, kind="retire"):
    who: int


class Overrun(TypedEvent, kind="timeout"):
    """The player's own THE END has moved back."""

    who: int
    own_end: int = kept_in("number")


class Removed(TypedEvent, kind="removed"):
    """The cause is "sun" or "time"."""

    who: int
    cause: str = kept_in("name")


class PassengerDrawn(TypedEvent, kind="draw"):
    bound_for: str = kept_in("name")
    world: str = kept_in("other")


class PassengerDiscarded(TypedEvent, kind="discard"):
    """The passenger was drawn for their own world."""

    bound_for: str = kept_in("name")
    world: str = kept_in("other")


class Boarded(TypedEvent, kind="board"):
    who: int
    bound_for: str = kept_in("name")
    world: str = kept_in("other")


class Delivered(TypedEvent, kind="deliver"):
    who: int
    world: str = kept_in("name")


class FavorTaken(TypedEvent, kind="favor"):
    who: int
    favor: str = kept_in("name")
    fee: int = kept_in("number")
    coins: int = kept_in("amount")


class FavorReturned(TypedEvent, kind="return"):
    """It was given back unused."""

    who: int
    favor: str = kept_in("name")


class FavorUsed(TypedEvent, kind="use"):
    who: int
    favor: str = kept_in("name")


class SubsidyPaid(TypedEvent, kind="subsidy"):
    who: int
    money: int = kept_in("amount")


class Transmuted(TypedEvent, kind="alchemy"):
    """Each is three resources, with commas between them."""

    who: int
    given: str = kept_in("name")
    taken: str = kept_in("other")


class Speculated(TypedEvent, kind="speculation"):
    who: int
    resource: str = kept_in("name")
    units: int = kept_in("number")
    planet: str = kept_in("other")


class DieRolled(TypedEvent, kind="roll"):
    who: int
    favor: str = kept_in("name")
    die: int = kept_in("number")
    proceeds: int = kept_in("amount")
