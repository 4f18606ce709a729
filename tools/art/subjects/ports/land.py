"""Ground, sea and cloud, as a sheet that is finest where the camera sees it largest."""

from collections.abc import Callable

import bpy
import numpy as np

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.subjects.ports.camera import GROUND, WIDTH, spot

Relief = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]
"""From x and y to the height above the ground and the linear colour."""


def roughen(material: bpy.types.Material, grain: float, depth: float, detail: int = 4) -> None:
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    place, lumps, bump = (nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "TexNoise", "Bump"))
    lumps.inputs["Scale"].default_value, lumps.inputs["Detail"].default_value = grain, detail
    bump.inputs["Distance"].default_value = depth
    link(place.outputs["Position"], lumps.inputs["Vector"])
    link(lumps.outputs["Fac"], bump.inputs["Height"])
    link(bump.outputs["Normal"], nodes["Principled BSDF"].inputs["Normal"])


def sea(colour: Colour) -> None:
    water = materials.material(colour, metallic=0.9, roughness=0.1)
    roughen(water, 0.25, 0.25, 2)
    shapes.box((9000, 5000, 0.01), water, (0, 2510, GROUND))


def sheet(relief: Relief, near: float, far: float, rows: int = 420, glow: float = 0, grit: float = 0) -> None:
    """`glow` lights it from within, as clouds are. `grit` roughens it, so many times to a unit."""
    columns = 640
    across, y = np.meshgrid(np.linspace(-120, WIDTH + 60, columns), np.geomspace(near + 35, far + 35, rows) - 35)
    x = spot(across, 0, y)[0]
    height, colour = relief(x, y)
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].ravel()
    faces = np.stack([corner, corner + 1, corner + columns + 1, corner + columns], -1)
    made = materials.material((0, 0, 0), roughness=0.9, specular_tint=(0, 0, 0, 1), emission_strength=glow)
    nodes = made.node_tree.nodes
    paint = nodes.new("ShaderNodeVertexColor")
    paint.layer_name = "paint"
    for name in ("Base Color", "Emission Color"):
        made.node_tree.links.new(paint.outputs["Color"], nodes["Principled BSDF"].inputs[name])
    if grit:
        roughen(made, grit, 0.5 / grit)
    data: bpy.types.Mesh = shapes.mesh(
        np.dstack([x, y, height + GROUND]).reshape(-1, 3).tolist(), faces.tolist(), made
    ).data
    data.shade_smooth()
    opaque = np.dstack([colour, np.ones_like(x)]).astype(np.float32)
    data.color_attributes.new("paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", opaque.ravel())
