"""Earth: the gilded capital under its Moon, and the pavilions of the four Societies."""

from collections.abc import Callable

from game.rules.plutocracy.tables import SOCIETIES
from sprites.theme import Colour
from tools.art import materials
from tools.art.shapes import ball, box, lathe, prism, tube
from tools.art.subjects.ports import chamber, city, gates, land, quay, traffic
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    drum,
    fluted,
    frame,
    hoop,
    placed,
    polar,
    slab,
    spread,
    sunburst,
    upright,
    wires,
)
from tools.art.subjects.ports.port import Look, Port
from tools.art.subjects.ports.sky import Dawn, Sky

LOOK = Look(
    sky=((14, 24, 72), (36, 66, 136), (112, 126, 182), (240, 186, 150), (140, 120, 150), (40, 46, 96)),
    dawn=Dawn((255, 206, 120), 700, 0.7),
    paving=((150, 146, 160), (52, 62, 116)),
    trim=(40, 62, 150),
    throne=[(0.6, 0), *((x, z + 1.55) for x, z in arc(0.6, 0, 85, 7))],
    neon=(255, 226, 170),
    enamel=(26, 44, 120),
    stone=(240, 230, 208),
    city=(140, 120, 112),
    shade=(76, 96, 176),
    sunlight=(255, 200, 130),
    sun_strength=3.6,
    visibility=1500,
)


def paint(sky: Sky) -> None:
    sky.stars(260, 200)
    sky.moon((700, 195), 54, (255, 246, 226))
    sky.clouds((215, 360), (255, 190, 150), (76, 84, 146), seed=9)
    sky.cumulus(395, 30, (255, 216, 170), (150, 132, 170), 12, 1.3)
    for column, lean in ((900, -8), (1130, 13), (1330, -9), (1800, 14), (300, 12)):
        sky.searchlight((column, 470), lean, (255, 226, 170), 0.2)


def _top_hat(port: Port) -> None:
    with placed((0, 0, 0.12), lean=-8):
        lathe([(0.8, 0.06), (0.78, 0), (0.46, 0.08), (0.45, 0.6), (0.54, 1.15)], port.brass)
        drum(0.48, 0.24, port.lacquer, (0, 0, 0.12))


def _retort(port: Port) -> None:
    lathe([(0.62, 0), (0.66, 0.12), (0.42, 0.52)], materials.glow((90, 236, 210), 1.2))
    lathe([(0.44, 0.5), (0.18, 0.92), (0.18, 1.3), (0.27, 1.36)], port.brass)
    hoop(0.64, 0.06, port.brass, 0.05)


def _megaphone(port: Port) -> None:
    drum(0.07, 0.6, port.brass)
    with placed((-0.65, 0, 0.5), lean=72, turn=-20):
        lathe([(0.16, 0), (0.16, 0.25), (0.26, 0.8), (0.56, 1.35), (0.6, 1.37)], port.brass)
        drum(0.5, 0.02, port.lacquer, (0, 0, 1.37))


def _scales(port: Port) -> None:
    lathe([(0.3, 0), (0.07, 0.2), (0.06, 1.3), (0, 1.5)], port.brass, sides=12)
    tube(upright([(-0.65, 1.1), (0, 1.22), (0.65, 1.1)]), 0.055, port.brass)
    for x in (-0.65, 0.65):
        tube(upright([(x - 0.28, 0.5), (x, 1.1), (x + 0.28, 0.5)]), 0.025, port.brass)
        lathe([(0.1, 0.3), (0.26, 0.38), (0.33, 0.52)], port.brass, (x, 0, 0), 16)


_SOCIETIES: dict[str, tuple[Colour, Callable[[Port], None]]] = {
    "high": ((84, 36, 132), _top_hat),
    "scientists": ((14, 104, 128), _retort),
    "influencers": ((160, 32, 76), _megaphone),
    "merchants": ((22, 108, 62), _scales),
}


def pavilion(port: Port, society: str, height: float) -> None:
    colour, emblem = _SOCIETIES[society]
    enamel, velvet = materials.enamel(colour), materials.material(colour, roughness=0.8)
    box((3.6, 2.8, height), port.stone, (0, 0.5, 0), 0.05)
    box((2.6, 0.1, height * 0.4), enamel, (0, -0.9, height * 0.35), 0.03)
    with placed((0, 0, height)):
        box((3.75, 2.95, 0.12), port.brass, (0, 0.5, -0.1), 0.03)
        for side in (-1, 1):
            chamber.throne(port, (side * 0.68, 0, 0), velvet)
            prism(fluted(0.2, 8), 2.7, port.stone, (side * 1.58, -0.4, 0))
            for z in (0, 2.5):
                box((0.48, 0.48, 0.2), port.brass, (side * 1.58, -0.4, z), 0.03)
        slab(arch(1.75, 2.7), 0.6, port.lacquer, (0, 1.1, 0))
        sunburst(0.2, 1.45, 11, (enamel, port.brass), (0, 1.05, 2.6))
        frame(arc(1.38), arc(1.8), 1.9, port.stone, (0, -0.6, 2.7))
        frame(arc(1.5), arc(1.68), 0.1, enamel, (0, -0.65, 2.7))
        wires([upright([(x, z + 2.7) for x, z in arc(radius)], -0.6) for radius in (1.38, 1.82)], 0.055, port.brass)
        lathe([(0.75, 4.3), (0.7, 4.6), (0.5, 4.7)], enamel, (0, 0.1, 0))
        with placed((0, 0, 4.7), 1.2):
            emblem(port)
        port.lamp((-0.8, -1.8, 5.8), 70, radius=0.6)
        port.lamp((0, -1.0, 3.1), 60, radius=0.2)


def _screen(port: Port) -> None:
    """A dark wall, against which the Societies' emblems stand out."""
    for half, height, y in ((7.3, 7.6, 3.3), (4, 8.8, 3.2)):
        box((half * 2, 0.6, height), port.lacquer, (0, y, 0), 0.05)
        box((half * 2 + 0.3, 0.9, 0.28), port.stone, (0, y, height), 0.05)
        box((half * 2 + 0.1, 0.7, 0.1), port.brass, (0, y, height - 0.14), 0.02)
    for x, height in ((-7.3, 8), (-3.9, 9.2), (0, 9.2), (3.9, 9.2), (7.3, 8)):
        prism(fluted(0.28, 8), height, port.stone, (x, 2.8, 0))
        ball(0.2, port.lamplight, (x, 2.8, height + 0.2), 12)


def _council(port: Port) -> None:
    """The Plutocratic Council's dome."""
    city.block(port, 26, 0, 14)
    city.rotunda(port, 11, 14, 22)
    drum(8.6, 7, port.amber, (0, 0, 22))
    for x, y in arc(10, 0, 345, 24):
        drum(0.55, 6, port.stone, (x, y, 22), 8)
    lathe([(10.9, 28), (10.9, 29), (9.8, 29.2), (9.8, 30.5)], port.stone)
    cap = [(out, 30.5 + up * 1.12) for out, up in arc(9.4, 0, 84, 14)]
    lathe(cap, port.brass)
    wires([[(*polar(out, angle), z) for out, z in cap] for angle in spread(0, 345, 24)], 0.2, port.stone)
    lathe([(1.7, 40.6), (1.5, 42.4), (0.4, 43.4)], port.brass)
    with placed((0, 0, 43), 2.2):
        chamber.flagpole(port, (0, 0, 0), 2.2)


def _bridge(port: Port) -> None:
    box((260, 4, 0.9), port.city, (0, 0, 8))
    for x in (-32, 32):
        frame(arch(1.2, 24, 9), [(2.6, 0), (1.9, 29), (0, 32), (-1.9, 29), (-2.6, 0)], 3, port.city, (x, -1.5, 0))
    cable = [(x, 10 + 19 * (1 - abs((x % 64) - 32) / 32) ** 2) for x in range(-128, 129, 2)]
    wires([upright(cable, -2), *(upright([(x, 8), (x, z)], -2) for x, z in cable)], 0.1, port.brass)
    for x, z in cable:
        ball(0.26, port.lamplight, (x, -2.2, z), 6)


def _armillary(port: Port) -> None:
    for width, height in ((2.2, 0.5), (1.7, 1.6)):
        box((width, width, height), port.stone, bevel=0.06)
    prism(fluted(0.55), 6.4, port.stone)
    lathe([(0.55, 5.9), (0.85, 6.5), (0.3, 6.6), (0.15, 7.1)], port.brass)
    with placed((0, 0, 8.3)):
        ball(0.7, materials.material((70, 150, 226), 0.8, 1.5, roughness=0.3))
        for tilt, lean in ((90, 0), (20, 23), (60, -50)):
            with placed(tilt=tilt, lean=lean):
                hoop(1.25, 0.06, port.brass)


def build(port: Port) -> None:
    quay.build(port, _armillary, gates.station)
    with chamber.site():
        chamber.stage(port)
        _screen(port)
        for society, x, y, height in zip(
            SOCIETIES, (-5.5, -1.85, 1.85, 5.5), (0.3, 1.5, 1.5, 0.3), (1.1, 2, 2, 1.1), strict=True
        ):
            with placed((x, y, 0)):
                pavilion(port, society, height)
    with placed(under(1572, 115, -11), turn=25):
        _council(port)
    with placed(under(850, 125), turn=-10):
        traffic.liner(port)
    land.sea((96, 112, 170))
    with placed(under(720, 170), turn=-8):
        _bridge(port)
    for column, y, width, height in (
        (1040, 160, 13, 50),
        (935, 185, 10, 42),
        (1170, 200, 11, 48),
        (1285, 160, 10, 37),
        (860, 230, 9, 32),
        (330, 150, 12, 43),
        (170, 170, 11, 36),
        (1850, 170, 12, 48),
    ):
        with placed(under(column, y), turn=38):
            city.tower(port, width, height)
    city.skyline(port, (900, 1900), (250, 380), (28, 54), 20)
    city.skyline(port, (0, 440), (230, 380), (24, 46), 8)
    city.skyline(port, (480, 900), (520, 700), (16, 40), 14)
    traffic.airships(port, (1385, 185, 230), (590, 235, 420))
