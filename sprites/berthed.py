"""A rendered piece in a port's own light."""

from typing import Final, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites import baked
from sprites.canvas import Canvas
from sprites.pixels import from_pixels, pack, rgb
from sprites.prefetch import Prefetcher
from sprites.theme import Colour

_TINT: Final = 0.3
_RIM: Final = 160
"""The piece's width in depths of its rim light."""


def _lit(name: str, size: tuple[int, int], light: Colour, rim: float) -> Surface:
    """Tinted, with the sky's light on its upper edges and the quay's on its belly."""
    picture = pygame.transform.smoothscale(baked.load(f"{name}.webp"), size)
    planes = pygame.surfarray.array3d(picture).T.astype(np.float32)
    alpha = pygame.surfarray.array_alpha(picture).T.astype(np.float32) / 255
    depth, tint = max(1, size[0] // _RIM), rgb(light) / max(light)
    padded = np.pad(alpha, ((4 * depth, 4 * depth), (0, 0)))

    def open_at(offset: int) -> np.ndarray:
        return 1 - padded[4 * depth + offset : 4 * depth + offset + size[1]]

    upper = (open_at(-depth) + open_at(-2 * depth)) / 2
    lower = (open_at(depth) + open_at(2 * depth) + open_at(3 * depth) + open_at(4 * depth)) / 4
    planes *= 1.16 * (1 - _TINT + _TINT * tint)
    planes += (255 - planes) * rim * (0.7 * upper * (0.45 + 0.55 * tint) + 0.26 * lower * tint**2)
    return from_pixels(pack(planes, alpha))


_PICTURES: Final = Prefetcher(_lit, most=8)


class Berthed(NamedTuple):
    name: str
    box: tuple[float, float, float, float]
    light: Colour
    rim: float = 1.0
    """The strength of the light on its edges."""

    def _look(self, canvas: Canvas) -> tuple[str, tuple[int, int], Colour, float]:
        return self.name, (canvas.pixels(self.box[2]), canvas.pixels(self.box[3])), self.light, self.rim

    def prepare(self, canvas: Canvas) -> None:
        _PICTURES.prepare(*self._look(canvas))

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        canvas.sprite(_PICTURES.get(*self._look(canvas)), (x + width / 2, y + height / 2))
