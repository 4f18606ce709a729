"""The few things that are done to pixels, and how a surface does them. `gpu.py` does them on a graphics card."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Protocol

import pygame
from pygame import Rect, Surface

from sprites import theme
from sprites.pixels import WHITE
from sprites.projection import Point
from sprites.theme import Colour


class Target(Protocol):
    """A picture that has been given to a target must not change afterwards."""

    @property
    def size(self) -> tuple[int, int]: ...

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None: ...

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None: ...

    def stretch(self, picture: Surface, rect: Rect, opacity: float = 1.0) -> None: ...

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None: ...

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """Fill a convex shape, with hard edges."""

    def darken(self, share: float) -> None: ...


class SurfaceTarget:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        if opacity >= 1:
            self.surface.blit(picture, corner)
            return
        picture.set_alpha(round(255 * opacity))
        self.surface.blit(picture, corner)
        picture.set_alpha(255)

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        self.surface.fblits(pictures)

    def stretch(self, picture: Surface, rect: Rect, opacity: float = 1.0) -> None:
        """Only the part that can be seen is scaled."""
        seen = rect.clip(self.surface.get_rect()).move(-rect.x, -rect.y)
        if not seen:
            return
        across, down = rect.w / picture.width, rect.h / picture.height
        left, top = floor(seen.left / across), floor(seen.top / down)
        part = Rect(left, top, ceil(seen.right / across) - left, ceil(seen.bottom / down) - top).clip(
            picture.get_rect()
        )
        scaled = pygame.transform.smoothscale(picture.subsurface(part), (round(part.w * across), round(part.h * down)))
        self.blit(scaled, (rect.x + round(left * across), rect.y + round(top * down)), opacity)

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None:
        if not smooth:
            pygame.draw.lines(self.surface, colour, False, points, width)
            return
        # Line by line, because `aalines` has no width, and the end points that it draws differ from run to run.
        surface, aaline = self.surface, pygame.draw.aaline
        for start, end in pairwise(points):
            aaline(surface, colour, start, end, width)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, corners)

    def darken(self, share: float) -> None:
        self.surface.fill(theme.mix(WHITE, (0, 0, 0), share), special_flags=pygame.BLEND_RGB_MULT)
