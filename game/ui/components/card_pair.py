"""Two cards on one screen."""

from typing import Final

from game.ui.app.screen import Screen
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.layout import Node, fill
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.viewer import Viewer
from sprites.theme import GAP, PAD

_TALLEST: Final = 960


def card_pair(screen: Screen, viewer: Viewer, cards: tuple[Node, Node], widths: tuple[float, float]) -> list[Panel]:
    """Side by side and equally high; or one over the other, where the screen faces a short side."""
    room = screen.room.inset(GAP)
    if room.w > room.h:
        boxes = [*Box.around(room.centre, sum(widths) + PAD, min(room.h, _TALLEST)).cut_left(widths[0], PAD)]
    else:
        boxes = Box.around(room.centre, max(widths), min(room.h, 2 * _TALLEST)).rows(2)
    return [
        fill(screen.entering(screen.maker.of(viewer).panel(name, screen.frame.part(box))), node)
        for name, box, node in zip(("first", "second"), boxes, cards, strict=True)
    ]
