"""The staging that all ports share: the quay, the berth, and the cargo floor."""

from collections.abc import Callable
from itertools import pairwise

from tools.art import materials
from tools.art.shapes import Point3, ball, box, circle, lathe, prism, tube
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.parts import arc, drum, facets, glazed, level, placed, polar, spread, upright, wires
from tools.art.subjects.ports.port import Port

_FRONT, _BACK, _LEFT, _RIGHT = -24, 8, -42, 36
Model = Callable[[Port], None]


def _floor(port: Port) -> None:
    """Polished lozenges in brass."""
    box((_RIGHT - _LEFT, _BACK - _FRONT, 0.5), port.brass, ((_LEFT + _RIGHT) / 2, (_FRONT + _BACK) / 2, -0.51))
    tiles: tuple[list, list] = [], []
    for row, y in enumerate(range(_FRONT, _BACK + 1, 2)):
        for x in range(_LEFT + row % 2 * 2, _RIGHT, 4):
            corners = (x - 1.97, y), (x, y - 1.97), (x + 1.97, y), (x, min(y + 1.97, _BACK))
            tiles[row % 2].append(level(corners))
    for faces, colour in zip(tiles, port.look.paving, strict=True):
        facets(faces, materials.material(colour, 0.3, 0.7, roughness=0.24))


def _railing(port: Port) -> None:
    posts = spread(_LEFT, _RIGHT, 27)
    fans = []
    for left, right in pairwise(posts):
        middle = (left + right) / 2
        box((0.54, 0.54, 1.15), port.lacquer, (left, _BACK - 0.3, 0), 0.05)
        box((0.62, 0.62, 0.12), port.brass, (left, _BACK - 0.3, 1.15), 0.03)
        rim = [(middle + x * 1.6, z + 0.2) for x, z in arc(0.78, count=9)]
        fans += [upright([(middle, 0.2), tip], _BACK - 0.3) for tip in rim] + [upright(rim, _BACK - 0.3)]
    wires(fans, 0.028, port.brass)
    tube(upright([(_LEFT, 1), (_RIGHT, 1)], _BACK - 0.3), 0.06, port.brass)
    box((_RIGHT - _LEFT, 0.5, 0.22), port.lacquer, ((_LEFT + _RIGHT) / 2, _BACK - 0.3, 0), 0.04)


def _berth(port: Port) -> None:
    sides = port.look.berth_sides
    with placed(under(749, 0.3, 0)):
        drum(5.1, 0.1, port.brass, sides=sides, bevel=0.03)
        drum(4.85, 0.15, materials.material(port.look.stone, 0.3, 0.9, roughness=0.3), sides=sides, bevel=0.02)
        drum(4.1, 0.16, port.lacquer, sides=sides)
        star = [polar(1.3 if point % 2 else 3.7 - point % 4 / 2, point * 11.25) for point in range(32)]
        prism(star, 0.17, materials.material((255, 208, 120), metallic=0.2, roughness=0.6))
        drum(1.1, 0.18, port.enamel)
        tube(level(circle(4.15, sides), 0.16), 0.025, port.accent, closed=True)
        for x, y in circle(5.0, min(sides, 18)):
            ball(0.07, port.lamplight, (x, y, 0.17), 8)
        port.mark("berth", (0, 0, 0.15))


def signal_tower(port: Port) -> None:
    """The signal tower behind the berth."""
    with placed(turn=20):
        for width, height in ((2.2, 0.5), (1.8, 2.4), (1.4, 5.6), (1.05, 7.2)):
            box((width, width, height), port.stone, bevel=0.06)
            box((width + 0.1, width + 0.1, 0.14), port.brass, (0, 0, height - 0.3), 0.03)
        box((0.5, 1.46, 4.6), port.lacquer, (0, 0, 0.5))
        box((0.14, 1.5, 2.4), port.neon, (0, 0, 2.55))
        lathe([(0.5, 7.0), (1.15, 7.4), (1.15, 7.55)], port.brass, sides=16)
        glazed(
            [level(arc(radius, 0, 360, 11), z) for radius, z in ((0.75, 7.55), (0.95, 8.6))],
            port.glazing,
            port.brass,
            0.04,
        )
        lathe(
            [(1.2, 8.6), (1.15, 8.75), (0.7, 8.9), (0.65, 9.15), (0.2, 9.4), (0.04, 10), (0.03, 11)],
            port.brass,
            sides=16,
        )
        beacon(port, (0, 0, 11), 0.13)


def beacon(port: Port, at: Point3, radius: float) -> None:
    ball(radius, port.neon, at, 8)
    port.mark_beacon(at)


def build(port: Port, landmark: Model, gate: Model) -> None:
    _floor(port)
    _railing(port)
    furnish(port, landmark, gate)


def furnish(port: Port, landmark: Model, gate: Model) -> None:
    """The berth with the world's landmark behind it, and the cargo floor before the world's gate."""
    _berth(port)
    with placed(under(520, 6.2, 0)):
        landmark(port)
    with placed(under(1112, 6.0, 0)):
        gate(port)
    with placed(under(1112, 0, 0)):
        for half in (2.9, 2.6):
            tube(level([(-half, 5.6), (-half, -half), (half, -half), (half, 5.6)]), 0.035, port.brass)
        prism(
            [(-2.6, -2.6), (2.6, -2.6), (2.6, 5.8), (-2.6, 5.8)],
            0.01,
            materials.material(port.look.trim, 0.4, 0.8, roughness=0.4),
        )
        port.mark("cargo", (0, 0, 0))
