"""Short notices that come and go over any screen."""

from dataclasses import dataclass
from typing import Final

from game.ui.kit.audience import Reader
from game.ui.kit.geometry import Box, Place, ease
from game.ui.kit.sheet import Sheet
from sprites import text, theme
from sprites.theme import Colour

_WIDEST: Final = 900
_FRAME: Final = 104
"""The icon and the margins."""
_AT_ONCE: Final = 3


@dataclass
class _Toast:
    message: str
    colour: Colour
    icon: str
    left: float
    reader: Reader | None
    age: float = 0.0


class Toasts:
    def __init__(self) -> None:
        self._toasts: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        return [toast.message for toast in self._toasts]

    @property
    def full(self) -> bool:
        return any(len(self._of(toast.reader)) >= _AT_ONCE for toast in self._toasts)

    def _of(self, reader: Reader | None) -> list[_Toast]:
        return [toast for toast in self._toasts if toast.reader == reader]

    def add(self, message: str, colour: Colour, icon: str, reader: Reader | None = None) -> None:
        """At a reader's edge, or else at the top of the screen."""
        theirs = [toast for toast in self._of(reader) if toast.message != message][1 - _AT_ONCE :]
        others = [toast for toast in self._toasts if toast.reader != reader]
        self._toasts = [*others, *theirs, _Toast(message, colour, icon, 2.0 + len(message) / 22, reader)]

    def update(self, dt: float) -> None:
        for toast in self._toasts:
            toast.left -= dt
            toast.age += dt
        self._toasts = [toast for toast in self._toasts if toast.left > 0]

    def sheets(self, frame: Place) -> list[Sheet]:
        sheets = []
        taken: dict[Reader | None, float] = {}
        for index, toast in enumerate(self._toasts):
            reader = toast.reader
            place = reader.front if reader else frame
            lines = text.fit(toast.message, text.PLAIN, theme.SMALL, min(_WIDEST, place.inside.w - _FRAME), 160).lines
            width = max(text.width(line, text.PLAIN, theme.SMALL) for line in lines) + _FRAME
            height = 31 * len(lines) + 26
            offset = taken.get(reader, reader.depth + theme.GAP if reader else 6.0)
            taken[reader] = offset + height + theme.GAP
            y = place.inside.h - offset - height if reader else offset
            sheet = Sheet(f"toast{index}", place.part(Box(place.inside.centre[0] - width / 2, y, width, height)))
            sheet.alpha = ease(min(0.3 + toast.age * 6, toast.left * 3))
            sheet.plate(sheet.area, theme.PANEL, toast.colour, thick=2)
            spot, rest = sheet.area.inset(theme.PAD, theme.GAP).cut_left(40, theme.PAD)
            sheet.icon(toast.icon, spot.centre, 34)
            sheet.text(toast.message, rest)
            sheets.append(sheet)
        return sheets
