"""A model on a plinth for each game's door."""

from math import pi, tau

from tools.art import materials, shapes
from tools.art.shapes import polar
from tools.art.studio import Studio
from tools.art.subjects.salon import models
from tools.art.subjects.salon.logo import shadowed
from tools.art.subjects.salon.parts import GOLD, fluted, placed, planet, ring
from tools.art.subjects.salon.pictures import softbox


def _plinth() -> None:
    brass = materials.brass(GOLD)
    shapes.prism(fluted(1.3, 40, 0.04), 0.18, brass)
    shapes.lathe([(1.18, 0.18), (1.18, 0.28)], materials.lacquer(), bevel=0.02)
    ring(1.1, 1.2, 0.04, brass, 0.26)


def _coins(x: float, y: float, count: int) -> None:
    gold = materials.brass((250, 200, 96))
    for coin in range(count):
        shapes.prism(fluted(0.27, 20, 0.05), 0.07, gold, (x + 0.025 * (coin * 7 % 3), y, 0.28 + coin * 0.08), 0.012)


def _plutocracy() -> None:
    """A planet in a top hat, on its money."""
    planet("jupiter", 0.72, (0, 0.2, 1.1))
    with placed((0, 0.2, 1.1), (0.22, -0.22, 0)):
        ring(0.95, 1.14, 0.03, materials.enamel((250, 226, 160)))
        ring(1.2, 1.42, 0.03, materials.enamel((240, 180, 70)))
    with placed((0.14, 0.2, 1.64), (0.1, 0.24, 0)):
        hat = [(0.7, 0.08), (0.68, 0.03), (0.42, 0), (0.4, 0.3), (0.47, 0.72), (0, 0.72)]
        shapes.lathe(hat, materials.lacquer((22, 22, 34)))
        ring(0.38, 0.43, 0.17, materials.enamel((200, 26, 40)), 0.04)
    for x, y, count in ((-0.75, -0.4, 5), (-0.25, -0.8, 2), (0.4, -0.75, 3), (0.82, -0.25, 6)):
        _coins(x, y, count)


def _trunk(size: tuple[float, float, float], colour: tuple[int, int, int]) -> None:
    shapes.box(size, materials.enamel(colour), bevel=0.04)
    for side in (-0.3, 0.3):
        shapes.box((0.06, size[1] + 0.03, size[2] + 0.015), materials.brass(GOLD), (side * size[0], 0, 0), 0.015)
    shapes.ball(0.05, materials.brass(GOLD), (0, -size[1] / 2, size[2] * 0.65))


def _solo() -> None:
    """A liner over its passengers' luggage."""
    shapes.tube([(0.2, 0.3, 0.2), (0.1, 0.2, 1.4)], 0.06, materials.brass(GOLD))
    with placed((0.3, 0.1, 1.6), (0, -0.36, -0.35), (1.45, 1.9, 1.9)):
        models.liner((16, 130, 170))
    for at, turn, size, colour in (
        ((0.45, -0.4, 0.28), -0.3, (0.9, 0.5, 0.42), (170, 36, 36)),
        ((0.5, -0.4, 0.7), 0.1, (0.6, 0.38, 0.26), materials.IVORY),
        ((-0.45, -0.6, 0.28), 0.3, (0.55, 0.3, 0.38), (190, 120, 50)),
    ):
        with placed(at, (0, 0, turn)):
            _trunk(size, colour)


def _empire() -> None:
    """The Home World, crowned, among the stars that it holds."""
    brass = materials.brass((250, 200, 100))
    shapes.lathe([(0.6, 0.28), (0.2, 0.4), (0.4, 0.6)], brass)
    planet("earth", 0.76, (0, 0, 1.24))
    with placed((0, 0, 1.84), (0.1, 0, 0)):
        ring(0.4, 0.47, 0.16, brass)
        for point in range(8):
            turn = point * tau / 8
            corners = [polar(0.46, turn - 0.39, 0.14), polar(0.46, turn + 0.39, 0.14), polar(0.6, turn, 0.52)]
            shapes.mesh([*corners, polar(0.54, turn, 0.14)], [(0, 3, 2), (3, 1, 2)], brass)
            shapes.ball(0.06, materials.enamel((220, 30, 50)), corners[2])
    with placed((0, 0, 1.15), (0.2, 0.2, 0)):
        ring(1.25, 1.33, 0.06, brass)
        for star, colour in enumerate(((255, 110, 70), (120, 190, 255), (255, 220, 120), (220, 130, 255)) * 2):
            shapes.ball(0.12, materials.glow(colour, 1.2), polar(1.29, star * pi / 4 + 0.3, 0.05))


MODELS = {"plutocracy": _plutocracy, "solo": _solo, "empire": _empire}


def bake(name: str, studio: Studio) -> None:
    studio.clear((600, 480), 20)
    studio.look_down(3.8, 1.3, (0, 0, 1.08))
    _plinth()
    MODELS[name]()
    _photograph(studio, name)


def _photograph(studio: Studio, name: str) -> None:
    studio.sky((210, 200, 200), 0.6)
    softbox(studio, (-4, -5, 6), (0, 0, 1), 750, (255, 230, 190), 5)
    softbox(studio, (5, -4, 0.5), (0, 0, 1), 160, (255, 190, 130), 5)
    softbox(studio, (3, 4, 4), (0, 0, 1), 500, (150, 190, 255), 4)
    picture = studio.render()
    studio.save(shadowed(picture, picture.width / 110), f"salon/{name}.webp")


def pad(studio: Studio) -> None:
    """An empty plinth with landing lights, for the auction's ships."""
    studio.clear((360, 130), 20)
    studio.look_down(2.9, 1.3, (0, 0, 0.12))
    _plinth()
    for lamp in range(16):
        shapes.ball(0.05, materials.glow(strength=3), polar(0.95, lamp * tau / 16, 0.29))
    _photograph(studio, "pad")
