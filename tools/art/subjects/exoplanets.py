"""The worlds of Micro Space Empire's ten systems, each of a character of its own."""

from typing import NamedTuple

from bpy.types import Material

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.studio import Studio
from tools.art.subjects.pieces import kit

_CELL = 3.4
"""In a globe's radii."""
_PIXELS = 300


class _World(NamedTuple):
    colours: tuple[Colour, ...]
    """From the lowest ground to the highest."""
    grain: tuple[float, float]
    """Across, and from pole to pole. Where the second is far the finer, the world is banded."""
    relief: float = 0.0
    ring: Colour | None = None
    molten: bool = False


_WORLDS = {
    "tau-ceti": _World(((8, 70, 130), (20, 170, 190), (236, 214, 150), (70, 160, 70), (24, 90, 50)), (1.5, 1.5), 0.3),
    "cygnus": _World(((60, 90, 200), (200, 220, 255), (90, 140, 230), (240, 240, 250)), (0.25, 3), 0, (200, 216, 250)),
    "wolf-359": _World(
        ((255, 220, 80), (240, 70, 16), (60, 30, 30), (44, 32, 38), (84, 66, 66)), (2.2, 2.2), 0.7, None, True
    ),
    "proxima": _World(((120, 40, 30), (214, 100, 56), (244, 176, 110), (250, 226, 180)), (1.3, 2.6), 0.6),
    "sirius": _World(((30, 110, 190), (150, 220, 245), (250, 252, 255), (200, 220, 240)), (2.4, 2.4), 0.6),
    "procyon": _World(((150, 90, 30), (250, 214, 110), (214, 130, 50), (255, 244, 200)), (0.4, 3.4)),
    "epsilon-eridani": _World(((10, 60, 60), (20, 110, 60), (110, 196, 60), (226, 240, 170)), (2, 2), 0.5),
    "canopus": _World(
        ((170, 40, 90), (255, 170, 170), (226, 90, 120), (255, 230, 210)), (0.5, 2.4), 0, (250, 210, 130)
    ),
    "polaris": _World(((60, 64, 84), (140, 146, 164), (214, 216, 226), (110, 116, 140)), (3, 3), 1.0),
    "galaxys-edge": _World(
        ((130, 255, 240), (110, 70, 230), (50, 24, 110), (80, 40, 150), (196, 140, 255)), (1.8, 1.8), 0.4, None, True
    ),
}


def _ground(world: _World) -> Material:
    made = materials.material((0, 0, 0), roughness=0.6)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    kinds = ("TexCoord", "Mapping", "TexNoise", "ValToRGB", "Bump")
    place, stretch, noise, ramp, bump = (nodes.new(f"ShaderNode{kind}") for kind in kinds)
    shader, stops = nodes["Principled BSDF"], ramp.color_ramp.elements
    stretch.inputs["Scale"].default_value = world.grain[0], world.grain[0], world.grain[1]
    stretch.inputs["Location"].default_value = world.colours[0]
    for name, value in {"Scale": 1, "Detail": 6, "Roughness": 0.56, "Distortion": 0.5}.items():
        noise.inputs[name].default_value = value
    stops.remove(stops[1])
    for index, at in enumerate(kit.steps(0.36, 0.64, len(world.colours))):
        stop = stops.new(at) if index else stops[0]
        stop.position, stop.color = at, materials.linear(world.colours[index])
    bump.inputs["Strength"].default_value, bump.inputs["Distance"].default_value = world.relief, 0.15
    link(place.outputs["Object"], stretch.inputs["Vector"])
    link(stretch.outputs[0], noise.inputs["Vector"])
    link(noise.outputs["Fac"], ramp.inputs["Fac"])
    link(noise.outputs["Fac"], bump.inputs["Height"])
    link(bump.outputs[0], shader.inputs["Normal"])
    link(ramp.outputs["Color"], shader.inputs["Base Color"])
    link(ramp.outputs["Color"], shader.inputs["Emission Color"])
    shader.inputs["Emission Strength"].default_value = 0.7 if world.molten else 0.04
    made.cycles.emission_sampling = "NONE"
    return made


def bake(studio: Studio, _parts: list[str]) -> None:
    studio.clear((_PIXELS * len(_WORLDS), _PIXELS), 8)
    studio.sky((96, 116, 200), 0.25)
    studio.sun((-0.75, -0.62, 0.6), 4.2, (255, 244, 226))
    studio.sun((0.8, 0.9, -0.3), 4, (130, 176, 255), softness=30)
    for index, world in enumerate(_WORLDS.values()):
        with kit.group(((index - (len(_WORLDS) - 1) / 2) * _CELL, 0, 0), (0.3, -0.35, 0)):
            shapes.ball(1, _ground(world), sides=64)
            for inner, outer in ((1.18, 1.42), (1.47, 1.64)) if world.ring else ():
                shapes.lathe([(inner, 0), (outer, 0), (outer, 0.02), (inner, 0)], materials.stone(world.ring), sides=96)
    studio.look_down(_CELL * len(_WORLDS), 1.5)
    row = studio.render()
    for index, name in enumerate(_WORLDS):
        studio.save(row.crop((index * row.height, 0, (index + 1) * row.height, row.height)), f"empire/{name}.webp")
