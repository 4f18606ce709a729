"""The crates and the coin. They lie on their backs, about 2 units wide."""

from itertools import product
from math import pi

from tools.art import materials, shapes
from tools.art.subjects.pieces import kit
from tools.art.subjects.pieces.devices import DEVICES

_COLOURS = {
    "oxygen": (240, 74, 58),
    "carbon": (255, 140, 36),
    "uranium": (244, 212, 52),
    "plants": (52, 200, 104),
    "water": (56, 132, 255),
}
_INKS = {
    "oxygen": (196, 28, 24),
    "carbon": (150, 60, 6),
    "uranium": (30, 26, 30),
    "plants": (10, 116, 48),
    "water": (16, 72, 200),
}
_CORNERS = ((0.93, 0.93), (-0.93, 0.93), (-0.93, -0.93), (0.93, -0.93))


def crate(resource: str) -> None:
    """A cube of enamelled planks, bound in brass, with its device on an ivory label."""
    brass, paint = kit.brass(), kit.enamel(_COLOURS[resource], 0.05)
    shapes.box((1.8, 1.8, 1.8), materials.lacquer(), (0, 0, -0.9))
    for turn in ((0, 0, 0), (-pi / 2, 0, 0), (0, pi / 2, 0), (0, -pi / 2, 0)):
        with kit.group(turn=turn):
            for y in kit.steps(-0.69, 0.69, 4):
                shapes.box((1.84, 0.44, 0.06), paint, (0, y, 0.89), 0.025)
            shapes.tube([(x, y, 0.93) for x, y in _CORNERS], 0.06, brass, closed=True)
    for (x, y), z in product(_CORNERS, kit.SIDES):
        shapes.box((0.36, 0.36, 0.36), brass, (x * 0.9, y * 0.9, z * 0.84 - 0.18), 0.06)
    label = materials.glow((255, 244, 220), 0.35)
    label.cycles.emission_sampling = "NONE"
    kit.disc(0.66, 0.03, label, (0, 0, 0.95))
    kit.hoop(0.67, 0.04, brass, (0, 0, 0.98))
    with kit.group((0, 0, 0.98), scale=(0.58, 0.58, 0.3)):
        DEVICES[resource](materials.material(_INKS[resource], roughness=0.4))


def coin() -> None:
    """Milled at the edge, and struck with the Sun."""
    gold = materials.material((255, 226, 120), metallic=0.6, roughness=0.22)
    shapes.lathe([(0.98, -0.16), (0.98, 0.06), (0.93, 0.12), (0.86, 0.12), (0.8, 0), (0, 0)], gold)
    for x, y in shapes.circle(0.98, 56):
        kit.disc(0.035, 0.2, gold, (x, y, -0.16))
    star = [
        (x * (0.4 if k % 2 else 0.76), y * (0.4 if k % 2 else 0.76), 0) for k, (x, y) in enumerate(shapes.circle(1, 24))
    ]
    shapes.mesh([*star, (0, 0, 0.3)], [(k, (k + 1) % 24, 24) for k in range(24)], gold).data.shade_flat()
    kit.egg((0.3, 0.3, 0.22), gold, (0, 0, 0.1))
    kit.hoop(0.33, 0.035, gold, (0, 0, 0.16))
