"""Buttons, choices and frames, each drawn and offered as a control in one call."""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from game.text.message import Words, _
from game.ui.toolkit.frames import rule, tile
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, Control, Panel
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import PAD, TARGET, Colour

T = TypeVar("T")

ROW: Final = 68
HEADER: Final = 92


def card(panel: Panel, title: Words = "", accent: Colour = theme.GOLD) -> Box:
    """A double frame with a heading. Returns the room inside."""
    area = panel.area
    panel.plate(area, theme.PANEL, theme.mix(accent, theme.PANEL, 0.3), cut=26, thick=2)
    panel.plate(area.inset(7), None, theme.mix(accent, theme.PANEL, 0.72), cut=22)
    inside = area.inset(2 * PAD, 1.5 * PAD)
    if not title:
        return inside
    heading, rest = inside.cut_top(HEADER - 32, 32 - theme.GAP)
    panel.text(title, heading, 46, accent, CENTRE, DISPLAY)
    rule(panel, Box(inside.x, heading.bottom + 2 + 16 * (panel.magnify - 1), inside.w, 12), accent)
    return rest


def button(
    panel: Panel,
    key: str,
    box: Box,
    label: Words,
    press: Callable[[], object],
    icon: str = "",
    why_not: Words | None = None,
    align: float = CENTRE,
    note: Words = "",
) -> None:
    """A button, with an icon at its left and a quieter second line if wanted."""
    focused = panel.control(Control(key, box, press, why_not=why_not))
    tile(panel, box, focused, usable=not why_not)
    colour = theme.MUTED if why_not else theme.GOLD if focused else theme.TEXT
    inside = box.inset(PAD, 4)
    if icon:
        spot, inside = inside.cut_left(40, PAD) if label else (inside, inside)
        panel.icon(icon, spot.centre, 38)
    if note:
        inside, lower = inside.rows(2, 0)
        panel.text(note, lower, colour=theme.MUTED, align=align)
    panel.text(label, inside, theme.BODY, colour, align, BOLD)


def stepper(
    panel: Panel, key: str, box: Box, label: Words, value: Words, adjust: Callable[[int], object], share: float = 0.5
) -> None:
    """A value between two arrows, which takes this share of the box; the label has the rest."""
    focused = panel.control(Control(key, box, lambda: adjust(1), adjust, cue="adjust"))
    tile(panel, box, focused)
    field, rest = box.cut_right(box.w * share if label else box.w)
    panel.text(label, rest.inset(PAD, 2), theme.BODY, theme.GOLD if focused else theme.TEXT, LEFT, BOLD)
    for step, arrow, (spot, _rest) in ((-1, "left", field.cut_left(TARGET)), (1, "right", field.cut_right(TARGET))):
        panel.control(Control(f"{key}/{arrow}", spot, bind(adjust, step), focusable=False, cue="adjust"))
        panel.icon(arrow, spot.centre, 26, theme.GOLD if focused else theme.MUTED)
    panel.text(value, field.inset(TARGET - 14, 2), theme.BODY, align=CENTRE)


def choice(
    panel: Panel,
    key: str,
    box: Box,
    label: Words,
    options: Sequence[tuple[T, Words]],
    current: T,
    choose: Callable[[T], object],
    share: float = 0.5,
) -> None:
    """One of several values, each with its words. A value from elsewhere is shown as it is."""
    values = [value for value, _words in options]
    index = values.index(current) if current in values else 0
    shown = options[index][1] if current in values else str(current)
    stepper(panel, key, box, label, shown, lambda step: choose(values[(index + step) % len(values)]), share)


def toggle(
    panel: Panel, key: str, box: Box, label: Words, on: bool, choose: Callable[[bool], object], icon: str = ""
) -> None:
    focused = panel.control(Control(key, box, lambda: choose(not on), cue="adjust"))
    tile(panel, box, focused)
    switch, rest = box.inset(PAD, 2).cut_right(140)
    if icon:
        spot, rest = rest.cut_left(40, PAD)
        panel.icon(icon, spot.centre, 38)
    panel.text(label, rest, theme.BODY, theme.GOLD if focused else theme.TEXT, LEFT, BOLD)
    slot, words = switch.cut_right(64, theme.GAP)
    panel.plate(Box.around(slot.centre, 64, 32), theme.OLD_GOLD if on else theme.SPACE, theme.LINE, cut=9)
    knob = Box.around((slot.centre[0] + (16 if on else -16), slot.centre[1]), 26, 26)
    panel.plate(knob, theme.GOLD if on else theme.MUTED, None, cut=7)
    panel.text(_("On") if on else _("Off"), words, colour=theme.TEXT if on else theme.MUTED, align=1)


def bind(function: Callable[[T], object], value: T) -> Callable[[], object]:
    return lambda: function(value)
