"""Where each person's things lie at the edges of a table, and what that leaves for the orrery.

The corners of the screen go to the short sides, and a console rises into the corners that the round orrery leaves free.
On a crowded table an open dock lies over the teeth of the rim. No place depends on who is to move.
"""

from collections.abc import Sequence
from itertools import product
from typing import Final, NamedTuple

from game.match.seats import SeatSpot
from game.ui.board.voyage.edge_layout import (
    APART,
    EXCHANGE,
    MARGIN,
    SEAM,
    TOOLS,
    WIDEST_DOCK,
    FoldedPlaces,
    LaidEdge,
    OwnPlaces,
    TableEdge,
    lay_edge,
    layer,
)
from game.ui.toolkit import Box, Place, edges
from sprites.theme import TARGET

TAB_ROW: Final = TARGET + 12
_WIDEST_LANE: Final = 2300
_GROWTHS: Final = (1.08, 1.17, 1.25)
_WANTED_SKY: Final = (1400, 760)
"""A smaller sky reaches under the docks."""
_OVER_THE_RIM: Final = (16, 20)
"""How far it may reach under those of a long side, and of a short one. That is outside the dial."""
_LEAST_SKY: Final = (1200, 650)
"""Large text takes no more from the orrery than leaves this."""
_NARROWEST_DOCK: Final = 572
_ROW_OF_WORLDS: Final = 7 * TARGET + 12
_NOTICE: Final = 400


class Desk(NamedTuple):
    """The places that only a person has. Two on one side may share the calendar and the rivals."""

    dock: Place
    calendar: Place
    rivals: Place
    folded: FoldedPlaces
    in_front: bool
    """The dock lies in front of the cards and leaves its place to the sky while it is folded."""
    tools: Place
    whole: Place
    """The dock with what adjoins it, for an open drawer or a lesson's card."""
    lane: Place
    """The sky in front of them, clear of all tools, for notes and banners."""

    def rivals_at(self, unfolded: bool) -> Place:
        return self.rivals if unfolded else self.folded.rivals or self.rivals

    def tools_at(self, unfolded: bool) -> Place:
        return self.tools if unfolded else self.folded.tools or self.tools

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

    def parts(self, unfolded: bool) -> list[Box]:
        """Of their console, all but the exchange."""
        if not (desk := self.desk):
            return []
        places = self.facts, desk.calendar, desk.rivals_at(unfolded), desk.tools_at(unfolded)
        return [place.box for place in (*places, *[desk.dock] * (unfolded or not desk.in_front))]

    @property
    def boxes(self) -> list[Box]:
        """With the dock open, which is the most that they take."""
        return self.parts(unfolded=True)


class TableAreas(NamedTuple):
    seats: tuple[SeatArea, ...]
    exchanges: dict[Place, tuple[int, ...]]
    """Each with the people who sit before it."""
    sky: Box
    notice: Box


def lay_table(
    whole: Box, spots: Sequence[SeatSpot], docked: Sequence[bool], magnify: float = 1.0, notice: float = 0
) -> TableAreas:
    """`docked` says who has a desk, and `notice` is the least depth of the warning in a game for one.

    For large text the long sides and the short ones grow as far as there is room.
    """
    people = sorted((who for who, has_desk in enumerate(docked) if has_desk), key=lambda who: spots[who].half)
    at = [tuple(who for who in people if spots[who].side == side) for side in range(4)]

    def laid(growths: Sequence[float]) -> TableAreas:
        sides = [
            TableEdge(side, at[side], growths[side % 2], bool(at[0] and at[2]), not (at[1] or at[3] or notice))
            for side in range(4)
            if at[side]
        ]
        return _table(whole, spots, sides, notice)

    growths = [1.0, 1.0]
    table = usual = laid(growths)
    for growth, part in product((each for each in _GROWTHS if each <= magnify), range(len(growths))):
        tried = [growth if index == part else each for index, each in enumerate(growths)]
        if _is_roomy(larger := laid(tried), usual):
            table, growths = larger, tried
    return table


def _is_roomy(table: TableAreas, usual: TableAreas) -> bool:
    def sizes(table: TableAreas) -> tuple[float, ...]:
        desks = [seat.desk for seat in table.seats if seat.desk]
        widths = ((desk.dock.inside.w, desk.tab_row.inside.w) for desk in desks)
        return *table.sky[2:], min(place.inside.w for place in table.exchanges), *map(min, zip(*widths, strict=True))

    limits = *_LEAST_SKY, EXCHANGE, _NARROWEST_DOCK, _ROW_OF_WORLDS
    return all(size >= min(least, was) for size, least, was in zip(sizes(table), limits, sizes(usual), strict=True))


def _table(whole: Box, spots: Sequence[SeatSpot], sides: Sequence[TableEdge], notice: float) -> TableAreas:
    room = whole.inset(MARGIN - SEAM)
    lanes = edges.lanes(room, [SeatSpot(edge.side) for edge in sides], [edge.depth for edge in sides])
    clear, laid = room_between(room, lanes), {}
    # Between two long sides, the dock of a short one needs all the length that is left.
    for edge, lane in sorted(
        zip(sides, lanes, strict=True), key=lambda each: each[0].side % 2 != each[0].faces_another
    ):
        laid[edge] = lay_edge(edge, centred_in(_apart(lane, whole), whole, _WIDEST_LANE), clear)
        clear = laid[edge].clear
    warning, clear = _notice(clear, sides[0], laid[sides[0]].places[0].plate.box, notice)
    sky = clear if notice else _sky(clear, laid)
    seats = [_computer(sky, spot) for spot in spots]
    taken = {edge.side for edge in sides}
    everybody = {
        who: _with_tools(Place(clear, edge.side), own)
        for edge, each in laid.items()
        for who, own in zip(edge.people, each.places, strict=True)
    }
    corners = [place.box for own in everybody.values() for place in (own.tools, own.plate) if place]
    tab_rows = [layer(clear, side, TAB_ROW)[0].box for side in taken if side % 2]
    for edge, each in laid.items():
        frame, in_the_way = Place(clear, edge.side), corners if edge.side % 2 else corners + tab_rows
        for who, share in zip(edge.people, _shares(frame, each.places), strict=True):
            seats[who] = _seat(whole, frame, share, spots[who], everybody[who], in_the_way)
    return TableAreas(tuple(seats), {each.exchange: edge.people for edge, each in laid.items()}, sky, warning)


def _apart(lane: Place, whole: Box) -> Place:
    """A long side's console keeps away from those of the short sides."""
    box, room = lane.box, whole.inset(MARGIN + 1)
    left, right = (APART * (not lane.turns % 2 and beside) for beside in (box.x > room.x, box.right < room.right))
    return Place(box.cut_left(left)[1].cut_right(right)[1], lane.turns)


def _notice(clear: Box, edge: TableEdge, plate: Box, depth: float) -> tuple[Box, Box]:
    """It is taken from the length of the table, of which the orrery needs least. Also returns the rest."""
    if not depth:
        return Box(0, 0, 0, 0), clear
    if edge.side % 2:
        room = _beyond(Place(clear, edge.side), plate) if plate.meets(clear) else clear
        place, rest = layer(room, edge.side, depth * edge.growth)
    else:
        place, rest = layer(clear, edge.side + 1, _NOTICE)
    return place.box, rest


def _sky(clear: Box, laid: dict[TableEdge, LaidEdge]) -> Box:
    sky = clear.inset(-min(each.beside for each in laid.values()), 0)
    for edge, each in laid.items():
        short, reach = edge.side % 2, each.reach
        if each.places[0].in_front or not edge.free_ends:
            missing = _WANTED_SKY[0] - clear.w if short else _WANTED_SKY[1] - clear.h
            reach = max(0.0, min(reach, _OVER_THE_RIM[short] + each.spare, missing))
        frame = Place(sky, edge.side)
        sky = frame.part(frame.inside._replace(h=frame.inside.h + reach)).box
    return sky


def _shares(sky: Place, places: Sequence[OwnPlaces]) -> Sequence[Box]:
    """The sky in front of each person at an edge. For two it is divided between their desks."""
    if len(places) == 1:
        return [sky.inside]
    between = sum(sky.from_stage(own.whole.box.centre)[0] for own in places) / 2
    return sky.inside.cut_left(between - SEAM / 2, SEAM)[::-1]


def _with_tools(sky: Place, own: OwnPlaces) -> OwnPlaces:
    corner = sky.inside.cut_bottom(TARGET)[0].cut_right(TOOLS * TARGET)[0].moved((-SEAM, SEAM))
    return own._replace(tools=own.tools or sky.part(corner))


def _seat(whole: Box, sky: Place, share: Box, spot: SeatSpot, own: OwnPlaces, corners: Sequence[Box]) -> SeatArea:
    assert own.tools
    foot = sky.from_stage(whole.centre)[1] + Place(whole, spot.side).inside.h / 2 - SEAM
    share = share._replace(h=min(share.h, sky.from_stage(own.whole.to_stage((0, 0)))[1] - SEAM))
    front = sky.part(Box.around((share.centre[0], foot / 2), min(share.w, WIDEST_DOCK), foot))
    lane = sky.part(_clear_of(sky, share, [*corners, own.calendar.box]))
    desk = Desk(own.dock, own.calendar, own.rivals, own.folded, own.in_front, own.tools, own.whole, lane)
    return SeatArea(spot, own.plate, front, foot - share.h, desk)


def _clear_of(sky: Place, share: Box, corners: Sequence[Box]) -> Box:
    """A share of the sky, without the ends at which something lies near its foot."""
    near = sky.part(share.cut_bottom(2 * TAB_ROW)[0]).box
    left, right = share.x, share.right
    for box in filter(near.meets, corners):
        x, half = sky.from_stage(box.centre)[0], Place(box, sky.turns).inside.w / 2 + SEAM
        left, right = (max(left, x + half), right) if x < share.centre[0] else (left, min(right, x - half))
    return share._replace(x=left, w=right - left)


def _computer(sky: Box, spot: SeatSpot) -> SeatArea:
    frame = Place(sky, spot.side)
    return SeatArea(spot, edges.at_foot(frame, 0, 0), frame, 0)


def centred_in(lane: Place, whole: Box, width: float) -> Place:
    """A part of a lane, as near to the middle of its edge as the lane allows."""
    inside = lane.inside
    return lane.part(Box.around(lane.from_stage(whole.centre), min(width, inside.w), inside.h).kept_in(inside))


def room_between(whole: Box, lanes: Sequence[Place]) -> Box:
    """What lanes at its edges leave of a box."""
    room = whole.inset(SEAM)
    for side, cut in enumerate((Box.cut_bottom, Box.cut_left, Box.cut_top, Box.cut_right)):
        if depth := max((lane.inside.h for lane in lanes if lane.turns == side), default=0):
            room = cut(room, depth, SEAM)[1]
    return room


def clear_of_desks(sky: Box, areas: Sequence[SeatArea]) -> Box:
    """The sky without the strips along its edges in which tools or docks lie. The largest of them is cut off first."""
    for box in sorted((box for area in areas for box in area.boxes), key=lambda box: -max(box.w, box.h)):
        if box.overlap(sky) > 1:
            sky = max((_beyond(Place(sky, side), box) for side in range(4)), key=lambda rest: rest.w * rest.h)
    return sky


def _beyond(frame: Place, box: Box) -> Box:
    top = frame.from_stage(box.centre)[1] - Place(box, frame.turns).inside.h / 2
    return frame.part(frame.inside.cut_top(top - SEAM)[0]).box


def cards_at_the_edges(whole: Box, areas: Sequence[SeatArea], sizes: Sequence[tuple[float, float]]) -> list[Place]:
    """For each player the place of a card of their size, in the same order round the table as during play."""
    lanes = edges.lanes(whole, [area.spot for area in areas], [depth for _width, depth in sizes])
    return [centred_in(lane, whole, width) for lane, (width, _depth) in zip(lanes, sizes, strict=True)]
