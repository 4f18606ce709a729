"""What every parliament has within its own architecture: a stage, eight thrones in tiers, and a flagpole."""

from collections.abc import Iterator
from contextlib import contextmanager

from bpy.types import Material

from tools.art.shapes import Point3, ball, box, circle, lathe, prism, tube
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.parts import arc, drum, fluted, hoop, level, placed, slab, spread, sunburst
from tools.art.subjects.ports.port import Port

STAGE = 0.45
_TIERS = ((5.05, 0.2, 0.4), (3.85, 1.8, 1.25), (2.45, 2.9, 2.05), (0.85, 3.5, 2.7))
"""The right half's thrones from the front: across, back, and up from the stage."""


def throne(port: Port, at: Point3, cloth: Material) -> None:
    with placed(at):
        box((1.1, 0.9, 0.36), port.brass, bevel=0.04)
        box((0.92, 0.9, 0.2), cloth, (0, -0.06, 0.36), 0.08)
        back = [*port.look.throne, *((-x, z) for x, z in reversed(port.look.throne))]
        padding = [(x * 0.8, 0.5 + z * 0.7) for x, z in back]
        slab(back, 0.16, port.brass, (0, 0.4, 0), 0.03)
        slab(padding, 0.12, cloth, (0, 0.3, 0))
        for side in (-1, 1):
            box((0.17, 0.9, 0.82), port.brass, (side * 0.54, 0, 0), 0.06)
        port.mark_seat((0, -0.1, 0.56))


def flagpole(port: Port, at: Point3, height: float) -> None:
    with placed(at):
        lathe([(0.3, 0), (0.24, 0.2), (0.1, 0.4), (0.07, 0.9), (0.05, height)], port.brass, sides=10)
        ball(0.13, port.brass, (0, 0, height + 0.1), 10)
        port.mark("flag", (0, 0, height))


def _tiers(port: Port) -> None:
    sides = port.look.berth_sides
    for x, y, height in [(-x, y, height) for x, y, height in _TIERS] + list(reversed(_TIERS)):
        with placed((x, y, STAGE)):
            prism(circle(0.86, sides) if sides < 16 else fluted(0.86, 14), height - 0.1, port.stone)
            drum(0.95, 0.12, port.brass, (0, 0, height - 0.12), sides, 0.03)
            drum(0.88, 0.2, port.lacquer, (0, 0, height - 0.32), sides)
            box((1.7, 5 - y, height - 0.02), port.stone, (0, (5 - y) / 2, 0), 0.04)
        throne(port, (x, y, STAGE + height), port.velvet)
    with placed((0, 1.2, STAGE)):
        for step, radius in enumerate((2.5, 2.0, 1.5)):
            drum(radius, 0.2 * step + 0.2, port.velvet)
            hoop(radius, 0.035, port.brass, 0.2 * step + 0.2)
        slab(arc(1.05), 0.3, port.brass, (0, -0.3, 0.6), 0.04)
        sunburst(0.25, 0.93, 9, (port.glazing, port.lacquer), (0, -0.32, 0.66))


def stage(port: Port) -> None:
    for step, radius in enumerate((7.3, 6.95, 6.6)):
        edge = [(x, y * 0.36 - 0.6) for x, y in arc(radius, 180, 360)]
        prism(
            [*edge, (radius, 6), (-radius, 6)],
            STAGE * (step + 1) / 3,
            port.lacquer if step == 2 else port.stone,
            bevel=0.03,
        )
    tube(level(edge, STAGE), 0.04, port.brass)
    for x, y in edge[2:-1:2]:
        ball(0.07, port.lamplight, (x, y, STAGE + 0.05), 8)


@contextmanager
def site() -> Iterator[None]:
    """The right of the quay, turned toward the camera."""
    with placed(under(1572, 3.0, 0), turn=-13):
        yield


@contextmanager
def parliament(port: Port) -> Iterator[None]:
    """The building goes inside: about 14 wide and 10 high, from y = 0 to 5."""
    with site():
        stage(port)
        _tiers(port)
        for x in spread(-2.8, 2.8, 2):
            port.lamp((x, -0.6, 5.2), 340)
        port.lamp((0, 3.2, 6.0), 170)
        yield
