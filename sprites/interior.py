"""A rendered room that fills the window, behind the menus."""

from typing import Final, NamedTuple

import pygame
from pygame import Surface

from sprites import baked
from sprites.cache import cached
from sprites.canvas import Canvas


@cached
def covering(name: str, size: tuple[int, int], turns: int) -> Surface:
    """As much of the picture's middle as has this size's shape."""
    picture = baked.load(name)
    picture = pygame.transform.rotate(picture, -90 * turns) if turns else picture
    if picture.size == size:
        return picture
    return pygame.transform.smoothscale(picture.subsurface(_middle(picture.size, size)), size)


def _middle(whole: tuple[int, int], shape: tuple[int, int]) -> pygame.Rect:
    scale = min(whole[0] / shape[0], whole[1] / shape[1])
    width, height = (max(1, int(length * scale)) for length in shape)
    return pygame.Rect((whole[0] - width) // 2, (whole[1] - height) // 2, width, height)


class Interior(NamedTuple):
    name: str
    turns: int = 0

    @property
    def covers(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.target.blit(covering(self.name, canvas.target.size, self.turns), (0, 0))


class Vignette(NamedTuple):
    """A window on the middle of a picture."""

    name: str
    box: tuple[float, float, float, float]

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        picture = covering(self.name, (canvas.pixels(width), canvas.pixels(height)), 0)
        canvas.sprite(picture, (x + width / 2, y + height / 2))


HALL: Final = Interior("salon/hall.jpg")
FLOOR: Final = Interior("salon/floor.jpg")
"""For a table: it has no way up."""
