"""Tabs and page turning, for menus that hold more than one card's worth."""

from collections.abc import Callable, Sequence

from game.text.message import _
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import Control, Panel
from sprites import text, theme
from sprites.text import BOLD


def tabs(panel: Panel, box: Box, labels: Sequence[str], current: int, choose: Callable[[int], object]) -> None:
    """One stop for the focus, which left and right turn; a pointer picks a tab directly."""

    def turn(step: int) -> None:
        choose((current + step) % len(labels))

    focused = panel.control(Control("tabs", box, lambda: turn(1), turn, cue="adjust"))
    panel.plate(box, theme.SPACE, theme.GOLD if focused else theme.LINE, thick=3 if focused else 1)
    # One size for all labels, and each tab as wide as its label needs.
    widths = [text.width(label, BOLD, 1) for label in labels]
    fitting = (box.w - 3 * theme.GAP * len(labels)) / sum(widths)
    size = max(theme.SMALL, int(min(theme.BODY * panel.magnify, fitting)))
    spare = (box.w - size * sum(widths)) / len(labels)
    for index, (label, width) in enumerate(zip(labels, widths, strict=True)):
        spot, box = box.cut_left(size * width + spare)
        panel.control(Control(f"tabs/{index}", spot, legacy_widgets.bind(choose, index), focusable=False, cue="adjust"))
        colour = theme.MUTED
        if index == current:
            panel.plate(spot.inset(6), theme.GOLD if focused else theme.mix(theme.RAISED, theme.GOLD, 0.16), None, 7)
            colour = theme.SPACE if focused else theme.GOLD
        panel.word(label, spot.centre, size, colour)


def pager(panel: Panel, box: Box, page: int, pages: int, turn: Callable[[int], object], key: str = "page") -> None:
    legacy_widgets.stepper(panel, key, box, "", _("Page {page} of {pages}", page=page + 1, pages=pages), turn)
