"""Where each player's things lie at the edges of a table, and what that leaves for all.

Each edge has the corner at its right hand, so no side is better off than its like. Nothing here moves during a game:
a dock or a drawer that opens takes room that the map never had.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from game.match.seats import SeatSpot
from game.ui.toolkit import Box, Place, edges
from sprites.theme import GAP, TARGET

STRIP: Final = TARGET
"""The depth of an area while its dock is folded."""
DOCK: Final = 146
_COMPUTER_STRIP: Final = 52
_MARGIN: Final = GAP / 2
_WIDEST_DOCK: Final = 940
_WIDEST_STRIP: Final = 860
_TOOLS: Final = 3 * TARGET + _MARGIN


class SeatArea(NamedTuple):
    """The places of one player's panels, all facing them. The computer has only its facts."""

    facts: Place
    front: Place
    """For cards and messages: from the edge across the middle, as wide as the dock but clear of all other areas."""
    depth: float
    """How far the area reaches from its edge with the dock open."""
    tools: Place | None = None
    dock: Place | None = None
    call: Place | None = None
    """Where the folded dock leaves a slim strip of its own, if it lies beside the facts and not over them."""
    spot: SeatSpot = SeatSpot()

    @property
    def side(self) -> int:
        return self.facts.turns

    @property
    def before_the_strip(self) -> Place:
        """The room in front of the player while their dock is folded."""
        return self.front.part(self.front.inside.cut_bottom(STRIP)[1])

    @property
    def boxes(self) -> list[Box]:
        return [place.box for place in (self.facts, self.tools, self.dock) if place]


def lay_table(
    whole: Box, sides: tuple[int, ...], docked: tuple[bool, ...], halves: tuple[int, ...] = ()
) -> tuple[tuple[SeatArea, ...], Box]:
    """The areas and the middle, given each player's side, whether they have a dock, and their half of the edge."""
    spots = [SeatSpot(*spot) for spot in zip_longest(sides, halves, fillvalue=0)]
    abreast = [sides.count(side) == 1 and side % 2 == 0 for side in sides]
    lanes = edges.lanes(whole, spots, list(map(_depth, docked, abreast)), pinwheel=True)
    middle = room_between(whole, lanes)
    areas = (
        _area(lane, whole, middle, has_dock, wide)._replace(spot=spot)
        for lane, spot, has_dock, wide in zip(lanes, spots, docked, abreast, strict=True)
    )
    return tuple(areas), middle


def _depth(docked: bool, abreast: bool) -> float:
    """Alone on a long side, a person has their dock and their facts abreast."""
    return _COMPUTER_STRIP if not docked else DOCK if abreast else DOCK + _MARGIN + STRIP


def _area(lane: Place, whole: Box, middle: Box, docked: bool, abreast: bool) -> SeatArea:
    wanted = _WIDEST_DOCK + _MARGIN + _WIDEST_STRIP if docked and abreast else _WIDEST_DOCK if docked else _WIDEST_STRIP
    lane = centred_in(lane, whole, wanted)
    if not docked:
        return SeatArea(lane, reaching_across(lane, middle), _COMPUTER_STRIP)
    strip, dock = lane.inside.cut_bottom(STRIP, _MARGIN)
    call = None
    if abreast:
        dock = lane.inside.cut_left(min(_WIDEST_DOCK, lane.inside.w * 0.53))[0]
        call, strip = strip.cut_left(dock.w, _MARGIN)
    tools, facts = strip.cut_right(_TOOLS - _MARGIN, _MARGIN)
    front = reaching_across(lane.part(dock._replace(h=lane.inside.h)), middle)
    return SeatArea(lane.part(facts), front, lane.inside.h, lane.part(tools), lane.part(dock), call and lane.part(call))


def reaching_across(lane: Place, middle: Box) -> Place:
    """A lane, drawn out to the far side of the middle, and no wider than that."""
    bounds = Box.around(lane.from_stage(middle.centre), *Place(middle, lane.turns).inside[2:])
    left, right = max(0, bounds.x), min(lane.inside.w, bounds.right)
    return lane.part(Box(left, bounds.y, right - left, lane.inside.h - bounds.y))


def centred_in(lane: Place, whole: Box, width: float) -> Place:
    """A part of a lane, as near to the middle of its edge as the lane allows."""
    inside = lane.inside
    return lane.part(Box.around(lane.from_stage(whole.centre), min(width, inside.w), inside.h).kept_in(inside))


def room_between(whole: Box, lanes: Sequence[Place]) -> Box:
    """What lanes at its edges leave of a box."""
    room = whole.inset(_MARGIN)
    for side, cut in enumerate((Box.cut_bottom, Box.cut_left, Box.cut_top, Box.cut_right)):
        if depth := max((lane.inside.h for lane in lanes if lane.turns == side), default=0):
            room = cut(room, depth, _MARGIN)[1]
    return room


def cards_at_the_edges(whole: Box, areas: Sequence[SeatArea], sizes: Sequence[tuple[float, float]]) -> list[Place]:
    """For each player the place of a card of their size, in the same order round the table as during play."""
    lanes = edges.lanes(whole, [area.spot for area in areas], [depth for _width, depth in sizes])
    return [centred_in(lane, whole, width) for lane, (width, _depth) in zip(lanes, sizes, strict=True)]
