"""From sheets to pixels, at the display's own resolution."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

import pygame

from game.ui.kit.geometry import Box, Point
from game.ui.kit.sheet import Sheet
from sprites import draw

_LEAST_STAGE: Final = (1920, 1080)


class Stage(NamedTuple):
    """The part of a surface that is drawn on. It is at least 1920 by 1080 logical units, whatever its shape."""

    pixels: tuple[int, int, int, int]
    scale: float
    box: Box

    @classmethod
    @lru_cache(maxsize=4)
    def on(cls, size: tuple[int, int], margin_percent: int = 0) -> "Stage":
        left, top = (round(length * margin_percent / 100) for length in size)
        width, height = max(1, size[0] - 2 * left), max(1, size[1] - 2 * top)
        scale = min(width / _LEAST_STAGE[0], height / _LEAST_STAGE[1])
        return cls((left, top, width, height), scale, Box(0, 0, round(width / scale), round(height / scale)))

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.pixels[0]) / self.scale, (pixel[1] - self.pixels[1]) / self.scale

    def pixel(self, point: Point) -> Point:
        return self.pixels[0] + point[0] * self.scale, self.pixels[1] + point[1] * self.scale


Piece = tuple[pygame.Surface, tuple[int, int]]


class _Painted(NamedTuple):
    look: tuple[Any, ...]
    pieces: list[Piece]


class Painter:
    """Keeps each sheet's pixels for as long as it is shown and its description stays the same."""

    def __init__(self) -> None:
        self._kept: dict[str, _Painted] = {}
        self._shown: dict[str, _Painted] = {}

    def begin_frame(self) -> None:
        self._kept, self._shown = self._shown, {}

    def paint(self, surface: pygame.Surface, scale: float, sheet: Sheet) -> None:
        if sheet.live:
            _draw_marks(surface, scale, sheet)
            return
        if sheet.alpha <= 0 or not sheet.marks:
            return
        size = (max(1, round(sheet.area.w * scale)), max(1, round(sheet.area.h * scale)))
        look = (size, scale, sheet.place.turns, sheet.alpha < 1, sheet.marks)
        painted = self._kept.get(sheet.name)
        if painted is None or painted.look != look:
            painted = _Painted(look, _pieces(size, scale, sheet))
        self._shown[sheet.name] = painted
        if sheet.alpha < 1:
            painted.pieces[0][0].set_alpha(round(255 * sheet.alpha))
        x, y = round(sheet.place.box.x * scale), round(sheet.place.box.y * scale)
        surface.fblits([(piece, (x + left, y + top)) for piece, (left, top) in painted.pieces])


def _pieces(size: tuple[int, int], scale: float, sheet: Sheet) -> list[Piece]:
    """A sheet that is all plate is see-through only at its cut corners. The rest is copied, five times as fast."""
    function, *arguments = sheet.marks[0]
    solid = sheet.alpha >= 1 and function is draw.plate and arguments[0] == sheet.area and arguments[1] is not None
    picture = pygame.Surface(size, 0 if solid else pygame.SRCALPHA, 32)
    _draw_marks(picture, scale, sheet)
    if sheet.place.turns:
        picture = pygame.transform.rotate(picture, -90 * sheet.place.turns)
    if not solid:
        return [(picture, (0, 0))]
    w, h = picture.get_size()
    c = min(round(arguments[3] * scale) + 1, w // 2, h // 2)
    bands = [(0, c, w, h - 2 * c), (c, 0, w - 2 * c, c), (c, h - c, w - 2 * c, c)]
    corners = [(picture.subsurface(x, y, c, c), (x, y)) for x in (0, w - c) for y in (0, h - c)]
    for corner, _at in corners:
        corner.set_colorkey((0, 0, 0))
    return [*((picture.subsurface(band), band[:2]) for band in bands), *corners]


def _draw_marks(surface: pygame.Surface, scale: float, sheet: Sheet) -> None:
    for function, *arguments in sheet.marks:
        function(surface, scale, *arguments)
