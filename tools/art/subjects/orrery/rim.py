"""Round the plate: the blank dial between its brass rings, and the fluted drum beneath."""

from itertools import accumulate, pairwise
from math import atan2, dist, tau

import numpy as np

from game.seat.voyage.blueprint import BEZEL, DIAL, RIM_HEIGHT, Build, Point
from tools.art import shapes
from tools.art.subjects.orrery.parts import Finishes, at, bead, ring

_EDGE = DIAL + BEZEL


def build(machine: Build, finishes: Finishes) -> None:
    path, top = machine.on_rim, RIM_HEIGHT
    ring(path, [(DIAL + 0.1, 0), (DIAL + 0.1, top), (-0.05, top), (-0.05, 0)], finishes.lacquer)
    ring(path, [*bead(-0.08, 0.09, top, 0.07), (-0.17, 0)], finishes.gilt)
    ring(path, [(_EDGE, 0), *bead(DIAL + BEZEL / 2, BEZEL / 2, top - 0.02, 0.2), (DIAL, 0)], finishes.brass)
    if machine.slant:
        _drum(machine, finishes)
        return
    for point, heading in _evenly(machine, _EDGE, 260):
        outline = (-0.13, -0.1), (-0.08, 0.17), (0.08, 0.17), (0.13, -0.1)
        shapes.prism(outline[::-1], 0.3, finishes.gilt, at(point, -0.2), 0.03).rotation_euler.z = heading


def _drum(machine: Build, finishes: Finishes) -> None:
    path = machine.on_rim
    ring(path, [(_EDGE - 0.12, -0.9), (_EDGE - 0.12, 0.05), (0, -0.1)], finishes.bronze)
    foot = ((-0.1, -1.2), (0.06, -1.12), (0.1, -1.0), (0.04, -0.88), (-0.2, -0.84))
    ring(path, [(_EDGE + beyond, height) for beyond, height in foot], finishes.brass)
    for point, _heading in _evenly(machine, _EDGE - 0.12, 380):
        if point[1] > -2:
            shapes.lathe([(0.13, 0), (0.13, 0.86)], finishes.bronze, at(point, -0.88), 10)


def _evenly(machine: Build, beyond: float, count: int) -> list[tuple[Point, float]]:
    """Points at equal distances round the rim, each with the turn that makes a part's y point outward."""
    angles = np.linspace(0, tau, 721)
    points = [machine.on_rim(beyond, angle) for angle in angles]
    lengths = list(accumulate((dist(*pair) for pair in pairwise(points)), initial=0))
    places = []
    for angle in np.interp(np.arange(count) * lengths[-1] / count, lengths, angles):
        (x, y), (ahead_x, ahead_y) = machine.on_rim(beyond, angle), machine.on_rim(beyond, angle + 0.001)
        places.append(((x, y), atan2(y - ahead_y, ahead_x - x)))
    return places
