"""Jupiter: refineries that float over banded storms, and a stepped hall with chimneys for organ pipes."""

import random
from math import sin

import numpy as np

from tools.art.shapes import ball, box, lathe, tube
from tools.art.subjects.ports import chamber, city, gates, quay, traffic
from tools.art.subjects.ports.camera import HORIZON, spot
from tools.art.subjects.ports.noise import ease, noise
from tools.art.subjects.ports.parts import arc, drum, frame, hoop, placed, polar, slab, spread, upright, wires
from tools.art.subjects.ports.port import Look, Port
from tools.art.subjects.ports.sky import Dawn, Sky, graded

LOOK = Look(
    sky=((44, 22, 40), (126, 56, 40), (224, 124, 56), (250, 178, 100), (160, 82, 76), (52, 34, 76)),
    dawn=Dawn((255, 224, 160), 700, 0.45),
    paving=((96, 104, 134), (72, 78, 108)),
    trim=(24, 92, 156),
    berth_sides=6,
    throne=[(0.62, 0), (0.62, 1.5), (0.44, 1.5), (0.44, 1.85), (0.24, 1.85), (0.24, 2.1), (0.01, 2.35)],
    neon=(255, 140, 40),
    enamel=(170, 70, 18),
    stone=(104, 116, 160),
    city=(52, 44, 72),
    shade=(96, 90, 164),
    visibility=1200,
    mist=0.6,
)
_STORM = 1300, 205


def paint(sky: Sky) -> None:
    x, y = sky.around(_STORM, -5)
    out = np.hypot(x / 230, y / 105)
    twist = 5.5 * np.exp(-(out**2) * 0.9)
    x, y = x * np.cos(twist) - y * 2.2 * np.sin(twist), y * np.cos(twist) + x / 2.2 * np.sin(twist)
    for size, force in ((260, 9), (90, 4)):
        x, y = (
            x + 2.2 * force * noise(x / size, y / size * 2, 11, 2.7),
            y + force * noise(x / size, y / size * 2, 12, 2.7),
        )
    bands = noise(x / 4000, y / 150, 14, 1.75)
    belts = graded({-1.8: (84, 36, 40), -0.6: (170, 84, 48), 0.4: (222, 142, 78), 1.6: (255, 224, 176)}, bands)
    eye = graded({-1.8: (124, 30, 28), 0: (206, 72, 38), 1.8: (255, 160, 96)}, bands)
    belts += (eye - belts) * ease(0.95, 0.65, out)[..., None]
    sky.cover(belts * (0.14 + 0.8 * ease(-40, 330, sky.y))[..., None], 0.9 * ease(HORIZON - 10, 230, sky.y))
    sky.moon((640, 195), 30, (255, 226, 150))
    sky.cumulus(425, 24, (255, 226, 170), (216, 130, 80), 1)
    sky.cumulus(480, 38, (255, 200, 130), (146, 78, 86), 2)
    sky.cumulus(570, 58, (240, 150, 84), (66, 40, 84), 3, 0.7)


def _flame(port: Port, size: float, z: float) -> None:
    with placed((0, 0, z), size, lean=14):
        profile = [(0.3, 0), (0.55, 0.5), (0.55, 0.9), (0.34, 1.6), (0.14, 2.3), (0, 3.1)]
        for corner in lathe(profile, port.vapour, sides=12).data.vertices:
            corner.co.x += 0.14 * sin(corner.co.z * 2.6)
        port.mark_beacon((0, -0.6, 0.8))


def _chimney(port: Port, radius: float, height: float, burning: bool) -> None:
    lathe([(radius * 1.35, 0), (radius * 1.05, height * 0.3), (radius * 0.8, height)], port.city, sides=16)
    for share in (0.3, 0.55, 0.8, 0.9):
        drum(radius * (1.3 - share * 0.36), radius * 0.3, port.brass, (0, 0, height * share), 16)
    drum(radius * 0.92, radius * 0.3, port.neon, (0, 0, height * 0.85), 16)
    lathe(
        [(radius * 0.8, height - radius), (radius * 1.25, height), (radius * 1.25, height + radius * 0.2)],
        port.brass,
        sides=16,
    )
    if burning:
        _flame(port, radius * 1.5, height)


def _refinery(port: Port, height: float) -> None:
    """On a dish that a jet holds up."""
    lathe([(0.5, -13), (2, -9.5), (4, -9), (4.6, -6.5), (9, -5.4), (10, -3.6), (16, -2.2), (17, -1.6)], port.city)
    city.rotunda(port, 17, -1.9, 0.4)
    for radius, z in ((10.2, -3.8), (4.8, -6.6)):
        hoop(radius, 0.22, port.neon, z)
    wires(
        [
            [(*polar(out, angle), z) for out, z in ((17, -2), (9.5, -5.6), (4.2, -9.2), (0.5, -14))]
            for angle in spread(0, 337.5, 16)
        ],
        0.2,
        port.brass,
    )
    with placed((0, 0, -13), tilt=180):
        lathe([(1.1, 0), (0.9, 1.5), (0, 6)], port.neon, sides=12)
    with placed((0, 2, 0), turn=40):
        city.tower(port, 8.5, height * 0.8)
    for x, y, share in ((-7.5, 0, 0.9), (-10.8, 1, 0.68), (-13.8, 2, 0.46), (7.5, 3, 0.76), (10.6, 4, 0.55)):
        with placed((x, y, 0)):
            _chimney(port, 1.15, height * share, share > 0.6)
    for x, y, radius in ((-6, -10, 3.0), (5, -11, 2.5), (12, -5, 3.3)):
        ball(radius, port.brass, (x, y, radius + 0.8))
        drum(radius * 1.06, 0.4, port.enamel, (x, y, radius + 0.6))
    for x, y in ((-13, -6), (-1, -13), (6, -4)):
        top = random.uniform(5, 11)
        tube(
            upright([(x, 0), *((x + 2.5 + dx, top + dz) for dx, dz in arc(2.5, 180, 0, 9)), (x + 5, 0)], y),
            0.4,
            port.brass,
        )


def _steps(half: float, height: float) -> list[tuple[float, float]]:
    """A corbelled arch."""
    right = [
        (half, 0),
        (half, height - 3),
        (half - 1.1, height - 1.9),
        (half - 2.2, height - 1.9),
        (half - 3.2, height - 0.9),
        (half - 4.2, height - 0.9),
        (half - 5.1, height),
    ]
    return [*right, *((-x, z) for x, z in reversed(right))]


def _hall(port: Port) -> None:
    with chamber.parliament(port):
        for step in range(4):
            half, height, y = 6.4 - step * 0.3, 8.6 - step * 0.3, 0.6 + step * 1.1
            frame(
                _steps(half, height),
                _steps(half + 0.8, height + 0.85),
                0.95,
                port.trim if step == 1 else port.stone,
                (0, y, 0),
            )
            tube(upright(_steps(half, height), y), 0.07, port.brass)
            tube(upright(_steps(half - 0.03, height - 0.03), y + 1), 0.03, port.accent)
        tube(upright(_steps(7.2, 9.45), 0.6), 0.1, port.brass)
        tube(upright(_steps(6.8, 9.03), 0.6), 0.035, port.accent)
        slab(_steps(6, 8.2), 0.2, port.lacquer, (0, 5.4, 0))
        for x in spread(-5.2, 5.2, 21):
            height = 7.3 - abs(x) * 0.55
            lathe([(0.2, 0), (0.2, height), (0, height + 0.4)], port.enamel, (x, 5.05, 0), 10)
            drum(0.23, 0.3, port.brass, (x, 5.05, height - 0.4), 10)
        for side in (-1, 1):
            for x, height in ((6.9, 7.6), (5.7, 9.0), (4.5, 10.0), (3.3, 10.7)):
                with placed((side * x, 2.2, height - 4)):
                    _chimney(port, 0.36, 4, x in (6.9, 4.5))
            for x, height in ((7.2, 4.2), (7.7, 2.6)):
                with placed((side * x, 0.1, 0)):
                    _chimney(port, 0.34, height, False)
        with placed((0, 0.3, 9.35)):
            _diamond(port, 1.0)
        chamber.flagpole(port, (0, 1.4, 9.4), 3.9)


def _diamond(port: Port, radius: float) -> None:
    with placed(scale=radius):
        profile = [(0.02, -0.9), (1, 0.2), (0.6, 0.7)]
        lathe(profile, port.vapour, sides=8)
        wires([[(*polar(out, angle), z) for out, z in profile] for angle in spread(0, 315, 8)], 0.04, port.brass)
        for out, z in profile[1:]:
            tube([(x, y, z) for x, y in arc(out, 0, 360, 9)], 0.04, port.brass)


def _crane(port: Port) -> None:
    box((2, 2, 0.9), port.stone, bevel=0.08)
    for y in (-0.5, 0.5):
        wires(
            [upright([(x * 1.5, 0.9), (x, 7)], y) for x in (-0.5, 0.5)]
            + [upright([(-2, 8), (6, 9.2), (0, 8.9), (-2, 8)], y)],
            0.12,
            port.trim,
        )
        legs = [((0.75 - step * 0.031) * (-1) ** step, 0.9 + step * 0.76) for step in range(9)]
        wires(
            [upright(legs, y), upright([(0, 8.9), (0, 11), (5.8, 9.2)], y), upright([(0, 11), (-2, 8)], y)],
            0.045,
            port.brass,
        )
    box((2.4, 1.4, 1.3), port.enamel, (-0.4, 0, 7), 0.2)
    box((1.3, 1.45, 0.45), port.glazing, (0, 0, 7.55))
    tube(upright([(5.7, 9.1), (5.7, 7.6), *((5.7 + x, 7.3 + z) for x, z in arc(0.3, 90, 340, 9))]), 0.05, port.brass)
    quay.beacon(port, (0, 0, 11.1), 0.14)


def build(port: Port) -> None:
    quay.build(port, _crane, gates.foundry)
    _hall(port)
    for column, row, y, height in (
        (965, 345, 125, 30),
        (690, 385, 330, 30),
        (1290, 400, 260, 26),
        (240, 400, 130, 30),
        (1900, 330, 240, 32),
        (480, 372, 700, 30),
        (1130, 380, 800, 34),
    ):
        with placed(spot(column, row, y), turn=random.uniform(-15, 15)):
            _refinery(port, height)
    traffic.airships(port, (1790, 165, 190), (770, 235, 330))
    traffic.cableway(port, (830, 330, 125), (380, 385, 130), 7)
    traffic.cableway(port, (1100, 330, 125), (1270, 392, 255), 3)
