"""Where the orrery lies in the room that a layout leaves for it."""

from math import acos, pi
from typing import Final

from game.seat.voyage.blueprint import BEZEL, COUCH, DIAL, FIELD, RIM_HEIGHT, TABLE
from game.ui.board.voyage.chart import WORLD
from game.ui.toolkit import Box

_MARGIN: Final = 6
_DRUM: Final = 22
"""The foot of a couch's room holds only the machine's side."""
_ROUNDER: Final = 1.25
_FLATTER: Final = (1.2, 1.35)
"""How far the plate may be distorted to fill a room. Flatter: on the couch, and at a table."""


def fit(room: Box, table: bool) -> tuple[Box, float]:
    """The box that the world fills, and the slant at which it is seen."""
    build, rim = TABLE if table else COUCH, DIAL + BEZEL
    room = room.cut_bottom(0 if table else _DRUM)[1].inset(_MARGIN)
    # The stage's units to one of the picture's.
    across = max(1.0, room.w / 2 / (FIELD + rim))
    down = max(1.0, room.h / 2 / build.seen(build.on_rim(rim, pi / 2))[1])
    across, down = min(across, down * _FLATTER[table]), min(down, across * _ROUNDER)
    x, y = room.centre
    box = Box.around(
        (x, y - build.seen((0, 0), RIM_HEIGHT)[1] * down), 2 * FIELD * across, 2 * FIELD * build.squash * down
    )
    return box, acos(min(1.0, box.h / box.w * WORLD.w / WORLD.h))
