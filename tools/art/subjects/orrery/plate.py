"""Inside the dial: the lacquered plate, its rails and their sockets."""

from functools import partial
from itertools import pairwise
from math import cos, dist, sin

from bpy.types import Material

from game.rules.board import ASTEROID, BODIES, SPOTS, SPOTS_OF
from game.seat.voyage.blueprint import FIELD, RAILS, SOCKETS, Build, Point
from sprites import theme
from tools.art import shapes
from tools.art.materials import linear
from tools.art.subjects.orrery import engraving
from tools.art.subjects.orrery.parts import Finishes, Path, at, bead, matt, ring, rivet, texture

_SOCKET = 0.42
_GAUGE = 0.105
"""From the middle of a track to each of its rails."""


def _on_plate(machine: Build, radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle) * machine.depth


def _beside(machine: Build, radius: float, beyond: float, angle: float) -> Point:
    """A rail looks nearly as wide at the front as at the sides."""
    return (radius + beyond) * cos(angle), (radius * machine.depth + beyond * machine.widening) * sin(angle)


def build(machine: Build, finishes: Finishes) -> None:
    path = partial(_on_plate, machine)
    ring(path, [(FIELD + 0.2, 0), (0.01, 0), (0.01, -0.3), (FIELD + 0.2, -0.3)], _face(machine))
    for radius, name in zip(RAILS, BODIES, strict=False):
        _track(partial(_beside, machine, radius), finishes.gilt, _enamel(name))
    for spot, (x, y) in zip(SPOTS, SOCKETS, strict=True):
        _socket((x, y * machine.depth), _SOCKET * (1 if machine.slant else 0.85), finishes.gilt, BODIES[spot.body])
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


def _enamel(body: str, glow: float = 0.22) -> Material:
    colour = theme.mix(theme.deep(theme.BODIES[body]), theme.BODIES[body], glow)
    return matt(colour, 0.05, roughness=0.25, emission_color=linear(colour), emission_strength=0.12)


def _track(path: Path, brass: Material, enamel: Material) -> None:
    """Two rails, with a body's colour between them."""
    ring(path, bead(0, _GAUGE, 0.0, 0.02), enamel)
    for side in (-_GAUGE, _GAUGE):
        ring(path, bead(side, 0.04, 0.0, 0.05), brass)


def _socket(point: Point, size: float, brass: Material, body: str) -> None:
    """A collar round a cabochon."""
    profile = ((1, 0), (1, 0.16), (0.92, 0.26), (0.76, 0.26), (0.66, 0.16))
    shapes.lathe([(size * radius, size * height) for radius, height in profile], brass, at(point), 32)
    shapes.ball(size * 0.68, _enamel(body, 0.5), at(point, size * 0.16)).scale.z = 0.5


def _asteroid_trail(machine: Build) -> None:
    stud = _enamel("asteroid", 0.8)
    for start, end in pairwise(SOCKETS[spot] for spot in SPOTS_OF[ASTEROID]):
        steps = round(dist(start, end) / 0.5)
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            rivet((x, y * machine.depth), 0.0, 0.055, stud)
