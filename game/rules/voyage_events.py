"""The events that Plutocracy and Passengers Solo share."""

from dataclasses import dataclass

from game.rules.events import Event


@dataclass(frozen=True, slots=True)
class Tick(Event):
    kind = "tick"
    time: int


@dataclass(frozen=True, slots=True)
class ShipPlaced(Event):
    kind = "start"
    who: int
    world: str


@dataclass(frozen=True, slots=True)
class Departed(Event):
    """The ship reaches the hex `destination` at the time `lands`, and its owner acts again at `acts`."""

    kind = "fly"
    who: int
    origin: str
    destination: str
    lands: int
    acts: int


@dataclass(frozen=True, slots=True)
class Rotation(Event):
    """Every body has moved on."""

    kind = "rotate"


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    kind = "turn"
    who: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    kind = "end"
