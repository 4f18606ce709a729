"""What has happened in a challenge since its opening."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.rules.core import Event

E = TypeVar("E", bound=Event)


@dataclass
class Run:
    player: int
    """The person's seat."""
    start: Any
    """The position after the opening."""
    state: Any
    events: list[Event] = field(default_factory=list)
    over: bool = False
    """The game has ended, or the challenge has reached its limit."""

    def own(self, kind: type[E]) -> list[E]:
        """The person's events of a kind."""
        return [event for event in self.events if isinstance(event, kind) and event.who == self.player]

    @property
    def others(self) -> list[int]:
        return [player for player in range(len(self.state.players)) if player != self.player]
