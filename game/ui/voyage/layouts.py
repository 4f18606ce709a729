"""Where everything goes: on a screen in front of a couch, and on one that lies flat among the players."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.kit import prompts
from game.ui.kit.geometry import Box, Place
from game.ui.play import dock
from game.ui.voyage.chart import WORLD
from sprites.theme import GAP

STRIP: Final = 48
"""The depth of a player's facts at a table."""
_STATION_WIDTH: Final = 1000
TRACK: Final = 96


class PanelSizes(NamedTuple):
    """The room that a game asks for. The heights are for the couch."""

    player: float
    extra: float
    extra_width: float
    """At a table."""
    earth: float = 0
    """0 makes Earth's card like the others."""
    track: float = TRACK


class Layout(NamedTuple):
    table: bool
    map: Box
    track: Box
    worlds: tuple[Box, ...]
    """A card for each world, from Earth outwards. At a table they are square, so that they can turn."""
    players: tuple[Place, ...]
    docks: tuple[Place | None, ...]
    """On the couch all share one. At a table the computer has none."""
    extra: Box
    """Room that the game asked for: favors, or the pile."""
    log: Box | None

    @property
    def clock(self) -> Box:
        size = max(120.0, min(190.0, self.map.h * 0.22))
        return Box(self.map.right - size, self.map.y + 2, size, size)

    def strip_place(self, facing: int) -> Place:
        """The track cannot make a quarter turn. It faces a side that it lies along, and its icons turn the rest."""
        usual, opposite = (0, 2) if self.track.w >= self.track.h else (1, 3)
        return Place(self.track, opposite if facing == opposite else usual)


@lru_cache(maxsize=4)
def couch(stage: Box, players: int, sizes: PanelSizes) -> Layout:
    room = stage.cut_bottom(prompts.HEIGHT)[1].inset(GAP, 0).cut_top(GAP / 2)[1]
    track, room = room.cut_top(sizes.track, GAP)
    needed = (room.h - dock.HEIGHT - GAP) * WORLD.w / WORLD.h
    column = max(372.0, min(470.0, (room.w - needed) / 2 - 40))
    left, room = room.cut_left(column, GAP)
    right, room = room.cut_right(column, GAP)
    dock_box, map_box = room.cut_bottom(dock.HEIGHT, GAP / 2)
    dock_box = Box.around(dock_box.centre, min(dock_box.w, 1400), dock_box.h)
    grow = min(1.2, left.h / 908)
    cards = left.stack(players, sizes.player * grow, GAP - 2)
    extra, log = left.cut_top(cards[-1].bottom - left.y, GAP - 2)[1].cut_top(sizes.extra, (GAP - 2) * bool(sizes.extra))
    if sizes.earth:
        earth, planets = right.cut_bottom(sizes.earth * right.h / 908, GAP - 2)
        worlds = [earth, *planets.rows(5, GAP - 2)]
    else:
        worlds = right.rows(6, GAP - 2)
    docks = (Place(dock_box),) * players
    return Layout(
        False, map_box, track, tuple(worlds), tuple(map(Place, cards)), docks, extra, log if log.h > 70 else None
    )


@lru_cache(maxsize=4)
def table(stage: Box, sides: tuple[int, ...], humans: tuple[bool, ...], extra_width: float) -> Layout:
    stage = stage.inset(4)
    seated = [[player for player, side in enumerate(sides) if side == edge] for edge in range(4)]
    depths = [max((STRIP + dock.HEIGHT * humans[player] for player in edge), default=0) for edge in seated]
    bottom, left, top, right = (depth + 6 * bool(depth) for depth in depths)
    shared = [len(edge) > 1 for edge in seated]
    # Docks on both long sides leave the map little height. The track then stands on end beside it.
    upright = min(bottom, top) > dock.HEIGHT and not any(shared)
    between = Box(stage.x + left, stage.y + top, stage.w - left - right, stage.h - top - bottom)
    room = between._replace(y=stage.y, h=stage.h) if upright else between
    size = min(214.0 if left and right else 250.0, (room.h - 12) / 3)
    first, room = room.cut_left(size, 6)
    second, room = room.cut_right(size, 6)
    if upright:
        track, room = room.cut_left(TRACK - 8, 6)
        map_box = room._replace(y=between.y, h=between.h)
        extra, second = second.cut_bottom((second.h - 3 * size - 18) * bool(extra_width))
    else:
        track, rest = room.cut_top(TRACK - 4, 4)
        extra, map_box = rest.cut_left(extra_width)
    worlds = [row for column in (first, second) for row in Box.around(column.centre, size, 3 * size + 12).rows(3, 6)]
    strips: dict[int, Place] = {}
    docks: dict[int, Place] = {}
    for edge, players in enumerate(seated):
        # Two on a long edge need all of it, so the short edges give way.
        above, below = top * shared[2], bottom * shared[0]
        short = Box(stage.x, stage.y + above, stage.w, stage.h - above - below)
        reach = Place(short if edge % 2 else room if upright else stage, edge)
        for player, station in zip(players, _stations(reach, players, depths[edge]), strict=True):
            strip, rest = station.inside.cut_top(STRIP) if humans[player] else station.inside.cut_bottom(STRIP)
            strips[player] = station.part(strip)
            if humans[player]:
                docks[player] = station.part(rest)
    cards = tuple(strips[player] for player in range(len(sides)))
    return Layout(True, map_box, track, tuple(worlds), cards, tuple(map(docks.get, range(len(sides)))), extra, None)


def _stations(edge: Place, players: Sequence[int], depth: float) -> list[Place]:
    """Seen from their edge, the players sit from right to left in turn order, which runs clockwise."""
    shares = edge.inside.cut_bottom(depth)[0].columns(len(players))[::-1]
    return [edge.part(Box.around(share.centre, min(share.w, _STATION_WIDTH), share.h)) for share in shares]
