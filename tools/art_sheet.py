"""Draw contact sheets of all the art: `python -m tools.art_sheet FOLDER`."""

import argparse
import math
import random
from pathlib import Path

import pygame
from pygame import Surface

from game.match.faces import is_face
from sprites import theme
from sprites.bodies import body
from sprites.canvas import Canvas
from sprites.dice import Dice, die_face
from sprites.icons import NAMES, icon
from sprites.particles import Particles
from sprites.pixels import stamp
from sprites.projection import FLAT
from sprites.ships import COLOURS, ship
from sprites.solids import FONT
from sprites.starfield import backdrop
from sprites.sun import star, sun
from sprites.target import SurfaceTarget
from sprites.tumble import Tumble

SIZE = (1920, 1080)
PORTRAITS = [name for name in NAMES if is_face(name)]
ICONS = [name for name in NAMES if name not in PORTRAITS]
_ICONS_ACROSS = 12
_ICON_ROW = 134
ICON_SHEET = (SIZE[0], math.ceil(len(ICONS) / _ICONS_ACROSS) * _ICON_ROW + 8)


def icons(sheet: Surface) -> None:
    sheet.fill(theme.PANEL)
    font = pygame.font.Font(FONT, 16)
    for n, name in enumerate(ICONS):
        x, y = 60 + n % _ICONS_ACROSS * 158, 58 + n // _ICONS_ACROSS * _ICON_ROW
        stamp(sheet, icon(name, 88), x, y)
        stamp(sheet, icon(name, 26), x + 68, y - 24)
        stamp(sheet, icon(name, 26, theme.MUTED), x + 68, y + 20)
        stamp(sheet, font.render(name, True, theme.MUTED), x + 18, y + 60)


def rivals(sheet: Surface) -> None:
    for n, name in enumerate(PORTRAITS):
        x, y = 115 + n % 7 * 272, 140 + n // 7 * 265
        stamp(sheet, icon(name, 210), x, y)
        stamp(sheet, icon(name, 56), x + 125, y - 90)


def bodies(sheet: Surface) -> None:
    places = ((230, 230), (680, 230), (1130, 230), (1500, 690), (230, 690), (700, 690), (1600, 210))
    for n, (name, place) in enumerate(zip(theme.BODIES, places, strict=True)):
        stamp(sheet, body(name, 380 if name != "asteroid" else 260), *place)
        stamp(sheet, body(name, 34), 50 + n * 270, 1010)
        for step in (1, 2):
            stamp(sheet, body(name, 50, step / 3, step * 2 - 2), 40 + n * 270 + step * 90, 1010)


def ships(sheet: Surface) -> None:
    for n, name in enumerate(COLOURS):
        x = 200 + n * 380
        stamp(sheet, ship(name, 200, -math.pi / 2), x, 130)
        stamp(sheet, ship(name, 200, -0.4, 0.7, 1), x, 370)
        for step in range(5):
            stamp(sheet, ship(name, 40, step * 1.3, step / 2 - 1, step / 4), x - 130 + step * 65, 540)
    stamp(sheet, sun(124, 0), 300, 830)
    stamp(sheet, sun(62, 5), 700, 830)
    stamp(sheet, sun(62, 9, theme.DANGER), 950, 830)
    for n, colour in enumerate(theme.RESOURCES.values()):
        stamp(sheet, star(40 + n * 25, colour), 1170 + n * 160, 730)


def effects(sheet: Surface) -> None:
    """Strips of frames, with time running to the right."""
    rng = random.Random(1)
    particles, cargo, rubble, dice = Particles(rng), Tumble(rng), Tumble(rng), Dice(rng)
    particles.burst((120, 100), theme.GOLD)
    particles.ring((120, 100), theme.GOOD, 90)
    particles.confetti(240, 200, list(theme.CORPORATIONS.values()))
    cargo.toss("coin", (50, 170), (210, 40), 8)
    rubble.shatter((190, 60), (120, 110))
    dice.throw(5, 6, (0, 0, 240, 280))
    dice.throw(11, 12, (0, 0, 240, 280))
    strips: list[tuple[Particles | Tumble | Dice, float]] = [
        (particles, 0.1),
        (cargo, 0.09),
        (rubble, 0.22),
        (dice, 0.12),
    ]
    for row, (effect, interval) in enumerate(strips):
        for column in range(8):
            effect.update(interval)
            effect.draw(Canvas(SurfaceTarget(sheet), FLAT.scaled(1, (column * 240, row * 220))))
    for n in range(18):
        stamp(sheet, die_face(n + 1, 6, 80) if n < 6 else die_face(n - 5, 12, 90), 70 + n * 104, 1010)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to save the sheets")
    arguments = parser.parse_args()
    pygame.font.init()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for fill in (icons, rivals, bodies, ships, effects):
        sheet = Surface(ICON_SHEET) if fill is icons else backdrop(SIZE).copy()
        fill(sheet)
        pygame.image.save(sheet, arguments.folder / f"{fill.__name__}.png")


if __name__ == "__main__":
    main()
