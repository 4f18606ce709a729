"""What the effects that use pymunk share."""

import math

import pymunk

STEP = 1 / 55
LONGEST = 4.0
"""No effect lasts longer than this many seconds, so a longer pause need not be simulated."""


def slices(dt: float) -> list[float]:
    """Cut a frame's time into equal steps that are short enough for fast pieces not to pass through each other."""
    dt = min(dt, LONGEST)
    count = math.ceil(dt / STEP)
    return [dt / count for _ in range(count)]


def add_disc(space: pymunk.Space, at: tuple[float, float], radius: float) -> pymunk.Body:
    """A bouncy piece with enough grip to be set spinning by a knock."""
    body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
    body.position = at
    shape = pymunk.Circle(body, radius)
    shape.elasticity, shape.friction = 0.75, 0.6
    space.add(body, shape)
    return body


def remove(space: pymunk.Space, body: pymunk.Body) -> None:
    space.remove(*body.shapes, body)
