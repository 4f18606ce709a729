"""The stage on which every subject is lit and photographed, so that all share one light and one finish. Up is z."""

import json
import tempfile
from collections.abc import Mapping
from math import cos, radians, sin
from pathlib import Path

import bpy
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Vector
from PIL import Image

from sprites.theme import Colour
from tools.art.materials import linear

Point3 = tuple[float, float, float]
SUNLIGHT = (255, 232, 196)
SKYLIGHT = (96, 116, 200)
_DRAFT_SAMPLES = 6


class Studio:
    def __init__(self, folder: Path, draft: bool) -> None:
        self.folder = folder
        self.draft = draft

    @property
    def scene(self) -> bpy.types.Scene:
        return bpy.context.scene

    def clear(self, size: tuple[int, int], samples: int = 16, transparent: bool = True) -> None:
        """Begin a picture of this size, with an empty scene under a dim blue sky."""
        bpy.ops.wm.read_factory_settings(use_empty=True)
        render, cycles = self.scene.render, self.scene.cycles
        render.engine, render.film_transparent, render.use_persistent_data = "CYCLES", transparent, True
        render.resolution_x, render.resolution_y = size
        render.resolution_percentage = 50 if self.draft else 100
        cycles.samples = _DRAFT_SAMPLES if self.draft else samples
        cycles.max_bounces, cycles.diffuse_bounces, cycles.sample_clamp_indirect = 4, 2, 4
        cycles.caustics_reflective = cycles.caustics_refractive = False
        cycles.filter_width, cycles.denoising_prefilter = 1.2, "FAST"
        cycles.denoising_quality = "FAST" if self.draft else "BALANCED"
        # The other transforms would wash out the corporations' colours.
        self.scene.view_settings.view_transform = "Khronos PBR Neutral"
        self.scene.world = bpy.data.worlds.new("sky")
        self.sky(SKYLIGHT, 0.5)

    def sky(self, colour: Colour, strength: float) -> None:
        background = self.scene.world.node_tree.nodes["Background"]
        background.inputs["Color"].default_value = linear(colour)
        background.inputs["Strength"].default_value = strength

    def place(self, data: object, at: Point3, toward: Point3 = (0, 0, 0)) -> bpy.types.Object:
        """A lamp or a camera that faces a point."""
        thing = bpy.data.objects.new("placed", data)
        thing.location = at
        thing.rotation_euler = (Vector(toward) - Vector(at)).to_track_quat("-Z", "Y").to_euler()
        self.scene.collection.objects.link(thing)
        return thing

    def sun(self, source: Point3, strength: float = 4, colour: Colour = SUNLIGHT, softness: float = 6) -> None:
        """Parallel light from a direction. `softness` is the source's width in degrees."""
        light = bpy.data.lights.new("sun", "SUN")
        light.energy, light.color, light.angle = strength, linear(colour)[:3], radians(softness)
        self.place(light, source)

    def lamp(self, at: Point3, watts: float, colour: Colour = SUNLIGHT, radius: float = 0.3) -> None:
        light = bpy.data.lights.new("lamp", "POINT")
        light.energy, light.color, light.shadow_soft_size = watts, linear(colour)[:3], radius
        self.place(light, at)

    def look_from(self, at: Point3, toward: Point3, lens: float = 50) -> None:
        camera = bpy.data.cameras.new("camera")
        camera.lens, camera.clip_end = lens, 100_000
        self.scene.camera = self.place(camera, at, toward)

    def look_down(self, width: float, slant: float, toward: Point3 = (0, 0, 0)) -> None:
        """Without perspective, as the game's camera does: so many units across, and `slant` radians from above."""
        camera = bpy.data.cameras.new("camera")
        camera.type, camera.ortho_scale, camera.clip_end = "ORTHO", width, 8 * width
        self.scene.camera = self.place(camera, Vector(toward) + Vector((0, -sin(slant), cos(slant))) * 3 * width)
        self.scene.camera.rotation_euler = slant, 0, 0

    def seen_at(self, point: Point3) -> tuple[float, float]:
        """Where a point is in the picture, in shares of its width and height from the top left."""
        bpy.context.view_layer.update()
        x, y, _depth = world_to_camera_view(self.scene, self.scene.camera, Vector(point))
        return round(x, 4), round(1 - y, 4)

    def render(self) -> Image.Image:
        with tempfile.TemporaryDirectory() as folder:
            self.scene.render.filepath = path = f"{folder}/picture.png"
            bpy.ops.render.render(write_still=True)
            with Image.open(path) as picture:
                return picture.convert("RGBA")

    def save(
        self, picture: Image.Image, name: str, anchors: Mapping[str, object] | None = None, quality: int = 88
    ) -> None:
        """As .jpg, which loads quickest, or with transparency as .webp. Anchors are for `sprites.baked.anchors`."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".jpg":
            picture.convert("RGB").save(path, quality=quality, subsampling=0, optimize=True)
        else:
            picture.save(path, quality=quality)
        if anchors:
            path.with_suffix(".json").write_text(json.dumps(anchors) + "\n", encoding="utf-8")
        print(f"{path}: {path.stat().st_size // 1000} kB")
