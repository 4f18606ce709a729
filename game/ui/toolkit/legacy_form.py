"""One person's panel, filled row by row. It is as deep as its rows, and grows from the edge toward the middle."""

from collections.abc import Callable, Iterator
from typing import Final

from game.text.message import Words
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, Control, Panel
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
    def __init__(self, panel: Panel, colour: Colour) -> None:
        self.panel = panel
        self.colour = colour
        self._rest = panel.area.inset(RIM)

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

    def close(self) -> Panel:
        """Frame what is there, and bring it to the edge."""
        panel, marks = self.panel, self.panel.marks
        panel.place = panel.place.part(panel.area.cut_bottom(self._rest.y + RIM)[0])
        panel.marks = []
        frames.deco(panel, panel.area, self.colour, 2, theme.mix(theme.PANEL, self.colour, 0.05))
        panel.add(*marks)
        return panel

    def tile(self, control: Control, lit: Colour | None = None) -> Colour:
        """Returns the colour for words on it."""
        focused, box = self.panel.control(control), control.box.inset(_SEAM)
        if lit == theme.GOLD and not control.why_not:
            self.panel.plate(box, theme.CHOSEN if focused else _GILT, theme.GOLD, thick=4 if focused else 2)
            return theme.GOLD
        if lit and not control.why_not:
            fill = theme.mix(theme.RAISED, lit, 0.22)
            self.panel.plate(box, fill, theme.GOLD if focused else lit, thick=4 if focused else 1)
        else:
            frames.tile(self.panel, box, focused, usable=not control.why_not)
        return theme.MUTED if control.why_not else theme.GOLD if focused else theme.TEXT

    def button(
        self,
        key: str,
        box: Box,
        label: Words,
        press: Callable[[], object],
        icon: str = "",
        why_not: Words | None = None,
        lit: Colour | None = None,
    ) -> None:
        """The icon gives way where a word needs its room."""
        colour = self.tile(Control(key, box, press, why_not=why_not), lit)
        room = box.inset(12, 1)
        spot, beside = room.cut_left(_ICON, theme.GAP)
        if not label:
            self.panel.icon(icon, box.centre, _ICON)
        elif icon and _fits(label, beside):
            self.panel.icon(icon, spot.centre, _ICON)
            self.panel.text(label, beside, theme.BODY, colour, LEFT, BOLD)
        else:
            self.panel.text(label, room, theme.BODY, colour, CENTRE, BOLD)

    def switch(self, key: str, box: Box, label: Words, on: bool, choose: Callable[[bool], object]) -> None:
        colour = self.tile(Control(key, box, lambda: choose(not on), cue="adjust"), theme.GOLD if on else None)
        spot, room = box.inset(10, 1).cut_left(_ICON - 4, theme.GAP)
        self.panel.plate(Box.around(spot.centre, spot.w, spot.w), theme.SPACE, theme.GOLD if on else theme.MUTED, 6)
        if on:
            self.panel.icon("check", spot.centre, spot.w - 4, theme.GOLD)
        self.panel.text(label, room, theme.SMALL, colour, LEFT, BOLD)

    def stepper(
        self, key: str, box: Box, value: Words, adjust: Callable[[int], object], colour: Colour | None = None
    ) -> None:
        """A pad steps it with Confirm or its shoulders, since left and right lead to the next cell."""
        plain = self.tile(Control(key, box, lambda: adjust(1), adjust, cue="adjust"))
        for step, arrow, cut in ((-1, "left", Box.cut_left), (1, "right", Box.cut_right)):
            press = legacy_widgets.bind(adjust, step)
            self.panel.control(Control(f"{key}/{arrow}", cut(box, TARGET)[0], press, focusable=False, cue="adjust"))
            self.panel.icon(arrow, cut(box, _ARROW + theme.GAP)[0].centre, 24, theme.MUTED)
        self.panel.text(value, box.inset(_ARROW, 1), theme.BODY, colour or plain, CENTRE, BOLD)

    def heading(self, title: Words, back: Callable[[], object]) -> Box:
        """Returns the free corner across from the way back."""
        corner, rest = self.row().cut_left(TARGET)
        spare, words = rest.cut_right(TARGET)
        self.button("back", corner, "", back, "left")
        self.panel.text(title, words.inset(theme.GAP, 1), 34, theme.GOLD, CENTRE, DISPLAY)
        return spare

    def note(self, words: Words, rows: int = 1, colour: Colour = theme.MUTED) -> None:
        self.panel.text(words, self.row(rows * TARGET).inset(theme.GAP, 0), colour=colour, align=CENTRE)


def _fits(label: Words, box: Box) -> bool:
    longest = max(text.width(word, BOLD, theme.SMALL) for word in label.split())
    return longest <= box.w and text.fit(label, BOLD, theme.SMALL, box.w, box.h).whole
