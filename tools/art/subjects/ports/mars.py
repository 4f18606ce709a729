"""Mars: domes and oxygen towers among mesas, and a band shell of sandstone."""

import numpy as np

from tools.art.shapes import ball, box, tube
from tools.art.subjects.ports import chamber, city, gates, land, quay, traffic
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.noise import ease, noise
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    drum,
    frame,
    glazed,
    placed,
    slab,
    spread,
    sunburst,
    upright,
    wires,
)
from tools.art.subjects.ports.port import Look, Port
from tools.art.subjects.ports.sky import Dawn, Sky, graded

LOOK = Look(
    sky=((30, 18, 58), (88, 32, 78), (190, 66, 72), (250, 136, 96), (178, 80, 96), (56, 34, 88)),
    dawn=Dawn((255, 206, 140), 720, 0.9),
    paving=((170, 92, 72), (140, 70, 62)),
    trim=(12, 112, 124),
    throne=[(0.5, 0), (0.42, 1), *((x, z + 1.55) for x, z in arc(0.66, -40, 85, 10))],
    neon=(255, 92, 72),
    enamel=(158, 30, 36),
    stone=(226, 214, 204),
    city=(84, 56, 92),
    shade=(96, 84, 160),
    visibility=1300,
)
_MESAS = (
    (150, 330, 62, 62),
    (560, 520, 46, 72),
    (870, 900, 44, 70),
    (1330, 620, 70, 92),
    (1750, 480, 75, 100),
    (420, 1100, 150, 90),
    (1080, 1400, 190, 80),
)
"""Each one's column, depth, radius and height."""


def paint(sky: Sky) -> None:
    sky.stars(420, 240)
    sky.rays((720, 420), 30, (255, 150, 110), 0.09)
    sky.moon((1400, 165), 66, (255, 206, 184))
    sky.moon((760, 160), 17, (255, 216, 200), 5)
    sky.clouds((170, 390), (255, 160, 116), (120, 44, 76))


def _mesas(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rough = noise(x / 55, y / 55, 2, 1.9)
    height = 1.2 * noise(x / 40, y / 40, 4, 2.6)
    for column, depth, radius, top in _MESAS:
        out = np.hypot(x - under(column, depth)[0], y - depth) / radius + 0.11 * rough
        steps = (
            0.36 * np.clip((1.7 - out) / 0.8, 0, 1) ** 1.6 + 0.34 * ease(0.92, 0.85, out) + 0.3 * ease(0.74, 0.68, out)
        )
        height = np.maximum(height, top * steps + np.minimum(height, 0))
    strata = noise(height / 14 + 0.05 * rough, 0.3, 6, 1.4)
    return height, graded({-2: (52, 28, 62), 0: (104, 48, 70), 2: (160, 84, 80)}, strata)


def _oxygen_tower(port: Port, height: float) -> None:
    """Glowing flasks, one above the other, between finned legs."""
    city.rotunda(port, 6.5, 0, height * 0.3)
    city.rotunda(port, 4.6, height * 0.3, height * 0.44)
    z = height * 0.44
    drum(1.1, height * 0.5, port.brass, (0, 0, z))
    for radius in (height * 0.105, height * 0.08, height * 0.056):
        z += radius + 0.4
        with placed((0, 0, z)):
            city.flask(port, radius)
        z += radius + 0.4
    city.spire(port, 1.7, z, 4)
    for angle in spread(20, 290, 4):
        with placed(turn=angle):
            slab(
                [
                    (5, 0),
                    (10, 0),
                    (8.4, height * 0.25),
                    (height * 0.125, height * 0.55),
                    (height * 0.11, height * 0.55),
                    (4.6, height * 0.36),
                ],
                0.7,
                port.city,
                (0, -0.35, 0),
            )


def _band_shell(port: Port) -> None:
    with chamber.parliament(port):
        for step in range(5):
            radius, y = 6.35 - step * 0.36, 0.6 + step * 0.95
            frame(arch(radius, 2.9), arch(radius + 0.75, 2.9), 0.8, port.stone, (0, y, 0))
            tube(upright(arch(radius, 2.9), y), 0.06, port.brass)
            tube(upright(arch(radius - 0.04, 2.9), y + 0.86), 0.03, port.accent)
        frame(arch(6.62, 2.9), arch(6.9, 2.9), 0.1, port.enamel, (0, 0.55, 0))
        tube(upright(arch(7.1, 2.9), 0.6), 0.09, port.brass)
        for x, z in arc(6.76, count=25):
            ball(0.09, port.brass, (x, 0.52, z + 2.9), 8)
        slab(arch(5.5, 2.9), 0.2, port.lacquer, (0, 5.3, 0))
        sunburst(0.5, 5.3, 23, (port.lacquer, port.enamel), (0, 5.2, 2.9))
        wires([upright([(0, 2.9), (x, z + 2.9)], 5.1) for x, z in arc(5.3, count=24)], 0.03, port.brass)
        for width, low, high, y in ((2.0, 9.5, 10.3, 0.45), (1.3, 9.3, 10.65, 0.3), (0.6, 9.05, 11.0, 0.15)):
            box((width, 1, high - low), port.brass, (0, y + 0.5, low), 0.05)
        for side in (-1, 1):
            for x, height in ((7.0, 4.6), (7.5, 3.3)):
                box((1.0, 1.6, height), port.stone, (side * x, 0.7 + (x - 7), 0), 0.06)
                box((1.12, 1.72, 0.16), port.brass, (side * x, 0.7 + (x - 7), height - 0.1), 0.03)
            glazed(
                [upright([(side * 7 - 0.17, z), (side * 7 + 0.17, z)], -0.12) for z in spread(1, 4, 6)],
                port.stained,
                port.brass,
                0.04,
            )
            with placed((side * 7, 0.4, 5.15)):
                city.flask(port, 0.5)
        chamber.flagpole(port, (0, 0.7, 11), 2.3)


def build(port: Port) -> None:
    quay.build(port, quay.signal_tower, gates.airlock)
    _band_shell(port)
    land.sheet(_mesas, 60, 2200, 520, grit=0.16)
    for column, y, height in ((1010, 150, 56), (880, 215, 52), (1215, 200, 52), (330, 170, 50), (1880, 170, 58)):
        with placed(under(column, y)):
            _oxygen_tower(port, height)
    for column, y, radius in (
        (770, 230, 16),
        (630, 290, 14),
        (905, 130, 9),
        (1270, 120, 11),
        (130, 130, 16),
        (420, 115, 8),
    ):
        with placed(under(column, y)):
            city.rotunda(port, radius * 1.04, 0, 8)
            with placed((0, 0, 8)):
                city.dome(port, radius, port.glazing if radius > 12 else port.stained, 0.85)
    city.skyline(port, (820, 1330), (230, 320), (24, 44), 9, 1)
    with placed(under(960, 100), turn=-6):
        traffic.railway(port, 14, 9.5)
    traffic.airships(port, (640, 200, 330), (1690, 115, 420))
