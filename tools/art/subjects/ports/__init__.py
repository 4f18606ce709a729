"""The seven ports. Each world's module has `paint(sky)` for its backdrop and `build(port)` for its models."""

import importlib
import random

from tools.art.studio import Studio
from tools.art.subjects.ports import camera, film
from tools.art.subjects.ports.port import Port
from tools.art.subjects.ports.sky import Sky

WORLDS = ("earth", "mars", "jupiter", "saturn", "uranus", "neptune", "asteroid")
_SAMPLES = 10


def bake(studio: Studio, parts: list[str]) -> None:
    for name in parts or WORLDS:
        world = importlib.import_module(f"{__name__}.{name}")
        random.seed(name)
        studio.clear(camera.SIZE, _SAMPLES)
        camera.set_up(studio)
        sky = Sky(2 if studio.draft else 1)
        world.paint(sky)
        port = Port(studio, world.LOOK)
        world.build(port)
        film.light(studio, world.LOOK, sky)
        film.add_haze(world.LOOK, sky)
        studio.save(film.develop(film.expose(studio), sky), f"ports/{name}.jpg", port.anchors())
