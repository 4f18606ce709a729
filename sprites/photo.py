"""A picture that was made elsewhere, as a mark."""

from typing import NamedTuple

import pygame

from sprites.cache import cached
from sprites.canvas import Canvas


@cached
def _scaled(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, size)


class Photo(NamedTuple):
    picture: pygame.Surface
    box: tuple[float, float, float, float]

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        size = canvas.pixels(width), canvas.pixels(height)
        canvas.sprite(_scaled(self.picture, size), (x + width / 2, y + height / 2))
