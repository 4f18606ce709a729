"""The orrery: for the couch and for the table, a picture of the machine and a sheet of its turning wheel."""

from math import cos, sin, tau

import bpy
import numpy as np
from PIL import Image, ImageFilter

from game.seat.voyage.blueprint import COUCH, ROUND, TABLE, WHEEL_FRAMES, Build
from sprites import theme
from tools.art.studio import Studio
from tools.art.subjects.orrery import plate, rim, wheel
from tools.art.subjects.orrery.parts import Finishes, texture

_WIDTH = 2000
_ON_A_PAGE, _PAGE_QUALITY = 960, 42
"""A whole page must stay under 300 kB."""


def bake(studio: Studio, parts: list[str]) -> None:
    """The parts are couch, table, couch-wheel, table-wheel, and round, which is the phones'."""
    for build in (COUCH, TABLE):
        if not parts or build.name in parts:
            _assemble(studio, build).hide_render = True
            studio.save(_bloomed(studio.render()), f"orrery/{build.name}.webp")
        if not parts or f"{build.name}-wheel" in parts:
            _bake_wheel(studio, build)
    if not parts or ROUND.name in parts:
        _assemble(studio, ROUND)
        picture = _bloomed(studio.render()).resize((_ON_A_PAGE,) * 2, Image.Resampling.LANCZOS)
        # The page cuts it out as a circle, which saves the alpha channel.
        night = Image.new("RGBA", picture.size, theme.SPACE)
        studio.save(Image.alpha_composite(night, picture).convert("RGB"), "web/orrery.webp", quality=_PAGE_QUALITY)


def _assemble(studio: Studio, build: Build) -> bpy.types.Object:
    studio.clear((_WIDTH, round(_WIDTH * build.frame[1] / build.frame[0])), samples=12)
    studio.look_down(build.frame[0], build.slant)
    _light(studio, build)
    finishes = Finishes()
    plate.build(build, finishes)
    rim.build(build, finishes)
    return wheel.build(build, finishes)


def _light(studio: Studio, build: Build) -> None:
    """The Sun's own lamp, a key light from the left, and a room with lamps for the brass to mirror."""
    studio.lamp((0, 0, 3.0), 1100, (255, 204, 140), 1.4)
    studio.sun((-0.55, -0.35, 0.9), 2.3, softness=12)
    nodes = studio.scene.world.node_tree.nodes
    room = nodes.new("ShaderNodeTexEnvironment")
    room.image = texture(_room(build))
    studio.scene.world.node_tree.links.new(room.outputs["Color"], nodes["Background"].inputs["Color"])
    nodes["Background"].inputs["Strength"].default_value = 1


def _room(build: Build) -> np.ndarray:
    around, up = np.meshgrid(np.linspace(np.pi, -np.pi, 256), np.linspace(np.pi / 2, -np.pi / 2, 128))
    view = np.dstack((np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)))
    light = np.zeros_like(view) + np.array((0.05, 0.06, 0.13))
    mirrored = (-0.25, sin(build.slant - 0.2) + 0.1, cos(build.slant - 0.2))
    lamps = (
        (mirrored, 9, (1.25, 1.15, 1.0)),
        ((-0.8, -0.5, 0.4), 12, (3.0, 2.5, 1.8)),
        ((0.5, -0.8, -0.3), 22, (3.6, 3.0, 2.2)),
        ((-0.6, -0.7, -0.35), 40, (3.4, 3.0, 2.4)),
        ((0.9, 0.1, 0.45), 14, (0.7, 1.0, 1.9)),
    )
    for toward, focus, colour in lamps:
        light += np.exp(focus * (view @ (toward / np.linalg.norm(toward)) - 1))[..., None] * colour
    return light


def _bake_wheel(studio: Studio, build: Build) -> None:
    """A row of frames. After the last it looks as in the first."""
    turning, render, frames = _assemble(studio, build), studio.scene.render, []
    for thing in bpy.data.objects:
        thing.is_holdout = thing != turning
    across, down = (reach / side for reach, side in zip(build.wheel_frame, build.frame, strict=True))
    render.use_border = render.use_crop_to_border = True
    render.border_min_x, render.border_max_x = 0.5 - across / 2, 0.5 + across / 2
    render.border_min_y, render.border_max_y = 0.5 - down / 2, 0.5 + down / 2
    for frame in range(WHEEL_FRAMES):
        turning.rotation_euler.z = frame / WHEEL_FRAMES * tau / wheel.RAYS
        frames.append(np.asarray(studio.render()))
    studio.save(Image.fromarray(np.hstack(frames)), f"orrery/{build.name}-wheel.webp")


def _bloomed(picture: Image.Image) -> Image.Image:
    pixels = np.asarray(picture, np.float32)
    colours, cover = pixels[..., :3], pixels[..., 3:] / 255
    glints = np.clip(colours.mean(axis=2, keepdims=True) - 205, 0, 50) * cover * (4.6, 3.6, 2.0)
    bloom = Image.fromarray(glints.astype(np.uint8)).filter(ImageFilter.GaussianBlur(picture.width / 320))
    return Image.fromarray(
        np.dstack(((colours + 0.5 * np.asarray(bloom)).clip(0, 255), pixels[..., 3])).astype(np.uint8)
    )
