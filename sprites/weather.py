"""What drifts through a port's air, and its twinkling lamps. Both follow from the time alone."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import atan2, degrees, sin, tau
from random import Random
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.pixels import faded
from sprites.projection import Point
from sprites.theme import Colour

_LAMPLIGHT: Final = (255, 220, 150)
_LAMP: Final = 44
_STRENGTHS: Final = 8
_DEPTHS: Final = (0.55, 0.75, 1.0)
"""Nearer motes are larger and faster."""


class Climate(NamedTuple):
    colour: Colour
    motes: int
    size: Point
    """Along its way, and across."""
    velocity: Point
    sway: float = 0
    flicker: float = 0
    """Times a second."""
    opacity: float = 1.0


CLIMATES: Final = {
    "earth": Climate((255, 236, 200), 36, (13, 11), (26, 20), sway=24, flicker=0.3),
    "mars": Climate((255, 196, 160), 70, (46, 8), (250, 14), sway=10, opacity=0.6),
    "jupiter": Climate((255, 176, 72), 54, (22, 12), (34, -96), sway=22, flicker=0.9),
    "saturn": Climate((255, 246, 170), 50, (13, 13), (-16, 30), sway=8, flicker=0.7),
    "uranus": Climate((176, 255, 190), 40, (20, 20), (10, -20), sway=34, flicker=0.25),
    "neptune": Climate((196, 220, 255), 110, (70, 4), (-190, 1000), opacity=0.7),
    "asteroid": Climate((226, 200, 255), 34, (12, 12), (-12, -5), flicker=0.5),
}


@cache
def _motes(count: int) -> list[tuple[float, float, float, float]]:
    """Each one's start in shares of the area, its depth and its phase."""
    rng = Random(count)
    return [(rng.random(), rng.random(), rng.choice(_DEPTHS), rng.uniform(0, tau)) for _ in range(count)]


@lru_cache(maxsize=256)
def _mote(climate: Climate, scale: float, strength: int) -> Surface:
    length, width = (max(2, round(side * scale)) for side in climate.size)
    streak = pygame.transform.smoothscale(glow(length, climate.colour), (length, width))
    turned = pygame.transform.rotozoom(streak, -degrees(atan2(*climate.velocity[::-1])), 1)
    return faded(turned, climate.opacity * strength / _STRENGTHS)


class Weather(NamedTuple):
    world: str
    box: tuple[float, float, float, float]
    seconds: float

    def draw(self, canvas: Canvas) -> None:
        climate, (left, top, width, height), time = CLIMATES[self.world], self.box, self.seconds
        (across, down), projection, motes = climate.velocity, canvas.projection, []
        for x, y, depth, phase in _motes(climate.motes):
            sway = climate.sway * sin(time * depth + phase)
            at = (
                left + (x * width + across * depth * time + sway) % width,
                top + (y * height + down * depth * time) % height,
            )
            shine = 0.6 + 0.4 * sin(time * climate.flicker * tau + phase)
            picture = _mote(climate, projection.scale * depth, round(shine * _STRENGTHS))
            motes.append((picture, projection.point(at)))
        canvas.target.blit_many(motes)


class Lamps(NamedTuple):
    places: Sequence[Point]
    seconds: float

    def draw(self, canvas: Canvas) -> None:
        halo = glow(canvas.pixels(_LAMP), _LAMPLIGHT)
        for number, at in enumerate(self.places):
            shine = 0.45 + 0.35 * sin(self.seconds * (1.1 + number % 5 * 0.37) + number * 2.4)
            canvas.sprite(halo, at, opacity=shine)
