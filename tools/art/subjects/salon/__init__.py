"""What surrounds the menus: a plutocrat's observatory, its inlaid floor, the logotype and a trophy for each game."""

import random
from functools import partial

from tools.art.studio import Studio
from tools.art.subjects.salon import logo, pictures, trophies

PICTURES = {
    "title": pictures.title,
    "title-tall": pictures.tall_title,
    "hall": pictures.hall,
    "floor": pictures.floor,
    "logo": logo.bake,
    "pad": trophies.pad,
    **{name: partial(trophies.bake, name) for name in trophies.MODELS},
}


def bake(studio: Studio, parts: list[str]) -> None:
    for name in parts or PICTURES:
        random.seed(1930)
        PICTURES[name](studio)
