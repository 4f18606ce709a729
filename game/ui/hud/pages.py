"""What a drawer can show. Each game lists its own pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.text import Words
from game.ui.toolkit import Box, Explanation, Panel

Draw = Callable[[Panel, Box], object]


class DrawerEntry(NamedTuple):
    """Something on a page that can be opened."""

    key: str
    draw: Draw
    words: Explanation
    picture: Draw | None = None
    """Beside the words, once it is open."""
    act: Callable[[], object] | None = None
    """In place of opening."""
    why_not: Words | None = None


class DrawerPage(NamedTuple):
    key: str
    icon: str
    label: Words
    entries: Sequence[DrawerEntry] = ()
    in_rows: bool = False
    """The entries lie one above the other, and are too thin to be opened."""
    draw: Draw | None = None
    """In place of entries. A press anywhere on such a page closes the drawer."""
