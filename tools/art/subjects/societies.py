"""The hall of the four Societies, as a table looks down on it. What stands in it leans back, to show its front."""

import random
from itertools import pairwise
from math import pi, radians, sin

from game.rules.plutocracy.tables import SOCIETIES
from tools.art import materials
from tools.art.shapes import ball, box, lathe, prism
from tools.art.studio import Studio
from tools.art.subjects.pieces import figures, kit
from tools.art.subjects.ports import earth, plants
from tools.art.subjects.ports.parts import arc, drum, facets, fluted, hoop, level, placed, polar, spread
from tools.art.subjects.ports.port import SEATED, Port

_SIZE = 1920, 1080
_WIDTH = 35.0
_LEAN = 68
_GUESTS_LEAN = 46
_BOOTHS = (((-4.2, 2.0), 145), ((4.2, 2.0), 35), ((4.2, -2.0), -35), ((-4.2, -2.0), -145))
"""Each one's foot, and the bearing of its top. A table's captions leave no room for a full cross."""
_GUESTS = (
    *(((x, -4.0), -90 + 9 * x) for x in (-1.65, -0.55, 0.55, 1.65)),
    *(
        (polar(reach, bearing), bearing)
        for reach, half in ((8.9, 8), (10.9, 11))
        for bearing in spread(-half, half, half // 2)
    ),
)
"""Half of them. The others stand across from these."""
_DRESS = ((150, 40, 50), (196, 150, 70), (40, 96, 84), (206, 196, 176), (150, 84, 48))


def _floor(port: Port) -> None:
    """Rings of chequered marble round a sunburst, and a dais for the new member's portrait."""
    marbles = [materials.material(colour, 0.5, 0.7, roughness=0.45) for colour in ((26, 36, 96), (78, 88, 150))]
    radii, bearings = (3.6, 4.6, 5.8, 7.2, 8.8, 10.7, 12.9, 15.4, 18.2, 22), spread(0, 360, 41)
    for shade, marble in enumerate(marbles):
        tiles = [
            level([*arc(far, first, last, 3), *arc(near, last, first, 3)])
            for ring, (near, far) in enumerate(pairwise(radii))
            for step, (first, last) in enumerate(pairwise(bearings))
            if (ring + step) % 2 == shade
        ]
        facets(tiles, marble)
    for radius in radii[::2]:
        lathe([(radius - 0.05, 0), (radius, 0.04), (radius + 0.05, 0), (radius - 0.05, 0)], port.brass, sides=120)
    drum(3.6, 0.05, port.lacquer, sides=96)
    for bearing in bearings[1:]:
        prism(
            [polar(2.7, bearing - 4.5), polar(3.55, bearing), polar(2.7, bearing + 4.5)], 0.12, port.brass, bevel=0.03
        )
    for radius, height, made_of in ((2.8, 0.2, port.stone), (2.55, 0.3, port.brass), (2.45, 0.34, port.velvet)):
        drum(radius, height, made_of, sides=96, bevel=0.04)
    for x, y in arc(2.67, 0, 345, 24):
        ball(0.06, port.lamplight, (x, y, 0.24), 8)


def _aisle(port: Port) -> None:
    """A carpet from a short edge to the dais, between lamps and palms."""
    box((15, 2.3, 0.06), materials.material((128, 20, 40), 0.25, 2, roughness=0.9), (11, 0, 0))
    leaves = plants.foliage((14, 60, 40), (70, 140, 70))
    for side in (-1, 1):
        box((15, 0.08, 0.08), port.brass, (11, side, 0))
        for x, y in ((12.9, 3.9), (10.4, 8.2), (16, 8.6)):
            with placed((x, side * y, 0)):
                prism(fluted(0.5), 1.2, port.lacquer)
                hoop(0.36, 0.07, port.brass, 1.25)
                ball(0.22, port.lamplight, (0, 0, 1.4), 16)
                port.lamp((0, 0, 3.4), 200)
        plants.palm((13.6, side * 6.2, 0), 3.4, 0.1, port.brass, leaves)


def _guest(at: tuple[float, ...], bearing: float, number: int) -> None:
    model = (figures.salesman, figures.lady, figures.aviator)[number % 3]
    leaning = radians(-_GUESTS_LEAN), 0, radians(bearing - 90)
    with kit.group((*at, 0.12), leaning, 0.22), kit.group((0, 0, 0), (0, 0, random.uniform(-0.6, 0.6) - pi / 2)):
        model(_DRESS[number % len(_DRESS)], 2 * pi / 3)


def bake(studio: Studio, parts: list[str]) -> None:
    random.seed("societies")
    studio.clear(_SIZE, 12, transparent=False)
    port = Port(studio, earth.LOOK)
    _floor(port)
    for turn in (0, 180):
        with placed(turn=turn):
            _aisle(port)
    for society, (foot, bearing) in zip(SOCIETIES, _BOOTHS, strict=True):
        with placed((*foot, 0.9), turn=bearing - 90, tilt=-_LEAN):
            earth.pavilion(port, society, 0.9)
    for number, ((x, y), bearing) in enumerate(_GUESTS):
        _guest((x, y), bearing, number)
        _guest((-x, -y), bearing + 180, number + 1)
    studio.sky((170, 164, 200), 0.42)
    for at, watts in (((-3, 0, 8), 1300), ((3, 0, 8), 1300), ((-8, 0, 6), 900), ((8, 0, 6), 900)):
        studio.lamp(at, watts, radius=1.5)
    studio.look_down(_WIDTH, 0)
    seat_height = round(SEATED * sin(radians(_LEAN)) / _WIDTH * _SIZE[0] / _SIZE[1], 4)
    studio.save(studio.render(), "fittings/societies.jpg", {**port.seating(), "seat_height": seat_height})
