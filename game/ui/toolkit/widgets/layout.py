"""Rows and columns that measure themselves. A tree of widgets is measured, then placed, then drawn on a panel.

A widget is measured with the panel that it will be drawn on, which knows its reader's language and size of text.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, LEFT, Explanation, Panel
from sprites.theme import GAP

_SCALES: Final = (1.25, 1.17, 1.08, 1.0, 0.93, 0.86)
"""The sizes of text that are tried, until a tree fits. No word gets smaller than the least for playing."""


class Extent(NamedTuple):
    least: float
    wanted: float


class Widget:
    """The base of all widgets. By itself it takes no room and draws nothing."""

    weight = 0.0
    """Its share of the room that its row or column has left over."""

    def width(self, panel: Panel) -> Extent:
        return Extent(0, 0)

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(0, 0)

    def draw(self, panel: Panel, box: Box) -> None:
        pass

    def growing(self, weight: float = 1.0) -> Self:
        widget = object.__new__(type(self))
        widget.__dict__ = {**self.__dict__, "weight": weight}
        return widget

    def sized(self, width: float | None = None, height: float | None = None) -> "Widget":
        """This widget, exactly so wide and at least so high."""
        return Inset(self, fixed_width=width, least_height=height or 0)

    def padded(self, across: float, down: float | None = None) -> "Widget":
        return Inset(self, across, across if down is None else down)

    def over(self, ground: Callable[[Panel, Box], object]) -> "Widget":
        """This widget, with a ground drawn beneath it."""
        return Inset(self, ground=ground)

    def explained(self, words: Explanation, minor: bool = False) -> "Widget":
        """This widget, as something that can be asked about."""
        return self.over(lambda panel, box: panel.topic(box, words, minor))


Child = Widget | None
"""None is left out, so that a child can be conditional."""


@dataclass
class Inset(Widget):
    """A child with a margin, a size or a ground. The methods of `Widget` make these."""

    child: Widget
    across: float = 0
    down: float = 0
    fixed_width: float | None = None
    least_height: float = 0
    ground: Callable[[Panel, Box], object] | None = None

    def __post_init__(self) -> None:
        self.weight = self.child.weight

    def width(self, panel: Panel) -> Extent:
        if self.fixed_width is not None:
            return Extent(self.fixed_width, self.fixed_width)
        return Extent(*(each + 2 * self.across for each in self.child.width(panel)))

    def height(self, panel: Panel, width: float) -> Extent:
        inner = self.child.height(panel, width - 2 * self.across)
        return Extent(*(max(self.least_height, each + 2 * self.down) for each in inner))

    def draw(self, panel: Panel, box: Box) -> None:
        if self.ground:
            self.ground(panel, box)
        self.child.draw(panel, box.inset(self.across, self.down))


class Drawing(Widget):
    """A box of a given size to draw in freely. Without `draw` it is only a space."""

    def __init__(self, draw: Callable[[Panel, Box], object] | None = None, width: float = 0, height: float = 0) -> None:
        self._draw = draw
        self._size = width, height

    def width(self, panel: Panel) -> Extent:
        return Extent(self._size[0], self._size[0])

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(self._size[1], self._size[1])

    def draw(self, panel: Panel, box: Box) -> None:
        if self._draw:
            self._draw(panel, box)


def spacer() -> Widget:
    """Takes whatever room is left over."""
    return Widget().growing()


def share(room: float, extents: Sequence[Extent], weights: Sequence[float]) -> list[float]:
    """Spare room goes by weight. A shortage is first taken from those with a weight, and then from all."""
    sizes = [extent.wanted for extent in extents]
    if (spare := room - sum(sizes)) >= 0:
        return [size + spare * weight / (sum(weights) or 1) for size, weight in zip(sizes, weights, strict=True)]
    for weighted in (True, False):
        slack = [
            (extent.wanted - extent.least) * (bool(weight) == weighted)
            for extent, weight in zip(extents, weights, strict=True)
        ]
        taken = min(1.0, (sum(sizes) - room) / (sum(slack) or 1))
        sizes = [size - each * taken for size, each in zip(sizes, slack, strict=True)]
    return sizes


def _sum(extents: Sequence[Extent], gap: float) -> Extent:
    gaps = gap * max(0, len(extents) - 1)
    return Extent(sum(each.least for each in extents) + gaps, sum(each.wanted for each in extents) + gaps)


def _most(extents: Sequence[Extent]) -> Extent:
    return Extent(max((each.least for each in extents), default=0), max((each.wanted for each in extents), default=0))


class Group(Widget):
    """Several children, whose measures are kept while the tree is laid out."""

    def __init__(self, *children: Child, gap: float = GAP, align: float = LEFT) -> None:
        """`align` says where the children lie, from 0 to 1, if none of them grows."""
        self.children = [child for child in children if child]
        self.gap = gap
        self.align = align
        self._measures: dict[object, list[Extent]] = {}

    def _measured(self, panel: Panel, width: float | None, measure: Callable[[], list[Extent]]) -> list[Extent]:
        key = panel.say, panel.magnify, width
        if key not in self._measures:
            self._measures[key] = measure()
        return self._measures[key]

    def _widths(self, panel: Panel) -> list[Extent]:
        return self._measured(panel, None, lambda: [child.width(panel) for child in self.children])

    def _shared(self, room: float, extents: Sequence[Extent]) -> list[float]:
        return share(room - self.gap * (len(extents) - 1), extents, [child.weight for child in self.children])

    def _placed(self, room: float, sizes: Sequence[float]) -> Iterator[tuple[Widget, float, float]]:
        """Each child, where it starts, and its size."""
        start = max(0.0, room - sum(sizes) - self.gap * (len(sizes) - 1)) * self.align
        for child, size in zip(self.children, sizes, strict=True):
            yield child, start, size
            start += size + self.gap


class Column(Group):
    """Children from top to bottom, each as wide as the column."""

    def width(self, panel: Panel) -> Extent:
        return _most(self._widths(panel))

    def _heights(self, panel: Panel, width: float) -> list[Extent]:
        return self._measured(panel, width, lambda: [child.height(panel, width) for child in self.children])

    def height(self, panel: Panel, width: float) -> Extent:
        return _sum(self._heights(panel, width), self.gap)

    def draw(self, panel: Panel, box: Box) -> None:
        for child, top, height in self._placed(box.h, self._shared(box.h, self._heights(panel, box.w))):
            child.draw(panel, Box(box.x, box.y + top, box.w, height))


class Row(Group):
    """Children from left to right, each as high as the row."""

    def width(self, panel: Panel) -> Extent:
        return _sum(self._widths(panel), self.gap)

    def _cells(self, panel: Panel, width: float) -> list[float]:
        return self._shared(width, self._widths(panel))

    def height(self, panel: Panel, width: float) -> Extent:
        def measure() -> list[Extent]:
            cells = self._cells(panel, width)
            return [child.height(panel, cell) for child, cell in zip(self.children, cells, strict=True)]

        return _most(self._measured(panel, width, measure))

    def draw(self, panel: Panel, box: Box) -> None:
        for child, left, width in self._placed(box.w, self._cells(panel, box.w)):
            child.draw(panel, Box(box.x + left, box.y, width, box.h))


class EvenRow(Row):
    """Children that fill the row in equal parts, unless one of them needs more."""

    def _cells(self, panel: Panel, width: float) -> list[float]:
        widths, room = self._widths(panel), width - self.gap * (len(self.children) - 1)
        part = room / max(1, len(widths))
        return share(room, [Extent(each.least, max(part, each.least)) for each in widths], [1] * len(widths))


class Adaptive(Widget):
    """A widget that is made once its width is known."""

    def __init__(self, make: Callable[[Panel, float], Widget], extent: Callable[[Panel], Extent] | None = None) -> None:
        self._make = make
        self._extent = extent

    def width(self, panel: Panel) -> Extent:
        return self._extent(panel) if self._extent else Extent(0, 0)

    def height(self, panel: Panel, width: float) -> Extent:
        return self._make(panel, width).height(panel, width)

    def draw(self, panel: Panel, box: Box) -> None:
        self._make(panel, box.w).draw(panel, box)


def centred(*children: Child, gap: float = GAP) -> Widget:
    return Row(*children, gap=gap, align=CENTRE)


def grid(children: Sequence[Widget], columns: int, gap: float = GAP) -> Widget:
    """Cells of equal width, row by row."""
    cells = [*children, *[Widget()] * (-len(children) % columns)]
    return Column(*(EvenRow(*cells[at : at + columns], gap=gap) for at in range(0, len(cells), columns)), gap=gap)


def wrap(*children: Child, gap: float = GAP, align: float | None = None) -> Widget:
    """As many abreast as have the room that they want. Without `align` they fill each row."""
    whole = Row(*children, gap=gap)

    def make(panel: Panel, width: float) -> Widget:
        rows: list[list[Widget]] = []
        for child in whole.children:
            if rows and Row(*rows[-1], child, gap=gap).width(panel).wanted <= width:
                rows[-1].append(child)
            else:
                rows.append([child])
        if align is None:
            return Column(*(Row(*(child.growing() for child in row), gap=gap) for row in rows), gap=gap)
        return Column(*(Row(*row, gap=gap, align=align) for row in rows), gap=gap)

    return Adaptive(make, lambda panel: Extent(Column(*children).width(panel).least, whole.width(panel).wanted))


def table(rows: Sequence[Sequence[Widget]], weights: Sequence[float], gap: float = GAP) -> Widget:
    """Rows whose cells line up. Each column is as wide as its widest cell, and grows by its weight."""

    def columns(panel: Panel) -> list[Extent]:
        return [Column(*cells).width(panel) for cells in zip(*rows, strict=True)]

    def make(panel: Panel, width: float) -> Widget:
        widths = share(width - gap * (len(weights) - 1), columns(panel), weights) if rows else []
        sized = ([cell.sized(each).growing(0) for cell, each in zip(row, widths, strict=True)] for row in rows)
        return Column(*(Row(*cells, gap=gap) for cells in sized), gap=0)

    return Adaptive(make, lambda panel: _sum(columns(panel), gap))


def fit(widget: Widget, panel: Panel, width: float, height: float) -> float:
    """Give the panel the largest text, up to its own, at which a widget fits. Returns the height that it then takes."""
    for scale in (panel.magnify, *(scale for scale in _SCALES if scale < panel.magnify)):
        panel.magnify = scale
        needed = widget.height(panel, width)
        if needed.least <= height and widget.width(panel).least <= width:
            break
    return min(height, needed.wanted)


def fill(panel: Panel, widget: Widget, box: Box | None = None) -> Panel:
    """Draw a widget on the whole of a panel, or in a box of it."""
    box = box or panel.area
    fit(widget, panel, box.w, box.h)
    widget.draw(panel, box)
    return panel


def hug(
    panel: Panel, widget: Widget, width: float | None = None, anchor: tuple[float, float] = (CENTRE, CENTRE)
) -> Panel:
    """Shrink a panel to a widget, and draw that. Without a `width` it gets the one that it wants.

    `anchor` says where in the panel's former place it lies, across and down, from 0 to 1.
    """
    room = panel.area
    width = min(room.w, width or widget.width(panel).wanted)
    height = fit(widget, panel, width, room.h)
    panel.place = panel.place.part(Box((room.w - width) * anchor[0], (room.h - height) * anchor[1], width, height))
    widget.draw(panel, panel.area)
    return panel
