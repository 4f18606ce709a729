"""The seven ports. Each world's module has `paint(sky)` for its backdrop and `build(port)` for its models."""

import importlib
import random

import numpy as np
from PIL import Image

from tools.art.studio import Studio
from tools.art.subjects.ports import camera, film
from tools.art.subjects.ports.noise import ease
from tools.art.subjects.ports.port import Port
from tools.art.subjects.ports.sky import Sky

WORLDS = ("earth", "mars", "jupiter", "saturn", "uranus", "neptune", "asteroid")
_HALLS = tuple(f"{world}-hall" for world in WORLDS if world != "asteroid")
"""Close-ups of the parliaments, for elections and ceremonies."""
_SAMPLES = 10


def _port(studio: Studio, sky: Sky) -> Image.Image:
    """Dark and soft where the game's panels lie."""
    shade = 1 - (1 - 0.86 * ease(680, 880, sky.y)) * (1 - 0.55 * ease(560, 0, sky.x))
    return film.develop(film.expose(studio), sky, shade, ease(800, 720, sky.y))


def _hall(studio: Studio, sky: Sky) -> Image.Image:
    """In a pool of light, beyond which nothing is rendered."""
    render = studio.scene.render
    render.use_border, render.border_min_x, render.border_max_x, render.border_min_y = True, 0.1, 0.9, 0.1
    down, across = np.indices(sky.x.shape) / np.reshape(sky.x.shape, (2, 1, 1))
    out = abs(across - 0.5)
    pool = ease(1.3, 0.7, np.hypot(out / 0.36, (down - 0.53) / 0.52))
    light = pool * ease(0.4, 0.26, out) * ease(0.9, 0.74, down)
    return film.develop(film.expose(studio), sky, 1 - light**2.2, ease(0.33, 0.28, out) * ease(0.82, 0.77, down))


def bake(studio: Studio, parts: list[str]) -> None:
    for part in parts or (*WORLDS, *_HALLS):
        name = part.removesuffix("-hall")
        view, finish = (camera.HALL, _hall) if part in _HALLS else (camera.PORT, _port)
        world = importlib.import_module(f"{__name__}.{name}")
        random.seed(name)
        studio.clear(camera.SIZE, _SAMPLES)
        camera.set_up(studio, view)
        sky = Sky(view, 2 if studio.draft else 1)
        world.paint(sky)
        port = Port(studio, world.LOOK)
        world.build(port)
        film.light(studio, world.LOOK, sky)
        film.add_haze(world.LOOK, sky)
        studio.save(finish(studio, sky), f"ports/{part}.jpg", port.seating() if part in _HALLS else port.anchors())
