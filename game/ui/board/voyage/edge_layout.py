"""How the exchange, the cards and the docks share one edge of a table.

An edge has a block along the glass with the exchange, and with the dock if it is long enough. The cards are piled
beside the orrery where the table's ends are free, and else lie in a row in front of the block.
"""

from typing import Final, NamedTuple

from game.ui.toolkit import Box, Place
from game.ui.toolkit.geometry import bounds
from sprites.theme import TARGET

MARGIN: Final = 8
"""To the glass."""
SEAM: Final = 4
"""Between a block and what lies in front of it."""
APART: Final = 8
BLOCK: Final = 146
"""The depth of an exchange, and of a dock."""
_ROW: Final = 56
EXCHANGE: Final = 876
DOCK: Final = 600
"""The least widths of the two."""
WIDEST_DOCK: Final = 760
_DEEP_DOCK: Final = 216
_CALENDAR: Final = 180
_FLAT_PLATE: Final = 410
_COLUMN: Final = 288
"""The width of what two people pile on their docks."""
_PILED: Final = (86, 30)
"""The depths of the plate and the calendar in that pile."""
_PAIRS_PAGE: Final = 176
_PILE: Final = 356
_ROOMY_PLATE: Final = 100
_SLIM_CALENDAR: Final = 38
_PAST_THE_PILES: Final = 100
"""These four are for one person who has a long side and its corners."""
TOOLS: Final = 3


class TableEdge(NamedTuple):
    """An edge while it is being laid out. Its people are in order from right to left."""

    side: int
    people: tuple[int, ...]
    growth: float
    """For large text."""
    faces_another: bool
    """It is a long side, and people sit at the other one too."""
    free_ends: bool
    """It is a long side, and nothing else needs the ends of the table."""

    @property
    def block(self) -> float:
        return round(BLOCK * self.growth)

    @property
    def row(self) -> float:
        return round(_ROW * self.growth)

    @property
    def depth(self) -> float:
        return self.block + SEAM + self.row


class OwnPlaces(NamedTuple):
    """A person's places, as far as they do not depend on the sky."""

    plate: Place
    calendar: Place
    rivals: Place
    dock: Place
    whole: Place
    folds: bool = False
    in_front: bool = False
    tools: Place | None = None
    """None for a corner of the sky."""


class LaidEdge(NamedTuple):
    exchange: Place
    places: list[OwnPlaces]
    clear: Box
    """What is left of the table with every dock open."""
    reach: float = 0
    """How deep the part of the edge is that only an open dock takes."""
    beside: float = 0
    """How far the round orrery may reach beyond what is clear at both ends, and still miss the piles."""
    spare: float = 0
    """How much of the reach only a drawer or a lesson's card takes."""


def lay_edge(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    if len(edge.people) > 1:
        return (_pair_abreast if edge.free_ends else _pair_stacked)(edge, lane, clear)
    return (_short_side if edge.side % 2 else _whole_side if edge.free_ends else _long_side)(edge, lane, clear)


def _block_and_row(edge: TableEdge, lane: Place) -> tuple[Box, Box]:
    return lane.inside.cut_bottom(edge.block, SEAM)


def layer(room: Box, side: int, depth: float) -> tuple[Place, Box]:
    """A strip off one side of a room, and the rest."""
    frame = Place(room, side)
    strip, rest = frame.inside.cut_bottom(depth, SEAM)
    return frame.part(strip), frame.part(rest).box


def _own(lane: Place, plate: Box, calendar: Box, rivals: Box, dock: Box, whole: Box) -> OwnPlaces:
    return OwnPlaces(lane.part(plate), lane.part(calendar), lane.part(rivals), lane.part(dock), lane.part(whole))


def _exchange_and_dock(block: Box) -> tuple[Box, Box]:
    spare = block.w - EXCHANGE - APART - DOCK
    return block.cut_right(min(WIDEST_DOCK, DOCK + spare // 3), APART)[::-1]


def _between(clear: Box, lane: Place, piles: float) -> Box:
    return Box.around(clear.centre, min(clear.w, lane.inside.w - 2 * (piles + SEAM)), clear.h)


def _whole_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the dock. The rivals are piled on the one, and all else on the other."""
    block, row = _block_and_row(edge, lane)
    (exchange, dock), width = _exchange_and_dock(block), _PILE * edge.growth
    left, rest = row.cut_bottom(3 * (edge.row + APART))[0].moved((0, SEAM - APART)).cut_left(width, APART)
    plate, above = rest.cut_right(width)[0].cut_bottom(_ROOMY_PLATE * edge.growth, SEAM)
    calendar, above = above.cut_bottom(_SLIM_CALENDAR * edge.growth, SEAM)
    tools = above.cut_bottom(TARGET)[0].cut_right(TOOLS * TARGET)[0]
    whole = dock._replace(y=row.y, h=edge.depth)
    places = _own(lane, plate, calendar, left, dock, whole)._replace(tools=lane.part(tools))
    return LaidEdge(lane.part(exchange), [places], _between(clear, lane, width), edge.row + SEAM, _PAST_THE_PILES)


def _long_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the dock. In front are the calendar, the rivals and the plate."""
    block, row = _block_and_row(edge, lane)
    (exchange, dock), spare = _exchange_and_dock(block), block.w - EXCHANGE - APART - DOCK
    plate, row = row.cut_right(_FLAT_PLATE + spare // 4, APART)
    calendar, rivals = row.cut_left(_CALENDAR + spare // 8, APART)
    places = _own(lane, plate, calendar, rivals, dock, bounds([dock, plate]))._replace(folds=edge.faces_another)
    return LaidEdge(lane.part(exchange), [places], clear, (edge.row + SEAM) * edge.faces_another)


def _short_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the plate, then the rivals beside the calendar, and the dock in front of all."""
    block, row = _block_and_row(edge, lane)
    width = _CALENDAR + (block.w - EXCHANGE - APART - _CALENDAR) // 2
    (plate, exchange), (calendar, rivals) = block.cut_right(width, APART), row.cut_right(width, APART)
    front, clear = layer(clear, edge.side, edge.block)
    dock = front.part(Box.around(front.inside.centre, min(front.inside.w, WIDEST_DOCK), front.inside.h))
    whole = dock.part(dock.inside._replace(h=edge.depth))
    places = OwnPlaces(lane.part(plate), lane.part(calendar), lane.part(rivals), dock, whole, in_front=True)
    return LaidEdge(lane.part(exchange), [places], clear, edge.block + SEAM)


def _ends(box: Box, width: float) -> tuple[list[Box], Box]:
    """The right end and the left, and what lies between."""
    right, rest = box.cut_right(width, APART)
    left, rest = rest.cut_left(width, APART)
    return [right, left], rest


def _pair_stacked(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange between two plates and their tools, one row of cards for both, and the docks in front."""
    ends, rest = _ends(lane.inside, TARGET)
    block, row = rest.inset(-APART, 0).cut_bottom(edge.block, SEAM)
    plates, exchange = _ends(block, min(_COLUMN * edge.growth, (block.w - EXCHANGE) / 2 - APART))
    calendar, rivals = map(lane.part, row.cut_left(_CALENDAR * edge.growth, APART))
    spare = max(0, _PAIRS_PAGE - edge.block)
    front, clear = layer(clear, edge.side, edge.block + spare)
    pages, _gap = _ends(front.inside, min(WIDEST_DOCK, (front.inside.w - APART) / 2))
    places = []
    for end, plate, page in zip(ends, plates, pages, strict=True):
        dock, whole = front.part(page.cut_bottom(edge.block)[0]), front.part(page)
        tools = lane.part(end.cut_bottom(TOOLS * TARGET)[0])
        places.append(OwnPlaces(lane.part(plate), calendar, rivals, dock, whole, in_front=True, tools=tools))
    return LaidEdge(lane.part(exchange), places, clear, front.inside.h + SEAM, spare=spare)


def _pair_abreast(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange between two narrow and deep docks. The rest is piled on those, beside the orrery."""
    ends, exchange = _ends(_block_and_row(edge, lane)[0], min(WIDEST_DOCK, (lane.inside.w - EXCHANGE) / 2 - APART))
    half, places = lane.from_stage(clear.centre)[1], []
    for end, cut in zip(ends, (Box.cut_right, Box.cut_left), strict=True):
        dock = end.cut_bottom(_DEEP_DOCK)[0]
        column, beside = cut(dock._replace(y=half + SEAM, h=dock.y - half - 2 * SEAM), _COLUMN, SEAM)
        tools = lane.part(cut(beside.cut_bottom(TARGET)[0], TOOLS * TARGET)[0])
        plate, column = column.cut_bottom(_PILED[0], SEAM)
        calendar, column = column.cut_bottom(_PILED[1], SEAM)
        rivals = column.cut_bottom(min(column.h, 3 * (edge.row + SEAM)))[0]
        places.append(_own(lane, plate, calendar, rivals, dock, dock)._replace(folds=True, tools=tools))
    return LaidEdge(lane.part(exchange), places, _between(clear, lane, _COLUMN), edge.row + SEAM)
