"""The program's icons and the pictures for a Steam library, drawn with the game's own art."""

from collections.abc import Iterator
from math import atan2, cos, pi, sin, tau
from pathlib import Path

import pygame
from PIL import Image

from game.text import ENGLISH
from game.text.menus import MOTTO
from sprites import text, theme
from sprites.canvas import Canvas, DrawCommand
from sprites.emblem import emblem
from sprites.marks import Lines, Polygon
from sprites.pixels import blank, stamp
from sprites.projection import Point
from sprites.space import Body, Glow, Rays, Ship, SkyBackground, Sun

_ICON_SIZES = (256, 128, 64, 48, 40, 32, 24, 20, 16)
_FINER = 2
"""Small pictures are drawn this much larger, and scaled down."""
_PLANETS = (
    ("earth", 0.30, 0.115, 2.5),
    ("mars", 0.42, 0.095, 5.3),
    ("jupiter", 0.56, 0.24, 0.45),
    ("saturn", 0.72, 0.21, 2.25),
    ("uranus", 0.86, 0.115, 3.85),
    ("neptune", 1.0, 0.12, 5.65),
)
"""Each one's orbit and size, as shares of the widest orbit, and its angle."""
_SHIPS = (
    ("horizon", 0.74, 0.27, 1.3),
    ("galactica", 0.66, 0.17, 4.6),
    ("cosmos", 0.92, 0.19, 0.2),
    ("imperial", 0.6, 0.18, 3.3),
)


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def icons(folder: Path) -> None:
    largest, *others = (_image(emblem(size)) for size in _ICON_SIZES)
    largest.save(folder / "icon.ico", sizes=[(size, size) for size in _ICON_SIZES], append_images=others)
    _image(emblem(1024)).save(folder / "icon.icns")


def _system(sun: Point, reach: float, slant: float, bulk: float = 1.0) -> Iterator[DrawCommand]:
    def place(orbit: float, angle: float) -> Point:
        return sun[0] + reach * orbit * cos(angle), sun[1] + reach * orbit * sin(angle) * slant

    unit = reach * bulk
    yield from (SkyBackground(0), Glow(sun, reach * 1.7, (110, 70, 24)), Rays(sun, reach * 1.7))
    things: list[Sun | Body | Ship] = [Sun(sun, unit * 0.13, 0)]
    for name, orbit, size, angle in _PLANETS:
        ring = [place(orbit, step * tau / 256) for step in range(257)]
        yield Lines(ring, theme.mix(theme.SPACE, theme.BODIES[name], 0.55), unit / 220)
        things.append(Body(name, place(orbit, angle), unit * size, 0.1, angle + pi))
    for livery, orbit, size, angle in _SHIPS:
        things.append(Ship(livery, place(orbit, angle), unit * size, atan2(cos(angle) * slant, -sin(angle)), burn=1))
    yield from sorted(things, key=lambda thing: thing.at[1])


def _logo(surface: pygame.Surface, at: Point, width: float, motto: bool) -> None:
    """In pixels."""
    x, y = at
    size = 100 * width / text.width("PLUTOCRACY", text.DISPLAY, 100)
    stamp(surface, text.render("PLUTOCRACY", text.DISPLAY, round(size), theme.GOLD, surface.width), x, y)
    y, gem = y + size * 0.62, size * 0.07
    pygame.draw.rect(surface, theme.OLD_GOLD, (x - width / 2, y - gem / 6, width, gem / 3))
    Polygon(((x - gem, y), (x, y - gem), (x + gem, y), (x, y + gem)), theme.GOLD).draw(Canvas.on(surface))
    if motto:
        words = text.render(ENGLISH(MOTTO), text.DISPLAY, round(size * 0.27), theme.TEXT, surface.width)
        stamp(surface, words, x, y + size * 0.3)


def _scene(size: tuple[int, int], marks: Iterator[DrawCommand], finer: int = _FINER) -> pygame.Surface:
    surface = pygame.Surface((size[0] * finer, size[1] * finer), depth=32)
    canvas = Canvas.on(surface, finer)
    for mark in marks:
        mark.draw(canvas)
    return surface


def steam(folder: Path) -> None:
    """Steam lays the logo over the background itself, at the lower left."""
    pygame.font.init()
    folder.mkdir(parents=True, exist_ok=True)
    cover = _scene((600, 900), _system((300, 560), 286, 1.0, 1.3))
    _logo(cover, (600, 230), 1080, motto=True)
    wide = _scene((920, 430), _system((460, 275), 430, 0.3, 0.72))
    _logo(wide, (920, 120), 1100, motto=False)
    background = _scene((3840, 1240), _system((2300, 580), 1400, 0.38, 0.85), finer=1)
    for name, surface, finer in (("cover", cover, _FINER), ("wide", wide, _FINER), ("background", background, 1)):
        _image(surface).convert("RGB").reduce(finer).save(folder / f"{name}.jpg", quality=92, subsampling=0)
    logo = blank(1280, 330)
    _logo(logo, (640, 140), 1240, motto=False)
    _image(logo).save(folder / "logo.png")
    _image(emblem(256)).save(folder / "icon.png")
