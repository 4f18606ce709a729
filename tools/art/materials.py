"""What everything is made of: brass, lacquer, enamel, stone, glass and lamplight."""

import bpy

from sprites.theme import Colour

BRASS = (226, 174, 88)
MIDNIGHT = (14, 22, 62)
IVORY = (236, 226, 204)
LAMPLIGHT = (255, 206, 128)


def linear(colour: Colour) -> tuple[float, ...]:
    return *((level / 255) ** 2.2 for level in colour), 1.0


def material(colour: Colour, wear: float = 0.0, grain: float = 3.0, **inputs: object) -> bpy.types.Material:
    """The inputs are those of Blender's principled shader. `wear` mottles the colour, so many times to a unit."""
    made = bpy.data.materials.new("material")
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    shader = nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = linear(colour)
    for name, value in inputs.items():
        shader.inputs[name.replace("_", " ").title()].default_value = value
    if wear:
        place, noise, ramp = (nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "TexNoise", "ValToRGB"))
        noise.inputs["Scale"].default_value, noise.inputs["Detail"].default_value = grain, 4
        dark, light = ramp.color_ramp.elements
        dark.position, dark.color = 0.3, (*(level * (1 - wear) for level in linear(colour)[:3]), 1)
        light.position, light.color = 0.65, linear(colour)
        link(place.outputs["Position"], noise.inputs["Vector"])
        link(noise.outputs["Fac"], ramp.inputs["Fac"])
        link(ramp.outputs["Color"], shader.inputs["Base Color"])
    return made


def brass(colour: Colour = BRASS, grain: float = 3.0) -> bpy.types.Material:
    return material(colour, 0.3, grain, metallic=0.9, roughness=0.33)


def lacquer(colour: Colour = MIDNIGHT) -> bpy.types.Material:
    return material(colour, roughness=0.45, coat_weight=0.6, coat_roughness=0.12)


def enamel(colour: Colour) -> bpy.types.Material:
    return material(colour, metallic=0.25, roughness=0.35, coat_weight=0.8, coat_roughness=0.1)


def stone(colour: Colour = IVORY, grain: float = 3.0) -> bpy.types.Material:
    return material(colour, 0.35, grain, roughness=0.75)


def glass(colour: Colour = (16, 40, 78)) -> bpy.types.Material:
    """Dark and mirroring. Clear glass would take far longer to render."""
    return material(colour, metallic=0.6, roughness=0.08)


def glow(colour: Colour = LAMPLIGHT, strength: float = 4.0) -> bpy.types.Material:
    return material(colour, emission_color=linear(colour), emission_strength=strength)
