"""From sheets to pixels, at the display's own resolution."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

import pygame

from game.ui.kit.geometry import Box, Point
from game.ui.kit.sheet import Sheet
from sprites import draw
from sprites.pixels import Inked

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


class Picture:
    """A sheet's pixels. One that is all plate is solid: see-through only at its cut corners."""

    def __init__(
        self, sheet: Sheet, size: tuple[int, int], scale: float, ground: "Picture | None", old: "Picture | None"
    ) -> None:
        """It may take over the memory of the `old` picture, which must not be shown again."""
        function, *arguments = sheet.marks[0]
        plate = sheet.alpha >= 1 and function is draw.plate and arguments[0] == sheet.area and arguments[1] is not None
        self._cut: int = ground._cut if ground else round(arguments[3] * scale) + 1 if plate else 0
        self.solid = self._cut > 0
        # Fresh memory can take longer to get than the whole picture takes to draw.
        fits = old is not None and old.solid and self.solid and old._upright.get_size() == size
        self._upright: pygame.Surface = (
            old._upright if old and fits else pygame.Surface(size, 0 if self.solid else pygame.SRCALPHA, 32)
        )
        if ground:
            self._upright.blit(ground._upright)
        elif fits:
            self._upright.fill(0)
        draw_marks(self._upright, scale, sheet)
        turns = sheet.place.turns
        self.surface = pygame.transform.rotate(self._upright, -90 * turns) if turns else self._upright
        self._pieces = self._cut_up() if self.solid else [(self.surface, (0, 0))]

    def _cut_up(self) -> list[tuple[pygame.Surface, tuple[int, int]]]:
        """All but the corners is plainly copied, which is five times as fast."""
        w, h = self.surface.get_size()
        c = min(self._cut, w // 2, h // 2)
        bands = [(0, c, w, h - 2 * c), (c, 0, w - 2 * c, c), (c, h - c, w - 2 * c, c)]
        corners = [(self.surface.subsurface(x, y, c, c), (x, y)) for x in (0, w - c) for y in (0, h - c)]
        for corner, _at in corners:
            corner.set_colorkey((0, 0, 0))
        return [*((self.surface.subsurface(band), band[:2]) for band in bands), *corners]

    def mend(self, surface: pygame.Surface, x: int, y: int, parts: Inked) -> None:
        """Put only these parts of it, given in the surface's coordinates."""
        whole = self.surface.get_rect(x=x, y=y)
        wide, tall = whole.inflate(0, -2 * self._cut), whole.inflate(-2 * self._cut, 0)
        for part in map(whole.clip, parts):
            if wide.contains(part) or tall.contains(part):
                surface.blit(self.surface, part, part.move(-x, -y))
            else:
                surface.set_clip(part)
                self.put(surface, x, y)
                surface.set_clip(None)

    def put(self, surface: pygame.Surface, x: int, y: int) -> None:
        surface.fblits([(piece, (x + left, y + top)) for piece, (left, top) in self._pieces])


class Placed(NamedTuple):
    picture: Picture
    x: int
    y: int


Layer = Placed | Sheet
"""A picture in its place on the stage, or a live sheet, which has none."""


class Painter:
    """Keeps each sheet's pixels for as long as it is shown and its description stays the same."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Picture]] = {}
        self._shown: dict[str, tuple[object, Picture]] = {}

    def begin_frame(self) -> None:
        self._kept, self._shown = self._shown, {}

    def layers(self, sheets: Iterable[Sheet], scale: float) -> list[Layer]:
        layers: list[Layer] = []
        for sheet in sheets:
            if sheet.ground:
                layers.pop()
            if sheet.marks and sheet.alpha > 0:
                layers.append(sheet if sheet.live else self._placed(sheet, scale))
        return layers

    def _placed(self, sheet: Sheet, scale: float) -> Placed:
        (x, y, w, h), turns = sheet.place
        ground = self._shown[sheet.ground.name][1] if sheet.ground else None
        size = (max(1, round(w * scale)), max(1, round(h * scale)))
        look = (size, scale, turns, sheet.alpha < 1, ground, sheet.marks)
        kept = self._kept.pop(sheet.name, None)
        if kept and kept[0] == look:
            picture = kept[1]
        else:
            picture = Picture(
                sheet, (size[1], size[0]) if turns % 2 else size, scale, ground, kept[1] if kept else None
            )
        self._shown[sheet.name] = (look, picture)
        if sheet.alpha < 1:
            picture.surface.set_alpha(round(255 * sheet.alpha))
        return Placed(picture, round(x * scale), round(y * scale))


def draw_marks(surface: pygame.Surface, scale: float, sheet: Sheet) -> Inked:
    return [rect for function, *arguments in sheet.marks for rect in function(surface, scale, *arguments)]
