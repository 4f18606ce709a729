"""Saturn: reactor spires under the arch of the rings, and a colonnade that wears a ring of its own."""

from itertools import product

import numpy as np

from tools.art.shapes import ball, box, lathe, prism
from tools.art.subjects.ports import chamber, city, gates, land, quay, traffic
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.noise import noise
from tools.art.subjects.ports.parts import arc, drum, fluted, glazed, hoop, level, placed, polar, spread, wires
from tools.art.subjects.ports.port import Look, Port
from tools.art.subjects.ports.sky import Dawn, Sky, graded

LOOK = Look(
    sky=((10, 12, 40), (30, 34, 76), (92, 74, 112), (250, 196, 104), (186, 130, 96), (50, 44, 96)),
    dawn=Dawn((255, 232, 140), 760, 0.5),
    paving=((110, 76, 150), (62, 48, 104)),
    trim=(92, 48, 160),
    berth_sides=8,
    throne=[(0.44, 0), (0.44, 0.8), (0.68, 2.05), (0.3, 1.95), (0.01, 2.3)],
    neon=(255, 208, 48),
    enamel=(30, 40, 124),
    stone=(238, 226, 190),
    city=(44, 46, 92),
    shade=(84, 92, 160),
    visibility=1300,
)


def paint(sky: Sky) -> None:
    sky.stars(700)
    bands = {
        0.7: 0,
        0.72: 0.12,
        0.79: 0.3,
        0.8: 0.8,
        0.86: 0.98,
        0.915: 0.95,
        0.919: 0.06,
        0.935: 0.06,
        0.939: 0.75,
        0.98: 0.6,
        0.982: 0.1,
        0.986: 0.55,
        1: 0.5,
        1.003: 0,
        1.02: 0,
        1.023: 0.4,
        1.026: 0,
    }
    sky.rings((1330, 640), (1060, 510), -5, bands, (250, 216, 160))
    sky.moon((590, 205), 36, (255, 206, 120))
    sky.moon((1290, 275), 13, (240, 240, 255), 6)
    sky.cumulus(415, 17, (255, 236, 170), (200, 146, 116), 5)


def _billows(x: np.ndarray, y: np.ndarray, size: float) -> np.ndarray:
    """Domes, one somewhere in each square of this size."""
    centres = np.random.default_rng(1).random((64, 64, 2))
    nearest = np.ones_like(x)
    for east, north in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x / size).astype(int) + east, np.floor(y / size).astype(int) + north
        centre = centres[column % 64, row % 64]
        nearest = np.minimum(nearest, np.hypot(column + centre[..., 0] - x / size, row + centre[..., 1] - y / size))
    return size * 0.55 * (1 - nearest**2 * 1.3)


def _cloud_deck(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    height = 1.5 * noise(x / 90, y / 90, 3, 2.6) + sum(_billows(x, y, size) for size in (17, 7, 3)) - 9
    return height, graded({-2: (70, 60, 124), 3: (190, 140, 116), 7: (255, 214, 130)}, height)


def _reactor(port: Port, height: float) -> None:
    """A waisted tower, a bare core within its coils, and a needle."""
    with placed(scale=height / 60):
        waist = [(3.2 + 7.5 * (1 - share) ** 2.2, 27 * share) for share in spread(0, 1, 12)]
        lathe(waist, port.city)
        for first, made_of, radius in ((0, port.brass, 0.22), (15, port.neon, 0.09)):
            wires(
                [[(*polar(out, angle + first), z) for out, z in waist] for angle in spread(0, 330, 12)], radius, made_of
            )
        lathe([(3, 24), (6.6, 26.4), (6.6, 26.8)], port.brass)
        city.rotunda(port, 6.2, 26.6, 29)
        lathe([(2.3, 29), (1.3, 50)], port.vapour, sides=20)
        for index, z in enumerate(spread(32, 48, 6)):
            radius = 5.4 - index * 0.6
            lathe([(radius * 0.5, z - 0.6), (radius, z - 0.1), (radius, z + 0.25), (radius * 0.5, z + 0.6)], port.city)
            hoop(radius, 0.2, port.brass, z)
        city.spire(port, 2, 50, 6)


def _colonnade(port: Port) -> None:
    with chamber.parliament(port):
        plan = [(x, y * 0.72 + 0.4) for x, y in arc(6.7, 0, 180, 12)]
        for x, y in plan:
            with placed((x, y, chamber.STAGE)):
                prism(fluted(0.42), 6.4, port.enamel)
                drum(0.52, 0.4, port.brass, bevel=0.04)
                lathe([(0.42, 5.7), (0.46, 6), (0.7, 6.5)], port.brass, sides=16)
        wall = [(x, y * 0.76 + 0.4) for x, y in arc(6.9, 0, 180, 34)]
        glazed([level(wall, z) for z in (0, 5.4)], port.lacquer, port.brass, 0.02)
        glazed([level(wall, z) for z in (5.4, 6.1, 7)], port.stained, port.brass, 0.04)
        with placed((0, 1.9, 6.9), (1, 0.58, 1)):
            lathe([(6.6, 0), (7.2, 0), (7.2, 0.25), (7.35, 0.3), (7.35, 0.45)], port.brass, sides=64)
            drum(7.2, 0.55, port.lacquer, (0, 0, 0.4), 64)
            for x, y in arc(7.2, 180, 360, 31):
                box((0.14, 0.14, 0.3), port.neon, (x, y, 0.55))
            lathe([(7.45, 0.95), (7.45, 1.1), (6.2, 1.15), (6.2, 1.45), (5, 1.5), (5, 1.8)], port.enamel, sides=64)
            hoop(7.45, 0.07, port.brass, 1.1)
        with placed((0, 1.9, 9.2)):
            ball(2.3, port.trim, sides=48)
            for z in (0.5, 1.1, 1.7):
                hoop((2.3**2 - z * z) ** 0.5, 0.06, port.brass, z)
            with placed((0, 0, 0.75), tilt=21, lean=-9):
                for inner, outer, made_of in ((2.9, 3.75, port.stone), (3.9, 4.4, port.brass)):
                    lathe([(inner, 0), (outer, 0), (outer, 0.06), (inner, 0.06), (inner, 0)], made_of, sides=64)
                hoop(3.82, 0.04, port.neon)
        chamber.flagpole(port, (0, 1.9, 11.45), 2.0)


def _coil(port: Port) -> None:
    lathe([(1.2, 0), (1.2, 0.5), (0.95, 0.6), (0.9, 1.8), (0.5, 2.6)], port.stone, bevel=0.04)
    drum(0.22, 4.6, port.neon, (0, 0, 2.6))
    for z in spread(2.7, 6.8, 11):
        lathe([(0.2, z - 0.12), (0.95 - z * 0.07, z), (0.2, z + 0.14)], port.brass, sides=20)
    hoop(0.95, 0.28, port.brass, 7.3)
    with placed((0, 0, 8.1)):
        city.flask(port, 0.6)
    port.mark_beacon((0, -0.6, 8.1))


def build(port: Port) -> None:
    quay.build(port, _coil, gates.containment)
    _colonnade(port)
    land.sheet(_cloud_deck, 80, 1100, 560, glow=0.25)
    for column, y, height in (
        (965, 135, 58),
        (845, 220, 56),
        (1215, 190, 58),
        (740, 400, 66),
        (645, 560, 66),
        (1090, 330, 66),
        (290, 140, 52),
        (1880, 160, 50),
        (90, 300, 60),
        (1320, 420, 60),
    ):
        with placed(under(column, y)):
            _reactor(port, height)
    city.skyline(port, (860, 1350), (200, 300), (18, 30), 9, 1)
    city.skyline(port, (40, 440), (200, 300), (16, 28), 5, 1)
    traffic.airships(port, (760, 135, 260), (1340, 300, 420))
    traffic.cableway(port, (925, 305, 135), (320, 325, 140), 8)
