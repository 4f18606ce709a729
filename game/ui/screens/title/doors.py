"""The title's logotype and its doors: an enamelled nameplate for each game, with its trophy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.text import Words, _, name
from game.text.menus import MOTTO
from game.ui.components.trophies import EMPIRE, PLUTOCRACY, SOLO, Trophy
from game.ui.toolkit import CENTRE, Box, Control, Panel
from game.ui.toolkit.widgets import Column, Drawing, Extent, Press, Row, Text, Widget
from sprites import theme
from sprites.baked import Baked
from sprites.marks import Gilded
from sprites.text import DISPLAY

_LOGO: Final = (1320, 390)
_NICHE: Final = 214
_OVERHANG: Final = 12
"""How far a trophy stands out above its nameplate."""


class Door(NamedTuple):
    key: str
    game: str
    words: Words
    trophy: Trophy


DOORS: Final = (
    Door("plutocracy", "plutocracy", _("2 to 4 corporations, one Solar System"), PLUTOCRACY),
    Door("solo", "passengers-solo", _("One ship, four seats, six queues"), SOLO),
    Door("empire", "micro-space-empire", _("Explore, build and hold on, alone"), EMPIRE),
)


def door_tile(door: Door, focused: bool, enter: Press) -> Widget:
    def draw_ground(panel: Panel, box: Box) -> None:
        panel.control(Control(door.key, box, enter))
        plate, finish = box.cut_top(_OVERHANG)[1], door.trophy.finish
        if focused:
            panel.plate(plate, theme.mix(finish.fill, finish.edge, 0.1), theme.GOLD, 16, 3)
            panel.add(Gilded("pointer", (plate.right - 26, plate.centre[1]), 36, theme.GOLD, 2))
        else:
            panel.plate(plate.inset(0, 2), finish.fill, cut=16)
        door.trophy.draw(panel, Box(box.x + 22, box.y, _NICHE - 22, box.h - 8))

    title = Text(name(door.game), 52, theme.GOLD if focused else theme.TEXT, CENTRE, DISPLAY, lines=1)
    words = Text(door.words, theme.SMALL, theme.TEXT if focused else theme.MUTED, CENTRE, lines=1)
    lines = Column(Drawing(height=_OVERHANG), title, words, gap=2, align=CENTRE).padded(0, 18)
    return Row(Drawing(width=_NICHE), lines.growing(), Drawing(width=44), gap=0).over(draw_ground)


@dataclass
class _Letters(Widget):
    """As wide as its column."""

    show: Callable[[Panel, Box], object]

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(*[width * _LOGO[1] / _LOGO[0]] * 2)

    def draw(self, panel: Panel, box: Box) -> None:
        panel.add(Baked("salon/logo.webp", box))
        self.show(panel, box)


def logo(show: Callable[[Panel, Box], object]) -> Widget:
    """`show` is told where the letters lie."""
    return Column(_Letters(show), Text(MOTTO, 32, theme.IVORY, CENTRE, DISPLAY, lines=1), gap=0)
