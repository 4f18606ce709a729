"""Ground, sea and cloud, as a sheet that is finest where the camera sees it largest."""

from collections.abc import Callable

import bpy
import numpy as np

from tools.art import materials, shapes
from tools.art.subjects.ports.camera import GROUND, WIDTH, spot

Relief = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]
"""From x and y to the height above the ground and the linear colour."""


def sheet(relief: Relief, near: float, far: float, rows: int = 420, glow: float = 0, **inputs: object) -> None:
    """`glow` lights it from within, as clouds are."""
    columns = 640
    across, y = np.meshgrid(np.linspace(-120, WIDTH + 60, columns), np.geomspace(near + 35, far + 35, rows) - 35)
    x = spot(across, 0, y)[0]
    height, colour = relief(x, y)
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].ravel()
    faces = np.stack([corner, corner + 1, corner + columns + 1, corner + columns], -1)
    made = materials.material(
        (0, 0, 0), **{"roughness": 0.9, "specular_tint": (0, 0, 0, 1), "emission_strength": glow, **inputs}
    )
    nodes = made.node_tree.nodes
    paint = nodes.new("ShaderNodeVertexColor")
    paint.layer_name = "paint"
    for name in ("Base Color", "Emission Color"):
        made.node_tree.links.new(paint.outputs["Color"], nodes["Principled BSDF"].inputs[name])
    data: bpy.types.Mesh = shapes.mesh(
        np.dstack([x, y, height + GROUND]).reshape(-1, 3).tolist(), faces.tolist(), made
    ).data
    data.shade_smooth()
    opaque = np.dstack([colour, np.ones_like(x)]).astype(np.float32)
    data.color_attributes.new("paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", opaque.ravel())
