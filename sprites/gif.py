"""Writing an animated GIF frame by frame, within a size."""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

_UNNOTICED: Final = 10
"""A pixel is left as it is until one of its channels has changed by more."""
_UNCHANGED: Final = 255
"""The transparent colour."""
_SAMPLES: Final = 12_000
_FRAME_OVERHEAD: Final = 1024
_HEAD_START: Final = 0.3
"""The share of the size that may be spent before it is due, since motion comes in bursts."""


class GifWriter:
    """Each frame holds only what has changed, in colours of its own. Where bytes run short, frames are left out."""

    def __init__(self, size: tuple[int, int], frames: int, seconds_each: float, most_bytes: int) -> None:
        """So many `frames` are to come. `most_bytes` must have room for the first and the last."""
        self._frames = frames
        self._milliseconds = round(seconds_each * 1000)
        # At worst a pixel takes a code of 12 bits.
        self._worst_frame = size[0] * size[1] * 49 // 32 + _FRAME_OVERHEAD
        self._spendable = most_bytes - 2 * self._worst_frame
        self._data = bytearray(b"".join(GifImagePlugin.getheader(Image.new("P", size), info={"loop": 0})[0]))
        self._shown: NDArray[np.uint8] | None = None
        self._held: tuple[Image.Image, tuple[int, int]] | None = None
        """The latest frame and its corner. It is written once its duration is known."""
        self._held_for = 0
        self._count = 0

    def add(self, surface: pygame.Surface) -> None:
        self._count += 1
        due = _HEAD_START + (1 - _HEAD_START) * self._count / self._frames
        if self._shown is None or self._count == self._frames or self._has_room(due):
            pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
            if changes := self._changes(pixels.reshape(surface.height, surface.width, 3)):
                self._write_held()
                self._held = changes
        self._held_for += self._milliseconds

    def _has_room(self, due: float) -> bool:
        return len(self._data) < (self._spendable - self._worst_frame) * due

    def finish(self, pause: float = 0.0) -> bytes:
        """The last frame stays for a `pause` before the film begins again."""
        self._held_for += round(pause * 1000)
        self._write_held()
        return bytes(self._data) + b";"

    def _changes(self, pixels: NDArray[np.uint8]) -> tuple[Image.Image, tuple[int, int]] | None:
        if self._shown is None:
            self._shown, changed = pixels.copy(), np.ones(pixels.shape[:2], bool)
        else:
            apart = np.maximum(pixels, self._shown) - np.minimum(pixels, self._shown) > _UNNOTICED
            changed = apart[..., 0] | apart[..., 1] | apart[..., 2]
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        if not len(rows):
            return None
        area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        pixels, changed = pixels[area], changed[area]
        np.copyto(self._shown[area], pixels, where=changed[..., None])
        return _in_few_colours(pixels, changed), (int(columns[0]), int(rows[0]))

    def _write_held(self) -> None:
        if self._held:
            frame, corner = self._held
            terms = {"duration": self._held_for, "transparency": _UNCHANGED, "disposal": 1, "include_color_table": True}
            self._data += b"".join(GifImagePlugin.getdata(frame, corner, **terms))
            self._held, self._held_for = None, 0


def _in_few_colours(pixels: NDArray[np.uint8], changed: NDArray[np.bool_]) -> Image.Image:
    places = np.flatnonzero(changed)
    wanted = pixels.reshape(-1, 3).take(places, axis=0)
    palette = Image.fromarray(wanted[None, :: 1 + len(wanted) // _SAMPLES]).quantize(_UNCHANGED)
    indices = np.full(changed.shape, _UNCHANGED, np.uint8)
    nearest = Image.fromarray(wanted[None]).quantize(palette=palette, dither=Image.Dither.NONE)
    indices.put(places, np.asarray(nearest))
    frame = Image.fromarray(indices)
    frame.putpalette(bytes(palette.getpalette() or ()).ljust(768, b"\0"))
    return frame
