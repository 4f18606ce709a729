"""Everything that moves by itself and decides nothing: particles, tumbling things, and values that glide."""

from collections.abc import Hashable
from random import Random

import pygame

from game.ui.kit.geometry import catch_up
from sprites.dice import Dice
from sprites.particles import Particles
from sprites.pixels import Inked
from sprites.tumble import Tumble


class Effects:
    def __init__(self) -> None:
        rng = Random(0)
        self.particles = Particles(rng)
        self.tumble = Tumble(rng)
        self.dice = Dice(rng)
        self._glides: dict[Hashable, list[float]] = {}
        self._still = False

    def glide(self, key: Hashable, goal: float) -> float:
        """A value on its way to a goal. It starts there, and follows when the goal moves."""
        glide = self._glides.setdefault(key, [goal, goal])
        glide[1] = goal
        return goal if self._still else glide[0]

    def update(self, dt: float, reduced_motion: bool) -> None:
        self._still = reduced_motion
        if reduced_motion:
            self.particles.clear()
            self.tumble.clear()
        for layer in (self.particles, self.tumble, self.dice):
            layer.update(dt)
        share = catch_up(dt, 9)
        for glide in self._glides.values():
            apart = glide[1] - glide[0]
            glide[0] = glide[1] if abs(apart) < 0.02 else glide[0] + apart * share

    def draw(self, surface: pygame.Surface, scale: float) -> Inked:
        layers = (self.dice,) if self._still else (self.particles, self.tumble, self.dice)
        return [rect for layer in layers for rect in layer.draw(surface, scale)]
