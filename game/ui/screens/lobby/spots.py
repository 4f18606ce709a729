"""The six places at which one can sit down. No two meet, whatever is open at them."""

from typing import Final, NamedTuple

from game.match.seats import SIDE_ROOM, Seat
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.legacy_form import RIM
from sprites.theme import GAP, TARGET

_MARGIN: Final = 4
_SHORT_SIDE: Final[tuple[float, float]] = (12 * TARGET + 2 * RIM, 6 * TARGET + 2 * RIM)
"""Both kinds of place hold a keyboard: at a short side a wide one, and at a long side a deep one."""
_LONG_SIDE_DEPTH: Final = 8 * TARGET + 2 * RIM


class Spot(NamedTuple):
    side: int
    half: int = 0

    @classmethod
    def of(cls, seat: Seat) -> "Spot":
        return cls(seat.side, seat.half)

    @property
    def key(self) -> str:
        return f"at{self.side}{'ab'[self.half]}"

    def lane(self, stage: Box) -> Place:
        """All that a panel here may take."""
        frame = Place(stage.inset(_MARGIN), self.side)
        if SIDE_ROOM[self.side] == 1:
            width, depth = _SHORT_SIDE
            room = frame.inside.cut_bottom(depth)[0]
        else:
            edge = frame.inside.inset(_SHORT_SIDE[1] + _MARGIN, 0).cut_bottom(_LONG_SIDE_DEPTH)[0]
            # Clockwise is from right to left for whoever sits there.
            room = edge.columns(2, GAP)[1 - self.half]
            width = min(room.w, _SHORT_SIDE[0])
        return frame.part(Box.around(room.centre, width, room.h))


SPOTS: Final = tuple(Spot(side, half) for side, room in enumerate(SIDE_ROOM) for half in range(room))
"""Clockwise."""
SPREAD: Final = (Spot(0, 1), Spot(2, 1), Spot(1), Spot(3), Spot(0, 0), Spot(2, 0))
"""The order in which places go to those who have not pointed at one: a side of their own first."""
