"""Thrown dice, in logical units.

Physics moves a die about. Its roll is an angle that runs down to nothing, so it always ends on the value asked for.
"""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import pygame
import pymunk
from pygame import Surface
from pymunk import Vec2d

from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.physics import add_disc, remove, slices
from sprites.projection import Point
from sprites.solids import check, draw_die

SIZES = {6: 76, 12: 100}
RADIUS = 52
SETTLE_SECONDS = 0.9
SHOW_SECONDS = 1.2
FADE_SECONDS = 0.3
MOST_DICE = 6


@cached
def die_face(value: int, sides: int, size: int) -> Surface:
    """A die at rest, on a square of this size."""
    check(value, sides)
    size = max(2, size)
    picture = draw_die(value, sides, size)
    margin = (picture.width - size) // 2
    return picture.subsurface(margin, margin, size, size).copy()


@dataclass(slots=True)
class Die:
    value: int
    sides: int
    body: pymunk.Body
    bounds: pygame.FRect
    """Where its centre may be."""
    course: float
    roll: float
    age: float = 0.0


class Dice:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._space = pymunk.Space()
        self._dice: list[Die] = []

    def __len__(self) -> int:
        return len(self._dice)

    def throw(self, value: int, sides: int, area: tuple[float, float, float, float]) -> None:
        """Roll a die in from the left of the area, which is x, y, width and height."""
        check(value, sides)
        rng, bounds = self._rng, pygame.FRect(area)
        bounds.inflate_ip(-min(bounds.width, 2 * RADIUS), -min(bounds.height, 2 * RADIUS))
        # Dice thrown together start side by side, since a pile of them would burst apart.
        along = bounds.left + sum(die.age == 0 for die in self._dice) * 2 * RADIUS
        start = Vec2d(min(along, bounds.right), rng.uniform(bounds.top, bounds.bottom))
        body = add_disc(self._space, start, RADIUS)
        body.velocity = Vec2d(bounds.width * rng.uniform(1.5, 2.3), (bounds.centery - start.y) * rng.uniform(4, 7))
        body.angular_velocity = rng.uniform(-7, 7)
        self._dice.append(Die(value, sides, body, bounds, body.velocity.angle, rng.uniform(9, 12)))
        if len(self._dice) > MOST_DICE:
            remove(self._space, self._dice.pop(0).body)

    def update(self, dt: float) -> None:
        for step in slices(dt):
            if not self._dice:
                return
            self._space.step(step)
            for die in list(self._dice):
                die.age += step
                _slow(die, step)
                if die.age >= SETTLE_SECONDS + SHOW_SECONDS + FADE_SECONDS:
                    self._dice.remove(die)
                    remove(self._space, die.body)

    def clear(self) -> None:
        while self._dice:
            remove(self._space, self._dice.pop().body)

    def draw(self, canvas: Canvas) -> None:
        for die in self._dice:
            x, y = die.body.position
            units = SIZES[die.sides]
            size = max(2, canvas.pixels(units))
            left = 1 - die.age / SETTLE_SECONDS
            if left > 0.01:
                twist = die.body.angle * left**2
                picture = draw_die(die.value, die.sides, size, -die.roll * left**2, die.course, twist)
                hop = abs(math.sin(left * left * 3 * math.pi)) * left * units * 0.3
            else:
                picture = die_face(die.value, die.sides, size)
                hop = 0.0
            opacity = min(die.age / 0.08, (SETTLE_SECONDS + SHOW_SECONDS + FADE_SECONDS - die.age) / FADE_SECONDS)
            canvas.sprite(glow(size * 2, (0, 0, 0)), (x + units * 0.08, y + units * 0.14), opacity=opacity)
            canvas.sprite(picture, (x, y - hop), opacity=opacity)


class DieFace(NamedTuple):
    """A die at rest, as a mark."""

    value: int
    sides: int
    at: Point
    size: float
    opacity: float = 1.0

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(die_face(self.value, self.sides, canvas.pixels(self.size)), self.at, opacity=self.opacity)


def _slow(die: Die, step: float) -> None:
    """Brake the die to a stop at its time, and bounce it off the sides of its own area."""
    body, bounds = die.body, die.bounds
    keep = max(0, 1 - 1.6 * step / max(SETTLE_SECONDS - die.age, step))
    (x, y), (dx, dy) = body.position, body.velocity * keep
    if not bounds.left <= x <= bounds.right:
        dx = math.copysign(dx, bounds.centerx - x)
    if not bounds.top <= y <= bounds.bottom:
        dy = math.copysign(dy, bounds.centery - y)
    body.position = min(max(x, bounds.left), bounds.right), min(max(y, bounds.top), bounds.bottom)
    body.velocity = dx, dy
    body.angular_velocity *= keep
