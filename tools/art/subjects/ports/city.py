"""Towers and domes for the skylines. A storey is about one unit high."""

import random
from itertools import pairwise

from bpy.types import Material

from tools.art.shapes import Point3, ball, box, lathe
from tools.art.subjects.ports.camera import under
from tools.art.subjects.ports.parts import arc, drum, facets, glazed, hoop, level, placed, polar, spread, wires
from tools.art.subjects.ports.port import Port
from tools.art.subjects.ports.quay import beacon

_STOREY = 1.15


def _storeys(low: float, high: float) -> list[tuple[float, float]]:
    return [
        (low + _STOREY * floor + 0.3, low + _STOREY * (floor + 0.85))
        for floor in range(int((high - low - 0.8) / _STOREY))
    ]


def block(port: Port, width: float, low: float, high: float) -> None:
    """A square stage of a tower, with strips of windows between piers."""
    box((width, width, high - low), port.city, (0, 0, low))
    box((width + 0.25, width + 0.25, 0.35), port.brass, (0, 0, high - 0.3))
    bays = list(pairwise(spread(-width * 0.42, width * 0.42, max(2, round(width / 1.1)) + 1)))
    lights, piers = [], []
    for across, out in (((1, 0), (0, -1)), ((0, 1), (-1, 0)), ((0, 1), (1, 0))):

        def on_wall(along: float, z: float, across: tuple = across, out: tuple = out) -> Point3:
            return *(a * along + o * (width / 2 + 0.03) for a, o in zip(across, out, strict=True)), z

        for left, right in bays:
            for sill, head in _storeys(low, high):
                lights.append(
                    [
                        on_wall(*corner)
                        for corner in (
                            (left + 0.24, sill),
                            (right - 0.24, sill),
                            (right - 0.24, head),
                            (left + 0.24, head),
                        )
                    ]
                )
        piers += [
            [on_wall(along, low), on_wall(along, high + 0.5)]
            for along in (bays[0][0], *(right for _left, right in bays))
        ]
    facets(lights, port.windows)
    wires(piers, 0.15, port.city)


def rotunda(port: Port, radius: float, low: float, high: float) -> None:
    """A round stage of a tower."""
    drum(radius, high - low, port.city, (0, 0, low))
    drum(radius + 0.25, 0.4, port.brass, (0, 0, high - 0.3))
    bays = list(pairwise(spread(0, 360, max(8, round(radius * 5)) + 1)))
    lights = []
    for first, last in bays:
        ends = [polar(radius + 0.06, first + (last - first) * share) for share in (0.25, 0.75)]
        lights += [[*level(ends, sill), *level(ends[::-1], head)] for sill, head in _storeys(low, high)]
    facets(lights, port.windows)
    wires([[(*polar(radius, first), z) for z in (low, high)] for first, _last in bays], 0.15, port.city)


def spire(port: Port, radius: float, z: float, height: float) -> None:
    """Stepped, with a band of light under each step."""
    for step in range(3):
        size, foot = radius * (1 - step * 0.27), z + step * radius * 0.75
        drum(size * 0.85, radius * 0.3, port.neon if step == 1 else port.amber, (0, 0, foot), 12)
        lathe(
            [(size, 0), (size * 0.92, radius * 0.25), (size * 0.6, radius * 0.5)],
            port.brass,
            (0, 0, foot + radius * 0.28),
            12,
        )
    lathe(
        [(radius * 0.3, z + radius * 2.2), (radius * 0.09, z + radius * 3), (0.06, z + radius * 3 + height)],
        port.brass,
        sides=8,
    )
    beacon(port, (0, 0, z + radius * 3 + height), 0.25)


def tower(port: Port, width: float, height: float, round_plan: bool = False, crowned: bool = True) -> None:
    """A skyscraper with setbacks."""
    cuts = (0, random.uniform(0.45, 0.62), random.uniform(0.72, 0.84), 0.93, 1)
    for (low, high), share in zip(pairwise(cuts), (1, 0.8, 0.6, 0.44), strict=True):
        if round_plan:
            rotunda(port, width * share / 2, low * height, high * height)
        else:
            block(port, width * share, low * height, high * height)
    if crowned:
        spire(port, width * 0.21, height, height * 0.1)


def skyline(
    port: Port,
    columns: tuple[float, float],
    depths: tuple[float, float],
    heights: tuple[float, float],
    count: int,
    round_share: float = 0,
) -> None:
    for column in spread(*columns, count):
        height = random.uniform(*heights)
        with placed(under(column + random.uniform(-20, 20), random.uniform(*depths)), turn=random.uniform(25, 50)):
            tower(port, random.uniform(6, 9), height, random.random() < round_share, random.random() < 0.45)


def dome(port: Port, radius: float, glass: Material, rise: float = 1, ribs: int = 24) -> None:
    """Of lit glass, with a lantern."""
    glazed(
        [level(arc(out, 0, 360, ribs + 1), up * rise) for out, up in arc(radius, 0, 82, 8)],
        glass,
        port.brass,
        radius * 0.016,
    )
    hoop(radius, radius * 0.04, port.brass)
    spire(port, radius * 0.15, radius * rise * 0.98, radius * 0.15)


def flask(port: Port, radius: float) -> None:
    """A globe of glowing gas in a brass cage."""
    ball(radius, port.vapour)
    meridian = arc(radius * 1.01, -90, 90, 13)
    wires(
        [[(*polar(out, angle), z) for out, z in meridian] for angle in spread(0, 330, 12)], radius * 0.028, port.brass
    )
    lathe([(radius * out, radius * z) for out, z in ((1, -0.1), (1.22, -0.03), (1.22, 0.03), (1, 0.1))], port.brass)
