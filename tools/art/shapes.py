"""The solids that models are built from. Each is added to the scene, and returned so that it can be turned."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, radians, sin, tau

import bpy
from bpy.types import Material, Object

Point3 = tuple[float, float, float]
Outline = Sequence[tuple[float, float]]
ORIGIN = (0.0, 0.0, 0.0)


def _add(data: object, made_of: Material, at: Point3) -> Object:
    data.materials.append(made_of)
    thing = bpy.data.objects.new("shape", data)
    thing.location = at
    bpy.context.scene.collection.objects.link(thing)
    return thing


def mesh(
    points: Sequence[Point3], faces: Sequence[Sequence[int]], made_of: Material, at: Point3 = ORIGIN, bevel: float = 0
) -> Object:
    """Gentle bends are smoothed. A bevel gives the sharp ones an edge that catches the light."""
    data = bpy.data.meshes.new("mesh")
    data.from_pydata(points, [], faces)
    data.shade_smooth()
    data.set_sharp_from_angle(angle=radians(28))
    thing = _add(data, made_of, at)
    if bevel:
        modifier = thing.modifiers.new("bevel", "BEVEL")
        modifier.width, modifier.segments, modifier.harden_normals = bevel, 2, True
    return thing


def loft(rings: Sequence[Sequence[Point3]], made_of: Material, at: Point3 = ORIGIN, bevel: float = 0) -> Object:
    """A skin over closed rings of equally many points, with both ends shut."""
    count = len(rings[0])
    starts = range(0, len(rings) * count, count)
    faces: list[Sequence[int]] = [
        (lower + index, lower + (index + 1) % count, upper + (index + 1) % count, upper + index)
        for lower, upper in pairwise(starts)
        for index in range(count)
    ]
    if rings[0] != rings[-1]:
        faces += [range(count - 1, -1, -1), range(starts[-1], starts[-1] + count)]
    return mesh([point for ring in rings for point in ring], faces, made_of, at, bevel)


def polar(radius: float, angle: float, z: float = 0) -> Point3:
    return radius * cos(angle), radius * sin(angle), z


def circle(radius: float, sides: int = 48) -> list[tuple[float, float]]:
    return [(radius * cos(side * tau / sides), radius * sin(side * tau / sides)) for side in range(sides)]


def lathe(profile: Outline, made_of: Material, at: Point3 = ORIGIN, sides: int = 48, bevel: float = 0) -> Object:
    """Turned about the upright. The profile is radii and heights; one that ends where it began makes a ring."""
    return loft([[(x, y, z) for x, y in circle(radius, sides)] for radius, z in profile], made_of, at, bevel)


def prism(outline: Outline, height: float, made_of: Material, at: Point3 = ORIGIN, bevel: float = 0) -> Object:
    return loft([[(x, y, z) for x, y in outline] for z in (0, height)], made_of, at, bevel)


def box(size: Point3, made_of: Material, at: Point3 = ORIGIN, bevel: float = 0) -> Object:
    """It stands on `at`."""
    x, y = size[0] / 2, size[1] / 2
    return prism([(-x, -y), (x, -y), (x, y), (-x, y)], size[2], made_of, at, bevel)


def ball(radius: float, made_of: Material, at: Point3 = ORIGIN, sides: int = 32) -> Object:
    turns = (step * 2 * pi / sides for step in range(sides // 2 + 1))
    return lathe([(radius * sin(turn), -radius * cos(turn)) for turn in turns], made_of, at, sides)


def tube(path: Sequence[Point3], radius: float, made_of: Material, closed: bool = False) -> Object:
    """A wire, a rail or a pipe."""
    curve = bpy.data.curves.new("tube", "CURVE")
    curve.dimensions, curve.bevel_depth, curve.bevel_resolution, curve.use_fill_caps = "3D", radius, 2, True
    line = curve.splines.new("POLY")
    line.points.add(len(path) - 1)
    line.use_cyclic_u = closed
    for point, place in zip(line.points, path, strict=True):
        point.co = *place, 1
    return _add(curve, made_of, ORIGIN)
