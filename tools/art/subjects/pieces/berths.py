"""A ship in port: its hull, and in a picture of their own the legs and the stair that it stands with."""

from collections.abc import Sequence
from math import atan2

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.art import materials, shapes
from tools.art.studio import Studio
from tools.art.subjects.pieces import kit
from tools.art.subjects.pieces.lighting import light
from tools.art.subjects.pieces.liners import LINERS
from tools.art.subjects.pieces.photographs import SLANT, extent

_FLOOR = -24
_LEGS = {
    "imperial": ((-26, 15, -5), (22, 4, -5)),
    "galactica": ((-14, 5, -5), (14, 15, -4)),
    "cosmos": ((-24, 4, -4), (8, 6, -8)),
    "horizon": ((-28, 27, -8), (8, 27, -9)),
}
"""Where the legs of one side leave the hull."""
_STEPS = 11
_GOING = Vector((0.8, -0.6, 0))
"""The way that the stair descends."""


def _leg(hip: Vector, lean: Vector) -> Vector:
    """A telescopic strut with a brace, on a stepped pad. Gives the pad's place."""
    brass, steel = kit.brass(), materials.material((206, 210, 226), metallic=1.0, roughness=0.25)
    pad = Vector((hip.x + lean.x, hip.y + lean.y, _FLOOR))
    ankle = pad + Vector((0, 0, 2.2))
    knee = hip.lerp(ankle, 0.58)
    kit.limb(hip, knee, (1.9, 1.25), brass)
    kit.limb(knee, ankle, (0.7, 0.7), steel)
    kit.limb(hip - Vector((lean.x * 1.1, 0, -2)), knee, (0.5, 0.5), brass)
    shapes.ball(1.5, kit.enamel(materials.MIDNIGHT), tuple(knee), 16)
    shapes.lathe([(3.8, 0), (3.8, 0.6), (2.8, 0.9), (2.6, 1.5), (1.3, 2.4), (0, 2.8)], brass, tuple(pad), 24)
    return pad


def _stair(sill: Vector) -> Vector:
    """Carpeted, with its rail on the far side, so that the door stays in sight. Gives its foot."""
    brass, carpet, ivory = kit.brass(), kit.cloth((190, 30, 50)), kit.enamel(materials.IVORY, 0)
    top, rise = sill + Vector((0, -2.4, 0)), (sill.z - _FLOOR) / _STEPS
    shapes.box((6.4, 6, 0.7), brass, tuple(top - Vector((0, 0, 0.7))), 0.2)
    with kit.group(tuple(top), (0, 0, atan2(_GOING.y, _GOING.x))):
        for step in range(1, _STEPS + 1):
            at = 1.4 + step * rise, 0, -step * rise
            shapes.box((rise + 0.3, 6, rise * 0.95), ivory, at, 0.12)
            shapes.box((rise + 0.5, 3.8, rise * 0.95 + 0.1), carpet, at)
        end = 2.6 + _STEPS * rise
        for side in kit.SIDES:
            shapes.tube([(1.6, 3.1 * side, -1.2), (end, 3.1 * side, 0.4 - _STEPS * rise)], 0.55, brass)
        posts = [(3.2 + (end - 4) * share, 3.1, -rise * (1 + (_STEPS - 1) * share)) for share in kit.steps(0, 1, 5)]
        for x, y, z in posts:
            shapes.tube([(x, y, z), (x, y, z + 6)], 0.22, brass)
        shapes.tube([(x, y, z + 6) for x, y, z in posts], 0.34, brass)
        shapes.ball(0.9, materials.glow(strength=2), (posts[-1][0], 3.1, posts[-1][2] + 6.8), 16)
    return Vector((top.x, top.y, _FLOOR)) + _GOING * (end + 1)


def _grounded(stand: Image.Image, mirrored: Image.Image, feet: Sequence[tuple[float, float]]) -> Image.Image:
    """Over its reflection in the quay, and a contact shadow under each foot."""
    fade = np.interp(np.arange(stand.height), (min(y for _x, y in feet), stand.height - 4), (150, 0))
    mask = Image.fromarray(np.tile(fade[:, None], stand.width).astype(np.uint8))
    mirrored.putalpha(ImageChops.multiply(mirrored.getchannel("A"), mask))
    shadows, reach = Image.new("RGBA", stand.size, (4, 4, 16, 0)), stand.width / 22
    for x, y in feet:
        ImageDraw.Draw(shadows).ellipse((x - reach, y - reach / 5, x + reach * 1.2, y + reach / 3.4), (4, 4, 16, 220))
    floor = Image.alpha_composite(
        *(each.filter(ImageFilter.GaussianBlur(blur)) for each, blur in ((shadows, 4), (mirrored, 1.5)))
    )
    return Image.alpha_composite(floor, stand)


def berthed(studio: Studio, name: str) -> None:
    """It is turned and heeled a little toward the camera, to show its plan. Anchors are shares of the hull."""
    studio.clear((900, 600), 16)
    light(studio)
    with kit.group(turn=(0.2, 0, -0.2)) as ship:
        finish = LINERS[name]()
    studio.look_down(120, SLANT, (0, 0, -9))
    whole = studio.render()
    left, top, _right, _bottom = extent(whole)
    hull = whole.crop(extent(whole))

    def pixel(point: Sequence[float]) -> tuple[float, float]:
        x, y = studio.seen_at(point)
        return x * whole.width, y * whole.height

    def share(x: float, y: float) -> tuple[float, float]:
        return round((x - left) / hull.width, 4), round((y - top) / hull.height, 4)

    bpy.context.view_layer.update()
    place = ship.matrix_world.copy()
    for part in ship.children_recursive:
        part.is_holdout = True
    with kit.group() as gear:
        hips = [(x, y * side, z) for x, y, z in _LEGS[name] for side in kit.SIDES]
        feet = [
            _leg(place @ Vector(hip), Vector((-7 if hip[0] < 0 else 3, hip[1] / abs(hip[1]) * 5, 0))) for hip in hips
        ]
        feet.append(_stair(place @ Vector(finish.hatch)))
    studio.scene.cycles.samples = 8
    upright = studio.render()
    gear.scale.z, gear.location.z = -1, 2 * _FLOOR
    stand = _grounded(upright, studio.render(), [*map(pixel, feet)])
    box = extent(stand)
    engine = min((mouth for mouth, _radius in finish.nozzles), key=lambda mouth: mouth[1])
    points = {
        "hatch": place @ Vector(finish.hatch),
        "engine": place @ Vector(engine),
        "foot": feet[-1],
        "floor": (0, -6, _FLOOR),
    }
    anchors = {"size": hull.size, "stand": [share(*box[:2]), share(*box[2:])]}
    studio.save(hull, f"pieces/berthed-{name}.webp", anchors | {key: share(*pixel(at)) for key, at in points.items()})
    studio.save(stand.crop(box), f"pieces/stand-{name}.webp")
