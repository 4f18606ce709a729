"""A rendered picture as the whole background of a stage, whatever that one's shape."""

import time
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from sprites import baked
from sprites.asset_queue import bands
from sprites.canvas import Canvas
from sprites.prefetch import Prefetcher

Area = tuple[float, float, float, float]
Pixels = tuple[int, int, int, int]

_BANDS_AT_A_STRETCH: Final = 8


def _copy(picture: Surface, onto: Surface, corner: tuple[int, int]) -> None:
    """A blit holds the interpreter's lock, so it is done in short stretches."""
    for rows in bands(picture.width // _BANDS_AT_A_STRETCH + 1, picture.height):
        onto.blit(picture, (corner[0], corner[1] + rows.start), (0, rows.start, picture.width, rows.stop - rows.start))
        time.sleep(0)


def _reflect(surface: Surface, strip: Rect, across: int, down: int) -> None:
    """Put a strip's mirror image beside it, in a direction."""
    if strip:
        image = pygame.transform.flip(surface.subsurface(strip), bool(across), bool(down))
        _copy(image, surface, strip.move(across * strip.w, down * strip.h).topleft)


def _mirror_margins(surface: Surface, filled: Rect) -> None:
    """Fill the rest of a surface with reflections of its filled part."""
    whole = surface.get_rect()
    while filled != whole:
        x, y, width, height = filled
        grown = filled.inflate(2 * width, 2 * height).clip(whole)
        right, below = grown.right - filled.right, grown.bottom - filled.bottom
        _reflect(surface, Rect(x, y, x - grown.x, height), -1, 0)
        _reflect(surface, Rect(filled.right - right, y, right, height), 1, 0)
        _reflect(surface, Rect(grown.x, y, grown.w, y - grown.y), 0, -1)
        _reflect(surface, Rect(grown.x, filled.bottom - below, grown.w, below), 0, 1)
        filled = grown


def _compose(name: str, size: tuple[int, int], place: Pixels, upside_down: bool = False) -> Surface:
    """Only the part that is needed is scaled."""
    picture, surface, rect = pygame.image.load(baked.FOLDER / name), Surface(size, depth=32), Rect(place)
    picture = pygame.transform.flip(picture, True, True) if upside_down else picture
    seen, scale = rect.clip(surface.get_rect()), picture.width / rect.w
    if seen:
        part = Rect([round(length * scale) for length in seen.move(-rect.x, -rect.y)]).clip(picture.get_rect())
        picture = picture.subsurface(part)
        _copy(
            picture if part.size == seen.size else pygame.transform.smoothscale(picture, seen.size),
            surface,
            seen.topleft,
        )
        _mirror_margins(surface, seen)
    return surface


_WHOLE: Final = Prefetcher(_compose, most=2)
_CUT_OUTS: Final = Prefetcher(_compose, most=6)


class Backdrop(NamedTuple):
    """An opaque picture that lies at `place`, and is mirrored from its edges to those of the target."""

    name: str
    place: Area
    opacity: float = 1.0
    upside_down: bool = False

    @property
    def covers(self) -> bool:
        return self.opacity >= 1

    def _order(self, canvas: Canvas) -> tuple[str, tuple[int, int], Pixels, bool]:
        (x, y), (width, height) = canvas.projection.point(self.place[:2]), self.place[2:]
        place = round(x), round(y), canvas.pixels(width), canvas.pixels(height)
        return self.name, canvas.target.size, place, self.upside_down

    def prepare(self, canvas: Canvas) -> None:
        _WHOLE.prepare(*self._order(canvas))

    def draw(self, canvas: Canvas) -> None:
        canvas.target.blit(_WHOLE.get(*self._order(canvas)), (0, 0), self.opacity)


class CutOut(NamedTuple):
    """What falls in a box of an opaque picture. `place` is where that lies, from the box's corner."""

    name: str
    box: Area
    place: Area

    def _order(self, canvas: Canvas) -> tuple[str, tuple[int, int], Pixels]:
        x, y, width, height = (round(length * canvas.projection.scale) for length in self.place)
        return self.name, (canvas.pixels(self.box[2]), canvas.pixels(self.box[3])), (x, y, width, height)

    def prepare(self, canvas: Canvas) -> None:
        _CUT_OUTS.prepare(*self._order(canvas))

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        canvas.sprite(_CUT_OUTS.get(*self._order(canvas)), (x + width / 2, y + height / 2))
