"""The cards of dialogs and menus: one family, with a finish for each purpose."""

from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

from game.text import Words
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.widgets.layout import Child, Column, Drawing, Inset, Row, Widget, centred
from game.ui.toolkit.widgets.text import heading, rule
from sprites import skin, theme
from sprites.marks import Gilded, Label, Plate, Stud
from sprites.theme import GAP, PAD, Colour

_CREST: Final = 76
_WINGS: Final = 300
_OXBLOOD: Final = (122, 30, 26)
_INKS: Final = {theme.TEXT: theme.INK, theme.MUTED: (86, 72, 62), theme.GOLD: _OXBLOOD}


class CardFinish(NamedTuple):
    style: skin.PlateStyle
    fill: Colour
    edge: Colour
    cut: float = 26

    def draw(self, panel: Panel, box: Box) -> None:
        panel.add(Plate(box, self.fill, self.edge, self.cut, 2, self.style))

    def under(self, widget: Widget) -> Widget:
        """The widget on this ground. On paper its words turn to ink."""
        return (_Printed(widget) if self.fill == theme.IVORY else widget).over(self.draw)


PLAQUE: Final = CardFinish(skin.PLAQUE, (14, 16, 26), theme.GOLD)
"""Black lacquer in heavy brass: the pause, and the machine's own settings."""
ALARM: Final = CardFinish(skin.GRAND, (56, 12, 18), theme.DANGER)
"""Red enamel: what cannot be taken back."""
HONOURS: Final = CardFinish(skin.GRAND, (8, 34, 30), (70, 190, 140))
VELVET: Final = CardFinish(skin.GRAND, (30, 16, 48), (170, 110, 210))
PETROL: Final = CardFinish(skin.GRAND, (8, 30, 44), (60, 160, 200))
TELEGRAM: Final = CardFinish(skin.TICKET, theme.IVORY, (250, 70, 60), 18)
"""Advice, and a challenge's orders."""
PROSPECTUS: Final = CardFinish(skin.BOOK, theme.IVORY, theme.DANGER)
"""The rules."""
LEDGER: Final = CardFinish(skin.BOOK, theme.IVORY, theme.GOOD)
"""Scores, records and saves."""


def ink(colour: Colour) -> Colour:
    """What a colour of words becomes on ivory. Dark ones stay as they are."""
    return colour if theme.luminance(colour) < 0.1 else _INKS.get(colour) or theme.deep(colour)


@dataclass
class _Printed(Inset):
    """Its child's words are in ink, but for those on a ground of their own, such as a button."""

    def draw(self, panel: Panel, box: Box) -> None:
        start = len(panel.marks)
        self.child.draw(panel, box)
        grounds: list[Box] = []
        for index, mark in enumerate(panel.marks[start:], start):
            if isinstance(mark, Plate) and mark.fill and theme.luminance(mark.fill) < 0.3:
                grounds.append(Box(*mark.box))
            elif isinstance(mark, Stud):
                grounds.append(Box.around(mark.at, 2 * mark.radius, 2 * mark.radius))
            elif isinstance(mark, Label) and not any(ground.holds(mark.at) for ground in grounds):
                panel.marks[index] = mark._replace(colour=ink(mark.colour))


def draw_seal(panel: Panel, icon: str, at: Point, size: float, enamel: Colour = theme.RAISED) -> None:
    """An icon on a medallion, on which it shows against any ground."""
    panel.add(Stud(at, size / 2, enamel, theme.BRASS, size / 14))
    panel.icon(icon, at, size * 0.6)


def seal(icon: str, size: float, enamel: Colour = theme.RAISED) -> Widget:
    return Drawing(lambda panel, box: draw_seal(panel, icon, box.centre, size - 6, enamel), size, size)


def _draw_crest(icon: str, enamel: Colour, panel: Panel, box: Box) -> None:
    at = box.centre[0], box.y + _CREST / 2
    panel.add(Gilded("wings", at, _WINGS, theme.GOLD))
    draw_seal(panel, icon, at, _CREST - 4, enamel)


@dataclass
class _Crested(Inset):
    """Its child, beneath a crest that stands astride its top edge."""

    def draw(self, panel: Panel, box: Box) -> None:
        self.child.draw(panel, Box(box.x, box.y + 2 * self.down, box.w, box.h - 2 * self.down))
        if self.ground:
            self.ground(panel, box)


def card(
    title: Words,
    *children: Child,
    accent: Colour = theme.GOLD,
    gap: float = GAP,
    finish: CardFinish | None = None,
    crest: str = "",
) -> Widget:
    """A dialog or a menu, with a heading over a column. Without a `finish` it is lacquer, tinted by the accent."""
    paper = finish is not None and finish.fill == theme.IVORY
    line = rule(ink(accent), theme.IVORY) if paper else rule(accent, finish.fill if finish else theme.PANEL)
    head = (heading(title, accent), line) if title else ()
    column = Column(Drawing(height=12) if crest else None, *head, Column(*children, gap=gap).growing())
    inside = column.padded(2 * PAD, 1.5 * PAD)
    whole = finish.under(inside) if finish else inside.over(lambda panel, box: frames.card(panel, box, accent))
    enamel = theme.mix(theme.deep(finish.edge), theme.SPACE, 0.4) if finish and finish != PLAQUE else theme.RAISED
    return _Crested(whole, down=_CREST / 4 - 4, ground=partial(_draw_crest, crest, enamel)) if crest else whole


def framed(*children: Child, accent: Colour = theme.GOLD, thick: float = 2, gap: float = GAP / 2) -> Widget:
    """The slim frame of a panel that lies at an edge or on the board, round a column."""
    inside = Column(*children, gap=gap).padded(PAD - 4, GAP + 2)
    return inside.over(lambda panel, box: frames.deco(panel, box, accent, thick))


def telegram(*children: Child, title: Words = "", icon: str = "hint", gap: float = GAP / 2) -> Widget:
    """The slim form of advice, for an edge or the board: an ivory slip, with a seal beside its heading."""
    head = centred(seal(icon, 44, _OXBLOOD), Row(heading(title, size=34))) if title else None
    return TELEGRAM.under(Column(head, *children, gap=gap).padded(PAD + 4, PAD - 2))
