"""Buttons, choices and frames, each drawn and offered as a control in one call."""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, LEFT, Control, Sheet
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import PAD, TARGET, Colour

T = TypeVar("T")

ROW: Final = 68
HEADER: Final = 92


def card(sheet: Sheet, title: str = "", accent: Colour = theme.GOLD) -> Box:
    """A double frame with a heading. Returns the room inside."""
    area = sheet.area
    sheet.plate(area, theme.PANEL, theme.mix(accent, theme.PANEL, 0.3), cut=26, thick=2)
    sheet.plate(area.inset(7), None, theme.mix(accent, theme.PANEL, 0.72), cut=22)
    inside = area.inset(2 * PAD, 1.5 * PAD)
    if not title:
        return inside
    heading, rest = inside.cut_top(HEADER - 32, 32 - theme.GAP)
    sheet.text(title, heading, 46, accent, CENTRE, DISPLAY)
    rule(sheet, Box(inside.x, heading.bottom + 2 + 16 * (sheet.magnify - 1), inside.w, 12), accent)
    return rest


def deco(sheet: Sheet, box: Box, accent: Colour, thick: float = 1, fill: Colour = theme.PANEL) -> None:
    """A panel on the stage: a frame with a fine second line inside each corner."""
    cut = 16
    sheet.plate(box, fill, accent, cut, thick)
    inner, fine = box.inset(thick + 3), theme.mix(fill, accent, 0.55)
    for x, across in ((inner.x, 1), (inner.right - 1, -1)):
        for y, down in ((inner.y, 1), (inner.bottom - 1, -1)):
            bend = cut - thick
            steps = ((0, bend + 12), (0, bend), (bend, 0), (bend + 12, 0))
            sheet.lines([(x + across * dx, y + down * dy) for dx, dy in steps], fine)


def rule(sheet: Sheet, box: Box, accent: Colour = theme.GOLD) -> None:
    """A thin line with a diamond in the middle."""
    x, y = box.centre
    faint = theme.mix(accent, theme.PANEL, 0.5)
    sheet.lines(((box.x, y), (x - 16, y)), faint)
    sheet.lines(((x + 16, y), (box.right, y)), faint)
    sheet.plate(Box.around((x, y), 13, 13), accent, None, cut=7)


def tile(sheet: Sheet, box: Box, focused: bool, accent: Colour = theme.GOLD, usable: bool = True) -> None:
    """The ground of anything that can take the focus."""
    if focused:
        sheet.plate(box, theme.CHOSEN, accent, thick=3)
    else:
        sheet.plate(box, theme.RAISED if usable else theme.PANEL, theme.LINE)


def button(
    sheet: Sheet,
    key: str,
    box: Box,
    label: str,
    press: Callable[[], object],
    icon: str = "",
    why_not: str | None = None,
    align: float = CENTRE,
    note: str = "",
) -> None:
    """A button, with an icon at its left and a quieter second line if wanted."""
    focused = sheet.control(Control(key, box, press, why_not=why_not))
    tile(sheet, box, focused, usable=not why_not)
    colour = theme.MUTED if why_not else theme.GOLD if focused else theme.TEXT
    inside = box.inset(PAD, 4)
    if icon:
        spot, inside = inside.cut_left(40, PAD) if label else (inside, inside)
        sheet.icon(icon, spot.centre, 38)
    if note:
        inside, lower = inside.rows(2, 0)
        sheet.text(note, lower, colour=theme.MUTED, align=align)
    sheet.text(label, inside, theme.BODY, colour, align, BOLD)


def stepper(
    sheet: Sheet, key: str, box: Box, label: str, value: str, adjust: Callable[[int], object], share: float = 0.5
) -> None:
    """A value between two arrows, which takes this share of the box; the label has the rest."""
    focused = sheet.control(Control(key, box, lambda: adjust(1), adjust, cue="adjust"))
    tile(sheet, box, focused)
    field, rest = box.cut_right(box.w * share if label else box.w)
    sheet.text(label, rest.inset(PAD, 2), theme.BODY, theme.GOLD if focused else theme.TEXT, LEFT, BOLD)
    for step, arrow, (spot, _rest) in ((-1, "left", field.cut_left(TARGET)), (1, "right", field.cut_right(TARGET))):
        sheet.control(Control(f"{key}/{arrow}", spot, bind(adjust, step), focusable=False, cue="adjust"))
        sheet.icon(arrow, spot.centre, 26, theme.GOLD if focused else theme.MUTED)
    sheet.text(value, field.inset(TARGET - 14, 2), theme.BODY, align=CENTRE)


def choice(
    sheet: Sheet,
    key: str,
    box: Box,
    label: str,
    options: Sequence[tuple[T, str]],
    current: T,
    choose: Callable[[T], object],
    share: float = 0.5,
) -> None:
    """One of several values, each with its words. A value from elsewhere is shown as it is."""
    values = [value for value, _words in options]
    index = values.index(current) if current in values else 0
    shown = options[index][1] if current in values else str(current)
    stepper(sheet, key, box, label, shown, lambda step: choose(values[(index + step) % len(values)]), share)


def toggle(
    sheet: Sheet, key: str, box: Box, label: str, on: bool, choose: Callable[[bool], object], icon: str = ""
) -> None:
    focused = sheet.control(Control(key, box, lambda: choose(not on), cue="adjust"))
    tile(sheet, box, focused)
    switch, rest = box.inset(PAD, 2).cut_right(140)
    if icon:
        spot, rest = rest.cut_left(40, PAD)
        sheet.icon(icon, spot.centre, 38)
    sheet.text(label, rest, theme.BODY, theme.GOLD if focused else theme.TEXT, LEFT, BOLD)
    slot, words = switch.cut_right(64, theme.GAP)
    sheet.plate(Box.around(slot.centre, 64, 32), theme.OLD_GOLD if on else theme.SPACE, theme.LINE, cut=9)
    knob = Box.around((slot.centre[0] + (16 if on else -16), slot.centre[1]), 26, 26)
    sheet.plate(knob, theme.GOLD if on else theme.MUTED, None, cut=7)
    sheet.text(_("On") if on else _("Off"), words, colour=theme.TEXT if on else theme.MUTED, align=1)


def bind(function: Callable[[T], object], value: T) -> Callable[[], object]:
    return lambda: function(value)
