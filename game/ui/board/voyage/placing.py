"""Where the orrery lies in the room that a layout leaves for it."""

from math import acos

from game.ui.board.voyage.chart import WORLD
from game.ui.toolkit import Box


def fit(room: Box, table: bool) -> tuple[Box, float]:
    """The box that the world fills, and the slant at which it is seen."""
    down = (room.h - 100) / WORLD.h
    across = min((room.w - 160) / WORLD.w, down / 0.6)
    down = min(down, across)
    return Box.around(room.centre, WORLD.w * across, WORLD.h * down), acos(down / across)
