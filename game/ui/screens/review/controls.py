"""The review's controls: a row of tabs, and beneath it what the chosen one says and offers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.text import Words
from game.ui.components.key_cap import KeyCap
from game.ui.toolkit import CENTRE, Control, Panel, Word
from game.ui.toolkit.widgets import (
    Adaptive,
    Adjust,
    Column,
    Press,
    Row,
    Text,
    Tile,
    Widget,
    button,
    centred,
    fill,
    picture,
)
from sprites import theme
from sprites.text import BOLD, PLAIN
from sprites.theme import GAP


class ReviewTab(NamedTuple):
    key: str
    icon: str
    label: Words
    headline: Words
    detail: Words
    verb: Words
    """What the confirming button says."""
    act: Press
    adjust: Adjust | None = None
    why_not: Words | None = None


def draw_controls(
    panel: Panel, key: str, tabs: Sequence[ReviewTab], chosen: ReviewTab, select: Callable[[str], object], glyph: str
) -> None:
    """The row is one stop for the focus: left and right choose a tab, and confirming does what it offers."""

    def turn(step: int) -> None:
        select(tabs[(tabs.index(chosen) + step) % len(tabs)].key)

    row = Adaptive(partial(_tab_row, key, tabs, chosen, select))
    stop = row.over(lambda panel, box: panel.control(Control(key, box, chosen.act, turn, chosen.why_not)))
    steps = [
        replace(button(f"{key}/{icon}", "", partial(chosen.adjust, step), icon), focusable=False, cue="adjust")
        for icon, step in (("minus", -1), ("plus", 1))
        if chosen.adjust
    ]
    detail = Row(
        Adaptive(partial(_words, chosen)).growing().padded(GAP, 0), *steps, _confirm(key, chosen, glyph), gap=2
    )
    panel.plate(panel.area, theme.PANEL, theme.GOLD, 16, 2)
    fill(panel, Column(stop, detail.growing(), gap=0).padded(6, 4))


def _tab_row(
    key: str, tabs: Sequence[ReviewTab], chosen: ReviewTab, select: Callable[[str], object], panel: Panel, width: float
) -> Widget:
    """The labels lie beside their icons if there is room, or else beneath them, or else are left out."""

    def tile(tab: ReviewTab, form: Callable[[Widget | None, Widget], Widget]) -> Widget:
        lit = theme.GOLD if tab is chosen else None
        face = form(picture(tab.icon, 30), Text(tab.label, theme.SMALL, lit or theme.TEXT, CENTRE, BOLD, 1))
        press = partial(select, tab.key)
        return Tile(f"{key}/{tab.key}", lambda _colour: face, press, lit=lit, cue="focus", focusable=False, margin=6)

    forms = partial(centred, gap=4), partial(Column, gap=-2, align=CENTRE), lambda icon, _label: centred(icon)
    rows = [Row(*(tile(tab, form).growing() for tab in tabs), gap=0) for form in forms]
    return next((row for row in rows if row.width(panel).least <= width), rows[-1])


def _words(tab: ReviewTab, panel: Panel, width: float) -> Widget:
    """A headline over a quieter line. One that is too long takes the room of both."""
    detail, warning = tab.why_not or tab.detail, theme.WARNING if tab.why_not else None
    if panel.row_width([Word(detail, face=PLAIN)]) * 0.87 > width:
        return Text(detail, theme.SMALL, warning or theme.TEXT, lines=2)
    quiet = Text(detail, theme.SMALL, warning or theme.MUTED, lines=1)
    return Column(Text(tab.headline, face=BOLD, lines=1), quiet, gap=0, align=CENTRE)


def _confirm(key: str, tab: ReviewTab, glyph: str) -> Widget:
    """Solid gold, so that it is not taken for the chosen tab."""
    ground, ink = (None, theme.MUTED) if tab.why_not else (theme.GOLD, theme.SPACE)
    words = centred(KeyCap(glyph) if glyph else None, Text(tab.verb, theme.BODY, ink, CENTRE, BOLD, 1)).padded(
        theme.PAD, 0
    )
    face = words.over(lambda panel, box: panel.plate(box, ground, None, 9))
    return Tile(f"{key}/confirm", lambda _ink: face, tab.act, why_not=tab.why_not, focusable=False, margin=4)
