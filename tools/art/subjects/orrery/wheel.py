"""The toothed sunburst on which the Sun lies. It turns the machine."""

from math import cos, sin, tau

import bpy
from bpy.types import Object

from game.seat.voyage.blueprint import Build
from tools.art import shapes
from tools.art.subjects.orrery.parts import Finishes

RAYS = 12
_THICK = 0.14
_TEETH = 3 * RAYS
_TOOTH = ((0, 0.9), (0.16, 0.98), (0.4, 0.98), (0.56, 0.9))


def build(machine: Build, finishes: Finishes) -> Object:
    radius = machine.wheel
    edge = [((index + share) * tau / _TEETH, radius * reach) for index in range(_TEETH) for share, reach in _TOOTH]
    outer = [(reach * cos(angle), reach * sin(angle)) for angle, reach in edge]
    inner = [(0.8 * radius * cos(angle), 0.8 * radius * sin(angle)) for angle, _reach in edge]
    rings = [(outer, 0), (outer, _THICK), (inner, _THICK), (inner, 0), (outer, 0)]
    parts = [shapes.loft([[(x, y, z) for x, y in outline] for outline, z in rings], finishes.bronze)]
    for ray in range(RAYS):
        points = [(0.3, -0.3, 0.02), (0.84 * radius, 0, 0.1), (0.3, 0.3, 0.02), (0.3, 0, 0.3)]
        parts.append(shapes.mesh(points, [(0, 1, 3), (3, 1, 2), (0, 2, 1)], finishes.brass))
        parts[-1].rotation_euler.z = ray * tau / RAYS
    with bpy.context.temp_override(active_object=parts[0], selected_editable_objects=parts):
        bpy.ops.object.join()
    bevel = parts[0].modifiers.new("bevel", "BEVEL")
    bevel.width, bevel.segments, bevel.harden_normals = 0.035, 2, True
    return parts[0]
