"""The empire's borders: hexes that light up outward from the Home World."""

from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, sqrt, tau
from typing import Final

from game.rules.empire.cards import DISTANT
from game.ui.board.empire.layout import EmpireLayout, MapStar
from game.ui.toolkit import Point, lerp
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Tiles, circle

COLOUR: Final = theme.CORPORATIONS["horizon"]

Cell = tuple[int, int]
_RADIUS: Final = 21
_NEIGHBOURS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS: Final = tuple(
    (_RADIUS * cos((side - 0.5) * tau / 6), _RADIUS * sin((side - 0.5) * tau / 6)) for side in range(7)
)
_HOME_REACH: Final = 135
_SYSTEM_REACH: Final = 84
_LANE_REACH: Final = 36


def _centre(home: Point, cell: Cell) -> Point:
    return home[0] + _RADIUS * sqrt(3) * (cell[0] + cell[1] / 2), home[1] + _RADIUS * 1.5 * cell[1]


def _around(layout: EmpireLayout, at: Point, reach: float) -> list[tuple[Cell, float]]:
    """The cells of the map within reach of a point, each with its distance."""
    home, bounds, span = layout.home, layout.map.inset(_RADIUS - 4), int(reach / _RADIUS) + 1
    row = round((at[1] - home[1]) / (_RADIUS * 1.5))
    column = round((at[0] - home[0]) / (_RADIUS * sqrt(3)) - row / 2)
    cells = ((column + across, row + down) for across in range(-span, span + 1) for down in range(-span, span + 1))
    centres = ((cell, _centre(home, cell)) for cell in cells)
    return [(cell, apart) for cell, centre in centres if (apart := dist(centre, at)) <= reach and bounds.holds(centre)]


@lru_cache(maxsize=32)
def _claim(layout: EmpireLayout, star: MapStar) -> dict[Cell, float]:
    """The cells that a system brings, each with the share of the growth at which it joins."""
    if not star.pile:
        return {cell: apart / _HOME_REACH for cell, apart in _around(layout, star.at, _HOME_REACH)}
    way = [layout.home, *([layout.gate] if star.pile == DISTANT else []), star.at]
    lane = [lerp(start, end, step / 12) for start, end in pairwise(way) for step in range(12)]
    claim = {cell: 0.55 + 0.44 * apart / _SYSTEM_REACH for cell, apart in _around(layout, star.at, _SYSTEM_REACH)}
    for index, at in reversed(list(enumerate(lane))):
        claim.update((cell, 0.6 * index / len(lane)) for cell, _apart in _around(layout, at, _LANE_REACH))
    return claim


@lru_cache(maxsize=1)
def borders(layout: EmpireLayout, grown: tuple[tuple[MapStar, float], ...]) -> list[DrawCommand]:
    """Each star's part has grown from 0 to 1."""
    cells = {cell for star, share in grown if share for cell, due in _claim(layout, star).items() if due <= share}
    edges = [{(q, r) for q, r in cells if (q + dq, r + dr) not in cells} for dq, dr in _NEIGHBOURS]
    rim = set().union(*edges)

    def centres(some: set[Cell]) -> list[Point]:
        return [_centre(layout.home, cell) for cell in sorted(some)]

    tile = tuple((x * 0.9, y * 0.9) for x, y in _CORNERS)
    line = theme.mix(COLOUR, theme.SPACE, 0.25)
    return [
        Tiles(tile, centres(cells - rim), COLOUR, opacity=0.08),
        Tiles(tile, centres(rim), COLOUR, opacity=0.17),
        *(Tiles(_CORNERS[side : side + 2], centres(some), edge=line, thick=2) for side, some in enumerate(edges)),
    ]


@lru_cache(maxsize=1)
def rings(layout: EmpireLayout) -> list[DrawCommand]:
    """The ring of the near stars, and the frontier beyond which only starbases reach."""
    near = [layout.on_ring(degrees) for degrees in range(0, 360, 3)]
    frontier = [layout.on_ring(step * 1.5, 1.36) for step in range(-59, 60)]
    dot = circle((0, 0), 0.8)[::10]
    return [
        Tiles(dot, list(filter(layout.map.holds, near)), theme.mix(theme.LINE, theme.MUTED, 0.3)),
        Tiles(dot, list(filter(layout.map.holds, frontier)), theme.OLD_GOLD),
    ]
