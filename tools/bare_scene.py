"""The yardstick for frame times: a zooming scene of the game's size, with no game behind it."""

import math
import random

import pygame
from pygame import Surface


def _disc(size: int) -> Surface:
    picture = Surface((size, size), pygame.SRCALPHA)
    for radius in range(size // 2, 0, -2):
        opacity = min(255, 30 + 8 * (size // 2 - radius))
        pygame.draw.circle(picture, (200, radius % 255, 90, opacity), (size // 2, size // 2), radius)
    return picture


class BareScene:
    """A backdrop, six orbits, one large and seven small planets, four turning ships, 300 sparks and ten panels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._unit = unit = size[1] / 1080
        self._sky = Surface((size[0] + 280, size[1] + 220))
        self._sky.fill((8, 10, 30))
        self._large, self._small, self._ship, spark = (_disc(round(width * unit)) for width in (768, 160, 96, 16))
        panel = Surface((360 * unit, 120 * unit), pygame.SRCALPHA)
        panel.fill((20, 30, 60, 230))
        rng = random.Random(0)
        self._sparks = [(spark, (rng.random() * 1900 * unit, rng.random() * 1000 * unit)) for _ in range(300)]
        self._panels = [(panel, (370 * unit * (index % 5), 950 * unit * (index // 5))) for index in range(10)]
        self._frame = 0

    def draw(self, screen: Surface) -> None:
        self._frame += 1
        frame, unit = self._frame, self._unit
        zoom = 0.75 + 0.2 * math.sin(frame / 20)
        screen.blit(self._sky, (0, 0), (frame % 150, frame % 150, *self._size))
        x, y = screen.get_rect().center
        for radius in range(200, 900, 120):
            reach = zoom * radius * unit
            orbit = [(x + reach * math.cos(step / 16), y + 0.6 * reach * math.sin(step / 16)) for step in range(101)]
            pygame.draw.aalines(screen, (90, 120, 200), True, orbit)
        screen.blit(pygame.transform.smoothscale_by(self._large, zoom), (300 * unit, 200 * unit))
        for index in range(7):
            screen.blit(pygame.transform.smoothscale_by(self._small, zoom), (200 * unit * index, 100 * unit))
        for index in range(4):
            screen.blit(
                pygame.transform.rotozoom(self._ship, frame * 3 + index, zoom), (300 * unit * index, 700 * unit)
            )
        screen.fblits(self._sparks, pygame.BLEND_RGB_ADD)
        screen.fblits(self._panels)
