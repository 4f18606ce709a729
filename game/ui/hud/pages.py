"""What a drawer can show. Each game lists its own pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.text import Words
from game.ui.toolkit import Box, Explanation, Item, Panel

Draw = Callable[[Panel, Box], object]


class DrawerEntry(NamedTuple):
    """Something on a page that can be opened."""

    key: str
    title: Words
    lines: Sequence[Sequence[Item]]
    """Beneath the title, as many as there is room for."""
    words: Explanation
    icon: str = ""
    """Over the title, in place of lines."""
    act: Callable[[], object] | None = None
    """In place of opening."""
    why_not: Words | None = None


class DrawerPage(NamedTuple):
    key: str
    icon: str
    label: Words
    entries: Sequence[DrawerEntry] = ()
    rows: Sequence[Draw] = ()
    """In place of entries: lines that scroll."""
    draw: Callable[[Panel], object] | None = None
    """In place of entries, with its own ground. A press anywhere on such a page closes the drawer."""
