"""The round chamber that a table looks down on."""

from math import cos, sin, tau

from bpy.types import Material

from tools.art import materials, shapes
from tools.art.studio import Studio

VELVET = (108, 22, 44)
_SEATS = 8
_RING = 0.7
"""The seats' distance from the middle, where the chamber's radius is 1."""


def _light(studio: Studio) -> None:
    studio.sky((200, 186, 190), 0.55)
    studio.sun((-4, -5, 7), 3.4)
    studio.sun((5, 3, 3), 1.6, (130, 160, 255), 30)


def _round(radius: float, turn: float, z: float = 0) -> tuple[float, float, float]:
    return shapes.polar(radius, turn * tau, z)


def _ring(radius: float, width: float, z: float) -> list[tuple[float, float]]:
    """The profile of a moulding."""
    return [(radius + width * cos(step * tau / 12), z + width * sin(step * tau / 12)) for step in (*range(12), 0)]


def _throne(turn: float, velvet: Material, brass: Material) -> None:
    """It faces outward. Its back is a shell of pleats, which leans far enough to be seen from above."""

    def at(outward: float, aside: float, z: float) -> tuple[float, float, float]:
        (x, y, _z), (dx, dy, _dz) = _round(_RING + outward, turn), _round(aside, turn + 0.25)
        return x + dx, y + dy, z

    for pleat in range(-3, 4):
        reach, angle = 0.27 - 0.012 * pleat**2 / 1.4, pleat * 0.23
        tip = 0.08 - reach * cos(angle), reach * sin(angle)
        for made_of, radius, z in ((brass, 0.042, 0.04), (velvet, 0.031, 0.07)):
            shapes.tube([at(0.07, pleat * 0.018, z), at(*tip, z + 0.04)], radius * 0.9, made_of)
            shapes.ball(radius, made_of, at(*tip, z + 0.04), 16)
    shapes.box((0.13, 0.22, 0.12), velvet, at(0.1, 0, 0.02), 0.035).rotation_euler.z = turn * tau
    for side in (-0.13, 0.13):
        shapes.tube([at(0, side, 0.14), at(0.15, side, 0.14)], 0.02, brass)
        shapes.ball(0.028, brass, at(0.15, side, 0.14), 16)


def bake(studio: Studio, parts: list[str]) -> None:
    studio.clear((720, 720), 32)
    brass, ivory = materials.brass(), materials.stone(grain=9)
    velvet = materials.material(VELVET, 0.3, 14, roughness=0.8, sheen_weight=0.15)
    shapes.lathe([(0.97, 0), (0.97, 0.02)], materials.lacquer(), sides=96)
    for radius, width in ((0.975, 0.022), (0.905, 0.01), (0.47, 0.012), (0.33, 0.018)):
        shapes.lathe(_ring(radius, width, 0.04), brass, sides=96)
    for step in range(64):
        shapes.box((0.05, 0.084, 0.04), ivory, _round(0.935, step / 64, 0.01), 0.008).rotation_euler.z = step * tau / 64
    for step in range(32):
        ray = [_round(0.33, (step - 0.4) / 32)[:2], _round(0.46, step / 32)[:2], _round(0.33, (step + 0.4) / 32)[:2]]
        shapes.prism(ray, 0.035, brass, bevel=0.006)
    for seat in range(_SEATS):
        between = seat / _SEATS
        _throne((seat + 0.5) / _SEATS, velvet, brass)
        shapes.tube([_round(0.48, between, 0.025), _round(0.8, between, 0.025)], 0.008, brass)
        shapes.lathe(_ring(0.03, 0.012, 0.04), brass, _round(0.835, between))
        shapes.ball(0.022, materials.glow(strength=1.5), _round(0.835, between, 0.05))
        studio.lamp(_round(0.8, between, 0.2), 0.5, radius=0.03)
    _light(studio)
    studio.look_down(2.02, 0)
    studio.save(studio.render(), "fittings/rotunda.webp")
