"""Where the shared things lie in the middle of a table. It depends on who sits where, and never on who is to move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from game.ui.board.voyage.layouts import Layout, PanelSizes
from game.ui.board.voyage.placing import fit
from game.ui.board.voyage.seat_areas import SeatArea, lay_table, reaching_across
from game.ui.toolkit import Box, Place, edges
from sprites.theme import GAP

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
    view = Place(middle, readers[0])
    strip, sky = (view.part(box).box for box in view.inside.cut_top(sizes.strip))
    notice = _in_the_corner(Place(sky, readers[0]), _NOTICE_WIDTH, sizes.notice, top=False)
    map_box, slant = fit(sky, table=True)
    return Layout(
        table=True,
        map=map_box,
        strip=strip,
        players=tuple(station.facts for station in stations),
        docks=tuple(station.dock for station in stations),
        exchanges=(),
        clock=Place(Box.around(sky.centre, 0, 0)),
        sky=sky,
        over_the_sky=(notice,) * bool(sizes.notice),
        notice=notice,
        slant=slant,
        stations=stations,
        sides=readers,
        lanes=_lanes(sky, stations),
    )


def _in_the_corner(frame: Place, w: float, h: float, top: bool) -> Box:
    room = frame.inside.inset(GAP / 2)
    return frame.part(Box(room.right - w, room.y if top else room.bottom - h, w, h)).box


def _lanes(sky: Box, areas: Sequence[SeatArea]) -> tuple[Place | None, ...]:
    people = [area for area in areas if area.dock]
    strips = iter(edges.lanes(sky, [area.spot for area in people], [_CORNER] * len(people)))
    return tuple(reaching_across(next(strips), sky) if area.dock else None for area in areas)
