"""The widgets that show something and take no press: words, icons, and the frames round them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Final

from game.text import Words
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, Item, Panel
from game.ui.toolkit.widgets.layout import Child, Drawing, Extent, Widget
from sprites import text, theme
from sprites.text import DISPLAY, LEADING, PLAIN
from sprites.theme import Colour

_NARROWED: Final = 0.87
"""Words can be drawn this much narrower than they are."""
_WIDEST_WORD: Final = 300
"""A longer one, such as a path, is broken or cut short."""


@dataclass
class Text(Widget):
    """Words, wrapped to their width and in the middle of their height."""

    words: Words
    size: int = theme.BODY
    colour: Colour = theme.TEXT
    align: float = LEFT
    face: str = PLAIN
    lines: int = 99
    """At most. The words get smaller to keep to them, and then are cut short."""

    def width(self, panel: Panel) -> Extent:
        said, size = panel.say(self.words), panel.size_of(self.size)
        wanted = ceil(max(text.width(line, self.face, size) for line in said.split("\n")))
        if self.lines == 1:
            least = min(wanted * min(size, theme.SMALL) / size * _NARROWED, _WIDEST_WORD)
        else:
            least = min(max((text.width(word, self.face, size) for word in said.split()), default=0), _WIDEST_WORD)
        return Extent(ceil(least), wanted)

    def height(self, panel: Panel, width: float) -> Extent:
        said, size = panel.say(self.words), panel.size_of(self.size)
        fitted = text.fit(said, self.face, size, width, self.lines * size * LEADING)
        height = ceil(len(fitted.lines) * fitted.size * LEADING) if said else 0
        return Extent(height, height)

    def draw(self, panel: Panel, box: Box) -> None:
        height = min(box.h, self.lines * panel.size_of(self.size) * LEADING)
        panel.text(self.words, Box.around(box.centre, box.w, height), self.size, self.colour, self.align, self.face)


def heading(words: Words, colour: Colour = theme.GOLD, size: int = 46) -> Widget:
    return Text(words, size, colour, CENTRE, DISPLAY, lines=2)


def note(words: Words, colour: Colour = theme.MUTED, align: float = CENTRE) -> Child:
    """Small print, if there is any."""
    return Text(words, theme.SMALL, colour, align) if words else None


@dataclass
class Spans(Widget):
    """Icons and words on one line."""

    items: Sequence[Item]
    size: int = theme.SMALL
    align: float = LEFT

    def width(self, panel: Panel) -> Extent:
        least = panel.row_width(self.items, min(self.size, theme.SMALL))
        return Extent(ceil(least * _NARROWED), ceil(panel.row_width(self.items, panel.size_of(self.size))))

    def height(self, panel: Panel, width: float) -> Extent:
        height = ceil(panel.size_of(self.size) * 1.2)
        return Extent(height, height)

    def draw(self, panel: Panel, box: Box) -> None:
        panel.row(self.items, box, self.size, self.align)


def picture(icon: str, size: float = 38, colour: Colour | None = None, alpha: int = 255) -> Child:
    """An icon, or with "@" a body, if one is named."""
    return Drawing(lambda panel, box: panel.icon(icon, box.centre, size, colour, alpha), size, size) if icon else None


def rule(accent: Colour = theme.GOLD, ground: Colour = theme.PANEL) -> Widget:
    return Drawing(lambda panel, box: frames.rule(panel, box, accent, ground), height=14)
