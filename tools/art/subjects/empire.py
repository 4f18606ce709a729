"""Micro Space Empire's war table, a lacquer chart inlaid with brass, and the mounts that its stars are set in."""

from math import cos, pi, radians, sin, tau

import numpy as np
from bpy.types import Material
from PIL import Image, ImageChops, ImageFilter

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import polar
from tools.art.studio import Studio
from tools.art.subjects.pieces import kit
from tools.art.subjects.pieces.lighting import light

_SIZE = (106.8, 74.4)
"""In tens of the stage's units. The origin is the Home World."""
_MIDDLE = (10.6, -1.0)
_PIXELS = 20
_TILES = (4, 2)
_RING = 30.2
_SQUASH = 0.8
_NEAR = [
    (_RING * cos(radians(bearing)), _RING * _SQUASH * sin(radians(bearing)))
    for bearing in (26, 79, 133, 180, -133, -82, -24)
]
_DISTANT = [(48.6, 23.6), (52, 0), (48.6, -23.6)]
_GATE = (40.6, 0)
_KEY = (-0.7, 0.8, 0.75)
_MOUNT = 15
"""The width of a mount's picture."""


def _guilloche(colour: Colour) -> Material:
    return materials.material(colour, metallic=0.75, roughness=0.42)


def _pleats(inner: float, outer: float, count: int, depth: float, made_of: Material, z: float = 0) -> None:
    """A sunburst, folded like a fan, so that each ray takes the light differently."""
    rays = range(2 * count)
    points = [
        polar(r, ray * pi / count, z - depth * r * pi / count * (ray % 2)) for ray in rays for r in (inner, outer)
    ]
    faces = [[(2 * ray + corner) % len(points) for corner in (0, 1, 3, 2)] for ray in rays]
    shapes.mesh(points, faces, made_of).data.shade_flat()


def _bead(radius: float, thick: float, z: float, made_of: Material) -> None:
    shapes.tube([(x, y, z) for x, y in shapes.circle(radius, 192)], thick, made_of, closed=True)


def _dial(brass: Material) -> None:
    """A faint sunburst of lacquer, and the orbit of the near stars."""
    _pleats(1, 90, 48, 0.035, _guilloche((40, 54, 118)))
    _bead(_RING, 0.13, 0.2, brass)


def _lane(start: tuple[float, float], end: tuple[float, float], brass: Material) -> None:
    """A wire, along which lamps run when its star is held."""
    shapes.tube([(*start, 0.2), (*end, 0.2)], 0.09, brass)


def _throne(brass: Material) -> None:
    """The Home World's seat."""
    kit.disc(12, 0.7, materials.material((14, 26, 74), roughness=0.5))
    for radius, thick in ((12, 0.24), (5.6, 0.3)):
        _bead(radius, thick, 0.8, brass)


def _frame(brass: Material) -> None:
    x, y, cut = _SIZE[0] / 2 - 0.15, _SIZE[1] / 2 - 0.15, 0.1
    corners = [(x, y - cut), (x - cut, y), (cut - x, y), (-x, y - cut)]
    shapes.tube([(side * a, side * b, 0.3) for side in kit.SIDES for a, b in corners], 0.2, brass, closed=True)


def _light(studio: Studio) -> None:
    light(studio, _KEY)
    studio.scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0.7
    studio.lamp((-14, 16, 46), 30_000, radius=12)


def _graded(picture: Image.Image) -> Image.Image:
    """The Home World lights the lacquer, which falls off into the night. Brass keeps its brilliance."""
    y, x = np.indices(picture.size[::-1]) / np.reshape(picture.size[::-1], (2, 1, 1)) - np.reshape(
        _share((0, 0))[::-1], (2, 1, 1)
    )
    out = np.hypot(x / 0.42, y / 0.5)[..., None]
    pixels = np.asarray(picture.convert("RGB"), float)
    gleam = (pixels[..., :1] / 255) ** 2 * 0.7
    pixels = (
        pixels * np.minimum(1, gleam + 0.14 + 0.8 * np.exp(-(out**2)))
        + np.exp(-((out / 0.45) ** 2)) * (8, 34, 50)
        + (5, 7, 14)
    )
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _share(point: tuple[float, float]) -> tuple[float, float]:
    return round(0.5 + (point[0] - _MIDDLE[0]) / _SIZE[0], 4), round(0.5 - (point[1] - _MIDDLE[1]) / _SIZE[1], 4)


def table(studio: Studio) -> None:
    """In tiles, each of which loads within a frame."""
    studio.clear((round(_SIZE[0] * _PIXELS), round(_SIZE[1] * _PIXELS)), 6, transparent=False)
    _light(studio)
    brass = materials.material((230, 180, 100), 0.3, 0.12, metallic=0.9, roughness=0.35)
    with kit.group(scale=(1, _SQUASH, 1)):
        _dial(brass)
    for start, end in (*(((0, 0), star) for star in (*_NEAR, _GATE)), *((_GATE, star) for star in _DISTANT)):
        _lane(start, end, brass)
    kit.egg((0.9, 0.9, 0.6), brass, (*_GATE, 0.4))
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
                *(polar(4.3, turn)[:2] for turn in kit.steps(-0.1, 1.1, 6)),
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
    """A ring of the empire's light."""
    kit.hoop(4.75, 0.2, materials.glow((40, 170, 255), 1.2), (0, 0, 0.7))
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
