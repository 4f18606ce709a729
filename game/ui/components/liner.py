"""A corporation's liner, seen from the side."""

from functools import cache

from game.ui.toolkit import Box
from sprites import baked


@cache
def _size(picture: str) -> tuple[int, int]:
    return baked.load(picture).size


def liner(corporation: str, room: Box, opacity: float = 1.0) -> baked.Baked:
    """As large as fits, in the middle of the room."""
    picture = f"pieces/berthed-{corporation}.webp"
    width, height = _size(picture)
    scale = min(room.w / width, room.h / height)
    return baked.Baked(picture, Box.around(room.centre, width * scale, height * scale), opacity)
