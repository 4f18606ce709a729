"""Short notices that come and go over any screen."""

from dataclasses import dataclass
from typing import Final

from game.ui.kit.geometry import Box, Place, ease
from game.ui.kit.sheet import Sheet
from sprites import text, theme
from sprites.theme import Colour

_WIDEST: Final = 900
_AT_ONCE: Final = 3


@dataclass
class _Toast:
    message: str
    colour: Colour
    icon: str
    left: float
    age: float = 0.0


class Toasts:
    def __init__(self) -> None:
        self._toasts: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        return [toast.message for toast in self._toasts]

    @property
    def full(self) -> bool:
        return len(self._toasts) >= _AT_ONCE

    def add(self, message: str, colour: Colour, icon: str) -> None:
        others = [toast for toast in self._toasts if toast.message != message]
        self._toasts = [*others[1 - _AT_ONCE :], _Toast(message, colour, icon, 2.0 + len(message) / 22)]

    def update(self, dt: float) -> None:
        for toast in self._toasts:
            toast.left -= dt
            toast.age += dt
        self._toasts = [toast for toast in self._toasts if toast.left > 0]

    def sheets(self, frame: Place) -> list[Sheet]:
        sheets, y = [], 6.0
        for index, toast in enumerate(self._toasts):
            lines = text.fit(toast.message, text.PLAIN, theme.SMALL, _WIDEST, 160).lines
            width = max(text.width(line, text.PLAIN, theme.SMALL) for line in lines) + 104
            box = Box(frame.inside.centre[0] - width / 2, y, width, 31 * len(lines) + 26)
            y = box.bottom + theme.GAP
            sheet = Sheet(f"toast{index}", frame.part(box))
            sheet.alpha = ease(min(0.3 + toast.age * 6, toast.left * 3))
            sheet.plate(sheet.area, theme.PANEL, toast.colour, thick=2)
            spot, rest = sheet.area.inset(theme.PAD, theme.GAP).cut_left(40, theme.PAD)
            sheet.icon(toast.icon, spot.centre, 34)
            sheet.text(toast.message, rest)
            sheets.append(sheet)
        return sheets
