"""The review's graph: the outlook turn by turn, and in a solo game which steps were choice and which were luck."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Final

from game.text import Words, _
from game.ui.screens.review.account import Curve, OutlookChart
from game.ui.toolkit import CENTRE, RIGHT, Box, Panel, Point, lerp
from game.ui.toolkit.widgets import Column, Drawing, Row, Text, Widget, centred, fill
from sprites import theme
from sprites.marks import Gilded, Stud
from sprites.text import BOLD

_TITLE: Final = 146
_SCALE: Final = 82
_LEGEND: Final = 170
_FIGURE: Final = 80
_DASH: Final = 6
_LUCK: Final = theme.CORPORATIONS["horizon"]
_RULING: Final = (44, 54, 88)
_LAMPS: Final = 9
_OPENING: Final = 0.15
"""The most of the width that goes to the turns before the people took over."""


def plot_in(area: Box, chart: OutlookChart | None) -> Box:
    plot = area.inset(36, 26).cut_left(_TITLE + _SCALE - 28)[1]
    return plot.cut_right(_LEGEND + _FIGURE * any(chart.totals))[1] if chart and chart.totals else plot


def xs_in(plot: Box, last: int, opening: int) -> list[float]:
    """Of each turn up to the last. The opening is squeezed together."""
    squeezed = min(_OPENING, opening / max(1, last))
    shares = [turn / opening * squeezed for turn in range(opening)]
    shares += [squeezed + (1 - squeezed) * turn / max(1, last - opening) for turn in range(last - opening + 1)]
    return [plot.x + plot.w * share for share in shares]


def draw_waiting(panel: Panel, title: Words, beat: int) -> None:
    """A lamp runs along a row while the game is studied."""

    def lamp(index: int) -> Widget:
        colour = theme.GOLD if index == beat % _LAMPS else theme.LINE
        return Drawing(lambda panel, box: panel.plate(box, colour, None, cut=8), 16, 16)

    _draw_ground(panel, title)
    words, lamps = (
        Text(_("Studying the game…"), align=CENTRE),
        centred(*map(lamp, range(_LAMPS)), gap=14),
    )
    fill(panel, Column(words, lamps, align=CENTRE), plot_in(panel.area, None).inset(0, -12))


def _draw_ground(panel: Panel, title: Words) -> None:
    panel.plate(panel.area)
    panel.text(title, panel.area.inset(20, 10).cut_left(_TITLE - 20)[0], colour=theme.MUTED)


def draw_graph(panel: Panel, title: Words, chart: OutlookChart, position: int) -> None:
    _draw_ground(panel, title)
    plot = plot_in(panel.area, chart)
    xs = xs_in(plot, len(chart.curves[0].heights) - 1, chart.opening)
    for share, label in zip((0, 0.5, 1), chart.scale, strict=True):
        y = round(plot.bottom - plot.h * share)
        panel.lines(((plot.x, y), (plot.right, y)), _RULING, 2)
        if share != 0.5 or plot.h > 70:
            panel.text(label, Box(plot.x - 88, y - 16, 68, 32), colour=theme.MUTED, align=RIGHT)
    panel.plate(Box(xs[position] - 2, 12, 4, panel.area.h - 24), theme.GOLD, None, cut=0)
    panel.add(Gilded("pointer", (xs[position], 12), 24, theme.GOLD, 1))
    if chart.totals:
        _draw_steps(panel, plot, xs, chart.curves[0])
        fill(panel, _legend(*chart.totals), panel.area.inset(18, 8).cut_left(plot.right)[1])
    else:
        _draw_race(panel, plot, xs, chart.curves, chart.opening)
    for turns, icon, colour in ((chart.costly, "warning", theme.DANGER), (chart.praised, "star", theme.GOOD)):
        for turn in turns:
            _draw_pin(panel, plot, xs[turn], icon, colour)


def _draw_pin(panel: Panel, plot: Box, x: float, icon: str, colour: theme.Colour) -> None:
    """Marks a turn that has a tab of its own."""
    panel.add(Stud((x, plot.bottom + 2), 16, theme.deep(colour), colour, 2))
    panel.icon(icon, (x, plot.bottom + 1), 19, theme.IVORY)


def _points(plot: Box, xs: Sequence[float], heights: Sequence[float]) -> list[Point]:
    return [(x, plot.bottom - plot.h * height) for x, height in zip(xs, heights, strict=False)]


def _draw_race(panel: Panel, plot: Box, xs: Sequence[float], curves: Sequence[Curve], opening: int) -> None:
    if opening:
        panel.lines(((xs[opening], plot.y), (xs[opening], plot.bottom)), theme.MUTED, 2)
        for curve in curves:
            panel.lines(_points(plot, xs[: opening + 1], curve.heights), theme.mix(theme.PANEL, curve.colour, 0.4), 2)
    lines = [_points(plot, xs, curve.heights)[opening:] for curve in curves]
    for curve, line in zip(curves, lines, strict=True):
        panel.lines(line, curve.colour, 3)
    # Each line has its emblem where it stands furthest from the others, so that colour is not its only mark.
    for curve, line in zip(curves, lines, strict=True):
        others = [other for other in lines if other is not line]
        gaps = [min(abs(y - other[turn][1]) for other in others) for turn, (_x, y) in enumerate(line)]
        at = line[gaps.index(max(gaps))]
        panel.disc(at, 16, theme.PANEL)
        panel.icon(curve.icon, at, 26)


def _draw_steps(panel: Panel, plot: Box, xs: Sequence[float], curve: Curve) -> None:
    """A choice drops straight down. Luck is dashed."""
    line, choices = _points(plot, xs, curve.heights), _points(plot, xs, curve.chosen)
    for (before, after), chosen, by_luck in zip(pairwise(line), choices, curve.by_luck, strict=True):
        for piece in _dashes(chosen, after) if by_luck else [(chosen, after)]:
            panel.lines(piece, _LUCK if by_luck else curve.colour, 3)
        panel.disc(before, 3, curve.colour)
        if chosen[1] - before[1] >= 1:
            _draw_drop(panel, before, chosen)
    panel.disc(line[-1], 5, theme.GOLD)


def _draw_drop(panel: Panel, top: Point, foot: Point) -> None:
    panel.plate(Box(top[0] - 4, top[1] - 2, 8, foot[1] - top[1] + 4), theme.DANGER, None, cut=0)


def _dashes(start: Point, end: Point) -> Iterator[tuple[Point, Point]]:
    pieces = 2 * max(1, round(dist(start, end) / _DASH / 2)) + 1
    for piece in range(0, pieces, 2):
        yield lerp(start, end, piece / pieces), lerp(start, end, (piece + 1) / pieces)


def _legend(choices: Words, luck: Words) -> Widget:
    """With the total of each, where there is one."""

    def draw_drop(panel: Panel, box: Box) -> None:
        _draw_drop(panel, (box.centre[0], box.y + 4), (box.centre[0], box.bottom - 4))

    def draw_dashes(panel: Panel, box: Box) -> None:
        for piece in _dashes((box.x, box.centre[1]), (box.right, box.centre[1])):
            panel.lines(piece, _LUCK, 3)

    def row(sample: Widget, label: Words, total: Words) -> Widget:
        words = Text(label, theme.SMALL, theme.MUTED, lines=1).growing()
        return Row(sample, words, Text(total, theme.SMALL, face=BOLD))

    drop, dashes = Drawing(draw_drop, 28), Drawing(draw_dashes, 28)
    return Column(row(drop, _("Choices"), choices), row(dashes, _("Luck"), luck), align=CENTRE)
