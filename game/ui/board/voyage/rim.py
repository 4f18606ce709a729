"""A place at its own edge for each of those round a table, while a show has the whole of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.board.staging import Staging
from game.ui.board.voyage.layouts import Layout
from game.ui.toolkit.geometry import Box, Place, Point, turned
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import Panel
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


def at_the_stations(whole: Box, layout: Layout, person: Point, computer: Point) -> list[Place]:
    """In the same order round the table as during play."""
    return lay_rim(
        whole,
        [
            Wish(each.side, -turned(each.facts.box.centre, -each.side)[0], person if each.dock else computer)
            for each in layout.stations
        ],
    )


def for_each_reader(staging: Staging, describe: Callable[[int], Panel]) -> list[Panel]:
    """A panel for each person, in their language."""
    panels = []
    for player, edge in staging.edges.items():
        with speaking(edge.language):
            panels.append(describe(player))
    return panels


def side_toward(centre: Point, at: Point) -> int:
    """The side that lies in this direction."""
    offset = at[0] - centre[0], at[1] - centre[1]
    return max(range(4), key=lambda side: turned(offset, -side)[1])
