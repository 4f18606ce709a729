"""What the pieces are assembled with: groups that move as one, and a few more solids and finishes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import cos, pi, sin

import bpy
import numpy as np
from bpy.types import Material, Object
from mathutils import Vector

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import ORIGIN, Outline, Point3

SIDES = (-1, 1)
ALONG_X = (0, pi / 2, 0)
"""Turns what was built upright to point along x."""
FACING = (pi / 2, 0, 0)
"""Stands what was built flat on the floor up, to face the camera."""


@contextmanager
def group(at: Point3 = ORIGIN, turn: Point3 = ORIGIN, scale: float | Point3 = 1) -> Iterator[Object]:
    """All that is built inside is scaled, turned and moved together."""
    before = set(bpy.context.scene.objects)
    parent = bpy.data.objects.new("group", None)
    yield parent
    for thing in bpy.context.scene.objects:
        if thing not in before and thing.parent is None:
            thing.parent = parent
    parent.location, parent.rotation_euler = at, turn
    parent.scale = scale if isinstance(scale, tuple) else (scale,) * 3
    bpy.context.scene.collection.objects.link(parent)


def brass() -> Material:
    return materials.material((255, 206, 118), metallic=0.92, roughness=0.26)


def enamel(colour: Colour, metallic: float = 0.45) -> Material:
    """Fired over metal, which shines through it."""
    return materials.material(colour, metallic=metallic, roughness=0.27, coat_weight=1.0, coat_roughness=0.04)


def cloth(colour: Colour) -> Material:
    return materials.material(colour, roughness=0.75, specular_tint=(0.25, 0.25, 0.25, 1))


def steps(start: float, end: float, count: int) -> list[float]:
    """So many, from one end to the other."""
    return np.linspace(start, end, count).tolist()


def spline(rows: Sequence[Sequence[float]], fineness: int = 8) -> np.ndarray:
    """A smooth curve through rows of numbers (Catmull-Rom)."""
    known = np.array(rows, float)
    known = np.vstack([2 * known[0] - known[1], known, 2 * known[-1] - known[-2]])
    t = np.linspace(0, 1, fineness, endpoint=False)[:, None]
    pieces = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(known, known[1:], known[2:], known[3:], strict=False)
    ]
    return np.vstack([*pieces, known[-2]])


def aimed(thing: Object, direction: Sequence[float]) -> Object:
    thing.rotation_euler = Vector(direction).to_track_quat("Z", "Y").to_euler()
    return thing


def egg(radii: Point3, made_of: Material, at: Point3, turn: Point3 = ORIGIN) -> Object:
    thing = shapes.ball(1, made_of, at, 20)
    thing.scale, thing.rotation_euler = radii, turn
    return thing


def limb(start: Sequence[float], end: Sequence[float], radii: tuple[float, float], made_of: Material) -> Object:
    """A taper with round ends."""
    reach = Vector(end) - Vector(start)
    quarter = steps(0, pi / 2, 5)
    profile = [(radii[0] * sin(turn), -radii[0] * cos(turn)) for turn in quarter]
    profile += [(radii[1] * cos(turn), reach.length + radii[1] * sin(turn)) for turn in quarter]
    return aimed(shapes.lathe(profile, made_of, tuple(start), 16), reach)


def turned(profile: Outline, made_of: Material, at: Point3 = ORIGIN, squash: tuple[float, float] = (1, 1)) -> Object:
    """A lathed shape whose profile is a smooth curve."""
    thing = shapes.lathe(spline(profile, 4).tolist(), made_of, at, 32)
    thing.scale = (*squash, 1)
    return thing


def hoop(radius: float, thick: float, made_of: Material, at: Point3 = ORIGIN) -> Object:
    thing = shapes.tube([(x, y, 0) for x, y in shapes.circle(radius, 64)], thick, made_of, closed=True)
    thing.location = at
    return thing


def disc(radius: float, height: float, made_of: Material, at: Point3 = ORIGIN) -> Object:
    return shapes.prism(shapes.circle(radius, 32), height, made_of, at)


def rivets(places: Sequence[Sequence[float]], radius: float, made_of: Material) -> Object:
    corners = [(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
    facets = [face for side in range(4) for face in ((side, (side + 1) % 4, 4), ((side + 1) % 4, side, 5))]
    points = [tuple(Vector(place) + radius * Vector(corner)) for place in places for corner in corners]
    faces = [[start + index for index in facet] for start in range(0, len(points), 6) for facet in facets]
    thing = shapes.mesh(points, faces, made_of)
    thing.data.shade_smooth()
    return thing
