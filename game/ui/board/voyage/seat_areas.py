"""Where each player's things lie at the edges of a table, and what that leaves for all.

Each edge has the corner at its right hand, so no side is better off than its like. Nothing here moves during a game:
a dock or a drawer that opens takes room that the map never had.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.toolkit.geometry import Box, Place
from sprites.theme import TARGET

STRIP: Final = TARGET
"""The depth of a place while it is folded."""
DOCK: Final = 146
_COMPUTER_STRIP: Final = 52
_MARGIN: Final = 4
_WIDEST_DOCK: Final = 940
_WIDEST_STRIP: Final = 860
_TOOLS: Final = 3 * TARGET + _MARGIN


class SeatArea(NamedTuple):
    """All of these face the player. The computer has only its facts."""

    facts: Place
    front: Place
    """For cards and messages: from the edge across the middle, as wide as the dock but clear of every other station."""
    depth: float
    """With the dock open."""
    tools: Place | None = None
    dock: Place | None = None
    call: Place | None = None
    """Where the folded dock leaves a slim strip of its own, if it lies beside the facts and not over them."""

    @property
    def side(self) -> int:
        return self.facts.turns

    @property
    def boxes(self) -> list[Box]:
        return [place.box for place in (self.facts, self.tools, self.dock) if place]


class Table(NamedTuple):
    stations: tuple[SeatArea, ...]
    middle: Box
    """Clear of every station, open or not."""


@lru_cache(maxsize=8)
def lay_table(whole: Box, sides: tuple[int, ...], docked: tuple[bool, ...], halves: tuple[int, ...] = ()) -> Table:
    """For each player their side, whether they have a dock, and which half of a shared edge is theirs."""
    area = whole.inset(_MARGIN)
    order = sorted(range(len(sides)), key=lambda player: halves[player] if halves else 0)
    seated = [[player for player in order if sides[player] == edge] for edge in range(4)]
    abreast = [len(players) == 1 and edge % 2 == 0 for edge, players in enumerate(seated)]
    depths = [_depth([docked[player] for player in seated[edge]], abreast[edge]) for edge in range(4)]
    stations: dict[int, SeatArea] = {}
    for edge, players in enumerate(seated):
        frame = Place(area, edge)
        # Turn order runs clockwise, which from one's own edge is from right to left.
        lanes = frame.inside.cut_left(depths[(edge + 1) % 4])[1].columns(len(players))[::-1]
        own = (
            frame.inside.cut_left(depths[(edge + 1) % 4])[1].cut_right(depths[edge - 1])[1].cut_top(depths[edge - 2])[1]
        )
        for player, lane in zip(players, lanes, strict=True):
            stations[player] = _station(frame, lane, own, docked[player], abreast[edge])
    bottom, left, top, right = depths
    middle = Box(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
    return Table(tuple(stations[player] for player in range(len(sides))), middle)


def _depth(docked: Sequence[bool], abreast: bool) -> float:
    if not any(docked):
        return (_COMPUTER_STRIP + _MARGIN) * bool(docked)
    return DOCK + _MARGIN + (0 if abreast else STRIP + _MARGIN)


def _station(frame: Place, lane: Box, own: Box, docked: bool, abreast: bool) -> SeatArea:
    wanted = _WIDEST_DOCK + _MARGIN + _WIDEST_STRIP if docked and abreast else _WIDEST_DOCK if docked else _WIDEST_STRIP
    lane = Box.around(frame.inside.centre, min(lane.w, wanted), lane.h).kept_in(lane)
    if not docked:
        return SeatArea(
            frame.part(lane.cut_bottom(_COMPUTER_STRIP)[0]), frame.part(_within(lane, own)), _COMPUTER_STRIP
        )
    strip, rest = lane.cut_bottom(STRIP, _MARGIN)
    dock, call, front = rest.cut_bottom(DOCK)[0], None, lane
    if abreast:
        front = lane.cut_left(min(_WIDEST_DOCK, lane.w * 0.53))[0]
        dock = front.cut_bottom(DOCK)[0]
        call, strip = strip.cut_left(front.w, _MARGIN)
    tools, facts = strip.cut_right(_TOOLS - _MARGIN, _MARGIN)
    return SeatArea(
        frame.part(facts),
        frame.part(_within(front, own)),
        lane.bottom - dock.y,
        frame.part(tools),
        frame.part(dock),
        call and frame.part(call),
    )


def _within(box: Box, bounds: Box) -> Box:
    left = max(box.x, bounds.x)
    return bounds._replace(x=left, w=min(box.right, bounds.right) - left)
