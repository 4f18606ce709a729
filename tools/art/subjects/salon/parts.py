"""Small things that the salon's models share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import sin, tau

import bpy
import numpy as np
from bpy.types import Material, Object
from PIL import Image, ImageDraw

from sprites.coasts import LANDS
from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import ORIGIN, Point3, polar

GOLD = (244, 204, 124)
"""Paler than the usual brass, since lamplight reddens it."""
BANDS = {
    "mars": ((150, 44, 24), (226, 104, 56), (176, 60, 34), (238, 140, 84)),
    "jupiter": ((150, 78, 36), (250, 222, 176), (206, 116, 48), (246, 200, 140), (140, 66, 36), (240, 210, 160)),
    "saturn": ((176, 140, 66), (250, 226, 150), (206, 168, 84), (244, 216, 140)),
    "uranus": ((24, 130, 96), (110, 222, 164), (44, 168, 120)),
    "neptune": ((16, 44, 170), (64, 132, 250), (24, 66, 200), (110, 170, 255)),
}


@contextmanager
def placed(at: Point3, turn: Point3 = ORIGIN, scale: float | Point3 = 1.0) -> Iterator[None]:
    """Whatever is built meanwhile is scaled, turned and moved as one."""
    before = set(bpy.context.scene.objects)
    yield
    built = [thing for thing in bpy.context.scene.objects if thing not in before and not thing.parent]
    holder = bpy.data.objects.new("holder", None)
    holder.location, holder.rotation_euler = at, turn
    holder.scale = scale if isinstance(scale, tuple) else (scale,) * 3
    bpy.context.scene.collection.objects.link(holder)
    for thing in built:
        thing.parent = holder


def ring(inner: float, outer: float, height: float, made_of: Material, z: float = 0) -> Object:
    profile = [(inner, 0), (outer, 0), (outer, height), (inner, height), (inner, 0)]
    return shapes.lathe(profile, made_of, (0, 0, z), 128, min(height, outer - inner) / 4)


def wedge(inner: float, outer: float, start: float, end: float, height: float, made_of: Material) -> Object:
    corners = [polar(inner, start), polar(outer, start), polar(outer, end), polar(inner, end)]
    return shapes.prism([corner[:2] for corner in corners], height, made_of, bevel=height / 5)


def fluted(radius: float, flutes: int, depth: float = 0.08) -> list[tuple[float, float]]:
    turns = (step * tau / (flutes * 6) for step in range(flutes * 6))
    return [polar(radius * (1 - depth + depth * abs(sin(turn * flutes / 2))), turn)[:2] for turn in turns]


def gear(radius: float, made_of: Material, spokes: int = 6) -> None:
    teeth = round(radius * 26)
    ring(radius * 0.78, radius * 0.94, 0.08, made_of)
    for tooth in range(teeth):
        wedge(radius * 0.92, radius * 1.02, tooth * tau / teeth, (tooth + 0.5) * tau / teeth, 0.08, made_of)
    for spoke in range(spokes):
        shapes.tube([ORIGIN, polar(radius * 0.8, spoke * tau / spokes, 0.04)], 0.035, made_of)
    shapes.ball(radius * 0.16, made_of)


def marbled(colours: Sequence[Colour], stretch: Point3, edges: Sequence[float] = (), polish: float = 0.7) -> Material:
    """Polished stone in several colours. Stretched along the upright, they lie in bands."""
    made = materials.material(colours[0], roughness=0.85 - 0.64 * polish, coat_weight=polish, coat_roughness=0.08)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, mapping, noise, ramp = (
        nodes.new(f"ShaderNode{kind}") for kind in ("TexCoord", "Mapping", "TexNoise", "ValToRGB")
    )
    mapping.inputs["Scale"].default_value = stretch
    noise.inputs["Scale"].default_value, noise.inputs["Detail"].default_value = 1, 5
    stops = ramp.color_ramp.elements
    for index, colour in enumerate(colours):
        position = edges[index] if edges else 0.32 + 0.36 * index / (len(colours) - 1)
        stop = stops[index] if index < 2 else stops.new(position)
        stop.position, stop.color = position, materials.linear(colour)
    link(place.outputs["Generated"], mapping.inputs["Vector"])
    link(mapping.outputs["Vector"], noise.inputs["Vector"])
    link(noise.outputs["Fac"], ramp.inputs["Fac"])
    link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs["Base Color"])
    return made


def _earth() -> Material:
    """With the game's own coasts, and the Atlantic toward the camera."""
    chart = Image.new("RGBA", (720, 360), (16, 70, 190))
    for land in LANDS:
        coast = [(2 * (180 + east), 2 * (90 + north)) for east, north in zip(land[::2], land[1::2], strict=True)]
        ImageDraw.Draw(chart).polygon(coast, (70, 150, 64), (226, 206, 140))
    made, image = materials.material((0, 0, 0), roughness=0.6), bpy.data.images.new("earth", *chart.size)
    image.pixels.foreach_set(np.roll(np.float32(chart), 230, 1).ravel() / 255)
    image.pack()
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, texture = nodes.new("ShaderNodeTexCoord"), nodes.new("ShaderNodeTexImage")
    texture.image, texture.projection = image, "SPHERE"
    link(place.outputs["Generated"], texture.inputs["Vector"])
    link(texture.outputs["Color"], nodes["Principled BSDF"].inputs["Base Color"])
    return made


def planet(name: str, radius: float, at: Point3) -> None:
    if name == "earth":
        surface = _earth()
    else:
        surface = marbled(BANDS[name], (3, 3, 4) if name == "mars" else (0.7, 0.7, 7), polish=0.1)
    with placed(at, (0.1, 0.3, 0), radius):
        shapes.ball(1, surface, sides=48)
        if name == "saturn":
            ring(1.25, 1.6, 0.02, materials.enamel((244, 214, 140)))
            ring(1.66, 1.9, 0.02, materials.brass(GOLD))
