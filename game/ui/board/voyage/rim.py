"""A place at its own edge for each of those round a table, while a show has the whole of it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.toolkit.geometry import Box, Place, Point
from sprites.theme import GAP


class Wish(NamedTuple):
    side: int
    order: float
    """Rising clockwise along the edge."""
    size: Point
    """It gets the depth, and as much of the width as there is."""


def lay_rim(whole: Box, wishes: Sequence[Wish]) -> list[Place]:
    """The corners go to the short sides."""
    area = whole.inset(GAP / 2)
    depths = [max((wish.size[1] + GAP for wish in wishes if wish.side == side), default=0) for side in range(4)]
    places: dict[int, Place] = {}
    for side in range(4):
        frame = Place(area, side)
        edge = frame.inside
        if side % 2 == 0:
            edge = edge.cut_left(depths[(side + 1) % 4])[1].cut_right(depths[side - 1])[1]
        abreast = [index for index, wish in enumerate(wishes) if wish.side == side]
        abreast.sort(key=lambda index: wishes[index].order)
        for index, lane in zip(abreast, edge.columns(len(abreast))[::-1], strict=True):
            width, depth = wishes[index].size
            strip = lane.cut_bottom(depth)[0]
            middle = frame.inside.centre[0] if len(abreast) == 1 else strip.centre[0]
            places[index] = frame.part(Box.around((middle, strip.centre[1]), min(width, lane.w), depth).kept_in(strip))
    return [places[index] for index in range(len(wishes))]
