"""The crates, each of its own shape, and the coin. They lie on their backs, about 2 units wide."""

from math import cos, sin, tau

from sprites import theme
from tools.art import materials, shapes
from tools.art.shapes import Outline
from tools.art.subjects.pieces import kit
from tools.art.subjects.pieces.devices import DEVICES

_COLOURS = {
    "oxygen": (240, 74, 58),
    "carbon": (255, 140, 36),
    "uranium": (244, 212, 52),
    "plants": (52, 200, 104),
    "water": (56, 132, 255),
}


def _cut_square(cut: float) -> Outline:
    side = [(1, cut - 1), (1, 1 - cut)]
    return [(x * c - y * s, x * s + y * c) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in side]


_OUTLINES = {
    "oxygen": shapes.circle(1.06, 32),
    "carbon": _cut_square(0.1),
    "uranium": shapes.circle(1.16, 6),
    "plants": [(-1, -1), (1, -1), *((cos(turn), sin(turn) * 0.85 + 0.2) for turn in kit.steps(0, tau / 2, 13))],
    "water": _cut_square(0.52),
}


def crate(resource: str) -> None:
    outline, brass, paint = _OUTLINES[resource], kit.brass(), kit.enamel(_COLOURS[resource], 0.2)

    def shell(profile: Outline, made_of: object) -> None:
        shapes.loft([[(x * size, y * size, z) for x, y in outline] for size, z in profile], made_of, bevel=0.015)

    shell([(0.95, -1.2), (0.95, -0.05), (0.8, 0.04)], paint)
    for z in (0, -0.55, -1.1):
        shell([(0.9, z - 0.14), (1.02, z - 0.14), (1.02, z), (0.96, z + 0.08), (0.9, z + 0.05), (0.9, z - 0.14)], brass)
    shell([(0.66, 0), (0.73, 0), (0.73, 0.08), (0.69, 0.11), (0.66, 0.06), (0.66, 0)], brass)
    shell([(0.68, 0), (0.68, 0.05)], materials.material((8, 12, 36), roughness=0.7))
    for x, y in outline[:: max(1, len(outline) // 6 - 1)] if resource != "plants" else (*outline[:2], *outline[2::3]):
        shapes.ball(0.075, brass, (x * 0.83, y * 0.83, 0.05), 12)
    lit = materials.linear(_COLOURS[resource])
    with kit.group((0, 0, 0.06), scale=0.6):
        jewel = theme.mix(_COLOURS[resource], theme.RESOURCES[resource], 0.6)
        DEVICES[resource](materials.material(jewel, roughness=0.2, emission_color=lit, emission_strength=0.25))


def coin() -> None:
    """Milled at the edge, and struck with the Sun."""
    gold = materials.material((255, 216, 112), metallic=0.8, roughness=0.24)
    shapes.lathe([(0.98, -0.16), (0.98, 0.06), (0.93, 0.12), (0.86, 0.12), (0.8, 0), (0, 0)], gold)
    for x, y in shapes.circle(0.98, 56):
        kit.disc(0.035, 0.2, gold, (x, y, -0.16))
    star = [
        (x * (0.4 if k % 2 else 0.76), y * (0.4 if k % 2 else 0.76), 0) for k, (x, y) in enumerate(shapes.circle(1, 24))
    ]
    shapes.mesh([*star, (0, 0, 0.3)], [(k, (k + 1) % 24, 24) for k in range(24)], gold).data.shade_flat()
    kit.egg((0.3, 0.3, 0.22), gold, (0, 0, 0.1))
    kit.hoop(0.33, 0.035, gold, (0, 0, 0.16))
