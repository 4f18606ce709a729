"""What moves between the cities: airships, balloons, liners, trains and cable cars. Each is about 20 long."""

from tools.art.shapes import Point3, ball, box, lathe, prism, tube
from tools.art.subjects.ports.camera import spot
from tools.art.subjects.ports.parts import arc, arch, drum, frame, hoop, placed, polar, slab, spread, upright, wires
from tools.art.subjects.ports.port import Port


def _portholes(port: Port, first: float, last: float, y: float, z: float) -> None:
    for x in spread(first, last, round(last - first) + 1):
        box((0.55, 0.1, 0.4), port.lamplight, (x, y, z))


def airships(port: Port, *places: Point3) -> None:
    """Each place is a column, a row and a depth."""
    for place in places:
        with placed(spot(*place), turn=-12):
            with placed(scale=(1, 0.27, 0.27)), placed(lean=90):
                ball(10, port.stone)
                for z in (-6, -2, 2, 6):
                    hoop((100 - z * z) ** 0.5, 0.25, port.brass, z)
            slab([(-10.6, -3), (-6, -1.6), (-6, 1.6), (-10.6, 3)], 0.2, port.enamel)
            box((5.6, 1.4, 1.3), port.lacquer, (1, 0, -3.8), 0.3)
            _portholes(port, -1, 3, -0.72, -3.35)


def balloons(port: Port, *places: Point3) -> None:
    envelope = [(0.7, -4.6), *arc(3.2, -35, 88, 12)]
    for place in places:
        with placed(spot(*place)):
            lathe(envelope, port.trim)
            wires(
                [[(*polar(out, angle), z) for out, z in [(0.6, -6), *envelope]] for angle in range(0, 360, 30)],
                0.09,
                port.stone,
            )
            drum(0.8, 0.9, port.brass, (0, 0, -6.7))
            ball(0.4, port.lamplight, (0, 0, -5.1), 8)


def liner(port: Port) -> None:
    prism([(-10, -1.2), (-9, -1.8), (6, -1.8), (11, 0), (6, 1.8), (-9, 1.8)], 2.2, port.lacquer, bevel=0.2)
    _portholes(port, -8, 5, -1.82, 1.2)
    for half, z in ((7, 2.2), (5.5, 3.2)):
        box((half * 2, 2.8, 1), port.stone, (-1, 0, z), 0.2)
        _portholes(port, -half, half - 2, -1.42, z + 0.3)
    for x in (-4, -1, 2):
        with placed((x, 0, 4), lean=-10):
            drum(0.7, 2.2, port.brass)
            drum(0.72, 0.4, port.lacquer, (0, 0, 2))


def railway(port: Port, spans: int, height: float) -> None:
    """A viaduct to the left of the origin, and a streamliner with tank wagons on it."""
    for span in range(spans):
        pier = [(4, 0), (4, height), (-4, height), (-4, 0)]
        frame(arch(3.4, height - 4.2, 13), pier, 2, port.city, (-span * 8, 0, 0))
    tube(upright([(4, height), (4 - spans * 8, height)]), 0.16, port.brass)
    with placed((-14, 1, height + 0.3)):
        slab([(-4, 0), *((1.5 + x * 2, z) for x, z in arc(2, 0, 90, 8)), (-4, 2)], 1.8, port.stone, (0, -0.9, 0), 0.3)
        _portholes(port, -3, 2, -0.92, 1)
        for wagon in range(1, 6):
            with placed((-1 - wagon * 6, 0, 1.1), lean=90):
                lathe([(0.4, -2.8), (1, -2.3), (1, 2.3), (0.4, 2.8)], port.trim, sides=16)
                for z in (-1.6, 1.6):
                    hoop(1, 0.12, port.brass, z)


def cableway(port: Port, first: Point3, last: Point3, cars: int) -> None:
    """Buckets of glowing ore between two places of the picture."""
    ends = list(zip(spot(*first), spot(*last), strict=True))
    shares = spread(0, 1, cars * 2 + 1)
    line = [[a + (b - a) * share for a, b in ends] for share in shares]
    line = [(x, y, z - 12 * share * (1 - share)) for (x, y, z), share in zip(line, shares, strict=True)]
    tube(line, 0.12, port.city)
    for at in line[1::2]:
        lathe([(0.6, -3), (1.1, -1.7), (0.08, -1.65), (0.08, 0)], port.city, at, 10)
        ball(0.8, port.neon, (at[0], at[1], at[2] - 1.8), 8)
