"""Inside the dial: the lacquered plate, its rails and their sockets."""

from functools import partial
from itertools import pairwise
from math import cos, dist, sin

from bpy.types import Material

from game.rules.board import ASTEROID, BODIES, SPOTS, SPOTS_OF
from game.ui.board.voyage.blueprint import FIELD, RAILS, SOCKET, SOCKETS, Build, Point
from sprites import theme
from tools.art import shapes
from tools.art.materials import linear, material
from tools.art.subjects.orrery import engraving
from tools.art.subjects.orrery.parts import at, bead, matt, ring, rivet, texture


def _on_plate(machine: Build, radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle) * machine.depth


def build(machine: Build) -> None:
    path = partial(_on_plate, machine)
    ring(path, [(FIELD + 0.2, 0), (0.01, 0), (0.01, -0.3), (FIELD + 0.2, -0.3)], _face(machine))
    for radius, name in zip(RAILS, BODIES, strict=False):
        ring(path, bead(radius, 0.055 if machine.slant else 0.08, 0.0, 0.06), _rail(name))
    for spot, (x, y) in zip(SPOTS, SOCKETS, strict=True):
        _socket((x, y * machine.depth), SOCKET * (1 if machine.slant else 0.75), _rail(BODIES[spot.body]))
    _asteroid_trail(machine)


def _face(machine: Build) -> Material:
    """Its light is painted on, which keeps it deep blue where a real gloss would mirror the room."""
    made = matt((0, 0, 0), 0.01, roughness=0.3, emission_strength=1.0)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, mapping, image = (nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "Mapping", "TexImage"))
    mapping.inputs["Scale"].default_value = 0.5 / FIELD, 0.5 / FIELD / machine.depth, 1
    mapping.inputs["Location"].default_value = 0.5, 0.5, 0
    image.image = texture(engraving.face(machine))
    link(place.outputs["Position"], mapping.inputs["Vector"])
    link(mapping.outputs["Vector"], image.inputs["Vector"])
    link(image.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    made.cycles.emission_sampling = "NONE"
    return made


def _rail(body: str) -> Material:
    """Brass, tinted with a body's colour."""
    colour = theme.mix(theme.BODIES[body], theme.BRASS, 0.45)
    return material(colour, metallic=0.9, roughness=0.3, emission_color=linear(colour), emission_strength=0.07)


def _socket(point: Point, size: float, collar: Material) -> None:
    profile = ((1, 0), (1, 0.24), (0.9, 0.36), (0.76, 0.36), (0.66, 0.3))
    shapes.lathe([(size * radius, size * height) for radius, height in profile], collar, at(point), 32)
    shapes.ball(size * 0.7, collar, at(point, size * 0.3)).scale.z = 0.5


def _asteroid_trail(machine: Build) -> None:
    stud = _rail("asteroid")
    for start, end in pairwise(SOCKETS[spot] for spot in SPOTS_OF[ASTEROID]):
        steps = round(dist(start, end) / 0.5)
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            rivet((x, y * machine.depth), 0.0, 0.055, stud)
