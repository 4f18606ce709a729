"""Who sits where, with which device and how much time."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Final

from game.opponents import LEVELS

TURN_SECONDS: Final = 90
LONGEST_TURN: Final = 3600
SIDE_ROOM: Final = (2, 1, 2, 1)
"""How many players fit at the bottom, left, top and right of a table."""
_USUAL_SIDES: Final[dict[int, tuple[int, ...]]] = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_DEVICE: Final = re.compile(r"keyboard|mouse|touch|pad-[0-9]{1,4}")
# Keyboard and mouse are one person's hands, and some touch screens report themselves as a mouse.
_SAME_HANDS: Final = {"keyboard": ("mouse",), "mouse": ("keyboard", "touch"), "touch": ("mouse",)}


@dataclass
class Seat:
    level: str | None = None
    """The computer's level, or None for a person."""
    device: str | None = None
    """None lets any device play the seat."""
    side: int = -1
    """The edge of a tabletop screen, clockwise from the bottom; -1 leaves it open."""
    seconds: int = TURN_SECONDS
    thought: float = 0.0
    """Seconds spent on turns so far."""

    @property
    def human(self) -> bool:
        return self.level is None

    def accepts(self, source: str) -> bool:
        return self.human and (self.device in (None, source) or source in _SAME_HANDS.get(self.device or "", ()))

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "thought": round(self.thought, 2)}

    @classmethod
    def from_json(cls, data: object) -> "Seat":
        """People edit saves, and nothing here bears on the rules, so whatever is unusable takes its default."""
        given = data if isinstance(data, dict) else {}
        level, device = (str(given.get(key)).strip().lower() for key in ("level", "device"))
        return cls(
            level if level in LEVELS else None,
            device if _DEVICE.fullmatch(device) else None,
            int(number(given.get("side"), 0, 3, -1)),
            int(number(given.get("seconds"), 1, LONGEST_TURN, TURN_SECONDS)),
            number(given.get("thought"), 0, 1e7, 0.0),
        )


def number(value: object, low: float, high: float, default: float) -> float:
    return value if isinstance(value, int | float) and low <= value <= high else default


def settle_sides(seats: list[Seat]) -> None:
    """Give each seat an edge with room: its own choice if possible, else the usual one."""
    room = list(SIDE_ROOM)
    open_seats = []
    for index, seat in enumerate(seats):
        if seat.side >= 0 and room[seat.side]:
            room[seat.side] -= 1
        else:
            open_seats.append(index)
    for index in open_seats:
        seats[index].side = next(side for side in (_USUAL_SIDES[len(seats)][index], 0, 2, 1, 3) if room[side])
        room[seats[index].side] -= 1
