"""The Asteroid: a lonely outpost and an alien wreck, under the Sun into which both will fall."""

import random

import numpy as np
from bpy.types import Material

from tools.art import materials
from tools.art.shapes import Point3, ball, lathe, tube
from tools.art.subjects.ports import chamber, city, gates, land, quay
from tools.art.subjects.ports.camera import GROUND, spot, under
from tools.art.subjects.ports.noise import ease, noise
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    crystals,
    drum,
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
from tools.art.subjects.ports.port import Look, Port, vapour
from tools.art.subjects.ports.sky import Dawn, Sky, graded

LOOK = Look(
    sky=((7, 5, 24), (17, 9, 38), (32, 15, 53), (54, 23, 68), (46, 21, 62), (24, 14, 44)),
    dawn=Dawn((255, 110, 50), 880, 0.2),
    paving=((92, 84, 124), (72, 66, 104)),
    trim=(96, 56, 160),
    berth_sides=8,
    neon=(196, 130, 255),
    enamel=(84, 44, 140),
    stone=(190, 180, 196),
    city=(84, 72, 104),
    shade=(104, 92, 186),
    sunlight=(255, 190, 120),
    sun_strength=3.4,
    visibility=700,
    mist=0,
    foreground=400,
)
_SUN, _SUN_RADIUS = (880, 385), 270
_ALIEN = (110, 255, 190)
_CRAGS = (
    (330, 45, 15, 19),
    (90, 25, 11, 15),
    (560, 110, 16, 15),
    (1290, 90, 20, 23),
    (1480, 120, 26, 32),
    (1860, 40, 14, 20),
    (1700, 80, 18, 22),
    (1010, 170, 18, 14),
)
"""Each one's column, depth, radius and height."""


def paint(sky: Sky) -> None:
    sky.shine((110, 60, 190), 0.16 * ease(-0.5, 2.4, noise(sky.x / 520, sky.y / 380, 21, 1.9)))
    sky.stars(1300, 520)
    x, y = (axis / _SUN_RADIUS for axis in sky.around(_SUN))
    out, angle = np.hypot(x, y), np.arctan2(x, -y) * 8 / np.pi
    above = np.maximum(out - 1, 0)
    streamers = np.clip(1 + 0.22 * noise(angle, above * 0.25, 22, 1.9), 0.3, 2)
    sky.shine((255, 112, 44), 0.75 * np.exp(-above / (0.2 * streamers)) + 0.1 * np.exp(-above))
    sky.shine((255, 150, 60), 1.3 * np.exp(-above / (0.045 * streamers)))
    depth = np.sqrt(np.clip(1 - out**2, 0, 1))
    grain = noise(x / (1 + depth) * 9, y / (1 + depth) * 9, 23, 1.45)
    face = graded(
        {0: (255, 130, 44), 0.45: (255, 150, 54), 0.8: (255, 196, 100), 1.1: (255, 240, 190)}, depth + 0.06 * grain
    )
    sky.cover(face * 1.45, ease(1.01, 0.97, out))


def _rock(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rough = noise(x / 13, y / 13, 2, 1.85)
    wild = ease(7, 22, y) + ease(-6, -12, y) * 0.3 + ease(-21, -28, x)
    height = -0.08 + rough * (0.04 + 0.5 * wild) - (np.maximum(y, 0) / 75) ** 2 - 0.5 * np.maximum(-6 - y, 0)
    for column, depth, radius, top in _CRAGS:
        out = np.hypot(x - under(column, depth)[0], y - depth) / radius + 0.13 * noise(x / 11, y / 11, 3, 2)
        height += 0.75 * top * np.clip(1 - out, 0, 2) ** 1.1
    for across, back, size in np.random.default_rng(4).random((60, 3)):
        radius = 1.5 + 6 * size**2
        out = np.hypot(x - across * 160 + 100, y - 16 - back * 90) / radius
        height += radius * (0.2 * np.exp(-(((out - 1) * 4.5) ** 2)) - 0.25 * ease(1, 0.4, out))
    return height - GROUND, graded({-2: (64, 58, 96), 2: (140, 128, 160)}, rough)


def _boulder(at: Point3, size: float, made_of: Material) -> None:
    with placed(at, (size, size * 0.8, size * 0.7), turn=random.uniform(0, 360), tilt=random.uniform(0, 90)):
        data = ball(1, made_of, sides=10).data
        for corner in data.vertices:
            corner.co *= 1 + 0.17 * float(noise(corner.co.x + at[0], corner.co.y + corner.co.z * 1.7, 5))
        data.shade_flat()


def _saucer(port: Port, light: Material) -> None:
    hull = materials.material((150, 170, 186), 0.55, 0.8, metallic=0.75, roughness=0.33)
    back = [(7, 0), (6.8, 0.3), (5.2, 0.9), (5.1, 1.1), (3, 1.7), (2.8, 2)]
    lathe([(1.5, -1.7), (3.5, -1.3), (6.8, -0.3), *back], hull, sides=64)
    wires([[(*polar(out, angle), z) for out, z in back] for angle in spread(0, 340, 18)], 0.05, port.lacquer)
    for radius, thickness, made_of, z in (
        (7, 0.15, port.brass, 0),
        (5.2, 0.06, light, 1.0),
        (2.8, 0.16, port.brass, 2),
    ):
        hoop(radius, thickness, made_of, z)
    ball(2.5, vapour((16, 130, 104)), (0, 0, 1.6))
    wires(
        [[(*polar(out, angle), z + 1.6) for out, z in arc(2.52, 0, 90, 9)] for angle in spread(10, 310, 6)],
        0.06,
        port.brass,
    )
    for index, (x, y) in enumerate(arc(6, 10, 350, 18)):
        ball(0.33, port.brass, (x, y, 0.5), 12)
        ball(0.25, light if index % 4 else port.lacquer, (x, y, 0.66), 12)
    for angle in (40, 140):
        with placed(turn=angle):
            slab([(3.2, 1.4), (6.6, 0.3), (7.6, 3.8), (6.4, 2.6)], 0.2, port.enamel, bevel=0.05)
    tube([(0, 0, 4), (0, 0, 5), (0.5, 0, 5.7)], 0.05, port.brass)
    ball(0.18, light, (0.5, 0, 5.7), 8)
    port.mark_beacon((0.5, 0, 5.7))


def _wreck(port: Port, rock: Material) -> None:
    light = materials.glow(_ALIEN, 2.5)
    with placed(under(1600, 7, 0)):
        with placed((0.4, 0, 3), 1.1, tilt=20, lean=21):
            _saucer(port, light)
        for _plate in range(7):
            with placed(
                (random.uniform(-1, 7), random.uniform(-8, -6), -0.2),
                turn=random.uniform(0, 360),
                tilt=random.uniform(20, 60),
            ):
                slab([(-0.5, 0), (0.6, 0), (0.3, 0.9), (0, 0.6), (-0.3, 1.1)], 0.06, port.brass)
        with placed((-2.6, -3.6, -0.3), lean=5):
            slab(arch(1.2, 1.7), 3, port.city, bevel=0.1)
            slab(arch(0.85, 1.6), 0.1, materials.glow((16, 84, 70), 0.8), (0, -0.05, 0))
            frame(arch(0.85, 1.6), arch(1.05, 1.6), 0.3, port.brass, (0, -0.2, 0))
        port.mark("wreck", (-2.6, -5, 0))
        port.lamp((-2.6, -5.2, 1.4), 130, _ALIEN)
        port.lamp((-5, -1, 1.4), 260, _ALIEN)
        for _stone in range(34):
            x = random.uniform(0, 10)
            _boulder((x, random.uniform(-5.5, -3), 0), random.uniform(0.3, 0.5 + x * 0.14), rock)


def _dish(port: Port) -> None:
    wires([[(*polar(1.2, angle), 0), (0, 0, 6)] for angle in (30, 150, 270)], 0.09, port.brass)
    for z in (1.5, 3, 4.5):
        tube([(*polar(1.2 - z * 0.2, angle), z) for angle in (30, 150, 270)], 0.05, port.brass, closed=True)
    with placed((0, 0, 6), lean=-48, turn=55):
        lathe([(0.1, 0), (1, 0.2), (2, 0.8), (1, 0.3), (0.01, 0.12)], port.stone)
        hoop(2, 0.07, port.brass, 0.8)
        wires([[(*polar(1.9, angle), 0.8), (0, 0, 2.1)] for angle in (0, 120, 240)], 0.035, port.brass)
        quay.beacon(port, (0, 0, 2.1), 0.16)


def _hut(port: Port) -> None:
    slab(arch(2.7, 1.8), 4, port.stone, bevel=0.1)
    wires([upright(arch(2.72, 1.8), y) for y in (0, 1.3, 2.6, 4)], 0.09, port.brass)
    for x, z in arc(2.3, count=13):
        ball(0.08, port.brass, (x, 0, z + 1.8), 8)
    sunburst(1.2, 2.05, 11, (port.trim, port.lacquer), (0, -0.02, 1.8))
    gates.doorway(port)
    with placed((3.6, 1.4, 0)):
        drum(1.2, 1.8, port.enamel, bevel=0.05)
        with placed((0, 0, 1.8)):
            city.dome(port, 1.15, port.glazing, ribs=10)
    chamber.flagpole(port, (0, 1, 4.4), 3.6)


def build(port: Port) -> None:
    rock = materials.material((112, 96, 120), 0.6, 1.4, roughness=0.9)
    gem = materials.material(
        (170, 110, 250), 0.5, 1, metallic=0.4, roughness=0.2, emission_color=(0.35, 0.1, 0.9, 1), emission_strength=0.16
    )
    land.roughen(rock, 2.5, 0.25)
    land.sheet(_rock, -19, 230, 620, grit=1.3)
    port.studio.sun((-0.75, 1, 0.3), 3.0, (255, 140, 60), 8)
    quay.furnish(port, _dish, _hut)
    _wreck(port, rock)
    for column, y, height in ((1850, 1, 3.4), (420, 9, 3), (660, 16, 2), (1330, 14, 3.4), (200, 3, 3), (1720, -4, 1.2)):
        crystals(under(column, y, -0.5), height, 9, gem)
    for column, row, size in (
        (1390, 130, 2.0),
        (1450, 190, 0.9),
        (625, 250, 1.5),
        (1130, 215, 0.9),
        (1760, 130, 1.4),
        (480, 120, 1.6),
    ):
        _boulder(spot(column, row, 60), size, rock)
