"""The widgets that take a press. Each is drawn and offered as a control in one step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, TypeVar

from game.text import Words, _
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, RIGHT, Control, Panel
from game.ui.toolkit.widgets.layout import Column, Drawing, Extent, Row, Widget
from game.ui.toolkit.widgets.text import Text, note, picture
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD
from sprites.theme import GAP, PAD, TARGET, Colour

T = TypeVar("T")
Press = Callable[[], object]
Adjust = Callable[[int], object]

SEAM: Final = 2
"""A tile is drawn this much smaller than its control, so that controls can touch and no tap falls between two."""
_ARROW: Final = 44
"""What is drawn of a stepper's arrow. Its control is as wide as any."""


@dataclass
class Tile(Widget):
    """Anything that can be pressed. `face` makes what is on it, given the colour for its words."""

    key: str
    face: Callable[[Colour], Widget]
    press: Press | None = None
    adjust: Adjust | None = None
    why_not: Words | None = None
    lit: Colour | None = None
    """For the way on, or for what is chosen."""
    accent: Colour = theme.GOLD
    """Of the frame that shows the focus."""
    cue: str = "confirm"
    focusable: bool = True
    margin: float = PAD
    brass: bool = False
    """For the one way on."""
    quiet: bool = False
    """It has a key beneath it only with the focus."""

    def __post_init__(self) -> None:
        self._face = self._padded(theme.MUTED if self.why_not else theme.INK if self.brass else theme.TEXT)

    def _padded(self, colour: Colour) -> Widget:
        return self.face(colour).padded(self.margin, SEAM + 2)

    def width(self, panel: Panel) -> Extent:
        return Extent(*(max(TARGET, each) for each in self._face.width(panel)))

    def height(self, panel: Panel, width: float) -> Extent:
        least, wanted = self._face.height(panel, width)
        return Extent(max(TARGET, least), max(TARGET + 2 * SEAM, wanted))

    def draw(self, panel: Panel, box: Box) -> None:
        focused = panel.control(Control(self.key, box, self.press, self.adjust, self.why_not, self.focusable, self.cue))
        if self.brass:
            frames.primary(panel, box.inset(SEAM), usable=not self.why_not, focused=focused)
            self._face.draw(panel, box)
            return
        if focused or not self.quiet:
            frames.tile(panel, box.inset(SEAM), focused, self.accent, not self.why_not, self.lit)
        (self._padded(theme.GOLD) if focused and not self.why_not else self._face).draw(panel, box)


def button(
    key: str,
    label: Words,
    press: Press,
    icon: str = "",
    why_not: Words | None = None,
    lit: Colour | None = None,
    small_print: Words = "",
    align: float | None = None,
) -> Tile:
    """With an icon its label begins at the left, unless `align` says otherwise. Without a label it is only the icon."""
    side = (LEFT if icon else CENTRE) if align is None else align

    def face(colour: Colour) -> Widget:
        words = Column(Text(label, theme.BODY, colour, side, BOLD, 2), note(small_print, align=side), gap=0, align=0.5)
        return Row(
            picture(icon, 36), words.growing(side != CENTRE or not icon) if label else None, gap=PAD - 4, align=CENTRE
        )

    return Tile(key, face, press, why_not=why_not, lit=lit, margin=PAD if label else SEAM)


def brass_button(key: str, label: Words, press: Press, why_not: Words | None = None) -> Tile:
    return Tile(
        key, lambda ink: Text(label, 34, ink, CENTRE, BOLD, 2), press, why_not=why_not, margin=2 * PAD, brass=True
    )


def toggle(key: str, label: Words, on: bool, choose: Callable[[bool], object], icon: str = "") -> Tile:
    def draw_switch(panel: Panel, box: Box) -> None:
        x, y = box.centre
        frames.well(panel, Box.around((x, y), 60, 26), theme.deep(theme.GOOD) if on else theme.SPACE)
        knob = theme.GOLD if on else theme.MUTED
        panel.add(Stud((x + (14 if on else -14), y), 16, knob, knob, 4))

    def face(colour: Colour) -> Widget:
        state = Text(_("On") if on else _("Off"), theme.SMALL, theme.TEXT if on else theme.MUTED, RIGHT)
        words = Text(label, theme.BODY, colour, LEFT, BOLD, 2).growing()
        return Row(picture(icon, 36), words, state, Drawing(draw_switch, 60, 32))

    return Tile(key, face, lambda: choose(not on), cue="adjust")


class Stepper(Widget):
    """A value between two arrows, which takes a share of the width. The label has the rest."""

    def __init__(
        self, key: str, label: Words, value: Words, adjust: Adjust, share: float = 0.5, colour: Colour = theme.TEXT
    ) -> None:
        self._key = key
        self._adjust = adjust
        self._share = share if label else 1.0
        self._label = Text(label, theme.BODY, theme.TEXT, LEFT, BOLD, 2)
        self._value = Text(value, theme.BODY, colour, CENTRE, lines=2)

    def width(self, panel: Panel) -> Extent:
        label, value = self._label.width(panel), self._value.width(panel)
        margins = 2 * _ARROW + 2 * PAD * (self._share < 1)
        return Extent(max(2 * TARGET, label.least + value.least + margins), label.wanted + value.wanted + margins)

    def _cut(self, panel: Panel, box: Box) -> tuple[Box, Box]:
        """The value's field, and the label's. Either grows beyond its share rather than break a word."""
        least = self._value.width(panel).least + 2 * _ARROW
        most = box.w - self._label.width(panel).least - 2 * PAD * (self._share < 1)
        return box.cut_right(max(least, min(most, box.w * self._share)))

    def height(self, panel: Panel, width: float) -> Extent:
        field, rest = self._cut(panel, Box(0, 0, width, 0))
        words = self._value.height(panel, field.w - 2 * _ARROW), self._label.height(panel, max(1, rest.w - 2 * PAD))
        height = max(each.wanted for each in words) + 4 * SEAM
        return Extent(max(TARGET, height), max(TARGET + 2 * SEAM, height))

    def draw(self, panel: Panel, box: Box) -> None:
        focused = panel.control(Control(self._key, box, partial(self._adjust, 1), self._adjust, cue="adjust"))
        frames.tile(panel, box.inset(SEAM), focused)
        field, rest = self._cut(panel, box)
        replace(self._label, colour=theme.GOLD if focused else theme.TEXT).draw(panel, rest.inset(PAD, SEAM))
        self._value.draw(panel, field.inset(_ARROW, SEAM))
        for step, arrow, cut in ((-1, "left", field.cut_left), (1, "right", field.cut_right)):
            press = partial(self._adjust, step)
            panel.control(Control(f"{self._key}/{arrow}", cut(TARGET)[0], press, focusable=False, cue="adjust"))
            panel.icon(arrow, cut(_ARROW + GAP)[0].centre, 26, theme.GOLD if focused else theme.MUTED)


def choice(
    key: str,
    label: Words,
    options: Sequence[tuple[T, Words]],
    current: T,
    choose: Callable[[T], object],
    share: float = 0.5,
) -> Widget:
    """One of several values, each with its words. A value from elsewhere is shown as it is."""
    values = [value for value, _words in options]
    index = values.index(current) if current in values else 0
    shown = options[index][1] if current in values else str(current)
    return Stepper(key, label, shown, lambda step: choose(values[(index + step) % len(values)]), share)


def tabs(labels: Sequence[Words], current: int, choose: Callable[[int], object]) -> Widget:
    """One stop for the focus, which left and right turn. A pointer picks a tab directly."""

    def turn(step: int) -> None:
        choose((current + step) % len(labels))

    def ground(panel: Panel, box: Box) -> None:
        focused = panel.control(Control("tabs", box, partial(turn, 1), turn, cue="adjust"))
        frames.well(panel, box.inset(SEAM))
        if focused:
            frames.focus_ring(panel, box.inset(SEAM))

    def tab(index: int, label: Words) -> Widget:
        def mark(panel: Panel, box: Box) -> None:
            panel.control(Control(f"tabs/{index}", box, partial(choose, index), focusable=False, cue="adjust"))
            if index == current:
                frames.tile(panel, box.inset(GAP), False, lit=theme.GOLD)

        words = Text(label, theme.BODY, theme.GOLD if index == current else theme.MUTED, CENTRE, BOLD, 1)
        return Column(Drawing(width=TARGET), words.padded(GAP + 4, 0).growing(), gap=0).over(mark).growing()

    return Row(*map(tab, range(len(labels)), labels), gap=0).sized(height=TARGET + 2 * SEAM).over(ground)


def pager(page: int, pages: int, go_to: Callable[[int], object], key: str = "page") -> Widget:
    words = _("Page {page} of {pages}", page=page % pages + 1, pages=pages)
    return Stepper(key, "", words, lambda step: go_to((page + step) % pages))
