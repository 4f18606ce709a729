"""How the exchange, the cards and the docks share one edge of a table.

An edge is one console. It has a block along the glass with the exchange, and with the dock if it is long enough. The
cards rise from it beside the orrery where the table's ends are free, and else lie in a row in front of the block.
"""

from typing import Final, NamedTuple

from game.ui.toolkit import Box, Place
from game.ui.toolkit.geometry import bounds
from sprites.theme import TARGET

MARGIN: Final = 4
"""To the glass."""
SEAM: Final = 4
"""Between a console and the sky."""
APART: Final = 8
"""Between two consoles, beside the seam."""
BLOCK: Final = 150
"""The depth of an exchange."""
_ROW: Final = 60
EXCHANGE: Final = 868
DOCK: Final = 600
"""The least widths of the two. Between two long sides, the dock of a short one gives some of that to its tools."""
WIDEST_DOCK: Final = 760
_DEEP_DOCK: Final = 212
_CALENDAR: Final = 196
_FLAT_PLATE: Final = 408
_COLUMN: Final = 292
"""The width of what two people pile on their docks."""
_PILED: Final = (88, 58)
"""The depths of the plate and the calendar in that pile."""
_PAIRS_PAGE: Final = 176
_PILE: Final = 356
_TICKET: Final = 68
_ROOMY_PLATE: Final = 122
_SLIM_CALENDAR: Final = 52
_PAST_THE_PILES: Final = 100
"""These five are for one person who has a long side and its corners."""
_TOWER: Final = (256, 226)
"""The plate of one who has a short side and its corners."""
_BANNER: Final = 300
TOOLS: Final = 3
_TOOLS: Final = TOOLS * TARGET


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
        return self.block + self.row


class FoldedPlaces(NamedTuple):
    """Where things lie while a dock is folded. None for what stays where it is."""

    banner: Place
    """In the free sky, against the console."""
    rivals: Place | None = None
    tools: Place | None = None


class OwnPlaces(NamedTuple):
    """A person's places, as far as they do not depend on the sky."""

    plate: Place
    calendar: Place
    rivals: Place
    dock: Place
    whole: Place
    folded: FoldedPlaces
    in_front: bool = False
    tools: Place | None = None
    """None for the corner of the sky at their right hand."""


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
    if edge.side % 2:
        least = max(_TOWER[0] * edge.growth + DOCK + _CALENDAR, lane.inside.w - 2 * APART)
        has_corners = Place(clear, edge.side).inside.w >= least
        return (_whole_end if has_corners else _short_side)(edge, lane, clear)
    return (_whole_side if edge.free_ends else _long_side)(edge, lane, clear)


def layer(room: Box, side: int, depth: float) -> tuple[Place, Box]:
    """A strip off one side of a room, and the rest."""
    frame = Place(room, side)
    strip, rest = frame.inside.cut_bottom(depth, SEAM)
    return frame.part(strip), frame.part(rest).box


def _in_front(edge: TableEdge, clear: Box, depth: float) -> tuple[Place, Box]:
    """A strip that adjoins the row and keeps apart from other consoles, and what is then left of the table."""
    frame = Place(clear, edge.side)
    strip = frame.inside.cut_bottom(depth)[0].moved((0, SEAM))
    return frame.part(strip), frame.part(frame.inside.cut_bottom(depth)[1]).box


def _banner(frame: Place, left: float, right: float, foot: float) -> Place:
    return frame.part(Box(left + APART, foot - 1 - _BANNER, right - left - 2 * APART, _BANNER))


def _exchange_and_dock(block: Box) -> tuple[Box, Box]:
    return block.cut_right(min(WIDEST_DOCK, DOCK + (block.w - EXCHANGE - DOCK) // 3))[::-1]


def _between(clear: Box, lane: Place, piles: float) -> Box:
    return Box.around(clear.centre, min(clear.w, lane.inside.w - 2 * (piles + SEAM)), clear.h)


def _whole_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the dock. The rivals rise from the one, and all else from the other."""
    block, row = lane.inside.cut_bottom(edge.block)
    (exchange, dock), width = _exchange_and_dock(block), _PILE * edge.growth
    rivals, rest = row.cut_bottom(3 * _TICKET * edge.growth)[0].cut_left(width)
    plate, above = rest.cut_right(width)[0].cut_bottom(_ROOMY_PLATE * edge.growth)
    calendar, above = above.cut_bottom(_SLIM_CALENDAR * edge.growth)
    tools = above.cut_bottom(TARGET)[0].cut_right(_TOOLS)[0]
    parts = map(lane.part, (plate, calendar, rivals, dock, dock._replace(y=row.y, h=edge.depth)))
    folded = FoldedPlaces(_banner(lane, rivals.right, plate.x, block.y))
    places = OwnPlaces._make((*parts, folded, False, lane.part(tools)))
    return LaidEdge(lane.part(exchange), [places], _between(clear, lane, width), edge.row, _PAST_THE_PILES)


def _long_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the dock. In front are the rivals, the calendar and the plate.

    Facing another, the rivals lie in the folded dock.
    """
    block, row = lane.inside.cut_bottom(edge.block)
    (exchange, dock), spare = _exchange_and_dock(block), block.w - EXCHANGE - DOCK
    plate, row = row.cut_right(_FLAT_PLATE + spare // 4)
    calendar, rivals = row.cut_right(_CALENDAR + spare // 8)
    folded = FoldedPlaces(_banner(lane, row.x + _TOOLS, calendar.x, row.y))
    if edge.faces_another:
        folded = FoldedPlaces(_banner(lane, row.x + _TOOLS, calendar.x, block.y), lane.part(dock))
    parts = map(lane.part, (plate, calendar, rivals, dock, bounds([dock, plate])))
    places = OwnPlaces._make((*parts, folded, False, None))
    return LaidEdge(lane.part(exchange), [places], clear, edge.row * edge.faces_another)


def _down_to_the_block(edge: TableEdge, dock: Place) -> Place:
    return dock.part(dock.inside._replace(h=dock.inside.h + edge.row))


def _flush_with(lane: Place, front: Place) -> Box:
    """The room in a strip in front of a lane. An end meets the lane's own, or else keeps apart from a console."""
    room = front.inside.inset(APART / 2, 0)
    left, right = (front.from_stage(lane.to_stage((x, 0)))[0] for x in (0, lane.inside.w))
    left, right = left if left > room.x - 2 * APART else room.x, right if right < room.right + 2 * APART else room.right
    return room._replace(x=left, w=right - left)


def _whole_end(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange and the rivals have the whole length. The rest rises on both sides of the dock, in front of them."""
    exchange, rivals = map(lane.part, lane.inside.cut_bottom(edge.block))
    front, clear = _in_front(edge, clear, edge.block)
    room = _flush_with(lane, front)
    plate, room = room.cut_left(_TOWER[0] * edge.growth)
    right, dock = room.cut_right(_CALENDAR)
    calendar, above = right.cut_bottom(edge.block - TARGET)
    folded = FoldedPlaces(_banner(front, dock.x, dock.right, dock.bottom))
    own = front.part(plate.cut_bottom(_TOWER[1] * edge.growth)[0]), front.part(calendar), rivals, front.part(dock)
    places = OwnPlaces(*own, _down_to_the_block(edge, own[-1]), folded, True, front.part(above))
    return LaidEdge(exchange, [places], clear, edge.block)


def _short_side(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange beside the plate, then the rivals beside the calendar, and the dock in front of all.

    The tools lie along the row, and swing round to the end of the dock as it opens.
    """
    block, row = lane.inside.cut_bottom(edge.block)
    width = max(_CALENDAR, (block.w - EXCHANGE + _CALENDAR) // 2)
    (plate, exchange), (calendar, rivals) = block.cut_right(width), row.cut_right(width)
    front, clear = _in_front(edge, clear, edge.block)
    room = _flush_with(lane, front)
    room = room.cut_right(min(room.w, WIDEST_DOCK + TARGET))[0]
    end, dock = room.cut_right(TARGET)
    flat = room.cut_bottom(TARGET)[0].cut_right(_TOOLS)[0]
    folded = FoldedPlaces(_banner(front, room.x - APART, flat.x, room.bottom), tools=front.part(flat))
    own = lane.part(plate), lane.part(calendar), lane.part(rivals), front.part(dock)
    places = OwnPlaces(*own, _down_to_the_block(edge, own[-1]), folded, True, front.part(end.cut_bottom(_TOOLS)[0]))
    return LaidEdge(lane.part(exchange), [places], clear, edge.block)


def _ends(box: Box, width: float) -> tuple[list[Box], Box]:
    """The right end and the left, and what lies between."""
    right, rest = box.cut_right(width)
    left, rest = rest.cut_left(width)
    return [right, left], rest


def _pair_stacked(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange between two plates and their tools, one row of cards for both, and the docks in front."""
    ends, rest = _ends(lane.inside, TARGET)
    block, row = rest.cut_bottom(edge.block)
    plates, exchange = _ends(block, min(_COLUMN * edge.growth, (block.w - EXCHANGE) / 2))
    calendar, rivals = map(lane.part, row.cut_left(_CALENDAR * edge.growth))
    spare = max(0, _PAIRS_PAGE - edge.block)
    front, clear = _in_front(edge, clear, edge.block + spare)
    # The tools of a short side reach past its dock.
    room = front.inside.inset((_TOOLS - BLOCK) * edge.faces_another, 0)
    pages, _gap = _ends(room, min(WIDEST_DOCK, (room.w - APART) / 2))
    places = []
    for end, plate, page in zip(ends, plates, pages, strict=True):
        dock, whole = front.part(page.cut_bottom(edge.block)[0]), front.part(page)
        folded = FoldedPlaces(_banner(front, page.x, page.right, page.bottom))
        places.append(OwnPlaces(lane.part(plate), calendar, rivals, dock, whole, folded, True, lane.part(end)))
    return LaidEdge(lane.part(exchange), places, clear, front.inside.h, spare=spare)


def _pair_abreast(edge: TableEdge, lane: Place, clear: Box) -> LaidEdge:
    """The exchange between two narrow and deep docks. The rest rises from those, beside the orrery."""
    ends, exchange = _ends(lane.inside.cut_bottom(edge.block)[0], min(WIDEST_DOCK, (lane.inside.w - EXCHANGE) // 2))
    half, places = lane.from_stage(clear.centre)[1], []
    for end, cut, sky in zip(ends, (Box.cut_right, Box.cut_left), exchange.columns(2, 0)[::-1], strict=True):
        dock = end.cut_bottom(_DEEP_DOCK)[0]
        column, beside = cut(dock._replace(y=half + SEAM, h=dock.y - half - SEAM), _COLUMN)
        tools = lane.part(cut(beside.cut_bottom(TARGET)[0], _TOOLS)[0])
        plate, column = column.cut_bottom(_PILED[0])
        calendar, column = column.cut_bottom(_PILED[1])
        rivals = column.cut_bottom(min(column.h, 3 * _TICKET))[0]
        folded = FoldedPlaces(_banner(lane, sky.x, sky.right, sky.y), lane.part(dock))
        parts = map(lane.part, (plate, calendar, rivals, dock, dock))
        places.append(OwnPlaces._make((*parts, folded, False, tools)))
    return LaidEdge(lane.part(exchange), places, _between(clear, lane, _COLUMN), edge.row)
