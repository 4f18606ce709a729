"""Sharing out the edges of a table. Whatever lies at an edge gets its room here."""

from collections.abc import Sequence

from game.match.seats import SeatSpot
from game.ui.toolkit.geometry import Box, Place, Point
from sprites.theme import GAP


def lanes(whole: Box, spots: Sequence[SeatSpot], depths: Sequence[float], pinwheel: bool = False) -> list[Place]:
    """For each spot a strip of its edge, as deep as it asks, facing it. No two meet.

    The corners go to the short sides, or in a `pinwheel` each to the side at whose right hand it lies.
    """
    asked = list(zip(spots, depths, strict=True))
    taken = [max((depth + GAP / 2 for spot, depth in asked if spot.side == side), default=0) for side in range(4)]
    places: dict[int, Place] = {}
    for side in range(4):
        frame = Place(whole.inset(GAP / 2), side)
        left = taken[(side + 1) % 4] if pinwheel or side % 2 == 0 else 0
        right = 0 if pinwheel or side % 2 else taken[side - 1]
        edge = frame.inside.cut_left(left)[1].cut_right(right)[1]
        abreast = sorted((index for index, spot in enumerate(spots) if spot.side == side), key=lambda i: spots[i].half)
        # Clockwise is from right to left for whoever sits there.
        for index, lane in zip(abreast, reversed(edge.columns(len(abreast))), strict=True):
            places[index] = frame.part(lane.cut_bottom(depths[index])[0])
    return [places[index] for index in range(len(spots))]


def at_foot(lane: Place, width: float, height: float, above: float = 0.0) -> Place:
    """A place in the middle of a lane, so far above its edge, and no wider than the lane."""
    inside, width = lane.inside, min(width, lane.inside.w)
    return lane.part(Box((inside.w - width) / 2, inside.h - above - height, width, height))


def nearest_side(whole: Box, point: Point) -> int:
    def distance(side: int) -> float:
        frame = Place(whole, side)
        return frame.inside.h - frame.from_stage(point)[1]

    return min(range(4), key=distance)
