"""The few things that are done to pixels, and how a surface does them. `gpu.py` does them on a graphics card."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Final, Protocol

import pygame
from pygame import Rect, Surface
from pygame.typing import RectLike

from sprites import theme
from sprites.pixels import WHITE
from sprites.projection import Point
from sprites.theme import Colour

_BLURRED: Final = 2.5
"""Stretched this much, a picture is so soft that smoothing every second pixel is enough."""
_SMALL: Final = 300 * 300
"""For so few pixels, fresh memory is as quick as a scratch surface."""
_REMEMBERED: Final = 64


class Retouched(Surface):
    """An opaque picture that changes, and tells those who keep a copy where."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, depth=32)
        self._areas: deque[Rect] = deque(maxlen=_REMEMBERED)
        self.revision = 0
        """How many parts have been painted."""

    def note(self, areas: Sequence[Rect]) -> None:
        self._areas += areas
        self.revision += len(areas)

    def changed_since(self, revision: int) -> list[Rect]:
        count = self.revision - revision
        return [self.get_rect()] if count > _REMEMBERED else list(self._areas)[len(self._areas) - count :]


class Target(Protocol):
    """A picture that has been given to a target must not change afterwards, unless it is `Retouched`."""

    @property
    def size(self) -> tuple[int, int]: ...

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None: ...

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None: ...

    def stretch(self, picture: Surface, rect: Rect, opacity: float = 1.0, smooth: bool = True) -> None: ...

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None: ...

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """Fill a convex shape, with hard edges."""

    def darken(self, share: float) -> None: ...


_memory = Surface((0, 0), depth=32)


def _opaque_scratch(size: tuple[int, int], screen: tuple[int, int]) -> Surface:
    """A surface for the moment. Getting fresh memory for a large one would take longer than drawing on it."""
    global _memory
    if size[0] > _memory.width or size[1] > _memory.height:
        _memory = Surface([max(pair) + 64 for pair in zip(size, screen, strict=True)], depth=32)
    return _memory.subsurface((0, 0), size)


def _scratch(size: tuple[int, int], screen: tuple[int, int]) -> Surface:
    """The same memory, with an alpha channel."""
    _opaque_scratch(size, screen)
    pixels = pygame.surfarray.pixels2d(_memory).T.reshape(-1)[: size[0] * size[1]]
    return pygame.image.frombuffer(pixels.data.cast("B"), size, "BGRA")


def _is_opaque(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def _part_in(picture: Surface, rect: Rect, seen: Rect) -> Surface:
    """The part that is seen of a picture that fills `rect`."""
    across, down = picture.width / rect.w, picture.height / rect.h
    left, top = round((seen.left - rect.x) * across), round((seen.top - rect.y) * down)
    right, bottom = round((seen.right - rect.x) * across), round((seen.bottom - rect.y) * down)
    return picture.subsurface(Rect(left, top, max(1, right - left), max(1, bottom - top)).clamp(picture.get_rect()))


class SurfaceTarget:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def blit(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        if (alpha := round(255 * opacity)) >= 255:
            self.surface.blit(picture, corner)
            return
        picture.set_alpha(alpha)
        self.surface.blit(picture, corner)
        # An opaque picture that is left blending takes fifty times as long to copy.
        picture.set_alpha(None if _is_opaque(picture) else 255)

    def blit_many(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        self.surface.fblits(pictures)

    def stretch(self, picture: Surface, rect: RectLike, opacity: float = 1.0, smooth: bool = True) -> None:
        """Only the part that can be seen is scaled."""
        rect = Rect(rect)
        seen = rect.clip(self.surface.get_clip())
        if not seen:
            return
        if opacity >= 1 and not smooth and picture.get_masks() == self.surface.get_masks() and _is_opaque(picture):
            # Straight onto the surface. It is then off by up to half of one of the picture's pixels.
            pygame.transform.scale(_part_in(picture, rect, seen), seen.size, self.surface.subsurface(seen))
            return
        if seen != rect:
            across, down = rect.w / picture.width, rect.h / picture.height
            left, top = floor((seen.left - rect.x) / across), floor((seen.top - rect.y) / down)
            right, bottom = ceil((seen.right - rect.x) / across), ceil((seen.bottom - rect.y) / down)
            picture = picture.subsurface(Rect(left, top, right - left, bottom - top).clip(picture.get_rect()))
            corner = rect.x + round(left * across), rect.y + round(top * down)
            rect = Rect(corner, (round(picture.width * across), round(picture.height * down)))
        if smooth and rect.w > _BLURRED * picture.width:
            picture, smooth = pygame.transform.smoothscale(picture, (rect.w // 2, rect.h // 2)), False
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        if rect.w * rect.h < _SMALL:
            scaled = scale(picture, rect.size)
        else:
            scratch = _opaque_scratch if _is_opaque(picture) else _scratch
            scaled = scale(picture, rect.size, scratch(rect.size, self.size))
        self.blit(scaled, rect.topleft, opacity)

    def lines(self, points: Sequence[Point], colour: Colour, width: int, smooth: bool = True) -> None:
        if not smooth:
            pygame.draw.lines(self.surface, colour, False, points, width)
            return
        # `aalines` has no width, and with only two points it draws ends that differ from run to run.
        if width == 1 and len(points) > 2:
            pygame.draw.aalines(self.surface, colour, False, points)
            return
        surface, aaline = self.surface, pygame.draw.aaline
        for start, end in pairwise(points):
            aaline(surface, colour, start, end, width)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, corners)

    def darken(self, share: float) -> None:
        self.surface.fill(theme.mix(WHITE, (0, 0, 0), share), special_flags=pygame.BLEND_RGB_MULT)
