"""The logotype: chiselled letters of our own, whose O is a ringed planet, under a sunburst."""

from collections.abc import Sequence
from math import cos, dist, pi, radians, sin

from bpy.types import Material
from PIL import Image, ImageFilter

from tools.art import materials, shapes
from tools.art.shapes import polar
from tools.art.studio import Studio
from tools.art.subjects.salon.parts import placed, planet, ring
from tools.art.subjects.salon.pictures import softbox

Point = tuple[float, float]
Stroke = tuple[Sequence[Point], Sequence[Point]]
"""Its two edges. It rises to a ridge between them."""

_TALL = 1.3
_STEM = 0.21
_THIN = 0.12
_GAP = 0.075


def _upright(x: float, top: float = _TALL, foot: float = 0, lean: float = 0, width: float = _STEM) -> Stroke:
    return [(x, foot), (x + lean, top)], [(x + width, foot), (x + lean + width, top)]


def _level(y: float, left: float, right: float) -> Stroke:
    return [(left, y), (right, y)], [(left, y + _THIN), (right, y + _THIN)]


def _arc(centre: Point, across: float, up: float, start: float, end: float) -> Stroke:
    turns = [radians(start + (end - start) * step / 32) for step in range(33)]
    outer, inner = (
        [(centre[0] + wide * cos(turn), centre[1] + high * sin(turn)) for turn in turns]
        for wide, high in ((across, up), (across - _STEM, up - _THIN))
    )
    return outer, inner


def _joined(*strokes: Stroke) -> Stroke:
    return [point for edge, _ in strokes for point in edge], [point for _, edge in strokes for point in edge]


def _bowl(foot: float) -> Stroke:
    half = (_TALL - foot) / 2
    start, end = ([(0.05, _TALL)], [(0.05, _TALL - _THIN)]), ([(0.05, foot)], [(0.05, foot + _THIN)])
    return _joined(start, _arc((0.26, foot + half), 0.42, half, 90, -90), end)


_U = _joined(
    ([(0, _TALL)], [(_STEM, _TALL)]), _arc((0.37, 0.36), 0.37, 0.38, 180, 360), ([(0.74, _TALL)], [(0.53, _TALL)])
)
_C = (0.76, [_arc((0.56, _TALL / 2), 0.56, _TALL / 2 + 0.02, 66, 294)])
_LETTERS: list[tuple[float, list[Stroke]]] = [
    (0.68, [_upright(0), _bowl(0.42)]),
    (0.52, [_upright(0), _level(0, 0.04, 0.56)]),
    (0.74, [_U]),
    (0.68, [_upright(0.265), _level(_TALL - _THIN, 0, 0.74)]),
    (1.2, []),
    _C,
    (0.72, [_upright(0), _bowl(0.5), _upright(0.53, 0.58, lean=-0.3, width=0.23)]),
    (0.86, [_upright(0, lean=0.38, width=0.14), _upright(0.7, lean=-0.36, width=0.22), _level(0.28, 0.14, 0.74)]),
    (0.7, _C[1]),
    (
        0.84,
        [_upright(0.32, 0.66), _upright(0.32, foot=0.52, lean=-0.34), _upright(0.39, foot=0.52, lean=0.32, width=0.14)],
    ),
]


def _chisel(stroke: Stroke, made_of: Material) -> None:
    """Flat faces meet in a ridge, which slopes down at both ends."""
    left, right = stroke
    ridge = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, 0.3 * dist(a, b)) for a, b in zip(left, right, strict=True)]
    for end, before in ((0, 1), (-1, -2)):
        (x, y, z), (toward_x, toward_y, _z) = ridge[end], ridge[before]
        share = min(0.8, z * 1.2 / dist((x, y), (toward_x, toward_y)))
        ridge[end] = x + (toward_x - x) * share, y + (toward_y - y) * share, z
    shapes.loft([[(*a, 0), top, (*b, 0)] for a, top, b in zip(left, ridge, right, strict=True)], made_of)


def _word(gold: Material) -> float:
    """Returns how far the O lies from the middle."""
    x = -(sum(width + _GAP for width, _strokes in _LETTERS) - _GAP) / 2
    for width, strokes in _LETTERS:
        with placed((x, 0, 0)):
            for stroke in strokes:
                _chisel(stroke, gold)
        if not strokes:
            middle = x + width / 2
        x += width + _GAP
    with placed((middle, _TALL / 2, 0)):
        shapes.tube([polar(0.56, step * pi / 32) for step in range(64)], 0.075, gold, closed=True)
        with placed((0, 0, 0), (-pi / 2, 0, 0)):
            planet("neptune", 0.5, (0, 0, 0))
        with placed((0, 0, 0), (-1.25, 0, 0.5)):
            ring(0.72, 0.93, 0.035, gold)
    return middle


def _ornament(gold: Material, middle: float) -> None:
    with placed((middle, _TALL / 2, -0.3)):
        for ray in range(-7, 8):
            turn = pi / 2 + ray * 0.15
            start, reach = 0.76 / sin(turn), (1.42 - 0.055 * abs(ray) - 0.2 * (ray % 2)) / sin(turn) ** 0.85
            edges = ([polar(start, turn + side * 0.04)[:2], polar(reach, turn + side * 0.002)[:2]] for side in (-1, 1))
            _chisel(tuple(edges), gold)
    for y, reach in ((-0.2, 4.2), (-0.31, 3.3)):
        for side in (-1, 1):
            ends = (middle + side * 0.85, side * reach)
            _chisel(([(x, y) for x in ends], [(x, y + 0.055) for x in ends]), gold)


def shadowed(picture: Image.Image, reach: float) -> Image.Image:
    """Over a soft, dark copy of itself."""
    shadow = Image.new("RGBA", picture.size, (2, 3, 12, 0))
    soft = picture.getchannel("A").filter(ImageFilter.GaussianBlur(reach)).point(lambda level: min(235, level * 2))
    shadow.putalpha(soft.transform(soft.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -reach * 0.6)))
    return Image.alpha_composite(shadow, picture)


def bake(studio: Studio) -> None:
    studio.clear((1320, 390), 24)
    studio.look_down(8.8, 0, (0, 0.83, 0))
    studio.sky((255, 210, 140), 0.4)
    gold = materials.material((255, 216, 124), metallic=0.85, roughness=0.38)
    _ornament(gold, _word(gold))
    softbox(studio, (-7, 7, 5), (0, 0, 0), 1500, (255, 240, 210), 8)
    softbox(studio, (0, 6, 8), (0, 0, 0), 900, (255, 240, 210), 8)
    softbox(studio, (8, -4, 4), (0, 0, 0), 160, (255, 190, 110), 8)
    picture = studio.render()
    studio.save(shadowed(picture, picture.width / 220), "salon/logo.webp")
