"""The rendered machine as marks: one opaque picture of the sky, the plate and the dial, and the gears that turn."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, hypot, sin, tau
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules.board import BODIES, SPOTS, SUN, Hex
from game.ui.board.voyage import chart
from game.ui.board.voyage.blueprint import FIELD, GEAR_FRAMES, STRETCH, Build, printed
from game.ui.board.voyage.dial import Dial, DialPainter
from game.ui.toolkit import Box, Point
from sprites import baked, starfield, theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import blank
from sprites.projection import Projection

_GRID: Final = (96, 140, 214)
_GRID_GLOW: Final = (34, 64, 140, 170)
_GRID_WASH: Final = (6, 10, 34, 120)


def _rect(build: Build, box: Box, projection: Projection) -> Rect:
    """The pixels that a part of a machine's picture covers."""
    corners = (chart.in_picture(build, corner) for corner in ((box.x, box.y), (box.right, box.bottom)))
    (left, top), (right, bottom) = ((round(x), round(y)) for x, y in projection.points(corners))
    return Rect(left, top, max(1, right - left), max(1, bottom - top))


class _Picture:
    """The wide view. When the time changes, only a few fields are painted again."""

    def __init__(self, dial: Dial, wide: Projection, size: tuple[int, int]) -> None:
        self._build = dial.build
        self._wide = wide
        self._rect = _rect(dial.build, Box.around(chart.SUN, *dial.build.frame), wide)
        self._dial = DialPainter(dial, wide)
        self._pixels = self._handed_out = Surface(size, depth=32)
        self._shown: tuple[int | None, bool] | None = None

    def at(self, now: int | None, grid: bool) -> Surface:
        if self._shown != (now, grid):
            for rect in self._stale(now, grid):
                self._paint(rect, now, grid)
            self._shown = now, grid
            # A target may keep its copy of a surface that it has seen, so it is given a new one on the same pixels.
            self._handed_out = self._pixels.subsurface(self._pixels.get_rect())
        return self._handed_out

    def _stale(self, now: int | None, grid: bool) -> list[Rect]:
        if self._shown is None:
            return [self._pixels.get_rect()]
        before, had_grid = self._shown
        if before is None or now is None or grid != had_grid or abs(now - before) > 8:
            return [self._rect]
        return self._dial.changed(before, now)

    def _paint(self, rect: Rect, now: int | None, grid: bool) -> None:
        picture = self._pixels
        picture.set_clip(rect)
        picture.blit(starfield.backdrop(picture.size))
        picture.blit(baked.scaled(f"orrery/{self._build.name}.webp", self._rect.size), self._rect)
        if grid:
            picture.blit(*_grid(self._wide))
        self._dial.paint(picture, now)
        picture.set_clip(None)


_picture: Final = lru_cache(maxsize=1)(_Picture)


class Machine(NamedTuple):
    """Fills the whole target. Under a moving camera the sky moves with the plate."""

    dial: Dial
    wide: Projection
    """From the world to the target's pixels in the wide view."""
    now: int | None
    """None leaves the dial bare."""
    grid: bool
    opacity: float = 1.0

    @property
    def covers(self) -> bool:
        return self.opacity >= 1

    def draw(self, canvas: Canvas) -> None:
        target, (width, height) = canvas.target, canvas.target.size
        picture = _picture(self.dial, self.wide, target.size).at(self.now, self.grid)
        corners = canvas.projection.points(map(self.wide.source_of, ((0, 0), (width, height))))
        (left, top), (right, bottom) = ((round(x), round(y)) for x, y in corners)
        rect = Rect(left, top, right - left, bottom - top)
        if self.covers and not rect.contains(picture.get_rect()):
            target.blit(starfield.backdrop(target.size), (0, 0))
        if rect.size == picture.size:
            target.blit(picture, rect.topleft, self.opacity)
        else:
            target.stretch(picture, rect, self.opacity, smooth=not canvas.projection.rushing)


@cache
def _grid_edges() -> list[list[Point]]:
    """The upper half of each hex. Its neighbours have the rest."""
    cells = ((q, r) for q in range(-14, 15) for r in range(-15, 16) if {(q, r), (q, r - 1)} - SUN)
    return [outline[3:] for outline in _outlines(cell for cell in cells if hypot(*printed(cell)) < FIELD + 3)]


def _outlines(cells: Iterable[Hex]) -> list[list[Point]]:
    """Each from its right corner and back to it."""
    corners = [(cos(corner * tau / 6), sin(corner * tau / 6) * STRETCH) for corner in range(7)]
    points = chart.bent([(x + dx, y + dy) for x, y in map(printed, cells) for dx, dy in corners])
    return [points[start : start + 7] for start in range(0, len(points), 7)]


@lru_cache(maxsize=1)
def _grid(wide: Projection) -> tuple[Surface, Point]:
    """The hexes on a wash that quietens the plate's ornament, and where their top left corner goes."""
    plate = chart.WORLD.inset(0.3 * chart.HEX)
    (left, top), (right, bottom) = wide.points(((plate.x, plate.y), (plate.right, plate.bottom)))
    corner, size = (round(left), round(top)), (max(1, round(right - left)), max(1, round(bottom - top)))
    projection, picture, mask = wide.scaled(1, (-corner[0], -corner[1])), blank(*size), blank(*size)
    picture.fill(_GRID_WASH)
    edges = list(map(projection.points, _grid_edges()))
    for edge in edges:
        pygame.draw.lines(picture, _GRID_GLOW, False, edge, max(1, round(3 * wide.scale)))
    for edge in edges:
        pygame.draw.aalines(picture, _GRID, False, edge)
    for spot, outline in zip(SPOTS, map(projection.points, _outlines(spot.hex for spot in SPOTS)), strict=True):
        colour = theme.BODIES[BODIES[spot.body]]
        pygame.draw.polygon(picture, (*colour, 64), outline)
        pygame.draw.lines(picture, colour, False, outline, max(1, round(2 * wide.scale)))
        pygame.draw.aalines(picture, colour, False, outline)
    pygame.draw.ellipse(mask, "white", mask.get_rect())
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return picture, corner


@cached(megabytes=40)
def _gear(sheet: str, cell: tuple[int, ...], frame: int, size: tuple[int, int], mirrored: bool) -> Surface:
    picture = _sheet(sheet).subsurface(Rect(cell).move(frame * cell[2], 0))
    return pygame.transform.flip(pygame.transform.smoothscale(picture, size), mirrored, False)


_sheet: Final = lru_cache(maxsize=1)(baked.load)


@lru_cache(maxsize=2)
def _windows(build: Build, wide: Projection) -> list[tuple[tuple[int, ...], Box, tuple[int, int], bool]]:
    """For each train: its first frame on the sheet, where it lies, its size in the wide view, and if it is mirrored."""
    windows = []
    for window in baked.anchors(f"orrery/{build.name}-gears")["windows"]:
        box = Box(*window["box"])
        for place in (box, box._replace(x=-box.right)) if window["twice"] else (box,):
            windows.append((tuple(window["cell"]), place, _rect(build, place, wide).size, place != box))
    return windows


class Gears(NamedTuple):
    build: Build
    wide: Projection
    frame: int
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        sheet, screen = f"orrery/{self.build.name}-gears.webp", Rect((0, 0), canvas.target.size)
        for cell, box, size, mirrored in _windows(self.build, self.wide):
            rect = _rect(self.build, box, canvas.projection)
            if rect.colliderect(screen):
                picture = _gear(sheet, cell, self.frame % GEAR_FRAMES, size, mirrored)
                if rect.size == size:
                    canvas.target.blit(picture, rect.topleft, self.opacity)
                else:
                    canvas.target.stretch(picture, rect, self.opacity, smooth=not canvas.projection.rushing)
