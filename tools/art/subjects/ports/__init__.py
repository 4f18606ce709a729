"""The seven ports. Each world's module has `paint(sky)` for its backdrop and `build(port)` for its models."""

import importlib
import random

from tools.art.studio import Studio
from tools.art.subjects.ports import camera, darkroom, film
from tools.art.subjects.ports.port import Port
from tools.art.subjects.ports.sky import Sky

WORLDS = ("earth", "mars", "jupiter", "saturn", "uranus", "neptune", "asteroid")
_HALLS = tuple(f"{world}-hall" for world in WORLDS if world != "asteroid")
"""Close-ups of the parliaments, for elections and ceremonies."""
_SAMPLES = 10


def bake(studio: Studio, parts: list[str]) -> None:
    for part in parts or (*WORLDS, *_HALLS):
        name = part.removesuffix("-hall")
        view = camera.HALL if part in _HALLS else camera.PORT
        world = importlib.import_module(f"{__name__}.{name}")
        random.seed(name)
        studio.clear(camera.SIZE, _SAMPLES)
        camera.set_up(studio, view)
        sky = Sky(view, 2 if studio.draft else 1)
        sky.wash(world.LOOK.sky, world.LOOK.dawn)
        world.paint(sky)
        port = Port(studio, world.LOOK)
        world.build(port)
        film.light(studio, world.LOOK, sky)
        film.add_haze(world.LOOK, sky)
        picture = darkroom.develop(*film.expose(studio, world.LOOK), sky, world.LOOK, part in _HALLS)
        studio.save(picture, f"ports/{part}.jpg", port.seating() if part in _HALLS else port.anchors())
        if f"{part}-hall" in _HALLS:
            studio.save(darkroom.view(picture), f"ports/{part}-view.jpg")
            studio.save(darkroom.poster(picture, wide=part == "earth"), f"ports/{part}-poster.jpg")
