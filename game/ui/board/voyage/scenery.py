"""What lies flat and still in the world: the grid, the orbits and their hexes, and where each body goes next."""

from collections import defaultdict
from functools import cache, lru_cache
from math import atan2, hypot
from typing import Final, NamedTuple

import pygame

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOTS, SPOTS_OF, SUN
from game.ui.board.voyage import chart
from game.ui.board.voyage.chart import AT_SPOT, HEX, WORLD
from game.ui.toolkit import Point
from sprites import theme
from sprites.canvas import Canvas, DrawCommand
from sprites.marks import Dashes, Dots, Lines, Polygon, Tiles, circle, hexagon
from sprites.pixels import blank
from sprites.projection import Projection
from sprites.target import SurfaceTarget

SPOT_RADIUS: Final = 0.72 * HEX
_GRID: Final = (40, 50, 86)
_GRID_SHADES: Final = 3
_INTO_THE_SUN: Final = 12


@cache
def _grid_cells() -> dict[int, list[Point]]:
    """The grid's cells by how strongly they show: the grid fades toward its rim."""
    cells = defaultdict(list)
    for cell in ((q, r) for q in range(-13, 14) for r in range(-14, 15) if (q, r) not in SUN):
        x, y = chart.at_cell(cell)
        strength = min(1.0, (1.12 - hypot(2 * x / WORLD.w, 2 * y / WORLD.h)) * 4)
        if strength > 0.2 and WORLD.inset(HEX, 0.8 * HEX).holds((x, y)):
            cells[round(strength * _GRID_SHADES)].append((x, y))
    return cells


@lru_cache(maxsize=1)
def grid(opacity: float) -> list[DrawCommand]:
    """Each hex draws its upper half, and its neighbours the rest."""
    upper_half = hexagon(chart.SUN, HEX)[3:]
    return [
        Tiles(upper_half, cells, edge=_GRID, thick=0.7, opacity=opacity * shade / _GRID_SHADES)
        for shade, cells in _grid_cells().items()
        if opacity > 0
    ]


def _bodies_in(destinations: int) -> list[int]:
    """The bodies that have one of the first so many spots."""
    return sorted({spot.body for spot in SPOTS[:destinations]})


@cache
def orbits(destinations: int, fineness: int, faint: bool = False) -> list[DrawCommand]:
    lines: list[DrawCommand] = []
    for body in _bodies_in(destinations):
        colour = theme.mix(theme.SPACE, theme.BODIES[BODIES[body]], 0.2 if faint else 0.68)
        if body == ASTEROID:
            lines.append(Dashes(chart.orbit(body)[:-_INTO_THE_SUN], colour, 0.7))
        else:
            lines.append(Lines(chart.orbit(body, fineness), colour, 0.7))
    return lines


class StillOrbits(NamedTuple):
    """The orbits as one picture, for a camera that seldom moves. That is quicker than smoothing their lines."""

    destinations: int

    def draw(self, canvas: Canvas) -> None:
        canvas.target.blit(*_orbits_picture(self.destinations, canvas.projection))


@lru_cache(maxsize=1)
def _orbits_picture(destinations: int, projection: Projection) -> tuple[pygame.Surface, Point]:
    """The picture, and where its top left corner goes."""
    corners = projection.points(((WORLD.x, WORLD.y), (WORLD.right, WORLD.bottom)))
    (left, top), (right, bottom) = ((round(x), round(y)) for x, y in corners)
    picture = blank(max(1, right - left), max(1, bottom - top))
    canvas = Canvas(SurfaceTarget(picture), projection.scaled(1, (-left, -top)))
    for mark in orbits(destinations, 1):
        mark.draw(canvas)
    # Nearly all of it is clear, and run-length encoding skips that.
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture, (left, top)


@cache
def spots(destinations: int, hexes: bool) -> list[DrawCommand]:
    """Each place of each path: a dot, or on the grid a hex."""
    marks: list[DrawCommand] = []
    for body in _bodies_in(destinations):
        faint, clear = (theme.mix(theme.SPACE, theme.BODIES[BODIES[body]], share) for share in (0.13, 0.62))
        places = [AT_SPOT[spot] for spot in SPOTS_OF[body]]
        if hexes:
            marks.append(Tiles(hexagon(chart.SUN, SPOT_RADIUS), places, faint, clear, 1.2))
        else:
            marks.append(Dots(places, 0.13 * HEX, clear))
    return marks


@lru_cache(maxsize=2)
def next_places(orbits: tuple[int, ...], hexes: bool) -> list[DrawCommand]:
    """An arrowhead on the place that each body moves to next."""
    marks: list[DrawCommand] = []
    for body, place in enumerate(orbits):
        if place == NOWHERE or (body == ASTEROID and place + 1 == len(PATHS[body])):
            continue
        colour = theme.BODIES[BODIES[body]]
        at, behind = chart.on_path(body, place + 1), chart.on_path(body, place + 0.96)
        heading = atan2(at[1] - behind[1], at[0] - behind[0])
        marks.append(Polygon([chart.polar(at, 0.36 * HEX, heading + turn) for turn in (0, 2.3, -2.3)], colour))
        outline = hexagon(at, SPOT_RADIUS) if hexes else circle(at, 0.55 * HEX)[::2]
        marks.append(Lines(outline, colour, 2 if hexes else 0.7))
    return marks
