"""The lines that pass between the game and a timer box. docs/timer-box.md describes them."""

import re
from typing import NamedTuple

Colour = tuple[int, int, int]

VERSION = 1
FIRMWARE = 2
"""The number of the one that comes with the game. That of 1.0.0 does not tell its own."""
BAUD = 115200
LONGEST_LINE = 64
STATES = ("run", "pause", "idle")
BEEPS = ("turn", "warn", "overrun")
CHEER_SECONDS = {"election": 3.0, "winner": 6.0}
MOST_MILLISECONDS = 999_999_999

HELLO = b"HELLO\n"
ABOUT = b"ABOUT\n"
UPDATE = b"UPDATE FIRMWARE\n"
PRESS = "PRESS"
HOLD = "HOLD"

_GREETING = re.compile(r"PLUTOCRACY-BOX ([0-9]{1,6})")
_ABOUT = re.compile(r"IS" + r" ([0-9]{1,4})" * 6 + r" (open|closed)( .*)?")


def _hex(colour: Colour) -> str:
    return bytes(min(255, max(0, int(part))) for part in colour[:3]).hex()


class ClockFace(NamedTuple):
    """A clock, as the box shows it."""

    state: str
    seconds_left: float
    seconds_total: float
    colour: Colour

    @classmethod
    def full(cls, colour: Colour, state: str = "run") -> "ClockFace":
        """The whole ring, for as long as anybody will look."""
        return cls(state, MOST_MILLISECONDS / 1000, MOST_MILLISECONDS / 1000, colour)

    def line(self) -> bytes:
        """
        >>> ClockFace("run", 73.4, 90, (255, 95, 162)).line()
        b'SHOW run 73400 90000 ff5fa2\\n'
        """
        left, total = (round(min(MOST_MILLISECONDS, max(0, s * 1000))) for s in (self.seconds_left, self.seconds_total))
        return f"SHOW {self.state} {left} {total} {_hex(self.colour)}\n".encode()


IDLE = ClockFace("idle", 0, 0, (0, 0, 0))


class Lamp(NamedTuple):
    """Some LEDs in place of the clock."""

    first: int
    leds: int
    colour: Colour

    def line(self) -> bytes:
        return f"LAMP {self.first} {self.leds} {_hex(self.colour)}\n".encode()


class Setup(NamedTuple):
    """What a box keeps."""

    seconds: int
    brightness: int
    volume: int
    leds: int
    power_bank: int

    def line(self) -> bytes:
        return f"SET {' '.join(map(str, self))}\n".encode()


LEAST, MOST = Setup(10, 1, 0, 8, 0), Setup(3600, 10, 10, 60, 1)


class About(NamedTuple):
    firmware: int
    setup: Setup
    closed: bool
    """The button's contact."""


def beep_line(kind: str) -> bytes:
    return f"BEEP {kind}\n".encode()


def cheer_line(kind: str, colour: Colour) -> bytes:
    return f"CHEER {kind} {_hex(colour)}\n".encode()


def version_in(line: str) -> int | None:
    """The protocol version, if this line is a box naming itself."""
    greeting = _GREETING.fullmatch(line)
    return int(greeting[1]) if greeting else None


def about_in(line: str) -> About | None:
    """A setting beyond its limits is taken as the nearest within them."""
    if not (found := _ABOUT.fullmatch(line)):
        return None
    firmware, *numbers = map(int, found.groups()[:6])
    setup = Setup(*(min(most, max(least, number)) for least, number, most in zip(LEAST, numbers, MOST, strict=True)))
    return About(firmware, setup, found[7] == "closed")


class LineReader:
    """Cuts a stream into lines, and drops those that are too long or not printable ASCII."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[str]:
        *ended, rest = (self._unfinished + data).split(b"\n")
        # Enough of an endless line is kept to know that it was too long, even if a CR comes next.
        self._unfinished = rest[: LONGEST_LINE + 2]
        lines = (line.removesuffix(b"\r").decode("latin-1") for line in ended)
        return [line for line in lines if 0 < len(line) <= LONGEST_LINE and line.isascii() and line.isprintable()]
