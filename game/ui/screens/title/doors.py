"""The title's logo and its doors: a large button with a moving picture for each game."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from game.text import Words, _, name
from game.text.menus import MOTTO
from game.ui.components import door_art
from game.ui.toolkit import CENTRE, Box, Control, Panel, Place, frames
from game.ui.toolkit.widgets import Column, Drawing, Press, Text, Widget, heading, rule
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.space import Glow, Rays
from sprites.text import DISPLAY


class Door(NamedTuple):
    key: str
    game: str
    words: Words
    light: theme.Colour
    art: Callable[[float, int], Iterable[DrawCommand]]


DOORS: Final = (
    Door("plutocracy", "plutocracy", _("2 to 4 corporations, one Solar System"), (110, 70, 24), door_art.plutocracy),
    Door("solo", "passengers-solo", _("One ship, four seats, six queues"), (36, 64, 140), door_art.solo),
    Door("empire", "micro-space-empire", _("Explore, build and hold on, alone"), (80, 40, 120), door_art.empire),
)


def door_tile(door: Door, focused: bool, enter: Press, show_art: Callable[[Place], object]) -> Widget:
    """`show_art` is told where the picture lies, which is drawn anew in every frame."""
    colour = theme.GOLD if focused else theme.OLD_GOLD

    def draw_frame(panel: Panel, box: Box) -> None:
        panel.control(Control(door.key, box, enter))
        frames.deco(panel, box, colour, 5 if focused else 1, theme.SPACE)

    def draw_window(panel: Panel, box: Box) -> None:
        panel.add(Glow(box.centre, min(box.w, box.h * 1.1), door.light), *[Rays(box.centre, box.h)] * focused)
        show_art(panel.place.part(box.inset(4)))

    def draw_plate(panel: Panel, box: Box) -> None:
        panel.plate(box, theme.CHOSEN if focused else theme.PANEL, None, 12)
        frames.rule(panel, Box(box.x, box.y - 6, box.w, 12), colour)

    title = heading(name(door.game), theme.GOLD if focused else theme.TEXT, 48)
    words = Text(door.words, theme.SMALL, theme.TEXT if focused else theme.MUTED, CENTRE, lines=1)
    plate = Column(title, words, gap=4).padded(theme.GAP, 12).over(draw_plate)
    return Column(Drawing(draw_window, height=140).growing(), plate, gap=0).padded(12).over(draw_frame)


def logo() -> Widget:
    letters = Drawing(lambda panel, box: panel.word("PLUTOCRACY", box.centre, 136, theme.GOLD, DISPLAY), 940, 150)
    return Column(letters, rule().padded(30, 0), heading(MOTTO, theme.TEXT, 34), gap=6).padded(0, 6)
