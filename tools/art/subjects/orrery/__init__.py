"""The orrery: for the couch and for the table, a picture of the machine and a sheet of its turning gears."""

from math import cos, sin

import bpy
import numpy as np
from PIL import Image, ImageFilter

from game.ui.board.voyage.blueprint import COUCH, FIELD, GEAR_FRAMES, TABLE, Build
from tools.art.studio import Studio
from tools.art.subjects.orrery import gears, plate, rim
from tools.art.subjects.orrery.parts import Finishes, texture

_WIDTH = 2200
_GEAR_PERCENTAGE = 72


def bake(studio: Studio, parts: list[str]) -> None:
    """The parts are couch, table, couch-gears and table-gears."""
    for build in (COUCH, TABLE):
        if not parts or build.name in parts:
            for train in _assemble(studio, build):
                for wheel in train.wheels:
                    wheel.thing.visible_camera = False
            studio.save(
                _graded(studio.render(), (*(-side / 2 for side in build.frame), *build.frame), build),
                f"orrery/{build.name}.webp",
            )
        if not parts or f"{build.name}-gears" in parts:
            _bake_gears(studio, build)


def _assemble(studio: Studio, build: Build) -> list[gears.Train]:
    studio.clear((_WIDTH, round(_WIDTH * build.frame[1] / build.frame[0])), samples=20)
    studio.look_down(build.frame[0], build.slant)
    _light(studio, build)
    finishes = Finishes()
    plate.build(build, finishes)
    rim.build(build, finishes)
    return gears.build(build, finishes)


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


def _bake_gears(studio: Studio, build: Build) -> None:
    """A row of frames for each train, cut out where the machine hides it."""
    trains = _assemble(studio, build)
    studio.scene.render.resolution_percentage = studio.scene.render.resolution_percentage * _GEAR_PERCENTAGE // 100
    wheels = {wheel.thing for train in trains for wheel in train.wheels}
    for thing in bpy.data.objects:
        thing.is_holdout = thing not in wheels
    rows = [[_frame(studio, build, train, frame) for frame in range(GEAR_FRAMES)] for train in trains]
    sheet = Image.new("RGBA", (max(row[0].width for row in rows) * GEAR_FRAMES, sum(row[0].height for row in rows)))
    top, windows = 0, []
    for train, row in zip(trains, rows, strict=True):
        for frame, picture in enumerate(row):
            sheet.paste(picture, (frame * picture.width, top))
        windows.append({"cell": (0, top, *row[0].size), "box": train.window(build), "twice": not train.bounds})
        top += row[0].height
    studio.save(sheet, f"orrery/{build.name}-gears.webp", {"windows": windows})


def _frame(studio: Studio, build: Build, train: gears.Train, frame: int) -> Image.Image:
    (x, y, width, height), (across, down), render = train.window(build), build.frame, studio.scene.render
    render.use_border = render.use_crop_to_border = True
    render.border_min_x, render.border_max_x = 0.5 + x / across, 0.5 + (x + width) / across
    render.border_min_y, render.border_max_y = 0.5 - (y + height) / down, 0.5 - y / down
    train.turn(frame / GEAR_FRAMES)
    return _graded(studio.render(), (x, y, width, height), build)


def _graded(picture: Image.Image, window: tuple[float, ...], build: Build) -> Image.Image:
    """The highlights bloom, and the light fades and cools beyond the dial, so that the eye goes to the plate."""
    left, top, width, height = window
    x, y = np.meshgrid(np.linspace(left, left + width, picture.width), np.linspace(top, top + height, picture.height))
    beyond = np.clip((np.hypot(x, y / build.squash) - FIELD - 2.5) / 7, 0, 1)[..., None]
    pixels = np.asarray(picture, np.float32)
    colours, cover = pixels[..., :3], pixels[..., 3:] / 255
    glints = np.clip(colours.mean(axis=2, keepdims=True) - 205, 0, 50) * cover * (4.6, 3.6, 2.0)
    bloom = Image.fromarray(glints.astype(np.uint8)).filter(ImageFilter.GaussianBlur(picture.width / width / 7))
    colours = (colours + 0.5 * np.asarray(bloom)) * (1 - beyond * (0.34, 0.32, 0.18))
    return Image.fromarray(np.dstack((colours.clip(0, 255), pixels[..., 3])).astype(np.uint8))
