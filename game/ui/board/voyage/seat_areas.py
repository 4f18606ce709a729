"""Where each person's things lie at the edges of a table, and what that leaves for the orrery.

Each occupied edge has a lane with its exchange, and the corner at its right hand, so no side is better off than its
like. What does not fit in the lane lies in a second layer, or in a corner that the round orrery leaves free.
Nothing here moves during a game.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from game.match.seats import SeatSpot
from game.ui.board.voyage.edge_layout import (
    DOCK,
    EXCHANGE,
    MARGIN,
    PLATE,
    WIDEST_DOCK,
    EdgeBand,
    OwnPlaces,
    TableEdge,
    lay_edge,
    line_over,
    with_an_aside,
)
from game.ui.toolkit import Box, Place, edges
from sprites.theme import TARGET

TAB_ROW: Final = TARGET + 12
_WIDEST_LANE: Final = 2300
_GROWTHS: Final = (1.08, 1.17, 1.25)
_LEAST_SKY: Final = (1070, 620)
"""Large text takes no more from the orrery than leaves this."""
_DEEP_SKY: Final = 700
_CLOCK: Final = 76
_LEAST_TAB_ROW: Final = 6 * TARGET


class Desk(NamedTuple):
    """The places that only a person has."""

    dock: Place
    """While the dock is folded, the rivals and the favors lie here."""
    news: Place
    tools: Place
    whole: Place
    """The dock with what adjoins it, for an open drawer or a lesson's card."""
    lane: Place
    """The sky in front of them, clear of all tools, for notes and banners."""
    order: Place
    """The line over the exchange, which two on one side share."""
    clock: Place | None
    """Beyond the tools. Two on one side have theirs in the dock."""
    aside: Place | None
    """One person alone has room to keep the rivals, or a warning, in sight."""

    @property
    def tab_row(self) -> Place:
        """On the map, for tabs that have no other room."""
        row = self.lane.inside.cut_bottom(TAB_ROW)[0]
        return self.lane.part(row.cut_right(min(row.w, self.dock.inside.w))[0])


class SeatArea(NamedTuple):
    """The places of one player's panels, all facing them."""

    spot: SeatSpot
    facts: Place
    """For the computer, only a point at its edge of the sky."""
    front: Place
    """For cards and messages: from the edge across the middle."""
    depth: float
    """How much of that the edge's own panels take."""
    desk: Desk | None = None

    @property
    def side(self) -> int:
        return self.spot.side

    @property
    def dock(self) -> Place | None:
        return self.desk.dock if self.desk else None

    @property
    def boxes(self) -> list[Box]:
        """All that is this person's alone."""
        desk = self.desk
        places = (self.facts, desk.dock, desk.news, desk.tools, desk.aside) if desk else ()
        return [place.box for place in places if place]


class TableAreas(NamedTuple):
    seats: tuple[SeatArea, ...]
    exchanges: dict[Place, tuple[int, ...]]
    """Each with the people who sit before it."""
    sky: Box


def lay_table(
    whole: Box, spots: Sequence[SeatSpot], docked: Sequence[bool], magnify: float = 1.0, aside: float = 0
) -> TableAreas:
    """`docked` says who has a desk, and `aside` is the least depth of what one person alone keeps in sight.

    For large text each lane and each second layer grows as far as there is room.
    """

    def laid(growths: Sequence[float]) -> TableAreas:
        return _table(whole, spots, [*_edges(whole, spots, docked, growths)], aside)

    growths = [1.0] * 4
    table = usual = laid(growths)
    for growth, part in product((each for each in _GROWTHS if each <= magnify), range(len(growths))):
        tried = [growth if index == part else each for index, each in enumerate(growths)]
        if _is_roomy(larger := laid(tried), usual):
            table, growths = larger, tried
    return table


def _is_roomy(table: TableAreas, usual: TableAreas) -> bool:
    def narrowest_dock(table: TableAreas) -> float:
        return min(seat.dock.inside.w for seat in table.seats if seat.dock)

    return (
        all(size >= min(least, was) for size, least, was in zip(table.sky[2:], _LEAST_SKY, usual.sky[2:], strict=True))
        and all(exchange.inside.w >= EXCHANGE for exchange in table.exchanges)
        and narrowest_dock(table) >= min(DOCK, narrowest_dock(usual))
    )


def _edges(
    whole: Box, spots: Sequence[SeatSpot], docked: Sequence[bool], growths: Sequence[float]
) -> Iterator[TableEdge]:
    """Two on a long side have their docks beside its exchange only if a second layer would flatten the sky.

    `growths` are those of the long and the short sides' lanes, and then of their layers.
    """
    people = sorted((who for who, has_desk in enumerate(docked) if has_desk), key=lambda who: spots[who].half)
    at = [tuple(who for who in people if spots[who].side == side) for side in range(4)]
    left_by_layers = whole.h - sum(len(at[side]) * (EdgeBand(1).depth + MARGIN) for side in (0, 2))
    stack_pairs = bool(at[1] or at[3]) or left_by_layers >= _DEEP_SKY
    for side in filter(at.__getitem__, range(4)):
        lane, layer = map(EdgeBand, growths[side % 2 :: 2])
        yield TableEdge(side, at[side], lane, layer, bool(side % 2) or (len(at[side]) > 1 and stack_pairs))


def _table(whole: Box, spots: Sequence[SeatSpot], sides: Sequence[TableEdge], aside: float) -> TableAreas:
    lanes = edges.lanes(
        whole, [SeatSpot(edge.side) for edge in sides], [edge.lane.depth for edge in sides], pinwheel=True
    )
    sky, laid = room_between(whole, lanes), {}
    # Between two long sides, a short one needs the corners of the second layer.
    short_first = sum(edge.side % 2 == 0 for edge in sides) > 1
    for edge, lane in sorted(zip(sides, lanes, strict=True), key=lambda each: each[0].side % 2 != short_first):
        market, places, sky = lay_edge(edge, centred_in(lane, whole, _WIDEST_LANE), sky)
        if aside and len(sides) == len(places) == 1:
            places[0], sky = with_an_aside(places[0], sky, aside * edge.layer.growth)
        laid[edge] = *line_over(market, edge.lane.line), places
    seats = [_computer(sky, spot) for spot in spots]
    for edge, (order, _exchange, places) in laid.items():
        shares = _shares(Place(sky, edge.side), places)
        for who, own, share in zip(edge.people, places, shares, strict=True):
            seats[who] = _seat(whole, Place(sky, edge.side), share, spots[who], own, order)
    return TableAreas(tuple(seats), {exchange: edge.people for edge, (_order, exchange, _own) in laid.items()}, sky)


def _shares(sky: Place, places: Sequence[OwnPlaces]) -> Sequence[Box]:
    """The sky in front of each person at an edge. For two it is divided between their desks."""
    if len(places) == 1:
        return [sky.inside]
    between = sum(sky.from_stage(own.whole.box.centre)[0] for own in places) / 2
    return sky.inside.cut_left(between - MARGIN / 2, MARGIN)[::-1]


def _seat(whole: Box, sky: Place, share: Box, spot: SeatSpot, own: OwnPlaces, order: Place) -> SeatArea:
    foot = sky.from_stage(whole.centre)[1] + Place(whole, spot.side).inside.h / 2 - MARGIN
    clear = share._replace(h=min(share.h, sky.from_stage(own.whole.to_stage((0, 0)))[1] - MARGIN))
    tools = own.tools or sky.part(share.cut_bottom(TARGET)[0].cut_right(PLATE)[0])
    lane = sky.part(_lane(clear, beside_tools=own.tools is None))
    front = sky.part(Box.around((share.centre[0], foot / 2), min(share.w, WIDEST_DOCK), foot))
    clock = tools.part(Box(PLATE - _CLOCK, -MARGIN - _CLOCK, _CLOCK, _CLOCK)) if share == sky.inside else None
    desk = Desk(own.dock, own.news, tools, own.whole, lane, order, clock, own.aside)
    return SeatArea(spot, own.facts, front, foot - clear.h, desk)


def _lane(room: Box, beside_tools: bool) -> Box:
    """Clear of the tools and tabs of whoever sits to the left, and of one's own tools."""
    room = room.cut_left((TAB_ROW + MARGIN) * (room.x == 0))[1]
    if beside_tools:
        beside = room.cut_right(PLATE, MARGIN)[1]
        room = beside if beside.w >= _LEAST_TAB_ROW else room.cut_bottom(TARGET, MARGIN)[1].cut_right(TAB_ROW)[1]
    return room


def _computer(sky: Box, spot: SeatSpot) -> SeatArea:
    frame = Place(sky, spot.side)
    return SeatArea(spot, edges.at_foot(frame, 0, 0), frame, 0)


def centred_in(lane: Place, whole: Box, width: float) -> Place:
    """A part of a lane, as near to the middle of its edge as the lane allows."""
    inside = lane.inside
    return lane.part(Box.around(lane.from_stage(whole.centre), min(width, inside.w), inside.h).kept_in(inside))


def room_between(whole: Box, lanes: Sequence[Place]) -> Box:
    """What lanes at its edges leave of a box."""
    room = whole.inset(MARGIN)
    for side, cut in enumerate((Box.cut_bottom, Box.cut_left, Box.cut_top, Box.cut_right)):
        if depth := max((lane.inside.h for lane in lanes if lane.turns == side), default=0):
            room = cut(room, depth, MARGIN)[1]
    return room


def clear_of_desks(sky: Box, areas: Sequence[SeatArea]) -> Box:
    """The sky without the strips along its edges in which tools or the corners of docks lie."""
    for area in areas:
        frame = Place(sky, area.side)
        tops = [
            frame.from_stage(box.centre)[1] - Place(box, area.side).inside.h / 2
            for box in area.boxes
            if box.overlap(sky) > 1
        ]
        sky = frame.part(frame.inside.cut_top(min(tops) - MARGIN)[0]).box if tops else sky
    return sky


def cards_at_the_edges(whole: Box, areas: Sequence[SeatArea], sizes: Sequence[tuple[float, float]]) -> list[Place]:
    """For each player the place of a card of their size, in the same order round the table as during play."""
    lanes = edges.lanes(whole, [area.spot for area in areas], [depth for _width, depth in sizes])
    return [centred_in(lane, whole, width) for lane, (width, _depth) in zip(lanes, sizes, strict=True)]
