"""What a player wants, whatever the device."""

from enum import StrEnum, auto
from typing import NamedTuple

KEYBOARD = "keyboard"
MOUSE = "mouse"
TOUCH = "touch"
BOX = "box"


class Action(StrEnum):
    UP = auto()
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    CONFIRM = auto()
    BACK = auto()
    LESS = auto()
    MORE = auto()
    OTHER = auto()
    EXPLAIN = auto()
    OVERVIEW = auto()
    PAUSE = auto()

    HOVER = auto()
    """The mouse moved with no button down."""
    PRESS = auto()
    """A finger or the mouse button went down."""
    DRAG = auto()
    RELEASE = auto()
    """The pointer came up after its PRESS."""
    CANCEL = auto()
    """The pointer is gone without a RELEASE that counts: focus was lost, or it was a resting palm."""

    CONNECTED = auto()
    LOST = auto()

    BOX_PRESS = auto()
    BOX_HOLD = auto()


DIRECTIONS = (Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT)
"""Clockwise, so that a quarter turn is a step along this tuple."""


class Intent(NamedTuple):
    action: Action
    source: str
    """KEYBOARD, MOUSE, TOUCH, BOX, or a pad's name such as "pad-1", which it keeps when it is plugged in again."""
    position: tuple[float, float] | None = None
    """For pointers, in pixels of the window's surface."""
    pointer: int = 0
    """Tells fingers apart."""
    repeat: bool = False
    """Made by holding a key, button or stick."""
