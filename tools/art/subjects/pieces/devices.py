"""The corporations' emblems and the resources' signs in relief. Each lies flat, within a circle of radius 1."""

from math import cos, pi, sin, tau

from bpy.types import Material

from tools.art import materials, shapes
from tools.art.shapes import Outline
from tools.art.subjects.pieces import kit


def _raised(outline: Outline, made_of: Material, peak: tuple[float, float] = (0, 0), height: float = 0.3) -> None:
    """Facets that rise from an outline to a point."""
    points = [*((x, y, 0.04) for x, y in outline), (*peak, height)]
    count = len(outline)
    shapes.mesh(points, [(index, (index + 1) % count, count) for index in range(count)], made_of)


def _sector(inner: float, outer: float, start: float, end: float) -> Outline:
    turns = kit.steps(start, end, 8)
    return [(radius * cos(a), radius * sin(a)) for radius, way in ((outer, turns), (inner, turns[::-1])) for a in way]


def imperial(made_of: Material) -> None:
    crown = [(-0.62, -0.62), (0.62, -0.62), (0.82, 0.52), (0.36, 0.08), (0, 0.84), (-0.36, 0.08), (-0.82, 0.52)]
    shapes.prism(crown, 0.16, made_of, bevel=0.06)


def galactica(made_of: Material) -> None:
    _raised(
        [(cos(k * tau / 8) * (0.36 if k % 2 else 1), sin(k * tau / 8) * (0.36 if k % 2 else 1)) for k in range(8)],
        made_of,
    )


def cosmos(made_of: Material) -> None:
    kit.egg((0.58, 0.58, 0.25), made_of, (0, 0, 0))
    with kit.group((0, 0, 0.1), (-0.15, 0, 0.6), (1, 0.36, 1)):
        kit.hoop(0.92, 0.12, made_of)


def horizon(made_of: Material) -> None:
    for ray in range(5):
        fan = _sector(0.1, 0.86, ray * pi / 5 + 0.05, (ray + 1) * pi / 5 - 0.05)
        shapes.prism(fan, 0.14, made_of, (0, -0.12, 0), 0.03)
    for width, y in ((1.7, -0.3), (1.0, -0.6)):
        shapes.box((width, 0.19, 0.14), made_of, (0, y, 0), 0.03)


def oxygen(made_of: Material) -> None:
    for x, y, radius in ((-0.27, -0.22, 0.62), (0.52, 0.5, 0.36), (0.64, -0.36, 0.22)):
        kit.egg((radius, radius, radius * 0.7), made_of, (x, y, 0))


def carbon(made_of: Material) -> None:
    girdle = [(x, 0.26, z) for x, z in ((-0.94, 0.05), (-0.4, 0.42), (0.4, 0.42), (0.94, 0.05))]
    table = [(x, 0.74, z) for x, z in ((-0.52, 0.02), (-0.2, 0.2), (0.2, 0.2), (0.52, 0.02))]
    faces = [face for k in range(3) for face in ((k, k + 1, k + 5, k + 4), (k + 1, k, 8))]
    shapes.mesh([*girdle, *table, (0, -0.88, 0.02)], faces, made_of, bevel=0.02).data.shade_flat()


def uranium(made_of: Material) -> None:
    for blade in range(3):
        start = pi / 3 + blade * tau / 3
        shapes.prism(_sector(0.34, 0.95, start, start + pi / 3), 0.2, made_of, bevel=0.06)
    kit.egg((0.22, 0.22, 0.25), made_of, (0, 0, 0))


def plants(made_of: Material) -> None:
    edge = [(0.3 * sin(pi * share), share) for share in kit.steps(0, 1, 10)]
    for at, turn, size in (((0, -0.12, 0), -0.75, 1.25), ((-0.05, -0.42, 0), 0.8, 1.12)):
        with kit.group(at, (0, 0, turn), size):
            _raised([*edge, *((-x, y) for x, y in edge[-2:0:-1])], made_of, (0, 0.5), 0.2)
    shapes.tube([(-0.04, -0.88, 0.05), (-0.04, -0.3, 0.05), (0.14, 0.05, 0.08)], 0.085, made_of)


def water(made_of: Material) -> None:
    with kit.group(turn=(-pi / 2, 0, 0)):
        drop = [(0, -0.9), (0.42, -0.76), (0.63, -0.3), (0.45, 0.2), (0.18, 0.6), (0, 0.98)]
        kit.turned(drop, made_of, squash=(1, 0.6))


DEVICES = {
    device.__name__: device for device in (imperial, galactica, cosmos, horizon, oxygen, carbon, uranium, plants, water)
}


def medallion(name: str) -> None:
    """An emblem in brass, on lacquer."""
    brass = kit.brass()
    kit.disc(1, 0.3, materials.lacquer(), (0, 0, -0.3))
    kit.hoop(1, 0.1, brass)
    with kit.group(scale=0.8):
        DEVICES[name](materials.material((255, 214, 128), metallic=0.6, roughness=0.35))
