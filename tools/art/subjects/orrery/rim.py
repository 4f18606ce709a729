"""Round the plate: the blank ivory dial, the riveted and toothed bezel, and the fluted skirt."""

from itertools import accumulate, pairwise
from math import atan2, dist, tau

import numpy as np

from game.ui.board.voyage.blueprint import BEZEL, DIAL, RIM_HEIGHT, Build, Point
from tools.art import shapes
from tools.art.subjects.orrery.parts import Finishes, at, bead, ring, rivet

_EDGE = DIAL + BEZEL


def build(machine: Build, finishes: Finishes) -> None:
    path, top = machine.on_rim, RIM_HEIGHT
    ring(path, [(DIAL + 0.1, 0), (DIAL + 0.1, top), (-0.05, top), (-0.05, 0)], finishes.ivory)
    ring(path, [*bead(-0.1, 0.13, top, 0.06), (-0.23, 0.12), (-0.34, 0.1), (-0.34, 0)], finishes.brass)
    ring(path, bead(DIAL + 0.1, 0.12, top, 0.08), finishes.brass)
    ring(path, [(_EDGE - 0.2, 0), (_EDGE - 0.2, top - 0.03), (DIAL + 0.1, top - 0.03)], finishes.lacquer)
    ring(path, [(_EDGE, -0.3), *bead(_EDGE - 0.14, 0.14, top - 0.04, 0.1), (_EDGE - 0.28, -0.3)], finishes.brass)
    for point, _heading in _evenly(machine, DIAL + 0.44, 120):
        rivet(point, top - 0.02, 0.13, finishes.brass)
    for point, heading in _evenly(machine, _EDGE + 0.1, 200 if machine.slant else 170):
        outline = (-0.22, -0.2), (-0.12, 0.3), (0.12, 0.3), (0.22, -0.2)
        shapes.prism(outline[::-1], 0.42, finishes.brass, at(point, -0.22), 0.045).rotation_euler.z = heading
    if machine.slant:
        _skirt(machine, finishes)


def _skirt(machine: Build, finishes: Finishes) -> None:
    path = machine.on_rim
    ring(path, [(_EDGE - 0.2, -1.6), (_EDGE - 0.2, -0.25), (0, -0.25)], finishes.lacquer)
    foot = ((0.15, -1.95), (0.15, -1.72), (0.08, -1.64), (-0.02, -1.62), (-0.02, -1.48), (-0.1, -1.4), (-0.3, -1.4))
    ring(path, [(_EDGE + beyond, height) for beyond, height in foot], finishes.brass)
    for flute, (point, _heading) in enumerate(_evenly(machine, _EDGE - 0.17, 400)):
        height = (1.15, 0.85, 0.55, 0, 0, 0, 0, 0, 0.55, 0.85)[flute % 10]
        if height and point[1] > -2:
            shapes.lathe([(0.15, 0), (0.15, height - 0.1), (0.04, height)], finishes.brass, at(point, -1.45), 10)
        elif flute % 10 == 5 and point[1] > -2:
            rivet(point, -0.92, 0.17, finishes.brass)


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
