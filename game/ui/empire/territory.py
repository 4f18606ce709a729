"""The empire's borders: hexes that light up outward from the Home World, painted into the backdrop."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, sqrt, tau
from typing import Final

import pygame

from game.rules.empire.cards import DISTANT
from game.ui.empire.layout import Layout, Star
from game.ui.kit.geometry import Box, Place, Point, lerp
from game.ui.kit.painter import Stage
from sprites import draw, theme
from sprites.cache import cached
from sprites.pixels import code, from_shapes

COLOUR: Final = theme.CORPORATIONS["horizon"]

Cell = tuple[int, int]
_RADIUS: Final = 21
_NEIGHBOURS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS: Final = [(_RADIUS * cos((side - 0.5) * tau / 6), _RADIUS * sin((side - 0.5) * tau / 6)) for side in range(7)]
_HOME_REACH: Final = 135
_SYSTEM_REACH: Final = 84
_LANE_REACH: Final = 36


def _centre(home: Point, cell: Cell) -> Point:
    return home[0] + _RADIUS * sqrt(3) * (cell[0] + cell[1] / 2), home[1] + _RADIUS * 1.5 * cell[1]


def _around(layout: Layout, at: Point, reach: float) -> list[tuple[Cell, float]]:
    """The cells of the map within reach of a point, each with its distance."""
    home, bounds, span = layout.home, layout.map.inset(_RADIUS - 4), int(reach / _RADIUS) + 1
    row = round((at[1] - home[1]) / (_RADIUS * 1.5))
    column = round((at[0] - home[0]) / (_RADIUS * sqrt(3)) - row / 2)
    cells = ((column + across, row + down) for across in range(-span, span + 1) for down in range(-span, span + 1))
    centres = ((cell, _centre(home, cell)) for cell in cells)
    return [(cell, apart) for cell, centre in centres if (apart := dist(centre, at)) <= reach and bounds.holds(centre)]


@lru_cache(maxsize=32)
def _claim(layout: Layout, star: Star) -> dict[Cell, float]:
    """The cells that a system brings, each with the share of the growth at which it joins."""
    if not star.pile:
        return {cell: apart / _HOME_REACH for cell, apart in _around(layout, star.at, _HOME_REACH)}
    way = [layout.home, *([layout.gate] if star.pile == DISTANT else []), star.at]
    lane = [lerp(start, end, step / 12) for start, end in pairwise(way) for step in range(12)]
    claim = {cell: 0.55 + 0.44 * apart / _SYSTEM_REACH for cell, apart in _around(layout, star.at, _SYSTEM_REACH)}
    for index, at in reversed(list(enumerate(lane))):
        claim.update((cell, 0.6 * index / len(lane)) for cell, _apart in _around(layout, at, _LANE_REACH))
    return claim


@cached(megabytes=1)
def _tile(size: int, turns: int, opacity: float) -> pygame.Surface:
    corners = " ".join(f"{x * 0.93:.2f},{y * 0.93:.2f}" for x, y in _CORNERS[:6])
    paint = f'fill="{code(COLOUR)}" fill-opacity="{opacity}" transform="rotate({90 * turns})"'
    return from_shapes(f'<polygon points="{corners}" {paint}/>', size, _RADIUS)


class Territory:
    """Only the cells that have changed are painted again, so in most frames the borders cost nothing."""

    def __init__(self) -> None:
        self._bare = self._sky = self._shown = pygame.Surface((0, 0))
        self._view: tuple[object, ...] = ()
        self._cells: set[Cell] = set()

    def sky(
        self, backdrop: pygame.Surface, stage: Stage, frame: Place, layout: Layout, grown: Sequence[tuple[Star, float]]
    ) -> pygame.Surface:
        """The backdrop with the borders on it, each star's part grown from 0 to 1."""
        if self._view != (view := (backdrop.size, stage, frame)):
            self._view, self._sky, self._cells = view, backdrop.copy(), set()
            canvas = self._sky.subsurface(stage.pixels)
            _draw_rings(canvas, stage.scale, frame, layout)
            self._bare, self._shown = canvas.copy(), self._sky
        cells = {cell for star, share in grown if share for cell, due in _claim(layout, star).items() if due <= share}
        if changed := cells ^ self._cells:
            self._cells = cells
            self._repaint(changed, stage, frame, layout.home)
            self._shown = self._sky.subsurface(self._sky.get_rect())
        return self._shown

    def _repaint(self, changed: set[Cell], stage: Stage, frame: Place, home: Point) -> None:
        def pixels(cell: Cell, reach: float) -> pygame.Rect:
            return pygame.Rect(
                [part * stage.scale for part in Box.around(frame.to_stage(_centre(home, cell)), reach, reach)]
            )

        # A cell's neighbours change with it: they become the border, or stop being it.
        first, *others = (pixels(cell, 6 * _RADIUS) for cell in changed)
        stale, canvas = first.unionall(others), self._sky.subsurface(stage.pixels)
        canvas.set_clip(stale)
        canvas.blit(self._bare, stale, stale)
        touched = [cell for cell in sorted(self._cells) if stale.colliderect(pixels(cell, 2.4 * _RADIUS))]
        _draw_cells(canvas, stage.scale, frame, home, touched, self._cells)


def _draw_rings(canvas: pygame.Surface, scale: float, frame: Place, layout: Layout) -> None:
    """The ring of the near stars, and the frontier beyond which only starbases reach."""
    for reach, step, colour in ((1.0, 3.0, theme.mix(theme.LINE, theme.MUTED, 0.3)), (1.36, 1.5, theme.OLD_GOLD)):
        for index in range(round(360 / step)):
            at = layout.on_ring(index * step, reach)
            if layout.map.holds(at) and (reach == 1 or at[0] > layout.home[0]):
                draw.disc(canvas, scale, frame.to_stage(at), 1.4, colour, 0)


def _draw_cells(
    canvas: pygame.Surface, scale: float, frame: Place, home: Point, touched: list[Cell], cells: set[Cell]
) -> None:
    size, edges = 2 * max(1, round(_RADIUS * scale)), []
    for cell in touched:
        x, y = _centre(home, cell)
        sides = [side for side, (dq, dr) in enumerate(_NEIGHBOURS) if (cell[0] + dq, cell[1] + dr) not in cells]
        draw.centred(canvas, scale, _tile(size, frame.turns % 2, 0.17 if sides else 0.08), frame.to_stage((x, y)))
        edges += [[frame.to_stage((x + dx, y + dy)) for dx, dy in _CORNERS[side : side + 2]] for side in sides]
    colour = theme.mix(COLOUR, theme.SPACE, 0.25)
    for edge in edges:
        draw.lines(canvas, scale, edge, colour, 2)
