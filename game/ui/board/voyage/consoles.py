"""The ground of all that lies at one edge of a table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Final

from game.ui.toolkit import Box, Panel, Place, Point
from game.ui.toolkit.geometry import bounds
from sprites import theme
from sprites.console import GLOW, Console

_LEAST_STEP: Final = 20
"""A narrower piece of the outline is as high as its higher neighbour."""


def place_for(parts: Sequence[Box], side: int) -> Place:
    return Place(bounds(parts).inset(-GLOW), side)


def _skyline(boxes: Sequence[Box]) -> tuple[Point, ...]:
    """The outline of boxes that all reach down to the lowest, clockwise from its lower left corner."""
    spans = [*pairwise(sorted({round(x) for box in boxes for x in (box.x, box.right)}))]
    foot = round(bounds(boxes).bottom)
    tops = [round(min((box.y for box in boxes if box.x < (a + b) / 2 < box.right), default=foot)) for a, b in spans]
    for index, (left, right) in enumerate(spans):
        if right - left < _LEAST_STEP and 0 < index < len(spans) - 1:
            tops[index] = min(tops[index], max(tops[index - 1], min(tops[index + 1 : index + 3])))
    corners: list[Point] = []
    for top, level in groupby(zip(tops, spans, strict=True), key=lambda each: each[0]):
        ends = [x for _top, span in level for x in span]
        corners += (ends[0], top), (ends[-1], top)
    return (spans[0][0], foot), *corners, (spans[-1][1], foot)


def draw_console(
    panel: Panel, parts: Sequence[Box], colours: Sequence[theme.Colour], light: theme.Colour | None
) -> None:
    """`parts` are on the stage, and the first is the exchange. It glows in the mover's colour."""
    place = panel.place
    boxes = [Box.around(place.from_stage(part.centre), *Place(part, place.turns).inside[2:]) for part in parts]
    panel.add(Console((panel.area.w, panel.area.h), _skyline(boxes), boxes[0], tuple(colours), light))
