"""The observatory as it is photographed: for the title, and dimmed behind the other menus."""

from math import pi, tau

import bpy
import numpy as np
from PIL import Image, ImageFilter

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import Point3, polar
from tools.art.studio import Studio
from tools.art.subjects.ports.noise import ease
from tools.art.subjects.salon import models, room
from tools.art.subjects.salon.parts import GOLD, placed, ring, wedge

_EYE = (0, -13, 2.6)
_SUN = (0, 0, models.SUN_HEIGHT + 0.1)
_BLACK = np.float32((5, 9, 21))


def softbox(studio: Studio, at: Point3, toward: Point3, watts: float, colour: Colour, size: float = 6) -> None:
    """Something broad and bright for brass to mirror."""
    light = bpy.data.lights.new("softbox", "AREA")
    light.energy, light.color, light.size = watts, materials.linear(colour)[:3], size
    studio.place(light, at, toward).visible_camera = False


def _set_up(studio: Studio, size: tuple[int, int], focal: float, vanishing: tuple[float, float]) -> None:
    """A level camera. Its focal length and its vanishing point are in pixels."""
    studio.clear(size, 10, transparent=False)
    studio.sky((90, 130, 190), 0.4)
    studio.look_from(_EYE, (0, 0, _EYE[2]), 36 * focal / max(size))
    camera = studio.scene.camera.data
    camera.shift_x, camera.shift_y = (size[0] / 2 - vanishing[0]) / max(size), (vanishing[1] - size[1] / 2) / max(size)
    room.observatory(studio)


def _furnish(studio: Studio) -> None:
    models.orrery(studio)
    with placed((-2.1, 16, 7.9), (0.1, -0.16, -0.4), 2.5):
        models.liner()
    with placed((-3.55, 0.7, 0), (0, 0, -0.3), 0.98):
        models.magnate()
    with placed((-2.8, 0.8, 0), (0, 0, -0.4), 0.98):
        models.heiress()
    studio.lamp((-3.6, 3.2, 2.2), 380, (255, 200, 130))
    softbox(studio, (-9, -2, 8), (-9, 6, 3), 500, (130, 180, 255))
    softbox(studio, (-6, -6, 9), (0, 0, 2), 1050, (255, 238, 206))
    softbox(studio, (7, -7, 1.5), (0, 0, 2), 420, (255, 220, 170))
    softbox(studio, (-8, 9, 11), (-2, 16, 7), 1300, (255, 214, 170))


def _developed(studio: Studio, exposure: object, sun: Point3 | None = None) -> Image.Image:
    """Rendered, with bloom. `exposure` says how bright a pixel stays, by its shares of the width and height."""
    for material in bpy.data.materials:
        material.cycles.emission_sampling = "NONE"
    picture = studio.render()
    pixels = np.asarray(picture.convert("RGB"), np.float32) / 255
    bright = Image.fromarray((pixels * ease(0.62, 1.0, pixels.mean(-1))[..., None] * 255).astype(np.uint8))
    for reach, strength in ((0.005, 0.35), (0.035, 0.7)):
        halo = np.asarray(bright.filter(ImageFilter.GaussianBlur(reach * max(picture.size))), np.float32) / 255
        pixels = 1 - (1 - pixels) * (1 - strength * halo * np.float32((1, 0.8, 0.55)))
    y, x = np.mgrid[0 : 1 : picture.height * 1j, 0 : 1 : picture.width * 1j]
    if sun:
        across, down = studio.seen_at(sun)
        away = np.hypot((x - across) * picture.width, (y - down) * picture.height) / max(picture.size)
        corona = 0.8 * np.exp(-away / 0.045) + 0.22 * np.exp(-away / 0.14)
        pixels = 1 - (1 - pixels) * (1 - np.minimum(1, corona)[..., None] * np.float32((1, 0.72, 0.32)))
    pixels = pixels * exposure(x, y)[..., None]
    return Image.fromarray((pixels * 255 + (1 - pixels) * _BLACK).astype(np.uint8))


def _save_small(studio: Studio, picture: Image.Image, name: str) -> None:
    """For a picture that lies mostly behind cards, and so may be compressed harder."""
    path = studio.folder / "salon" / f"{name}.jpg"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=80, optimize=True)


def title(studio: Studio) -> None:
    _set_up(studio, (1920, 1080), 1700, (1370, 440))
    _furnish(studio)
    picture = _developed(
        studio,
        lambda x, y: (1 - ease(0.48, 0.4, x) * (0.68 - 0.25 * ease(0.25, 0.4, y))) * (1 - 0.72 * ease(0.72, 0.93, y)),
        _SUN,
    )
    studio.save(picture, "salon/title.jpg")


def tall_title(studio: Studio) -> None:
    _set_up(studio, (1080, 1920), 1500, (540, 730))
    _furnish(studio)
    picture = _developed(
        studio, lambda x, y: (0.22 + 0.78 * ease(0.215, 0.26, y)) * (1 - 0.72 * ease(0.54, 0.7, y)), _SUN
    )
    _save_small(studio, picture, "title-tall")


def hall(studio: Studio) -> None:
    """Dim and out of focus, behind the menus."""
    _set_up(studio, (1920, 1080), 2250, (960, 560))
    softbox(studio, (0, -3, 9), (0, 6, 3), 900, (255, 214, 160), 9)

    def exposure(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return 0.46 * (1 - 0.4 * ease(0.3, 0.1, y)) * (1 - 0.45 * ease(0.8, 0.94, y))

    _save_small(studio, _developed(studio, exposure).filter(ImageFilter.GaussianBlur(4)), "hall")


def floor(studio: Studio) -> None:
    """From straight above, so that it has no way up."""
    studio.clear((1920, 1080), 8, transparent=False)
    studio.look_down(19.2, 0)
    room.floor()
    brass = materials.brass(GOLD)
    ring(6.4, 6.9, 0.02, materials.lacquer((8, 10, 28)))
    for inner in (6.34, 6.9, 8.8, 9.0):
        ring(inner, inner + 0.07, 0.04, brass)
    for tick in range(144):
        wedge(6.45, 6.85 if tick % 6 == 0 else 6.62, tick * tau / 144, tick * tau / 144 + 0.007, 0.035, brass)
    for point in range(24):
        turn, reach = point * tau / 24 + pi / 2, 8.7 if point % 2 else 7.9
        corners = [polar(6.97, turn - 0.03, 0.01), polar(reach, turn, 0.01), polar(6.97, turn + 0.03, 0.01)]
        shapes.mesh([*corners, polar(6.97, turn, 0.1)], [(0, 1, 3), (1, 2, 3)], brass)
    for turn in range(4):
        softbox(studio, polar(16, turn * pi / 2 + 0.6, 8), (0, 0, 0), 1700, (255, 220, 176))

    def exposure(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return 0.45 + 0.55 * ease(0.3, 0.42, np.hypot(x - 0.5, (y - 0.5) * 9 / 16))

    _save_small(studio, _developed(studio, exposure), "floor")
