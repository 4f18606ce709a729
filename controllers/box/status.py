"""How the search for a timer box stands."""

from dataclasses import dataclass
from enum import StrEnum, auto


class BoxState(StrEnum):
    SEARCHING = auto()
    """No known board is plugged in, or one has been asked and has had no time to answer."""
    CONNECTED = auto()
    BUSY = auto()
    NO_PERMISSION = auto()
    NOT_FOUND = auto()
    BAD_PORT = auto()
    """The name is neither a serial port nor a URL that pyserial understands."""
    NO_ANSWER = auto()
    WRONG_VERSION = auto()


@dataclass(frozen=True)
class BoxStatus:
    state: BoxState
    port: str = ""
    group: str = ""
    """With NO_PERMISSION, the group that may use the port, if there is one to join."""
    version: int = 0
    """With WRONG_VERSION, the protocol that the box speaks."""
