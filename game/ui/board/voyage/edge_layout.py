"""How the exchange, the docks and the plates share one edge of a table: for one person or two, abreast or stacked."""

from typing import Final, NamedTuple

from game.ui.toolkit import Box, Place
from sprites.theme import GAP, TARGET

MARGIN: Final = GAP / 2
_LINE: Final = 29
BLOCK: Final = 146
"""The depth of an exchange, and of a dock."""
EXCHANGE: Final = 876
DOCK: Final = 656
PLATE: Final = 3 * TARGET
"""The least widths of the three, abreast. The tools are as wide as the plate."""
WIDEST_DOCK: Final = 940
_NARROW_DOCK_DEPTH: Final = 216
_PAIRS_PLATE: Final = 330
_ASIDE: Final = 400


class EdgeBand(NamedTuple):
    """A block with a line over it."""

    growth: float

    @property
    def line(self) -> float:
        return round(_LINE * self.growth)

    @property
    def depth(self) -> float:
        return round(BLOCK * self.growth) + self.line


class TableEdge(NamedTuple):
    """An edge while it is being laid out. Its people are in order from right to left."""

    side: int
    people: tuple[int, ...]
    lane: EdgeBand
    layer: EdgeBand
    stacked: bool
    """Its docks lie in the second layer."""


class OwnPlaces(NamedTuple):
    """A person's places, as far as they do not depend on the sky."""

    facts: Place
    dock: Place
    news: Place
    whole: Place
    tools: Place | None = None
    aside: Place | None = None


_Laid = tuple[Place, list[OwnPlaces], Box]
"""The room for the exchange and the order of play, each person's places, and what is left of the sky."""


def lay_edge(edge: TableEdge, lane: Place, sky: Box) -> _Laid:
    if len(edge.people) > 1:
        return (_pair_stacked if edge.stacked else _pair_abreast)(edge, lane, sky)
    return (_stacked if edge.stacked else _abreast)(edge, lane, sky)


def line_over(place: Place, depth: float) -> tuple[Place, Place]:
    line, rest = place.inside.cut_top(depth)
    return place.part(line), place.part(rest)


def _layer(sky: Box, side: int, depth: float) -> tuple[Place, Box]:
    frame = Place(sky, side)
    layer, rest = frame.inside.cut_bottom(depth, MARGIN)
    return frame.part(layer), frame.part(rest).box


def _abreast(edge: TableEdge, lane: Place, sky: Box) -> _Laid:
    """Alone on a long side: the exchange, the dock and the plate."""
    spare = (lane.inside.w - EXCHANGE - DOCK - PLATE - 2 * MARGIN) // 4
    desk, market = map(lane.part, lane.inside.cut_right(DOCK + MARGIN + PLATE + 2 * spare, MARGIN))
    news, body = line_over(desk, edge.lane.line)
    facts, dock = map(body.part, body.inside.cut_right(PLATE + spare, MARGIN))
    return market, [OwnPlaces(facts, dock, news, desk)], sky


def _stacked(edge: TableEdge, lane: Place, sky: Box) -> _Laid:
    """On a short side. Where the exchange leaves no room for the plate, that is a line over the dock."""
    plate_width = lane.inside.w - EXCHANGE - MARGIN
    beside = plate_width >= PLATE
    layer, sky = _layer(sky, edge.side, edge.layer.depth + edge.layer.line * (not beside))
    desk = layer.part(layer.inside.cut_right(min(layer.inside.w, WIDEST_DOCK))[0])
    news, dock = line_over(desk, edge.layer.line)
    if beside:
        facts, lane = map(lane.part, lane.inside.cut_right((PLATE + plate_width) // 2, MARGIN))
    else:
        facts, dock = line_over(dock, edge.layer.line)
    return lane, [OwnPlaces(facts, dock, news, desk)], sky


def _plate_and_tools(place: Place) -> tuple[Place, Place]:
    tools, facts = place.inside.cut_bottom(TARGET, MARGIN)
    return place.part(facts), place.part(tools)


def _ends(place: Place, width: float) -> tuple[list[Place], Place]:
    """The right end and the left, and what lies between."""
    right, rest = place.inside.cut_right(width, MARGIN)
    left, rest = rest.cut_left(width, MARGIN)
    return [place.part(right), place.part(left)], place.part(rest)


def _pair_stacked(edge: TableEdge, lane: Place, sky: Box) -> _Laid:
    layer, sky = _layer(sky, edge.side, edge.layer.depth)
    blocks, market = _ends(lane, _PAIRS_PLATE)
    places = []
    for block, desk in zip(blocks, _ends(layer, min(WIDEST_DOCK, (layer.inside.w - MARGIN) / 2))[0], strict=True):
        (news, dock), (facts, tools) = line_over(desk, edge.layer.line), _plate_and_tools(block)
        places.append(OwnPlaces(facts, dock, news, desk, tools))
    return market, places, sky


def _pair_abreast(edge: TableEdge, lane: Place, sky: Box) -> _Laid:
    """The docks are narrow and deep, and the rest is piled on them, beside the orrery."""
    ends, market = _ends(lane, min(WIDEST_DOCK, (lane.inside.w - EXCHANGE) / 2 - MARGIN))
    depth, block_depth, places = _NARROW_DOCK_DEPTH + 2 * edge.lane.line, BLOCK + _LINE, []
    for end, left in zip(ends, (ends[0].inside.w - _PAIRS_PLATE, 0), strict=True):
        desk = end.part(end.inside.cut_bottom(depth)[0])
        news, dock = line_over(desk, 2 * edge.lane.line)
        facts, tools = _plate_and_tools(desk.part(Box(left, -MARGIN - block_depth, _PAIRS_PLATE, block_depth)))
        places.append(OwnPlaces(facts, dock, news, desk, tools))
    between = Box.around(sky.centre, min(sky.w, lane.inside.w - 2 * (_PAIRS_PLATE + MARGIN)), sky.h)
    return market, places, between


def with_an_aside(places: OwnPlaces, sky: Box, depth: float) -> tuple[OwnPlaces, Box]:
    """Taken from the length of the table, of which the orrery needs least."""
    frame = Place(sky, places.dock.turns)
    if frame.turns % 2 == 0:
        aside, rest = map(frame.part, frame.inside.cut_left(_ASIDE, MARGIN))
        return places._replace(aside=aside), rest.box
    layer, sky = _layer(sky, frame.turns, depth)
    tools, beside = layer.inside.cut_right(PLATE, MARGIN)
    return places._replace(tools=layer.part(tools.cut_bottom(TARGET)[0]), aside=layer.part(beside)), sky
