"""A QR code, with its quiet zone."""

from math import ceil
from typing import Final, NamedTuple

import numpy as np
from pygame import Surface
from pygame.transform import smoothscale

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import from_pixels
from sprites.projection import Point

_QUIET_ZONE: Final = 4
_DARK, _LIGHT = np.uint32(0xFF070A16), np.uint32(0xFFFFFBF0)


@cached
def _picture(text: str, size: int) -> Surface:
    import segno  # It takes 30 ms, which most starts do not need.

    modules = np.pad(np.array(segno.make_qr(text, error="l").matrix, bool), _QUIET_ZONE)
    scale = ceil(size / len(modules))
    return smoothscale(from_pixels(np.where(modules, _DARK, _LIGHT).repeat(scale, 0).repeat(scale, 1)), (size, size))


class QrCode(NamedTuple):
    text: str
    at: Point
    size: float

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(_picture(self.text, canvas.pixels(self.size)), self.at)
