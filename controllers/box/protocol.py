"""The lines that pass between the game and a timer box. docs/timer-box.md describes them."""

import re
from typing import NamedTuple

VERSION = 1
BAUD = 115200
LONGEST_LINE = 64
STATES = ("run", "pause", "idle")
BEEPS = ("turn", "warn", "overrun")
MOST_MILLISECONDS = 999_999_999

HELLO = b"HELLO\n"
PRESS = "PRESS"
HOLD = "HOLD"

_GREETING = re.compile(r"PLUTOCRACY-BOX ([0-9]{1,6})")


class Face(NamedTuple):
    """What the box shows."""

    state: str
    seconds_left: float
    seconds_total: float
    colour: tuple[int, int, int]

    def line(self) -> bytes:
        """
        >>> Face("run", 73.4, 90, (255, 95, 162)).line()
        b'SHOW run 73400 90000 ff5fa2\\n'
        """
        left, total = (round(min(MOST_MILLISECONDS, max(0, s * 1000))) for s in (self.seconds_left, self.seconds_total))
        colour = bytes(min(255, max(0, int(part))) for part in self.colour[:3]).hex()
        return f"SHOW {self.state} {left} {total} {colour}\n".encode()


IDLE = Face("idle", 0, 0, (0, 0, 0))


def beep_line(kind: str) -> bytes:
    return f"BEEP {kind}\n".encode()


def version_in(line: str) -> int | None:
    """The protocol version, if this line is a box naming itself."""
    greeting = _GREETING.fullmatch(line)
    return int(greeting[1]) if greeting else None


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
