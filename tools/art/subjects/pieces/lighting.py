"""The pieces' light: a warm key from the upper left, a cool rim, and a banded sky for the brass to mirror."""

from tools.art.materials import linear
from tools.art.studio import Point3, Studio

_SKY = (
    (0.0, (60, 46, 56)),
    (0.2, (96, 70, 66)),
    (0.36, (244, 200, 150)),
    (0.46, (150, 120, 104)),
    (0.5, (34, 34, 66)),
    (0.54, (255, 244, 220)),
    (0.66, (226, 212, 204)),
    (0.72, (96, 108, 176)),
    (0.86, (110, 120, 186)),
    (1.0, (214, 206, 210)),
)
"""From straight down to straight up."""


def light(studio: Studio, key: Point3 = (-0.7, -0.75, 0.9)) -> None:
    tree = studio.scene.world.node_tree
    place, split, height, ramp = (
        tree.nodes.new(f"ShaderNode{kind}") for kind in ("TexCoord", "SeparateXYZ", "MapRange", "ValToRGB")
    )
    height.inputs["From Min"].default_value = -1
    stops = ramp.color_ramp.elements
    for at, colour in _SKY:
        (stops[-int(at)] if at in (0, 1) else stops.new(at)).color = linear(colour)
    tree.links.new(place.outputs["Generated"], split.inputs[0])
    tree.links.new(split.outputs["Z"], height.inputs["Value"])
    tree.links.new(height.outputs[0], ramp.inputs["Fac"])
    tree.links.new(ramp.outputs["Color"], tree.nodes["Background"].inputs["Color"])
    tree.nodes["Background"].inputs["Strength"].default_value = 0.8
    studio.sun(key, 3.2, softness=22)
    studio.sun((0.9, 0.7, 0.5), 2.4, (150, 184, 255), softness=24)
    studio.sun((0.8, -0.7, 0.1), 0.5, (150, 176, 255), softness=50)
