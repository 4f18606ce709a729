"""What the scenes set up: a ship's gangway, and the round chamber that a table looks down on."""

from math import cos, sin, tau

from bpy.types import Material

from tools.art import materials, shapes
from tools.art.studio import Studio

VELVET = (108, 22, 44)
_STEPS = 7
_RUN = 1.25
_WIDTH = 0.62
_SEATS = 8
_RING = 0.7
"""The seats' distance from the middle, where the chamber's radius is 1."""


def _light(studio: Studio) -> None:
    studio.sky((200, 186, 190), 0.55)
    studio.sun((-4, -5, 7), 3.4)
    studio.sun((5, 3, 3), 1.6, (130, 160, 255), 30)


def _gangway(studio: Studio) -> None:
    """Stairs that come down toward the viewer and the right."""
    studio.clear((400, 400), 48)
    brass, ivory, carpet = materials.brass(), materials.stone(), materials.material(VELVET, roughness=0.9)
    parts = []
    for step in range(_STEPS):
        at = _RUN * step / (_STEPS - 1), 0, 0.94 * (1 - step / (_STEPS - 1))
        parts.append(shapes.box((0.26, _WIDTH, 0.06), ivory, at, 0.012))
        parts.append(shapes.box((0.275, _WIDTH * 0.62, 0.16), carpet, (*at[:2], max(0, at[2] - 0.09)), 0.01))
    for y in (-_WIDTH / 2, _WIDTH / 2):
        beam = [(-0.14, 1.04), (_RUN + 0.16, 0.06), (_RUN + 0.16, 0), (_RUN - 0.06, 0), (-0.14, 0.86)]
        rings = [[(x, y + side, z) for x, z in beam] for side in (-0.025, 0.025)]
        parts.append(shapes.loft(rings, materials.lacquer(), bevel=0.012))
        for height in (0.05, 0.46):
            parts.append(shapes.tube([(-0.1, y, 0.98 + height), (_RUN + 0.1, y, 0.06 + height)], 0.024, brass))
        for share in (0, 1 / 3, 2 / 3, 1):
            x, z = -0.1 + (_RUN + 0.2) * share, 0.98 - 0.92 * share
            parts.append(shapes.tube([(x, y, z), (x, y, z + 0.48)], 0.018, brass))
            parts.append(shapes.ball(0.05, materials.glow(strength=2) if share == 1 else brass, (x, y, z + 0.52)))
    turn = -0.55
    for part in parts:
        x, y, z = part.location
        part.location = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn), z
        part.rotation_euler.z = turn
    foot = (_RUN + 0.1) * cos(turn), (_RUN + 0.1) * sin(turn), 0
    _light(studio)
    studio.look_down(2.0, 1.36, (0.55, -0.3, 0.74))
    studio.save(
        studio.render(), "fittings/gangway.webp", {"top": studio.seen_at((0, 0, 1)), "foot": studio.seen_at(foot)}
    )


def _round(radius: float, turn: float, z: float = 0) -> tuple[float, float, float]:
    return radius * cos(turn * tau), radius * sin(turn * tau), z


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


def _rotunda(studio: Studio) -> None:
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


def bake(studio: Studio, parts: list[str]) -> None:
    for name, make in {"gangway": _gangway, "rotunda": _rotunda}.items():
        if name in parts or not parts:
            make(studio)
