"""Solids that the ports need beyond `shapes`, and a way to build a thing where it is to stand."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import cos, radians, sin

import bpy
from bpy.types import Material, Object
from mathutils import Euler, Matrix, Vector

from tools.art import shapes
from tools.art.shapes import ORIGIN, Outline, Point3

_frames = [Matrix()]


@contextmanager
def placed(
    at: Point3 = ORIGIN, scale: float | Point3 = 1, turn: float = 0, tilt: float = 0, lean: float = 0
) -> Iterator[None]:
    """What is built inside is scaled, turned about z, x (`tilt`) and y (`lean`) in degrees, and moved."""
    things = bpy.context.scene.collection.objects
    before = len(things)
    scales = scale if isinstance(scale, tuple) else (scale,) * 3
    frame = _frames[-1] @ Matrix.LocRotScale(at, Euler([radians(angle) for angle in (tilt, lean, turn)]), scales)
    _frames.append(frame)
    yield
    _frames.pop()
    for thing in things[before:]:
        if thing.type != "LIGHT" and "placed" not in thing:
            thing.matrix_world = frame @ thing.matrix_basis
            thing["placed"] = True


def in_world(point: Point3) -> Vector:
    return _frames[-1] @ Vector(point)


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def polar(radius: float, degrees: float) -> tuple[float, float]:
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


def arc(radius: float, first: float = 0, last: float = 180, count: int = 33) -> list[tuple[float, float]]:
    return [polar(radius, angle) for angle in spread(first, last, count)]


def arch(radius: float, legs: float, count: int = 33) -> list[tuple[float, float]]:
    """A round arch on legs, from its right foot to its left."""
    return [(radius, 0), *((x, z + legs) for x, z in arc(radius, count=count)), (-radius, 0)]


def upright(outline: Outline, y: float = 0) -> list[Point3]:
    return [(x, y, z) for x, z in outline]


def level(outline: Outline, z: float = 0) -> list[Point3]:
    return [(x, y, z) for x, y in outline]


def slab(outline: Outline, depth: float, made_of: Material, at: Point3 = ORIGIN, bevel: float = 0) -> Object:
    """An outline that faces the camera, and reaches back from `at`."""
    return shapes.loft([upright(outline, depth), upright(outline)], made_of, at, bevel)


def frame(inner: Outline, outer: Outline, depth: float, made_of: Material, at: Point3 = ORIGIN) -> Object:
    """What lies between two open outlines, as a slab."""
    return slab([*outer, *reversed(inner)], depth, made_of, at, 0.04)


def drum(
    radius: float, height: float, made_of: Material, at: Point3 = ORIGIN, sides: int = 32, bevel: float = 0
) -> Object:
    return shapes.prism(shapes.circle(radius, sides), height, made_of, at, bevel)


def hoop(radius: float, thickness: float, made_of: Material, z: float = 0) -> Object:
    return shapes.tube(level(shapes.circle(radius, 40), z), thickness, made_of, closed=True)


def fluted(radius: float, flutes: int = 12) -> list[tuple[float, float]]:
    """A reeded column's plan."""
    return [polar(radius * (0.86, 0.98, 0.98)[step % 3], step * 120 / flutes) for step in range(flutes * 3)]


def facets(faces: Sequence[Sequence[Point3]], made_of: Material, at: Point3 = ORIGIN) -> Object:
    """Many separate faces as one object."""
    points: list[Point3] = []
    corners = []
    for face in faces:
        corners.append(range(len(points), len(points) + len(face)))
        points += face
    return shapes.mesh(points, corners, made_of, at)


def wires(paths: Sequence[Sequence[Point3]], radius: float, made_of: Material) -> Object:
    """Many tubes as one object."""
    thing = shapes.tube(paths[0], radius, made_of)
    thing.data.bevel_resolution = 1
    for path in paths[1:]:
        line = thing.data.splines.new("POLY")
        line.points.add(len(path) - 1)
        line.points.foreach_set("co", [value for point in path for value in (*point, 1)])
    return thing


def glazed(grid: Sequence[Sequence[Point3]], glass: Material, bars: Material, bar: float) -> None:
    """A pane in each cell of a grid of points, and bars along its lines."""
    cells = [
        (a, b, d, c)
        for low, high in pairwise(grid)
        for (a, b), (c, d) in zip(pairwise(low), pairwise(high), strict=True)
    ]
    facets(cells, glass)
    wires([*grid, *zip(*grid, strict=True)], bar, bars)


def sunburst(inner: float, outer: float, rays: int, colours: Sequence[Material], at: Point3, span: float = 180) -> None:
    """An upright fan of pleated rays, in the materials by turns."""
    edges = list(pairwise(spread(90 - span / 2, 90 + span / 2, rays + 1)))
    for index, made_of in enumerate(colours):
        faces = []
        for first, last in edges[index :: len(colours)]:
            ridge = [
                (x, -radius * 0.035, z) for radius in (inner, outer) for x, z in [polar(radius, (first + last) / 2)]
            ]
            faces += [[*upright([polar(outer, edge), polar(inner, edge)]), *ridge] for edge in (first, last)]
        facets(faces, made_of, at)


def crystals(at: Point3, height: float, count: int, made_of: Material) -> None:
    """A cluster of six-sided shards, the tallest in the middle."""
    for index in range(count):
        out = index / count
        with placed(at, height * (1 - 0.65 * out), turn=index * 137.5, lean=5 + 42 * out):
            width = random.uniform(0.08, 0.13)
            shapes.lathe([(width * 0.8, 0), (width, 0.78), (0, 1)], made_of, (out * 0.2, 0, -0.03), 6)
