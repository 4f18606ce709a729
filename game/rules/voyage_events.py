"""The events that Plutocracy and Passengers Solo share."""

from game.rules.events import TypedEvent, kept_in


class Tick(TypedEvent, kind="tick"):
    time: int = kept_in("number")


class ShipPlaced(TypedEvent, kind="start"):
    who: int
    world: str = kept_in("name")


class Flight(TypedEvent, kind="fly"):
    """The ship reaches the hex `destination` at the time `lands`, and its owner acts again at `acts`."""

    who: int
    origin: str = kept_in("other")
    destination: str = kept_in("name")
    lands: int = kept_in("amount")
    acts: int = kept_in("number")


class Rotation(TypedEvent, kind="rotate"):
    """Every body has moved on."""


class TurnBegan(TypedEvent, kind="turn"):
    who: int


class GameEnded(TypedEvent, kind="end"):
    pass
