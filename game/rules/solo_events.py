"""The events of Passengers Solo, beside those of every voyage. A card is named as in a record: "mars*"."""

from game.rules.events import TypedEvent, kept_in


class DealBegan(TypedEvent, kind="deal"):
    pass


class Queued(TypedEvent, kind="draw"):
    card: str = kept_in("name")
    world: str = kept_in("other")


class Discarded(TypedEvent, kind="discard"):
    """The card was drawn for its own world."""

    card: str = kept_in("name")
    world: str = kept_in("other")


class Skipped(TypedEvent, kind="skip"):
    """The world gets no passenger."""

    world: str = kept_in("other")


class Boarded(TypedEvent, kind="board"):
    who: int
    card: str = kept_in("name")
    seat_class: str = kept_in("other")


class Delivered(TypedEvent, kind="deliver"):
    who: int
    world: str = kept_in("name")
    passengers: int = kept_in("number")
