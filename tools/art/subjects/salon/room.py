"""The observatory: a great round window between fluted columns, an inlaid floor, and the view."""

from itertools import pairwise
from math import pi, sin, tau
from random import uniform

import bpy
import numpy as np

from tools.art import materials, shapes
from tools.art.shapes import polar
from tools.art.studio import Studio
from tools.art.subjects.ports.noise import ease, noise
from tools.art.subjects.salon.parts import GOLD, fluted, marbled, placed, ring, wedge

WALL = 7.0
_WINDOW = 5.3
_WINDOW_HEIGHT = 3.3
_SKY = {
    -6: (255, 190, 110),
    0: (255, 170, 96),
    3: (196, 96, 106),
    6: (70, 72, 140),
    9: (36, 64, 122),
    18: (16, 28, 66),
}


def floor(wall: float = 18) -> None:
    """A sunburst of two marbles, with brass between. It ends at a wall so far behind its middle."""
    brass = materials.brass(GOLD)
    marbles = [marbled(pair, (7, 7, 7)) for pair in (((10, 14, 28), (22, 28, 48)), ((18, 36, 76), (34, 62, 116)))]
    turns = ((ray + 0.5) * tau / 48 for ray in range(49))
    ends = [polar(wall / max(sin(turn), wall / 18), turn) for turn in turns]
    for ray, (start, end) in enumerate(pairwise(ends)):
        shapes.mesh([shapes.ORIGIN, start, end], [(0, 1, 2)], marbles[ray % 2])
        shapes.tube([shapes.ORIGIN, start], 0.012, brass)
    for inner, outer in ((2.3, 2.42), (2.52, 2.56), (4.6, 4.72), (4.82, 4.86)):
        ring(inner, outer, 0.012, brass)


def _window() -> None:
    brass, lacquer = materials.brass(GOLD), materials.material((22, 36, 78), roughness=0.9)
    amber = materials.glow((255, 170, 70), 1.3)
    with placed((0, WALL, _WINDOW_HEIGHT), (pi / 2, 0, 0)):
        ring(_WINDOW + 0.3, 40, 0.1, lacquer)
        for start, width, height in ((0, 0.16, 0.3), (0.62, 0.14, 0.45), (0.9, 0.06, 0.35), (-0.75, 0.06, 0.1)):
            ring(_WINDOW + start, _WINDOW + start + width, height, brass)
        ring(_WINDOW + 0.1, _WINDOW + 0.7, 0.16, lacquer)
        for pane in range(72):
            turn = pane * tau / 72
            wedge(_WINDOW + 0.22, _WINDOW + 0.56, turn + 0.014, turn + 0.073, 0.2, amber if pane % 3 == 0 else brass)
            if pane % 3 == 0:
                shapes.tube([polar(_WINDOW - 0.72, turn + 0.043), polar(_WINDOW, turn + 0.043)], 0.03, brass)


def column(studio: Studio, x: float, y: float) -> None:
    """With a lamp like a fan of shells."""
    brass = materials.brass(GOLD)
    with placed((x, y, 0)):
        shapes.prism(fluted(0.62, 18), 16, materials.lacquer((26, 48, 100)))
        for radius, z, height in ((0.86, 0, 0.25), (0.76, 0.25, 0.2), (0.68, 0.45, 0.12), (0.66, 2.5, 0.1)):
            shapes.lathe([(radius, 0), (radius, height)], brass, (0, 0, z), bevel=0.03)
        for z in (7.2, 7.4, 7.6):
            ring(0.5, 0.68, 0.1, brass, z)
        with placed((0, -0.75, 2.6), (pi / 2, 0, 0)):
            for leaf in range(-2, 3):
                turn, reach = pi / 2 + leaf * 0.27, 1.25 - 0.22 * abs(leaf)
                wedge(
                    0.2, reach, turn - 0.105, turn + 0.105, 0.1, materials.glow((255, 184, 96), 1.5 - 0.3 * abs(leaf))
                )
                wedge(0.1, reach + 0.05, turn - 0.135, turn + 0.135, 0.06, brass)
            shapes.ball(0.22, brass)
        studio.lamp((0, -1.2, 4), 60, materials.LAMPLIGHT)


def _panelling(x: float) -> None:
    """Stepped bars of brass, between two columns."""
    brass = materials.brass(GOLD)
    for bar in range(-3, 4):
        shapes.box((0.05, 0.08, 6.6 - 0.6 * abs(bar)), brass, (x + bar * 0.22, WALL - 0.14, 0))


def _balustrade() -> None:
    brass = materials.brass(GOLD)
    for z in (0.3, 0.55, 0.95):
        shapes.tube([(-5, WALL - 0.1, z), (5, WALL - 0.1, z)], 0.045 if z > 0.9 else 0.02, brass)
    for post in range(-5, 6):
        shapes.box((0.06, 0.06, 0.95), brass, (post * 0.9, WALL - 0.1, 0))


def _sky_pixels(x: np.ndarray, z: np.ndarray) -> np.ndarray:
    """Dusk, with a poster's rays, stars and a ringed giant."""

    def rgb(colour: object) -> np.ndarray:
        return (np.float32(colour) / 255) ** 2.2

    height = z - 3 + 0.012 * x * x + 0.5 * noise(x / 9, z / 1.2, 3)
    sky = rgb(np.stack([np.interp(height, list(_SKY), levels) for levels in zip(*_SKY.values(), strict=True)], -1))
    sky *= 1 + 0.22 * ease(-0.2, 0.2, np.sin(30 * np.arctan2(z + 5, x)))[..., None]
    sky += (np.random.default_rng(4).random(x.shape) ** 2600 * ease(3, 10, z) * 1.4)[..., None]
    across, up = ((x - 5.6) * 0.92 + (z - 11.6) * 0.39) / 2.7, ((z - 11.6) * 0.92 - (x - 5.6) * 0.39) / 2.7
    out, orbit = np.hypot(across, up), np.hypot(across, up / 0.2)
    depth = np.sqrt(np.clip(1 - out**2, 0, 1))
    light = ease(-0.2, 1.0, -0.7 * across - 0.5 * up + 0.3 * depth) * (
        1 + 0.2 * noise(across / 9, (up + depth / 5) * 5, 5)
    )
    globe = ease(1, 0.99, out)[..., None]
    sky += (rgb((36, 52, 104)) + rgb((255, 206, 140)) * light[..., None] * 0.8 - sky) * globe
    rings = ease(1.25, 1.3, orbit) * ease(2.05, 2.0, orbit) * (0.55 + 0.2 * noise(orbit * 9, 0.5, 2))
    return sky + (rgb((255, 214, 170)) - sky) * (rings * ((up < 0) | (out > 1)) * ease(4, -1, across))[..., None]


def _sky() -> None:
    z, x = np.mgrid[-12:24:1100j, -24:24:1460j].astype(np.float32)
    image = bpy.data.images.new("sky", x.shape[1], x.shape[0], float_buffer=True)
    image.pixels.foreach_set(np.dstack([_sky_pixels(x, z), np.ones_like(x)]).astype(np.float32).ravel())
    made = materials.glow(strength=1)
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    place, texture, shine = (nodes.new(f"ShaderNode{kind}") for kind in ("TexCoord", "TexImage", "Emission"))
    texture.image, made.cycles.emission_sampling = image, "NONE"
    link(place.outputs["Generated"], texture.inputs["Vector"])
    link(texture.outputs["Color"], shine.inputs["Color"])
    link(shine.outputs[0], nodes["Material Output"].inputs["Surface"])
    sheet = shapes.mesh([(-24, -12, 0), (24, -12, 0), (24, 24, 0), (-24, 24, 0)], [(0, 1, 2, 3)], made, (0, 37, 0))
    sheet.rotation_euler, sheet.visible_shadow = (pi / 2, 0, 0), False


def _city() -> None:
    """Stepped towers, paler with distance."""
    lit = materials.glow((255, 204, 120), 2.2)
    for y, haze in ((34, (150, 76, 100)), (29, (66, 42, 90))):
        stone = materials.material((20, 20, 44), emission_color=materials.linear(haze), emission_strength=0.8)
        for index in range(-11, 12):
            x, wide = index * 1.15 + uniform(-0.3, 0.3), uniform(0.6, 1.0)
            top = uniform(-2.4, -0.6) + 3.6 * sin(abs(index) / 7) ** 2 * uniform(0.3, 1)
            for step in range(4):
                shapes.box((wide * (1 - step * 0.24), 0.5, 9 + step * 0.34), stone, (x, y, top - 9))
            shapes.lathe([(0.06, 0), (0.005, 1.0)], stone, (x, y, top + 1), 6)
            for _ in range(22):
                at = (x + round(uniform(-2, 2)) * wide / 6, y - 0.26, top - round(uniform(1, 16)) * 0.2)
                shapes.box((0.05, 0.01, 0.1), lit, at)


def observatory(studio: Studio) -> None:
    floor(WALL)
    _window()
    _balustrade()
    for x in (-10.7, -7.2, 7.2, 10.7):
        column(studio, x, WALL - 0.8)
    for x in (-14.6, -12.45, -8.95, 8.95):
        _panelling(x)
    _sky()
    _city()
