"""A menu of two cards."""

from game.ui.app.screen import Screen
from game.ui.toolkit import Box, Panel, Viewer
from game.ui.toolkit.widgets import Widget, fill
from sprites.theme import GAP, PAD


def card_pair(
    screen: Screen, viewer: Viewer, cards: tuple[Widget, Widget], widths: tuple[float, float], height: float = 960
) -> list[Panel]:
    """Side by side, or for a short side of a table one above the other.

    Their size follows that of the text but not their content, so that nothing jumps while somebody browses.
    """
    room, height = screen.room.inset(GAP), height * screen.app.magnify
    if room.w > room.h:
        boxes = [*Box.around(room.centre, sum(widths) + PAD, min(room.h, height)).cut_left(widths[0], PAD)]
    else:
        boxes = Box.around(room.centre, max(widths), min(room.h, 2 * height + GAP)).rows(2)
    maker = screen.maker.of(viewer)
    return [
        fill(screen.entering(maker.panel(name, screen.frame.part(box))), widget)
        for name, box, widget in zip(("first", "second"), boxes, cards, strict=True)
    ]
