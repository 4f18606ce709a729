"""Dice as lit solids of ivory and gold, seen from above."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector3

from sprites import scripts, theme
from sprites.pixels import code, from_shapes, stamp

FONT = scripts.FOLDER / "BarlowSemiCondensed-Bold.ttf"
IVORY = (255, 250, 234)
SHADED = (138, 122, 112)
LIGHT = Vector3(-0.3, -0.4, 0.87)
REACH = 1.5
"""Half the width of the picture, where half the width of the die at rest is 1."""
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


class Face(NamedTuple):
    normal: Vector3
    down: Vector3


def _cube() -> list[Face]:
    near = [Face(Vector3(0, 0, 1), Vector3(0, 1, 0)), Face(Vector3(1, 0, 0), Vector3(0, 1, 0))]
    return [*near, Face(Vector3(0, 1, 0), Vector3(1, 0, 0))]


def _dodecahedron() -> list[Face]:
    top, bend = Face(Vector3(0, 0, 1), Vector3(0, 1, 0)), -math.degrees(math.atan(2))
    beside = Face(top.normal.rotate_x(bend), -top.down.rotate_x(bend))
    return [top, *(Face(beside.normal.rotate_z(72 * n), beside.down.rotate_z(72 * n)) for n in range(5))]


class Solid(NamedTuple):
    faces: list[Face]
    """One of each opposite pair, the top one first."""
    corners: int
    depth: float
    """From the die's centre to a face's."""
    radius: float
    """From a face's centre to its corners."""
    bevel: float


SOLIDS = {6: Solid(_cube(), 4, 0.74, 0.74 * math.sqrt(2), 0.42), 12: Solid(_dodecahedron(), 5, 0.76, 0.58, 0.08)}


def check(value: int, sides: int) -> None:
    if sides not in SOLIDS or not 1 <= value <= sides:
        raise ValueError(f"A die has 6 or 12 sides and shows one of them, not {value} of {sides}.")


def draw_die(value: int, sides: int, size: int, roll: float = 0, course: float = 0, twist: float = 0) -> Surface:
    """The die, rolled by `roll` radians along the direction `course` and twisted; with neither, `value` is upright."""
    solid, axis = SOLIDS[sides], Vector3(-math.sin(course), math.cos(course), 0)
    others = [n for n in range(1, sides // 2 + 1) if n not in (value, sides + 1 - value)]
    shown = []
    for face, number in zip(solid.faces, (value, *others), strict=True):
        normal, down = (vector.rotate_z_rad(twist).rotate_rad(roll, axis) for vector in face)
        shown.append((Face(normal, down), number) if normal.z >= 0 else (Face(-normal, -down), sides + 1 - number))
    outline = "M" + "L".join(_corner(solid, n) for n in range(solid.corners)) + "Z"
    edges = plates = ""
    for face, number in shown:
        if face.normal.z < 0.03:
            continue
        right, centre = face.down.cross(face.normal), face.normal * solid.depth
        corners = [
            centre + face.down.rotate(360 * (n + 0.5) / solid.corners, face.normal) * solid.radius
            for n in range(solid.corners)
        ]
        edges += '<path d="M' + "L".join(f"{corner.x * 100:.1f} {corner.y * 100:.1f}" for corner in corners) + 'Z"/>'
        centre *= 100 + 30 * solid.bevel
        matrix = " ".join(f"{n:.3f}" for n in (right.x, right.y, face.down.x, face.down.y, centre.x, centre.y))
        paint = code(theme.mix(SHADED, IVORY, min(1, max(0, face.normal.dot(LIGHT) * 1.15))))
        plates += f'<g transform="matrix({matrix})">'
        plates += f'<path d="{outline}" fill="{paint}" stroke="{paint}" stroke-width="{solid.bevel * 80}"/>'
        if sides == 6:
            plates += "".join(
                f'<circle cx="{x * 44}" cy="{y * 46}" r="16.5" fill="{code(theme.PANEL)}"/>' for x, y in PIPS[number]
            )
        plates += "</g>"
    gold = code(theme.mix(theme.GOLD, theme.OLD_GOLD, 0.3))
    shapes = f'<g fill="{gold}" stroke="{gold}" stroke-width="{solid.bevel * 100 + 6}">{edges}</g>{plates}'
    width = size + 2 * math.ceil(size * (REACH - 1) / 2)
    picture = from_shapes(shapes, width, 100 * width / size)
    if sides == 12:
        for face, number in shown:
            if face.normal.z > 0.6:
                _print_numeral(picture, number, face, size)
    return picture


def _corner(solid: Solid, n: int) -> str:
    """A corner of a face's ivory plate, which lies inside the gold edge."""
    angle, radius = math.tau * (n + 0.5) / solid.corners, solid.radius * 90
    return f"{math.sin(angle) * radius:.1f} {math.cos(angle) * radius:.1f}"


def _print_numeral(picture: Surface, number: int, face: Face, size: int) -> None:
    """SVG text is not drawn by pygame, so the numeral is squeezed and turned onto its face."""
    numeral, right = _numeral(number, size), face.down.cross(face.normal)
    if face.normal.z < 0.9999 or face.down.y < 0.9999:
        squeezed = (numeral.width * right.xy.length(), numeral.height * face.down.xy.length())
        numeral = pygame.transform.smoothscale(numeral, squeezed)
        numeral = pygame.transform.rotozoom(numeral, math.degrees(math.atan2(face.down.x, face.down.y)), 1)
    centre = face.normal * (SOLIDS[12].depth * size / 2)
    stamp(picture, numeral, picture.width / 2 + centre.x, picture.height / 2 + centre.y)


@lru_cache(maxsize=48)
def _numeral(number: int, size: int) -> Surface:
    pygame.font.init()
    text = pygame.font.Font(FONT, max(4, round(size * (0.5 if number < 10 else 0.43)))).render(
        str(number), True, theme.PANEL
    )
    return text.subsurface(text.get_bounding_rect()).copy()
