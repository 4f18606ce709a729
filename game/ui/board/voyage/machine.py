"""The rendered machine as marks: its plate, its wheel and the grid, and the one picture in which they are shown."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, hypot, sin, tau
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules.board import BODIES, SPOTS, SUN, Hex
from game.seat.voyage.blueprint import FIELD, STRETCH, WHEEL_FRAMES, Build, printed
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.toolkit import Box, Point
from sprites import baked, starfield, theme
from sprites.canvas import Canvas
from sprites.display_list import Area, outside
from sprites.fittings import Fitting
from sprites.mural import Layer, Mural
from sprites.pixels import blank
from sprites.prefetch import Prefetcher
from sprites.projection import Projection

_GRID: Final = (96, 140, 214)
_GRID_GLOW: Final = (34, 64, 140, 170)
_GRID_WASH: Final = (6, 10, 34, 60)
_SOURCES: Final = Prefetcher(baked.load, most=2)


@lru_cache(maxsize=1)
def _mural(size: tuple[int, int]) -> Mural:
    return Mural(starfield.backdrop(size))


class Machine(NamedTuple):
    """All that lies still on the orrery, with the sky. It fills the target, and a moving camera stretches it."""

    layers: tuple[Layer, ...]
    """On the stage, as the wide view has them."""
    wide_view: Projection
    to_pixels: Projection
    """From the stage."""
    window: Area | None = None
    """In pixels, if a `Surround` hides the rest."""
    opacity: float = 1.0

    @property
    def covers(self) -> bool:
        return self.opacity >= 1

    def draw(self, canvas: Canvas) -> None:
        target, picture = canvas.target, _mural(canvas.target.size)
        picture.show(self.layers, self.to_pixels)
        whole = picture.get_rect()
        corners = (self.wide_view.source_of(self.to_pixels.source_of(at)) for at in (whole.topleft, whole.bottomright))
        (left, top), (right, bottom) = ((round(x), round(y)) for x, y in canvas.projection.points(corners))
        rect = Rect(left, top, right - left, bottom - top)
        if rect == whole:
            target.blit(picture, (0, 0), self.opacity)
            return
        for part in outside(whole.clip(self.window or whole), rect) if self.covers else ():
            target.blit(starfield.backdrop(whole.size).subsurface(part), part.topleft)
        target.stretch(picture, rect, self.opacity, smooth=not canvas.projection.rushing)


class Surround(NamedTuple):
    """The still sky, round the window in which a moving camera's view is seen."""

    window: Area

    def draw(self, canvas: Canvas) -> None:
        for picture, corner in _sky_round(canvas.target.size, self.window):
            canvas.target.blit(picture, corner)


@lru_cache(maxsize=1)
def _sky_round(size: tuple[int, int], window: Area) -> list[tuple[Surface, Point]]:
    sky = starfield.backdrop(size)
    return [(sky.subsurface(part), part.topleft) for part in outside(sky.get_rect(), Rect(window))]


def _on_stage(build: Build, view: Projection, box: Box) -> Box:
    """Where a part of a machine's picture lies."""
    corners = (chart.in_picture(build, corner) for corner in ((box.x, box.y), (box.right, box.bottom)))
    (left, top), (right, bottom) = view.points(corners)
    return Box(left, top, right - left, bottom - top)


def _files(build: Build) -> tuple[str, str]:
    return f"orrery/{build.name}.webp", f"orrery/{build.name}-wheel.webp"


def load_ahead(build: Build) -> None:
    for file in _files(build):
        _SOURCES.prepare(file)


@lru_cache(maxsize=WHEEL_FRAMES)
def _wheel_frame(width: int, share: float, file: str, frame: int) -> Surface:
    """These are small, and each would otherwise come back only by loading the whole strip again."""
    return _cut(width, share, file, frame, WHEEL_FRAMES)


def _cut(width: int, share: float, file: str, frame: int = 0, frames: int = 1) -> Surface:
    source = _SOURCES.get(file)
    cell = source.subsurface(frame * source.width // frames, 0, source.width // frames, source.height)
    return pygame.transform.smoothscale(cell, (width, max(1, round(width * share))))


@lru_cache(maxsize=4)
def plate(build: Build, view: Projection, grid: bool) -> Layer:
    box, squash = _on_stage(build, view, Box.around((0, 0), *build.frame)), view.down[1] / view.across[0]
    picture = Fitting(_cut, box.centre, box.w, (box.h / box.w, _files(build)[0]))
    return [picture, *[Fitting(_grid, box.centre, chart.WORLD.w * view.scale, (squash,))] * grid]


@lru_cache(maxsize=2 * WHEEL_FRAMES)
def wheel(build: Build, view: Projection, frame: int) -> Layer:
    box = _on_stage(build, view, Box.around((0, 0), *build.wheel_frame))
    return [Fitting(_wheel_frame, box.centre, box.w, (box.h / box.w, _files(build)[1], frame))]


def spare_parts(view: WideView) -> Layer:
    """What a game's first frame does not show, but later ones may."""
    turning = (mark for frame in range(WHEEL_FRAMES) for mark in wheel(view.build, view.projection, frame))
    return [*turning, *plate(view.build, view.projection, grid=True)]


def _outlines(cells: Iterable[Hex]) -> list[list[Point]]:
    """Each from its right corner and back to it."""
    corners = [(cos(corner * tau / 6), sin(corner * tau / 6) * STRETCH) for corner in range(7)]
    points = chart.bent([(x + dx, y + dy) for x, y in map(printed, cells) for dx, dy in corners])
    return [points[start : start + 7] for start in range(0, len(points), 7)]


@cache
def _grid_edges() -> list[list[Point]]:
    """The upper half of each hex. Its neighbours have the rest."""
    cells = ((q, r) for q in range(-14, 15) for r in range(-15, 16) if {(q, r), (q, r - 1)} - SUN)
    return [outline[3:] for outline in _outlines(cell for cell in cells if hypot(*printed(cell)) < FIELD + 3)]


def _grid(width: int, squash: float) -> Surface:
    """The hexes, on a wash that quietens the plate's ornament. Those of the paths have their bodies' colours."""
    scale = width / chart.WORLD.w
    size = width, max(1, round(chart.WORLD.h * scale * squash))
    view = Projection((scale, 0), (0, scale * squash), (size[0] / 2, size[1] / 2))
    picture, mask, edges = blank(*size), blank(*size), list(map(view.points, _grid_edges()))
    picture.fill(_GRID_WASH)
    for edge in edges:
        pygame.draw.lines(picture, _GRID_GLOW, False, edge, max(1, round(3 * scale)))
    for edge in edges:
        pygame.draw.aalines(picture, _GRID, False, edge)
    for spot, outline in zip(SPOTS, map(view.points, _outlines(spot.hex for spot in SPOTS)), strict=True):
        colour = theme.BODIES[BODIES[spot.body]]
        pygame.draw.polygon(picture, (*colour, 64), outline)
        pygame.draw.lines(picture, colour, False, outline, max(1, round(2 * scale)))
        pygame.draw.aalines(picture, colour, False, outline)
    pygame.draw.ellipse(mask, "white", mask.get_rect().inflate(-0.6 * chart.HEX * scale, -0.3 * chart.HEX * scale))
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
