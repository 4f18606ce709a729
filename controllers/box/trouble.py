"""What can go wrong in installing the firmware."""

from enum import StrEnum, auto

from controllers.box.status import BoxStatus
from controllers.text import printable


class Trouble(StrEnum):
    UNREADABLE = auto()
    NOT_UF2 = auto()
    INCOMPLETE = auto()
    OTHER_BOARD = auto()
    NOT_MICROPYTHON = auto()
    DRIVE = auto()
    NO_RESTART = auto()
    """MicroPython has been copied, but no port has come."""
    PORT = auto()
    NO_PROMPT = auto()
    NO_RESET = auto()
    STALLED = auto()
    """The board is silent or does not read, or its port does not open."""
    GARBLED = auto()
    NOT_HELD = auto()
    OTHER_PROGRAM = auto()
    NO_COPY = auto()
    INTERRUPTED = auto()
    MISWRITTEN = auto()
    NO_START = auto()


class FlashError(Exception):
    def __init__(self, trouble: Trouble, status: BoxStatus | None = None, **values: str) -> None:
        """`status` goes with PORT."""
        super().__init__(trouble, values)
        self.trouble = trouble
        self.status = status
        self.values = {key: printable(value) for key, value in values.items()}
