"""The lights on the rails: where each body goes next, and the rails running during a rotation."""

from collections.abc import Iterator
from functools import lru_cache
from math import pi, sin, tau
from typing import Final

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, WORLDS
from game.seat.voyage.blueprint import RAILS
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import WideView
from game.ui.toolkit import ease
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo, LitRail, Pearls

_STEPS: Final = 16
_LIGHTS_TO_A_UNIT: Final = 1.6
"""Of a rail's radius."""


@lru_cache(maxsize=8)
def next_places(view: WideView, orbits: tuple[int, ...], then: tuple[int, ...] | None) -> list[DrawCommand]:
    """On the stage: each body's rail is lit as far as the socket that it will have `then`, or else its next."""
    marks: list[DrawCommand] = []
    for body, place in enumerate(orbits):
        goal = place + 1 if then is None else then[body]
        if NOWHERE in (place, goal) or goal == place or (body == ASTEROID and goal == len(PATHS[body])):
            continue
        colour, steps = theme.BODIES[BODIES[body]], (goal - place) % len(PATHS[body]) * _STEPS
        places = ((place + step / _STEPS) % len(PATHS[body]) for step in range(steps + 1))
        points = tuple(view.projection.points(chart.on_path(body, each) for each in places))
        marks += LitRail(points, colour), Halo(points[-1], 13 if view.table else 17, 3, colour, view.lie)
    return marks


def running_rails(view: WideView, orbits: tuple[int, ...], turning: float) -> Iterator[DrawCommand]:
    """Lights all round each rail, which go with its world."""
    radius = round(5 * sin(pi * turning) ** 0.5) / view.projection.scale if 0 < turning < 1 else 0
    for world in WORLDS if radius else ():
        angle, count = chart.bearing(world, orbits[world] + ease(turning)), round(RAILS[world] * _LIGHTS_TO_A_UNIT)
        places = [chart.on_rail(world, angle + light * tau / count) for light in range(1, count)]
        yield Pearls(places, radius, theme.BODIES[BODIES[world]])
