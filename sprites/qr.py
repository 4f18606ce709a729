"""A QR code, with whole pixels to a module so that a camera can read it."""

from typing import Final, NamedTuple

import numpy as np
from pygame import Surface

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import from_pixels
from sprites.projection import Point

_QUIET_ZONE: Final = 4
_DARK, _LIGHT = np.uint32(0xFF070A16), np.uint32(0xFFFFFBF0)


@cached
def _picture(text: str, size: int) -> Surface:
    import segno  # It takes 30 ms, which most starts do not need.

    modules = np.array(segno.make_qr(text, error="l").matrix, bool)
    scale = max(1, size // (len(modules) + 2 * _QUIET_ZONE))
    dark = modules.repeat(scale, 0).repeat(scale, 1)
    margin = max(_QUIET_ZONE, (size - len(dark)) // 2)
    return from_pixels(np.where(np.pad(dark, margin), _DARK, _LIGHT))


class QrCode(NamedTuple):
    text: str
    at: Point
    size: float

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(_picture(self.text, canvas.pixels(self.size)), self.at)
