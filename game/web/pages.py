"""What a page shows, as plain data. The game makes these, and the server turns them into HTML."""

from dataclasses import dataclass

from game.seat.view import Profile, SeatView
from game.text import Names, Words


@dataclass(frozen=True, slots=True)
class Chair:
    """A seat, to somebody who is choosing one."""

    key: str
    livery: str
    holder: Words
    face: str = ""
    open: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class DoorPage:
    """For whoever is not in a game: the lobby, asking for a seat, or waiting."""

    title: Words
    words: Words
    chairs: tuple[Chair, ...] = ()
    button: Words = ""
    """If there is a form, what sends it."""
    name: str = ""
    """To fill it in with."""
    leave: Words = ""
    """If there is something to give up, the button for that."""


@dataclass(frozen=True, slots=True)
class Interruption:
    """Why the game stands still."""

    title: Words
    words: Words = ""
    button: Words = ""
    """It sends "read"."""


@dataclass(frozen=True, slots=True)
class FinalStanding:
    headline: Words
    ranking: tuple[Profile[str], ...] = ()
    notes: tuple[Words, ...] = ()


@dataclass(frozen=True, slots=True)
class GamePage:
    view: SeatView
    names: Names
    seated: bool
    """False for a watcher."""
    moves: int
    turns: int
    """How many have been made so far."""
    hidden: bool = False
    """The board is, as on the big screen, while a stopped clock would be free thinking time."""
    interruption: Interruption | None = None
    results: FinalStanding | None = None
    can_concede: bool = False
    can_take_back: bool = False
    note: Words = ""
    """Why a phone only watches."""

    @property
    def calls(self) -> bool:
        """Whether it is up to this page's player."""
        return self.seated and self.view.awaited and not self.interruption


Page = DoorPage | GamePage


@dataclass(frozen=True, slots=True)
class ClockReading:
    """It changes every second, and so travels apart from the pages."""

    seconds: int
    urgency: int
    livery: str
    running: bool
