"""A target on the graphics card, through SDL's renderer. It scales and blends; the pictures still come as surfaces."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import dist

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from sprites.pixels import WHITE, blank
from sprites.projection import Point
from sprites.target import Retouched
from sprites.theme import Colour


@cache
def _stroke(width: int) -> Surface:
    """A line's cross-section. Filtering blends it into the clear pixel on each side, which smooths the line."""
    picture = blank(1, width + 2)
    picture.fill((*WHITE, 0))
    picture.fill(WHITE, (0, 1, 1, width))
    return picture


class GpuTarget:
    def __init__(self, renderer: Renderer, present: Callable[[], object] | None = None) -> None:
        self._renderer = renderer
        self._present = present or renderer.present
        self._last_frame: dict[Surface, Texture] = {}
        self._this_frame: dict[Surface, Texture] = {}
        self._revisions: dict[Texture, int] = {}
        """Of the pictures that are retouched, as their textures have them."""
        renderer.draw_blend_mode = pygame.BLENDMODE_BLEND

    @property
    def size(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def present(self) -> None:
        """Show the frame, and let go of the textures that it did not use."""
        self._present()
        self._last_frame = self._this_frame
        self._this_frame = {}
        self._revisions = {each: self._revisions[each] for each in self._revisions.keys() & self._last_frame.values()}

    def read(self) -> Surface:
        """What has been drawn since the last `present`. Slow."""
        return self._renderer.to_surface()

    def _texture(self, picture: Surface) -> Texture:
        texture = self._this_frame.get(picture)
        if texture is None:
            texture = self._last_frame.get(picture) or Texture.from_surface(self._renderer, picture)
            self._this_frame[picture] = texture
        if isinstance(picture, Retouched):
            for area in picture.changed_since(self._revisions.get(texture, picture.revision)):
                # pygame ignores the position of an area that is given as a Rect.
                texture.update(picture.subsurface(area), tuple(area))
            self._revisions[texture] = picture.revision
        return texture

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        self.stretch(picture, Rect(corner, picture.size), opacity)

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        for picture, corner in pictures:
            self.blit(picture, corner)

    def stretch(self, picture: Surface, rect: Rect, opacity: float = 1.0, smooth: bool = True) -> None:
        if rect:
            texture = self._texture(picture)
            texture.alpha = round(255 * min(1.0, opacity))
            texture.draw(None, rect)

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None:
        stroke = self._texture(_stroke(width))
        tint = (*colour, 255)
        for start, end in pairwise(points):
            if length := dist(start, end):
                # A surface's line runs through the middles of its pixels.
                x0, y0, x1, y1 = start[0] + 0.5, start[1] + 0.5, end[0] + 0.5, end[1] + 0.5
                reach = (width + 2) / 2 / length
                dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
                corners = (x0 - dx, y0 - dy), (x1 - dx, y1 - dy), (x1 + dx, y1 + dy), (x0 + dx, y0 + dy)
                stroke.draw_quad(*corners, p1_mod=tint, p2_mod=tint, p3_mod=tint, p4_mod=tint)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._renderer.draw_color = (*colour, 255)
        for second, third in pairwise(corners[1:]):
            self._renderer.fill_triangle(corners[0], second, third)
        # A surface's polygon includes its outline.
        for start, end in pairwise([*corners, corners[0]]):
            self._renderer.draw_line(start, end)

    def darken(self, share: float) -> None:
        self._renderer.draw_color = (0, 0, 0, round(255 * share))
        self._renderer.fill_rect(Rect((0, 0), self.size))
