"""The title's doors: a large button with a moving picture for each game."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from game.text import Words, _, name
from game.ui.app.routes import ScreenRoutes
from game.ui.components import door_art
from game.ui.toolkit import CENTRE, Box, Control, Panel, Place, frames
from game.ui.toolkit.widgets import Column, Drawing, Text, Widget, heading
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.space import Glow, Rays


class Door(NamedTuple):
    key: str
    game: str
    words: Words
    light: theme.Colour
    art: Callable[[float, int], Iterable[DrawCommand]]
    enter: Callable[[ScreenRoutes], None]


DOORS: Final = (
    Door(
        "plutocracy",
        "plutocracy",
        _("2 to 4 corporations, one Solar System"),
        (110, 70, 24),
        door_art.plutocracy,
        lambda routes: routes.lobby(),
    ),
    Door(
        "solo",
        "passengers-solo",
        _("One ship, four seats, six queues"),
        (36, 64, 140),
        door_art.solo,
        lambda routes: routes.solo_menu(),
    ),
    Door(
        "empire",
        "micro-space-empire",
        _("Explore, build and hold on, alone"),
        (80, 40, 120),
        door_art.empire,
        lambda routes: routes.empire_menu(),
    ),
)


def door_tile(door: Door, focused: bool, routes: ScreenRoutes, show_art: Callable[[Place], object]) -> Widget:
    """`show_art` is told where the picture lies, which is drawn anew in every frame."""
    colour = theme.GOLD if focused else theme.OLD_GOLD

    def draw_frame(panel: Panel, box: Box) -> None:
        panel.control(Control(door.key, box, lambda: door.enter(routes)))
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
