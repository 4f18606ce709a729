"""A line of a game's log."""

from typing import NamedTuple

from game.text.message import Words


class Line(NamedTuple):
    icon: str
    text: Words
    time: int | None = None
    who: str = ""
    """The corporation whose doing it was, in a game of several."""
