"""Inside the dial: the lacquered plates, the rails between them, the sockets, and the Sun's mount in its well."""

from functools import partial
from itertools import pairwise
from math import cos, dist, sin, tau

from bpy.types import Material

from game.rules.board import ASTEROID, BODIES, SPOTS, SPOTS_OF
from game.ui.board.voyage.blueprint import FIELD, RAILS, SOCKET, SOCKETS, Build, Point
from sprites import theme
from tools.art import shapes
from tools.art.subjects.orrery import engraving
from tools.art.subjects.orrery.parts import Finishes, at, bead, matt, ring, rivet, texture

WELL = 4.45
_CHANNEL = 0.17
"""Half the width of the enamel between a rail's two beads."""


def _on_plate(machine: Build, radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle) * machine.depth


def build(machine: Build, finishes: Finishes) -> None:
    path = partial(_on_plate, machine)
    ring(path, [(FIELD + 0.2, 0), (WELL, 0), (WELL, -0.3), (FIELD + 0.2, -0.3)], _face(machine))
    for radius, name in zip(RAILS, BODIES, strict=False):
        ring(path, [(radius + _CHANNEL, 0), (radius + _CHANNEL, 0.05), (radius - _CHANNEL, 0.05)], _enamel(name, 0.4))
        for side in (-1, 1):
            ring(path, bead(radius + side * _CHANNEL, 0.065, 0.02, 0.06), finishes.inlay)
    for spot, (x, y) in zip(SPOTS, SOCKETS, strict=True):
        size = SOCKET * (0.72 if spot.body == ASTEROID else 1) * (1 if machine.slant else 0.72)
        _socket((x, y * machine.depth), size, _enamel(BODIES[spot.body], 0.46), finishes)
    _asteroid_trail(machine)
    _well(machine, finishes)
    _mount(machine, finishes)


def _face(machine: Build) -> Material:
    """Most of its light is painted on, which keeps it deep blue where a real gloss would mirror the room."""
    made = matt((0, 0, 0), 0.015, roughness=0.3, emission_strength=0.42)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, mapping, image = (nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "Mapping", "TexImage"))
    mapping.inputs["Scale"].default_value = 0.5 / FIELD, 0.5 / FIELD / machine.depth, 1
    mapping.inputs["Location"].default_value = 0.5, 0.5, 0
    image.image = texture(engraving.face(machine))
    link(place.outputs["Position"], mapping.inputs["Vector"])
    link(mapping.outputs["Vector"], image.inputs["Vector"])
    for name in ("Base Color", "Emission Color"):
        link(image.outputs["Color"], nodes["Principled BSDF"].inputs[name])
    made.cycles.emission_sampling = "NONE"
    return made


def _enamel(body: str, depth: float) -> Material:
    """A body's colour, made deeper and richer."""
    red, green, blue = (round(255 * depth * (level / 255) ** 1.4) for level in theme.BODIES[body])
    return matt((red, green, blue), 0.12, roughness=0.25)


def _socket(point: Point, size: float, jewel: Material, finishes: Finishes) -> None:
    collar = ((1, 0), (1, 0.16), (0.9, 0.27), (0.76, 0.27), (0.66, 0.17))
    shapes.lathe([(size * radius, size * height) for radius, height in collar], finishes.inlay, at(point), 32)
    shapes.ball(size * 0.64, jewel, at(point, size * 0.15)).scale.z = 0.42


def _asteroid_trail(machine: Build) -> None:
    stud = _enamel("asteroid", 0.9)
    for start, end in pairwise(SOCKETS[spot] for spot in SPOTS_OF[ASTEROID]):
        steps = round(dist(start, end) / 0.42)
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            if dist((x, y), (0, 0)) > WELL:
                rivet((x, y * machine.depth), 0.04, 0.1, stud)


def _well(machine: Build, finishes: Finishes) -> None:
    """The opening in which the gears are seen, and the bridge across it that carries the Sun."""
    path = partial(_on_plate, machine)
    ring(path, [(WELL + 0.3, 0), *bead(WELL + 0.1, 0.2, 0.05, 0.12), (WELL - 0.1, -1.6)], finishes.brass, 96)
    ring(path, [(WELL + 1, -1.1), (0.01, -1.1), (0.01, -1.3)], finishes.dark, 32)
    shapes.box((2 * WELL, 0.42, 0.16), finishes.brass, (0, 0, -0.14), 0.06)


def _mount(machine: Build, finishes: Finishes) -> None:
    """A stepped foot with a crown of rays, in which the Sun lies."""
    steps = ((1.55, -0.3), (1.55, 0.14), (1.3, 0.14), (1.3, 0.34), (1.0, 0.34), (1.0, 0.52), (0.6, 0.62))
    shapes.lathe(steps, finishes.brass, bevel=0.04)
    for ray in range(24):
        reach = (2.75 if ray % 2 else 2.2) * (1 if machine.slant else 0.9)
        points = [(1.1, -0.2, 0.15), (reach, 0, 0.4), (1.1, 0.2, 0.15), (1.1, 0, 0.42)]
        blade = shapes.mesh(points, [(0, 1, 3), (3, 1, 2), (0, 2, 1)], finishes.brass)
        blade.rotation_euler.z = (ray + 0.5) * tau / 24
