"""The light and the haze that all ports share, and their exposure."""

import tempfile
from math import atan, exp, pi

import bpy
import numpy as np
from mathutils import Vector

from tools.art.materials import linear
from tools.art.studio import SUNLIGHT, Studio
from tools.art.subjects.ports.camera import GROUND, HORIZON, MIDDLE, under
from tools.art.subjects.ports.port import Look
from tools.art.subjects.ports.sky import Sky

_KEY = (-0.8, -0.42, 0.45)
_CLEAR_AIR = 90
"""Nothing nearer to the camera than this is hazy."""
_MIST_DEPTH = 9
_SPOTS = ((740, 0, 0.5, 7.5, 1.5), (1150, 2, 1.5, 6, 1.6), (1572, 3.5, 4, 9, 1.6))
"""On the ship, the market and the chamber: a column, a depth and a height, the pool's radius, and its strength."""
_TO_THE_SPOTS = Vector((-7, -17, 19))
_DUSK = 0.33
"""The share of the Sun's light that falls on the foreground."""


def _math(tree: bpy.types.NodeTree, operation: str, *values: object) -> bpy.types.NodeSocket:
    node = tree.nodes.new("ShaderNodeMath")
    node.operation = operation
    for socket, value in zip(node.inputs, values, strict=False):
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, socket)
        else:
            socket.default_value = value
    return node.outputs[0]


def _height(tree: bpy.types.NodeTree, vector: bpy.types.NodeSocket) -> bpy.types.NodeSocket:
    axes = tree.nodes.new("ShaderNodeSeparateXYZ")
    tree.links.new(vector, axes.inputs[0])
    return axes.outputs["Z"]


def light(studio: Studio, look: Look, sky: Sky) -> None:
    """The key light, a rim of the world's colour, and a graded dome for brass and water to mirror."""
    studio.sun(_KEY, look.sun_strength, look.sunlight, 4)
    studio.sun((0.75, 0.6, 0.3), 0.8, look.neon, 20)
    studio.sun((-0.35, -1, 0.02), 0.3, SUNLIGHT, 50)
    tree = studio.scene.world.node_tree
    ramp = tree.nodes.new("ShaderNodeValToRGB")
    stops = ramp.color_ramp.elements
    stops[0].color, stops[1].color = (0.03, 0.025, 0.04, 1), linear(look.shade)
    for rise, row in ((0, HORIZON), (0.07, HORIZON - 100), (0.17, HORIZON - 240)):
        stops.new(0.5 + rise / 2).color = *sky.air_at(MIDDLE, row), 1
    stops.new(0.72).color = linear(look.shade)
    up = _height(tree, tree.nodes.new("ShaderNodeTexCoord").outputs["Generated"])
    tree.links.new(_math(tree, "MULTIPLY_ADD", up, 0.5, 0.5), ramp.inputs["Fac"])
    tree.links.new(ramp.outputs["Color"], tree.nodes["Background"].inputs["Color"])
    tree.nodes["Background"].inputs["Strength"].default_value = 0.8
    studio.scene.world.cycles.sampling_method = "NONE"


def _image(pixels: np.ndarray) -> bpy.types.Image:
    image = bpy.data.images.new("air", pixels.shape[1], pixels.shape[0], float_buffer=True)
    image.pixels.foreach_set(np.dstack([pixels, np.ones(pixels.shape[:2])])[::-1].astype(np.float32).ravel())
    image.pack()
    return image


def add_haze(look: Look, sky: Sky) -> None:
    """Every material fades with distance into the air behind it, which costs far less than a volume."""
    air = _image(sky.air[::4, ::4])
    for material in bpy.data.materials:
        material.cycles.emission_sampling = "NONE"
        tree = material.node_tree
        kinds = ("NewGeometry", "CameraData", "TexCoord", "TexImage", "Emission", "MixShader")
        place, view, window, colour, haze, blend = (tree.nodes.new(f"ShaderNode{kind}") for kind in kinds)
        colour.image, colour.extension = air, "EXTEND"
        low = _math(
            tree,
            "POWER",
            exp(-1 / _MIST_DEPTH),
            _math(tree, "SUBTRACT", _height(tree, place.outputs["Position"]), GROUND),
        )
        far = _math(tree, "MAXIMUM", _math(tree, "SUBTRACT", view.outputs["View Z Depth"], _CLEAR_AIR), 0)
        thickness = _math(tree, "MULTIPLY", far, _math(tree, "MULTIPLY_ADD", low, look.mist, 1))
        surface = tree.nodes["Material Output"].inputs["Surface"]
        tree.links.new(_math(tree, "POWER", exp(-1 / look.visibility), thickness), blend.inputs[0])
        tree.links.new(window.outputs["Window"], colour.inputs["Vector"])
        tree.links.new(colour.outputs["Color"], haze.inputs["Color"])
        tree.links.new(haze.outputs[0], blend.inputs[1])
        tree.links.new(surface.links[0].from_socket, blend.inputs[2])
        tree.links.new(blend.outputs[0], surface)


def _expose(studio: Studio) -> np.ndarray:
    """The render in linear light with premultiplied alpha, where lamps are still brighter than white."""
    studio.scene.render.image_settings.file_format = "OPEN_EXR"
    studio.scene.cycles.max_bounces, studio.scene.cycles.diffuse_bounces = 3, 1
    with tempfile.TemporaryDirectory() as folder:
        studio.scene.render.filepath = path = f"{folder}/picture.exr"
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(path)
        pixels = np.empty(len(image.pixels), np.float32)
        image.pixels.foreach_get(pixels)
        return pixels.reshape(image.size[1], image.size[0], 4)[::-1]


def _light_the_stage(studio: Studio) -> None:
    for sun in (light for light in bpy.data.lights if light.type == "SUN"):
        sun.energy *= _DUSK
    for column, y, z, radius, strength in _SPOTS:
        spot, goal, throw = bpy.data.lights.new("spot", "SPOT"), under(column, y, z), _TO_THE_SPOTS.length
        spot.energy, spot.color = strength * 4 * pi**2 * throw**2, linear(SUNLIGHT)[:3]
        spot.spot_size, spot.spot_blend, spot.shadow_soft_size = 2 * atan(radius / throw), 0.6, 1.2
        studio.place(spot, Vector(goal) + _TO_THE_SPOTS, goal)


def expose(studio: Studio, look: Look) -> tuple[np.ndarray, np.ndarray]:
    """The distance and the foreground. The distance will be out of focus, so half the size does for it."""
    lens, render = studio.scene.camera.data, studio.scene.render
    size, lens.clip_start, render.resolution_percentage = render.resolution_percentage, look.foreground, 50
    distance = _expose(studio)
    lens.clip_start, lens.clip_end, render.resolution_percentage = 1, look.foreground, size
    _light_the_stage(studio)
    return distance, _expose(studio)
