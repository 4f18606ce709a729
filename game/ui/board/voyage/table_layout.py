"""Where the shared things lie in the middle of a table. It depends on who sits where, and never on who is to move."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import acos, hypot
from typing import Final

from game.ui.board.voyage.chart import AT_SPOT, WORLD
from game.ui.board.voyage.layouts import Layout, PanelSizes, TrackPlace
from game.ui.board.voyage.seat_areas import SeatArea, lay_table, reaching_across
from game.ui.board.voyage.track_view import depth_for
from game.ui.toolkit import Box, Place, edges
from sprites.theme import GAP

_ENDS: Final = {1: (1, 0), 3: (3, 2)}
"""For each end of the table, the sides that read its track: its own, and the one that has it at the left hand."""
_FLATTEST: Final = 0.7
"""The map's height as a share of what it would be from above."""
_BESIDE_THE_OUTERMOST: Final = (56, 40)
_CLEAR_OF_A_PANEL: Final = 56
_SHRINKING: Final = 0.98
_SHIFTS: Final = sorted(product((0, -0.5, 0.5, -1, 1), repeat=2), key=lambda shift: hypot(*shift))
"""As shares of the room to spare, the least first."""
_LEAST_SCALE: Final = 0.5
_NOTICE_WIDTH: Final = 380
_CORNER: Final = 142
"""What a long side's lanes leave to those of a short side."""


@lru_cache(maxsize=4)
def table(
    whole: Box, sides: tuple[int, ...], docked: tuple[bool, ...], halves: tuple[int, ...], sizes: PanelSizes
) -> Layout:
    """The arguments are those of `lay_table`."""
    stations, middle = lay_table(whole, sides, docked, halves)
    readers = tuple(sorted({station.side for station in stations if station.dock}))
    if len(readers) > 1:
        tracks, sky = _tracks_at_the_ends(middle, readers)
        track = tracks[0].place.box
    else:
        tracks, view = (), Place(middle, readers[0])
        track, sky = (view.part(box).box for box in view.inside.cut_top(sizes.track, GAP / 2))
    frame = Place(sky, 0 if tracks else readers[0])
    extra = _in_the_corner(frame, *sizes.tray, top=True)
    notice = _in_the_corner(frame, _NOTICE_WIDTH, sizes.notice, top=False)
    panels = tuple(box for box in (extra, notice) if box.w and box.h)
    map_box, slant = _largest_map(sky, panels)
    return Layout(
        table=True,
        map=map_box,
        track=track,
        players=tuple(station.facts for station in stations),
        docks=tuple(station.dock for station in stations),
        extra=extra,
        clock=Place(Box.around(sky.centre, 0, 0)),
        sky=sky,
        over_the_sky=panels,
        notice=notice,
        slant=slant,
        stations=stations,
        sides=readers,
        tracks=tracks,
        lanes=_lanes(sky, stations),
    )


def _tracks_at_the_ends(middle: Box, readers: Sequence[int]) -> tuple[tuple[TrackPlace, ...], Box]:
    """The map is limited by the table's depth, which leaves its ends for the tracks. Also returns the room left."""
    tracks = []
    for end, facing_it in _ENDS.items():
        if sides := tuple(side for side in facing_it if side in readers):
            cut = middle.cut_left if end == 1 else middle.cut_right
            box, middle = cut(depth_for(end, sides), GAP / 2)
            tracks.append(TrackPlace(Place(box, end), sides))
    return tuple(tracks), middle


def _in_the_corner(frame: Place, w: float, h: float, top: bool) -> Box:
    room = frame.inside.inset(GAP / 2)
    return frame.part(Box(room.right - w, room.y if top else room.bottom - h, w, h)).box


def _largest_map(sky: Box, panels: Sequence[Box]) -> tuple[Box, float]:
    """As deep as the sky, and slanted to fill its width. For a panel it moves aside, or else shrinks."""
    wide, deep = (max(abs(at[axis]) for at in AT_SPOT) for axis in (0, 1))
    room = sky.inset(*_BESIDE_THE_OUTERMOST)
    down = room.h / 2 / deep
    across = min(room.w / 2 / wide, down / _FLATTEST)
    taken = [panel.inset(-_CLEAR_OF_A_PANEL) for panel in panels]
    while True:
        down = min(down, across)
        spare = room.w / 2 - wide * across, room.h / 2 - deep * down
        for right, lower in _SHIFTS:
            x, y = sky.centre[0] + right * spare[0], sky.centre[1] + lower * spare[1]
            crowded = any(box.holds((x + dx * across, y + dy * down)) for box in taken for dx, dy in AT_SPOT)
            if not crowded or across < _LEAST_SCALE:
                return Box.around((x, y), WORLD.w * across, WORLD.h * down), acos(down / across)
        across *= _SHRINKING


def _lanes(sky: Box, areas: Sequence[SeatArea]) -> tuple[Place | None, ...]:
    people = [area for area in areas if area.dock]
    strips = iter(edges.lanes(sky, [area.spot for area in people], [_CORNER] * len(people)))
    return tuple(reaching_across(next(strips), sky) if area.dock else None for area in areas)
