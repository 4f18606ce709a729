"""The banner that announces an event over the board, and the small notes that rise from where something happened."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.text import Words
from game.ui.toolkit import CENTRE, Box, Item, Panel, frames
from game.ui.toolkit.widgets import Column, Row, Spans, Text, hug, picture
from sprites import theme
from sprites.marks import Polygon
from sprites.text import DISPLAY


class Banner(NamedTuple):
    title: Words
    words: Words = ""
    colour: theme.Colour = theme.GOLD
    icon: str = ""
    low: bool = False
    """At the near edge of the board instead of the far one, to leave its subject in sight."""


class BannerStyle(NamedTuple):
    title_size: int
    title_lines: int
    words_size: int
    icon_size: float
    point: float
    """The length of each end of the ribbon. Without, it is a plaque."""
    margin: float
    least_width: float


SHARED: Final = BannerStyle(48, 1, theme.BODY, icon_size=68, point=56, margin=14, least_width=480)
AT_AN_EDGE: Final = BannerStyle(theme.SMALL, 3, theme.SMALL, icon_size=36, point=0, margin=5, least_width=0)


def draw_banner(panel: Panel, banner: Banner, style: BannerStyle) -> None:
    """The panel shrinks to the banner, at the top or the bottom of its place."""
    title = Text(banner.title, style.title_size, banner.colour, CENTRE, DISPLAY, style.title_lines)
    words = Column(title, Text(banner.words, style.words_size, align=CENTRE), gap=0, align=CENTRE)
    content = Row(picture(banner.icon, style.icon_size), words.padded(theme.GAP, 0).growing(), gap=0)
    node = content.padded(max(style.point, 6) + theme.GAP, style.margin).over(
        partial(_draw_ground, banner.colour, style)
    )
    hug(panel, node, max(style.least_width, node.width(panel).wanted), (CENTRE, float(banner.low)))


def _draw_ground(colour: theme.Colour, style: BannerStyle, panel: Panel, whole: Box) -> None:
    """An enamelled band, before the two forked ends of a ribbon."""
    if not style.point:
        panel.plate(whole, theme.SPACE, colour, 12)
        return
    band, enamel = whole.inset(style.point - theme.GAP, 0), theme.deep(colour)
    top, bottom = whole.y + 0.24 * whole.h, whole.bottom - 0.1 * whole.h
    for tip, inward in ((whole.x + 2, 1), (whole.right - 2, -1)):
        root, notch = tip + inward * (style.point + theme.GAP), (tip + inward * style.point * 0.4, (top + bottom) / 2)
        for edge, shade in ((top, enamel), (bottom, theme.mix(enamel, theme.SPACE, 0.35))):
            panel.add(Polygon(((tip, edge), (root, edge), (root, notch[1]), notch), shade))
        panel.lines(((root, top), (tip, top), notch, (tip, bottom), (root, bottom)), theme.BRASS, 3)
    frames.deco(panel, band, colour, 3)


def draw_note(panel: Panel, items: Sequence[Item], colour: theme.Colour) -> None:
    """The panel shrinks to the note, in the middle of its place."""
    figures = Spans(items, 34, CENTRE).padded(11, 4)
    hug(panel, figures.over(lambda panel, box: panel.plate(box, theme.SPACE, colour, 14, 2)))
