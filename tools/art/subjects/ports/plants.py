"""Foliage, as clouds of separate leaves."""

import random
from collections.abc import Sequence

import bpy
from mathutils import Vector

from sprites.theme import Colour
from tools.art import materials
from tools.art.shapes import Point3, ball, tube
from tools.art.subjects.ports.parts import facets, polar, spread


def foliage(dark: Colour, light: Colour) -> bpy.types.Material:
    """Each leaf has its own shade."""
    made = materials.material(dark, roughness=0.5, emission_strength=0.06)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    ramp = nodes.new("ShaderNodeValToRGB")
    for stop, colour in zip(ramp.color_ramp.elements, (dark, light), strict=True):
        stop.color = materials.linear(colour)
    link(nodes.new("ShaderNodeNewGeometry").outputs["Random Per Island"], ramp.inputs["Fac"])
    for name in ("Base Color", "Emission Color"):
        link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs[name])
    return made


def blossom() -> bpy.types.Material:
    return foliage((226, 60, 120), (255, 180, 170))


def _anywhere() -> Vector:
    return Vector([random.gauss(0, 1) for _axis in range(3)]).normalized()


def _leaf(at: Vector, facing: Vector, size: float) -> list[Point3]:
    along = facing.cross(_anywhere()).normalized() * size
    across = facing.cross(along).normalized() * size * 0.55
    return [tuple(corner) for corner in (at - along, at - across, at + along, at + across)]


def bushes(centres: Sequence[Point3], radius: float, leaf: float, made_of: bpy.types.Material) -> None:
    leaves = []
    for centre in centres:
        size = radius * random.uniform(0.65, 1.25)
        ball(size * 0.75, made_of, centre, 6)
        for _leaf_number in range(int(9 * (size / leaf) ** 2)):
            out = _anywhere()
            leaves.append(_leaf(Vector(centre) + out * size * random.uniform(0.8, 1.1), out + _anywhere() * 0.6, leaf))
    facets(leaves, made_of)


def vines(tops: Sequence[Point3], length: float, leaf: float, made_of: bpy.types.Material) -> None:
    leaves = []
    for top in tops:
        count = int(length * random.uniform(0.2, 1) / leaf * 3)
        for index in range(count):
            at = Vector(top) - Vector((0, 0, index * leaf / 3)) + _anywhere() * leaf * 1.5 * (1 - index / count)
            leaves.append(_leaf(at, Vector((0, -1, 0.3)) + _anywhere() * 0.8, leaf))
    facets(leaves, made_of)


def palm(at: Point3, height: float, sway: float, trunk: bpy.types.Material, made_of: bpy.types.Material) -> None:
    stem = [Vector(at) + Vector((sway * share**2, 0, height * share)) for share in spread(0, 1, 9)]
    tube(stem, height * 0.018, trunk)
    leaves = []
    for frond in range(19):
        out, rise = Vector((*polar(1, frond * 137.5), 0)), random.uniform(0.1, 1.3)
        side = out.cross(Vector((0, 0, 1)))
        rib = [
            stem[-1] + (out * share + Vector((0, 0, rise * share - 0.75 * share**2))) * height * 0.34
            for share in spread(0, 1, 17)
        ]
        for index in range(1, 16):
            reach = height * 0.085 * (1 - (index / 9 - 0.8) ** 2)
            for way in (-1, 1):
                leaves.append(
                    [
                        rib[index],
                        rib[index + 1],
                        rib[index + 1] + (side * way + out * 0.4 - Vector((0, 0, 0.7))) * reach,
                    ]
                )
    facets(leaves, made_of)
