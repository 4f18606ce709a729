"""A port while it is built: its world's look, its materials, and the places that the game must know."""

from dataclasses import dataclass

import bpy
from mathutils import Vector

from sprites.theme import Colour, mix
from tools.art import materials
from tools.art.shapes import Outline, Point3
from tools.art.studio import Studio
from tools.art.subjects.ports.parts import in_world
from tools.art.subjects.ports.sky import Dawn

SEATED = 1.65
"""A seated Member's height."""


@dataclass(frozen=True)
class Look:
    sky: tuple[Colour, ...]
    """From the top of the picture down to the quay."""
    dawn: Dawn
    paving: tuple[Colour, Colour]
    neon: Colour
    enamel: Colour
    stone: Colour
    city: Colour
    shade: Colour
    trim: Colour
    """Set against the world's own colour in the foreground, to part it from the skyline."""
    throne: Outline = ()
    """The right half of a throne's back, from the floor to its top."""
    berth_sides: int = 64
    sunlight: Colour = (255, 214, 160)
    sun_strength: float = 3.4
    visibility: float = 600
    """The distance over which haze takes two thirds of a colour."""
    mist: float = 1.5
    """How much thicker the haze is on the ground."""
    foreground: float = 58
    """What is nearer to the camera than this is sharp, and lit as a stage is."""


def panes(dim: Colour, bright: Colour, dark_share: float, strength: float) -> bpy.types.Material:
    """Each separate face is dark, or lit with a brightness of its own."""
    made = materials.material((12, 18, 44), roughness=0.25, emission_strength=strength)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    ramp = nodes.new("ShaderNodeValToRGB")
    stops = ramp.color_ramp.elements
    stops[0].position, stops[1].color = dark_share, materials.linear(bright)
    stops.new(dark_share + 0.01).color = materials.linear(dim)
    link(nodes.new("ShaderNodeNewGeometry").outputs["Random Per Island"], ramp.inputs["Fac"])
    link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    return made


def vapour(colour: Colour) -> bpy.types.Material:
    """A glass vessel of glowing gas, which is brightest where it is seen deepest."""
    made = materials.material((20, 16, 30), roughness=0.15, emission_strength=1.7)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    facing, ramp = nodes.new("ShaderNodeLayerWeight"), nodes.new("ShaderNodeValToRGB")
    stops = ramp.color_ramp.elements
    stops[0].color = materials.linear(mix(colour, (255, 244, 214), 0.5))
    stops[1].position, stops[1].color = 0.7, materials.linear(mix(colour, (10, 0, 30), 0.7))
    stops.new(0.14).color = materials.linear(mix(colour, (0, 0, 0), 0.15))
    link(facing.outputs["Facing"], ramp.inputs["Fac"])
    link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    return made


class Port:
    def __init__(self, studio: Studio, look: Look) -> None:
        self.studio, self.look = studio, look
        self.brass = materials.brass(grain=1.2)
        self.lacquer = materials.lacquer((18, 30, 96))
        self.enamel = materials.enamel(look.enamel)
        self.stone = materials.material(look.stone, 0.22, 0.9, roughness=0.6)
        self.city = materials.material(look.city, 0.3, 0.12, roughness=0.5)
        self.velvet = materials.material(
            mix(look.trim, (0, 0, 0), 0.15), roughness=0.8, specular_tint=(0.1, 0.1, 0.1, 1)
        )
        self.lamplight = materials.glow(strength=2.6)
        self.amber = materials.glow((235, 150, 66), 0.7)
        self.neon = materials.glow(look.neon, 2.2)
        self.trim = materials.enamel(look.trim)
        self.accent = materials.glow(tuple(40 + level * 215 // max(look.trim) for level in look.trim), 1.5)
        self.vapour = vapour(look.neon)
        self.windows = panes((110, 62, 30), (255, 200, 116), 0.45, 2.2)
        self.stained = panes(mix(look.neon, (0, 0, 0), 0.4), mix(look.neon, (255, 230, 170), 0.15), 0, 1.1)
        self.glazing = panes((205, 128, 52), (255, 204, 120), 0, 1.25)
        self._places: dict[str, Point3] = {}
        self._seats: list[tuple[Vector, Vector]] = []
        self._beacons: list[Vector] = []

    def mark(self, name: str, at: Point3) -> None:
        self._places[name] = in_world(at)

    def mark_seat(self, cushion: Point3) -> None:
        self._seats.append((in_world(cushion), in_world(cushion) + Vector((0, 0, SEATED))))

    def mark_beacon(self, at: Point3) -> None:
        self._beacons.append(in_world(at))

    def lamp(self, at: Point3, watts: float, colour: Colour = materials.LAMPLIGHT, radius: float = 0.4) -> None:
        self.studio.lamp(tuple(in_world(at)), watts, colour, radius)

    def _in_sight(self, point: Vector) -> bool:
        eye = self.studio.scene.camera.location
        way = point - eye
        graph = bpy.context.evaluated_depsgraph_get()
        hidden = self.studio.scene.ray_cast(graph, eye, way.normalized(), distance=way.length * 0.97)[0]
        return not hidden and all(0 < share < 1 for share in self.studio.seen_at(point))

    def seating(self) -> dict[str, object]:
        seen = self.studio.seen_at
        heights = [seen(cushion)[1] - seen(head)[1] for cushion, head in self._seats]
        return {
            "seats": [seen(cushion) for cushion, _head in self._seats],
            "seat_height": round(sum(heights) / len(heights), 4) if heights else 0.055,
        }

    def anchors(self) -> dict[str, object]:
        seen = self.studio.seen_at
        lights = [seen(beacon) for beacon in self._beacons if self._in_sight(beacon)][:10]
        return {**{name: seen(place) for name, place in self._places.items()}, **self.seating(), "lights": lights}
