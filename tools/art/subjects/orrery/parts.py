"""The finishes and the turned shapes that the plate, the rim and the wheel share."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin, tau

import bpy
import numpy as np
from bpy.types import Material, Object

from game.seat.voyage.blueprint import Point
from sprites.theme import Colour
from tools.art import materials, shapes

Path = Callable[[float, float], Point]
"""A point of the model, for a distance and an angle."""
Profile = Sequence[tuple[float, float]]


def matt(colour: Colour, gloss: float, *wear: float, **inputs: object) -> Material:
    """A material that mirrors little. At the couch's slant the usual gloss would turn it grey."""
    made = materials.material(colour, *wear, **inputs)
    made.node_tree.nodes["Principled BSDF"].inputs["Specular IOR Level"].default_value = gloss
    return made


class Finishes:
    def __init__(self) -> None:
        self.brass = materials.material((232, 192, 122), 0.35, 0.45, metallic=1.0, roughness=0.26)
        self.bronze = materials.material((164, 126, 78), 0.55, 0.5, metallic=1.0, roughness=0.32)
        gold = 236, 186, 96
        self.gilt = materials.material(
            gold, metallic=0.75, roughness=0.32, emission_color=materials.linear(gold), emission_strength=0.1
        )
        """For thin parts, which have too little to mirror."""
        self.lacquer = matt((12, 18, 48), 0.02, roughness=0.2)


def texture(pixels: np.ndarray) -> bpy.types.Image:
    """From rows of linear red, green and blue, the top row first."""
    height, width, _channels = pixels.shape
    image = bpy.data.images.new("texture", width, height, float_buffer=True)
    image.pixels.foreach_set(np.dstack((pixels, np.ones((height, width))))[::-1].astype(np.float32).ravel())
    return image


def at(point: Point, height: float = 0.0) -> shapes.Point3:
    """Blender's y runs away from the viewer."""
    return point[0], -point[1], height


def ring(path: Path, profile: Profile, made_of: Material, sides: int = 240) -> Object:
    """A profile of distances and heights, from the outside in, carried all the way round."""
    angles = [-side * tau / sides for side in range(sides)]
    rings = [[at(path(distance, angle), height) for angle in angles] for distance, height in (*profile, profile[0])]
    return shapes.loft(rings, made_of)


def bead(middle: float, radius: float, height: float, rise: float | None = None) -> Profile:
    """The profile of a half-round moulding."""
    turns = [step * pi / 6 for step in range(7)]
    return [(middle + radius * cos(turn), height + (rise or radius) * sin(turn)) for turn in turns]


def rivet(point: Point, height: float, radius: float, made_of: Material) -> None:
    shapes.ball(radius, made_of, at(point, height), 12)
