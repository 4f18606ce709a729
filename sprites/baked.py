"""The pictures that `tools.art` has rendered, and the places that it has marked in them."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.pixels import blank

FOLDER: Final = Path(__file__).parent / "rendered"


def load(name: str) -> Surface:
    """In the pixel order that blits fastest. A JPEG is opaque."""
    loaded = pygame.image.load(FOLDER / name)
    picture = Surface(loaded.size, depth=32) if name.endswith(".jpg") else blank(*loaded.size)
    # A copy is ten times as fast as a blend.
    loaded.set_alpha(None)
    picture.blit(loaded)
    return picture


@cached
def scaled(name: str, size: tuple[int, int]) -> Surface:
    picture = load(name)
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


@cache
def anchors(name: str) -> Any:
    """What was saved with a picture. Places are shares of its width and height."""
    return json.loads((FOLDER / name).with_suffix(".json").read_text(encoding="utf-8"))


class Baked(NamedTuple):
    """A rendered picture that fills a box."""

    name: str
    box: tuple[float, float, float, float]
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        picture = scaled(self.name, (canvas.pixels(width), canvas.pixels(height)))
        canvas.sprite(picture, (x + width / 2, y + height / 2), opacity=self.opacity)
