"""Draw contact sheets of all the art, or time it: `python -m tools.art_sheet FOLDER` or `--time`."""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from sprites import theme
from sprites.bodies import body
from sprites.dice import Dice, die_face
from sprites.fog import fog
from sprites.hulls import PLANS
from sprites.icons import NAMES, icon
from sprites.particles import Particles
from sprites.pixels import stamp
from sprites.ships import ship
from sprites.solids import FONT
from sprites.starfield import backdrop, draw_near_stars
from sprites.sun import draw_sun, star
from sprites.tumble import Tumble

SIZE = (1920, 1080)
FRAME = 1 / 60


def icons(sheet: Surface) -> None:
    sheet.fill(theme.PANEL)
    font = pygame.font.Font(FONT, 16)
    for n, name in enumerate(NAMES):
        x, y = 60 + n % 12 * 158, 58 + n // 12 * 134
        stamp(sheet, icon(name, 88), x, y)
        stamp(sheet, icon(name, 26), x + 68, y - 24)
        stamp(sheet, icon(name, 26, theme.MUTED), x + 68, y + 20)
        stamp(sheet, font.render(name, True, theme.MUTED), x + 18, y + 60)


def bodies(sheet: Surface) -> None:
    places = ((230, 230), (680, 230), (1130, 230), (1500, 690), (230, 690), (700, 690), (1600, 210))
    for n, (name, place) in enumerate(zip(theme.BODIES, places, strict=True)):
        stamp(sheet, body(name, 380 if name != "asteroid" else 260), *place)
        stamp(sheet, body(name, 34), 50 + n * 270, 1010)
        for step in (1, 2):
            stamp(sheet, body(name, 50, step / 3, step * 2 - 2), 40 + n * 270 + step * 90, 1010)


def ships(sheet: Surface) -> None:
    for n, name in enumerate(PLANS):
        x = 200 + n * 380
        stamp(sheet, ship(name, 200, -math.pi / 2), x, 130)
        stamp(sheet, ship(name, 200, -0.4, 0.7, 1), x, 370)
        for step in range(5):
            stamp(sheet, ship(name, 40, step * 1.3, step / 2 - 1, step / 4), x - 130 + step * 65, 540)
    draw_sun(sheet, (300, 830), 124, 0)
    draw_sun(sheet, (700, 830), 62, 5)
    draw_sun(sheet, (950, 830), 62, 9, theme.DANGER)
    for n, colour in enumerate(theme.RESOURCES.values()):
        stamp(sheet, star(40 + n * 25, colour), 1170 + n * 160, 730)
        stamp(sheet, fog(170, n), 1170 + n * 160, 930)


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
            effect.draw(sheet, 1, (column * 240, row * 220))
    for n in range(18):
        stamp(sheet, die_face(n + 1, 6, 80) if n < 6 else die_face(n - 5, 12, 90), 70 + n * 104, 1010)


def timed(work: Callable[[], object]) -> float:
    """Milliseconds of processor time, which other programs on the machine do not inflate as they do the clock's."""
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def benchmark(scale: int) -> None:
    """Time each scene. The busy map has the Sun, seven bodies, four ships with trails and a toss every second."""
    size, rng = (SIZE[0] * scale, SIZE[1] * scale), random.Random(1)
    screen, particles, tumble = Surface(size, depth=32), Particles(rng), Tumble(rng)

    def busy_map(frame: int) -> None:
        seconds = frame * FRAME
        draw_near_stars(screen, seconds)
        draw_sun(screen, (size[0] / 2, size[1] / 2), 62 * scale, seconds)
        for n, name in enumerate(theme.BODIES):
            stamp(screen, body(name, 50 * scale, seconds / 20, n + seconds / 10), (200 + n * 200) * scale, 200 * scale)
        for n, (name, colour) in enumerate(theme.CORPORATIONS.items()):
            x = 200 + frame * 2 % 1500
            stamp(screen, ship(name, 40 * scale, n + seconds / 2, math.sin(seconds), 1), x * scale, 800 * scale)
            particles.trail((x, 800 + n * 50), colour)
        if frame % 60 == 0:
            tumble.toss("coin", (300, 500), (900, 300), 8)
        for effect in (particles, tumble):
            effect.update(FRAME)
            effect.draw(screen, scale)

    def title_planet(frame: int) -> None:
        stamp(screen, body("earth", 500 * scale, frame * FRAME / 60), size[0] / 2, size[1] / 2)

    def repeated(effect: Particles | Tumble | Dice, start: Callable[[], object], frame: int) -> None:
        if frame % 150 == 0:
            effect.clear()
            start()
        effect.update(FRAME)
        effect.draw(screen, scale)

    dice = Dice(rng)

    def throw_two() -> None:
        for sides in (6, 12):
            dice.throw(5, sides, (600, 400, 600, 300))

    scenes: dict[str, Callable[[int], None]] = {
        "busy map": busy_map,
        "title planet": title_planet,
        "confetti": partial(repeated, particles, lambda: particles.confetti(*SIZE, [theme.GOLD])),
        "shatter": partial(repeated, tumble, lambda: tumble.shatter((1100, 500), (960, 540))),
        "two dice": partial(repeated, dice, throw_two),
    }
    print(f"{size[0]} x {size[1]}: backdrop {timed(partial(backdrop, size)):.0f} ms")
    for name, scene in scenes.items():
        first, *rest = (timed(partial(scene, frame)) for frame in range(600))
        median, worst = statistics.median(rest), statistics.quantiles(rest, n=100)[-1]
        print(f"  {name}: first frame {first:.0f} ms, median {median:.2f} ms, 99th percentile {worst:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("folder", nargs="?", type=Path, help="where to save the sheets")
    task.add_argument("--time", action="store_true", help="time the art at 1080p and 4K")
    arguments = parser.parse_args()
    if arguments.time:
        benchmark(1)
        benchmark(2)
        return
    pygame.font.init()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for fill in (icons, bodies, ships, effects):
        sheet = backdrop(SIZE)
        fill(sheet)
        pygame.image.save(sheet, arguments.folder / f"{fill.__name__}.png")


if __name__ == "__main__":
    main()
