"""The observatory's orrery, the liner beyond its window, and the two who own both."""

from math import cos, pi, sin, tau

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import polar
from tools.art.studio import Studio
from tools.art.subjects.salon.parts import GOLD, fluted, gear, placed, planet, ring, wedge

SUN_HEIGHT = 3.35
TILT = (0.33, 0.09, 0)
_WORLDS = (
    ("earth", 1.15, -2.35, 0.3),
    ("mars", 1.55, -0.55, 0.25),
    ("jupiter", 2.0, 2.75, 0.52),
    ("saturn", 2.5, 0.3, 0.42),
    ("uranus", 2.95, -2.55, 0.34),
    ("neptune", 2.95, -0.95, 0.35),
)
"""Each one's orbit, its angle on it, and its radius."""


def _pedestal() -> None:
    brass, lacquer = materials.brass(GOLD), materials.lacquer()
    for radius, z in ((1.9, 0), (1.55, 0.16), (1.2, 0.32)):
        shapes.lathe([(radius, 0), (radius, 0.16)], lacquer, (0, 0, z), 96, 0.02)
        ring(radius - 0.1, radius + 0.02, 0.05, brass, z + 0.12)
    outline = fluted(1, 20, 0.14)
    profile = ((0.85, 0.48), (0.55, 0.7), (0.42, 1.0), (0.46, 1.5), (0.7, 1.9), (1.0, 2.1))
    shapes.loft([[(x * wide, y * wide, z) for x, y in outline] for wide, z in profile], brass)
    ring(0.3, 0.52, 0.14, materials.enamel((150, 20, 30)), 0.95)
    for x, z, radius in ((-1.0, 1.4, 0.62), (0.9, 1.25, 0.48), (1.52, 1.62, 0.3)):
        with placed((x, 0.1, z), (pi / 2, 0, 0)):
            gear(radius, brass)


def _rim() -> None:
    brass = materials.brass(GOLD)
    ring(3.2, 3.62, 0.12, materials.enamel((14, 30, 110)), -0.14)
    ring(3.14, 3.22, 0.2, brass, -0.17)
    ring(3.58, 3.68, 0.26, brass, -0.23)
    for tick in range(120):
        turn = tick * tau / 120
        with placed((0, 0, -0.2)):
            wedge(3.66, 3.77, turn, turn + tau / 240, 0.16, brass)
        if tick % 2 == 0:
            wedge(3.24 if tick % 10 == 0 else 3.42, 3.58, turn, turn + 0.012, 0.012, brass)
    enamels = [materials.material(colour, metallic=0.7, roughness=0.55) for colour in ((20, 34, 92), (34, 60, 140))]
    for ray in range(48):
        corners = [(0, 0, -0.12), polar(3.2, ray * tau / 48, -0.12), polar(3.2, (ray + 1) * tau / 48, -0.12)]
        shapes.mesh(corners, [(0, 1, 2)], enamels[ray % 2])


def _sunlight() -> object:
    """White hot in the middle, and orange at the limb."""
    made = materials.glow(strength=3.6)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    facing, ramp = nodes.new("ShaderNodeLayerWeight"), nodes.new("ShaderNodeValToRGB")
    middle, limb = ramp.color_ramp.elements
    middle.color, limb.color, limb.position = materials.linear((255, 236, 140)), materials.linear((180, 110, 14)), 0.55
    link(facing.outputs["Facing"], ramp.inputs["Fac"])
    link(ramp.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    nodes["Principled BSDF"].inputs["Base Color"].default_value = 0, 0, 0, 1
    return made


def _sun() -> None:
    shapes.ball(0.5, _sunlight()).visible_shadow = False
    brass = materials.brass(GOLD)
    with placed((0, 0.1, 0), (pi / 2, 0, 0)):
        for ray in range(32):
            turn, reach = ray * tau / 32, 1.15 if ray % 2 else 0.85
            corners = [polar(0.5, turn - 0.09), polar(reach, turn), polar(0.5, turn + 0.09), polar(0.55, turn, 0.05)]
            shapes.mesh(corners, [(0, 1, 3), (1, 2, 3)], materials.glow((236, 170, 40), 0.35) if ray % 2 else brass)


def orrery(studio: Studio) -> None:
    brass = materials.brass(GOLD)
    _pedestal()
    shapes.lathe([(0.4, 2.6), (0.1, 2.8), (0.16, 2.88), (0.06, 2.95), (0.06, 3.1)], brass)
    with placed((0, 0, SUN_HEIGHT - 0.6), TILT, 0.92):
        _rim()
        for radius in {orbit for _name, orbit, _turn, _size in _WORLDS}:
            ring(radius - 0.03, radius + 0.03, 0.04, brass, -0.1)
        for index, (name, orbit, turn, size) in enumerate(_WORLDS):
            foot = polar(orbit, turn, -0.1)
            shapes.tube([(0, 0, -0.1 - 0.04 * index), foot], 0.03, brass)
            shapes.lathe([(0.13, 0), (0.04, 0.1), (0.03, 0.3), (0.12, 0.38)], brass, foot)
            planet(name, size, polar(orbit, turn, 0.25 + size))
    with placed((0, 0, SUN_HEIGHT + 0.1)):
        _sun()
        studio.lamp((0, 0, 0), 520, (255, 214, 150), 0.45)


def _girth(along: float) -> float:
    """Of a hull that runs from -1 to its nose at 1."""
    return 0.2 * max(0.0, 1 - along**2) ** 0.55 * (1 + 0.2 * along) + 0.07 * max(0.0, -along) ** 2


def _hull(start: float, end: float, swell: float, made_of: object) -> None:
    stations = [start + (end - start) * step / 24 for step in range(25)]
    shapes.loft([[(x, y, z) for y, z in shapes.circle(_girth(x) * swell + 1e-4, 32)] for x in stations], made_of)


def liner(livery: Colour = (176, 26, 36)) -> None:
    """Two units long, with its nose toward x."""
    brass, enamel, ivory = materials.brass(GOLD), materials.enamel(livery), materials.enamel(materials.IVORY)
    lit = materials.glow((255, 190, 90), 2.5)
    _hull(-1, 1, 1, ivory)
    _hull(0.8, 1, 1.02, brass)
    for start, end, made_of in ((0.7, 0.78, enamel), (-0.62, -0.5, enamel), (-0.49, -0.47, brass), (-1, -0.9, brass)):
        _hull(start, end, 1.03, made_of)
    for lift in (-0.26, 0.26):
        line = [step / 20 for step in range(-9, 15)]
        shapes.tube([(x, -_girth(x) * cos(lift), _girth(x) * sin(lift)) for x in line], 0.009, brass)
    stations = [step / 20 for step in range(-9, 15)]
    stripe = [(x, -_girth(x) * cos(lift) * 1.01, _girth(x) * sin(lift)) for x in stations for lift in (-0.24, 0, 0.24)]
    faces = [(at, at + 3, at + 4, at + 1) for at in range(len(stripe) - 4) if at % 3 < 2]
    shapes.mesh(stripe, faces, materials.lacquer())
    for port in range(-5, 9):
        x = port * 0.075
        shapes.ball(0.026, brass, (x, 0.012 - _girth(x), 0), 12)
        shapes.ball(0.019, lit, (x, -_girth(x), 0), 12)
    for deck, (reach, made_of) in enumerate(((0.44, ivory), (0.42, lit), (0.45, enamel), (0.3, lit), (0.33, ivory))):
        outline = [(0.14 + x * reach, y * reach * 0.24) for x, y in shapes.circle(1)]
        shapes.prism(outline, 0.025, made_of, (0, 0, 0.17 + deck * 0.025))
    for x in (-0.02, 0.13, 0.28):
        with placed((x, 0, 0.28), (0, -0.3, 0), (1.5, 0.8, 1)):
            shapes.lathe([(0.032, 0), (0.03, 0.1)], enamel)
            shapes.lathe([(0.033, 0.085), (0.032, 0.115)], brass)
    for fin in range(4):
        with placed((0, 0, 0), (fin * pi / 2, 0, 0)):
            blade = [(-0.45, 0.1), (-0.7, 0.33), (-1.12, 0.42), (-0.94, 0.22), (-0.9, 0.05)]
            shapes.prism(blade, 0.02, enamel, (0, 0, -0.01), 0.006)
            shapes.tube([(x, y, 0) for x, y in blade[:3]], 0.014, brass)
    with placed((-1, 0, 0), (0, -pi / 2, 0)):
        shapes.lathe([(0.06, 0), (0.07, 0.08), (0.03, 0.3), (0.001, 0.6)], materials.glow((90, 180, 255), 2.5))


def _draped(profile: list[tuple[float, float]], folds: float, made_of: object) -> None:
    """A figure's radii and heights, from the floor up. Its cloth hangs in folds toward the hem."""
    top = profile[-1][1]
    rings = [
        [(x * radius, y * radius * 0.72, z) for x, y in fluted(1, 11, folds * (1 - z / top))] for radius, z in profile
    ]
    shapes.loft(rings, made_of).modifiers.new("soft", "SUBSURF").render_levels = 1


def magnate() -> None:
    """From behind, in cape and top hat."""
    cloth, brass = materials.material((12, 12, 22), roughness=0.5, sheen_weight=0.15), materials.brass(GOLD)
    for x in (-0.11, 0.12):
        shapes.lathe([(0.09, 0), (0.06, 0.08), (0.08, 0.6)], cloth, (x, 0, 0))
    _draped([(0.42, 0.4), (0.42, 0.42), (0.34, 0.9), (0.29, 1.4), (0.1, 1.5)], 0.3, cloth)
    _draped([(0.41, 1.02), (0.41, 1.04), (0.34, 1.4), (0.29, 1.52), (0.09, 1.58), (0.08, 1.62)], 0.3, cloth)
    shapes.lathe([(0.085, 1.56), (0.09, 1.65)], materials.stone())
    shapes.ball(0.108, materials.stone((150, 140, 136)), (0, 0, 1.71))
    with placed((0, 0, 1.76), (0, 0.1, 0)):
        shapes.lathe([(0.19, 0.02), (0.11, 0), (0.105, 0.1), (0.125, 0.25), (0, 0.25)], materials.lacquer((8, 8, 12)))
        ring(0.1, 0.114, 0.05, materials.enamel((170, 24, 34)), 0.02)
    shapes.tube([(-0.25, 0, 1.35), (-0.42, 0, 1.12), (-0.54, 0.05, 1.0)], 0.06, cloth)
    shapes.ball(0.05, materials.stone(), (-0.57, 0.05, 0.98))
    shapes.tube([(-0.57, 0.05, 1.0), (-0.7, 0.05, 0)], 0.014, brass)


def heiress() -> None:
    """From behind, in a gown and a fur stole."""
    silk, skin = materials.material((160, 14, 34), metallic=0.3, roughness=0.35), materials.stone((206, 150, 116))
    gown = [(0.44, 0), (0.42, 0.03), (0.2, 0.25), (0.15, 0.55), (0.22, 0.95), (0.11, 1.15), (0.17, 1.36), (0.1, 1.42)]
    _draped(gown, 0.4, silk)
    _draped([(0.12, 1.3), (0.21, 1.42), (0.05, 1.48), (0.04, 1.6)], 0, skin)
    stole = [
        (0.21 * cos(step * pi / 8), -0.12 * sin(step * pi / 8), 1.38 - 0.1 * sin(step * pi / 8)) for step in range(9)
    ]
    shapes.tube([(0.25, 0.05, 0.85), *stole, (-0.25, 0.05, 0.95)], 0.055, materials.stone(grain=30))
    shapes.ball(0.105, materials.lacquer((22, 12, 10)), (0, 0, 1.64))
    ring(0.09, 0.11, 0.025, materials.brass(GOLD), 1.655)
    with placed((0.14, 0, 1.82), (0, 0.4, 0), (0.035, 0.02, 0.17)):
        shapes.ball(1, materials.stone())
