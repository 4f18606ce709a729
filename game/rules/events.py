"""The base class of the events that `Game.apply` reports to a watcher."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, Final

NOBODY: Final = -2
"""The value of `turn` once the game is over, and of `who` in an event that is no player's doing."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has just happened. An event that is a player's doing declares `who` again, as its first field."""

    kind: ClassVar[str]
    """One word for the class, unique within a game. Prefer `isinstance` or `match`, which mypy checks."""
    who: int = field(default=NOBODY, init=False, repr=False)


Watcher = Callable[[Event], None]
"""Called after each event, when the state already shows it, so a copy taken then is a frame to animate."""
