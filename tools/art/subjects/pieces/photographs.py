"""The pieces as they are seen in a port. Small ones stand in a row for one render, which is then cut apart."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import pi, radians, tau

from PIL import Image, ImageFilter

from sprites import theme
from tools.art.studio import Studio
from tools.art.subjects.pieces import cargo as goods
from tools.art.subjects.pieces import figures, kit
from tools.art.subjects.pieces.lighting import light

SLANT = radians(78)
_FRAMES = 6
_CRISP = ImageFilter.UnsharpMask(2, 70, 0)
"""Walkers are shown at half their size or less, which would soften their faces."""
_MEMBERS = {
    "imperial": ((132, 102, 240), (240, 190, 154), (232, 232, 238)),
    "galactica": ((208, 214, 232), (150, 98, 66), (214, 214, 220)),
    "cosmos": ((250, 96, 166), (226, 168, 120), (58, 42, 40)),
    "horizon": ((48, 176, 246), (244, 196, 166), (176, 92, 44)),
}
"""The colours of each one's robe, skin and hair."""
_TRAVELLERS = {
    "earth": (figures.salesman, (226, 230, 238)),
    "mars": (figures.lady, (240, 70, 60)),
    "jupiter": (figures.aviator, (255, 146, 40)),
    "saturn": (figures.salesman, (246, 214, 60)),
    "uranus": (figures.lady, (60, 206, 116)),
    "neptune": (figures.aviator, (70, 136, 255)),
}
"""A passenger wears the colour of the world that he or she is bound for."""


def _row(
    studio: Studio,
    models: Sequence[Callable[[], object]],
    turn: tuple,
    cell: int,
    units: float,
    middle: float = 0,
    exposure: float = 0,
) -> list[Image.Image]:
    """Each model in a square of `cell` pixels and so many units, about the height `middle`."""
    studio.clear((cell * len(models), cell), 16)
    light(studio)
    studio.scene.view_settings.exposure = exposure
    for index, build in enumerate(models):
        with kit.group(((index - (len(models) - 1) / 2) * units, 0, 0), turn):
            build()
    studio.look_down(units * len(models), SLANT, (0, 0, middle))
    row = studio.render()
    return [row.crop((left, 0, left + row.height, row.height)) for left in range(0, row.width, row.height)]


def extent(*pictures: Image.Image) -> tuple[int, int, int, int]:
    boxes = [picture.getchannel("A").point(lambda alpha: alpha > 6).getbbox() for picture in pictures]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _three_quarters(build: Callable[..., None], *arguments: object) -> None:
    with kit.group(turn=(0.1, -0.2, 0), scale=0.95):
        build(*arguments)


def cargo(studio: Studio) -> None:
    models = {
        **{f"crate-{name}": partial(_three_quarters, goods.crate, name) for name in theme.RESOURCES},
        "coin": goods.coin,
    }
    for name, picture in zip(
        models, _row(studio, list(models.values()), (pi / 2, 0, -0.14), 160, 3, exposure=0.35), strict=True
    ):
        studio.save(picture.crop(extent(picture)), f"pieces/{name}.webp")


def _facing_us(colour: theme.Colour, person: int, manner: int) -> None:
    _robe, skin, hair = list(_MEMBERS.values())[(person + manner) % len(_MEMBERS)]
    with kit.group(turn=(0, 0, -pi / 2)):
        figures.member(colour, skin, hair, manner)


def members(studio: Studio) -> None:
    models = {
        f"member-{name}-{manner}": partial(_facing_us, look[0], person, manner)
        for person, (name, look) in enumerate(_MEMBERS.items())
        for manner in range(3)
    }
    pictures = _row(studio, list(models.values()), (0.16, 0, 0), 210, 12.6, 4.5)
    for name, picture in zip(models, pictures, strict=True):
        studio.save(picture.crop(extent(*pictures)), f"pieces/{name}.webp")


def _walks(studio: Studio, walks: Mapping[str, Callable[[float], None]]) -> None:
    """All their frames are cut alike, so that they keep their sizes and their footing."""
    frames = {}
    for name, walk in walks.items():
        row = _row(studio, [partial(walk, n * tau / _FRAMES) for n in range(_FRAMES)], (0, 0, -0.42), 190, 12, 4.9)
        frames |= {f"{name}-{n}": picture for n, picture in enumerate(row)}
    for name, picture in frames.items():
        studio.save(picture.crop(extent(*frames.values())).filter(_CRISP), f"pieces/{name}.webp")


def walkers(studio: Studio) -> None:
    travellers = {f"passenger-{goal}": partial(build, coat) for goal, (build, coat) in _TRAVELLERS.items()}
    _walks(studio, {**travellers, "first-class": figures.first_class, "alien": figures.alien})


def delegates(studio: Studio) -> None:
    _walks(studio, {f"delegate-{name}": partial(figures.delegate, *look) for name, look in _MEMBERS.items()})
