"""What a player wants, whatever the device."""

import re
from enum import StrEnum, auto
from typing import Final, NamedTuple, Self


class Device(str):
    """A keyboard, mouse, touch screen, timer box, pad or phone. It is its own name, as saves and `devices` spell it."""

    __slots__ = ()

    @classmethod
    def pad(cls, number: int) -> Self:
        return cls(f"pad-{number}")

    @classmethod
    def box(cls, number: int) -> Self:
        return cls("box" if number == 1 else f"box-{number}")

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The device of this name, if it is one that can hold a seat."""
        name = text.strip().lower()
        return cls(name) if re.fullmatch(r"keyboard|mouse|touch|pad-[0-9]{1,4}|phone-[0-9a-f]{8}", name) else None

    @property
    def is_pad(self) -> bool:
        return self.startswith("pad-")

    @property
    def pad_number(self) -> int:
        return int(self.removeprefix("pad-"))

    @property
    def is_phone(self) -> bool:
        return self.startswith("phone-")

    @property
    def is_box(self) -> bool:
        return self.startswith("box")

    @property
    def box_number(self) -> int:
        return int(self.partition("-")[2] or 1)

    @property
    def is_pointer(self) -> bool:
        return self in (MOUSE, TOUCH)

    def same_hands(self, other: "Device") -> bool:
        """Keyboard and mouse are one person's, and some touch screens report themselves as a mouse."""
        return self == other or {self, other} in ({KEYBOARD, MOUSE}, {MOUSE, TOUCH})


KEYBOARD: Final = Device("keyboard")
MOUSE: Final = Device("mouse")
TOUCH: Final = Device("touch")
BOX: Final = Device.box(1)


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

    TYPE = auto()
    """Text from a keyboard, while a screen asks for it."""

    ERASE = auto()
    """Back is being held."""
    UNBOUND = auto()
    """A key or button that has no action."""

    CONNECTED = auto()
    LOST = auto()

    BOX_PRESS = auto()
    BOX_HOLD = auto()


DIRECTIONS = (Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT)
"""Clockwise, so that a quarter turn is a step along this tuple."""


NOT_YET_A_PRESS: Final = frozenset({Action.HOVER, Action.PRESS, Action.DRAG, Action.CANCEL})
"""All that a pointer does short of its RELEASE."""

ON_REQUEST: Final = frozenset({Action.ERASE, Action.UNBOUND})
"""Only a screen that asks for these gets them."""


class Intent(NamedTuple):
    action: Action
    source: Device
    """A pad keeps its name when it is plugged in again."""
    position: tuple[float, float] | None = None
    """For pointers, in pixels of the window's surface."""
    pointer: int = 0
    """Tells fingers apart."""
    repeat: bool = False
    """Made by holding a key, button or stick."""
    text: str = ""
