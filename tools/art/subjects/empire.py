"""Micro Space Empire's war table, an astrolabe in a brass frame, and the mounts that its stars are set in."""

from math import atan2, cos, dist, pi, radians, sin, tau
from random import Random

import numpy as np
from bpy.types import Material
from PIL import Image, ImageChops, ImageFilter

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.studio import Studio
from tools.art.subjects.pieces import kit
from tools.art.subjects.pieces.lighting import light

_SIZE = (106.8, 74.4)
"""In tens of the stage's units. The origin is the Home World."""
_MIDDLE = (10.6, -1.0)
_PIXELS = 20
_TILES = (4, 2)
_RING, _FRONTIER = 30.2, 40.6
_SQUASH = 0.8
_NEAR = [
    (_RING * cos(radians(bearing)), _RING * _SQUASH * sin(radians(bearing)))
    for bearing in (26, 79, 133, 180, -133, -82, -24)
]
_DISTANT = [(48.6, 23.6), (52, 0), (48.6, -23.6)]
_GATE = (_FRONTIER, 0)
_KEY = (-0.7, 0.8, 0.75)
_MOUNT = 15
"""The width of a mount's picture."""


def _polar(radius: float, turn: float, z: float = 0) -> shapes.Point3:
    return radius * cos(turn), radius * sin(turn), z


def _guilloche(colour: Colour) -> Material:
    return materials.material(colour, metallic=0.75, roughness=0.42)


def _pleats(inner: float, outer: float, count: int, depth: float, made_of: Material, z: float = 0) -> None:
    """A sunburst, folded like a fan, so that each ray takes the light differently."""
    rays = range(2 * count)
    points = [
        _polar(r, ray * pi / count, z - depth * r * pi / count * (ray % 2)) for ray in rays for r in (inner, outer)
    ]
    faces = [[(2 * ray + corner) % len(points) for corner in (0, 1, 3, 2)] for ray in rays]
    shapes.mesh(points, faces, made_of).data.shade_flat()


def _band(inner: float, outer: float, height: float, made_of: Material, edge: float = 0.2) -> None:
    profile = [
        (outer, 0),
        (outer, height - edge),
        (outer - edge, height),
        (inner + edge, height),
        (inner, height - edge),
        (inner, 0),
    ]
    shapes.lathe([*profile, profile[0]], made_of, sides=192)


def _bead(radius: float, thick: float, z: float, made_of: Material) -> None:
    shapes.tube([(x, y, z) for x, y in shapes.circle(radius, 192)], thick, made_of, closed=True)


def _scale(radius: float, reach: float, count: int, z: float, made_of: Material, thick: float = 0.08) -> None:
    for tick in range(count):
        long = reach * (1 if tick % 5 == 0 else 0.5)
        shapes.tube(
            [_polar(r, tick * tau / count, z) for r in (radius, radius + long)],
            thick * (1.5 if tick % 5 == 0 else 1),
            made_of,
        )


def _spark(at: tuple[float, float], size: float, made_of: Material) -> None:
    points = [_polar(size * (0.3 if k % 2 else 1), k * tau / 8) for k in range(8)]
    shapes.mesh(
        [*points, (0, 0, size * 0.3)], [(k, (k + 1) % 8, 8) for k in range(8)], made_of, (*at, 0.05)
    ).data.shade_flat()


def _gear(at: tuple[float, float], radius: float, z: float, made_of: Material) -> None:
    teeth = round(radius * 5)
    with kit.group((*at, z)):
        _teeth(radius, teeth, 0.3, made_of)
        _band(radius * 0.76, radius, 0.4, made_of, 0.12)
        _bead(radius * 0.86, radius * 0.09, 0.35, made_of)
        for spoke in range(6):
            kit.limb(_polar(0, 0, 0.1), _polar(radius * 0.8, spoke * tau / 6 + 0.3, 0.1), (0.45, 0.25), made_of)
        kit.egg((1.1, 1.1, 0.7), made_of, (0, 0, 0.2))


def _teeth(radius: float, count: int, height: float, made_of: Material) -> None:
    for tooth in range(count):
        with kit.group(turn=(0, 0, tooth * tau / count)):
            shapes.prism([(-0.2, -0.4), (0.7, -0.2), (0.7, 0.2), (-0.2, 0.4)], height, made_of, (radius, 0, 0), 0.08)


def _dial(brass: Material, bronze: Material) -> None:
    """The ring of the near stars, and the toothed frontier that only starbases reach beyond."""
    _pleats(1, _FRONTIER, 72, 0.06, _guilloche((40, 54, 118)))
    for side in range(6):
        with kit.group(_polar(18.6, side * tau / 6 + pi / 6)):
            _bead(9.2, 0.11, 0, bronze)
    _band(_RING - 1.9, _RING + 1.9, 0.3, materials.material((10, 16, 52), roughness=0.6))
    for radius in (_RING - 2, _RING + 2):
        _bead(radius, 0.24, 0.3, brass)
    _scale(_RING - 1.8, 2.2, 180, 0.3, brass)
    _band(_FRONTIER - 2.2, _FRONTIER, 0.7, bronze, 0.45)
    _scale(_FRONTIER - 1.75, 1.3, 240, 0.68, materials.material((50, 28, 12)), 0.07)
    _teeth(_FRONTIER, 168, 0.45, brass)
    for radius, thick in ((_FRONTIER - 2.3, 0.42), (_FRONTIER - 0.15, 0.3)):
        _bead(radius, thick, 0.6, brass)
    for turn in range(36):
        _spark(_polar(35, (turn + 0.5) * tau / 36)[:2], 0.5 if turn % 2 else 0.95, bronze if turn % 2 else brass)


def _beyond(brass: Material, bronze: Material) -> None:
    """Rippled plum lacquer, inlaid with constellations."""
    ripples = [(30 + step * 0.45, -0.5 + 0.06 * cos(step * pi / 2)) for step in range(130)]
    with kit.group(scale=(1, _SQUASH, 1)):
        shapes.lathe([*ripples[::-1], (30, -2), (ripples[-1][0], -2), ripples[-1]], _guilloche((56, 40, 82)), sides=192)
    rng = Random(4)
    figures = (
        [(58, 32), (60.4, 26), (57.5, 18), (60, 12), (54, 10.5), (47, 12.5)],
        [(45, -12), (51, -14.5), (56.5, -11), (60, -17), (57, -22), (59.5, -29)],
        [(27, 32.5), (33, 30), (38, 32.6), (40, 27), (36.5, 23.5)],
        [(28, -32.5), (34.5, -29), (36.5, -24), (40.5, -31), (45, -33)],
    )
    with kit.group((0, 0, -0.45)):
        for figure in figures:
            shapes.tube([(x, y, 0) for x, y in figure], 0.1, bronze)
            for star in figure:
                _spark(star, rng.uniform(0.7, 1.3), brass)
    for side in kit.SIDES:
        _gear((-32.6, 28 * side - 0.6), 4.7, -0.4, bronze)
        _gear((-38.6, 21.8 * side - 0.6), 3, -0.4, bronze)


def _lane(start: tuple[float, float], end: tuple[float, float], brass: Material) -> None:
    """A groove between rails, which lights up when its star is held."""
    length = dist(start, end)
    with kit.group((*start, 0.05), (0, 0, atan2(end[1] - start[1], end[0] - start[0]))):
        shapes.box((length, 1.3, 0.4), materials.material((6, 10, 30), roughness=0.7), (length / 2, 0, 0))
        for side in kit.SIDES:
            shapes.tube([(0, 0.72 * side, 0.4), (length, 0.72 * side, 0.4)], 0.17, brass)


def _throne(brass: Material) -> None:
    """The Home World's seat: a compass rose within a fluted ring."""
    kit.disc(12, 0.7, materials.material((8, 14, 44), roughness=0.6))
    with kit.group((0, 0, 0.7)):
        _pleats(1, 11.2, 32, 0.3, _guilloche((30, 44, 84)), 0.4)
        _pleats(11, 12.4, 60, 0.9, brass, 0.7)
        for radius, thick in ((11, 0.22), (12.5, 0.3), (5.6, 0.45)):
            _bead(radius, thick, 0.6, brass)
        for point in range(16):
            with kit.group((0, 0, 0.45), (0, 0, point * tau / 16)):
                tip = 7.2 if point % 2 else 8.6
                shapes.mesh([(5.4, -0.7, 0), (tip, 0, 0), (5.4, 0.7, 0), (5.4, 0, 0.5)], [(0, 1, 3), (1, 2, 3)], brass)


def _frame(brass: Material) -> None:
    half = [side / 2 for side in _SIZE]
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))

    def moulding(profile: shapes.Outline, made_of: Material) -> None:
        rings = [[(x * (half[0] - inset), y * (half[1] - inset), z) for x, y in corners] for inset, z in profile]
        shapes.loft([*rings, rings[0]], made_of)

    moulding([(-0.2, 0), (0, 1.4), (0.3, 1.8), (0.6, 1.8), (0.85, 1.5), (0.85, 0)], brass)
    moulding([(0.8, 0), (0.8, 1.3), (1.9, 1.3), (1.9, 0)], materials.material((16, 24, 72), roughness=0.5))
    moulding([(1.8, 0), (1.8, 1.4), (2, 1.6), (2.2, 1.5), (2.6, 0.9), (2.6, 0)], brass)
    studs = [(x, side * (half[1] - 1.33), 1.3) for x in kit.steps(2 - half[0], half[0] - 2, 70) for side in kit.SIDES]
    studs += [(side * (half[0] - 1.33), y, 1.3) for y in kit.steps(2 - half[1], half[1] - 2, 48) for side in kit.SIDES]
    kit.rivets(studs, 0.33, brass)
    for x, y in corners:
        with kit.group((x * (half[0] - 0.6), y * (half[1] - 0.6), 2)):
            _pleats(0.5, 6.2, 24, 1.1, brass, 0.5)
            _bead(6.3, 0.3, 0.3, brass)
            kit.egg((2.7, 2.7, 1.2), kit.enamel((30, 130, 200)), (0, 0, 0.5))
            _bead(2.8, 0.28, 0.7, brass)


def _light(studio: Studio) -> None:
    light(studio, _KEY)
    studio.scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0.7
    studio.lamp((-22, 26, 46), 30_000, radius=12)
    studio.lamp((56, -20, 30), 7_000, radius=8)


def _graded(picture: Image.Image) -> Image.Image:
    """A pool of lamplight, which falls off into blue shade."""
    y, x = np.indices(picture.size[::-1]) / picture.width
    pool = np.exp(-((x - 0.34) ** 2 + (y - 0.26) ** 2) / 0.2)[..., None]
    pixels = np.asarray(picture.convert("RGB"), float)
    pixels += (pixels.mean(axis=2, keepdims=True) - pixels) * 0.12
    # Highlights keep their brilliance in the shade.
    gleam = (pixels.mean(axis=2, keepdims=True) / 255) ** 3 * 0.45
    pixels = pixels * (gleam + (0.6, 0.62, 0.68) + pool * (0.35, 0.33, 0.23)) + (3, 5, 7)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _share(point: tuple[float, float]) -> tuple[float, float]:
    return round(0.5 + (point[0] - _MIDDLE[0]) / _SIZE[0], 4), round(0.5 - (point[1] - _MIDDLE[1]) / _SIZE[1], 4)


def table(studio: Studio) -> None:
    """In tiles, each of which loads within a frame."""
    studio.clear((round(_SIZE[0] * _PIXELS), round(_SIZE[1] * _PIXELS)), 6, transparent=False)
    _light(studio)
    brass = materials.material((255, 208, 128), 0.3, 0.12, metallic=1.0, roughness=0.2)
    bronze = materials.material((190, 140, 84), 0.55, 0.2, metallic=1.0, roughness=0.27)
    with kit.group(scale=(1, _SQUASH, 1)):
        _dial(brass, bronze)
    _beyond(brass, bronze)
    for start, end in (*(((0, 0), star) for star in (*_NEAR, _GATE)), *((_GATE, star) for star in _DISTANT)):
        _lane(start, end, brass)
    with kit.group((*_GATE, 0.8)):
        _pleats(0.5, 2.7, 16, 0.9, brass, 0.5)
        kit.egg((1.4, 1.4, 0.9), kit.enamel((150, 70, 220)), (0, 0, 0.5))
    _throne(brass)
    with kit.group((*_MIDDLE, 0)):
        _frame(brass)
    studio.look_down(_SIZE[0], 0, (*_MIDDLE, 0))
    picture = _graded(studio.render())
    width, height = (side // count for side, count in zip(picture.size, _TILES, strict=True))
    places = {
        "home": _share((0, 0)),
        "gate": _share(_GATE),
        "near": [*map(_share, _NEAR)],
        "distant": [*map(_share, _DISTANT)],
    }
    for index, (row, column) in enumerate(np.ndindex(_TILES[::-1])):
        tile = picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        studio.save(tile, name := f"empire/table-{index}.jpg", None if index else {"tiles": _TILES, **places})
        # It is rendered at twice its usual size, so it can be packed tighter than the studio does.
        tile.save(studio.folder / name, quality=80, optimize=True)


def _setting(brass: Material) -> None:
    """A dark lens in a brass bezel."""
    kit.egg((4, 4, 0.5), materials.material((4, 6, 22), roughness=0.8), (0, 0, 0.9))
    kit.hoop(4.05, 0.32, brass, (0, 0, 1.1))


def _sealed(brass: Material) -> None:
    """An iris, shut over the star."""
    steel = materials.material((84, 92, 140), metallic=0.9, roughness=0.36)
    kit.disc(5, 0.7, materials.lacquer())
    for blade in range(9):
        with kit.group((0, 0, 0.95), (0.12, 0, blade * tau / 9)):
            edge = [
                (0.62, -0.3),
                (2.6, -0.75),
                *(_polar(4.3, turn)[:2] for turn in kit.steps(-0.1, 1.1, 6)),
                (0.9, 1.6),
            ]
            shapes.prism(edge, 0.06, steel)
            shapes.tube([(x, y, 0.08) for x, y in kit.spline([edge[0], edge[-1], edge[-2]]).tolist()], 0.08, brass)
    _pleats(4.2, 5.2, 36, 0.9, brass, 1.6)
    kit.hoop(4.2, 0.22, brass, (0, 0, 1.6))


def _hostile(brass: Material) -> None:
    """A crown of red spikes."""
    paint = kit.enamel((232, 70, 40), 0.3)
    for spike in range(12):
        with kit.group((0, 0, 0.4), (0, 0, spike * tau / 12)):
            points = [(3.9, -1.1, 0), (6.7, 0, 0), (3.9, 1.1, 0), (3.9, 0, 0.8)]
            shapes.mesh(points, [(0, 1, 3), (1, 2, 3)], paint)
            shapes.tube(points[:3], 0.11, brass)
    _setting(brass)


def _held(brass: Material) -> None:
    """A round collar of the empire's enamel."""
    _pleats(4, 6, 16, 0.35, kit.enamel((30, 170, 240), 0.3), 0.8)
    for ray in range(16):
        shapes.tube([_polar(radius, ray * tau / 16, 0.8) for radius in (4, 6)], 0.09, brass)
    kit.hoop(6, 0.3, brass, (0, 0, 0.7))
    _setting(brass)


def mounts(studio: Studio) -> None:
    kinds = {"sealed": _sealed, "hostile": _hostile, "held": _held}
    studio.clear((_MOUNT * 22 * len(kinds), _MOUNT * 22), 24)
    light(studio, _KEY)
    for index, build in enumerate(kinds.values()):
        with kit.group(((index - 1) * _MOUNT, 0, 0)):
            build(kit.brass())
    studio.look_down(_MOUNT * len(kinds), 0)
    row = studio.render()
    for index, name in enumerate(kinds):
        mount = row.crop((index * row.height, 0, (index + 1) * row.height, row.height))
        studio.save(_with_shadow(mount), f"empire/mount-{name}.webp")


def _with_shadow(picture: Image.Image) -> Image.Image:
    shadow, reach = Image.new("RGBA", picture.size, (2, 2, 12, 0)), picture.width // 40
    opacity = ImageChops.offset(picture.getchannel("A"), reach // 2, reach)
    shadow.putalpha(opacity.filter(ImageFilter.GaussianBlur(reach * 0.7)))
    return Image.alpha_composite(shadow, picture)


def bake(studio: Studio, parts: list[str]) -> None:
    for part in (table, mounts):
        if not parts or part.__name__ in parts:
            part(studio)
