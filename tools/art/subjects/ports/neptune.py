"""Neptune: cisterns and aqueducts among ice under the aurora, and a scallop for a parliament."""

import random
from functools import partial
from itertools import pairwise
from math import pi, sin

import bpy
import numpy as np

from tools.art import materials
from tools.art.shapes import ball, box, lathe, mesh, tube
from tools.art.subjects.ports import chamber, city, gates, land, quay, traffic
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.noise import ease, noise
from tools.art.subjects.ports.parts import (
    arc,
    arch,
    crystals,
    drum,
    facets,
    frame,
    hoop,
    level,
    placed,
    polar,
    spread,
    upright,
    wires,
)
from tools.art.subjects.ports.port import Look, Port
from tools.art.subjects.ports.sky import Dawn, Sky, graded

LOOK = Look(
    sky=((5, 9, 38), (12, 30, 96), (30, 84, 176), (96, 168, 236), (36, 88, 170), (12, 30, 84)),
    dawn=Dawn((190, 236, 255), 740, 0.6),
    paving=((104, 144, 196), (76, 112, 176)),
    trim=(190, 72, 58),
    throne=[
        (0.4, 0),
        (0.42, 0.9),
        *((x, z + 1.45) for step in range(15) for x, z in [polar(0.72 - 0.1 * (step % 3 == 0), step * 7 - 12)]),
    ],
    neon=(80, 170, 255),
    enamel=(22, 66, 168),
    stone=(232, 230, 232),
    city=(120, 124, 160),
    shade=(54, 88, 180),
    sunlight=(255, 226, 186),
    sun_strength=3.0,
    visibility=1300,
    mist=0.8,
)


def paint(sky: Sky) -> None:
    sky.stars(800)
    for seed, row, slope, colour in ((1, 235, -0.1, (60, 220, 226)), (5, 150, 0.05, (70, 150, 255))):
        hem = row + slope * (sky.x - 900) + 34 * noise(sky.x / 520, 0.5, seed, 3.2) - sky.y
        folds = noise((sky.x + hem * 0.25) / 130, hem / 2600, seed + 1, 1.6)
        light = (
            ease(-12, 8, hem)
            * np.exp(-np.maximum(hem, 0) / (50 + 12 * np.clip(folds, -2, 2)))
            * ease(-1.5, 1.2, noise(sky.x / 600, 3, seed, 3))
        )
        sky.shine(colour, 0.55 * light * (1 + 0.25 * folds))
    sky.moon((1360, 175), 70, (214, 228, 255), 9)


def _glaciers(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    ridges = np.maximum(1.7 - abs(noise(x / 330, y / 330, 5, 2.15)), 0) ** 2
    height = ridges * 36 * ease(520, 950, y) * (0.35 + 0.65 * ease(60, 420, abs(x + 300))) - 1
    return height, graded({0: (70, 130, 210), 50: (214, 232, 255)}, height)


def _falling_water() -> bpy.types.Material:
    made = materials.material((40, 90, 170), roughness=0.3, emission_strength=1.1)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, stretch, streaks, ramp = (
        nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "Mapping", "TexNoise", "ValToRGB")
    )
    stretch.inputs["Scale"].default_value = 0.55, 0.55, 0.018
    for stop, position, colour in zip(
        ramp.color_ramp.elements, (0.38, 0.68), ((30, 104, 214), (210, 244, 255)), strict=True
    ):
        stop.position, stop.color = position, materials.linear(colour)
    link(place.outputs["Position"], stretch.inputs["Vector"])
    link(stretch.outputs[0], streaks.inputs["Vector"])
    link(streaks.outputs["Fac"], ramp.inputs["Fac"])
    link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    return made


def _cistern(port: Port, basins: int, water: bpy.types.Material) -> None:
    """Basins that spill into each other, under a globe of water."""
    for index in range(basins):
        radius, z = 5.5 + (basins - 1 - index) * 3.2, 12.5 * (index + 1)
        city.rotunda(port, radius * 0.5, z - 12.5, z - 3)
        lathe([(radius * 0.5, z - 4.2), (radius * 0.85, z - 2.8), (radius, z - 1), (radius, z)], port.city)
        hoop(radius, 0.26, port.brass, z)
        hoop(radius, 0.12, port.neon, z - 1)
        for angle in spread(190 + index % 2 * 20, 350 + index % 2 * 20, 5):
            fall = [
                level(arc(radius + 0.3 + 1.5 * drop**0.5, angle - 6, angle + 6, 2), z - 12.5 * drop)
                for drop in (0, 0.04, 0.15, 0.4, 1)
            ]
            facets([[*upper, *reversed(lower)] for upper, lower in pairwise(fall)], water)
    with placed((0, 0, 12.5 * basins + 4.2)):
        city.flask(port, 4)
        city.spire(port, 1.4, 3.8, 3)


def _aqueduct(port: Port, spans: int, height: float, water: bpy.types.Material) -> None:
    for span in range(spans):
        with placed((-span * 10, 0, 0)):
            frame(arch(4.1, height - 5.2, 17), [(5, 0), (5, height), (-5, height), (-5, 0)], 2, port.city)
            tube(upright(arch(4.2, height - 5.2, 17)[1:-1]), 0.16, port.brass)
            for x in (-3.33, 0, 3.33):
                frame(
                    arch(1.15, 1.9, 9),
                    [(1.67, 0), (1.67, 3.9), (-1.67, 3.9), (-1.67, 0)],
                    2.4,
                    port.city,
                    (x, 0.3, height),
                )
            ball(0.3, port.lamplight, (5, -0.4, height - 2), 8)
            if span % 5 == 3:
                box((2.4, 0.3, height + 4), water, (0, -0.6, 0))
    for z, made_of, depth in (
        (height - 0.2, port.brass, 3.5),
        (height + 3.8, port.brass, 3.3),
        (height + 4.2, port.neon, 2.6),
    ):
        box((spans * 10, depth, 0.4), made_of, (5 - spans * 5, 1.5, z))


def _scallop(port: Port, made_of: bpy.types.Material) -> None:
    """A ribbed shell, from its hinge at the back to a lip of unit radius."""
    flutes, rows = 13, []
    for out in spread(0.05, 1, 14):
        row = []
        for step, angle in enumerate(spread(-22, 202, flutes * 8 + 1)):
            swell = abs(sin(step * pi / 8))
            x, z = polar(sin(out * pi / 2) ** 0.9 * (0.93 + 0.07 * swell), angle)
            row.append((x, 0.62 * (1 - out**2.6) + 0.05 * swell * out, z))
        rows.append(row)
    count = len(rows[0])
    faces = [(at, at + 1, at + count + 1, at + count) for at in range(count * 13) if at % count < count - 1]
    mesh([point for row in rows for point in row], faces, made_of)
    wires(list(zip(*rows, strict=True))[::8], 0.007, port.brass)
    tube(rows[-1], 0.02, port.brass)
    tube(rows[-3], 0.004, port.neon)
    for point in rows[-1][::8]:
        ball(0.028, port.lamplight, point, 10)


def _fountain(port: Port, water: bpy.types.Material) -> None:
    for radius, z in ((1.9, 0.8), (1.25, 2.8), (0.75, 4.6)):
        lathe([(0.4, max(0, z - 2)), (0.2, max(0, z - 0.8)), (radius * 0.8, z - 0.4), (radius, z)], port.stone)
        hoop(radius, 0.06, port.brass, z)
        drum(radius - 0.05, 0.02, water, (0, 0, z))
        if z > 1:
            wires(
                [
                    [(*polar(radius + 0.4 * drop**0.5, angle), z - 2 * drop) for drop in (0, 0.1, 0.4, 1)]
                    for angle in spread(0, 340, 18)
                ],
                0.025,
                water,
            )
    _trident(port, 4.6, 4)


def _trident(port: Port, foot: float, height: float) -> None:
    top = foot + height
    wires(
        [upright([(0, foot), (0, top)]), upright([(x, top - 0.5 + z * 1.5) for x, z in arc(0.55, 180, 360, 11)])],
        0.07,
        port.brass,
    )
    for x, z in ((-0.55, top - 0.5), (0, top), (0.55, top - 0.5)):
        lathe([(0.16, 0), (0, 0.5)], port.brass, (x, 0, z), 6)


def build(port: Port) -> None:
    water = _falling_water()
    ice = materials.material(
        (150, 204, 250),
        0.4,
        0.3,
        metallic=0.45,
        roughness=0.2,
        emission_color=(0.02, 0.12, 0.4, 1),
        emission_strength=0.35,
    )
    quay.build(port, partial(_fountain, water=water), partial(gates.water_gate, water=water))
    with chamber.parliament(port):
        with placed((0, 0.6, 3), 7.3):
            _scallop(port, materials.material((176, 176, 214), 0.3, 0.5, metallic=0.3, roughness=0.35))
        for side in (-1, 1):
            crystals((side * 7.2, 1.2, 0), 3.6, 9, ice)
        chamber.flagpole(port, (0, 0.9, 10.2), 3.1)
    land.sea((60, 104, 170))
    land.sheet(_glaciers, 500, 1800, 260)
    for column, y, basins in ((985, 150, 3), (1235, 260, 4), (250, 170, 3), (1890, 200, 4)):
        with placed(under(column, y)):
            _cistern(port, basins, water)
    with placed(under(985, 150), turn=-14):
        _aqueduct(port, 14, 21, water)
    with placed(under(1900, 230)):
        _aqueduct(port, 16, 25, water)
    for column, y, height in (
        (600, 125, 7),
        (1290, 90, 24),
        (60, 90, 24),
    ):
        crystals(under(column + random.uniform(-9, 9), y), height, 12, ice)
    with placed(under(820, 118), 1.2, turn=-10):
        traffic.liner(port)
    traffic.airships(port, (790, 290, 330))
