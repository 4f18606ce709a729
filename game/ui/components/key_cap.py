"""A key or a pad's button as a widget."""

from dataclasses import dataclass
from typing import Final

from game.ui.toolkit import Box, Panel, prompts
from game.ui.toolkit.widgets import Extent, Widget

_HEIGHT: Final = 38


@dataclass
class KeyCap(Widget):
    """It looks as it does on the device, and grows with the text."""

    glyph: str

    def width(self, panel: Panel) -> Extent:
        width = prompts.cap_width(self.glyph, panel.say) * max(1.0, panel.magnify)
        return Extent(width, width)

    def height(self, panel: Panel, width: float) -> Extent:
        height = _HEIGHT * max(1.0, panel.magnify)
        return Extent(height, height)

    def draw(self, panel: Panel, box: Box) -> None:
        prompts.cap(panel, self.glyph, box.centre, max(1.0, panel.magnify))
