"""The lights on the rails: where each body goes next, and the rails running during a rotation."""

from collections.abc import Iterator
from functools import lru_cache
from math import pi, sin, tau
from typing import Final

from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, WORLDS
from game.ui.board.voyage import chart
from game.ui.board.voyage.blueprint import RAILS
from game.ui.board.voyage.crowding import WideView
from game.ui.toolkit import ease
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo, Pearls

_STEPS: Final = 16
_LIGHTS_TO_A_UNIT: Final = 1.6
"""Of a rail's radius."""


@lru_cache(maxsize=2)
def next_places(view: WideView, orbits: tuple[int, ...]) -> list[DrawCommand]:
    """On the stage: each body's rail is lit as far as the socket that it moves to next."""
    marks: list[DrawCommand] = []
    for body, place in enumerate(orbits):
        if place == NOWHERE or (body == ASTEROID and place + 1 == len(PATHS[body])):
            continue
        colour = theme.BODIES[BODIES[body]]
        points = view.projection.points(chart.on_path(body, place + step / _STEPS) for step in range(_STEPS + 1))
        marks.append(Halo(points[-1], 15 if view.table else 19, 3, colour, view.lie, opacity=0.8))
    return marks


def running_rails(view: WideView, orbits: tuple[int, ...], turning: float) -> Iterator[DrawCommand]:
    """Lights all round each rail, which go with its world."""
    radius = round(5 * sin(pi * turning) ** 0.5) / view.projection.scale if 0 < turning < 1 else 0
    for world in WORLDS if radius else ():
        angle, count = chart.bearing(world, orbits[world] + ease(turning)), round(RAILS[world] * _LIGHTS_TO_A_UNIT)
        places = [chart.on_rail(world, angle + light * tau / count) for light in range(1, count)]
        yield Pearls(places, radius, theme.BODIES[BODIES[world]])
