"""Short notices that come and go over any screen."""

from dataclasses import dataclass
from typing import Final

from game.text import Words
from game.ui.toolkit.geometry import Box, Place, ease
from game.ui.toolkit.maker import PanelMaker, Surroundings
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.viewer import Viewer
from game.ui.toolkit.widgets import Row, Text, hug, picture
from sprites import theme
from sprites.theme import GAP, PAD, Colour

_WIDEST: Final = 1000
_TALLEST: Final = 260
_AT_ONCE: Final = 3
_LETTERS_A_SECOND: Final = 22


@dataclass
class _Toast:
    words: Words
    colour: Colour
    icon: str
    viewer: Viewer
    left: float
    age: float = 0.0


class Toasts:
    def __init__(self, surroundings: Surroundings) -> None:
        self._maker = PanelMaker(surroundings, "toasts", Viewer())
        self._toasts: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        """The toasts' words, in their viewers' languages."""
        return [self._maker.of(toast.viewer).say(toast.words) for toast in self._toasts]

    @property
    def full(self) -> bool:
        return any(len(self._beside(toast.viewer)) >= _AT_ONCE for toast in self._toasts)

    def _beside(self, viewer: Viewer) -> list[_Toast]:
        return [toast for toast in self._toasts if toast.viewer.area == viewer.area]

    def add(self, words: Words, colour: Colour, icon: str, viewer: Viewer) -> None:
        """Show a toast in the viewer's area, or else at the top of the screen."""
        theirs = [toast for toast in self._beside(viewer) if toast.words != words][1 - _AT_ONCE :]
        others = [toast for toast in self._toasts if toast.viewer.area != viewer.area]
        seconds = 2.0 + len(self._maker.of(viewer).say(words)) / _LETTERS_A_SECOND
        self._toasts = [*others, *theirs, _Toast(words, colour, icon, viewer, seconds)]

    def update(self, dt: float) -> None:
        for toast in self._toasts:
            toast.left -= dt
            toast.age += dt
        self._toasts = [toast for toast in self._toasts if toast.left > 0]

    def panels(self, frame: Place) -> list[Panel]:
        panels = []
        taken: dict[Place | None, float] = {}
        for index, toast in enumerate(self._toasts):
            area = toast.viewer.area
            offset = taken.get(area, toast.viewer.depth + GAP if area else 6.0)
            room = (area or frame).inside
            top = room.h - offset - _TALLEST if area else offset
            width = min(_WIDEST, room.w)
            place = (area or frame).part(Box((room.w - width) / 2, top, width, _TALLEST))
            panel = _draw(self._maker.of(toast.viewer).panel(f"toast{index}", place), toast)
            taken[area] = offset + panel.area.h + GAP
            panels.append(panel)
        return panels


def _draw(panel: Panel, toast: _Toast) -> Panel:
    row = Row(picture(toast.icon, 34), Text(toast.words, theme.SMALL), gap=PAD).padded(PAD, 13)
    panel.alpha = ease(min(0.3 + toast.age * 6, toast.left * 3))
    node = row.over(lambda panel, box: panel.plate(box, theme.PANEL, toast.colour, thick=2))
    return hug(panel, node, anchor=(CENTRE, 1.0 if toast.viewer.area else 0.0))
