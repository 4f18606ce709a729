"""One person's panel, filled row by row. It is as deep as its rows, and grows from the edge toward the middle."""

from collections.abc import Callable, Iterator
from typing import Final

from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, LEFT, Control, Sheet
from sprites import text, theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import TARGET, Colour

RIM: Final = 10
"""Between a panel's frame and what is on it."""
_SEAM: Final = 2
"""Controls touch each other, so that no tap falls between two. Their tiles are smaller by this."""
_NARROWEST_CELL: Final = 250
_ICON: Final = 32
_ARROW: Final = 40
_GILT: Final = (58, 44, 22)


class Form:
    def __init__(self, sheet: Sheet, colour: Colour) -> None:
        self.sheet = sheet
        self.colour = colour
        self._rest = sheet.area.inset(RIM)

    @property
    def columns(self) -> int:
        return int(self._rest.w // _NARROWEST_CELL)

    def row(self, height: float = TARGET) -> Box:
        row, self._rest = self._rest.cut_top(height)
        return row

    def cells(self) -> Iterator[Box]:
        """A new row is begun whenever one is used up."""
        while True:
            yield from self.row().columns(self.columns, 0)

    def close(self) -> Sheet:
        """Frame what is there, and bring it to the edge."""
        sheet, marks = self.sheet, self.sheet.marks
        sheet.place = sheet.place.part(sheet.area.cut_bottom(self._rest.y + RIM)[0])
        sheet.marks = []
        widgets.deco(sheet, sheet.area, self.colour, 2, theme.mix(theme.PANEL, self.colour, 0.05))
        sheet.add(*marks)
        return sheet

    def tile(self, control: Control, lit: Colour | None = None) -> Colour:
        """Returns the colour for words on it."""
        focused, box = self.sheet.control(control), control.box.inset(_SEAM)
        if lit == theme.GOLD and not control.why_not:
            self.sheet.plate(box, theme.CHOSEN if focused else _GILT, theme.GOLD, thick=4 if focused else 2)
            return theme.GOLD
        if lit and not control.why_not:
            fill = theme.mix(theme.RAISED, lit, 0.22)
            self.sheet.plate(box, fill, theme.GOLD if focused else lit, thick=4 if focused else 1)
        else:
            widgets.tile(self.sheet, box, focused, usable=not control.why_not)
        return theme.MUTED if control.why_not else theme.GOLD if focused else theme.TEXT

    def button(
        self,
        key: str,
        box: Box,
        label: str,
        press: Callable[[], object],
        icon: str = "",
        why_not: str | None = None,
        lit: Colour | None = None,
    ) -> None:
        """The icon gives way where a word needs its room."""
        colour = self.tile(Control(key, box, press, why_not=why_not), lit)
        room = box.inset(12, 1)
        spot, beside = room.cut_left(_ICON, theme.GAP)
        if not label:
            self.sheet.icon(icon, box.centre, _ICON)
        elif icon and _fits(label, beside):
            self.sheet.icon(icon, spot.centre, _ICON)
            self.sheet.text(label, beside, theme.BODY, colour, LEFT, BOLD)
        else:
            self.sheet.text(label, room, theme.BODY, colour, CENTRE, BOLD)

    def switch(self, key: str, box: Box, label: str, on: bool, choose: Callable[[bool], object]) -> None:
        colour = self.tile(Control(key, box, lambda: choose(not on), cue="adjust"), theme.GOLD if on else None)
        spot, room = box.inset(10, 1).cut_left(_ICON - 4, theme.GAP)
        self.sheet.plate(Box.around(spot.centre, spot.w, spot.w), theme.SPACE, theme.GOLD if on else theme.MUTED, 6)
        if on:
            self.sheet.icon("check", spot.centre, spot.w - 4, theme.GOLD)
        self.sheet.text(label, room, theme.SMALL, colour, LEFT, BOLD)

    def stepper(
        self, key: str, box: Box, value: str, adjust: Callable[[int], object], colour: Colour | None = None
    ) -> None:
        """A pad steps it with Confirm or its shoulders, since left and right lead to the next cell."""
        plain = self.tile(Control(key, box, lambda: adjust(1), adjust, cue="adjust"))
        for step, arrow, cut in ((-1, "left", Box.cut_left), (1, "right", Box.cut_right)):
            press = widgets.bind(adjust, step)
            self.sheet.control(Control(f"{key}/{arrow}", cut(box, TARGET)[0], press, focusable=False, cue="adjust"))
            self.sheet.icon(arrow, cut(box, _ARROW + theme.GAP)[0].centre, 24, theme.MUTED)
        self.sheet.text(value, box.inset(_ARROW, 1), theme.BODY, colour or plain, CENTRE, BOLD)

    def heading(self, title: str, back: Callable[[], object]) -> Box:
        """Returns the free corner across from the way back."""
        corner, rest = self.row().cut_left(TARGET)
        spare, words = rest.cut_right(TARGET)
        self.button("back", corner, "", back, "left")
        self.sheet.text(title, words.inset(theme.GAP, 1), 34, theme.GOLD, CENTRE, DISPLAY)
        return spare

    def note(self, words: str, rows: int = 1, colour: Colour = theme.MUTED) -> None:
        self.sheet.text(words, self.row(rows * TARGET).inset(theme.GAP, 0), colour=colour, align=CENTRE)


def _fits(label: str, box: Box) -> bool:
    longest = max(text.width(word, BOLD, theme.SMALL) for word in label.split())
    return longest <= box.w and text.fit(label, BOLD, theme.SMALL, box.w, box.h).whole
