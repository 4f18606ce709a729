"""Uranus: glasshouses and hanging gardens under an upright ring, and a palm house for a parliament."""

from functools import partial

from bpy.types import Material

from tools.art.shapes import lathe, prism, tube
from tools.art.subjects.ports import chamber, city, gates, plants, quay, traffic
from tools.art.subjects.ports.camera import spot
from tools.art.subjects.ports.parts import arc, fluted, frame, glazed, hoop, level, placed, slab, upright, wires
from tools.art.subjects.ports.port import Look, Port, panes
from tools.art.subjects.ports.sky import Dawn, Sky

LOOK = Look(
    sky=((6, 24, 46), (12, 66, 84), (46, 142, 132), (150, 220, 170), (50, 124, 136), (14, 44, 84)),
    dawn=Dawn((255, 236, 150), 740, 0.6),
    paving=((84, 134, 104), (54, 104, 90)),
    trim=(176, 44, 96),
    berth_sides=12,
    throne=[(0.42, 0), (0.56, 0.7), (0.64, 1.2), (0.6, 1.55), (0.44, 1.85), (0.18, 2.1), (0.01, 2.4)],
    neon=(96, 240, 140),
    enamel=(14, 108, 76),
    stone=(228, 230, 208),
    city=(190, 190, 160),
    shade=(64, 112, 150),
    sunlight=(255, 232, 170),
    visibility=1000,
    mist=1,
)


def paint(sky: Sky) -> None:
    sky.stars(500, 260)
    bands = {0.87: 0, 0.875: 0.35, 0.885: 0.06, 0.905: 0.1, 0.91: 0.6, 0.925: 0.5, 0.93: 0.08, 0.95: 0.12}
    bands |= {0.953: 0.9, 0.98: 0.95, 0.982: 0.15, 0.99: 0.15, 0.992: 0.8, 1: 0.8, 1.002: 0}
    sky.rings((2210, 900), (1560, 2000), 0, bands, (206, 255, 232))
    sky.moon((1370, 165), 46, (214, 244, 232))
    sky.moon((660, 190), 18, (214, 244, 232), 8)
    sky.clouds((270, 410), (190, 240, 180), (36, 116, 120), seed=4)
    sky.cumulus(450, 26, (214, 248, 200), (84, 168, 148), 7)
    sky.cumulus(545, 48, (130, 206, 164), (26, 88, 98), 8, 0.7)


def _terrace(port: Port, radius: float, z: float, leaves: Material) -> None:
    with placed((0, 0, z)):
        lathe([(1.5, -radius * 0.5), (radius * 0.35, -radius * 0.22), (radius * 0.95, -0.9), (radius, 0)], port.city)
        hoop(radius, 0.22, port.brass)
        hoop(radius * 0.7, 0.12, port.lamplight, -radius * 0.15 - 0.35)
        rim = arc(radius * 0.93, 150, 390, int(radius * 2.6))
        plants.bushes(level(rim, 0.7), 1.15, 0.38, leaves)
        plants.bushes(level(arc(radius, 170, 370, 7), 0.6), 0.8, 0.3, plants.blossom())
        plants.vines(level(arc(radius * 1.03, 160, 380, int(radius * 3))), radius * 0.75, 0.3, leaves)


def _garden(port: Port, terraces: int, leaves: Material, glass: Material) -> None:
    """Dishes on one stem, under a glasshouse."""
    prism(fluted(2), 60, port.city, (0, 0, -60))
    for index in range(terraces):
        radius, z = 8.5 + index * 3.2, -index * 10.5
        _terrace(port, radius, z, leaves)
        if index:
            city.rotunda(port, radius * 0.36, z, z + 7)
            for side in (-1, 1):
                plants.palm((side * radius * 0.75, -2, z), 7.5, side * 1.2, port.city, leaves)
    glazed([level(arc(6, 0, 360, 17), z) for z in (0, 2, 4)], glass, port.brass, 0.1)
    with placed((0, 0, 4)):
        city.dome(port, 6, glass, 1.25, 16)


def _ogee(half: float, height: float) -> list[tuple[float, float]]:
    """A lotus bud's outline."""
    right = [
        (0.94, 0),
        (0.98, 0.14),
        (1, 0.28),
        (0.99, 0.39),
        (0.955, 0.49),
        (0.89, 0.58),
        (0.8, 0.66),
        (0.68, 0.73),
        (0.54, 0.785),
        (0.39, 0.83),
        (0.25, 0.875),
        (0.11, 0.93),
    ]
    return [(x * half, z * height) for x, z in (*right, (0, 1), *((-x, z) for x, z in reversed(right)))]


def _palm_house(port: Port, leaves: Material, glass: Material) -> None:
    blossom = plants.blossom()
    dusky = panes((16, 66, 56), (70, 136, 76), 0, 0.8)
    with chamber.parliament(port):
        frame(_ogee(6.35, 9.7), _ogee(6.75, 10.3), 0.6, port.stone, (0, 0.4, 0))
        glazed([upright(_ogee(6.75, 10.3), 0.6), upright(_ogee(7.35, 11.2), 0.8)], port.stained, port.brass, 0.06)
        for half, height in ((6.35, 9.7), (7.4, 11.25)):
            tube(upright(_ogee(half, height), 0.5), 0.1, port.brass)
        glazed(
            [upright(_ogee(6.5 - step**2 * 0.06, 10 - step**2 * 0.1), 1 + step * 1.1) for step in range(5)],
            dusky,
            port.brass,
            0.05,
        )
        slab(_ogee(5.7, 8.6), 0.1, port.lacquer, (0, 5.6, 0))
        for index, angle in enumerate((-66, 66, -44, 44, -22, 22, 0)):
            with placed((0, 5.45 - index * 0.03, 2), lean=angle):
                petal = [(x * (0.25 + 0.75 * min(1, z / 2.5)), z) for x, z in _ogee(1.25, 5.6 + index * 0.1)]
                slab(petal, 0.02, port.enamel)
                wires([upright(petal), upright([(0, 0), (0, 5.6)])], 0.04, port.brass)
        port.lamp((-3, -5, 8), 520)
        crest = upright(_ogee(6.5, 9.9), 0.2)
        for run in (crest[5:10], crest[15:20]):
            plants.vines(run, 1.5, 0.12, leaves)
            plants.bushes(run, 0.36, 0.12, leaves)
            plants.vines([(x, y - 0.35, z) for x, y, z in run], 1.0, 0.08, blossom)
        for side in (-1, 1):
            _urn(port, (side * 7.1, -0.4, 0.15), leaves, blossom)
        plants.palm((8.1, 2.5, 0), 8.4, 0.3, port.brass, leaves)
        chamber.flagpole(port, (0, 0.7, 11.1), 2.2)


def _urn(port: Port, at: tuple[float, float, float], leaves: Material, blossom: Material) -> None:
    with placed(at):
        lathe([(0.55, 0), (0.55, 0.2), (0.2, 0.4), (0.25, 0.7), (0.65, 1.1), (0.75, 1.5)], port.brass, sides=20)
        plants.bushes([(0, 0, 1.9)], 0.75, 0.13, leaves)
        plants.vines(level(arc(0.78, 180, 360, 5), 1.9), 1.3, 0.08, blossom)


def _palms(port: Port, leaves: Material) -> None:
    lathe([(1.3, 0), (1.5, 0.9), (1.6, 1)], port.stone, bevel=0.05)
    hoop(1.58, 0.07, port.brass, 1)
    plants.bushes(level(arc(0.9, 0, 300, 6), 1.3), 0.6, 0.13, leaves)
    plants.palm((0, 0, 1), 8.6, 0.9, port.brass, leaves)
    plants.palm((-0.5, 0.3, 1), 6, -1.5, port.brass, leaves)


def build(port: Port) -> None:
    leaves = plants.foliage((14, 78, 48), (116, 186, 66))
    glass = panes((176, 190, 80), (255, 226, 130), 0, 1.2)
    quay.build(port, partial(_palms, leaves=leaves), partial(gates.conservatory, leaves=leaves))
    _palm_house(port, leaves, glass)
    plants.bushes([(x, 7.7, 1.45) for x in range(-39, 30, 3)], 0.33, 0.1, leaves)
    for column, row, y, terraces in (
        (925, 290, 135, 3),
        (1245, 290, 190, 3),
        (700, 385, 300, 2),
        (260, 290, 130, 3),
        (1090, 330, 420, 3),
        (600, 390, 640, 2),
        (1900, 250, 200, 3),
    ):
        with placed(spot(column, row, y)):
            _garden(port, terraces, leaves, glass)
    traffic.balloons(port, (790, 250, 130), (1120, 200, 230), (1730, 150, 170), (690, 300, 330))
