"""The staging that all ports share: the quay, the berth, and the cargo floor."""

from itertools import pairwise

from sprites.theme import mix
from tools.art import materials
from tools.art.shapes import Point3, ball, box, circle, lathe, prism, tube
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    drum,
    facets,
    fluted,
    frame,
    glazed,
    level,
    placed,
    polar,
    spread,
    upright,
    wires,
)
from tools.art.subjects.ports.port import Port

_FRONT, _BACK, _LEFT, _RIGHT = -5.5, 8.0, -42, 30
CORNER = under(520, 6.2, 0)
"""Behind the berth, where each world has a landmark of its own."""
GATE = under(1112, 6.0, 0)


def deck(port: Port, first: int = _LEFT, last: int = _RIGHT) -> None:
    box((last - first, _BACK - _FRONT, 0.5), port.brass, ((first + last) / 2, (_FRONT + _BACK) / 2, -0.51), 0.06)
    box((last - first, 0.1, 0.4), port.lacquer, ((first + last) / 2, _FRONT, -0.46))
    wires([upright([(first, z), (last, z)], _FRONT - 0.05) for z in (-0.05, -0.48)], 0.07, port.brass)
    chevrons = [(first + step * 0.25, -0.35 + step % 2 * 0.17) for step in range((last - first) * 4 + 1)]
    wires([upright(chevrons, _FRONT - 0.06)], 0.025, port.brass)
    tiles: tuple[list, list] = [], []
    for column, (left, right) in enumerate(pairwise(range(first, last + 1, 2))):
        for row, (near, far) in enumerate(pairwise(spread(_FRONT + 0.25, _BACK, 7))):
            corners = (left + 0.035, near + 0.07), (right, near + 0.07), (right, far), (left + 0.035, far)
            tiles[(column + row) % 2].append(level(corners))
    for faces, colour in zip(tiles, (mix(port.look.floor, (0, 0, 0), 0.22), port.look.floor), strict=True):
        facets(faces, materials.material(colour, 0.35, 0.7, roughness=0.3))


def _wall(port: Port) -> None:
    """The arcade that carries the quay."""
    dark = materials.material((44, 50, 88), 0.3, 0.6, roughness=0.6)
    box((_RIGHT - _LEFT, 10, 16), port.lacquer, ((_LEFT + _RIGHT) / 2, _FRONT + 7, -16.6))
    for x in range(-28, 20, 4):
        with placed((x, _FRONT + 0.3, -14)):
            frame(arch(1.45, 10.7, 17), [(2, 0), (2, 13.5), (-2, 13.5), (-2, 0)], 1.5, dark)
            tube(upright(arch(1.5, 10.7, 17)), 0.06, port.brass)
            prism(fluted(0.36, 8), 13.5, dark, (2, -0.05, 0))
            lathe([(0.36, 12.8), (0.44, 12.9), (0.38, 13), (0.55, 13.45)], port.brass, (2, -0.05, 0), 16)
            box((0.4, 0.3, 0.7), port.enamel, (0, -0.05, 12.1), 0.05)


def lantern(port: Port, at: Point3, height: float = 3.4) -> None:
    with placed(at):
        lathe(
            [(0.3, 0), (0.3, 0.3), (0.16, 0.45), (0.08, 1.3), (0.06, height - 0.2), (0.26, height)],
            port.brass,
            sides=12,
        )
        lathe([(0.17, height), (0.27, height + 0.6)], port.lamplight, sides=8)
        lathe(
            [(0.36, 0), (0.34, 0.07), (0.18, 0.12), (0.16, 0.22), (0.04, 0.28), (0, 0.65)],
            port.brass,
            (0, 0, height + 0.6),
            8,
        )


def _railing(port: Port) -> None:
    posts = spread(_LEFT, _RIGHT, 25)
    fans = []
    for left, right in pairwise(posts):
        middle = (left + right) / 2
        box((0.54, 0.54, 1.15), port.stone, (left, _BACK - 0.3, 0), 0.05)
        box((0.62, 0.62, 0.12), port.brass, (left, _BACK - 0.3, 1.15), 0.03)
        rim = [(middle + x * 1.6, z + 0.2) for x, z in arc(0.78, count=9)]
        fans += [upright([(middle, 0.2), tip], _BACK - 0.3) for tip in rim] + [upright(rim, _BACK - 0.3)]
    wires(fans, 0.028, port.brass)
    tube(upright([(_LEFT, 1), (_RIGHT, 1)], _BACK - 0.3), 0.06, port.brass)
    box((_RIGHT - _LEFT, 0.5, 0.22), port.stone, ((_LEFT + _RIGHT) / 2, _BACK - 0.3, 0), 0.04)
    for x in (-33, -27, -6):
        lantern(port, (x, _BACK - 0.3, 1.2), 2.2)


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
    with placed(CORNER, turn=20):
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


def build(port: Port) -> None:
    deck(port)
    _wall(port)
    _railing(port)
    apron(port)


def apron(port: Port) -> None:
    """The berth and the cargo floor."""
    _berth(port)
    with placed(under(1112, 0, 0)):
        for half in (2.9, 2.6):
            tube(level([(-half, 5.6), (-half, -half), (half, -half), (half, 5.6)]), 0.035, port.brass)
        prism(
            [(-2.6, -2.6), (2.6, -2.6), (2.6, 5.8), (-2.6, 5.8)],
            0.01,
            materials.material(port.look.trim, 0.4, 0.8, roughness=0.4),
        )
        port.mark("cargo", (0, 0, 0))
