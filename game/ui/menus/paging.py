"""Tabs and page turning, for menus that hold more than one card's worth."""

from collections.abc import Callable, Sequence

from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, Control, Sheet
from sprites import theme
from sprites.text import BOLD


def tabs(sheet: Sheet, box: Box, labels: Sequence[str], current: int, choose: Callable[[int], object]) -> None:
    """One stop for the focus, which left and right turn; a pointer picks a tab directly."""

    def turn(step: int) -> None:
        choose((current + step) % len(labels))

    focused = sheet.control(Control("tabs", box, lambda: turn(1), turn, cue="adjust"))
    sheet.plate(box, theme.SPACE, theme.GOLD if focused else theme.LINE, thick=3 if focused else 1)
    for index, (label, spot) in enumerate(zip(labels, box.columns(len(labels), 0), strict=True)):
        sheet.control(Control(f"tabs/{index}", spot, widgets.bind(choose, index), focusable=False, cue="adjust"))
        colour = theme.MUTED
        if index == current:
            sheet.plate(spot.inset(6), theme.GOLD if focused else theme.mix(theme.RAISED, theme.GOLD, 0.16), None, 7)
            colour = theme.SPACE if focused else theme.GOLD
        sheet.text(label, spot.inset(10, 14), theme.BODY, colour, CENTRE, BOLD)


def pager(sheet: Sheet, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
    widgets.stepper(sheet, "page", box, "", _("Page {page} of {pages}", page=page + 1, pages=pages), turn)
